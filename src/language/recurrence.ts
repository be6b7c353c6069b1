import { z } from "zod";
import { bareUnit, DAY, duration, durationSchema, sayDuration } from "./durations.ts";
import { capitalise } from "./inflection.ts";
import { flag, oneOf, optional, token, type Parser } from "./parser.ts";
import { around, choice, phrase } from "./phrase.ts";

export const WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
export const END_OF_DAY = 24 * 60;

export const recurrenceSchema = z.union([
  z.object({
    every: z.enum(["day", "week", "month"]),
    /** For a week: 1 is Monday. */
    weekday: z.int().optional(),
    /** Since midnight. A month's end is END_OF_DAY on its last day. */
    minute: z.int(),
  }),
  z.object({ interval: durationSchema }),
]);
export type Recurrence = z.infer<typeof recurrenceSchema>;

export const DAILY: Recurrence = { every: "day", minute: 0 };

/** 1 is Monday. */
export const weekday = token((word) => WEEKDAYS.indexOf(word.replace(/s$/, "")) + 1 || null);
const weekdays = token((word) => (word.endsWith("s") && WEEKDAYS.indexOf(word.slice(0, -1)) + 1) || null);

function minuteOfDay(written: string): number | null {
  const [, hours, minutes, half] = /^(\d{1,2})(?::([0-5]\d))?(am|pm)?$/.exec(written) ?? [];
  const hour = Number(hours);
  if (half)
    return hour >= 1 && hour <= 12
      ? ((hour % 12) + (half === "pm" ? 12 : 0)) * 60 + Number(minutes ?? 0)
      : null;
  return minutes && hour < 24 ? hour * 60 + Number(minutes) : null;
}

/** Minutes since midnight. */
export const timeOfDay: Parser<number> = oneOf(
  phrase`noon|midday`.as(12 * 60),
  phrase`midnight`.as(0),
  token(minuteOfDay),
  phrase`${token((word) => word)} ${choice({ am: "am|a.m [.]", pm: "pm|p.m [.]" })}`.map(([time, half]) =>
    minuteOfDay(time + half),
  ),
);

type Period = { every: "day" | "week" | "month"; weekday?: number };

const period = oneOf<Period>(
  choice({
    day: "[calendar|single|new] day|morning",
    week: "[calendar|new] week",
    month: "[calendar|new] month",
  }).map((every) => ({ every })),
  around("", weekday, "[morning]").map((day) => ({ every: "week", weekday: day })),
);

const eachPeriod = oneOf<Period>(
  around("[on] (each|every)|[once] (per|a)|once (each|every)", period),
  around("[once a week|weekly|each week|every week] on", weekdays).map((day) => ({
    every: "week",
    weekday: day,
  })),
  around("(once a week|weekly|each week|every week) on", weekday).map((day) => ({
    every: "week",
    weekday: day,
  })),
  choice({
    day: "daily|on a daily basis",
    week: "weekly|on a weekly basis",
    month: "monthly|on the (first|1st) [day] of (each|every|the) month",
  }).map((every) => ({ every })),
);

function at({ every, weekday: day }: Period, minute: number): Recurrence {
  if (every !== "week") return { every, minute };
  return { every, weekday: day ?? (minute === END_OF_DAY ? 7 : 1), minute };
}

const edge = around("at the", choice({ start: "start|beginning|dawn", end: "end|close" }), "of");
const atTime = around("at", timeOfDay);

/** Days, weeks and months belong to the calendar, so "every day" has one reading. */
const interval = around("[once] (every|each)|[once] per|once a", oneOf(duration, bareUnit)).where(
  (length) => "unit" in length || ![DAY, 7 * DAY, 30 * DAY].includes(length.milliseconds),
);

export const recurrence: Parser<Recurrence> = oneOf<Recurrence>(
  phrase`${eachPeriod} ${optional(atTime)}`.map(([each, minute]) => at(each, minute ?? 0)),
  phrase`${atTime} ${eachPeriod}`.map(([minute, each]) => at(each, minute)),
  phrase`${edge} ${oneOf(around("each|every|the", period), around("the day", eachPeriod))}`.map(
    ([which, each]) => at(each, which === "end" ? END_OF_DAY : 0),
  ),
  phrase`(each|every) ${flag(phrase`other|second`)} (24 hours|day)`.map(([other]) =>
    other ? { interval: { milliseconds: 2 * DAY } } : DAILY,
  ),
  phrase`every (7|seven) days`.as({ interval: { milliseconds: 7 * DAY } }),
  phrase`every (30|thirty) days`.as({ interval: { milliseconds: 30 * DAY } }),
  phrase`hourly`.as({ interval: { milliseconds: DAY / 24 } }),
  interval.map((length) => ({ interval: length })),
)
  .shared()
  .labelled('a time, such as "every day"');

export function sayTimeOfDay(minute: number): string {
  return [Math.floor(minute / 60), minute % 60].map((part) => String(part).padStart(2, "0")).join(":");
}

export function sayRecurrence(when: Recurrence): string {
  if ("interval" in when) return `every ${sayDuration(when.interval).replace(/^1 /, "")}`;
  const name = when.weekday ? capitalise(WEEKDAYS[when.weekday - 1] ?? "") : when.every;
  if (when.minute === 0) return `at the start of each ${name}`;
  if (when.minute === END_OF_DAY) return `at the end of each ${name}`;
  return `at ${sayTimeOfDay(when.minute)} ${when.every === "month" ? "on the first of " : ""}each ${name}`;
}
