import { z } from "zod";
import { beats, beatsSchema, oneBeat, sayBeats } from "./beats.ts";
import { date, ordinal, sayDate, sayOrdinal } from "./dates.ts";
import { bareUnit, DAY, duration, durationSchema, sayDuration } from "./durations.ts";
import { capitalise, joinWords } from "./inflection.ts";
import { flag, listOf, longest, oneOf, optional, token, type Parser } from "./parser.ts";
import { and, around, choice, phrase } from "./phrase.ts";

export const WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
export const END_OF_DAY = 24 * 60;

/** Times on the calendar. As the end of a wait, it is the next of them. */
export const momentSchema = z.union([
  z.object({
    every: z.enum(["day", "week", "month"]),
    /** For a week: 1 is Monday. */
    weekday: z.int().optional(),
    /** The later weekdays, where there are several. */
    alsoOn: z.array(z.int()).optional(),
    /** For a month, if not its first. A month that is too short has its last. */
    day: z.int().optional(),
    /** Since midnight. A month's end is END_OF_DAY on its last day. */
    minute: z.int(),
  }),
  z.object({ date: z.string(), minute: z.int() }),
]);
export type Moment = z.infer<typeof momentSchema>;

export const recurrenceSchema = z.union([momentSchema, z.object({ interval: durationSchema }), beatsSchema]);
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

type Period = Omit<Extract<Moment, { every: string }>, "minute">;

function weekly(days: readonly number[]): Period | null {
  const [first, ...alsoOn] = [...new Set(days)].toSorted((a, b) => a - b);
  if (first === undefined) return null;
  return { every: "week", weekday: first, ...(alsoOn.length > 0 && { alsoOn }) };
}

const period = oneOf<Period>(
  choice({
    day: "[calendar|single|new] day|morning",
    week: "[calendar|new] week",
    month: "[calendar|new] month",
  }).map((every) => ({ every })),
  around("", listOf(weekday, and), "[morning]").map(weekly),
  phrase`weekday`.as([1, 2, 3, 4, 5]).map(weekly),
);

