/** A length of time: by the clock, in a rule's own unit, or in turns, rounds or votes. */

import { z } from "zod";
import { beat, beatsSchema, oneBeat, type Beats } from "./beats.ts";
import { bareUnit, duration, durationSchema, sayDuration, type Duration } from "./durations.ts";
import { quantity } from "./inflection.ts";
import { count } from "./numbers.ts";
import { oneOf, type Parser } from "./parser.ts";
import { phrase } from "./phrase.ts";

export const periodSchema = z.union([durationSchema, beatsSchema]);
export type Period = z.infer<typeof periodSchema>;

export function isCounted(period: Period): period is Beats {
  return "beats" in period;
}

export function canRepeat(length: Period): boolean {
  return !isCounted(length) || length.beats > 0;
}

/** "2 days", "a Moon", "3 turns". */
export const period: Parser<Period> = oneOf<Period>(
  duration,
  phrase`${count} ${beat}`.map(([beats, of]) => ({ beats, of })),
).shared();

export const oneCounted: Parser<Beats> = oneBeat.map((of) => ({ beats: 1, of }));

/** The same, and "hour", "turn" or "other round": what follows "every" or "the last". */
export const barePeriod: Parser<Period> = oneOf<Period>(
  period.where(canRepeat),
  bareUnit,
  oneCounted,
  phrase`(other|second) ${oneBeat}`.map(([of]) => ({ beats: 2, of })),
).shared();

export function sayPeriod(length: Period, sayLength: (length: Duration) => string = sayDuration): string {
  return isCounted(length) ? quantity(length.beats, length.of) : sayLength(length);
}
