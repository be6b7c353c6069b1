import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { defineSlice } from "../../engine/state.ts";

interface Seat {
  holder: string | null;
  /** Everyone who has held it, the longest ago first. */
  pastHolders: string[];
  /** When it last changed hands. */
  since: number;
  /** The last holder, if a limit ended their term and nobody has held it since. */
  spent: { player: string; at: number } | null;
}

export const seats = defineSlice("positions", new Map<string, Seat>());

export const seatChanged = seats.event({
  name: "seat-changed",
  schema: z.object({
    position: z.string(),
    holder: z.string().nullable(),
    previous: z.string().nullable(),
    how: z.enum([
      "founding",
      "election",
      "appointment",
      "rotation",
      "rule",
      "order",
      "resignation",
      "removal",
      "departure",
    ]),
  }),
  apply(draft, { position, holder }, at) {
    const past = draft.get(position)?.pastHolders ?? [];
    draft.set(position, {
      holder,
      since: at,
      spent: null,
      pastHolders: holder === null ? past : [...past.filter((name) => name !== holder), holder],
    });
  },
  key: ({ position }) => position,
  news: ({ position, holder, previous, how }) => {
    if (how === "founding") return null;
    if (how === "resignation") return `${previous} resigns as ${position}.`;
    return holder === null ? `${previous} is no longer ${position}.` : `${holder} is now ${position}.`;
  },
});

export const termEnded = seats.event({
  name: "term-ended",
  schema: z.object({ position: z.string(), player: z.string() }),
  apply(draft, { position, player }, at) {
    const vacant = draft.get(position);
    if (vacant) vacant.spent = { player, at };
  },
});

export type SeatChange = z.infer<typeof seatChanged.schema>;

export function holderOf(game: Game, position: string): string | null {
  return game.get(seats).get(position)?.holder ?? null;
}

export function positionsOf(game: Game, player: string): string[] {
  return game.law.namesOf("position").filter((position) => holderOf(game, position) === player);
}

export function seat(
  play: Play,
  position: string,
  holder: string | null,
  how: SeatChange["how"],
  rule: number | null,
): void {
  const previous = holderOf(play, position);
  if (previous === holder) return;
  const change = { position, holder, previous, how };
  play.record(seatChanged, change, rule);
  const news = seatChanged.news?.(change);
  if (news) play.remark(news);
}

/** Those who never held it come first, in the order given, and then the longest without it. */
export function inLineFor(game: Game, position: string, eligible: readonly string[]): string[] {
  const past = game.get(seats).get(position)?.pastHolders ?? [];
  return eligible.toSorted((a, b) => past.indexOf(a) - past.indexOf(b));
}
