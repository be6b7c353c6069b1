/** The game's own clocks: turns, rounds and votes. */

import { z } from "zod";
import type { Game } from "../game.ts";
import { defineHook } from "../hooks.ts";
import { Play } from "../play.ts";
import { sealed } from "../sight.ts";
import { defineSlice, isEvent, type EventType, type GameEvent } from "../state.ts";
import type { Beat, Beats } from "../../english/beats.ts";
import { isCounted } from "../../english/periods.ts";
import { routinesHook } from "./schedule.ts";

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
  return game.world.archive.count(type) + unarchived(game, type).length;
}

/** When the last so many began, counting the present one. Null if there have not been so many. */
export function startOfLast(game: Game, { beats, of }: Beats): number | null {
  const type = eventOf(game, of);
  const fresh = unarchived(game, type);
  const offset = beats - fresh.length - 1;
  const [event] =
    offset < 0 ? fresh.slice(-beats) : game.world.archive.find(type, { newestFirst: true, offset, limit: 1 });
  return event?.at ?? null;
}

/** For the routines that count each beat, how many have passed since they began, by when they began. */
const tallies = defineSlice<Partial<Record<string, Record<string, number>>>>("beats", {});

export const beatTallied = tallies.event({
  name: "beat-tallied",
  schema: z.object({ beat: z.string(), counts: z.record(z.string(), z.int()) }),
  apply: (draft, { beat, counts }) => (draft[beat] = counts),
  unsealed: sealed,
});

/** Runs the routines that fall due as a beat passes. */
export function keepBeat(play: Play, beat: Beat): void {
  const before = play.get(tallies)[beat] ?? {};
  const counting = play.registry.gather(routinesHook, play.law).flatMap((routine) => {
    const { when, anchor = 0 } = routine;
    if (!("interval" in when) || !isCounted(when.interval) || when.interval.of !== beat) return [];
    return [{ routine, anchor, every: when.interval.beats, count: (before[anchor] ?? 0) + 1 }];
  });
  if (counting.length === 0) return;
  const counts = Object.fromEntries(counting.map(({ anchor, count }) => [anchor, count]));
  play.record(beatTallied, { beat, counts });
  for (const { routine, every, count } of counting) if (count % every === 0) routine.run(play);
}
