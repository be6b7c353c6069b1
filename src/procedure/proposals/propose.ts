import type { Game } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refused, type Verdict } from "../../engine/move.ts";
import { endOf } from "../../engine/time/beats.ts";
import { defineMove, type MoveEntry } from "../../engine/wording.ts";
import { joinWords } from "../../english/inflection.ts";
import { nameKey } from "../../english/tokens.ts";
import { settingsFor } from "../../world/scene/settings.ts";
import { sayBallot } from "../ballots/ballot.ts";
import { lapse, sayDeadline } from "../ballots/lifecycle.ts";
import { votingPeriod } from "../ballots/settings.ts";
import { compile } from "./compile.ts";
import { faultInClass, faultInProponent } from "./gates.ts";
import { hasRoomInVoting, openVote } from "./lifecycle.ts";
import { liveProposals, queueChanged, type LiveProposal } from "../table/proposal.ts";
import { bySubject, faultInDraft, faultInText, undecoded, type Submission } from "./submission.ts";
import { route, tableLimit } from "./table-settings.ts";
import { raise, record } from "./tabling.ts";
import { announceTabled, tellProponent } from "./telling.ts";

const LONGEST_NAME = 120;

/** The proposals that count against a limit. */
function countedBy(
  game: Game,
  { per, isOfOpen }: { per: string; isOfOpen: boolean | undefined },
  player: string,
): LiveProposal[] {
  return liveProposals(game).filter(
    ({ proposal }) => (isOfOpen || !proposal.frozen) && (per === "game" || proposal.proponent === player),
  );
}

/** Otherwise a few silent proponents could fill a limited table for good. */
function makeRoom(play: Play, player: string): void {
  for (const { value } of settingsFor(play, tableLimit, player)) {
    if (value.per !== "game" || value.most === null) continue;
    const [counted, patience] = [countedBy(play, value, player), votingPeriod(play)];
    const stale = counted.filter(
      ({ proposal, ballot }) => !proposal.frozen && play.at >= endOf(play, patience, ballot.raisedAt),
    );
    for (const { ballot } of stale.slice(0, Math.max(0, counted.length - value.most + 1)))
      lapse(play, ballot, "it was keeping a newer proposal off the table");
  }
}

function faultInPlace(game: Game, name: string, player: string): Verdict | null {
  if (name === "" || name.length > LONGEST_NAME) {
    return refused(
      `A proposal needs a name of up to ${LONGEST_NAME} characters. Send it again with a subject such as "Proposal: Hats".`,
    );
  }
  const live = liveProposals(game);
  const twin = live.find(({ proposal }) => nameKey(proposal.name) === nameKey(name));
  if (twin) {
    const remedy =
      twin.proposal.proponent === player
        ? `To revise it, use the subject "Amended Proposal: ${twin.proposal.name}".`
        : "Choose another.";
    return refused(`That name is taken by ${twin.proposal.proponent}'s ${sayBallot(twin.ballot)}. ${remedy}`);
  }
  for (const limit of settingsFor(game, tableLimit, player)) {
    const { most, per, isOfOpen } = limit.value;
    const counted = countedBy(game, limit.value, player);
    if (counted.length >= (most ?? Infinity)) {
      const which = joinWords(counted.map(({ ballot }) => sayBallot(ballot)));
      const [state, remedy] = isOfOpen ? ["open", "be decided"] : ["tabled", "go to the vote"];
      return refused(
        `${per === "game" ? "The table has" : "You have"} no room for another proposal. Already ${state}: ${which}. One must ${remedy} or be withdrawn first.`,
        limit,
      );
    }
  }
  return null;
}

export const propose: MoveEntry<Submission> = defineMove({
  name: "propose",
  wording: {
    purpose: "propose a change to the rules",
    examples: ["Subject: Proposal: Hats"],
    whole: bySubject("(?:new )?proposal"),
  },
  decide(play, submission, { player }) {
    makeRoom(play, player);
    const fault =
      undecoded(submission) ??
      faultInProponent(play, player) ??
      faultInPlace(play, submission.name, player) ??
      faultInText(play, submission);
    if (fault) return fault;
    const isDirect = play.law.require(route).value.to === "vote";
    const draft = compile(play, submission.text, player);
    const bar = faultInDraft(play, draft, isDirect);
    if (bar) return bar;
    const ballot = raise(play, submission.name, player);
    const live = record(play, ballot, submission.text, 1, draft);
    const ban = faultInClass(play, live.proposal, draft);
    if (ban) return ban;
    if (isDirect && hasRoomInVoting(play)) {
      const preview = openVote(play, live, draft);
      const standing = `Your ${sayBallot(ballot)} has gone to the vote. Votes are due ${sayDeadline(play, ballot)}.`;
      return tellProponent(play, live, { draft, preview }, standing);
    }
    if (isDirect) play.record(queueChanged, { number: live.proposal.number, isQueued: true });
    return announceTabled(play, live, draft, { isQueued: isDirect });
  },
});
