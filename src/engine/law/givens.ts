import { z } from "zod";
import { choice } from "../../english/phrase.ts";
import { defineClause, type ClauseType } from "./law.ts";

/** Sentences that describe what the bot does in every game, each a pattern and the bot's own words for it. */
export function defineGivens(
  name: string,
  givens: Record<string, { pattern: string; says: string; example: string }>,
): ClauseType<{ fact: string }> {
  const patterns = Object.fromEntries(Object.entries(givens).map(([fact, { pattern }]) => [fact, pattern]));
  return defineClause({
    name,
    schema: z.object({ fact: z.string() }),
    examples: Object.values(givens).map(({ example }) => example),
    reads: choice(patterns).map((fact) => ({ fact })),
    says: ({ fact }) => `${givens[fact]?.says} (The bot does this with or without the sentence.)`,
  });
}
