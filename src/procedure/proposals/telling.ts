/** What the list is told of a proposal, and what its proponent is told in private. */

import { z } from "zod";
import { aside, type Block, type Notice } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import { backwards } from "../../engine/history.ts";
import { played, type Verdict } from "../../engine/move.ts";
import type { Play } from "../../engine/play.ts";
import { defineEvent, isEvent } from "../../engine/state.ts";
import { HOUR } from "../../english/durations.ts";
import { shorten, withFullStop } from "../../english/inflection.ts";
import { sayBallot, topicOf } from "../ballots/ballot.ts";
import { subjectOf } from "../ballots/wording.ts";
import { proposalRecorded, type LiveProposal, type Proposal } from "../table/proposal.ts";
import type { Draft } from "./compile.ts";
import { previewOf, type Preview } from "./preview.ts";
import { freezing, revising } from "./revision-settings.ts";
import { showRewording } from "./show-revision.ts";
import { route } from "./table-settings.ts";

const MOST_STRAYS_TOLD = 5;

/** Kept so that a version need not be tried again, to start its vote or to tell a revision apart from it. */
export const cautionsTold = defineEvent({
  name: "proposal-cautions-told",
  schema: z.object({ number: z.int(), version: z.int(), cautions: z.array(z.string()) }),
  key: ({ number }) => number,
});

function lastTold(game: Game, { number, version }: Proposal): readonly string[] | undefined {
  const [last] = backwards(game, cautionsTold, number);
  return last?.data.version === version ? last.data.cautions : undefined;
}

/** The cautions with which a proposal was tabled, if that was within the hour and is the last thing that happened. */
export function freshCautions(play: Play, { number, recordedAt }: Proposal): readonly string[] | undefined {
  const isQuiet = play.events.length === 0 && play.state.time === recordedAt;
  if (!isQuiet || play.at - recordedAt > HOUR) return undefined;
  const [told, later] = play.venue.archive.since(proposalRecorded);
  const isLast = told && !later && isEvent(cautionsTold, told) && told.data.number === number;
  return isLast ? told.data.cautions : undefined;
}

/** For the list: the proposal or, given the `earlier` version, only how it differs from that. */
export function tellVoters(play: Play, proposal: Proposal, preview: Preview, earlier?: Proposal): Block[] {
  const blocks = earlier
    ? [
        ...showRewording(earlier.text, proposal.text),
        ...preview.forVotersAgain(lastTold(play, earlier) ?? []),
      ]
    : preview.forVoters();
  const [{ number, version }, cautions] = [proposal, [...preview.cautions()]];
  if (JSON.stringify(cautions) !== JSON.stringify(lastTold(play, proposal)))
    play.record(cautionsTold, { number, version, cautions });
  return blocks;
}

/** A proposal's receipt, which begins with whatever was left out of it. */
function receiptFor({ strays, problems }: Draft, receipt: string): string {
  if (strays.length === 0 || problems.length > 0) return receipt;
  const shown = strays.slice(0, MOST_STRAYS_TOLD).map((text) => `"${shorten(text, 200)}"`);
  const more = strays.length - shown.length;
  const rest = more > 0 ? ` The full preview shows ${more} more.` : "";
  return `${withFullStop(`Taken as comment, and not proposed: ${shown.join(" ")}`)}${rest} ${receipt}`;
}

function howToTakeUp({ law }: Game): string {
  const mayRevise =
    law.get(freezing) !== undefined ||
    (law.get(revising) !== undefined && law.require(route).value.to === "table");
  return mayRevise ? 'Reply "Use that." to make it your proposal.' : "It would take a new proposal.";
}

/** The proponent's letter. `standing` says where the proposal is now, and `goOn` what they can do with it. */
export function tellProponent(
  game: Game,
  { ballot }: LiveProposal,
  { draft, preview }: { draft: Draft; preview: Preview },
  standing: string,
  goOn: readonly string[] = [],
): Verdict {
  const advice = preview.forProponent({ takeUp: howToTakeUp(game), goOn });
  return played(receiptFor(draft, standing), null, topicOf(ballot), advice);
}

function nextForList({ proponent, hasProblems }: Proposal, isQueued: boolean): Block {
  if (hasProblems) return `It cannot go to a vote until ${proponent} mends it.`;
  return isQueued
    ? "Its vote starts as soon as there is room. Votes sent now are kept for it."
    : aside(`It waits for ${proponent} to start the vote. Votes sent now are kept, unless it is revised.`);
}

function nextForProponent({ name, hasProblems }: Proposal, isQueued: boolean): string {
  const revise = `send the whole text again under the subject "Amended Proposal: ${name}".`;
  if (hasProblems) return `To mend it yourself, ${revise}`;
  const start = isQueued
    ? "Its vote starts as soon as there is room."
    : 'To put it to the vote as it is, reply "I start the vote."';
  return `${start} To change it, ${revise}`;
}

function tabledNotice(
  { proposal: { proponent, version }, ballot }: LiveProposal,
  about: readonly Block[],
): Notice {
  const isNew = version === 1;
  const lead = isNew
    ? `${proponent} has put ${sayBallot(ballot)} on the table.`
    : `${proponent} has revised ${sayBallot(ballot)}. This is version ${version}.`;
  return {
    topic: topicOf(ballot),
    subject: subjectOf(isNew ? "Tabled" : "Revised", ballot),
    blocks: [lead, ...about],
    hasAuthorsWords: !isNew,
  };
}

/** Shows the list a tabled proposal, and gives its proponent's letter. */
export function announceTabled(
  play: Play,
  live: LiveProposal,
  draft: Draft,
  { isQueued, earlier }: { isQueued: boolean; earlier?: Proposal },
): Verdict {
  const { proposal, ballot } = live;
  const preview = previewOf(play, draft, proposal);
  play.announce(
    tabledNotice(live, [...tellVoters(play, proposal, preview, earlier), nextForList(proposal, isQueued)]),
  );
  const place = earlier ? `now at version ${proposal.version}` : "on the table";
  const hitch = proposal.hasProblems ? ", but cannot go to a vote as it is" : "";
  return tellProponent(play, live, { draft, preview }, `Your ${sayBallot(ballot)} is ${place}${hitch}.`, [
    nextForProponent(proposal, isQueued),
  ]);
}
