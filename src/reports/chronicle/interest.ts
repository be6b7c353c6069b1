/** The one ranking by which entries give way, wherever there is too much to tell. */

import type { Series } from "./series.ts";

/** What players did to each other is worth more than what befell them, and that than what they did for themselves. */
const DULLEST_FIRST = [
  "routine",
  "move",
  "gamble",
  "happening",
  "encounter",
  "people",
  "ruling",
  "result",
  "rule",
] as const;

function classOf({ kind, touches, hasRoll }: Series): (typeof DULLEST_FIRST)[number] {
  if (kind !== "move") return kind;
  if (touches.size > 0) return "encounter";
  return hasRoll ? "gamble" : "move";
}

export function interestOf(series: Series): number {
  return DULLEST_FIRST.indexOf(classOf(series));
}
