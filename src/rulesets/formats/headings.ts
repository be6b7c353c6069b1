import { isAtMargin, isDivider, runsOn, textOf, WRAPPED_LENGTH, type Line } from "../lines.ts";
import { readBoldNumber } from "./bold-number.ts";
import { initialEntry, paragraphHeader, type Entry, type Format, type Header } from "./format.ts";

const HEADING = /^(?<marks>#{1,6} ?)?(?<word>Rule #?)?(?<number>\d{1,9})(?<rest>(?:[.:)]? |[.:)]$|$).*)/i;
const BOLD_NUMBER = /^\*\*(\d{1,9})\*\*(?: +[*_]([^*_]+)[*_])?$/;
const SEPARATOR = /^(?:[.:)]| [-–—:](?= ))/;
const REMARK = /^ \([^()]*\)(?:$|[.:])/;

type Heading = { line: Line; number: number; words: string; isMarkdown: boolean; saysRule: boolean };

/** A heading above each rule: `## 101 (Immutable)`, `### Rule 5: Title`, or `Rule 101` in plain text. */
export const headings: Format = {
  recognises: (line, previous) => readHeading(line, previous) !== null,
  findHeaders: (lines) => {
    const found = lines.flatMap((line, index) =>
      isAtMargin(line) ? (readHeading(line, lines[index - 1]) ?? []) : [],
    );
    // Beside headings that say "Rule", those that only have a number are sections.
    const sayingRule = found.filter((heading) => heading.saysRule);
    return sayingRule.length > 0 ? sayingRule.map(toHeader) : withBoldNumbers(found, lines);
  },
};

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

function toHeader(heading: Heading): Header {
  return { line: heading.line, read: (body) => readEntry(heading, body) };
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
    .replace(/ #+$/, "");
}

function readHeading(line: Line, previous: Line | undefined): Heading | null {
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
  return { line, number: Number(number), words, isMarkdown: marks !== undefined, saysRule };
}

function readEntry({ line, number, words, isMarkdown }: Heading, body: readonly Line[]): Entry | null {
  const below = isDivider(body[0]?.text ?? "") ? body.slice(1) : body;
  const text = textOf(below);
  const remark = /^\(([^()]*)\)[.:]?$/.exec(words)?.[1];
  if (words === "" || remark !== undefined) return initialEntry(number, remark || null, text);

  // "Rule 5: Players take turns." holds the rule itself where others have a title.
  const isWrapped =
    /^\p{Ll}/u.test(below[0]?.text ?? "") || (words.length >= WRAPPED_LENGTH && Boolean(below[0]?.text));
  const startsText = text === "" || (!isMarkdown && (words.endsWith(".") || isWrapped));
  return startsText
    ? initialEntry(number, null, textOf([{ ...line, text: words }, ...below]))
    : initialEntry(number, words, text);
}
