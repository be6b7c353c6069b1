/** A file may mix styles. A line that is set like the start of a rule, and that its format passed over, is never just lost. */

import { withoutTrailingCaptions } from "./captions.ts";
import type { Header } from "./formats/format.ts";
import { isUntitled, readHeading, toHeader, type Heading } from "./formats/headings.ts";
import { readNumber } from "./formats/numbered.ts";
import { isAtMargin, runsOn, WRAPPED_LENGTH, type Line } from "./lines.ts";
import { RulesetProblem } from "./problem.ts";

type Start = { line: Line; number: number };

type Stray = Start & {
  /** Null for a numbered paragraph. */
  heading: Heading | null;
  /** The same for lines that are set alike. */
  style: string;
};

/** Adds the strays that are certainly rules to the headers, and refuses one that only may be. */
export function withStrays(headers: readonly Header[], lines: readonly Line[]): Header[] {
  const rules = headers.flatMap(({ line, number }) => (number === null ? [] : { line, number }));
  const headed = new Set(headers.map(({ line }) => line));
  const found = lines.flatMap((line, index) => (headed.has(line) ? [] : readStray(line, lines[index - 1])));
  const items = new Set(
    countsIn(found).flatMap((count) => (couldBeFirstRules(count, rules, found) ? [] : count)),
  );
  const strays = found.filter((stray) => !items.has(stray));
  const starts = new Set([...headed, ...strays.flatMap(({ line, heading }) => (heading ? line : []))]);

  const all = [...headers];
  for (const stray of strays) {
    const { line, number, heading } = stray;
    const fits = fitsAmong(rules, stray);
    // Out of order, a numbered paragraph is an item, and "Rule 5: see above" only cites a rule.
    if (!fits && (heading === null || (heading.level === 0 && !isUntitled(heading)))) continue;
    if (heading === null) throw ruleOrText(stray);

    const isNext = above(rules, stray)?.number === number - 1;
    const hasText = hasTextUnder(line, lines, starts);
    const mayHoldItsRule =
      !isUntitled(heading) && (isNext || heading.level === 0 || heading.words.endsWith("."));
    if (!hasText && !mayHoldItsRule) continue;
    if (!fits || !hasText || (!isNext && hasAnotherUse(heading))) throw ruleOrText(stray);
    all.push(toHeader(heading));
    rules.splice(rules.findLastIndex((rule) => rule.line.number < line.number) + 1, 0, stray);
  }
  const sorted = inFileOrder(all);
  refuseListAbove(sorted, found);
  return sorted;
}

function readStray(line: Line, previous: Line | undefined): Stray[] {
  if (!isAtMargin(line)) return [];
  const heading = readHeading(line, previous);
  const start = heading ?? readNumber(line);
  const isWrapped = runsOn(previous) && previous.text.length >= WRAPPED_LENGTH;
  if (start === null || (isWrapped && !heading?.level)) return [];
  const { number, words } = start;
  if (heading) return [{ line, number, heading, style: `${heading.level} ${isUntitled(heading)}` }];
  return words === "" || line.indent > 1 ? [] : [{ line, number, heading, style: "paragraph" }];
}

/** Sections, the parts of a rule and the items of a list all count from 1, each in a style of its own. */
function countsIn(strays: readonly Stray[]): Stray[][] {
  const counts: Stray[][] = [];
  const latest = new Map<string, Stray[]>();
  for (const stray of strays) {
    const count = latest.get(stray.style);
    if (count?.at(-1)?.number === stray.number - 1) count.push(stray);
    else if (stray.number <= 1) {
      const begun = [stray];
      counts.push(begun);
      latest.set(stray.style, begun);
    }
  }
  return counts;
}

/** So do rules, and then the count is in order with the other rules, and the file goes on from it. */
function couldBeFirstRules(
  count: readonly Stray[],
  rules: readonly Start[],
  strays: readonly Stray[],
): boolean {
  if (!count.every((stray) => fitsAmong(rules, stray))) return false;
  const others = inFileOrder([...rules, ...strays.filter((stray) => !count.includes(stray))]);
  return count.some(
    (stray) =>
      below(others, stray)?.number === stray.number + 1 || (stray.heading && !hasAnotherUse(stray.heading)),
  );
}

/** One heading in a numbered list must not turn all the rules above it into the file's own heading. */
function refuseListAbove(headers: readonly Header[], strays: readonly Stray[]): void {
  const top = headers[0]?.line.number ?? 0;
  const [first, ...rest] = strays.filter(({ line }) => line.number < top && line.text.endsWith("."));
  if (first && rest.length >= headers.length) throw ruleOrText(first);
}

function inFileOrder<T extends { line: Line }>(items: readonly T[]): T[] {
  return items.toSorted((a, b) => a.line.number - b.line.number);
}

function above(rules: readonly Start[], { line }: Start): Start | undefined {
  return rules.findLast((rule) => rule.line.number < line.number);
}

function below(rules: readonly Start[], { line }: Start): Start | undefined {
  return rules.find((rule) => rule.line.number > line.number);
}

/** Whether its number is unused, and between those of its neighbours. */
function fitsAmong(rules: readonly Start[], stray: Start): boolean {
  const [least, most] = [above(rules, stray)?.number ?? 0, below(rules, stray)?.number ?? Infinity];
  return least < stray.number && stray.number < most && rules.every(({ number }) => number !== stray.number);
}

/** "## 200 Hats" may head a section, and "Rule 200: see above" may cite a rule. */
function hasAnotherUse(heading: Heading): boolean {
  const { line, level, saysRule } = heading;
  return !isUntitled(heading) && (saysRule ? level === 0 : line.text.startsWith("#"));
}

function hasTextUnder(start: Line, lines: readonly Line[], starts: ReadonlySet<Line>): boolean {
  const rest = lines.slice(start.number);
  const end = rest.findIndex((line) => starts.has(line));
  return withoutTrailingCaptions(start, end === -1 ? rest : rest.slice(0, end), new Set()).length > 0;
}

function ruleOrText({ line, number }: Stray): RulesetProblem {
  return new RulesetProblem(
    line.number,
    `This could start rule ${number}, but it is not set like the other rules. If it starts a rule, ` +
      "write its number as theirs are written. If not, take the number out or indent the line by four spaces.",
  );
}
