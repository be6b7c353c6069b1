/** Descriptions, traits and values, which hold one another. */

import { sayDice } from "../../language/dice.ts";
import { joinWords, plural, quantity, withArticle } from "../../language/inflection.ts";
import { ORDINALS, sayNumber, sayShare } from "../../language/numbers.ts";
import { byName, LOOP_ROLE } from "../natives.ts";
import { EACH, holdingOf, SELF } from "../syntax/build.ts";
import type { Comparison, Description, Gauge, Lately, Owner, Trait, Value } from "../syntax/expressions.ts";
import { isSame, type Member } from "../syntax/union.ts";
import { LEVEL } from "../terms.ts";
import { within, type Voice } from "./voice.ts";

export function sayGauge(gauge: Gauge): string {
  return gauge.kind === "resource" ? plural(gauge.resource) : gauge.attribute;
}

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
function split(trait: Trait | null, voice: Voice): { adjectives: string[]; rest: Trait[] } {
  const traits = trait?.kind === "all" ? trait.traits : [trait].filter((one) => one !== null);
  const words = traits.map((one) => asAdjective(one, voice));
  const many = words.includes(undefined) ? words.indexOf(undefined) : words.length;
  return { adjectives: words.slice(0, many).filter((word) => word !== undefined), rest: traits.slice(many) };
}

function excepted(trait: Trait): Description | undefined {
  const who = trait.kind === "not" && trait.trait.kind === "is" ? trait.trait.who : undefined;
  return who?.kind === "players" ? undefined : who;
}

function sayClause(rest: readonly Trait[], voice: Voice, isPlural: boolean): string {
  const kept = rest.slice(0, rest.findLastIndex((one) => !excepted(one)) + 1);
  const exceptions = rest.slice(kept.length).flatMap((one) => excepted(one) ?? []);
  const [first, second] = kept;
  const words: string[] = [];
  if (first?.kind === "option" && !second) words.push(`whose ${first.attribute} is ${first.option}`);
  else if (first && kept.every((one) => one.kind === "has" && one.comparison !== "reached"))
    words.push(
      `with ${kept.flatMap((one) => (one.kind === "has" ? sayHolding(one, voice) : [])).join(" and ")}`,
    );
  else if (first)
    words.push(`who ${sayTrait(second ? { kind: "all", traits: kept } : first, voice, isPlural)}`);
  if (exceptions.length > 0)
    words.push(`except ${exceptions.map((who) => sayEnclosed(who, voice)).join(" and ")}`);
  return words.join(" ");
}

/** "active player with a hat". */
export function sayKind(trait: Trait | null, outer: Voice, isPlural: boolean = false): string {
  const voice = within(outer, SELF);
  const { adjectives, rest } = split(trait, voice);
  return [...adjectives, isPlural ? "players" : "player", sayClause(rest, voice, isPlural)].join(" ").trim();
}

/** Whether more words after it could be taken as part of it. */
export function runsOn(trait: Trait | null, voice: Voice): boolean {
  const { rest } = split(trait, voice);
  return rest.length > 1 || rest.some(({ kind }) => kind !== "part" && kind !== "option");
}

function loneFact(who: Description, { natives }: Voice): string | undefined {
  return who.kind === "players" && who.trait?.kind === "fact"
    ? byName(natives.facts, who.trait.fact).alone
    : undefined;
}

export function isThey(who: Owner, voice: Voice): boolean {
  return who.kind === "self" || (voice.self === null && isSame(who, voice.they));
}

export function sayWho(who: Description, voice: Voice): string {
  switch (who.kind) {
    case "players":
      return loneFact(who, voice) ?? `each ${sayKind(who.trait, voice)}`;
    case "ranked": {
      const { adjectives, rest } = split(who.trait, voice);
      const noun = who.places === 1 ? [...adjectives, "player"] : [who.places, ...adjectives, "players"];
      const end = who.gauge.kind === "resource" ? who.end : { most: "highest", fewest: "lowest" }[who.end];
      const among = rest.length > 0 ? ` among players ${sayClause(rest, within(voice, SELF), true)}` : "";
      return `the ${noun.join(" ")} with the ${end} ${sayGauge(who.gauge)}${among}`;
    }
    case "random":
      return who.count === 1
        ? `a random ${sayKind(who.trait, voice)}`
        : `${who.count} random ${sayKind(who.trait, voice, true)}`;
    case "named":
      return who.player;
    case "holder":
      return `the ${who.title}`;
    case "linked":
      return sayOwned(who.owner, who.attribute, voice);
    case "nobody":
      return "nobody";
    case "role":
      if (isSame(who, voice.that)) return "that player";
      return (who.role === EACH ? LOOP_ROLE : voice.roles[who.role])?.says ?? who.role;
    case "self":
      return "themselves";
    case "pronoun":
      return who.word;
    case "alias":
      return `the ${who.alias}`;
  }
}

