import { original } from "immer";
import { z } from "zod";
import type { Entry, Law } from "../../engine/law/law.ts";
import { sayMeasured } from "../../engine/law/time-limit.ts";
import type { Play } from "../../engine/play.ts";
import { sealed, sightOf } from "../../engine/sight.ts";
import { defineSlice } from "../../engine/state.ts";
import { DAY, MINUTE, type Duration } from "../../english/durations.ts";
import { quantity, shorten } from "../../english/inflection.ts";
import { Failure, type Bindings, type Lapse } from "../../language/run/scene.ts";
import { beatSchema, type Step } from "../../language/syntax/effects.ts";
import { isSame, type Member } from "../../language/syntax/union.ts";
import { deferredSchema } from "../state/deferred.ts";

const MOST_TIMERS = 5000;

const timerSchema = deferredSchema.extend({
  id: z.int(),
  /** A time, or for one that counts beats, how many are left. */
  at: z.number(),
  beat: beatSchema.optional(),
});
type Timer = z.infer<typeof timerSchema>;

/** Those that wait for a time are in order, the soonest first. */
export const timers = defineSlice<{ waiting: Timer[]; counting: Timer[]; nextId: number }>("timers", {
  waiting: [],
  counting: [],
  nextId: 1,
});

export const timerSet = timers.event({
  name: "timer-set",
  schema: timerSchema,
  apply(draft, timer) {
    const queue = timer.beat ? draft.counting : draft.waiting;
    let place = queue.length;
    while (!timer.beat && (queue[place - 1]?.at ?? -Infinity) > timer.at) place -= 1;
    queue.splice(place, 0, timer);
    draft.nextId = timer.id + 1;
  },
  unsealed: sealed,
});

export const timersEnded = timers.event({
  name: "timers-ended",
  schema: z.object({ ids: z.array(z.int()) }),
  apply(draft, { ids }) {
    const ended = new Set(ids);
    // Reading thousands through the draft would make a proxy of each.
    const { waiting, counting } = original(draft) ?? draft;
    draft.waiting = waiting.filter(({ id }) => !ended.has(id));
    draft.counting = counting.filter(({ id }) => !ended.has(id));
  },
  unsealed: sealed,
});

export const beatCounted = timers.event({
  name: "beat-counted",
  schema: z.object({ beat: beatSchema }),
  apply(draft, { beat }) {
    for (const timer of draft.counting) if (timer.beat === beat) timer.at -= 1;
  },
  unsealed: sealed,
});

/** However it is worked out, a wait is from a minute to ten years. */
export function lengthOfWait(law: Law, times: number, unit: Duration): number {
  return Math.max(MINUTE, Math.min(3650 * DAY, times * law.lengthOf(unit)));
}

function cancel(play: Play, isCancelled: (timer: Timer) => boolean): void {
  const { waiting, counting } = play.get(timers);
  const ids = [...waiting, ...counting].filter(isCancelled).map(({ id }) => id);
  if (ids.length > 0) play.record(timersEnded, { ids });
}

export function setTimer(
  play: Play,
  entry: Entry,
  { times, of }: Lapse,
  { steps, restarts }: Member<Step, "later">,
  { bindings, cause }: { bindings: Bindings; cause: string },
): void {
  const { identity } = entry;
  if (restarts)
    cancel(
      play,
      (old) => old.identity === identity && isSame([old.steps, old.bindings.roles], [steps, bindings.roles]),
    );
  const { waiting, counting, nextId: id } = play.get(timers);
  if (waiting.length + counting.length >= MOST_TIMERS)
    throw new Failure(
      `${MOST_TIMERS.toLocaleString("en")} delayed steps are already waiting, which is the limit`,
    );
  const isCounted = typeof of === "string";
  const at = isCounted ? Math.max(1, times) : play.at + lengthOfWait(play.law, times, of);
  const length = isCounted
    ? quantity(at, of)
    : sayMeasured(times === 1 ? of : { milliseconds: at - play.at }, play.law);
  const when = shorten(`${length} after ${cause.replace(/^when /, "")}`, 160);
  play.record(
    timerSet,
    { id, at, ...(isCounted && { beat: of }), identity, steps, bindings, cause: when },
    entry.rule,
  );
  play.disclose(
    sightOf(play, entry),
    `More follows ${isCounted ? `in ${length}` : `on ${play.sayTime(at)}`} (${entry.source}).`,
  );
}

export function cancelOrphans(play: Play): void {
  let standing: Set<string> | undefined;
  cancel(
    play,
    ({ identity }) => !(standing ??= new Set(play.law.entries.map((entry) => entry.identity))).has(identity),
  );
}
