/** A day to come, as people write it in a mail. */

import type { DateTime } from "luxon";
import { date, month, ordinal } from "./dates.ts";
import { oneOf, token, type Parser } from "./parser.ts";
import { around, phrase } from "./phrase.ts";
import { WEEKDAYS } from "./recurrence.ts";

/** Whether a day is one that the words describe. The first such day after today is meant. */
type Fits = (day: DateTime) => boolean;

const DAYS_TO_SEARCH = 366;

const weekday = token(
  (word) => (word.length >= 3 && WEEKDAYS.findIndex((name) => name.startsWith(word)) + 1) || null,
);
/** "27/1" and "1/27" can each be only one day, and "1/3" cannot. */
const figures = token((word) => {
  const [low = 0, high = 0] = /^\d\d?[./]\d\d?$/.test(word)
    ? word
        .split(/[./]/)
        .map(Number)
        .toSorted((a, b) => a - b)
    : [];
  return high > 12 ? ([high, low] as const) : null;
});

const dayOfMonth = oneOf<Fits>(
  date.map((iso) => (day) => day.toISODate() === iso),
  oneOf<readonly [number, number]>(
    phrase`[the] ${ordinal} [of] ${month}`,
    phrase`${month} [.] [the] ${ordinal}`.map(([of, number]) => [number, of] as const),
    figures,
  ).map(
    ([number, of]) =>
      (day) =>
        day.day === number && day.month === of,
  ),
  oneOf(
    around("the", ordinal),
    token((word) => (/^\d\d?(st|nd|rd|th)$/.test(word) ? parseInt(word) : null)),
  ).map((number) => (day) => day.day === number),
);

export const comingDay: Parser<Fits> = oneOf<Fits>(
  dayOfMonth,
  phrase`${weekday} ${dayOfMonth}`.map(([, fits]) => fits),
  around("[this|next]", weekday).map((number) => (day) => day.weekday === number),
  around("[the (start|beginning) of]", month).map((of) => (day) => day.day === 1 && day.month === of),
  around("the end of", month).map((of) => (day) => day.day === 1 && day.month === (of % 12) + 1),
  phrase`tomorrow`.as(() => true),
  phrase`next week|the end of the week`.as((day: DateTime) => day.weekday === 1),
  phrase`next month|the end of the month`.as((day: DateTime) => day.day === 1),
);

/** The start of the first day that fits, within a year. */
export function nextDay(fits: Fits, now: DateTime): DateTime | undefined {
  for (let days = 1; days <= DAYS_TO_SEARCH; days++) {
    const day = now.plus({ days }).startOf("day");
    if (fits(day)) return day;
  }
  return undefined;
}
