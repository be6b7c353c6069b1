import { z, type ZodType } from "zod";
import type { Parser } from "../../language/parser.ts";
import type { Play } from "../play.ts";
import type { Law, Provision } from "./law.ts";
import type { Grammar } from "../../program/grammar/index.ts";
import type { Natives } from "../../program/natives.ts";
import { conditionSchema } from "../../program/syntax/expressions.ts";
import type { Term, Use } from "../../program/terms.ts";
import type { Game } from "../game.ts";

export const clauseSchema = z.object({
  type: z.string(),
  data: z.unknown(),
  /** The date, as YYYY-MM-DD, until which it waits. */
  from: z.string().optional(),
  /** For a setting: it holds only while this does. */
  when: conditionSchema.optional(),
});
/** The meaning of a sentence, as it is stored. */
export type Clause = z.infer<typeof clauseSchema>;

/** Where a clause has its force from. */
export interface Authority {
  readonly rule: number | null;
  /** "rule 5". */
  readonly source: string;
}

export const authoritySchema = z.object({ rule: z.int().nullable(), source: z.string() });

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
  /** A rule may make this setting depend on a condition. */
  readonly mayVary?: boolean;
  /** What players may not expect of it, for the preview. `game` is as it would be once this was adopted. */
  cautions?(provision: Provision<T>, game: Game): string[];
  /** The value to carry on with when no rule gives one, if the game cannot go on without. */
  carry?(data: T, law: Law): T | null;
}

/** A kind of sentence that is carried out once. */
export interface OrderType<T = unknown> extends Form<T> {
  run(play: Play, data: T, reason: string): void;
  /** Whether a game has what it would change, and so whether a hint may show it. */
  isApt?(game: Game): boolean;
}

export function defineClause<T>(definition: ClauseType<T>): ClauseType<T> {
  return definition;
}

export function defineOrder<T>(definition: OrderType<T>): OrderType<T> {
  return definition;
}

/** The key of a setting that has only one. */
export function soleKey(): string {
  return "";
}

export function isClause<T>(type: Form<T>, clause: Clause): clause is { type: string; data: T } {
  return clause.type === type.name;
}

/** A form that an earlier release stored. It is lowered to today's as it is loaded, and no row is rewritten. */
export interface RetiredForm {
  readonly of: "clauses" | "orders";
  readonly name: string;
  /** The other stored names that were retired with it. */
  readonly holds?: readonly string[];
  lower(data: unknown): Clause;
}

function usesByKey(data: unknown): Use[] {
  if (typeof data !== "object" || data === null) return [];
  return Object.entries(data).flatMap(([kind, name]): Use[] =>
    (kind === "resource" || kind === "position" || kind === "unit") && typeof name === "string"
      ? [{ kind, name }]
      : usesByKey(name),
  );
}

export function usesOf<T>(form: Form<T>, data: T, natives: Natives): readonly Use[] {
  return form.uses?.(data, natives) ?? usesByKey(data);
}
