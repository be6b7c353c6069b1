import type { Beat, Beats } from "../../english/beats.ts";
import { DAY, MINUTE, sayDuration, sayLength, type Duration } from "../../english/durations.ts";
import { quantity } from "../../english/inflection.ts";
import { isCounted, type Period } from "../../english/periods.ts";
import type { Law } from "./law.ts";

export const SHORTEST_WINDOW = MINUTE;
export const LONGEST_WINDOW = 90 * DAY;
export const WINDOW_FLAW = "a time limit is from a minute to 90 days";

export const LASTS = `(lasts? [for]|(is|are|stays?|remains?) open [for]|runs? for|takes?|(ends?|closes?|expires?|times? out) after
  |(shall|will) (last|be open|remain open|run) [for]|(shall|will) (end|close) after) [at most|up to|exactly|no more than|a maximum of]`;

export function windowFlaw(length: Duration, law: Law): string | null {
  const milliseconds = law.lengthOf(length);
  return milliseconds >= SHORTEST_WINDOW && milliseconds <= LONGEST_WINDOW ? null : WINDOW_FLAW;
}

/** "1 Moon (28 days)". */
export function sayMeasured(length: Duration, law: Law): string {
  const isKnownUnit = "unit" in length && law.defines("unit", length.unit);
  return isKnownUnit ? `${sayDuration(length)} (${sayLength(law.lengthOf(length))})` : sayDuration(length);
}

/** A period as it is worked out. With `beats` it ends when those have passed, or at its `length` if that is sooner. */
export interface WorkedPeriod {
  readonly length: number;
  readonly beats?: Beats | undefined;
}

/** The game's own clocks can stand still, as when a turn waits for the vote that waits for it. Each beat gets only so long. */
export const PATIENCE: Record<Beat, number> = { turn: 7 * DAY, vote: 7 * DAY, round: 28 * DAY };

export function workPeriod(period: Period, law: Law): WorkedPeriod {
  if (!isCounted(period)) return { length: law.lengthOf(period) };
  return { length: Math.min(LONGEST_WINDOW, period.beats * PATIENCE[period.of]), beats: period };
}

export function sayWorked({ length, beats }: WorkedPeriod): string {
  return beats ? quantity(beats.beats, beats.of) : sayLength(length);
}
