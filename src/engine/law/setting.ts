/** The one statement for settings. A mechanic gives a row of words and typed slots, and all else follows from the slots' types. */

import { z, type ZodType } from "zod";
import { capitalise } from "../../english/inflection.ts";
import { oneOf, type Parser } from "../../english/parser.ts";
import { phrase } from "../../english/phrase.ts";
import type { Vocabulary } from "../../english/vocabulary.ts";
import { emptyScope, Findings, speakingOf, type Scope } from "../../language/check/scope.ts";
import type { Checked } from "../../language/check/statements.ts";
import type { Grammar } from "../../language/grammar/index.ts";
import type { Natives } from "../../language/natives.ts";
import type { Voice } from "../../language/print/voice.ts";
import { DOER, inRole } from "../../language/syntax/build.ts";
import type { Value } from "../../language/syntax/expressions.ts";
import { isSame } from "../../language/syntax/union.ts";
import type { Use } from "../../language/terms.ts";
import type { ClauseType, Law } from "./law.ts";
import { flawIn, NO_NAMES, voiceOf } from "./statements.ts";

/** Where a wording has a slot: `{most}`, `{who:barred}` or `{most:more open proposals?}`. */
export interface Gap {
  readonly name: string;
  /** Which of its type's forms stands there, if not the plain one. */
  readonly form: string | undefined;
  /** For a count: the words for what it counts. */
  readonly noun: string | undefined;
}

/** The game, as a slot needs it to be worked out. */
export interface Working {
  readonly law: Law;
  /** Throws a `Failure` if the value comes to nothing, or rests on a secret. */
  number(value: Value): number;
}

/** A type of slot, which a rule stores as `T`, and which comes to a `W` in play. */
export interface Slot<T = unknown, W = T> {
  readonly type: "description" | "count" | "period" | "bar" | "price" | "name" | "choice" | "literal";
  readonly schema: ZodType<T>;
  /** Its value where a wording leaves it out. */
  readonly unsaid?: T;
  reads(grammar: Grammar, gap: Gap): Parser<T>;
  check?(value: T, scope: Scope): T;
  flaw?(value: T, law: Law): string | null;
  says(value: T, voice: Voice, law: Law): string;
  work(value: T, working: Working): W;
}

type Slots = Readonly<Record<string, Slot>>;
type Stored<S extends Slots> = { [K in keyof S]: z.infer<S[K]["schema"]> };
type Worked<S extends Slots> = { [K in keyof S]: ReturnType<S[K]["work"]> };

/** A pattern with slots in it, outside any brackets, and the values that its own words give to other slots. */
export type Wording<T> = string | readonly [pattern: string, given: Partial<T>];

interface Row<S extends Slots, T> extends Omit<
  ClauseType<T>,
  "schema" | "reads" | "says" | "uses" | "check" | "lasts"
> {
  readonly slots: S;
  readonly wordings: readonly Wording<T>[];
  /** In the bot's own words, with each `{slot}` said in its place. */
  readonly says: string | ((said: Record<keyof S, string>, values: T, law: Law) => string);
  /** One holds for each value of these slots. Without any, only one holds. */
  readonly per?: readonly (keyof S)[];
  /** All hold together, and none overrides another. */
  readonly addsUp?: true;
  /** What it sets up lasts from one day to the next, so it cannot come and go with a condition. */
  readonly isLasting?: true | ((values: T) => boolean);
  /** It is worked out for one player, who is "they". So is any row with a slot called `who`. */
  readonly isPersonal?: true;
  /** It looks at what its names stand for, and does not only name it. */
  readonly looksBehindNames?: true;
  /** Gives one meaning one program. Null if the words are not this setting after all. */
  means?(values: T, vocabulary: Vocabulary): T | null;
}

export interface Setting<T = unknown, W = T> extends ClauseType<T> {
  readonly slots: Slots;
  readonly wordings: readonly Wording<T>[];
  /** The names whose values it goes by, which anyone could learn from what it does. */
  looksAt(values: T, natives: Natives): readonly Use[];
  work(values: T, working: Working): W;
}

export function isSetting(type: ClauseType): type is Setting {
  return "slots" in type;
}

