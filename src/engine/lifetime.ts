import { z } from "zod";
import { joinWords } from "../english/inflection.ts";
import type { Game } from "./game.ts";
import { defineSlice, type Slice } from "./state.ts";

interface Lifetime {
  foundedAt: number | null;
  /** The name to go by until a rule gives one. */
  title: string;
  /** Null until the game is over. */
  winners: string[] | null;
}

export const lifetime: Slice<Lifetime> = defineSlice<Lifetime>("lifetime", {
  foundedAt: null,
  title: "Nomic",
  winners: null,
});

export const gameFounded = lifetime.event({
  name: "game-founded",
  schema: z.object({ title: z.string() }),
  apply(draft, { title }, at) {
    draft.foundedAt = at;
    draft.title = title;
  },
});

export const gameEnded = lifetime.event({
  name: "game-ended",
  schema: z.object({ winners: z.array(z.string()), reason: z.string() }),
  apply(draft, { winners }) {
    draft.winners = winners;
  },
});

export const winVoided = lifetime.event({
  name: "win-voided",
  schema: z.object({ motion: z.int() }),
  apply(draft) {
    draft.winners = null;
  },
  news: ({ motion }) => `The win was voided by motion #${motion}, and the game went on.`,
});

export function isOver(game: Game): boolean {
  return game.get(lifetime).winners !== null;
}

export function sayOutcome(game: Game): string {
  const winners = game.get(lifetime).winners ?? [];
  return `The game is over: ${winners.length === 0 ? "nobody" : joinWords(winners)} won.`;
}
