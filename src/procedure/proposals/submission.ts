import { aside, type Block } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { played, refused, type Post, type Verdict } from "../../engine/move.ts";
import { quantity, shorten, withFullStop } from "../../english/inflection.ts";
import { nameKey } from "../../english/tokens.ts";
import { settingIn } from "../../world/scene/settings.ts";
import { sayBallot, topicOf } from "../ballots/ballot.ts";
import { subjectOf } from "../ballots/wording.ts";
import type { LiveProposal } from "../table/proposal.ts";
import type { Draft } from "./compile.ts";
import { previewOf, type Preview } from "./preview.ts";
import { freezing, revising } from "./revision-settings.ts";
import { changeLimit, countChanges, openingWords, route } from "./table-settings.ts";

const MOST_STRAYS_TOLD = 5;

export interface Submission {
  name: string;
  text: string;
}

export function bySubject(lead: string): (post: Post) => Submission | null {
  const pattern = new RegExp(`^(?:${lead})\\s*(?::|\\s[-–—]\\s|$)(.*)$`, "is");
  return ({ subject, isReply, body }) => {
    const name = isReply ? undefined : pattern.exec(subject)?.[1]?.replace(/\s+/g, " ").trim();
    return name === undefined ? null : { name: name.replace(/^"([^"]+)"$/, "$1"), text: body.trim() };
  };
}

export function tooLong(game: Game, text: string): Verdict | null {
  const most = game.venue.limits.proposalCharacters;
  return text.length > most
    ? refused(`A proposal may have at most ${most} characters, and this has ${text.length}. Split it up.`)
    : null;
}

/** U+FFFD stands where bytes were lost, and a rule must not be voted on with holes in it. */
export function undecoded({ name, text }: Submission): Verdict | null {
  const lines = [name, ...text.split("\n")];
  const index = lines.findIndex((line) => line.includes("\uFFFD"));
  const line = lines[index];
  if (line === undefined) return null;
  const near = line.slice(Math.max(0, line.indexOf("\uFFFD") - 60)).trim();
  return refused(
    `The mail's character set could not be decoded, so some characters are lost in ${index === 0 ? "its subject" : `line ${index}`}: "${shorten(near, 120)}". Set your mail program to send as UTF-8, type them afresh, and send it again.`,
  );
}

/** A proposal's receipt, which begins with whatever was left out of it. */
export function receiptFor({ strays }: Draft, receipt: string): string {
  if (strays.length === 0) return receipt;
  const shown = strays.slice(0, MOST_STRAYS_TOLD).map((text) => `"${shorten(text, 200)}"`);
  const more = strays.length - shown.length;
  const rest = more > 0 ? ` The preview shows ${more} more.` : "";
  return `${withFullStop(`Taken as comment, and not proposed: ${shown.join(" ")}`)}${rest} ${receipt}`;
}

export function faultInText(game: Game, { text }: Submission): Verdict | null {
  const opening = game.law.get(openingWords);
  if (opening && !nameKey(text.slice(0, 1000)).startsWith(nameKey(opening.value.words))) {
    return refused(
      `A proposal must begin with the words "${opening.value.words}". Send it again with them.`,
      opening,
    );
  }
  return tooLong(game, text);
}

export function faultInDraft(game: Game, draft: Draft, isForVote: boolean): Verdict | null {
  const limit = settingIn(game, changeLimit);
  const changes = countChanges(draft);
  if (limit && changes > (limit.value.most ?? Infinity)) {
    return refused(
      `A proposal may hold only ${quantity(limit.value.most ?? 0, "change")}, and this holds ${changes}. Send it again with fewer.`,
      limit,
    );
  }
  if (!isForVote || draft.problems.length === 0) return null;
  return refused(
    `This cannot go to the vote as it is. ${draft.problems.join(" ")} Nothing has changed, so mend it and send it again as a new mail.`,
  );
}

function howToTakeUp({ law }: Game, { proposal }: LiveProposal): string {
  const mayRevise =
    law.get(freezing) !== undefined ||
    (law.get(revising) !== undefined && law.require(route).value.to === "table");
  return mayRevise
    ? `${proposal.proponent} can reply "Use that." to revise the proposal so.`
    : "It would take a new proposal.";
}

/** For the proponent's receipt, if the bot would not enforce all of the proposal. */
export function adviceTo(
  game: Game,
  live: LiveProposal,
  draft: Draft,
  preview: Preview = previewOf(game, draft, live.proposal),
): Block[] {
  return preview.forProponent(
    howToTakeUp(game, live).replace(`${live.proposal.proponent} can reply`, "Reply"),
  );
}

/** Shows the list a tabled proposal, and gives its proponent's receipt. */
export function announceTabled(play: Play, live: LiveProposal, draft: Draft, isQueued: boolean): Verdict {
  const { proposal, ballot } = live;
  const { proponent, name, version, hasProblems } = proposal;
  const start = `I start the vote on ${name}.`.replace(/([.!?])\.$/, "$1");
  const revise = `the subject "Amended Proposal: ${name}"`;
  let next: Block[] = [
    `${proponent} can start the vote by replying "I start the vote.", or revise it under ${revise}.`,
    aside("Votes sent now are kept, and cast when this version's vote starts."),
  ];
  if (hasProblems) next = [`It cannot go to a vote until ${proponent} mends it, under ${revise}.`];
  else if (isQueued) next = ["Its vote starts as soon as there is room. Votes sent now are kept for it."];
  const lead =
    version === 1
      ? `${proponent} has put ${sayBallot(ballot)} on the table.`
      : `${proponent} has revised ${sayBallot(ballot)}. This is version ${version}.`;
  const preview = previewOf(play, draft, proposal);
  play.announce({
    topic: topicOf(ballot),
    subject: subjectOf(version === 1 ? "Tabled" : "Revised", ballot),
    blocks: [lead, ...preview.forAll(howToTakeUp(play, live)), ...next],
  });
  const standing = `Your ${sayBallot(ballot)} is ${version === 1 ? "on the table" : `now at version ${version}`}`;
  if (hasProblems)
    return played(
      `${standing}, but cannot go to a vote as it is. ${draft.problems.join(" ")} Send the whole text again under ${revise}.`,
      null,
      topicOf(ballot),
      adviceTo(play, live, draft, preview),
    );
  return played(
    receiptFor(
      draft,
      `${standing}, and everyone has the bot's preview. ${isQueued ? "Its vote starts as soon as there is room." : `When you are ready, write: ${start}`}`,
    ),
    null,
    topicOf(ballot),
    adviceTo(play, live, draft, preview),
  );
}
