/** Conditions on the calendar and the clock. */

import {
  dated,
  endOf,
  END_OF_DAY,
  stretch,
  timeOfDay,
  wholeStretch,
  type Moment,
} from "../../english/moments.ts";
import { listOf, oneOf, type Parser } from "../../english/parser.ts";
import { and, around, phrase } from "../../english/phrase.ts";
import { weekday } from "../../english/recurrence.ts";
import { combined } from "../syntax/build.ts";
import type { Condition, Side } from "../syntax/expressions.ts";

function timed(side: Side, mark: Moment): Condition {
  return { kind: "time", side, mark };
}

function daily(minute: number): Moment {
  return { every: "day", minute };
}

/** "Sunday", "the weekend", "1 March 2030". */
export const someDays: Parser<Condition> = oneOf<Condition>(
  listOf(around("[a]", weekday), oneOf(and, phrase`or`)).map((days) => ({ kind: "weekday", days })),
  phrase`[a|the] weekends?`.as<Condition>({ kind: "weekday", days: [6, 7] }),
  phrase`[a] weekdays?`.as<Condition>({ kind: "weekday", days: [1, 2, 3, 4, 5] }),
  wholeStretch.map(({ start, isOnce }, { vocabulary }) => {
    const day = isOnce ? dated(start, vocabulary) : null;
    return day && timed("on", day);
  }),
).shared();

/** A time of day comes each day. Any other moment is the first to come, and is given its date. */
const marks = stretch
  .map((named, { vocabulary }) => {
    const { start, lasts, isOnce } = named;
    const isDaily =
      !lasts && !isOnce && "every" in start && start.every === "day" && start.minute < END_OF_DAY;
    // Every time of day is both before midnight and after it.
    if (isDaily) return start.minute > 0 ? { first: start, last: start } : null;
    const [first, last] = [dated(start, vocabulary), endOf(named, vocabulary)];
    return first && last && { first, last };
  })
  .shared();

const once = stretch.where(({ isOnce }) => isOnce === true);

const BETWEEN = "between|from";
const TO = "and|to|until";

/** "after 1 March 2030", "before noon", "between 22:00 and 6:00". */
export const sometime: Parser<Condition> = oneOf<Condition>(
  around("before", marks).map(({ first }) => timed("before", first)),
  around("after", marks).map(({ last }) => timed("after", last)),
  around("from|on or after", marks, "[on|onwards]").map(({ first }) => timed("after", first)),
  around("on or before", marks).map(({ last }) => timed("before", last)),
  // "From Friday to Monday" may well mean each week, so it takes days that come only once.
  phrase`(${BETWEEN}) ${once} (${TO}) ${once}`.map(([from, to], { vocabulary }) => {
    const [first, last] = [dated(from.start, vocabulary), endOf(to, vocabulary)];
    if (!first || !last) return null;
    const isInOrder = first.date === last.date ? first.minute < last.minute : first.date < last.date;
    return isInOrder ? combined("all", [timed("after", first), timed("before", last)]) : null;
  }),
  phrase`(${BETWEEN}) ${timeOfDay} (${TO}) ${timeOfDay}`.map(([start, end]) => {
    const [from, to] = [timed("after", daily(start)), timed("before", daily(end))];
    if (start === end) return null;
    if (start === 0 || end === 0) return start === 0 ? to : from;
    return combined(start < end ? "all" : "any", [from, to]);
  }),
).shared();

/** Of a step, "until" would say how long its effect lasts, so only what stands can have this. */
export const until: Parser<Condition> = around("until", marks).map(({ first }) => timed("before", first));
