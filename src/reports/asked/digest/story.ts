import { aside, list, section, type Block } from "../../../engine/document.ts";
import { quantity } from "../../../english/inflection.ts";
import type { Entry } from "../../chronicle/chronicle.ts";

const ALWAYS_TOLD: ReadonlySet<Entry["kind"]> = new Set(["rule", "result", "ruling", "people"]);

export function wordsIn(text: string): number {
  return text.match(/[\p{L}\p{N}]\S*/gu)?.length ?? 0;
}

/** A proposal's result says who made it. */
function withoutOvertaken(entries: readonly Entry[]): Entry[] {
  const decided = new Set(entries.map(({ decides }) => decides));
  return entries.filter(({ tables }) => tables === null || !decided.has(tables));
}

/** The entries in order, less the dullest of those that would take it past so many words. */
export function story(all: readonly Entry[], mostWords: number): Block[] {
  const entries = withoutOvertaken(all);
  let room = mostWords;
  // Once one does not fit, nothing duller takes its place.
  const told = new Set(
    entries
      .toSorted((a, b) => b.interest - a.interest)
      .filter(({ kind, text }) => (room -= wordsIn(text)) >= 0 || ALWAYS_TOLD.has(kind)),
  );
  const untold = entries.length - told.size;
  return section("What happened", [
    ...list(entries.filter((entry) => told.has(entry)).map(({ text }) => text)),
    ...(untold > 0 ? [aside(`Left out: ${quantity(untold, "smaller item")}.`)] : []),
  ]);
}
