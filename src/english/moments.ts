/** A time on the calendar: a date, a weekday, a time of day, or the start or end of a day, week or month. */

import { DateTime } from "luxon";
import { z } from "zod";
import { comingDate, comingMonth, date, dayOfMonth, sayDate, sayOrdinal, todayIn } from "./dates.ts";
import { capitalise } from "./inflection.ts";
import { longest, oneOf, token, type Parser } from "./parser.ts";
import { around, choice, phrase } from "./phrase.ts";
import type { Vocabulary } from "./vocabulary.ts";

export const WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
export const END_OF_DAY = 24 * 60;

const datedSchema = z.object({ date: z.string(), minute: z.int() });
type Dated = z.infer<typeof datedSchema>;

/** One with no date comes round again. As the end of a wait, it is the next. */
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
  datedSchema,
]);
export type Moment = z.infer<typeof momentSchema>;

type Repeating = Exclude<Moment, Dated>;
export type Days = Omit<Repeating, "minute">;

export function at(days: Days, minute: number): Moment {
  if (days.every !== "week") return { ...days, minute };
  return { ...days, weekday: days.weekday ?? (minute === END_OF_DAY ? 7 : 1), minute };
}

export function fallsOn(
  { every, weekday, alsoOn = [], day: number, minute }: Repeating,
  day: DateTime,
): boolean {
  if (number) return day.day === Math.min(number, day.daysInMonth ?? number);
  if (every === "month") return day.day === (minute === END_OF_DAY ? day.daysInMonth : 1);
  return every === "day" || day.weekday === weekday || alsoOn.includes(day.weekday);
}

/** Its first time after the day of reading, or as that day ends. Null if the day of reading is not known. */
export function dated(when: Moment, vocabulary: Vocabulary): Dated | null {
  if ("date" in when) return when;
  let day = todayIn(vocabulary)?.plus({ days: when.minute === END_OF_DAY ? 0 : 1 });
  while (day && !fallsOn(when, day)) day = day.plus({ days: 1 });
  const iso = day?.toISODate();
  return iso ? { date: iso, minute: when.minute } : null;
}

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
  phrase`${token((word) => (/^[\d:]+$/.test(word) ? word : null))} ${choice({ am: "am|a.m [.]", pm: "pm|p.m [.]" })}`.map(
    ([time, half]) => minuteOfDay(time + half),
  ),
);
export const atTime: Parser<number> = around("at", timeOfDay);

/** The minute that "the start of" or "the end of" a day is. */
export const edge: Parser<number> = around(
  "the",
  choice({ start: "start|beginning|dawn", end: "end|close" }),
  "of",
).map((which) => (which === "end" ? END_OF_DAY : 0));

/** What some words name: a whole day, week or month, or one instant. */
interface Stretch {
  readonly start: Moment;
  readonly lasts?: Days["every"];
  /** The words cannot mean each time that it comes round. */
  readonly isOnce?: boolean;
}

const oneWeekday = token(
  (word) => (word.length >= 3 && WEEKDAYS.findIndex((name) => name.startsWith(word)) + 1) || null,
).map((weekday) => at({ every: "week", weekday }, 0));

const onDate = oneOf(date, comingDate).map((iso): Stretch => ({
  start: { date: iso, minute: 0 },
  isOnce: true,
}));
const numbered = oneOf<Stretch>(
  onDate,
  dayOfMonth.map((day) => ({ start: { every: "month", day, minute: 0 } })),
);
const day = oneOf<Stretch>(
  numbered,
  phrase`${oneWeekday} ${numbered}`.map(([, named]) => named),
  oneWeekday.map((start) => ({ start })),
  around("this [coming]|[the] (next|coming)|the following", oneWeekday).map((start) => ({
    start,
    isOnce: true,
  })),
).shared();
const tomorrow = phrase`tomorrow`.as<Stretch>({ start: { every: "day", minute: 0 }, isOnce: true });

function atMinuteOf({ start, isOnce = false }: Stretch, minute: number): Stretch {
  return { start: { ...start, minute }, isOnce };
}

/** "Friday at noon". */
export const timedDay: Parser<Stretch> = phrase`${day} ${atTime}`.map((parts) => atMinuteOf(...parts));
/** "noon on Friday", "the end of Friday". */
export const timeOnDay: Parser<Stretch> = phrase`${oneOf(around("", timeOfDay, "[on]"), edge)} ${day}`.map(
  ([minute, named]) => atMinuteOf(named, minute),
);

const unit = choice({ day: "day", week: "week", month: "month" });
export const startOfNext: Parser<Stretch> = around("the (start|beginning) of [the] next", unit).map(
  (every) => ({ start: at({ every }, 0), isOnce: true }),
);
const wholeMonth = comingMonth.map((iso): Stretch => ({ start: { date: iso, minute: 0 }, lasts: "month" }));

/** A whole day, week or month. */
export const wholeStretch: Parser<Stretch> = oneOf<Stretch>(
  oneOf(day, tomorrow).map((named) => ({ ...named, lasts: "day" })),
  around("[the] next", unit).map((every) => ({ start: at({ every }, 0), lasts: every })),
  wholeMonth,
).shared();

/** Its last instant, with a date. */
export function endOf({ start, lasts }: Stretch, vocabulary: Vocabulary): Dated | null {
  const first = dated(start, vocabulary);
  if (!first || !lasts) return first;
  const last = DateTime.fromISO(first.date, { zone: "UTC" }).endOf(lasts).toISODate();
  return last === null ? null : { date: last, minute: END_OF_DAY };
}

export const stretch: Parser<Stretch> = oneOf<Stretch>(
  wholeStretch,
  timedDay,
  timeOnDay,
  startOfNext,
  oneOf<Moment>(
    timeOfDay.map((minute) => ({ every: "day", minute })),
    around("the end of (the|this|that)", unit).map((every) => at({ every }, END_OF_DAY)),
    phrase`${edge} ${wholeMonth}`.map(([minute, month], { vocabulary }) =>
      minute === 0 ? month.start : endOf(month, vocabulary),
    ),
  ).map((start) => ({ start })),
)
  .shared()
  .labelled('a time, such as "Friday"');

/** What follows "until". In "until noon on Friday", the day is no condition of its own. */
export const moment: Parser<Moment> = longest(stretch).map(({ start }) => start);

/** The date with which a day, a week or a month begins. */
export const firstDay: Parser<string> = wholeStretch.map(
  ({ start }, { vocabulary }) => dated(start, vocabulary)?.date ?? null,
);

export function sayTimeOfDay(minute: number): string {
  return [Math.floor(minute / 60), minute % 60].map((part) => String(part).padStart(2, "0")).join(":");
}

export function sayWeekday(weekday: number): string {
  return capitalise(WEEKDAYS[weekday - 1] ?? "");
}

function sayMinuteOf(minute: number, name: string): string {
  if (minute === 0) return `the start of ${name}`;
  return minute === END_OF_DAY ? `the end of ${name}` : `${sayTimeOfDay(minute)} on ${name}`;
}

/** To follow "until". */
export function sayMoment(when: Moment): string {
  if ("date" in when) return sayMinuteOf(when.minute, sayDate(when.date));
  if (when.weekday) return sayMinuteOf(when.minute, `the next ${sayWeekday(when.weekday)}`);
  if (when.day) return sayMinuteOf(when.minute, `the ${sayOrdinal(when.day)}`);
  if (when.minute === END_OF_DAY) return `the end of the ${when.every}`;
  return when.minute === 0 ? `the start of the next ${when.every}` : sayTimeOfDay(when.minute);
}
