import { withoutTrailingCaptions } from "./captions.ts";
import { markOn, sectionAfter } from "./classes.ts";
import { decode } from "./decode.ts";
import { agora } from "./formats/agora.ts";
import type { Format, Header } from "./formats/format.ts";
import { graveyard } from "./formats/graveyard.ts";
import { headings } from "./formats/headings.ts";
import { numbered } from "./formats/numbered.ts";
import { gatherRules, type PlacedEntry } from "./history.ts";
import { isAtMargin, toLines, type Line } from "./lines.ts";
import { findNextNumber, statesNextNumber } from "./next-number.ts";
import { RulesetProblem } from "./problem.ts";
import { withStrays } from "./strays.ts";
import type { RulesetFile } from "./types.ts";

type RulesetReading =
  { ok: true; ruleset: RulesetFile } | { ok: false; line: number | null; problem: string };

/** The most distinctive first, since a rule in any format may hold a numbered list. */
const FORMATS: readonly Format[] = [graveyard, agora, headings, numbered];

const HOW_TO_WRITE_RULES = 'Start each rule on a new line with its number, like "1. Players take turns."';

/** Reads a ruleset file in any of the formats of docs/ruleset-files.md, or says what to fix in it. */
export function readRuleset(bytes: Uint8Array): RulesetReading {
  try {
    return { ok: true, ruleset: parse(toLines(decode(bytes))) };
  } catch (error) {
    if (error instanceof RulesetProblem) return { ok: false, line: error.line, problem: error.message };
    throw error;
  }
}

function parse(fileLines: readonly Line[]): RulesetFile {
  const { format, lines } = detectFormat(fileLines);
  const headers = withStrays(format.findHeaders(lines), lines);
  const heading = linesBetween(lines, undefined, headers[0]).map((line) => line.text);
  const headingLines = new Set(heading);

  let section: boolean | undefined;
  const entries = headers.flatMap((header, index): PlacedEntry[] => {
    const body = linesBetween(lines, header, headers[index + 1]);
    const entry = header.read(withoutTrailingCaptions(header.line, body, headingLines));
    section = sectionAfter(linesBetween(lines, headers[index - 1], header).filter(isAtMargin), section);
    return entry === null
      ? []
      : [{ ...entry, line: header.line.number, isImmutable: markOn(header.line, entry) ?? section }];
  });
  if (entries.length === 0) {
    const line = headers[0]?.line.number ?? null;
    throw new RulesetProblem(line, `None of the numbers has a rule after it. ${HOW_TO_WRITE_RULES}`);
  }

  const rules = gatherRules(entries);
  return {
    heading: heading
      .join("\n")
      .replace(/\n{3,}/g, "\n\n")
      .trim(),
    rules,
    nextNumber: findNextNumber(lines, rules),
  };
}

/** Finds the format, and measures indents from its headers so that a file indented as a whole reads the same. */
function detectFormat(lines: readonly Line[]): { format: Format; lines: Line[] } {
  for (const format of FORMATS) {
    const recognised = lines.filter((line, index) => format.recognises(line, lines[index - 1]));
    if (recognised.length === 0) continue;
    const margin = recognised.reduce((least, line) => Math.min(least, line.indent), Infinity);
    return { format, lines: lines.map((line) => ({ ...line, indent: Math.max(0, line.indent - margin) })) };
  }
  const first = lines.find((line) => line.text !== "");
  const fault = first === undefined ? "The file is empty." : "No numbered rules were found.";
  throw new RulesetProblem(first?.number ?? null, `${fault} ${HOW_TO_WRITE_RULES}`);
}

function linesBetween(lines: readonly Line[], above: Header | undefined, below: Header | undefined): Line[] {
  const end = below === undefined ? lines.length : below.line.number - 1;
  return lines.slice(above?.line.number ?? 0, end).filter((line) => !statesNextNumber(line));
}
