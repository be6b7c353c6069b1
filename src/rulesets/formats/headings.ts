import { isAtMargin, isDivider, runsOn, textOf, WRAPPED_LENGTH, type Line } from "../lines.ts";
import { readBoldNumber } from "./bold-number.ts";
import { initialEntry, paragraphHeader, type Entry, type Format, type Header } from "./format.ts";

const HEADING = /^(?<marks>#{1,6} ?)?(?<word>Rule #?)?(?<number>\d{1,9})(?<rest>(?:[.:)]? |[.:)]$|$).*)/i;
const BOLD_NUMBER = /^\*\*(\d{1,9})\*\*(?: +[*_]([^*_]+)[*_])?$/;
const SEPARATOR = /^(?:[.:)]| [-–—:](?= ))/;
const HISTORY = /^#{2,6} [*_]*History:?[*_]*$/i;
const REMARK = /^ \([^()]*\)(?:$|[.:])/;

export type Heading = {
  line: Line;
  number: number;
  words: string;
  /** How many "#" it has, which is 0 in plain text. */
  level: number;
  saysRule: boolean;
};

/** A heading above each rule: `## 101 (Immutable)`, `### Rule 5: Title`, or `Rule 101` in plain text. */
export const headings: Format = {
  recognises: (line, previous) => readHeading(line, previous) !== null,
  findHeaders: (lines) => {
    const found = lines.flatMap((line, index) =>
      isAtMargin(line) ? (readHeading(line, lines[index - 1]) ?? []) : [],
    );
    const rules = withoutSubheadings(withoutSections(found));
    return rules.some(({ saysRule }) => saysRule) ? rules.map(toHeader) : withBoldNumbers(rules, lines);
  },
};

export function isUntitled({ words }: Heading): boolean {
  return words === "" || REMARK.test(` ${words}`);
}

/** Beside headings that say "Rule", those that only have a number are sections, unless they are set like rules. */
function withoutSections(found: readonly Heading[]): readonly Heading[] {
  const sayingRule = found.filter(({ saysRule }) => saysRule);
  const others = found.filter(({ saysRule }) => !saysRule);
  if (sayingRule.length === 0) return found;
  // Under "## 301", a line of text like "Rule 105: see above" only cites a rule.
  const untitled = others.filter(isUntitled);
  if (sayingRule.every(({ level }) => level === 0) && untitled.length > sayingRule.length) return others;
  const levels = new Set(sayingRule.map(({ level }) => level));
  const numbers = new Set(sayingRule.map(({ number }) => number));
  const areSections = others.some(
    ({ number, level }) => number === 1 || numbers.has(number) || !levels.has(level),
  );
  return areSections ? sayingRule : found;
}

/** Under "## 301", headings that count from "### 1." are parts of that rule. */
function withoutSubheadings(found: readonly Heading[]): readonly Heading[] {
  const [top] = found;
  const isPart = ({ level, saysRule }: Heading): boolean => !saysRule && level > (top?.level ?? 0);
  const hasParts = top !== undefined && top.number > 1 && found.find(isPart)?.number === 1;
  return hasParts ? found.filter((heading) => !isPart(heading)) : found;
}

/** Paragraphs like `**101** Text` are rules beside `**102**` on a line of its own, and under sections like `## 1. Basics`. */
function withBoldNumbers(found: readonly Heading[], lines: readonly Line[]): Header[] {
  const headed = new Set(found.map(({ line }) => line));
  const paragraphs = lines.flatMap((line, index) => {
    const opens = isAtMargin(line) && !headed.has(line) && !runsOn(lines[index - 1]);
    const start = opens ? readBoldNumber(line.text) : null;
    return start === null ? [] : [{ line, ...start }];
  });
  const areRules = paragraphs.every(({ number }) => found.every((heading) => heading.number !== number));
  const isItemised = paragraphs.some(({ number }) => number === 1);
  if (!areRules || isItemised) return found.map(toHeader);

  const bold = found.filter(({ line }) => BOLD_NUMBER.test(line.text));
  const isBoldThroughout = bold.length === found.length;
  const areSections = paragraphs.length > found.length && found.every(({ words }) => words !== "");
  if (!isBoldThroughout && !areSections) return found.map(toHeader);
  return [...bold.map(toHeader), ...paragraphs.map(paragraphHeader)].toSorted(
    (a, b) => a.line.number - b.line.number,
  );
}

export function toHeader(heading: Heading): Header {
  return { line: heading.line, number: heading.number, read: (body) => readEntry(heading, body) };
}

/** Bold type can stand in for heading marks, as in `**101** *Title*` and `* **Rule 1**`. */
function asPlainHeading(text: string): string {
  const [, number, title = ""] = BOLD_NUMBER.exec(text) ?? [];
  if (number !== undefined) return `## ${number} ${title}`.trim();
  return text
    .replace(/^[*+-] +(?=\*\*Rule)/i, "")
    .replace(/^(\*\*|__)(Rule \d{1,9})\1 (?=\p{Lu})/u, "$2: ")
    .replace(/^(#{1,6} )\[([^\]]*)\]\([^()]*\)/, "$1$2")
    .replace(/ ?<a (?:name|id)=[^<>]*><\/a>/, "")
    .replace(/\*\*|__/g, "")
    .replace(/^(#{1,6} (?:Rule )?\d{1,9})(?:\/\d+\b|(?=\())/i, "$1 ")
    .replace(/^(Rule \d{1,9})\/\d+\b/i, "$1")
    .replace(/ {2}/, " ")
    .replace(/ #*$/, "");
}

export function readHeading(line: Line, previous: Line | undefined): Heading | null {
  const parts = HEADING.exec(asPlainHeading(line.text))?.groups;
  if (parts === undefined) return null;
  const { marks, word, number, rest = "" } = parts;
  const isSetOff = rest === "" || SEPARATOR.test(rest) || REMARK.test(rest);
  const saysRule = word !== undefined;

  if (marks === undefined) {
    // A sentence can mention a rule at the start of a line: "as in\nRule 5." or "Rule 5 applies."
    if (!saysRule || !isSetOff || (runsOn(previous) && /^\.(?: |$)/.test(rest))) return null;
  } else if (!saysRule && (marks === "#" || (marks === "# " && !isSetOff))) {
    // Neither "#5 is next" nor the title "# 2026 Nomic".
    return null;
  }
  const words = rest.replace(SEPARATOR, "").trim();
  return { line, number: Number(number), words, level: marks?.trim().length ?? 0, saysRule };
}

function readEntry({ line, number, words, level }: Heading, body: readonly Line[]): Entry | null {
  const history = body.findIndex(({ text }) => HISTORY.test(text));
  const below = body.slice(isDivider(body[0]?.text ?? "") ? 1 : 0, history === -1 ? undefined : history);
  const text = textOf(below);
  const remark = /^\(([^()]*)\)[.:]?$/.exec(words)?.[1];
  if (words === "" || remark !== undefined) return initialEntry(number, remark || null, text);

  // "Rule 5: Players take turns." holds the rule itself where others have a title.
  const isWrapped =
    /^\p{Ll}/u.test(below[0]?.text ?? "") || (words.length >= WRAPPED_LENGTH && Boolean(below[0]?.text));
  const startsText = text === "" || (level === 0 && (words.endsWith(".") || isWrapped));
  return startsText
    ? initialEntry(number, null, textOf([{ ...line, text: words }, ...below]))
    : initialEntry(number, words, text);
}
