/** Programs as clauses of the law. */

import { DAY, HOUR, MINUTE } from "../../english/durations.ts";
import { Vocabulary } from "../../english/vocabulary.ts";
import type { Findings } from "../../language/check/scope.ts";
import { check, NO_MENTIONS } from "../../language/check/statements.ts";
import { definedBy } from "../../language/defines.ts";
import type { Natives } from "../../language/natives.ts";
import { print } from "../../language/print/statements.ts";
import { plainVoice, type Voice } from "../../language/print/voice.ts";
import { statementSchema, type Statement } from "../../language/syntax/statements.ts";
import type { Member } from "../../language/syntax/union.ts";
import { sayMeasured, windowFlaw } from "./time-limit.ts";
import type { ClauseType, Law } from "./law.ts";

export const NO_NAMES = new Vocabulary();

export function isStatement({ name }: ClauseType): boolean {
  return name.endsWith("-statement");
}

export function findingsOf(
  statement: Statement,
  natives: Natives,
  vocabulary: Vocabulary = NO_NAMES,
): Findings {
  return check({ statement, mentions: NO_MENTIONS }, natives, vocabulary).findings;
}

function findingsUnder(_vocabulary: Vocabulary): WeakMap<Statement, Findings> {
  return new WeakMap();
}

/** Each law judges every statement, and most of them by the same names as the last did. */
function findingsIn({ registry, vocabulary }: Law, statement: Statement): Findings {
  const known = registry.recall(findingsUnder, vocabulary);
  const findings = known.get(statement) ?? findingsOf(statement, registry.natives, vocabulary);
  known.set(statement, findings);
  return findings;
}

function lengthFlaw({ length, of }: Findings["lengths"][number], law: Law): string | null {
  const milliseconds = law.lengthOf(length);
  if (of === "allowance") return windowFlaw(length, law);
  if (of === "schedule") return milliseconds < HOUR ? "nothing repeats more often than hourly" : null;
  return milliseconds < MINUTE || milliseconds > 3650 * DAY
    ? "a length of time is from a minute to ten years"
    : null;
}

/** A problem here arose after the vote, as when an attribute has since changed its type. */
export function flawIn({ problems, flaws, lengths }: Findings, law: Law): string | null {
  return [...problems, ...flaws, ...lengths.flatMap((one) => lengthFlaw(one, law) ?? [])][0] ?? null;
}

/** It gives the game's own units of time in hours too. */
export function voiceOf(law: Law): Voice {
  return plainVoice(law.registry.natives, law.vocabulary, (length) => sayMeasured(length, law));
}

export function defineStatement<K extends Statement["kind"]>(
  kind: K,
  definition: Pick<ClauseType<Member<Statement, K>>, "examples" | "key" | "isDefinition" | "cautions"> & {
    /** What the bot adds when it says the sentence back. */
    note?(statement: Member<Statement, K>, law: Law): string | null;
  },
): ClauseType<Member<Statement, K>> {
  const isOfKind = (statement: Statement): statement is Member<Statement, K> => statement.kind === kind;
  return {
    ...definition,
    name: `${kind}-statement`,
    schema: statementSchema.refine(isOfKind),
    says: (statement, law) =>
      [print(statement, voiceOf(law)), definition.note?.(statement, law)].filter(Boolean).join(" "),
    defines: definedBy,
    uses: (statement, natives) => findingsOf(statement, natives).uses,
    flaw: (statement, law) => flawIn(findingsIn(law, statement), law),
  };
}
