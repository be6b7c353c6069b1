import { createHash } from "node:crypto";
import { checkTest } from "../../program/check/statements.ts";
import type { Term, Use } from "../../program/terms.ts";
import type { Registry } from "../registry.ts";
import { usesOf, type Authority, type Clause, type ClauseType } from "./clause.ts";
import type { Fallback, Rule, RuleSentence } from "./rules.ts";
import { NO_NAMES } from "./statements.ts";

/** A clause, where it comes from, and all that can be known of it without the other rules. */
export interface Provision<T> extends Authority {
  /** As it is stored, which may be in a form that has since been retired. */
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

function entryOf(
  clause: Clause,
  origin: Authority & Pick<Entry, "sentence" | "enactedAt" | "numbers">,
  registry: Registry,
): Entry {
  const { type, value } = registry.meaningOf(clause);
  const { natives } = registry;
  const [key, when] = [type.key?.(value), clause.when && checkTest(clause.when, natives, NO_NAMES)];
  const content = JSON.stringify([clause.type, clause.data, clause.from]);
  return {
    ...origin,
    clause,
    value,
    type,
    key: when ? JSON.stringify([key, clause.when]) : key,
    uses: [...usesOf(type, value, natives), ...(when?.findings.uses ?? [])],
    defines: type.defines?.(value) ?? [],
    identity: `${origin.numbers[0] ?? origin.rule} ${createHash("sha256")
      .update(content + JSON.stringify(clause.when ?? ""))
      .digest("hex")
      .slice(0, 16)}`,
  };
}

/** Most rules are the same from one law to the next. */
const known = new WeakMap<Rule, readonly Entry[]>();

export function entriesOf(rule: Rule, registry: Registry): readonly Entry[] {
  let entries = known.get(rule);
  if (entries) return entries;
  const { number, enactedAt } = rule;
  const numbers = number === null ? [] : [...(rule.formerly ?? []), number];
  const source = number === null ? "the preamble" : `rule ${number}`;
  entries = rule.sentences.flatMap((sentence) =>
    sentence.clauses.map((clause) =>
      entryOf(clause, { rule: number, source, sentence, enactedAt, numbers }, registry),
    ),
  );
  known.set(rule, entries);
  return entries;
}

export function fallbackEntry({ clause, rule }: Fallback, registry: Registry): Entry {
  const source = rule === null ? "the bot's assumption" : `rule ${rule}, as it last stood`;
  return entryOf(clause, { rule, source, sentence: null, enactedAt: 0, numbers: [] }, registry);
}
