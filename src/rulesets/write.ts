import { splitLines, tidy, tidyLine } from "../english/tidy.ts";
import { NO_CREATOR } from "./formats/graveyard.ts";
import { canBeBare, quote } from "./formats/quoting.ts";
import { TEXT_INDENT } from "./lines.ts";
import type { FileRule, RulesetFile, RuleVersion } from "./types.ts";

const INDENT = " ".repeat(TEXT_INDENT);
const TEXT_WIDTH = 72;
const VERBS = { initial: "Initial Rule", created: "Created", amended: "Amended", repealed: "Repealed" };
/** How a header, a numbered rule or the signature of a PDF, RTF or HTML document begins. */
const LOOKS_LIKE_SYNTAX = /^(?:[\d*%{<]|[#_+-].*\d|Rule #?\d|Preamble|Next rule number)/i;
const COULD_END_A_NAME = /[()]|(?:^| )on(?: |$)|.{200}/i;

/** Writes the graveyard format. Rule text is indented, so nothing in it can be taken for a header. */
export function writeRuleset({ heading, rules, nextNumber }: RulesetFile): string {
  const blocks = [
    writeHeading(heading),
    `Next rule number: ${nextNumber}`,
    ...rules.flatMap((rule) => rule.versions.map((version) => writeVersion(rule, version))),
  ];
  return `${blocks.filter((block) => block !== "").join("\n\n")}\n`;
}

function writeHeading(heading: string): string {
  return splitLines(heading)
    .map(tidyLine)
    .map((line) => (LOOKS_LIKE_SYNTAX.test(line) ? INDENT + line : line))
    .join("\n");
}

function writeVersion(rule: FileRule, version: RuleVersion): string {
  const { title, text } = version;
  return [
    writeHeader(rule, version),
    ...(title === null ? [] : [`Title: ${canBeBare(title) ? title : quote(title)}`]),
    ...(text === "" ? [] : wrap(tidy(text)).map((line) => (line === "" ? line : INDENT + line))),
  ].join("\n");
}

function writeHeader({ number, creator, isImmutable }: FileRule, { change, by, on }: RuleVersion): string {
  const parts = [`${number ?? "Preamble"} - ${VERBS[change]}`];
  if (by !== null) parts.push(`by ${writeName(by)}`);
  if (on !== null) parts.push(`on ${on}`);
  if (creator !== null) parts.push(`(Creator: ${writeName(creator)})`);
  else if (change !== "initial") parts.push(`(Creator: ${NO_CREATOR})`);
  if (isImmutable !== undefined) parts.push(isImmutable ? "(Immutable)" : "(Mutable)");
  return parts.join(" ");
}

function writeName(name: string): string {
  const isAmbiguous = COULD_END_A_NAME.test(name) || name.toLowerCase() === NO_CREATOR.toLowerCase();
  return canBeBare(name) && !isAmbiguous ? name : quote(name);
}

/** A paragraph stays on long lines if wrapping would change it, say by moving a dash to the margin. */
function wrap(text: string): string[] {
  return text
    .split("\n\n")
    .map((paragraph) => {
      const wrapped = paragraph.split("\n").flatMap(wrapLine).join("\n");
      return tidy(wrapped) === paragraph ? wrapped : paragraph;
    })
    .join("\n\n")
    .split("\n");
}

function wrapLine(line: string): string[] {
  const lines: string[] = [];
  let current = "";
  for (const word of line.split(" ")) {
    if (current === "") current = word;
    else if (current.length + 1 + word.length <= TEXT_WIDTH) current += ` ${word}`;
    else {
      lines.push(current);
      current = word;
    }
  }
  return [...lines, current];
}
