import { textOf, type Line } from "../lines.ts";
import type { RuleVersion } from "../types.ts";

/** One version of one rule, as a file lists it. */
export type Entry = RuleVersion & {
  number: number | null;
  /** Undefined where the entry does not say, and null where it says that there is none. */
  creator?: string | null;
};

/** The line on which an entry starts. */
export type Header = {
  line: Line;
  /** Null for a preamble. */
  number: number | null;
  /** Reads the entry from the lines up to the next header. Null if it is no rule, like an empty number. */
  read: (body: readonly Line[]) => Entry | null;
};

export type Format = {
  /** Whether this line shows that the file is in this format. */
  recognises: (line: Line, previous: Line | undefined) => boolean;
  /** In file order. Indents are measured from the leftmost line that the format recognises. */
  findHeaders: (lines: readonly Line[]) => Header[];
};

/** An entry of a format that keeps no history. */
export function initialEntry(number: number, title: string | null, text: string): Entry | null {
  return text === "" ? null : { number, title, text, change: "initial", by: null, on: null };
}

/** The header of a rule whose text starts with `words`, on the line of its number. */
export function paragraphHeader({
  line,
  number,
  words,
}: {
  line: Line;
  number: number;
  words: string;
}): Header {
  return {
    line,
    number,
    read: (body) => initialEntry(number, null, textOf([{ ...line, text: words }, ...body])),
  };
}