/** A wording's runs of words, with a gap between each two. */
export function partsOfWording(pattern: string): { texts: string[]; gaps: Gap[] } {
  const gaps = [...pattern.matchAll(/\{(\w+)(?::(\w+))?(?: ([^}]+))?\}/g)];
  return {
    texts: pattern.split(/\{[^}]*\}/),
    gaps: gaps.map(([, name = "", form, noun]) => ({ name, form, noun })),
  };
}

type Values = Readonly<Record<string, unknown>>;

function readerOf(wording: Wording<Values>, slots: Slots, grammar: Grammar): Parser<Values> {
  const [pattern, given] = typeof wording === "string" ? [wording, {}] : wording;
  const { texts, gaps } = partsOfWording(pattern);
  const parsers = gaps.map((gap) => {
    const slot = slots[gap.name];
    if (!slot) throw new Error(`No slot is called ${gap.name}, in: ${pattern}`);
    return slot.reads(grammar, gap);
  });
  const unsaid = Object.fromEntries(Object.entries(slots).map(([name, slot]) => [name, slot.unsaid]));
  const words: Parser<unknown[]> = phrase(Object.assign(texts, { raw: texts }), ...parsers);
  return words.map((read) => {
    const values = {
      ...unsaid,
      ...given,
      ...Object.fromEntries(gaps.map(({ name }, at) => [name, read[at]])),
    };
    // A slot that a wording has twice is the same both times.
    return gaps.every(({ name }, at) => isSame(values[name], read[at])) ? values : null;
  });
}

function keyOf(values: readonly unknown[]): string {
  const stated = values.filter((value) => value !== undefined);
  const [only = ""] = stated;
  return stated.length < 2 && typeof only === "string" ? only : JSON.stringify(stated);
}

export function defineSetting<S extends Slots>(
  row: Row<S, NoInfer<Stored<S>>>,
): Setting<Stored<S>, Worked<S>> {
  const { slots, says, per = [], isLasting } = row;
  const each = <R>(values: Values, make: (slot: Slot, value: unknown) => unknown): R => {
    const made = Object.entries(slots).map(([name, slot]) => [name, make(slot, values[name])]);
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- each slot makes what its own type says
    return Object.fromEntries(made.filter(([, value]) => value !== undefined)) as R;
  };
  const check = (values: Stored<S>, natives: Natives, vocabulary: Vocabulary): Checked<Stored<S>> => {
    const findings = new Findings(natives, vocabulary);
    const general = emptyScope(findings);
    const scope =
      row.isPersonal || "who" in slots ? { ...speakingOf(general, inRole(DOER)), roles: [DOER] } : general;
    return {
      program: each(values, (slot, value) => (slot.check ? slot.check(value, scope) : value)),
      findings,
    };
  };
  const shape = z.object(each<z.ZodRawShape>({}, (slot) => slot.schema));
  return {
    ...(!row.addsUp && { key: (values) => keyOf(per.map((name) => values[name])) }),
    ...row,
    schema: shape.transform((values) => each<Stored<S>>(values, (_slot, value) => value)),
    reads: (grammar) =>
      oneOf(...row.wordings.map((wording) => readerOf(wording, slots, grammar))).map(
        (read, { vocabulary }) => {
          const values = each<Stored<S>>(read, (_slot, value) => value);
          return row.means ? row.means(values, vocabulary) : values;
        },
      ),
    check,
    looksAt(values, natives) {
      const findings = new Findings(natives, NO_NAMES);
      each(
        values,
        (slot, value) =>
          (slot.type !== "name" || row.looksBehindNames) && slot.check?.(value, emptyScope(findings)),
      );
      return findings.uses;
    },
    uses: (values, natives) => check(values, natives, NO_NAMES).findings.uses,
    flaw: (values, law) =>
      Object.entries(slots).flatMap(([name, slot]) => slot.flaw?.(values[name], law) ?? [])[0] ??
      row.flaw?.(values, law) ??
      flawIn(check(values, law.registry.natives, law.vocabulary).findings, law),
    says(values, law) {
      const said = each<Record<keyof S, string>>(values, (slot, value) =>
        slot.says(value, voiceOf(law), law),
      );
      if (typeof says !== "string") return says(said, values, law);
      const words = says.replace(/\{(\w+)\}/g, (_gap, name: string) => said[name] ?? "");
      return capitalise(words);
    },
    lasts: (values) => isLasting === true || (isLasting?.(values) ?? false),
    work: (values, working) => each(values, (slot, value) => slot.work(value, working)),
  };
}
