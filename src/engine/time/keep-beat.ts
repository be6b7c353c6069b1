import { z } from "zod";
import { Play } from "../play.ts";
import { sealed } from "../sight.ts";
import { defineSlice } from "../state.ts";
import type { Beat } from "../../english/beats.ts";
import { isCounted } from "../../english/periods.ts";
import { routinesHook } from "./schedule.ts";
import { countDown } from "./windows.ts";

/** For the routines that count each beat, how many have passed since they began, by when they began. */
const tallies = defineSlice<Partial<Record<string, Record<string, number>>>>("beats", {});

export const beatTallied = tallies.event({
  name: "beat-tallied",
  schema: z.object({ beat: z.string(), counts: z.record(z.string(), z.int()) }),
  apply: (draft, { beat, counts }) => (draft[beat] = counts),
  unsealed: sealed,
});

/** Runs the routines that fall due as a beat passes, and ends the windows that were counting it. */
export function keepBeat(play: Play, beat: Beat): void {
  countDown(play, beat);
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
