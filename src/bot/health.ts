import { z } from "zod";
import { DAY, HOUR, MINUTE } from "../language/durations.ts";
import { quantity } from "../language/inflection.ts";
import { defineFact } from "../store/facts.ts";
import type { Store } from "../store/store.ts";
import { failedDeadlines } from "./failed-deadlines.ts";

/** When the first of the list posts that have not come back was sent. */
const UNRETURNED_SINCE = defineFact("unreturned-since", z.number().nullable());
const PULSE = defineFact("pulse", z.object({ at: z.number(), faults: z.array(z.string()) }));

export const PULSE_EVERY = MINUTE;
const LONGEST_SILENCE = 5 * PULSE_EVERY;

export function notePostSent(store: Store, now: number): void {
  if ((store.facts.get(UNRETURNED_SINCE) ?? null) === null) store.facts.set(UNRETURNED_SINCE, now);
}

export function notePostReturned(store: Store): void {
  store.facts.set(UNRETURNED_SINCE, null);
}

/** Leaves word for other processes that the bot is running, and of what is going wrong. */
export function notePulse(store: Store, at: number, faults: readonly string[]): void {
  store.facts.set(PULSE, { at, faults: [...faults] });
}

export interface Health {
  /** What stops the game. For the organiser only: these can name hosts and accounts. */
  readonly faults: string[];
  readonly warnings: string[];
}

function listWarnings(store: Store, now: number): string[] {
  const unreturned = store.facts.get(UNRETURNED_SINCE) ?? null;
  return unreturned !== null && now - unreturned > HOUR
    ? [
        `No post of the bot's has come back through the list since ${new Date(unreturned).toISOString()}. Check that the list is not holding them, and that the bot is subscribed.`,
      ]
    : [];
}

function deadlineWarnings(store: Store, now: number): string[] {
  const { length } = failedDeadlines(store).filter(({ at }) => now - at < 7 * DAY);
  return length > 0
    ? [`The bot has set aside ${quantity(length, "deadline")} in the last 7 days. See "nomicbot admin list".`]
    : [];
}

export function healthOf(store: Store, now: number): Health {
  const pulse = store.facts.get(PULSE);
  const isRunning = pulse !== undefined && now - pulse.at < LONGEST_SILENCE;
  return {
    faults: isRunning ? pulse.faults : ["The bot has not run in the last five minutes."],
    warnings: [...listWarnings(store, now), ...deadlineWarnings(store, now)],
  };
}
