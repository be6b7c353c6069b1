import type { Game } from "../../engine/game.ts";
import { isVerdict, type Post } from "../../engine/move.ts";
import { ballotFor, voteIn } from "../../procedure/ballots/aim.ts";
import { liveBallots, sayVote, topicOf, type Ballot, type Vote } from "../../procedure/ballots/ballot.ts";
import { resolveTarget, threadBallot, type Target } from "../../procedure/ballots/targets.ts";
import type { Guess } from "../finds/doubt.ts";
import { respelt } from "../text/paraphrase.ts";
import type { WrittenVote } from "./words.ts";

function wordsFor(vote: Vote, { name }: Ballot): string {
  if (!("player" in vote)) return `I vote ${vote.choice}.`;
  return vote.choice === "endorse" ? `I endorse ${vote.player}.` : `I vote for ${vote.player} as ${name}.`;
}

/** None if it is the player's vote already. */
export function guessVote(ballot: Ballot, vote: Vote, { player }: Post): Guess | undefined {
  const standing = ballot.votes.get(player ?? "");
  if (standing && sayVote(standing) === sayVote(vote)) return undefined;
  const says = `${"player" in vote ? "a vote " : ""}${sayVote(vote)} ${vote.choice === "candidate" ? "as" : "on"} ${ballot.name}`;
  return { says, words: wordsFor(vote, ballot), topic: topicOf(ballot), holdsOpen: true };
}

/** The ballot whose name this is a slip for, or else the thread's. */
function nearestTo(game: Game, named: Target, post: Post): Ballot | undefined {
  const byName = new Map(liveBallots(game).map((ballot) => [ballot.name.toLowerCase(), ballot]));
  const written = named && ("name" in named ? named.name : named.called);
  const near =
    written &&
    (byName.get(written.toLowerCase()) ?? byName.get(respelt(written, new Set(byName.keys())) ?? ""));
  const thread = threadBallot(game, post);
  return near || (thread && !isVerdict(thread) ? thread : undefined);
}

export function guessFor(game: Game, voting: WrittenVote, post: Post): Guess | undefined {
  if (voting.condition || voting.sweep) return undefined;
  const found = voting.rival
    ? resolveTarget(game, voting.rival, post, () => false)
    : ballotFor(game, voting, post);
  const ballot = isVerdict(found)
    ? found.outcome === "unclear"
      ? nearestTo(game, voting.target, post)
      : undefined
    : found;
  const vote = ballot && voteIn(ballot, voting);
  return ballot && vote ? guessVote(ballot, vote, post) : undefined;
}
