/** The game's own clocks: turns, rounds and votes. */

import { z } from "zod";
import type { Game } from "../game.ts";
import { defineHook } from "../hooks.ts";
import { type WorkedPeriod, SHORTEST_WINDOW } from "../law/time-limit.ts";
import { Play } from "../play.ts";
import { isEvent, type EventType, type GameEvent } from "../state.ts";
import { type Beat, type Beats, beatSchema } from "../../english/beats.ts";

/** The event with which one such period gives way to the next. */
export const beatsHook = defineHook<(game: Game) => Record<Beat, EventType>>();

function eventOf(game: Game, beat: Beat): EventType {
  const [events] = game.registry.at(beatsHook);
  if (!events) throw new Error("No mechanic keeps the game's beats");
  return events(game)[beat];
}

function unarchived(game: Game, type: EventType): GameEvent[] {
  return game instanceof Play ? game.events.filter((event) => isEvent(type, event)) : [];
}

export function beatsSoFar(game: Game, beat: Beat): number {
  const type = eventOf(game, beat);
  return game.venue.archive.count(type) + unarchived(game, type).length;
}

/** When the last so many began, counting the present one. Null if there have not been so many. */
export function startOfLast(game: Game, { beats, of }: Beats): number | null {
  const type = eventOf(game, of);
  const fresh = unarchived(game, type);
  const offset = beats - fresh.length - 1;
  const [event] =
    offset < 0 ? fresh.slice(-beats) : game.venue.archive.find(type, { newestFirst: true, offset, limit: 1 });
  return event?.at ?? null;
}

/** When each of the last so many began, counting the present one. The latest is first. */
function startsOfLast(game: Game, { beats, of }: Beats): number[] {
  const type = eventOf(game, of);
  const archived = game.venue.archive.find(type, { newestFirst: true, limit: beats });
  return [...unarchived(game, type).toReversed(), ...archived].slice(0, beats).map(({ at }) => at);
}

/** When a period that began at `since` ends, as far as can yet be told. */
export function endOf(game: Game, { length, beats }: WorkedPeriod, since: number): number {
  const start = beats ? startOfLast(game, beats) : null;
  return Math.min(since + length, start !== null && start > since ? start : Infinity);
}

/** The turn, round or vote with which something ends, by how many the game will then have had. */
export const lastBeatSchema = z.object({ of: beatSchema, number: z.int() });

/** The time for a window, which ends at its `length` or with its `lastBeat`, whichever is sooner. */
export interface TimeAllowed {
  readonly length: number;
  readonly lastBeat?: z.infer<typeof lastBeatSchema> | undefined;
}

/** What is left of a period that begins now, or that began at `since`. Something always is. */
export function fromNow(game: Game, { length, beats }: WorkedPeriod, since: number = game.time): TimeAllowed {
  const left = Math.max(SHORTEST_WINDOW, length - (game.time - since));
  if (!beats) return { length: left };
  const spent = startsOfLast(game, beats).filter((at) => at > since).length;
  const number = beatsSoFar(game, beats.of) + Math.max(1, beats.beats - spent);
  return { length: left, lastBeat: { of: beats.of, number } };
}
