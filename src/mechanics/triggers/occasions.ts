import { exportsOf, type Occasion } from "../../engine/exports.ts";
import { isOver } from "../../engine/lifetime.ts";
import type { Play } from "../../engine/play.ts";
import type { GameEvent } from "../../engine/state.ts";
import { holds } from "../../program/run/evaluate.ts";
import { Meter, under, type Bindings } from "../../program/run/scene.ts";
import { contextOf } from "../programs/scene.ts";
import { runSteps, warrantOf } from "../programs/stage.ts";
import type { Deferred } from "../programs/timers.ts";
import { safely, trigger, type Trigger } from "./trigger.ts";

/** The work of a trigger on an event, if the event is its occasion. */
function workOn(
  play: Play,
  one: Trigger,
  event: GameEvent,
  occasions: readonly Occasion[],
): ((meter: Meter) => void) | null {
  const { cue, steps } = one.value;
  if (cue.kind !== "occasion") return null;
  const occasion = occasions.find(({ name }) => name === cue.occasion);
  const happened = occasion?.happenedIn(event, cue.particulars);
  if (!occasion || !happened) return null;
  const { actor = "", gathered } = occasion;
  const { roles } = happened.bindings;
  const castings: Bindings[] = gathered
    ? (roles[actor] ?? []).map((name) => ({ ...happened.bindings, roles: { ...roles, [actor]: [name] } }))
    : [happened.bindings];
  const causeOf = (bindings: Bindings): string =>
    `when ${happened.cause ?? occasion.says(cue.particulars, play.law.vocabulary).replace(/^a player/, () => bindings.roles[actor]?.[0] ?? "a player")}`;
  return (meter) => {
    const { provided } = cue;
    const context = contextOf(play, happened.bindings, meter);
    const due = castings.filter(
      (bindings) => !provided || under(one, () => holds(provided, { ...context, bindings })),
    );
    for (const bindings of due) runSteps(play, steps, bindings, warrantOf(one, causeOf(bindings)), meter);
  };
}

function occasionsOf(play: Play, { type }: GameEvent, isPartOfMove: boolean): Occasion[] {
  return exportsOf(play.registry).occasions.filter(
    (occasion) => occasion.event === type && (occasion.isPartOfMove ?? false) === isPartOfMove,
  );
}

export function fireOn(play: Play, event: GameEvent): void {
  const occasions = occasionsOf(play, event, false);
  if (occasions.length === 0 || isOver(play)) return;
  for (const one of play.law.all(trigger)) {
    const work = workOn(play, one, event, occasions);
    if (work) safely(play, one, () => work(new Meter()));
  }
}

/** For a move whose effects are its own, and which is refused if they fail. */
export function fireWithin(play: Play, event: GameEvent, meter: Meter): void {
  const occasions = occasionsOf(play, event, true);
  for (const one of play.law.all(trigger)) workOn(play, one, event, occasions)?.(meter);
}

/** Runs steps that were put by, if their sentence still holds. */
export function resume(play: Play, { identity, steps, bindings, cause }: Deferred): void {
  const one = play.law.all(trigger).find((other) => other.identity === identity);
  if (one && !isOver(play))
    safely(play, one, () => runSteps(play, steps, bindings, warrantOf(one, cause), new Meter()));
}
