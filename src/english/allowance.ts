import { z } from "zod";
import { bareUnit, sayDuration, type Duration } from "./durations.ts";
import { times } from "./numbers.ts";
import { oneOf, type Parser } from "./parser.ts";
import { barePeriod, canRepeat, isCounted, oneCounted, period, periodSchema, sayPeriod } from "./periods.ts";
import { around, choice, phrase } from "./phrase.ts";
import { AT_MOST } from "./words.ts";

/** A named span starts afresh for everyone at once; a period runs from a player's first use. */
const spanSchema = z.union([z.enum(["hour", "day", "week", "month", "game"]), periodSchema]);
export type Span = z.infer<typeof spanSchema>;

/** How often a player may do something. */
export const allowanceSchema = z.object({ times: z.int(), per: spanSchema });
export type Allowance = z.infer<typeof allowanceSchema>;

export const span: Parser<Span> = oneOf<Span>(
  around(
    "a|an|per|each|every|in (a|an|any|any one|one)",
    oneOf<Span>(
      choice({ hour: "hour", day: "[calendar] day", week: "week", month: "month", game: "game" }),
      oneCounted,
    ),
  ),
  choice({ hour: "hourly", day: "daily", week: "weekly", month: "monthly" }),
  around("a|per|each|every", bareUnit).where((length) => "unit" in length),
  around("per|every|in any", period.where(canRepeat)),
  around("every", barePeriod).where(isCounted),
);

export const allowance: Parser<Allowance> = phrase`[but] [${AT_MOST}] ${times} ${span}`
  .map(([most, per]) => ({ times: most, per }))
  .shared()
  .labelled('a limit, such as "once a day"');

export function saySpan(per: Span, sayLength: (length: Duration) => string = sayDuration): string {
  if (typeof per === "string") return `${per === "hour" ? "an" : "a"} ${per}`;
  return isCounted(per) && per.beats === 1 ? `a ${per.of}` : `in any ${sayPeriod(per, sayLength)}`;
}

export function sayAllowance(
  { times: most, per }: Allowance,
  sayLength?: (length: Duration) => string,
): string {
  return `${["0 times", "once", "twice"][most] ?? `${most} times`} ${saySpan(per, sayLength)}`;
}
