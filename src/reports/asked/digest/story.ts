import { aside, list, section, type Block } from "../../../engine/document.ts";
import { quantity } from "../../../english/inflection.ts";
import type { Entry } from "../../chronicle/chronicle.ts";

const ALWAYS_TOLD: ReadonlySet<Entry["kind"]> = new Set(["rule", "result", "ruling", "people"]);

export function wordsIn(text: string): number {
  return text.match(/[\p{L}\p{N}]\S*/gu)?.length ?? 0;
}

/** What players did to each other comes first, and last what they did for themselves and had a receipt for. */
function interestOf({ kind, touches, hasRoll }: Entry): number {
  if (ALWAYS_TOLD.has(kind)) return 4;
  if (kind === "move") return touches.length > 0 || hasRoll ? 3 : 1;
  return kind === "happening" ? 2 : 0;
}

/** The entries in order, less the dullest of those that would take it past so many words. */
export function story(entries: readonly Entry[], mostWords: number): Block[] {
  const told = new Set<Entry>();
  let room = mostWords;
  for (const entry of entries.toSorted((a, b) => interestOf(b) - interestOf(a))) {
    const words = wordsIn(entry.text);
    if (words > room && !ALWAYS_TOLD.has(entry.kind)) continue;
    told.add(entry);
    room -= words;
  }
  const untold = entries.length - told.size;
  return section("What happened", [
    ...list(entries.filter((entry) => told.has(entry)).map(({ text }) => text)),
    ...(untold > 0 ? [aside(`Left out: ${quantity(untold, "smaller item")}.`)] : []),
  ]);
}
