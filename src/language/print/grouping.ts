/** Which words go before a noun, and which need brackets to keep them together. */

import { byName } from "../natives.ts";
import { holdingOf } from "../syntax/build.ts";
import type { Description, Trait, Value } from "../syntax/expressions.ts";
import { sortOf, withoutSort } from "../syntax/things.ts";
import { isSame } from "../syntax/union.ts";
import { LEVEL } from "../terms.ts";
import { loneFact } from "./names.ts";
import type { Voice } from "./voice.ts";

function asAdjective(trait: Trait, { natives }: Voice): string | undefined {
  if (trait.kind === "status") return trait.status;
  if (trait.kind === "fact") {
    const { says, isAdjective } = byName(natives.facts, trait.fact);
    return isAdjective ? says : undefined;
  }
  if (trait.kind === "not" && trait.trait.kind === "fact")
    return byName(natives.facts, trait.trait.fact).opposite;
  const isLevel =
    trait.kind === "has" && trait.comparison === "exactly" && isSame(trait.gauge, holdingOf(LEVEL));
  return isLevel && trait.value.kind === "number" && trait.value.number >= 0
    ? `level ${trait.value.number}`
    : undefined;
}

/** A trait as the words before a noun and the traits that must follow it. */
export function split(trait: Trait | null, voice: Voice): { adjectives: string[]; rest: Trait[] } {
  const own = withoutSort(trait);
  const traits = own?.kind === "all" ? own.traits : [own].filter((one) => one !== null);
  const words = traits.map((one) => asAdjective(one, voice));
  const many = words.includes(undefined) ? words.indexOf(undefined) : words.length;
  return { adjectives: words.slice(0, many).filter((word) => word !== undefined), rest: traits.slice(many) };
}

/** Whether more words after it could be taken as part of it. */
export function runsOn(trait: Trait | null, voice: Voice): boolean {
  const { rest } = split(trait, voice);
  return rest.length > 1 || rest.some(({ kind }) => kind !== "part" && kind !== "option");
}

export function isOpen(who: Description, voice: Voice): boolean {
  if (who.kind === "linked")
    return "trait" in who.owner && (sortOf(who.owner) !== undefined || who.owner.kind === "random");
  if (!("trait" in who) || loneFact(who, voice)) return false;
  return who.kind === "ranked" || who.kind === "ordered"
    ? split(who.trait, voice).rest.length > 0
    : runsOn(who.trait, voice);
}

export const [LOOSE, SUM, PRODUCT, FACTOR, ATOM] = [0, 1, 2, 3, 4];

export function tightness(value: Value, voice: Voice): number {
  if (["rounded", "dice", "rolls", "between", "summary", "variety"].includes(value.kind)) return LOOSE;
  if (value.kind === "share") return FACTOR;
  if (value.kind === "count" || value.kind === "total") return runsOn(value.trait, voice) ? LOOSE : ATOM;
  if (value.kind !== "arithmetic") return ATOM;
  return {
    plus: SUM,
    minus: SUM,
    times: PRODUCT,
    "divided by": PRODUCT,
    modulo: PRODUCT,
    smaller: LOOSE,
    larger: LOOSE,
  }[value.operator];
}
