/** The thing that a step draws or makes, which later steps can call "that card". */

import type { Effect } from "../syntax/effects.ts";
import type { Description, Game } from "../syntax/expressions.ts";
import { eachOf, sortOf } from "../syntax/things.ts";
import { isSingular } from "./pronouns.ts";

interface Yield {
  readonly kind: "role";
  readonly role: string;
  readonly sort: string;
}

function sortGot(effect: Effect): string | undefined {
  if (effect.kind === "make") return effect.sort;
  return effect.kind === "take" ? sortOf(effect.things) : undefined;
}

function isOne(who: Description | Game): boolean {
  return who.kind === "game" || isSingular(who);
}

function isOfOne(effect: Effect): boolean {
  if (effect.kind === "take") return isOne(effect.who) && isOne(effect.things);
  return (
    effect.kind === "make" && isOne(effect.who) && effect.count.kind === "number" && effect.count.number === 1
  );
}

/** Null unless there is just one. */
export function yieldOf(effects: readonly Effect[]): Yield | null {
  const [only, second] = effects.filter((effect) => sortGot(effect) !== undefined);
  const sort = only && !second && isOfOne(only) ? sortGot(only) : undefined;
  return sort === undefined ? null : { kind: "role", role: eachOf(sort), sort };
}
