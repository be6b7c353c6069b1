/** The contracts of the law: the forms that a sentence can take, and what a set of rules comes to. */

import type { ZodType } from "zod";
import type { Duration } from "../../english/durations.ts";
import { Parser } from "../../english/parser.ts";
import { Vocabulary } from "../../english/vocabulary.ts";
import type { Checked } from "../../language/check/statements.ts";
import type { Grammar } from "../../language/grammar/index.ts";
import type { Natives } from "../../language/natives.ts";
import type { Term, Use } from "../../language/terms.ts";
import { defineHook } from "../hooks.ts";
import { Registry } from "../registry.ts";
import type { Authority, Clause } from "./clause.ts";
import type { RuleSentence } from "./rules.ts";

/** A form of words that the phrasebook reads. */
export interface Form<T = unknown> {
  readonly name: string;
  readonly schema: ZodType<T>;
  /** A form may build on the rule language's parts. The language's own statements have none. */
  readonly reads?: Parser<T> | ((grammar: Grammar) => Parser<T>);
  /** They appear in docs/sentences.md, and run as tests. */
  readonly examples: readonly string[];
  /** What the bot takes it to mean, in the bot's own words. */
  says(data: T, law: Law): string;
  /** Resolves its pronouns and tests its types, as it is read. */
  check?(data: T, natives: Natives, vocabulary: Vocabulary): Checked<T>;
  /** Why it is impossible, given the clauses that take precedence. */
  flaw?(data: T, law: Law): string | null;
  /** The names that it needs, unless it keeps each under a key that is its kind, as `resource`. */
  uses?(data: T, natives: Natives): readonly Use[];
}

/** A kind of standing sentence. */
export interface ClauseType<T = unknown> extends Form<T> {
  /** Makes it a setting: of those with one key, only the one with precedence holds. */
  key?(data: T): string;
  /** For a setting: the names of the other settings that it cannot hold together with. */
  readonly excludes?: readonly string[];
  defines?(data: T): Term[];
  /** For a form that can be set out as a table: the sentence that a row under this heading stands for. */
  row?(heading: string, row: string): string | null;
  /** It does nothing but define a name. */
  readonly isDefinition?: boolean;
  /** False for a setting that takes no condition, such as one that decides which clauses hold. */
  readonly mayVary?: boolean;
  /** Its words could be read as a statement that means something else, and are not. */
  readonly isIdiom?: true;
  /** Whether it sets up what cannot come and go, so that with a condition it is impossible. */
  lasts?(data: T): boolean;
  /** What players may not expect of it, for the preview. `law` is as it would be once this was adopted. */
  cautions?(provision: Provision<T>, law: Law): string[];
  /** The value to carry on with when no rule gives one, if the game cannot go on without. */
  carry?(data: T, law: Law): T | null;
}

/** For a sentence that coins a name, or that speaks of the rules' own text. Any other is a row: see `defineSetting`. */
export function defineClause<T>(definition: ClauseType<T>): ClauseType<T> {
  return definition;
}

/** A clause, where it comes from, and all that can be known of it without the other rules. */
export interface Provision<T> extends Authority {
  readonly clause: Clause;
  readonly value: T;
  readonly type: ClauseType;
  /** Null for a fallback. */
  readonly sentence: RuleSentence | null;
  readonly enactedAt: number;
  /** Every number that its rule has had, the first first. */
  readonly numbers: readonly number[];
  /** Of the entries with one key, only the strongest holds. */
  readonly key: string | undefined;
  readonly uses: readonly Use[];
  readonly defines: readonly Term[];
  /** Equal for the same clause in another version of its rule. Events store it. */
  readonly identity: string;
}

export type Entry = Provision<unknown>;

export type Standing =
  | { readonly status: "enforced" }
  | { readonly status: "overridden"; readonly by: Entry }
  | { readonly status: "dormant"; readonly missing: Use }
  | { readonly status: "waiting"; readonly until: string }
  | { readonly status: "suspended" }
  | { readonly status: "impossible"; readonly flaw: string };

/** What a set of rules comes to: which clauses hold, and why the others do not. */
export interface Law {
  readonly registry: Registry;
  /** In the order of the rules' text, with the fallbacks last. */
  readonly entries: readonly Entry[];
  /** Those whose date has yet to come. */
  readonly waiting: readonly Entry[];
  /** What the game goes by although no rule says it. */
  readonly carried: readonly Entry[];

  /** The clauses of a type that hold, in the order of the rules. */
  all<T>(type: ClauseType<T>): readonly Provision<T>[];
  /** The setting that holds for a key. */
  get<T>(type: ClauseType<T>, key?: string): Provision<T> | undefined;
  /** A setting that is assumed at the founding and carried on ever after, and so is always there. */
  require<T>(type: ClauseType<T>, key?: string): Provision<T>;
  /** The settings of a type that hold only while a condition does, the strongest first. */
  variants<T>(type: ClauseType<T>): Provision<T>[];
  /** The same, of every type. */
  readonly conditional: readonly Entry[];
  /** The law while the conditions of these hold. Each comes before the plain setting, whichever is older. */
  given(holding: readonly Entry[]): Law;

  standingOf(clause: Clause): Standing;
  enforces(entry: Entry): boolean;
  outranks(entry: Entry, other: Entry): boolean;
  /** Whether it outranks the other by more than age: as the preamble, or because its rule says that it does. */
  overrules(entry: Entry, other: Entry): boolean;
  isImmutable(rule: number | null): boolean;
  readonly hasImmutableRules: boolean;

  readonly terms: readonly Term[];
  readonly vocabulary: Vocabulary;
  defines(kind: Term["kind"], name: string): boolean;
  namesOf(kind: Term["kind"]): string[];
  firstUndefined(uses: readonly Use[]): Use | undefined;
  /** In milliseconds. */
  lengthOf(length: Duration): number;
  says(clause: Clause): string;
}

/** Sentences to go by where a founding ruleset is silent. */
export const assumptionsHook = defineHook<(law: Law) => string[]>();
