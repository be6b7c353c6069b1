import { z } from "zod";
import { DAY, MINUTE } from "../../english/durations.ts";
import { REMINDER_SUBJECT } from "../../procedure/ballots/reminders.ts";
import { defineFact } from "../../store/facts.ts";
import type { QueuedLetter } from "../../store/outbox.ts";
import type { Store } from "../../store/store.ts";
import { capOf } from "../../config/providers.ts";
import type { Config } from "../../config/schema.ts";
import { CONFIRMATION_SUBJECT } from "./subjects.ts";

/** Recipients served, by the end of the stretch of time in which they were. */
const SPENT = defineFact("recipients-served", z.array(z.object({ until: z.number(), count: z.int() })));
const STRETCH = 10 * MINUTE;

/** The share of the cap up to which each may go out, so that talk can never use up what a vote needs. */
const SHARES = { call: 1, ordinary: 0.85, talk: 0.7 };
/** Beyond this share, talk is gathered as it comes. */
const LOW = 0.5;

/** What the provider lets the mailbox send in any 24 hours, and how much of that is left. */
export class Budget {
  readonly #cap: number | null;
  readonly #alerts: string | null;
  readonly #store: Store;

  constructor(config: Config, store: Store) {
    this.#cap = capOf(config);
    this.#alerts = config.alerts;
    this.#store = store;
  }

  #lastDay(now: number): { until: number; count: number }[] {
    return (this.#store.facts.get(SPENT) ?? []).filter(({ until }) => Math.abs(now - until) < DAY);
  }

  #spent(now: number): number {
    return this.#lastDay(now).reduce((sum, { count }) => sum + count, 0);
  }

  spend(count: number, now: number): void {
    if (this.#cap === null || count === 0) return;
    const [stretches, until] = [this.#lastDay(now), Math.ceil(now / STRETCH) * STRETCH];
    const last = stretches.at(-1);
    if (last?.until === until) last.count += count;
    else stretches.push({ until, count });
    this.#store.facts.set(SPENT, stretches);
  }

  isLow(now: number): boolean {
    return this.#cap !== null && this.#spent(now) + this.#store.outbox.owed() > this.#cap * LOW;
  }

  isCall(letter: QueuedLetter): boolean {
    return this.ceilingFor(letter) === this.#cap;
  }

  /** How many recipients in a day may have been served, this letter's included, for it to go. */
  ceilingFor(letter: QueuedLetter): number {
    const { id, kind, messageId } = letter;
    if (this.#cap === null) return Infinity;
    const { outbox, threads } = this.#store;
    const isAboutSomething = kind === "announcement" && threads.nearest([messageId]) !== undefined;
    if (isAboutSomething || asksForVote(letter) || isAlert(letter, this.#alerts) || outbox.isAwaited(id))
      return this.#cap * SHARES.call;
    return this.#cap * (kind === "relay" ? SHARES.talk : SHARES.ordinary);
  }

  /** A letter that is too large for any day gets a day to itself. */
  affords({ recipients }: QueuedLetter, ceiling: number, now: number): boolean {
    const spent = ceiling === Infinity ? 0 : this.#spent(now);
    return spent === 0 || spent + recipients.length <= ceiling;
  }
}

/** A vote waits on it while the ballot's time runs. */
function asksForVote({ kind, content }: QueuedLetter): boolean {
  const subject = kind === "private" && "subject" in content ? content.subject : "";
  return subject.startsWith(CONFIRMATION_SUBJECT) || subject.startsWith(REMINDER_SUBJECT);
}

export function isAlert({ kind, recipients }: QueuedLetter, organiser: string | null): boolean {
  return kind === "private" && recipients[0] === organiser;
}
