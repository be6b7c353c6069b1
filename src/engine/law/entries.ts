import { createHash } from "node:crypto";
import { checkTest } from "../../language/check/statements.ts";
import type { Registry } from "../registry.ts";
import type { Authority, Clause } from "./clause.ts";
import { clausesOf, usesOf } from "./forms.ts";
import type { Entry } from "./law.ts";
import type { Fallback, Rule } from "./rules.ts";
import { NO_NAMES } from "./statements.ts";

/** The part of a clause's identity that follows from its content. */
export function fingerprintOf({ type, data, from, when }: Omit<Clause, "when"> & { when?: unknown }): string {
  const content = JSON.stringify([type, data, from]) + JSON.stringify(when ?? "");
  return createHash("sha256").update(content).digest("hex").slice(0, 16);
}

type Origin = Authority & Pick<Entry, "sentence" | "enactedAt" | "numbers">;

/** All that is so of a clause in whichever rule it stands. */
function examine(clause: Clause, registry: Registry): Omit<Entry, keyof Origin | "identity"> {
  const { type, value } = clausesOf(registry).meaningOf(clause);
  const { natives } = registry;
  const [key, when] = [type.key?.(value), clause.when && checkTest(clause.when, natives, NO_NAMES)];
  return {
    clause,
    value,
    type,
    key: when && key !== undefined ? JSON.stringify([key, clause.when]) : key,
    uses: [...usesOf(type, value, natives), ...(when?.findings.uses ?? [])],
    defines: type.defines?.(value) ?? [],
  };
}

function entryOf(clause: Clause, origin: Origin, registry: Registry): Entry {
  const identity = `${origin.numbers[0] ?? origin.rule} ${registry.recall(fingerprintOf, clause)}`;
  const { rule, source, sentence, enactedAt, numbers } = origin;
  const { value, type, key, uses, defines } = registry.recall(examine, clause);
  // Spelt out, since spreading would give entries many shapes, and slow every look at the law.
  return { rule, source, sentence, enactedAt, numbers, clause, value, type, key, uses, defines, identity };
}

function readEntries(rule: Rule, registry: Registry): readonly Entry[] {
  const { number, enactedAt } = rule;
  const numbers = number === null ? [] : [...(rule.formerly ?? []), number];
  const source = number === null ? "the preamble" : `rule ${number}`;
  return rule.sentences.flatMap((sentence) =>
    sentence.clauses.map((clause) =>
      entryOf(clause, { rule: number, source, sentence, enactedAt, numbers }, registry),
    ),
  );
}

/** Most rules are the same from one law to the next. */
export function entriesOf(rule: Rule, registry: Registry): readonly Entry[] {
  return registry.recall(readEntries, rule);
}

export function fallbackEntry({ clause, rule }: Fallback, registry: Registry): Entry {
  const source = rule === null ? "the bot's assumption" : `rule ${rule}, as it last stood`;
  return entryOf(clause, { rule, source, sentence: null, enactedAt: 0, numbers: [] }, registry);
}
