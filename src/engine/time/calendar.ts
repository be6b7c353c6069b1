import { DateTime } from "luxon";
import { Game } from "../game.ts";
import { perRegistry } from "../registry.ts";
import { DAY } from "../../english/durations.ts";
import { END_OF_DAY, fallsOn, type Moment } from "../../english/moments.ts";

const MOST_ANSWERS = 2000;

function atMinute(day: DateTime, minute: number): number {
  return minute === END_OF_DAY
    ? day.plus({ days: 1 }).startOf("day").toMillis()
    : day.set({ hour: Math.floor(minute / 60), minute: minute % 60 }).toMillis();
}

function searchCalendar(when: Moment, time: number, zone: string): number {
  if ("date" in when) {
    const at = atMinute(DateTime.fromISO(when.date, { zone }), when.minute);
    return at > time ? at : Infinity;
  }
  let day = DateTime.fromMillis(time, { zone }).startOf("day");
  while (!fallsOn(when, day) || atMinute(day, when.minute) <= time)
    day = day.plus({ days: 1 }).startOf("day");
  return atMinute(day, when.minute);
}

/** Calendars are slow, and the same questions are asked before every mail, and of every day of a preview. */
const answersOf = perRegistry(() => new Map<string, number>());

/** The first time strictly after `time`, if ever. An hour that daylight saving skips or repeats still comes once. */
export function nextOnCalendar(when: Moment, time: number, { registry, venue }: Game): number {
  const [answers, question] = [answersOf(registry), JSON.stringify([when, venue.timezone])];
  if (answers.size > MOST_ANSWERS) answers.clear();
  // All times in one day start from the same question.
  let next = Math.floor(time / DAY) * DAY;
  while (next <= time) {
    const key = `${next} ${question}`;
    next = answers.get(key) ?? searchCalendar(when, next, venue.timezone);
    answers.set(key, next);
  }
  return next;
}

export function nextInterval(length: number, anchor: number, time: number): number {
  return anchor + (Math.floor(Math.max(0, time - anchor) / length) + 1) * length;
}

/** The given minute of the day after the one on which `time` falls. */
export function tomorrowAt(minute: number, time: number, zone: string): number {
  return atMinute(DateTime.fromMillis(time, { zone }).plus({ days: 1 }).startOf("day"), minute);
}

/** When the calendar period that holds `time` ends. */
export function endOfPeriod(period: "hour" | "day" | "week" | "month", time: number, zone: string): number {
  return DateTime.fromMillis(time, { zone }).endOf(period).toMillis() + 1;
}
