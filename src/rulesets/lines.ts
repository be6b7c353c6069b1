import { splitLines, tidy, tidyLine } from "../english/tidy.ts";

export type Line = {
  /** Counting from 1. */
  number: number;
  indent: number;
  /** Tidied, so without its indent. */
  text: string;
};

/** A line indented this far from the headers is always text, whatever it looks like. */
export const TEXT_INDENT = 4;
/** A shorter line was ended by its writer, not by wrapping. */
export const WRAPPED_LENGTH = 50;

export function toLines(text: string): Line[] {
  // A form feed turns the page, but an editor does not count it as a line.
  return splitLines(text.replaceAll("\f", "")).map((line, index) => ({
    number: index + 1,
    indent: line.slice(0, line.length - line.trimStart().length).replaceAll("\t", "    ").length,
    text: tidyLine(line),
  }));
}

export function isAtMargin(line: Line): boolean {
  return line.indent < TEXT_INDENT;
}

export function isDivider(text: string): boolean {
  return /^[-=_*]{3,}$/.test(text);
}

/** Whether the next line could be the rest of this line's sentence. */
export function runsOn(line: Line | undefined): line is Line {
  if (line === undefined || line.text === "" || isDivider(line.text)) return false;
  return !/^#|[.:!?]["')\]*]{0,2}$/.test(line.text);
}

export function textOf(lines: readonly Line[]): string {
  return tidy(lines.map((line) => line.text).join("\n"));
}
