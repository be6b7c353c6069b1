import { expect, test } from "vitest";
import { endOfPeriod, nextOnCalendar } from "../../src/engine/time/calendar.ts";
import { END_OF_DAY } from "../../src/english/moments.ts";
import { registry } from "../../src/mechanics/registry.ts";

const HOUR = 3_600_000;

test.each([
  ["UTC", "2026-01-01"],
  ["America/New_York", "2026-03-06"],
  ["Europe/London", "2026-10-23"],
  ["America/Santiago", "2026-09-04"],
  ["Pacific/Kiritimati", "2026-06-01"],
])("in %s from %s, each day's end is found, in whatever order it is asked for", (timezone, from) => {
  const times = Array.from({ length: 101 }, (_, index) => Date.parse(from) + ((index * 37) % 101) * HOUR);
  const game = { registry, venue: { timezone } };
  expect(times.map((time) => nextOnCalendar({ every: "day", minute: END_OF_DAY }, time, game))).toEqual(
    times.map((time) => endOfPeriod("day", time, timezone)),
  );
});
