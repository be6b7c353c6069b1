/** Descriptions, traits and values, which hold one another. */

import { sayDice } from "../../english/dice.ts";
import { joinWords, plural, quantity, withArticle } from "../../english/inflection.ts";
import { ORDINALS, sayNumber, sayShare } from "../../english/numbers.ts";
import { byName, LOOP_ROLE } from "../natives.ts";
import { allOf, EACH, SELF, startOfLinks } from "../syntax/build.ts";
import type { Comparison, Description, Owner, Trait, Value } from "../syntax/expressions.ts";
import { ofSort, OWNER, sortIn, sortOf, withoutSort } from "../syntax/things.ts";
import { isSame, type Member } from "../syntax/union.ts";
import { natureOf } from "../terms.ts";
import { ATOM, FACTOR, isOpen, PRODUCT, runsOn, split, SUM, tightness } from "./grouping.ts";
import {
  isThey,
  loneFact,
  nounOf,
  partFor,
  sayComparison,
  sayFirst,
  sayGauge,
  sayLately,
  sayRounding,
  sayThing,
  sayThingInRole,
} from "./names.ts";
import { within, type Voice } from "./voice.ts";

function excepted(trait: Trait): Description | undefined {
  const who = trait.kind === "not" && trait.trait.kind === "is" ? trait.trait.who : undefined;
  return who?.kind === "those" ? undefined : who;
}

function sayClause(rest: readonly Trait[], voice: Voice, isPlural: boolean, sort?: string): string {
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
    words.push(
      `${sort === undefined ? "who" : "that"} ${sayTrait(second ? { kind: "all", traits: kept } : first, voice, isPlural, false, sort)}`,
    );
  if (exceptions.length > 0)
    words.push(`except ${exceptions.map((who) => sayFarSide(who, voice)).join(" and ")}`);
  return words.join(" ");
}

/** "active player with a hat". */
export function sayKind(trait: Trait | null, outer: Voice, isPlural: boolean = false): string {
  const sort = sortIn(trait);
  const voice = sort === undefined ? within(outer, SELF) : outer;
  const { adjectives, rest } = split(trait, voice);
  const noun = isPlural ? plural(sort ?? "player") : (sort ?? "player");
  return [...adjectives, noun, sayClause(rest, voice, isPlural, sort)].join(" ").trim();
}

/** "the 2 active players with the most hats among players who ...". */
function sayChosen(trait: Trait | null, lead: string, many: number, test: string, voice: Voice): string {
  const [{ adjectives, rest }, sort] = [split(trait, voice), sortIn(trait)];
  const noun = sort ?? "player";
  const among =
    rest.length > 0 ? ["among", sayKind(allOf([sort ? ofSort(sort) : null, ...rest]), voice, true)] : [];
  const head = many === 1 ? [...adjectives, noun] : [many, ...adjectives, plural(noun)];
  return [lead, ...head, test, ...among].join(" ");
}

