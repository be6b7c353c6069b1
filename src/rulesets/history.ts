import type { Entry } from "./formats/format.ts";
import { RulesetProblem } from "./problem.ts";
import type { FileRule, RuleVersion } from "./types.ts";

export type PlacedEntry = Entry & { line: number; isImmutable?: boolean | undefined };

/** Gathers the entries of each rule into its history: the preamble first, then by number. */
export function gatherRules(entries: readonly PlacedEntry[]): FileRule[] {
  const preamble: FileRule[] = [];
  const byNumber = new Map<number, FileRule>();

  for (const { number, creator, line, isImmutable, ...version } of entries) {
    // Preamble rules have no numbers, so a change belongs to the one just above it.
    const latestPreamble = isFirstVersion(version) ? undefined : preamble.at(-1);
    const rule = number === null ? latestPreamble : byNumber.get(number);
    if (rule !== undefined) {
      rule.versions.push(nextVersion(rule, version, line));
      if (creator !== undefined) rule.creator = creator;
      if (isImmutable !== undefined) rule.isImmutable = isImmutable;
      continue;
    }
    const impliedCreator = version.change === "created" ? version.by : null;
    const begun = {
      number,
      creator: creator === undefined ? impliedCreator : creator,
      versions: [version],
      line,
      ...(isImmutable !== undefined && { isImmutable }),
    };
    if (number === null) preamble.push(begun);
    else byNumber.set(number, begun);
  }
  return [...preamble, ...[...byNumber].toSorted(([a], [b]) => a - b).map(([, rule]) => rule)];
}

function isFirstVersion({ change }: RuleVersion): boolean {
  return change === "initial" || change === "created";
}

function nextVersion(rule: FileRule, version: RuleVersion, line: number): RuleVersion {
  const name = rule.number === null ? "This preamble rule" : `Rule ${rule.number}`;
  const last = rule.versions.at(-1);
  // Voiding a repeal brings the rule back under its own number.
  if (last?.change === "repealed" && version.change === "created") return version;
  if (isFirstVersion(version)) {
    throw new RulesetProblem(
      line,
      `${name} is already on line ${rule.line}. Give each rule its own number, list its versions oldest ` +
        "first, and indent a list within a rule by four spaces.",
    );
  }
  if (last?.change === "repealed") {
    throw new RulesetProblem(
      line,
      `${name} was repealed above. List its versions oldest first, or give this one a new number.`,
    );
  }
  const isBareRepeal = version.change === "repealed" && version.text === "" && last !== undefined;
  return isBareRepeal ? { ...version, text: last.text, title: version.title ?? last.title } : version;
}
