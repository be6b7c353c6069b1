import { z } from "zod";
import type { Entry } from "../../engine/law/law.ts";
import type { Play } from "../../engine/play.ts";
import { defineSlice } from "../../engine/state.ts";
import type { Duration } from "../../language/durations.ts";
import { bindingsSchema, Failure } from "../../program/run/scene.ts";
import { stepsSchema } from "../../program/syntax/effects.ts";
import { sayMeasured } from "../../engine/time/time-limit.ts";
import { shorten } from "../../language/inflection.ts";

export const MOST_TIMERS = 5000;

const timerSchema = z.object({
  id: z.int(),
  at: z.number(),
  /** Of the sentence that set it, without which it is cancelled. */
  identity: z.string(),
  steps: stepsSchema,
  bindings: bindingsSchema,
  cause: z.string(),
});
export type Timer = z.infer<typeof timerSchema>;

/** The steps that wait for their time, the soonest first. */
export const timers = defineSlice<{ waiting: Timer[]; nextId: number }>("timers", { waiting: [], nextId: 1 });

export const timerSet = timers.event({
  name: "timer-set",
  schema: timerSchema,
  apply(draft, timer) {
    let place = draft.waiting.length;
    while ((draft.waiting[place - 1]?.at ?? -Infinity) > timer.at) place -= 1;
    draft.waiting.splice(place, 0, timer);
    draft.nextId = timer.id + 1;
  },
});

export const timersEnded = timers.event({
  name: "timers-ended",
  schema: z.object({ ids: z.array(z.int()) }),
  apply(draft, { ids }) {
    const ended = new Set(ids);
    draft.waiting = draft.waiting.filter(({ id }) => !ended.has(id));
  },
});

export function setTimer(
  play: Play,
  entry: Entry,
  { delay, cause, ...rest }: Pick<Timer, "steps" | "bindings" | "cause"> & { delay: Duration },
): void {
  const { waiting, nextId: id } = play.get(timers);
  if (waiting.length >= MOST_TIMERS)
    throw new Failure(
      `${MOST_TIMERS.toLocaleString("en")} delayed steps are already waiting, which is the limit`,
    );
  const at = play.at + play.law.lengthOf(delay);
  const when = shorten(`${sayMeasured(delay, play.law)} after ${cause.replace(/^when /, "")}`, 160);
  play.record(timerSet, { ...rest, id, at, identity: entry.identity, cause: when }, entry.rule);
  play.remark(`More follows on ${play.sayTime(at)} (${entry.source}).`);
}

export function cancelOrphans(play: Play): void {
  const { waiting } = play.get(timers);
  const standing = new Set(waiting.length === 0 ? [] : play.law.entries.map(({ identity }) => identity));
  const ids = waiting.flatMap(({ id, identity }) => (standing.has(identity) ? [] : [id]));
  if (ids.length > 0) play.record(timersEnded, { ids });
}
