import type { Game } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { defineMove, isVerdict, played, refused, unclear } from "../../engine/post/move.ts";
import type { PlayerPost, Post, Verdict } from "../../engine/post/move.ts";
import { isActive } from "../../engine/roster.ts";
import { joinWords } from "../../language/inflection.ts";
import { ballotFor, voteIn } from "./aim.ts";
import { isOpen, liveBallots, sayBallot, topicOf, voteCast, type Ballot } from "./ballot.ts";
import { doubtOn } from "./doubts.ts";
import { MYSELF, nearVote, spoken, unspoken, type Voting } from "./vote-words.ts";
import { isWayOut } from "./way-out.ts";
import { sayVote, waysToVote } from "./wording.ts";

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

function inOwnName(voting: Voting, { player }: Post): Voting {
  const isSelf = voting.target !== null && "name" in voting.target && voting.target.name === MYSELF;
  return isSelf ? { ...voting, target: { name: player ?? "" } } : voting;
}

function cast(play: Play, written: Voting, post: PlayerPost): Verdict {
  const { player, held } = post;
  const voting = inOwnName(written, post);
  const ballot = ballotFor(play, voting, post);
  if (isVerdict(ballot)) return ballot;
  const vote = voteIn(ballot, voting);
  if (!vote)
    return unclear(
      `In an election, name your candidate: ${joinWords(
        waysToVote(ballot).map(({ body }) => `"${body}"`),
        "or",
      )}`,
    );
  const bar = barToVoting(play, ballot, player);
  if (bar) return bar;
  if (vote.choice === "endorse" && vote.player === player)
    return refused("You cannot endorse yourself. Vote FOR, AGAINST or ABSTAIN.");
  const earlier = ballot.votes.get(player);
  if (held && Math.max(ballot.wordedAt, earlier?.at ?? 0) > held.since) {
    return refused(
      `While this mail was held, ${sayBallot(ballot)} was revised or you voted on it again, so this vote is out of date.`,
    );
  }
  play.record(voteCast, { id: ballot.id, player, vote });
  const what = `${sayVote(vote)} ${vote.choice === "candidate" ? "in" : "on"} ${sayBallot(ballot)}`;
  const replacing =
    earlier && sayVote(earlier) !== sayVote(vote) ? ` It replaces your vote ${sayVote(earlier)}.` : "";
  const status = isOpen(ballot)
    ? `is counted.${replacing}`
    : `is kept, and will be cast when its vote starts, unless it is revised first.${replacing}`;
  return played(`Your vote ${what} ${status}`, `${player} votes ${what}.`, topicOf(ballot));
}

export const vote = defineMove<Voting>({
  name: "vote",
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
  outlastsGame: (game) => liveBallots(game).some(isWayOut),
  says: spoken,
  bare: unspoken,
  resembles: nearVote,
  doubt: (voting, { game, post, fellows, talk }) =>
    doubtOn(
      game,
      inOwnName(voting, post),
      post,
      fellows.map((one) => inOwnName(one, post)),
      talk,
    ),
  decide: cast,
});
