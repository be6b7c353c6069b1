import type { ClauseType } from "./law.ts";
import { defineSetting } from "./setting.ts";
import * as slot from "./slots.ts";

/** Sentences that describe what the bot does in every game, each a pattern and the bot's own words for it. */
export function defineGivens(
  name: string,
  givens: Record<string, { pattern: string; says: string; example: string }>,
): ClauseType {
  const options = Object.entries(givens).map(([fact, { pattern, says }]) => [fact, [pattern, says]] as const);
  return defineSetting({
    name,
    slots: { fact: slot.choice(Object.fromEntries(options)) },
    wordings: ["{fact}"],
    examples: Object.values(givens).map(({ example }) => example),
    says: "{fact} (The bot does this with or without the sentence.)",
    addsUp: true,
    mayVary: false,
  });
}
