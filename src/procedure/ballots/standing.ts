/**
 * Standing endorsements. One gives nobody a vote that they would not have: it casts, for a voter who is silent,
 * the "I endorse Bo." that they could have sent, and only once there is a vote for it to follow.
 */

import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import { maySee } from "../../engine/sight.ts";
import { defineSlice } from "../../engine/state.ts";
import type { OpenBallot } from "./ballot.ts";
import { aboutVotes } from "./secrecy.ts";

const endorsementSchema = z.object({
  leader: z.string(),
  /** Null for until the player comes back. */
  until: z.number().nullable(),
  /** The ballots that it leaves alone. */
  except: z.array(z.int()),
});

export interface Endorsement extends z.infer<typeof endorsementSchema> {
  readonly since: number;
}

export const endorsements = defineSlice("endorsements", new Map<string, Endorsement>());

export const endorsementGiven = endorsements.event({
  name: "endorsement-given",
  schema: endorsementSchema.extend({ player: z.string() }),
  apply: (draft, { player, ...terms }, since) => draft.set(player, { ...terms, since }),
  news: ({ player, leader }) => `${player} left a standing endorsement of ${leader}.`,
});

export const endorsementEnded = endorsements.event({
  name: "endorsement-ended",
  schema: z.object({ player: z.string() }),
  apply: (draft, { player }) => draft.delete(player),
  news: ({ player }) => `${player}'s standing endorsement ended.`,
});

function isAbout({ mover, party, candidates }: OpenBallot, player: string): boolean {
  return [mover, party, ...(candidates ?? [])].includes(player);
}

/** The voters who have yet to vote on a ballot, and whom they will follow. */
export function followersOn(game: Game, ballot: OpenBallot): { player: string; leader: string }[] {
  // Everyone knows who follows whom, so the totals of a secret ballot would give their votes away.
  if (!maySee(game, null, aboutVotes(game, ballot))) return [];
  const { electorate } = ballot.procedure;
  return [...game.get(endorsements)].flatMap(([player, { leader, until, except }]) => {
    const areVoters = electorate.includes(player) && electorate.includes(leader);
    const isLeftToThem = ballot.votes.has(player) || isAbout(ballot, player) || except.includes(ballot.id);
    // No appointment is kept while the game is over, but a way out may be voted on.
    const hasRunOut = until !== null && until <= game.time;
    return areVoters && !isLeftToThem && !hasRunOut ? [{ player, leader }] : [];
  });
}
