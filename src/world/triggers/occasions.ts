import { exportsOf } from "../../engine/exports.ts";
import { filedBy } from "../../engine/law/filing.ts";
import type { Law } from "../../engine/law/law.ts";
import { findingsOf } from "../../engine/law/statements.ts";
import { isOver } from "../../engine/lifetime.ts";
import type { Play } from "../../engine/play.ts";
import { perRegistry, type Registry } from "../../engine/registry.ts";
import type { GameEvent } from "../../engine/state.ts";
import { holds } from "../../language/run/evaluate.ts";
import { under, type Bindings, type Meter } from "../../language/run/scene.ts";
import { contextOf } from "../scene/scene.ts";
import { trigger, type Trigger } from "../scene/trigger.ts";
import { discreetly } from "../secrets/failures.ts";
import { runSteps, warrantOf } from "../stage/stage.ts";
import type { Deferred } from "../state/deferred.ts";
import { WAKING, withinShare } from "./workload.ts";

const occasionsOf = perRegistry(
  (registry) => new Map(exportsOf(registry).occasions.map((occasion) => [occasion.name, occasion])),
);
const eventsOf = perRegistry((registry) => new Set(exportsOf(registry).occasions.map(({ event }) => event)));

/** Gives the roll that its steps made, or were given. */
type Work = (meter: Meter) => number | undefined;

/** The work of a trigger on an event, if the event is its occasion. */
function workOn(play: Play, one: Trigger, event: GameEvent, roll?: number): Work | null {
  const { cue, steps } = one.value;
  if (cue.kind !== "occasion") return null;
  const occasion = occasionsOf(play.registry).get(cue.occasion);
  const happened = occasion?.happenedIn(event, cue.particulars);
  if (!occasion || !happened) return null;
  const { actor = "", gathered } = occasion;
  const given = { ...happened.bindings, ...(roll !== undefined && { roll }) };
  const { roles } = given;
  const castings: Bindings[] = gathered
    ? (roles[actor] ?? []).map((name) => ({ ...given, roles: { ...roles, [actor]: [name] } }))
    : [given];
  const causeOf = (bindings: Bindings): string =>
    `when ${happened.cause ?? occasion.says(cue.particulars, play.law.vocabulary).replace(/^a player/, () => bindings.roles[actor]?.[0] ?? "a player")}`;
  return (meter) => {
    const { provided } = cue;
    const context = contextOf(play, given, meter);
    const due = castings.filter(
      (bindings) => !provided || under(one, () => holds(provided, { ...context, bindings })),
    );
    return due.map((bindings) =>
      runSteps(play, steps, bindings, warrantOf(one, causeOf(bindings)), meter),
    )[0];
  };
}

/** The triggers that an event of a type may set off once its move is made, or as a part of that move. */
function wokenBy(isPartOfMove: boolean): (law: Law, type: string) => readonly Trigger[] {
  return filedBy(trigger, ({ value: { cue } }, law) => {
    const occasion = cue.kind === "occasion" ? occasionsOf(law.registry).get(cue.occasion) : undefined;
    return (occasion?.isPartOfMove ?? false) === isPartOfMove ? occasion?.event : undefined;
  });
}

const [following, within] = [wokenBy(false), wokenBy(true)];
const withIdentity = filedBy(trigger, ({ identity }) => identity);

export function fireAlone(play: Play, one: Trigger, event: GameEvent): void {
  const work = workOn(play, one, event);
  if (work) withinShare(play, one, work);
}

export function fireOn(play: Play, event: GameEvent): void {
  if (!eventsOf(play.registry).has(event.type) || isOver(play)) return;
  for (const one of following(play.law, event.type)) fireAlone(play, one, event);
}

function awaitsRoll({ value }: Trigger, { natives }: Registry): boolean {
  return findingsOf(value, natives).awaitsRoll;
}

/**
 * For a move whose effects are its own, and which is refused if they fail. The first roll that is made for it
 * is the move's, and the triggers that go by that come last.
 */
export function fireWithin(play: Play, event: GameEvent, meter: Meter, rolled?: number): void {
  const place = (one: Trigger): number => Number(play.registry.recall(awaitsRoll, one));
  let roll = rolled;
  for (const one of within(play.law, event.type).toSorted((a, b) => place(a) - place(b))) {
    const work = workOn(play, one, event, roll);
    if (work)
      discreetly(play, one, () => {
        const own = work(meter);
        roll ??= own;
      });
  }
}

/** Runs steps that were put by, if their sentence still holds. */
export function resume(play: Play, { identity, steps, bindings, cause }: Deferred): void {
  const [one] = withIdentity(play.law, identity);
  if (one && !isOver(play))
    withinShare(play, one, (meter) => runSteps(play, steps, bindings, warrantOf(one, cause), meter), WAKING);
}
