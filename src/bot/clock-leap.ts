/** Tells a clock that has leapt from a long stop, since what a deadline does cannot be taken back. */

import { z } from "zod";
import { DAY, HOUR } from "../language/durations.ts";
import { defineFact } from "../store/facts.ts";
import type { Store } from "../store/store.ts";
import { UserError } from "../config/user-error.ts";

/** The latest time at which the bot has run, or which the mail server has put on a mail. */
const WITNESSED = defineFact("time-witnessed", z.number());
/** Longer than a fortnight's holiday, and shorter than a clock that has the wrong month. */
const LONGEST_GAP = 21 * DAY;

export function hasLeapt({ facts }: Store, now: number): boolean {
  return now - (facts.get(WITNESSED) ?? now) > LONGEST_GAP;
}

export function refuseLeap(store: Store, now: number): void {
  if (!hasLeapt(store, now)) return;
  const day = (time = now): string => new Date(time).toISOString().slice(0, 10);
  throw new UserError(
    `This machine's clock says ${day()}, but the last day that the bot knows of is ${day(store.facts.get(WITNESSED))}. The game waits, unchanged. If the clock is wrong, put it right. If it is right, send the bot any mail, whose time of arrival will confirm it.`,
  );
}

export function witnessClock(store: Store, now: number): void {
  const isStale = Math.abs(now - (store.facts.get(WITNESSED) ?? -Infinity)) > HOUR;
  if (isStale && !hasLeapt(store, now)) store.facts.set(WITNESSED, now);
}

export function witnessMail({ facts }: Store, receivedAt: number): void {
  if (receivedAt > (facts.get(WITNESSED) ?? Infinity) + HOUR) facts.set(WITNESSED, receivedAt);
}
