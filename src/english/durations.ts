import { z } from "zod";
import { quantity } from "./inflection.ts";
import { share, shareOf, wholeNumber, wholeOrDecimal, type Share } from "./numbers.ts";
import { listOf, named, oneOf, token, type Parser } from "./parser.ts";
import { and, around, phrase } from "./phrase.ts";

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const LENGTHS = new Map([
  ["second", SECOND],
  ["minute", MINUTE],
  ["min", MINUTE],
  ["hour", HOUR],
  ["hr", HOUR],
  ["h", HOUR],
  ["day", DAY],
  ["week", 7 * DAY],
  ["fortnight", 14 * DAY],
  ["month", 30 * DAY],
  ["year", 365 * DAY],
]);

/** A fixed length in milliseconds, or a multiple of a unit that is defined elsewhere. */
export const durationSchema = z.union([
  z.object({ milliseconds: z.number() }),
  z.object({ unit: z.string(), numerator: z.int(), denominator: z.int().positive() }),
]);
export type Duration = z.infer<typeof durationSchema>;

const multiple: Parser<Share> = oneOf(
  wholeOrDecimal,
  phrase`a|an|a single`.as({ numerator: 1, denominator: 1 }),
  around("", share, "[of] (a|an|one)"),
  around("", wholeNumber, "and a half").map((whole) => ({
    numerator: Math.min(whole * 2 + 1, Number.MAX_SAFE_INTEGER),
    denominator: 2,
  })),
);

const ordinaryUnit = token((word) => LENGTHS.get(word.replace(/s$/, "")) ?? null);

const fixed = oneOf(
  phrase`${multiple} [-] [full|whole] ${ordinaryUnit}`.map(([many, length]) => shareOf(many, length)),
  token((word) => (/^\d{1,6}(h|hrs?)$/.test(word) ? parseInt(word) * HOUR : null)),
);

export const duration: Parser<Duration> = oneOf<Duration>(
  listOf(around("[a period of]", fixed), oneOf(and, phrase``)).map((parts) => ({
    milliseconds: parts.reduce((a, b) => a + b),
  })),
  phrase`[a period of] ${multiple} [full|whole] ${named("unit")}`.map(([many, unit]) => ({ unit, ...many })),
)
  .shared()
  .labelled("a length of time");

/** One of a unit, as in "every hour". */
export const bareUnit: Parser<Duration> = oneOf<Duration>(
  ordinaryUnit.map((milliseconds) => ({ milliseconds })),
  named("unit").map((unit) => ({ unit, numerator: 1, denominator: 1 })),
);

export function sayLength(milliseconds: number): string {
  if (milliseconds > 2 * DAY && milliseconds % DAY === 0) return quantity(milliseconds / DAY, "day");
  if (milliseconds % HOUR === 0) return quantity(milliseconds / HOUR, "hour");
  if (milliseconds % MINUTE === 0) return quantity(milliseconds / MINUTE, "minute");
  return quantity(milliseconds / SECOND, "second");
}

export function sayDuration(length: Duration): string {
  return "unit" in length
    ? quantity(length.numerator / length.denominator, length.unit)
    : sayLength(length.milliseconds);
}

/** The name of what `bareUnit` reads. */
export function sayUnit(length: Duration): string {
  if ("unit" in length) return length.unit;
  return (
    [...LENGTHS].find(([, milliseconds]) => milliseconds === length.milliseconds)?.[0] ?? sayDuration(length)
  );
}
