import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import { defineEvent, defineSlice } from "../../engine/state.ts";
import { fingerprint } from "../../world/dice/fairness.ts";

export const SHAPES = ["rock", "paper", "scissors"] as const;
export type Shape = (typeof SHAPES)[number];

export function beats(shape: Shape, other: Shape): boolean {
  return SHAPES.indexOf(shape) === (SHAPES.indexOf(other) + 1) % SHAPES.length;
}

const sideSchema = z.object({ side: z.string(), eligible: z.array(z.string()) });

export interface Side extends z.infer<typeof sideSchema> {
  /** Its champion's sealed throw in this round. */
  sealed: { player: string; commitment: string } | null;
}

/** A game of Rock Paper Scissors over one tied ballot. */
export interface Contest {
  ballot: number;
  round: number;
  sides: Side[];
}

export const contests = defineSlice("tie-breaks", new Map<number, Contest>());

const ballot = z.int();

export const roundBegan = contests.event({
  name: "throws-called",
  schema: z.object({ ballot, round: z.int(), sides: z.array(sideSchema) }),
  apply: (draft, event) =>
    draft.set(event.ballot, { ...event, sides: event.sides.map((side) => ({ ...side, sealed: null })) }),
});

export const throwSealed = contests.event({
  name: "throw-sealed",
  schema: z.object({ ballot, side: z.string(), player: z.string(), commitment: z.string() }),
  apply(draft, { ballot: id, side: name, player, commitment }) {
    const side = draft.get(id)?.sides.find((candidate) => candidate.side === name);
    if (side) side.sealed = { player, commitment };
  },
});

export const throwsRevealed = defineEvent({
  name: "throws-revealed",
  schema: z.object({
    ballot,
    throws: z.array(
      z.object({
        side: z.string(),
        player: z.string().nullable(),
        shape: z.enum(SHAPES),
        salt: z.string().nullable(),
      }),
    ),
  }),
  key: (event) => event.ballot,
});

export const contestEnded = contests.event({
  name: "tie-break-ended",
  schema: z.object({ ballot }),
  apply: (draft, event) => draft.delete(event.ballot),
});

/** The salt comes from the secret seed, so a throw is stored nowhere and cannot be guessed from its commitment. */
export function saltFor(game: Game, contest: Contest, player: string): string {
  return game.venue.secret(`throw ${contest.ballot} ${contest.round} ${player}`);
}

export function commit(salt: string, shape: Shape): string {
  return fingerprint(`${salt} ${shape}`);
}

export function topicOfContest({ ballot: id }: Pick<Contest, "ballot">): string {
  return `tie:${id}`;
}
