import { z } from "zod";
import { DAY, HOUR, MINUTE } from "../english/durations.ts";
import { quantity } from "../english/inflection.ts";
import { defineFact } from "../store/facts.ts";
import type { Store } from "../store/store.ts";
import { failedDeadlines } from "./failed-deadlines.ts";
import { troublesOfCalls } from "./outbox/calls.ts";
import { blanketRefusal } from "./outbox/refusals.ts";

/** When the first of the list posts that have not come back was sent. */
const UNRETURNED_SINCE = defineFact("unreturned-since", z.number().nullable());
const IS_BUDGET_SPENT = defineFact("is-budget-spent", z.boolean());
const PULSE = defineFact("pulse", z.object({ at: z.number(), faults: z.array(z.string()) }));

export const PULSE_EVERY = MINUTE;
const LONGEST_SILENCE = 5 * PULSE_EVERY;

export function notePostSent(store: Store, now: number): void {
  if ((store.facts.get(UNRETURNED_SINCE) ?? null) === null) store.facts.set(UNRETURNED_SINCE, now);
}

export function notePostReturned(store: Store): void {
  store.facts.set(UNRETURNED_SINCE, null);
}

export function noteBudget({ facts }: Store, { isSpent }: { isSpent: boolean }): void {
  if ((facts.get(IS_BUDGET_SPENT) ?? false) !== isSpent) facts.set(IS_BUDGET_SPENT, isSpent);
}

/** Leaves word for other processes that the bot is running, and of what is going wrong. */
export function notePulse(store: Store, at: number, faults: readonly string[]): void {
  store.facts.set(PULSE, { at, faults: [...faults] });
}

interface Health {
  /** What stops the game. For the organiser only: these can name hosts and accounts. */
  readonly faults: string[];
  readonly warnings: string[];
}

function listWarnings(store: Store, now: number): string[] {
  const unreturned = store.facts.get(UNRETURNED_SINCE) ?? null;
  return unreturned !== null && now - unreturned > HOUR
    ? [
        `No post of the bot's has come back through the list since ${new Date(unreturned).toISOString()}, so calls to vote and results are also sent to each player. Check that the list is not holding them, and that the bot is subscribed and gets its own posts.`,
      ]
    : [];
}

function failureWarnings(store: Store, now: number): string[] {
  const since = now - 7 * DAY;
  const counts: [string, number, string][] = [
    ["set aside", failedDeadlines(store).filter(({ at }) => at > since).length, "deadline"],
    ["set aside", store.inbox.countFailed(since), "mail"],
    ["failed to deliver", store.outbox.countFailed(since), "letter"],
  ];
  return counts.flatMap(([verb, count, noun]) =>
    count > 0
      ? [`The bot has ${verb} ${quantity(count, noun)} in the last 7 days. See "nomicbot admin list".`]
      : [],
  );
}

function budgetWarnings({ facts }: Store): string[] {
  return facts.get(IS_BUDGET_SPENT)
    ? [
        'Some letters are waiting, to keep within the cap on recipients in 24 hours (limits.recipientsPerDay). Calls to vote and results go first. See "nomicbot admin list".',
      ]
    : [];
}

function orderWarnings({ outbox }: Store): string[] {
  const count = outbox.countPutOff();
  return count > 0
    ? [
        `The server keeps putting off ${quantity(count, "letter")}, so later ones arrive first. See "nomicbot admin list".`,
      ]
    : [];
}

function clockWarnings({ events }: Store, now: number): string[] {
  const latest = events.lastTime();
  return latest - now > HOUR
    ? [
        `The game has been played up to ${new Date(latest).toISOString()}, which is ahead of this machine's clock. Put the clock right. If it is right, the game waits for it to catch up.`,
      ]
    : [];
}

function letterFaults(store: Store): string[] {
  const refusal = blanketRefusal(store);
  return [
    ...(store.outbox.hasFailedCall()
      ? ['An announcement has failed, so the time that it gives cannot run out. See "nomicbot admin list".']
      : []),
    ...troublesOfCalls(store).map(
      (trouble) =>
        `An announcement has bounced (${trouble}), so the time that it gives cannot run out until it arrives. Check that the account is in order and within its provider's limits.`,
    ),
    ...(refusal && store.outbox.nextTryAt() !== null
      ? [
          `The SMTP server refuses every letter alike (${refusal.reply}). They wait, and so does the time that they give. Check that the account is in order and within its provider's limits.`,
        ]
      : []),
  ];
}

export function healthOf(store: Store, now: number): Health {
  const pulse = store.facts.get(PULSE);
  const isRunning = pulse !== undefined && now - pulse.at < LONGEST_SILENCE;
  return {
    faults: [
      ...(isRunning ? pulse.faults : ["The bot has not run in the last five minutes."]),
      ...letterFaults(store),
    ],
    warnings: [listWarnings, failureWarnings, budgetWarnings, orderWarnings, clockWarnings].flatMap((find) =>
      find(store, now),
    ),
  };
}
