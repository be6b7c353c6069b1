import { z } from "zod";
import {
  DAY,
  durationSchema,
  MINUTE,
  sayDuration,
  sayLength,
  type Duration,
} from "../../english/durations.ts";
import type { Parser } from "../../english/parser.ts";
import { soleKey } from "./clause.ts";
import { defineClause, type ClauseType, type Law } from "./law.ts";

export const SHORTEST_WINDOW = MINUTE;
const LONGEST_WINDOW = 90 * DAY;

export const LASTS = `(lasts? [for]|(is|are|stays?|remains?) open [for]|runs? for|takes?|(ends?|closes?|expires?|times? out) after
  |(shall|will) (last|be open|remain open|run) [for]|(shall|will) (end|close) after) [at most|up to|exactly|no more than|a maximum of]`;

export function windowFlaw(length: Duration, law: Law): string | null {
  const milliseconds = law.lengthOf(length);
  return milliseconds >= SHORTEST_WINDOW && milliseconds <= LONGEST_WINDOW
    ? null
    : "a time limit is from a minute to 90 days";
}

/** "1 Moon (28 days)". */
export function sayMeasured(length: Duration, law: Law): string {
  const isKnownUnit = "unit" in length && law.defines("unit", length.unit);
  return isKnownUnit ? `${sayDuration(length)} (${sayLength(law.lengthOf(length))})` : sayDuration(length);
}

export interface TimeLimit {
  length: Duration;
}

/** The setting of how long something may take. */
export function defineTimeLimit(definition: {
  name: string;
  reads: Parser<Duration>;
  examples: readonly string[];
  says: (length: string) => string;
}): ClauseType<TimeLimit> {
  return defineClause({
    name: definition.name,
    schema: z.object({ length: durationSchema }),
    examples: definition.examples,
    reads: definition.reads.map((length) => ({ length })),
    says: ({ length }, law) => definition.says(sayMeasured(length, law)),
    flaw: ({ length }, law) => windowFlaw(length, law),
    key: soleKey,
  });
}
