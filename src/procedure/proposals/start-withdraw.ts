import type { Game } from "../../engine/game.ts";
import { beginning, defineMove, type MoveEntry } from "../../engine/wording.ts";
import { isCued } from "../../world/scene/trigger.ts";
import { cameWhileHeld, isVerdict, played, refused } from "../../engine/move.ts";
import type { PlayerPost, Verdict } from "../../engine/move.ts";
import { digits } from "../../english/numbers.ts";
import { oneOf, optional } from "../../english/parser.ts";
import { around, phrase } from "../../english/phrase.ts";
import { findBallot, isOpen, sayBallot, topicOf, type Ballot } from "../ballots/ballot.ts";
import { barToVoting, vote } from "../ballots/vote.ts";
import { closeBallot, sayDeadline } from "../ballots/lifecycle.ts";
import { knownTarget, resolveTarget, target, type Target } from "../ballots/targets.ts";
import { compile } from "./compile.ts";
import { hasRoomInVoting, openVote } from "./lifecycle.ts";
import { withdrawal } from "./occasions.ts";
import { proposalOf, queueChanged, table, type LiveProposal } from "../table/proposal.ts";
import { withdrawing } from "./revision-settings.ts";
import { concurrency, route, starter } from "./table-settings.ts";

interface Aimed {
  target: Target;
}

const UNNAMED: Aimed = { target: null };

function findProposal(
  game: Game,
  move: Aimed,
  post: PlayerPost,
  likely: (ballot: Ballot) => boolean,
): LiveProposal | Verdict {
  const isOwnProposal = (ballot: Ballot): boolean =>
    ballot.mover === post.player && proposalOf(game, ballot) !== undefined;
  const ballot = resolveTarget(
    game,
    move.target,
    post,
    (candidate) => isOwnProposal(candidate) && likely(candidate),
  );
  if (isVerdict(ballot)) return ballot;
  const proposal = proposalOf(game, ballot);
  return proposal
    ? { proposal, ballot }
    : refused(`That is for proposals, and ${sayBallot(ballot)} is not one.`);
}

const numbered = digits.map((number): Aimed => ({ target: { number } }));
const START = "(start|open|begin|initiate|call [for]) [the|a] (vote|voting [process|period]|ballot)";
const onIt = optional(around("on|for", oneOf(target, numbered))).map((named) => named ?? UNNAMED);

export const startVote: MoveEntry<Aimed> = defineMove({
  name: "start-vote",
  wording: {
    purpose: "start the vote on your proposal",
    examples: ["I start the vote on Hats."],
    usage: ({ law }) => (law.require(route).value.to === "table" ? ["I start the vote on <name>."] : []),
    says: oneOf(
      around(START, onIt, "[now]"),
      around("open", target, "(for|to) [a|the] (vote|voting|votes)"),
      around("(remove|take)", target, `(from|off) the table and ${START} [on it]`),
      around("(put|move|bring|send)", target, "(to|up for) [a|the] (vote|voting)"),
      around(
        "(start|open) [the]",
        knownTarget.map((named) => ({ target: named })),
        "[vote]",
      ),
    ),
    isEveryday: true,
    bare: around("[please] (start|open) [the] (vote|voting)", onIt, "[now]"),
    resembles: beginning(`[(want|would like|'d like) to] ${START}|remove my proposal from the table`),
  },
  decide(play, move, post) {
    const live = findProposal(play, move, post, (ballot) => !isOpen(ballot));
    if (isVerdict(live)) return live;
    const { proposal, ballot } = live;
    const rule = play.law.get(starter);
    if (isOpen(ballot)) return refused(`The vote on ${sayBallot(ballot)} has already started.`);
    if (rule?.value.who !== "anyone" && proposal.proponent !== post.player) {
      return refused(
        `Only ${proposal.proponent} may start the vote on ${sayBallot(ballot)}. You can vote on it already, and the vote is kept.`,
        rule,
      );
    }
    if (play.get(table).queue.includes(proposal.number))
      return refused(`The vote on ${sayBallot(ballot)} is already waiting its turn.`);
    if (cameWhileHeld(post, proposal.recordedAt))
      return refused(`While this mail was held, ${sayBallot(ballot)} was revised.`);
    const draft = compile(play, proposal.text, proposal.proponent);
    if (draft.problems.length > 0) {
      return refused(
        `The vote cannot start on ${sayBallot(ballot)} as it is. ${draft.problems.join(" ")} Mend it under the subject "Amended Proposal: ${proposal.name}".`,
      );
    }
    if (!hasRoomInVoting(play)) {
      play.record(queueChanged, { number: proposal.number, isQueued: true });
      const waits = `${sayBallot(ballot)} will start by itself once there is room for it (${play.law.get(concurrency)?.source}).`;
      return played(
        `The vote on ${waits} Starting is not voting.`,
        `The vote on ${post.player}'s ${waits}`,
        topicOf(ballot),
      );
    }
    openVote(play, live, draft);
    const opened = findBallot(play, ballot.id) ?? ballot;
    const votesToo = post.moves?.includes(vote) ?? false;
    const owesVote = !votesToo && !opened.votes.has(post.player) && !barToVoting(play, opened, post.player);
    const advice = owesVote ? " Starting is not voting: your own vote counts only once you cast it." : "";
    return played(
      `The vote on ${sayBallot(ballot)} has started. Votes are due ${sayDeadline(play, ballot)}.${advice}`,
      null,
      topicOf(ballot),
    );
  },
});

/** A rule that puts a price on withdrawing allows it. */
function mayWithdraw({ law }: Game): boolean {
  return law.get(withdrawing) !== undefined || isCued(law, withdrawal.name);
}

export const withdraw: MoveEntry<Aimed> = defineMove({
  name: "withdraw",
  wording: {
    purpose: "withdraw your proposal",
    examples: ["I withdraw Hats."],
    usage: (game) => (mayWithdraw(game) ? ["I withdraw <name>."] : []),
    says: around(
      "withdraw|retract",
      optional(oneOf(target, numbered)).map((named) => named ?? UNNAMED),
      "[from the table]",
    ),
    isEveryday: true,
    resembles: oneOf<unknown>(
      beginning("(withdraw|retract) [my|the|this|that] proposal"),
      phrase`${beginning("withdraw|retract")} ${knownTarget}`,
    ),
  },
  decide(play, move, post) {
    const live = findProposal(play, move, post, () => true);
    if (isVerdict(live)) return live;
    const { proposal, ballot } = live;
    const rule = play.law.get(withdrawing);
    if (!mayWithdraw(play)) return refused("No rule lets a proposal be withdrawn.");
    if (proposal.proponent !== post.player)
      return refused(`Only ${proposal.proponent} may withdraw ${sayBallot(ballot)}.`, rule);
    const isLate =
      rule?.value.until === "start" || (rule?.value.until === "first-vote" && ballot.votes.size > 0);
    if (ballot.tie || (isOpen(ballot) && isLate))
      return refused(`It is too late to withdraw ${sayBallot(ballot)}, since voting has begun.`, rule);
    closeBallot(play, ballot, { outcome: "withdrawn", explanation: "" });
    return played(`You have withdrawn ${sayBallot(ballot)}.`, null, topicOf(ballot));
  },
});
