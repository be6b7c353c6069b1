import { DateTime } from "luxon";
import { isAtMargin, textOf, type Line } from "../lines.ts";
import { RulesetProblem } from "../problem.ts";
import type { Entry, Format } from "./format.ts";
import { findNumberedRules } from "./numbered.ts";
import { unquote } from "./quoting.ts";

/** Stands where the creator of a starting rule would be named. */
export const NO_CREATOR = "Initial Rule";

const OPENING = /^(?:Rule )?(\d{1,9}|Preamble) ?[-–—] ?(Initial Rule|Created|Amended|Repealed)\b(.*)/i;
const NAME = String.raw`"(?:[^"\\]|\\.)*"|[^()]{1,200}?(?:\([^()]*\))??`;
const DETAILS = new RegExp(
  String.raw`^(?: by (?<by>${NAME}))?(?: on (?<on>[^()]{1,40}?))?(?: \(Creator: ?(?<creator>${NAME})\))?$`,
  "i",
);
const MISSPELT = /^(?:\d{1,9}|Preamble) [-–—] (?:\w+ Rule$|\w+ by .*\d)/i;
const TITLE = /^Title: ?(.+)/i;
const DATE_FORMATS = ["y-M-d", "M/d/y", "d MMM y", "d MMMM y", "MMM d, y", "MMMM d, y"];
const CHANGES = ["initial", "created", "amended", "repealed"] as const;

type Details = Omit<Entry, "text" | "title">;

/** Every version of every rule, each under a line like `12 - Amended by Bo on 2026-01-18 (Creator: Ada)`. */
export const graveyard: Format = {
  recognises: (line) => OPENING.test(line.text),
  findHeaders: (lines) => {
    const entries = lines.filter(isAtMargin).flatMap((line) => {
      const details = readDetails(line);
      return details === null ? [] : [{ line, details }];
    });
    const settled = new Map(entries.map(({ line, details }) => [line, details.number ?? 0]));
    return [
      ...entries.map(({ line, details }) => ({ line, number: details.number, read: readerOf(details) })),
      ...findNumberedRules(lines, settled),
    ].toSorted((a, b) => a.line.number - b.line.number);
  },
};

function readDetails(line: Line): Details | null {
  const [, number, verb, rest] = OPENING.exec(line.text) ?? [];
  if (rest === undefined && !MISSPELT.test(line.text)) return null;
  const change = CHANGES.find((name) => verb?.toLowerCase().startsWith(name));
  const parts = DETAILS.exec(rest?.replace(/ \((?:im)?mutable\)$/i, "") ?? "")?.groups;
  if (number === undefined || change === undefined || parts === undefined) {
    throw new RulesetProblem(
      line.number,
      'This header cannot be read. Write it like "12 - Initial Rule" or "12 - Amended by Ada on 2026-01-18" ' +
        "(or Created, or Repealed). If it is rule text, indent it by four spaces.",
    );
  }
  const { by, on, creator } = parts;
  return {
    number: /^\d/.test(number) ? Number(number) : null,
    change,
    by: by === undefined ? null : unquote(by),
    on: on === undefined ? null : readDate(on, line),
    creator: creator === undefined ? undefined : readCreator(creator),
  };
}

function readCreator(written: string): string | null {
  return written.toLowerCase() === NO_CREATOR.toLowerCase() ? null : unquote(written);
}

function readDate(written: string, line: Line): string {
  for (const format of DATE_FORMATS) {
    const date = DateTime.fromFormat(written, format, { zone: "utc", locale: "en-US" });
    if (date.isValid && date.year >= 1000) return date.toISODate();
  }
  throw new RulesetProblem(
    line.number,
    `"${written}" is not a date that can be read. Write it as 2026-01-18, or month first as 1/18/2026.`,
  );
}

function readerOf(details: Details): (body: readonly Line[]) => Entry {
  return (body) => {
    const first = body.find((line) => line.text !== "");
    const title = first !== undefined && isAtMargin(first) ? TITLE.exec(first.text)?.[1] : undefined;
    if (title === undefined) return { ...details, title: null, text: textOf(body) };
    return { ...details, title: unquote(title), text: textOf(body.filter((line) => line !== first)) };
  };
}
