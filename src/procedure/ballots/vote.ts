import type { Game } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { cameWhileHeld, isVerdict, played, refused, unclear } from "../../engine/move.ts";
import type { PlayerPost, Post, Verdict } from "../../engine/move.ts";
import { maySee } from "../../engine/sight.ts";
import { beginning, defineMove } from "../../engine/wording.ts";
import { isActive } from "../../engine/roster.ts";
import { joinWords } from "../../english/inflection.ts";
import { settingsFor } from "../../world/scene/settings.ts";
import { ballotFor, voteIn, type Voting } from "./aim.ts";
import {
  ballotClosed,
  ballotRaised,
  isOpen,
  liveBallots,
  proponentVoted,
  sayBallot,
  sayVote,
  topicOf,
} from "./ballot.ts";
import type { Ballot, Result, Vote } from "./ballot.ts";
import { aboutEarlyVotes, aboutVotes, recordVote } from "./secrecy.ts";
import { voteChanges } from "./settings.ts";
import { resolveTarget, threadBallot } from "./targets.ts";
import { isWayOut } from "./way-out.ts";
import { waysToVote } from "./wording.ts";

/** Why this player cannot vote on the ballot, if they cannot. */
export function barToVoting(game: Game, ballot: Ballot, player: string): Verdict | null {
  if (ballot.tie) return refused(`Voting on ${sayBallot(ballot)} is over, and only its tie-break remains.`);
  if (!isOpen(ballot) || ballot.procedure.electorate.includes(player)) return null;
  const why =
    player === ballot.party && isActive(game, player)
      ? "only the other players vote on it"
      : "you were not among its voters when it opened";
  return refused(
    `You have no vote on ${sayBallot(ballot)}, since ${why}.`,
    ballot.procedure.toPass ?? undefined,
  );
}

/** The vote with its condition, which is settled at once if the other ballot has closed. */
function stipulated(
  game: Game,
  ballot: Ballot,
  vote: Vote,
  { condition }: Voting,
  post: Post,
): Vote | Verdict {
  if (!condition) return vote;
  if ("player" in vote || isWayOut(ballot))
    return refused(`A vote on ${sayBallot(ballot)} cannot have a condition.`);
  const { on: target, passes, otherwise } = condition;
  const written = target && "number" in target ? target.number : undefined;
  const [ended] = written === undefined ? [] : closedWithNumber(game, written);
  const other = ended ?? resolveTarget(game, target, post, () => false);
  if (isVerdict(other) && !ended) return other;
  const number = "number" in other ? other.number : null;
  if (number === null || number === ballot.number)
    return refused("A vote can depend on another proposal or motion, by its number.");
  const on = { number, passes, ifSo: vote.choice, otherwise };
  if (!ended) return { choice: otherwise, on };
  return { choice: (ended.outcome === "passed") === passes ? on.ifSo : otherwise, on, isSettled: true };
}

function closedWithNumber(game: Game, number: number): Result[] {
  const [raised] = game.venue.archive.find(ballotRaised, { key: number });
  return raised ? game.venue.archive.find(ballotClosed, { key: raised.data.id }).map(({ data }) => data) : [];
}

function cast(play: Play, voting: Voting, post: PlayerPost): Verdict {
  const { player, held } = post;
  const ballot = ballotFor(play, voting, post);
  if (isVerdict(ballot)) return ballot;
  const plain = voteIn(ballot, voting);
  if (!plain)
    return unclear(
      `In an election, name your candidate: ${joinWords(
        waysToVote(ballot).map(({ body }) => `"${body}"`),
        "or",
      )}`,
    );
  const vote = barToVoting(play, ballot, player) ?? stipulated(play, ballot, plain, voting, post);
  if (isVerdict(vote)) return vote;
  if (vote.choice === "endorse" && vote.player === player)
    return refused("You cannot endorse yourself. Vote FOR, AGAINST or ABSTAIN.");
  const present = ballot.votes.get(player);
  const earlier = present?.isStanding ? undefined : present;
  if (cameWhileHeld(post, ballot.wordedAt) || (held && (earlier?.at ?? 0) > held.since)) {
    return refused(
      `While this mail was held, ${sayBallot(ballot)} was revised or you voted on it again, so this vote is out of date.`,
    );
  }
  const [limit] = ballot.noun === "Proposal" ? settingsFor(play, voteChanges, player) : [];
  if (limit && earlier && sayVote(earlier) !== sayVote(vote) && (earlier.changes ?? 0) >= limit.value.most)
    return refused(
      `You may not change your vote on ${sayBallot(ballot)} again. It stays ${sayVote(earlier)}.`,
      limit,
    );
  const isNewSide = earlier?.choice !== vote.choice && !("on" in vote && vote.on);
  if (
    ballot.noun === "Proposal" &&
    ballot.mover === player &&
    isNewSide &&
    maySee(play, null, aboutVotes(play, ballot))
  )
    play.record(proponentVoted, { number: ballot.number ?? 0, player, choice: vote.choice });
  recordVote(play, ballot, player, vote, held?.since);
  const what = `${sayVote(vote)} ${vote.choice === "candidate" ? "in" : "on"} ${sayBallot(ballot)}`;
  const replacing =
    present && sayVote(present) !== sayVote(vote) ? ` It replaces your vote ${sayVote(present)}.` : "";
  const status = isOpen(ballot)
    ? `is counted.${replacing}`
    : `is kept, and will be cast when its vote starts, unless it is revised first.${replacing}`;
  const waiting =
    "on" in vote && vote.on && !vote.isSettled
      ? ` This vote stays open until #${vote.on.number} is decided, and if time runs out first, yours is ${vote.on.otherwise.toUpperCase()}.`
      : "";
  return played(`Your vote ${what} ${status}${waiting}`, `${player} votes ${what}.`, topicOf(ballot));
}

/** Its forms are in hearing/votes/words.ts, since most of them are a vote only in the right place. */
export const vote = defineMove<Voting>({
  name: "vote",
  wording: {
    purpose: "vote",
    examples: ["FOR", "I vote against #3.", "I abstain.", "I endorse Ada."],
    usage(game) {
      const named = liveBallots(game).flatMap((ballot) =>
        isOpen(ballot) ? waysToVote(ballot).slice(0, 2) : [],
      );
      return named.length > 0
        ? named.slice(0, 6).map(({ body }) => body)
        : ["FOR", "AGAINST", "ABSTAIN", "I vote for <name>."];
    },
    isEveryday: true,
    resembles: beginning("(withdraw|retract|take back|cancel) my vote|endorse|vote (for|against)"),
  },
  outlastsGame: (game) => liveBallots(game).some(isWayOut),
  about(game, voting, post) {
    const ballot = voting ? ballotFor(game, voting, post) : threadBallot(game, post);
    // One that cannot be placed is refused, but it may still say how its author means to vote.
    if (!ballot || isVerdict(ballot)) return post.isPublic ? [] : aboutEarlyVotes(game);
    return aboutVotes(game, ballot);
  },
  decide: cast,
});
