import { isAtMargin, isDivider, textOf, type Line } from "../lines.ts";
import { initialEntry, type Entry, type Format } from "./format.ts";

const HEADER = /^Rule (\d{1,9})\/\d+ \([^()]*\)$/i;
const AFTER_THE_TEXT = /^(?:History:|Annotations:|\[|END OF THE \w+ LOGICAL RULESET)/i;

/** Agora's short and full logical rulesets: `Rule 101/17 (Power=4)`, a title, then the indented text. */
export const agora: Format = {
  recognises: (line) => HEADER.test(line.text),
  findHeaders: (lines) =>
    lines.filter(isAtMargin).flatMap((line) => {
      const digits = HEADER.exec(line.text)?.[1];
      if (digits === undefined) return [];
      const number = Number(digits);
      return [{ line, number, read: (body) => readEntry(number, body) }];
    }),
};

function readEntry(number: number, body: readonly Line[]): Entry | null {
  const end = body.findIndex(endsText);
  const lines = end === -1 ? body : body.slice(0, end);
  const start = lines.findIndex((line) => line.text !== "");
  const first = lines[start];
  const rest = textOf(lines.slice(start + 1));
  const hasTitle = first !== undefined && isAtMargin(first) && rest !== "";
  return hasTitle ? initialEntry(number, first.text, rest) : initialEntry(number, null, textOf(lines));
}

function endsText(line: Line): boolean {
  return isAtMargin(line) && (isDivider(line.text) || AFTER_THE_TEXT.test(line.text));
}
