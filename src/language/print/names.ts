/** The parts of an expression that hold no others. */

import { plural } from "../../english/inflection.ts";
import { isCounted, sayPeriod } from "../../english/periods.ts";
import { byName, type Part } from "../natives.ts";
import type { Comparison, Description, Gauge, Lately, Owner, Trait, Value } from "../syntax/expressions.ts";
import { FIRST_THING, SECOND_THING, THING, THIS_RULE } from "../syntax/things.ts";
import { isSame, type Member } from "../syntax/union.ts";
import { thingNamed } from "../terms.ts";
import type { Voice } from "./voice.ts";

export function sayGauge(gauge: Gauge): string {
  return gauge.kind === "attribute" ? gauge.attribute : plural(nounOf(gauge));
}

export function nounOf(gauge: Exclude<Gauge, { kind: "attribute" }>): string {
  return gauge.kind === "resource" ? gauge.resource : gauge.sort;
}

export function loneFact(who: Description, { natives }: Voice): string | undefined {
  return who.kind === "those" && who.trait?.kind === "fact"
    ? byName(natives.facts, who.trait.fact).alone
    : undefined;
}

export function isThey(who: Owner, voice: Voice): boolean {
  return who.kind === "self" || (voice.self === null && isSame(who, voice.they));
}

export function partFor(role: string, { natives }: Voice): Part | undefined {
  return natives.occasions.flatMap(({ parts }) => parts?.[role] ?? [])[0];
}

export function sayFirst(deed: Trait, voice: Voice): string | undefined {
  if (deed.kind !== "did") return deed.kind === "part" ? partFor(deed.role, voice)?.first?.says : undefined;
  return `${byName(voice.natives.pasts, deed.past).first?.says(deed.particulars)} ${sayLately(deed.within, voice)}`;
}

export function sayThing(
  { sort, name }: Member<Description, "thing">,
  { natives, vocabulary }: Voice,
): string {
  const [native, term] = [natives.sorts.find((one) => one.name === sort), thingNamed(vocabulary, name)];
  if (native) return `${native.prefix}${name}`;
  if (term?.sort !== sort) return `the ${sort} named "${name}"`;
  return term.isDefinite ? `the ${name}` : name;
}

export function sayThingInRole(role: string, sort: string, { things }: Voice): string {
  const named = things?.[role === FIRST_THING ? THING : role];
  if (named !== undefined || role === THIS_RULE.role) return named ?? role;
  return role === FIRST_THING || role === SECOND_THING
    ? `the ${role.replace("thing", sort)}`
    : `that ${sort}`;
}

export function sayComparison(comparison: Exclude<Comparison, "reached">): string {
  return comparison === "fewer than" ? "less than" : comparison;
}

export function sayLately(lately: Lately, { sayLength }: Voice): string {
  if (lately.kind === "this") return lately.period === "day" ? "today" : `this ${lately.period}`;
  const { length } = lately;
  return isCounted(length) && length.beats === 1
    ? `this ${length.of}`
    : `in the last ${sayPeriod(length, sayLength)}`;
}

export function sayRounding(way: Member<Value, "rounded">["way"]): string {
  return `rounded ${way === "nearest" ? "to the nearest whole number" : way}`;
}
