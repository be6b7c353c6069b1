import { z } from "zod";
import { beats, beatsSchema, oneBeat, sayBeats } from "./beats.ts";
import { bareUnit, duration, durationSchema, sayDuration, type Duration } from "./durations.ts";
import { times } from "./numbers.ts";
import { oneOf, type Parser } from "./parser.ts";
import { around, choice, phrase } from "./phrase.ts";
import { AT_MOST } from "./words.ts";

/** A named period starts afresh for everyone at once; any other length runs from a player's first use. */
const spanSchema = z.union([
  z.enum(["hour", "day", "week", "month", "game", "turn", "round", "vote"]),
  durationSchema,
  beatsSchema,
]);
export type Span = z.infer<typeof spanSchema>;

/** How often a player may do something. */
export const allowanceSchema = z.object({ times: z.int(), per: spanSchema });
export type Allowance = z.infer<typeof allowanceSchema>;

/** The length of a span that runs by the clock from a player's first use. */
export function lengthOfSpan(per: Span): Duration | null {
  return typeof per === "string" || "beats" in per ? null : per;
}

export const span: Parser<Span> = oneOf<Span>(
  around(
    "a|an|per|each|every|in (a|an|any|any one|one)",
    oneOf<Span>(
      choice({ hour: "hour", day: "[calendar] day", week: "week", month: "month", game: "game" }),
      oneBeat,
    ),
  ),
  choice({ hour: "hourly", day: "daily", week: "weekly", month: "monthly" }),
  around("a|per|each|every", bareUnit).where((length) => "unit" in length),
  around("per|every|in any", duration),
  around("per|every|in any", beats).where((some) => some.beats > 1),
);

export const allowance: Parser<Allowance> = phrase`[but] [${AT_MOST}] ${times} ${span}`
  .map(([most, per]) => ({ times: most, per }))
  .shared()
  .labelled('a limit, such as "once a day"');

export function saySpan(per: Span, sayLength: (length: Duration) => string = sayDuration): string {
  if (typeof per !== "string" && "beats" in per) return `in any ${sayBeats(per)}`;
  return typeof per === "string" ? `${per === "hour" ? "an" : "a"} ${per}` : `in any ${sayLength(per)}`;
}

export function sayAllowance(
  { times: most, per }: Allowance,
  sayLength?: (length: Duration) => string,
): string {
  return `${["0 times", "once", "twice"][most] ?? `${most} times`} ${saySpan(per, sayLength)}`;
}
