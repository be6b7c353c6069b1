/** Triggers that fire when something turns true, whatever made it so. */

import { z } from "zod";
import type { Law } from "../../engine/law/law.ts";
import { MOST_FAILURES } from "../../engine/law/rules.ts";
import { findingsOf, voiceOf } from "../../engine/law/statements.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import { upkeepHook, type Play } from "../../engine/play.ts";
import { inPublic, sealed } from "../../engine/sight.ts";
import { defineSlice, isEvent } from "../../engine/state.ts";
import { routinesHook, type Routine } from "../../engine/time/schedule.ts";
import { HOUR } from "../../english/durations.ts";
import { shorten, withArticle } from "../../english/inflection.ts";
import { sayCue } from "../../language/print/triggers.ts";
import { holds } from "../../language/run/evaluate.ts";
import { attempt, Failure, Meter, under } from "../../language/run/scene.ts";
import { sortOfId } from "../../language/syntax/things.ts";
import { statusDefinition } from "../state/features.ts";
import { attributeChanged } from "../state/attributes.ts";
import { goal } from "../goals/goals.ts";
import { fundChanged } from "../state/funds.ts";
import { holdingChanged } from "../state/ledger.ts";
import { contextOf } from "../scene/scene.ts";
import { runSteps, warrantOf } from "../stage/stage.ts";
import { discreetly } from "../secrets/failures.ts";
import { announceFailure } from "../stage/failures.ts";
import { labelOf } from "../state/things.ts";
import { concerning, isFall, watchedBy, whoFits } from "./lookout.ts";
import { trigger, type Trigger } from "../scene/trigger.ts";
import { withinShare, workCounted } from "./workload.ts";

/** One change setting off another, so many times over, is taken to go on for ever. */
const LONGEST_CASCADE = 100;

/** For each such trigger, those of whom it was last true. */
const seen = defineSlice("watches", new Map<string, readonly string[]>());

const sightChanged = seen.event({
  name: "watch-changed",
  schema: z.object({ identity: z.string(), trueOf: z.array(z.string()).nullable() }),
  apply: (draft, { identity, trueOf }) => (trueOf ? draft.set(identity, trueOf) : draft.delete(identity)),
  unsealed: sealed,
});

function findWatches(law: Law): Trigger[] {
  return law
    .all(trigger)
    .filter(({ value: { cue } }) => cue.kind === "one-turns" || cue.kind === "game-turns");
}

function watches(law: Law): readonly Trigger[] {
  return law.registry.recall(findWatches, law);
}

interface Turn {
  readonly watch: Trigger;
  readonly who: string;
}

function isSameList(known: readonly string[] | undefined, now: readonly string[]): boolean {
  return known === now || (known?.length === now.length && known.every((who, place) => who === now[place]));
}

/** Notes how things now stand, and returns what has turned true. A trigger that is new sees nothing turn. */
function look(play: Play, sights: readonly (readonly [Trigger, string[]])[]): Turn[] {
  const before = play.get(seen);
  return sights.flatMap(([watch, now]) => {
    const { identity } = watch;
    if (!isSameList(play.get(seen).get(identity), now)) play.record(sightChanged, { identity, trueOf: now });
    if (isSameList(before.get(identity), now)) return [];
    const known = new Set(before.get(identity) ?? now);
    const { cue } = watch.value;
    const above = new Set(now);
    const turned = isFall(cue)
      ? watchedBy(play, cue).filter((who) => known.has(who) && !above.has(who))
      : now.filter((who) => !known.has(who));
    return turned.map((who) => ({ watch, who }));
  });
}