function isOpen(who: Description, voice: Voice): boolean {
  if (!("trait" in who) || loneFact(who, voice)) return false;
  return who.kind === "ranked" ? split(who.trait, voice).rest.length > 0 : runsOn(who.trait, voice);
}

/** In brackets, if its last words could run into what follows. */
export function sayEnclosed(who: Description, voice: Voice): string {
  return isOpen(who, voice) ? `(${sayWho(who, voice)})` : sayWho(who, voice);
}

/** "a player with no hats", for any one of them. */
export function sayAnyOf(who: Description, voice: Voice): string {
  return who.kind === "players" && !loneFact(who, voice)
    ? withArticle(sayKind(who.trait, voice))
    : sayWho(who, voice);
}

/** "their hats", "Bo's Trade", "the Tide". */
export function sayOwned(owner: Owner, what: string, voice: Voice): string {
  if (owner.kind === "game") return `the ${what}`;
  if (owner.kind === "fund") return `the ${what} in the ${owner.fund}`;
  if (isThey(owner, voice)) return `their ${what}`;
  const words = sayEnclosed(owner, voice);
  return "trait" in owner || / (who|of|in) /.test(words) ? `the ${what} of ${words}` : `${words}'s ${what}`;
}

const COMPARATIVES: Record<Exclude<Comparison, "reached">, [string, string]> = {
  "at least": ["at least as many", "as"],
  "at most": ["at most as many", "as"],
  exactly: ["exactly as many", "as"],
  "more than": ["more", "than"],
  "fewer than": ["fewer", "than"],
};

export function sayComparison(comparison: Exclude<Comparison, "reached">): string {
  return comparison === "fewer than" ? "less than" : comparison;
}

function sayHolding({ gauge, comparison, value }: Member<Trait, "has">, voice: Voice): string {
  // A clause at the end of the mark could be taken to be about its holder.
  const hasClause = "trait" in value && split(value.trait, voice).rest.length > 0;
  const mark = hasClause ? `(${sayValue(value, voice)})` : sayAtom(value, voice);
  if (comparison === "reached") return `reached ${mark} in ${sayGauge(gauge)}`;
  if (gauge.kind === "attribute")
    return `${withArticle(gauge.attribute)} of ${sayComparison(comparison)} ${mark}`;
  const [lead, link] = COMPARATIVES[comparison];
  if (value.kind !== "number") return `${lead} ${plural(gauge.resource)} ${link} ${mark}`;
  if (comparison === "at most" && value.number === 0) return `no ${plural(gauge.resource)}`;
  return `${comparison} ${quantity(value.number, gauge.resource)}`;
}

function sayLately(lately: Lately, { sayLength }: Voice): string {
  if (lately.kind === "last") return `in the last ${sayLength(lately.length)}`;
  return lately.period === "day" ? "today" : `this ${lately.period}`;
}

