/** When something repeats, or is set to happen once. */

import { z } from "zod";
import { ordinal, sayOrdinal } from "./dates.ts";
import { DAY, type Duration } from "./durations.ts";
import { joinWords } from "./inflection.ts";
import {
  at,
  atTime,
  dated,
  edge,
  END_OF_DAY,
  momentSchema,
  sayMoment,
  sayTimeOfDay,
  sayWeekday,
  startOfNext,
  timedDay,
  timeOnDay,
  WEEKDAYS,
  wholeStretch,
  type Days,
  type Moment,
} from "./moments.ts";
import { flag, listOf, longest, oneOf, optional, token, type Parser } from "./parser.ts";
import { barePeriod, isCounted, oneCounted, periodSchema, sayPeriod } from "./periods.ts";
import { and, around, choice, phrase } from "./phrase.ts";

export const recurrenceSchema = z.union([momentSchema, z.object({ interval: periodSchema })]);
export type Recurrence = z.infer<typeof recurrenceSchema>;

export const DAILY: Recurrence = { every: "day", minute: 0 };

/** 1 is Monday. It may be a plural. */
export const weekday = token((word) => WEEKDAYS.indexOf(word.replace(/s$/, "")) + 1 || null);
const weekdays = token((word) => (word.endsWith("s") && WEEKDAYS.indexOf(word.slice(0, -1)) + 1) || null);

function weekly(numbers: readonly number[]): Days | null {
  const [first, ...alsoOn] = [...new Set(numbers)].toSorted((a, b) => a - b);
  if (first === undefined) return null;
  return { every: "week", weekday: first, ...(alsoOn.length > 0 && { alsoOn }) };
}

const days = oneOf<Days>(
  choice({
    day: "[calendar|single|new] day|morning",
    week: "[calendar|new] week",
    month: "[calendar|new] month",
  }).map((every) => ({ every })),
  around("", listOf(weekday, and), "[morning]").map(weekly),
  phrase`weekday`.as([1, 2, 3, 4, 5]).map(weekly),
);

const eachOfDays = oneOf<Days>(
  around("[on] (each|every)|[once] (per|a)|once (each|every)", days),
  around("[once a week|weekly|each week|every week] on", listOf(weekdays, and)).map(weekly),
  around("(once a week|weekly|each week|every week) on", listOf(weekday, and)).map(weekly),
  around("on the", ordinal, "[day] of (each|every|the) month").map((day) =>
    day > 1 && day <= 31 ? { every: "month", day } : null,
  ),
  choice({
    day: "daily|on a daily basis",
    week: "weekly|on a weekly basis",
    month: "monthly|on the (first|1st) [day] of (each|every|the) month",
  }).map((every) => ({ every })),
);

const atEdge = around("at", edge);

/** Days, weeks and months belong to the calendar, so "every day" has one reading. */
const interval = oneOf(
  around("[once] (every|each)|once (per|a)", barePeriod),
  // "Per vote" counts votes.
  around("per", barePeriod).where((length) => !isCounted(length)),
).where((length) => !("milliseconds" in length) || ![DAY, 7 * DAY, 30 * DAY].includes(length.milliseconds));

/** "On Friday" may mean one Friday or each, so it has both readings. */
const onOneDay = oneOf(
  around(
    "on",
    oneOf(
      wholeStretch.where(({ lasts }) => lasts === "day"),
      timedDay,
    ),
  ),
  around("at", oneOf(timeOnDay, startOfNext)),
  oneOf(wholeStretch, timedDay).where(({ isOnce }) => isOnce === true),
).shared();

export const recurrence: Parser<Recurrence> = oneOf<Recurrence>(
  phrase`${eachOfDays} ${optional(atTime)}`.map(([each, minute]) => at(each, minute ?? 0)),
  longest(
    oneOf<Moment>(
      phrase`${atTime} ${eachOfDays}`.map(([minute, each]) => at(each, minute)),
      atTime.map((minute) => ({ every: "day", minute })),
      onOneDay.map(({ start }, { vocabulary }) => dated(start, vocabulary)),
      onOneDay.map(({ start, isOnce }) => (isOnce ? null : start)),
    ),
  ),
  phrase`${atEdge} ${oneOf(around("each|every|the", days), around("the day", eachOfDays))}`.map(
    ([minute, each]) => at(each, minute),
  ),
  phrase`(each|every) ${flag(phrase`other|second`)} (24 hours|day)`.map(([other]) =>
    other ? { interval: { milliseconds: 2 * DAY } } : DAILY,
  ),
  phrase`every (7|seven) days`.as({ interval: { milliseconds: 7 * DAY } }),
  phrase`every (30|thirty) days`.as({ interval: { milliseconds: 30 * DAY } }),
  phrase`hourly`.as({ interval: { milliseconds: DAY / 24 } }),
  interval.map((length) => ({ interval: length })),
  around("at the (start|beginning) of (each|every)", oneCounted).map((one) => ({ interval: one })),
  around("at the end of (each|every)", oneCounted).map((one) =>
    one.of === "round" ? { interval: one } : null,
  ),
)
  .shared()
  .labelled('a time, such as "every day"');

export function sayRecurrence(when: Recurrence, sayLength?: (length: Duration) => string): string {
  if ("interval" in when) return `every ${sayPeriod(when.interval, sayLength).replace(/^1 /, "")}`;
  if ("date" in when) return `at ${sayMoment(when)}`;
  if (when.day) return `at ${sayTimeOfDay(when.minute)} on the ${sayOrdinal(when.day)} of each month`;
  const name = when.weekday ? joinWords([when.weekday, ...(when.alsoOn ?? [])].map(sayWeekday)) : when.every;
  if (when.minute === 0) return `at the start of each ${name}`;
  if (when.minute === END_OF_DAY) return `at the end of each ${name}`;
  return `at ${sayTimeOfDay(when.minute)} ${when.every === "month" ? "on the first of " : ""}each ${name}`;
}
