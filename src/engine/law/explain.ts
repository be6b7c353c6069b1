import { sayDate } from "../../english/dates.ts";
import { withFullStop } from "../../english/inflection.ts";
import type { Clause } from "./clause.ts";
import type { Law, Standing } from "./law.ts";
import { MOST_FAILURES, type RuleSentence } from "./rules.ts";

/** What the bot makes of a sentence. */
export interface Explanation {
  readonly text: string;
  readonly status: Standing["status"] | "prose";
  /** What the bot takes it to mean; null for prose. */
  readonly meaning: string | null;
  /** Why it is not enforced, where that needs saying. */
  readonly reason: string | null;
}

export function whyNotEnforced(clause: Clause, law: Law): string | null {
  const standing = law.standingOf(clause);
  switch (standing.status) {
    case "enforced":
      return null;
    case "overridden":
      return `Overridden by ${standing.by.source}, which says: "${standing.by.sentence?.text}"`;
    case "dormant":
      return `Dormant, since no rule defines "${standing.missing.name}".`;
    case "waiting":
      return `Waiting until ${sayDate(standing.until)}.`;
    case "suspended":
      return `Suspended until its rule changes, since it has failed ${MOST_FAILURES} times.`;
    case "impossible":
      return `Impossible, since ${standing.flaw}.`;
  }
}

export function explain({ text, clauses, qualifiedBy, problem }: RuleSentence, law: Law): Explanation {
  const standings = clauses.map((clause) => law.standingOf(clause).status);
  const status = standings.includes("enforced") ? "enforced" : standings[0];
  if (!status) {
    const why = qualifiedBy
      ? `another sentence qualifies it: "${qualifiedBy}"`
      : problem && withFullStop(problem);
    return { text, status: "prose", meaning: null, reason: why ? `Left to the players, since ${why}` : null };
  }
  return {
    text,
    status,
    meaning: clauses.map((clause) => law.says(clause)).join(" "),
    reason: clauses.flatMap((clause) => whyNotEnforced(clause, law) ?? []).join(" ") || null,
  };
}

/** What the game goes by although no rule says it, a line each. */
export function sayFallbacks(law: Law): string[] {
  return law.carried.map(
    ({ clause, rule }) =>
      `${law.says(clause)} (${rule === null ? "assumed" : `as rule ${rule} last had it`})`,
  );
}
