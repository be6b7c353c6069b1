/** The types of slot that settings are made of. Each has the rule language's own grammar for its kind of phrase. */

import { z, type ZodType } from "zod";
import { beatsFlaw, MOST_BEATS, type Beat } from "../../english/beats.ts";
import { MINUTE, sayLength } from "../../english/durations.ts";
import { joinWords, plural, quantity } from "../../english/inflection.ts";
import * as numbers from "../../english/numbers.ts";
import * as parse from "../../english/parser.ts";
import { oneOf, type Parser } from "../../english/parser.ts";
import { around, phrase } from "../../english/phrase.ts";
import { checkWait } from "../../language/check/effects.ts";
import { checkDescription, checkKept, checkPlayers } from "../../language/check/expressions.ts";
import { checkPrice } from "../../language/check/moves.ts";
import { amountFlaw, emptyScope, LARGEST_AMOUNT } from "../../language/check/scope.ts";
import { NEVER } from "../../language/grammar/caps.ts";
import { bracketed } from "../../language/grammar/parts.ts";
import { priceList } from "../../language/grammar/permissions.ts";
import { applied, arithmetic } from "../../language/grammar/values.ts";
import { sayAnyOf, sayAtom } from "../../language/print/expressions.ts";
import { ofMove } from "../../language/print/statements.ts";
import { sayPrice, sayWait } from "../../language/print/steps.ts";
import { EVERYONE, literal } from "../../language/syntax/build.ts";
import { waitSchema, type Wait } from "../../language/syntax/effects.ts";
import {
  descriptionSchema,
  valueSchema,
  type Description,
  type Value,
} from "../../language/syntax/expressions.ts";
import { partsOf, priceSchema, type Price } from "../../language/syntax/statements.ts";
import { sortOf } from "../../language/syntax/things.ts";
import { isSame } from "../../language/syntax/union.ts";
import * as terms from "../../language/terms.ts";
import { LONGEST_WINDOW, PATIENCE, WINDOW_FLAW, type WorkedPeriod } from "./time-limit.ts";
import type { Slot } from "./setting.ts";

function clamp(number: number, least: number, most: number = LARGEST_AMOUNT): number {
  return Math.max(least, Math.min(most, number));
}

/** For what is the same in play as it is in the rule, such as a quotation. */
export function plain<T>(schema: ZodType<T>, reads: Parser<T>, says: (value: T) => string = String): Slot<T> {
  return {
    type: "literal",
    schema,
    reads: () => reads,
    says: (value) => says(value),
    work: (value) => value,
  };
}

/** A name that some rule must define. */
export function name(
  kind: terms.Use["kind"],
  reads: Parser<string>,
  says?: (one: string) => string,
): Slot<string> {
  return {
    ...plain(z.string(), reads, says),
    type: "name",
    check(one, { findings }) {
      findings.use(kind, one);
      return one;
    },
  };
}

export const position = name("position", terms.position);
export const resource = name("resource", terms.resource, plural);

/** One of some options, each with its pattern and the bot's words for it. */
export function choice<const Key extends string>(
  options: Record<Key, readonly [pattern: string, says: string]>,
): Slot<Key> {
  const keys = Object.keys(options).filter((key): key is Key => key in options);
  const reads = oneOf(...keys.map((key) => phrase`${options[key][0]}`.as(key)));
  return { ...plain(z.enum(keys), reads, (key) => options[key][1]), type: "choice" };
}

/** Whether some words are there. With no pattern, it is for wordings to give. */
export function flag(pattern: string = "", ifSo: string = "", otherwise: string = ""): Slot<boolean> {
  const says = (isSo: boolean): string => (isSo ? ifSo : otherwise);
  return { ...plain(z.boolean(), parse.flag(phrase`${pattern}`), says), type: "choice", unsaid: false };
}

function or<T, W, None extends null | undefined>(
  slot: Slot<T, W>,
  none: None,
  schema: ZodType<T | None>,
  says: string,
): Slot<T | None, W | None> {
  const isSome = (value: T | None): value is T => value !== none;
  return {
    ...slot,
    schema,
    unsaid: none,
    check: (value, scope) => (isSome(value) && slot.check ? slot.check(value, scope) : value),
    flaw: (value, law) => (isSome(value) ? (slot.flaw?.(value, law) ?? null) : null),
    says: (value, voice, law) => (isSome(value) ? slot.says(value, voice, law) : says),
    work: (value, working) => (isSome(value) ? slot.work(value, working) : none),
  };
}

/** A wording may leave it out, and then it is not stored. */
export function optional<T, W>(slot: Slot<T, W>, says: string = ""): Slot<T | undefined, W | undefined> {
  return or<T, W, undefined>(slot, undefined, slot.schema.optional(), says);
}

/** A wording may leave it out, and then it is null. */
export function orNull<T, W>(slot: Slot<T, W>, says: string): Slot<T | null, W | null> {
  return or<T, W, null>(slot, null, slot.schema.nullable(), says);
}

/** Any description of players. Its form `barred` is "Cursed players may not", or "no player may". */
export const players: Slot<Description> = {
  type: "description",
  schema: descriptionSchema,
  reads: ({ words: { anyone, none } }, { form }) =>
    form === "barred" ? oneOf(around("", anyone, NEVER), around("", none, "may|can|shall")) : anyone,
  check: (who, { findings }) => checkPlayers(who, emptyScope(findings)),
  says: (who, voice) => sayAnyOf(who, voice),
  work: (who) => who,
};

