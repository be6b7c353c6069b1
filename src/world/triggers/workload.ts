/** Keeps what a sentence does by the clock to a share of it, so that the game never falls behind. */

import { z } from "zod";
import type { Entry } from "../../engine/law/law.ts";
import { MOST_FAILURES } from "../../engine/law/rules.ts";
import type { Play } from "../../engine/play.ts";
import { sealed } from "../../engine/sight.ts";
import { defineSlice } from "../../engine/state.ts";
import { isByClock } from "../../engine/time/schedule.ts";
import { HOUR } from "../../english/durations.ts";
import { Failure, Meter } from "../../language/run/scene.ts";
import { announceFailure, safely } from "../stage/failures.ts";

/** Some seconds of work. It is counted, by the game's own hours, so that a replay suspends the same sentence at the same moment. */
const MOST_STEPS_AN_HOUR = 2_000_000;
/** What it costs to wake the game for a delayed step. Work that is less than this is not worth an event. */
export const WAKING = 200;

const hourOf = (time: number): number => Math.floor(time / HOUR);

const workloads = defineSlice("workloads", { hour: 0, steps: new Map<string, number>() });

export const workCounted = workloads.event({
  name: "work-counted",
  /** `steps` is the sentence's total in this hour. */
  schema: z.object({ identity: z.string(), steps: z.number() }),
  apply(draft, { identity, steps }, at) {
    if (draft.hour !== hourOf(at)) draft.steps.clear();
    draft.hour = hourOf(at);
    draft.steps.set(identity, steps);
  },
  unsealed: sealed,
});

class Tally extends Meter {
  total = 0;

  override spend(steps: number = 1): void {
    this.total += steps;
    super.spend(steps);
  }
}

function stepsThisHour(play: Play, { identity }: Entry): number {
  const { hour, steps } = play.get(workloads);
  return hour === hourOf(play.at) ? (steps.get(identity) ?? 0) : 0;
}

function suspend(play: Play, entry: Entry): void {
  const limit = MOST_STEPS_AN_HOUR.toLocaleString("en");
  const why = `what it does as time passes takes more than ${limit} steps in an hour, which is the limit`;
  announceFailure(play, entry, new Failure(why), MOST_FAILURES - 1);
  // Its rule may be mended within the hour.
  play.record(workCounted, { identity: entry.identity, steps: 0 });
}

/** Runs a trigger's work `safely`. If the clock set it off, the work is counted, with `overhead` on top. */
export function withinShare(play: Play, entry: Entry, work: (meter: Meter) => void, overhead = 0): void {
  if (!isByClock(play)) return safely(play, entry, () => work(new Meter()));
  if (!play.law.enforces(entry)) return;
  const before = stepsThisHour(play, entry);
  if (before > MOST_STEPS_AN_HOUR) return suspend(play, entry);
  const tally = new Tally();
  safely(play, entry, () => work(tally));
  const steps = tally.total + overhead;
  if (steps >= WAKING) play.record(workCounted, { identity: entry.identity, steps: before + steps });
}
