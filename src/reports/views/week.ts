import { DateTime } from "luxon";
import type { Game } from "../../engine/game.ts";
import { chronicle, type Entry } from "../chronicle/chronicle.ts";

interface Day {
  readonly date: DateTime;
  /** Oldest first. */
  readonly entries: readonly Entry[];
}

/** The game's latest day and the seven before it, newest first and without the empty ones. Routine is summed by the day. */
export function theWeek(game: Game): Day[] {
  const today = DateTime.fromMillis(game.state.time, { zone: game.venue.timezone, locale: "en" });
  return Array.from({ length: 8 }, (_, days) => today.minus({ days }).startOf("day"))
    .map((date) => ({ date, entries: chronicle(game, date.toMillis() - 1, date.endOf("day").toMillis()) }))
    .filter(({ entries }) => entries.length > 0);
}
