/** Casts and takes back the votes of standing endorsements. */

import { objectionsHook, type PlayerPost } from "../../engine/move.ts";
import type { Play } from "../../engine/play.ts";
import { askedToConfirm } from "./awaited.ts";
import { liveBallots, standingVoteDropped, topicOf, voteCast, type OpenBallot } from "./ballot.ts";
import { finalVote } from "./count.ts";
import { followersOn } from "./standing.ts";
import { vote } from "./vote.ts";

function replyIn(ballot: OpenBallot, player: string): PlayerPost {
  const blank = { address: "", displayName: "", subject: "", words: "", body: "" };
  const place = { isReply: true, isPublic: true, topic: topicOf(ballot), answersLetterOf: null };
  return { ...blank, ...place, player, held: null };
}

/** It meets the same bans and limits as a vote by mail. */
function castFor(play: Play, ballot: OpenBallot, player: string, leader: string): boolean {
  const move = { vote: { choice: "endorse", player: leader }, target: null } as const;
  const post = replyIn(ballot, player);
  const objections = play.registry.at(objectionsHook).flat();
  const isAllowed = play.tentatively(
    () => objections.every((one) => (one.to ?? vote) !== vote || !one.raise(play, move, post, vote)),
    (hasPassed) => hasPassed,
  );
  if (isAllowed) play.record(voteCast, { id: ballot.id, player, vote: move.vote, isStanding: true });
  return isAllowed;
}

/** Makes it so that a follower has a vote just when it leads to somebody's own. Returns whether anything changed. */
export function follow(play: Play, ballot: OpenBallot): boolean {
  const { id, votes } = ballot;
  const adrift = [...votes].filter(([player, { isStanding }]) => isStanding && !finalVote(votes, player));
  for (const [player] of adrift) play.record(standingVoteDropped, { id, player });
  const ready = followersOn(play, ballot).filter(
    ({ player, leader }) => finalVote(votes, leader) && !askedToConfirm(play, ballot).includes(player),
  );
  const cast = ready.filter(({ player, leader }) => castFor(play, ballot, player, leader));
  return adrift.length + cast.length > 0;
}

/** Where voting is over, a vote stays as it was counted. */
export function takeBackStandingVotes(play: Play, player: string): void {
  for (const { id, votes, tie } of liveBallots(play))
    if (!tie && votes.get(player)?.isStanding) play.record(standingVoteDropped, { id, player });
}
