/** Silence costs a voter nothing unless they were reminded in time, so the bot need not guess at what talk means. */

import { z } from "zod";
import { excerpt, type Notice } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { defineEvent } from "../../engine/state.ts";
import { sayBallot, topicOf, yetToVote, type Ballot, type CountedVote, type OpenBallot } from "./ballot.ts";
import { howToVote, subjectOf, threadOf } from "./wording.ts";

/** It happens to a ballot once at most. */
export const votingProlonged = defineEvent({
  name: "voting-prolonged",
  schema: z.object({ id: z.int() }),
  key: ({ id }) => id,
});

export const REMINDER_SUBJECT = "Reminder to vote";

export function reminder(game: Game, ballot: Ballot, player: string, deadline: string): Notice {
  const words = game.venue.correspondence?.unheard(topicOf(ballot), player) ?? null;
  const lead = `You have not yet voted on ${sayBallot(ballot)}. Silence counts as an abstention.`;
  return {
    ...threadOf(ballot),
    subject: subjectOf(ballot.number === null ? REMINDER_SUBJECT : `${REMINDER_SUBJECT} on`, ballot),
    blocks: [
      lead,
      ...(words === null
        ? []
        : ["You wrote this in its thread, and it was not counted as a vote:", excerpt(words)]),
      ...howToVote(ballot, deadline),
    ],
  };
}

/** A reminder is in time if it goes with at least half of what was then left. */
export function remindVoters(play: Play, ballot: OpenBallot, closesAt: number, deadline: string): void {
  const isInTime = closesAt - play.now >= ballot.procedure.length / 8;
  const inTimeBy = isInTime ? (play.now + closesAt) / 2 : 0;
  for (const player of yetToVote(ballot))
    play.tell({ player }, { ...reminder(play, ballot, player, deadline), reminds: { player, inTimeBy } });
}

function wasReminded({ venue }: Game, ballot: Ballot, player: string): boolean {
  return venue.correspondence?.wasReminded(topicOf(ballot), player) ?? true;
}

/** Whether someone may think that they have voted, and has not been told otherwise in time. */
export function owesLastCall(game: Game, ballot: OpenBallot): boolean {
  const { archive, correspondence } = game.venue;
  const isMisled = (player: string): boolean =>
    Boolean(correspondence?.unheard(topicOf(ballot), player)) && !wasReminded(game, ballot, player);
  return yetToVote(ballot).some(isMisled) && archive.count(votingProlonged, ballot.id) === 0;
}

export function withExcuses(game: Game, ballot: Ballot, votes: readonly CountedVote[]): CountedVote[] {
  return votes.map((vote) =>
    vote.wasSilent && !wasReminded(game, ballot, vote.player) ? { ...vote, wasUnreminded: true } : vote,
  );
}