export function sayWho(who: Description, voice: Voice): string {
  switch (who.kind) {
    case "those":
      return loneFact(who, voice) ?? `each ${sayKind(who.trait, voice)}`;
    case "ranked": {
      const end = who.gauge.kind === "attribute" ? { most: "highest", fewest: "lowest" }[who.end] : who.end;
      return sayChosen(who.trait, "the", who.places, `with the ${end} ${sayGauge(who.gauge)}`, voice);
    }
    case "ordered": {
      const place = who.skip === 0 ? who.end : ORDINALS[who.skip];
      return sayChosen(who.trait, `the ${place}`, who.count, `to ${sayFirst(who.deed, voice)}`, voice);
    }
    case "random": {
      const drawn = `${who.count === 1 ? "a" : who.count} random ${sayKind(who.trait, voice, who.count > 1)}`;
      return who.weight ? `${drawn}, weighted by ${sayGauge(who.weight)}` : drawn;
    }
    case "thing":
      return sayThing(who, voice);
    case "owned": {
      const noun = voice.natives.sorts.find(({ name }) => name === who.sort)?.personal?.says ?? who.sort;
      const own = sayOwned(who.owner, noun, voice);
      return who.on ? `(${own} on ${sayWho(who.on, voice)})` : own;
    }
    case "itself":
      return "it";
    case "that":
      return `that ${who.sort}`;
    case "named":
      return who.player;
    case "holder":
      return `the ${who.title}`;
    case "linked":
      return sayOwned(who.owner, who.attribute, voice);
    case "nobody":
      return "nobody";
    case "role":
      if (who.sort !== undefined) return sayThingInRole(who.role, who.sort, voice);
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

/** In brackets, if its last words could run into what follows. */
export function sayEnclosed(who: Description, voice: Voice): string {
  return isOpen(who, voice) ? `(${sayWho(who, voice)})` : sayWho(who, voice);
}

/** On the far side of a relation, a bare "their" would be read as the other player's. */
function sayFarSide(who: Description, voice: Voice): string {
  const words = sayEnclosed(who, voice);
  return startOfLinks(who).kind === "self" ? words.replace(/\btheir\b/, "their own") : words;
}

/** "a player with no hats", for any one of them. */
export function sayAnyOf(who: Description, voice: Voice): string {
  return who.kind === "those" && !loneFact(who, voice)
    ? withArticle(sayKind(who.trait, voice))
    : sayWho(who, voice);
}

/** The same, in brackets if its last words could run into what follows. */
export function sayAnyEnclosed(who: Description, voice: Voice): string {
  if (who.kind !== "those" || loneFact(who, voice)) return sayEnclosed(who, voice);
  return runsOn(who.trait, voice) ? `(any ${sayKind(who.trait, voice)})` : sayAnyOf(who, voice);
}

/** "their hats", "Bo's Trade", "the Tide". */
export function sayOwned(owner: Owner, what: string, voice: Voice): string {
  if (owner.kind === "game") return `the ${what}`;
  if (owner.kind === "fund") return `the ${what} in the ${owner.fund}`;
  if (isThey(owner, voice)) return `their ${what}`;
  if (owner.kind === "itself") return `its ${what}`;
  const words = sayEnclosed(owner, voice);
  return "trait" in owner || / (who|of|in|named) /.test(words)
    ? `the ${what} of ${words}`
    : `${words}'s ${what}`;
}

const COMPARATIVES: Record<Exclude<Comparison, "reached">, [string, string]> = {
  "at least": ["at least as many", "as"],
  "at most": ["at most as many", "as"],
  exactly: ["exactly as many", "as"],
  "more than": ["more", "than"],
  "fewer than": ["fewer", "than"],
};

function sayHolding({ gauge, comparison, value }: Member<Trait, "has">, voice: Voice): string {
  // A clause at the end of the mark could be taken to be about its holder.
  const hasClause = "trait" in value && split(value.trait, voice).rest.length > 0;
  const mark = hasClause ? `(${sayValue(value, voice)})` : sayAtom(value, voice);
  if (comparison === "reached") return `reached ${mark} in ${sayGauge(gauge)}`;
  if (gauge.kind === "attribute")
    return `${withArticle(gauge.attribute)} of ${sayComparison(comparison)} ${mark}`;
  const [lead, link] = COMPARATIVES[comparison];
  if (value.kind !== "number") return `${lead} ${sayGauge(gauge)} ${link} ${mark}`;
  if (comparison === "at most" && value.number === 0) return `no ${sayGauge(gauge)}`;
  return `${comparison} ${quantity(value.number, nounOf(gauge))}`;
}

/** "has a hat and is not Cursed". */
export function sayTrait(
  trait: Trait,
  voice: Voice,
  isPlural: boolean = false,
  isDenied: boolean = false,
  sort?: string,
): string {
  const [is, has] = [`${isPlural ? "are" : "is"}${isDenied ? " not" : ""}`, isPlural ? "have" : "has"];
  const holds = isDenied ? `${isPlural ? "do" : "does"} not have` : has;
  const verb = (word: string): string =>
    isDenied ? `${isPlural ? "do" : "does"} not ${word}` : `${word}${isPlural ? "" : "s"}`;
  const their = sort === undefined ? "their" : "its";
  const asOneWho = (): string =>
    sort === undefined
      ? `${is} (any player who ${sayTrait(trait, within(voice, SELF))})`
      : `${is} (any ${sort} that ${sayTrait(trait, voice, false, false, sort)})`;
  switch (trait.kind) {
    case "has":
      return isDenied && trait.comparison === "reached" ? asOneWho() : `${holds} ${sayHolding(trait, voice)}`;
    case "status":
      return `${is} ${trait.status}`;
    case "option":
      return `${holds} ${trait.option} as ${their} ${trait.attribute}`;
    case "link":
      if (trait.who.kind === "nobody")
        return `${has} ${isDenied ? withArticle(trait.attribute) : `no ${trait.attribute}`}`;
      if (trait.attribute === OWNER) return `${is} owned by ${sayAnyEnclosed(trait.who, voice)}`;
      if (trait.attribute === sortOf(trait.who))
        return `${is} ${natureOf(voice.vocabulary, trait.attribute) === "place" ? "at" : "in"} ${sayAnyEnclosed(trait.who, voice)}`;
      return `${holds} ${sayFarSide(trait.who, voice)} as ${their} ${trait.attribute}`;
    case "alike":
      return `${holds} the same ${trait.attribute} as ${sayEnclosed(trait.who, voice)}`;
    case "owns":
      return `${verb("own")} ${trait.comparison} ${sayNumber(trait.count)} ${trait.status} ${trait.count === 1 ? trait.sort : plural(trait.sort)}`;
    case "blank":
      return `${has} ${isDenied ? withArticle(trait.attribute) : `no ${trait.attribute}`}`;
    case "sort":
      return `${is} ${withArticle(trait.sort)}`;
    case "near":
      return `${is} next to ${sayAnyEnclosed(trait.who, voice)}`;
    case "quotes":
      return `${verb("contain")} "${trait.words}"`;
    case "fact": {
      const { says, denial, relation } = byName(voice.natives.facts, trait.fact);
      if (relation && trait.object) return `${verb(relation.verb)} ${sayAnyEnclosed(trait.object, voice)}`;
      if (denial === undefined) return `${is} ${says}`;
      return isDenied ? denial : says;
    }
    case "is": {
      const { who } = trait;
      if (
        who.kind === "linked" &&
        who.attribute === OWNER &&
        who.owner.kind === "those" &&
        withoutSort(who.owner.trait)
      )
        return `${verb("own")} ${sayAnyEnclosed(who.owner, voice)}`;
      return `${is} ${who.kind === "those" ? "a player" : sayFarSide(who, voice)}`;
    }
    case "part":
      return isDenied ? asOneWho() : (partFor(trait.role, voice)?.says ?? trait.role);
    case "did":
      return `${has}${isDenied ? " not" : ""} ${byName(voice.natives.pasts, trait.past).says(trait.particulars)} ${sayLately(trait.within, voice)}`;
    case "not":
      return sayTrait(trait.trait, voice, isPlural, !isDenied, sort);
    case "all":
    case "any": {
      if (isDenied) return asOneWho();
      const say = (one: Trait): string =>
        one.kind === "all" || one.kind === "any"
          ? `(${sayTrait(one, voice, isPlural, false, sort)})`
          : sayTrait(one, voice, isPlural, false, sort);
      return joinWords(trait.traits.map(say), trait.kind === "all" ? "and" : "or");
    }
  }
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

function sayAll(who: Description, voice: Voice): string {
  return who.kind === "those" ? `the ${sayKind(who.trait, voice, true)}` : sayEnclosed(who, voice);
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
    case "summary":
      return `the ${value.statistic} ${sayGauge(value.gauge)} of ${sayAll(value.who, voice)}`;
    case "variety":
      return `the number of different ${plural(value.attribute)} of ${sayAll(value.who, voice)}`;
    case "figure":
      return byName(voice.natives.figures, value.figure).says;
    case "roll":
      return "the roll";
    case "pronoun":
      return value.word;
    case "rolls":
      return `${sayDice(value.dice)} rolled ${sayAtom(value.times, voice)} times`;
    case "between":
      return `a random number from ${sayAtom(value.low, voice)} to ${sayAtom(value.high, voice)}`;
    case "times": {
      const who = isThey(value.who, voice) ? "they have" : `${sayEnclosed(value.who, voice)} has`;
      return `the number of times ${who} ${byName(voice.natives.pasts, value.past).says(value.particulars)} ${sayLately(value.within, voice)}`;
    }
    case "given":
      return (
        voice.natives.occasions.flatMap(({ values }) => values?.[value.name] ?? [])[0]?.says ?? value.name
      );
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
