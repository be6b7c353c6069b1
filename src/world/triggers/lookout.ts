/** Finds of whom a watcher is true, and works out again only what the changes since its last look could alter. */

import type { Game } from "../../engine/game.ts";
import type { Law } from "../../engine/law/law.ts";
import { playerNames } from "../../engine/roster.ts";
import type { State } from "../../engine/state.ts";
import { hasTrait, holds } from "../../language/run/evaluate.ts";
import type { Context } from "../../language/run/context.ts";
import { attempt, Exhaustion, Meter, type Bindings } from "../../language/run/scene.ts";
import { isThing, sortIn, THING } from "../../language/syntax/things.ts";
import { by } from "../scene/rights.ts";
import { nativeSortOf, thingsOf } from "../state/things.ts";
import { differencesBetween, type Differences } from "./differences.ts";
import type { Trigger } from "../scene/trigger.ts";
import { Basis, Witness } from "./witness.ts";

/** Stands among the players for the game itself. */
const THE_GAME = "";

type Cue = Trigger["value"]["cue"];

export function concerning(who: string): Bindings {
  if (who === THE_GAME) return { roles: {} };
  return isThing(who) ? { roles: { [THING]: [who] } } : by(who);
}

/** What cannot be worked out is not so. Only running out of steps is a failure. */
function isTrueOf(who: string, cue: Cue, context: Context): boolean {
  const result = attempt(() =>
    cue.kind === "one-turns"
      ? hasTrait(who, cue.trait, context)
      : cue.kind === "game-turns" && holds(cue.condition, context),
  );
  if (result instanceof Exhaustion) throw result;
  return (result === true) !== isFall(cue);
}

/** Such a watcher keeps those who are above its mark, since only they can fall. */
export function isFall(cue: Cue): boolean {
  return cue.kind === "one-turns" && cue.isFall === true;
}

/** Those whom a watcher looks at. */
export function watchedBy(game: Game, cue: Cue): readonly string[] {
  if (cue.kind !== "one-turns") return [THE_GAME];
  const sort = sortIn(cue.trait);
  return sort === undefined ? playerNames(game) : thingsOf(game, sort);
}

/** Counts the steps that it passes on. */
class Tally extends Meter {
  steps = 0;
  readonly #meter: Meter;

  constructor(meter: Meter) {
    super();
    this.#meter = meter;
  }

  override spend(steps: number = 1): void {
    this.steps += steps;
    this.#meter.spend(steps);
  }
}

/** What one watcher has found. */
class Sighting {
  trueOf: string[] = [];
  readonly #cue: Cue;
  readonly #sort: string | undefined;
  readonly #basis = new Basis();
  readonly #verdicts = new Map<string, { isSo: boolean; steps: number }>();
  #members: readonly string[] = [];
  #steps = 0;

  constructor(game: Game, cue: Cue, meter: Meter) {
    this.#cue = cue;
    this.#sort = cue.kind === "one-turns" ? sortIn(cue.trait) : undefined;
    this.#members = watchedBy(game, cue);
    this.#basis.isOpen = nativeSortOf(game, this.#sort) !== undefined;
    this.#judge(game, this.#members, meter);
  }

  /** Whether these leave each verdict standing, unless they are of the one whom it is about. */
  survives({ holders, sorts, positions, isOfRoster }: Differences): boolean {
    const basis = this.#basis;
    if (basis.isOpen || isOfRoster) return false;
    for (const name of basis.others) if (holders.has(name)) return false;
    return !sorts.some((sort) => basis.sorts.has(sort)) && !positions.some((one) => basis.positions.has(one));
  }

  revise(game: Game, { holders, sorts }: Differences, meter: Meter): void {
    for (const name of this.#basis.own) for (const holder of holders.get(name) ?? []) this.#forget(holder);
    if (this.#sort !== undefined && sorts.includes(this.#sort)) {
      const present = new Set((this.#members = thingsOf(game, this.#sort)));
      for (const who of this.#verdicts.keys()) if (!present.has(who)) this.#forget(who);
      this.trueOf = this.trueOf.filter((who) => present.has(who));
    }
    // What is remembered costs what it did, or a rule's fate would depend on when the bot last started.
    meter.spend(this.#steps);
    if (this.#verdicts.size === this.#members.length) return;
    const unjudged = this.#members.filter((who) => !this.#verdicts.has(who));
    this.#judge(game, unjudged, meter);
  }

  #forget(who: string | null): void {
    if (who === null) return;
    this.#steps -= this.#verdicts.get(who)?.steps ?? 0;
    this.#verdicts.delete(who);
  }

  #judge(game: Game, some: readonly string[], outer: Meter): void {
    const [scene, meter] = [new Witness(game, this.#basis), new Tally(outer)];
    for (const who of some) {
      const before = meter.steps;
      scene.subject = who === THE_GAME ? undefined : who;
      const isSo = isTrueOf(who, this.#cue, { scene, meter, bindings: concerning(who) });
      this.#verdicts.set(who, { isSo, steps: meter.steps - before });
    }
    this.#steps += meter.steps;
    this.trueOf = this.#members.filter((who) => this.#verdicts.get(who)?.isSo);
  }
}

/** The watchers of one law. It goes by states and not by events, so an undone move or a copy of the game cannot mislead it. */
class Lookout {
  readonly #sightings = new Map<Trigger, { sighting: Sighting; state: State | null }>();
  #compared: { before: State; after: State; differences: Differences } | undefined;

  whoFits(game: Game, watch: Trigger, meter: Meter): string[] {
    const known = this.#sightings.get(watch);
    const differences = known?.state && this.#differences(known.state, game.state);
    if (!known || !differences || !known.sighting.survives(differences)) {
      const sighting = new Sighting(game, watch.value.cue, meter);
      this.#sightings.set(watch, { sighting, state: game.state });
      return sighting.trueOf;
    }
    // A revision that runs out of steps is true of no state.
    known.state = null;
    known.sighting.revise(game, differences, meter);
    known.state = game.state;
    return known.sighting.trueOf;
  }

  /** The watchers look together, so each asks what the last did. */
  #differences(before: State, after: State): Differences {
    if (this.#compared?.before !== before || this.#compared.after !== after)
      this.#compared = { before, after, differences: differencesBetween(before, after) };
    return this.#compared.differences;
  }
}

function lookoutUnder(_law: Law): Lookout {
  return new Lookout();
}

/** In seating order, or from the oldest thing. While nothing that it watches changes, it is the same list. */
export function whoFits(game: Game, watch: Trigger, meter: Meter): string[] {
  return game.registry.recall(lookoutUnder, game.law).whoFits(game, watch, meter);
}