function fire(play: Play, { watch, who }: Turn, origin: string, meter: Meter): void {
  const { cue, steps } = watch.value;
  const bindings = concerning(who);
  const provided = "provided" in cue ? cue.provided : null;
  if (provided && !under(watch, () => holds(provided, contextOf(play, bindings, meter)))) return;
  const [words] = sayCue("provided" in cue ? { ...cue, provided: null } : cue, voiceOf(play.law));
  const what = shorten(
    words
      .replace("whenever", "when")
      .replace(withArticle(sortOfId(who) ?? "player"), (any) => labelOf(play, who) || any),
    100,
  );
  runSteps(play, steps, bindings, warrantOf(watch, origin ? `${what} (${origin})` : what), meter);
}

/** Fires all that has turned true, and all that turns true in its turn. It throws if that does not end. */
export function cascade(play: Play, origin: string, meter: Meter): void {
  const all = watches(play.law);
  for (let round = 0; ; round++) {
    const turns = look(
      play,
      all.map((watch) => [watch, under(watch, () => whoFits(play, watch, meter))]),
    );
    const [first] = turns;
    if (!first) return;
    if (round === LONGEST_CASCADE)
      under(first.watch, () => {
        throw new Failure(`one change sets off another more than ${LONGEST_CASCADE} times over`);
      });
    for (const turn of turns) discreetly(play, turn.watch, () => fire(play, turn, origin, meter));
  }
}

/** The cause of the latest change in this decision so far, and by choice of one to the given player. */
function originsIn(play: Play): (who: string) => string {
  const changes = inPublic(play.registry, play.events).flatMap(
    (event): { player?: string | null; cause?: string | undefined; reason: string }[] =>
      isEvent(holdingChanged, event) || isEvent(attributeChanged, event) || isEvent(fundChanged, event)
        ? [event.data]
        : [],
  );
  const latest = new Map(changes.map((change) => [change.player, change]));
  return (who) => {
    const last = latest.get(who) ?? changes.at(-1);
    return shorten(last?.cause ?? last?.reason ?? "", 100);
  };
}

/** A trigger too costly even to look at would be so after every move, so it is suspended at once. */
function sightsOf(play: Play, some: readonly Trigger[]): [Trigger, string[]][] {
  return some.flatMap((watch): [Trigger, string[]][] => {
    const now = attempt(() => whoFits(play, watch, new Meter()));
    if (now instanceof Failure) announceFailure(play, watch, now, MOST_FAILURES - 1);
    return now instanceof Failure ? [] : [[watch, now]];
  });
}

function keepWatch(play: Play): void {
  const turns = look(play, sightsOf(play, watches(play.law)));
  if (turns.length === 0) return;
  const originOf = originsIn(play);
  for (const turn of turns) {
    const origin = originOf(turn.who);
    withinShare(play, turn.watch, (meter) => {
      fire(play, turn, origin, meter);
      cascade(play, origin, meter);
    });
  }
}

/** Run as the rules change, so that what follows from the same proposal is seen to turn. */
export function beginWatching(play: Play): void {
  const all = watches(play.law);
  const standing = new Set(all.map(({ identity }) => identity));
  for (const identity of play.get(seen).keys())
    if (!standing.has(identity)) play.record(sightChanged, { identity, trueOf: null });
  look(
    play,
    sightsOf(
      play,
      all.filter(({ identity }) => !play.get(seen).has(identity)),
    ),
  );
}

/** Where the calendar alone can turn something true, the bot looks each hour. */
function hourlyLook(law: Law): Routine[] {
  const waiting = [
    ...watches(law).map(({ value }) => ({ ...value, steps: [] })),
    ...law.all(goal).map(({ value }) => value),
  ];
  const resting =
    waiting.length === 0 ? [] : [...waiting, ...law.all(statusDefinition).map(({ value }) => value)];
  const isTimely = resting.some((statement) => findingsOf(statement, law.registry.natives).isTimely);
  return isTimely ? [{ when: { interval: { milliseconds: HOUR } }, run: () => {} }] : [];
}

export const cascadesMechanic: Mechanic = {
  name: "Cascades",
  events: [sightChanged, workCounted],
  hooks: [upkeepHook({ after: null, run: keepWatch }), routinesHook(hourlyLook)],
};