const eachPeriod = oneOf<Period>(
  around("[on] (each|every)|[once] (per|a)|once (each|every)", period),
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

function at(each: Period, minute: number): Moment {
  if (each.every !== "week") return { ...each, minute };
  return { ...each, weekday: each.weekday ?? (minute === END_OF_DAY ? 7 : 1), minute };
}

const edge = around("at the", choice({ start: "start|beginning|dawn", end: "end|close" }), "of");
const atTime = around("at", timeOfDay);

function minuteAt(which: "start" | "end"): number {
  return which === "end" ? END_OF_DAY : 0;
}

/** What follows "until": "Friday", "noon", "18:00 on 1 March 2030", "the end of the month". */
function momentGrammar(): Parser<Moment> {
  const day = oneOf<(minute: number) => Moment>(
    date.map((iso) => (minute) => ({ date: iso, minute })),
    around("[the] [next|following]", weekday).map(
      (number) => (minute) => at({ every: "week", weekday: number }, minute),
    ),
  );
  const unit = choice({ day: "day", week: "week", month: "month" });
  return oneOf<Moment>(
    phrase`${day} ${optional(atTime)}`.map(([on, minute]) => on(minute ?? 0)),
    phrase`${timeOfDay} [on] ${day}`.map(([minute, on]) => on(minute)),
    timeOfDay.map((minute) => ({ every: "day", minute })),
    phrase`the ${choice({ start: "start|beginning", end: "end" })} of ${day}`.map(([which, on]) =>
      on(minuteAt(which)),
    ),
    around("the end of (the|this|that)", unit).map((every) => at({ every }, END_OF_DAY)),
    around("[the (start|beginning) of] [the] next", unit).map((every) => at({ every }, 0)),
    phrase`tomorrow`.as({ every: "day", minute: 0 }),
  ).labelled('a time, such as "Friday"');
}

/** In "until noon on Friday", the day is no condition of its own. */
export const moment: Parser<Moment> = longest(momentGrammar());

/** Days, weeks and months belong to the calendar, so "every day" has one reading. */
const interval = around("[once] (every|each)|[once] per|once a", oneOf(duration, bareUnit)).where(
  (length) => "unit" in length || ![DAY, 7 * DAY, 30 * DAY].includes(length.milliseconds),
);

export const recurrence: Parser<Recurrence> = oneOf<Recurrence>(
  phrase`${eachPeriod} ${optional(atTime)}`.map(([each, minute]) => at(each, minute ?? 0)),
  phrase`${atTime} ${eachPeriod}`.map(([minute, each]) => at(each, minute)),
  phrase`${edge} ${oneOf(around("each|every|the", period), around("the day", eachPeriod))}`.map(
    ([which, each]) => at(each, minuteAt(which)),
  ),
  phrase`(each|every) ${flag(phrase`other|second`)} (24 hours|day)`.map(([other]) =>
    other ? { interval: { milliseconds: 2 * DAY } } : DAILY,
  ),
  phrase`every (7|seven) days`.as({ interval: { milliseconds: 7 * DAY } }),
  phrase`every (30|thirty) days`.as({ interval: { milliseconds: 30 * DAY } }),
  phrase`hourly`.as({ interval: { milliseconds: DAY / 24 } }),
  interval.map((length) => ({ interval: length })),
  around("[once] (every|each)|once (per|a)", beats),
  around("at the (start|beginning) of (each|every)", oneBeat).map((of) => ({ beats: 1, of })),
  around("at the end of (each|every)", oneBeat).map((of) => (of === "round" ? { beats: 1, of } : null)),
  oneOf<readonly [string, number | undefined]>(
    phrase`on ${date} ${optional(atTime)}`,
    phrase`${atTime} on ${date}`.map(([minute, day]) => [day, minute] as const),
    phrase`${edge} ${date}`.map(([which, day]) => [day, minuteAt(which)] as const),
  ).map(([day, minute = 0]) => ({ date: day, minute })),
)
  .shared()
  .labelled('a time, such as "every day"');

export function sayTimeOfDay(minute: number): string {
  return [Math.floor(minute / 60), minute % 60].map((part) => String(part).padStart(2, "0")).join(":");
}

export function sayWeekday(day: number): string {
  return capitalise(WEEKDAYS[day - 1] ?? "");
}

function sayMinuteOf(minute: number, day: string): string {
  if (minute === 0) return `the start of ${day}`;
  return minute === END_OF_DAY ? `the end of ${day}` : `${sayTimeOfDay(minute)} on ${day}`;
}

/** To follow "until". */
export function sayMoment(when: Moment): string {
  if ("date" in when) return sayMinuteOf(when.minute, sayDate(when.date));
  if (when.weekday) return sayMinuteOf(when.minute, `the next ${sayWeekday(when.weekday)}`);
  if (when.minute === END_OF_DAY) return `the end of the ${when.every}`;
  return when.minute === 0 ? `the start of the next ${when.every}` : sayTimeOfDay(when.minute);
}

export function sayRecurrence(when: Recurrence): string {
  if ("interval" in when) return `every ${sayDuration(when.interval).replace(/^1 /, "")}`;
  if ("beats" in when) return `every ${sayBeats(when)}`;
  if ("date" in when) return `at ${sayMoment(when)}`;
  if (when.day) return `at ${sayTimeOfDay(when.minute)} on the ${sayOrdinal(when.day)} of each month`;
  const name = when.weekday ? joinWords([when.weekday, ...(when.alsoOn ?? [])].map(sayWeekday)) : when.every;
  if (when.minute === 0) return `at the start of each ${name}`;
  if (when.minute === END_OF_DAY) return `at the end of each ${name}`;
  return `at ${sayTimeOfDay(when.minute)} ${when.every === "month" ? "on the first of " : ""}each ${name}`;
}