/** "has a hat and is not Cursed". */
export function sayTrait(
  trait: Trait,
  voice: Voice,
  isPlural: boolean = false,
  isDenied: boolean = false,
): string {
  const [is, has] = [`${isPlural ? "are" : "is"}${isDenied ? " not" : ""}`, isPlural ? "have" : "has"];
  const holds = isDenied ? `${isPlural ? "do" : "does"} not have` : has;
  const asOneWho = (): string => `${is} (any player who ${sayTrait(trait, within(voice, SELF))})`;
  switch (trait.kind) {
    case "has":
      return isDenied && trait.comparison === "reached" ? asOneWho() : `${holds} ${sayHolding(trait, voice)}`;
    case "status":
      return `${is} ${trait.status}`;
    case "option":
      return `${holds} ${trait.option} as their ${trait.attribute}`;
    case "link":
      if (trait.who.kind === "nobody")
        return `${has} ${isDenied ? withArticle(trait.attribute) : `no ${trait.attribute}`}`;
      return `${holds} ${sayEnclosed(trait.who, voice)} as their ${trait.attribute}`;
    case "fact":
      return `${is} ${byName(voice.natives.facts, trait.fact).says}`;
    case "is":
      return `${is} ${trait.who.kind === "players" ? "a player" : sayEnclosed(trait.who, voice)}`;
    case "part": {
      const part = voice.natives.occasions.flatMap(({ parts }) => parts?.[trait.role] ?? [])[0];
      return isDenied ? asOneWho() : (part?.says ?? trait.role);
    }
    case "did":
      return `${has}${isDenied ? " not" : ""} ${byName(voice.natives.pasts, trait.past).says(trait.particulars)} ${sayLately(trait.within, voice)}`;
    case "not":
      return sayTrait(trait.trait, voice, isPlural, !isDenied);
    case "all":
    case "any": {
      if (isDenied) return asOneWho();
      const say = (one: Trait): string =>
        one.kind === "all" || one.kind === "any"
          ? `(${sayTrait(one, voice, isPlural)})`
          : sayTrait(one, voice, isPlural);
      return joinWords(trait.traits.map(say), trait.kind === "all" ? "and" : "or");
    }
  }
}

const [LOOSE, SUM, PRODUCT, FACTOR, ATOM] = [0, 1, 2, 3, 4];

function tightness(value: Value, voice: Voice): number {
  if (value.kind === "rounded" || value.kind === "dice") return LOOSE;
  if (value.kind === "share") return FACTOR;
  if (value.kind === "count" || value.kind === "total") return runsOn(value.trait, voice) ? LOOSE : ATOM;
  if (value.kind !== "arithmetic") return ATOM;
  return { plus: SUM, minus: SUM, times: PRODUCT, "divided by": PRODUCT, smaller: LOOSE, larger: LOOSE }[
    value.operator
  ];
}

function sayOperand(value: Value, voice: Voice, least: number): string {
  return tightness(value, voice) >= least ? sayValue(value, voice) : `(${sayValue(value, voice)})`;
}

export function sayAtom(value: Value, voice: Voice): string {
  return sayOperand(value, voice, ATOM);
}

/** In brackets, if its last words could run into what follows. */
export function saySum(value: Value, voice: Voice): string {
  return value.kind === "dice" ? sayValue(value, voice) : sayOperand(value, voice, SUM);
}

export function sayTerm(value: Value, voice: Voice): string {
  return sayOperand(value, voice, PRODUCT);
}

export function sayRounding(way: Member<Value, "rounded">["way"]): string {
  return `rounded ${way === "nearest" ? "to the nearest whole number" : way}`;
}

export function sayValue(value: Value, voice: Voice): string {
  switch (value.kind) {
    case "number":
      return sayNumber(value.number);
    case "dice":
      return sayDice(value.dice);
    case "measure":
      return sayOwned(value.owner, sayGauge(value.gauge), voice);
    case "total":
      return `the total ${sayGauge(value.gauge)} of the ${sayKind(value.trait, voice, true)}`;
    case "count":
      return `the number of ${sayKind(value.trait, voice, true)}`;
    case "figure":
      return byName(voice.natives.figures, value.figure).says;
    case "roll":
      return "the roll";
    case "argument":
      return value.place === 0 ? "the amount" : `the ${ORDINALS[value.place]} amount`;
    case "share":
      return `${sayShare(value.share)} of ${sayOperand(value.of, voice, FACTOR)}`;
    case "arithmetic": {
      const { operator, left, right } = value;
      if (operator === "smaller" || operator === "larger")
        return `the ${operator} of ${sayAtom(left, voice)} and ${sayAtom(right, voice)}`;
      const own = tightness(value, voice);
      return `${sayOperand(left, voice, own)} ${operator} ${sayOperand(right, voice, own + 1)}`;
    }
    case "rounded":
      return `${saySum(value.of, voice)}, ${sayRounding(value.way)}`;
  }
}