/** The same, stored only if it is not everyone. */
export const somePlayers: Slot<Description | undefined> = {
  ...optional(players, "a player"),
  reads: (grammar, gap) =>
    players.reads(grammar, gap).map((who) => (isSame(who, EVERYONE) ? undefined : who)),
};

/** Those of one sort that fit any description. */
export function things(sort: string): Slot<Description> {
  return {
    ...players,
    reads: ({ words }) => words.anyone.where((which) => which.kind === "those" && sortOf(which) === sort),
    check: (which, { findings }) => checkDescription(which, emptyScope(findings)),
  };
}

export type Count = number | Value;

/**
 * So many of a noun, which is part of its phrase: "2 proposals", "as many proposals as the Tide". Its form `more` is
 * "more than 2 proposals". One with a reason to be at least 1 is impossible below that, or if worked out is held there.
 */
export function count(noun: string, whyNotNone?: string): Slot<Count, number> {
  const least = whyNotNone === undefined ? 0 : 1;
  return {
    type: "count",
    schema: z.union([z.int(), valueSchema]),
    reads({ words: { many, value, per, addends } }, { form, noun: nouns = `${noun}s?` }) {
      const figure = oneOf<Value>(
        oneOf(around("", numbers.count, nouns), ...(noun === "time" ? [numbers.times] : [])).map(literal),
        around("", bracketed(value), nouns),
      ).shared();
      const exact = oneOf<Value>(
        phrase`${figure} ${parse.optional(addends)}`.map(([first, more]) => applied(first, more)),
        phrase`${figure} ${per}`.map(([each, of]) => arithmetic(each, "times", of)),
        around(`as many (${nouns}) as|[a number of] (${nouns}) equal to`, many),
      );
      const reads =
        form === "more" ? oneOf(around("more than", exact), around(`more (${nouns}) than`, many)) : exact;
      return reads.map((worth) => (worth.kind === "number" && worth.number >= 0 ? worth.number : worth));
    },
    check: (many, scope) => (typeof many === "number" ? many : checkKept(many, scope)),
    flaw: (many) => (many === 0 ? (whyNotNone ?? null) : null),
    says: (many, voice) =>
      typeof many === "number"
        ? quantity(many, noun)
        : `as many ${plural(noun)} as ${sayAtom(many, ofMove(voice))}`,
    work: (many, working) => (typeof many === "number" ? many : clamp(working.number(many), least)),
  };
}

/** A list of amounts, none of which comes to less than 0. */
export const price: Slot<Price, { resource: string; count: number }[]> = {
  type: "price",
  schema: priceSchema,
  reads: ({ amounts }) => priceList(amounts),
  check: (list, scope) => checkPrice(list, scope),
  flaw: (list) =>
    partsOf(list).flatMap(({ value }) => (value.kind === "number" && amountFlaw(value.number)) || [])[0] ??
    null,
  says: (list, voice) => joinWords(partsOf(list).map((part) => sayPrice(part, ofMove(voice)))),
  work: (list, working) =>
    partsOf(list).map((part) => ({ count: clamp(working.number(part.value), 0), resource: part.resource })),
};

interface Timing {
  readonly range?: readonly [shortest: number, longest: number, flaw: string];
  /** Nothing waits for its end, so its turns, rounds or votes may take as long as its range allows. */
  readonly isPatient?: true;
  /** The beats in which it means nothing, each with the reason. */
  readonly unfit?: Partial<Record<Beat, string>>;
}

/** A length by the clock, in a rule's own unit, or in turns, rounds or votes. */
export function period({ range, isPatient, unfit }: Timing = {}): Slot<Wait, WorkedPeriod> {
  const [shortest, longest, flaw] = range ?? [MINUTE, LONGEST_WINDOW, WINDOW_FLAW];
  const boundOf = (beats: number, of: Beat): number =>
    isPatient ? longest : Math.min(longest, beats * PATIENCE[of]);
  return {
    type: "period",
    schema: waitSchema,
    reads: ({ words }) => words.wait,
    check(wait, scope) {
      const reason = "times" in wait && typeof wait.of === "string" ? unfit?.[wait.of] : undefined;
      scope.findings.require(reason === undefined, reason ?? "");
      return checkWait(wait, scope);
    },
    flaw(wait, law) {
      if (!("times" in wait))
        return law.lengthOf(wait) < shortest || law.lengthOf(wait) > longest ? flaw : null;
      const { times, of } = wait;
      return typeof of === "string" && times.kind === "number"
        ? beatsFlaw({ beats: times.number, of })
        : null;
    },
    says(wait, voice) {
      const words = sayWait(wait, ofMove(voice));
      if (isPatient || !("times" in wait) || typeof wait.of !== "string") return words;
      return wait.times.kind === "number"
        ? `${words} (${sayLength(boundOf(wait.times.number, wait.of))} at most)`
        : `${words} (${sayLength(PATIENCE[wait.of])} for each at most)`;
    },
    work(wait, working) {
      if (!("times" in wait)) return { length: working.law.lengthOf(wait) };
      const [times, { of }] = [working.number(wait.times), wait];
      if (typeof of !== "string")
        return { length: clamp(clamp(times, 1) * working.law.lengthOf(of), shortest, longest) };
      const beats = clamp(times, 1, MOST_BEATS);
      return { length: boundOf(beats, of), beats: { beats, of } };
    },
  };
}
