import type { Logger } from "pino";
import { DAY, HOUR, MINUTE } from "../english/durations.ts";
import type { Courier } from "../mail/transport/courier.ts";
import { TransportError, type FaultKind } from "../mail/transport/transport-error.ts";
import type { QueuedLetter } from "../store/outbox.ts";
import { noteBudget } from "../keeper/health.ts";
import type { Keeper } from "../keeper/keeper.ts";
import { journeyOf, noteJourney } from "../keeper/outbox/calls.ts";
import { mimeOf } from "../keeper/outbox/mime.ts";
import { blanketRefusal, noteAcceptance, weighRefusals } from "../keeper/outbox/refusals.ts";
import { CLOCK_SUBJECT } from "../keeper/outbox/subjects.ts";
import { noteSent } from "../keeper/outbox/watch.ts";

const BATCH = 50;
const GIVE_UP_AFTER = 5 * DAY;
/** About a day and a half of trying, so that a letter is not given up for having sat out an outage. */
const FEWEST_TRIES = 40;
/** How long a call waits for a minority whom the server keeps putting off. */
const WAIT_FOR_A_FEW = 6 * HOUR;
/** The server has answered, and has blamed the account and not the letter. */
const ACCOUNT_FAULTS: ReadonlySet<FaultKind> = new Set(["login", "quota", "other"]);

export type Carrier = Pick<Courier, "send"> & Partial<Pick<Courier, "verify">>;
type Delivery = Awaited<ReturnType<Courier["send"]>>;

function isClockCheck({ content }: QueuedLetter): boolean {
  return "subject" in content && content.subject === CLOCK_SUBJECT;
}

function backOff(tries: number): number {
  return Math.min(HOUR, MINUTE * 2 ** tries);
}

/** Empties the outbox. Delivery is at least once: a letter is marked only after the server has taken it. */
export class Sender {
  readonly #keeper: Keeper;
  readonly #carrier: Carrier;
  readonly #log: Logger;
  /** What a full disk kept from being recorded. Without this, each retry would send the letter again. */
  #unrecorded: { letter: QueuedLetter; delivery: Delivery } | null = null;

  constructor(keeper: Keeper, carrier: Carrier, log: Logger) {
    this.#keeper = keeper;
    this.#carrier = carrier;
    this.#log = log;
  }

  get #now(): number {
    return this.#keeper.time.now(this.#keeper.game.state.time);
  }

  /**
   * Sends every letter that is due and that the budget allows, and says whether that was all of them.
   * Throws a TransportError if the server as a whole is at fault.
   */
  async sendDue(signal?: AbortSignal, isWanted?: (letter: QueuedLetter) => boolean): Promise<boolean> {
    const { budget, store } = this.#keeper;
    // Once a letter has to wait, only one that matters more may pass it.
    let heldUpTo = -1;
    let isPassedOver = false;
    this.#catchUpRecord();
    for (const letter of this.#inTurn()) {
      if (signal?.aborted) return true;
      const ceiling = budget.ceilingFor(letter);
      // The letter that tests the clock cannot wait for the clock to be trusted.
      if (isWanted && !isWanted(letter) && !isClockCheck(letter)) isPassedOver = true;
      else if (ceiling > heldUpTo && budget.affords(letter, ceiling, this.#now)) await this.#send(letter);
      else heldUpTo = Math.max(heldUpTo, ceiling);
    }
    noteBudget(store, { isSpent: heldUpTo >= 0 });
    return heldUpTo < 0 && !isPassedOver;
  }

  /** Oldest first, but with the calls ahead of the rest when the budget is low. */
  *#inTurn(): Generator<QueuedLetter> {
    const { budget } = this.#keeper;
    if (budget.isLow(this.#now)) for (const letter of this.#due()) if (budget.isCall(letter)) yield letter;
    yield* this.#due();
  }

  *#due(): Generator<QueuedLetter> {
    const after = (id = 0): QueuedLetter[] => this.#keeper.store.outbox.due(this.#now, BATCH, id);
    for (let due = after(); due.length > 0; due = after(due.at(-1)?.id)) yield* due;
  }

  async #send(letter: QueuedLetter): Promise<void> {
    const delivery = await this.#attempt(letter);
    this.#unrecorded = { letter, delivery };
    this.#catchUpRecord();
    if (delivery.fault) throw delivery.fault;
  }

  #catchUpRecord(): void {
    if (this.#unrecorded === null) return;
    const { letter, delivery } = this.#unrecorded;
    this.#keeper.atomically(() => this.#record(letter, delivery));
    this.#unrecorded = null;
  }

  async #attempt(letter: QueuedLetter): Promise<Delivery> {
    const { config, store } = this.#keeper;
    try {
      return await this.#carrier.send(
        config.site.address,
        letter.recipients,
        await mimeOf(letter, config, store),
      );
    } catch (error) {
      const reason = error instanceof Error ? error.message : String(error);
      if (!(error instanceof TransportError))
        return {
          accepted: [],
          rejected: [],
          deferred: letter.recipients.map((address) => ({ address, reason })),
        };
      // A server that is otherwise well may be failing on this letter alone, which then lets the others by.
      const isSuspect = !ACCOUNT_FAULTS.has(error.kind) && (await this.#isServerWell());
      const nextTryAt = isSuspect && letter.tries >= 2 ? this.#now + backOff(letter.tries - 2) : 0;
      store.outbox.update(letter.id, {
        status: isSuspect && this.#isHopeless(letter) ? "failed" : "queued",
        tries: letter.tries + Number(isSuspect),
        nextTryAt,
        error: reason,
      });
      throw error;
    }
  }

  async #isServerWell(): Promise<boolean> {
    try {
      await this.#carrier.verify?.();
      return true;
    } catch {
      return false;
    }
  }

  #isHopeless({ tries, queuedAt }: QueuedLetter): boolean {
    return tries >= FEWEST_TRIES && this.#now - queuedAt > GIVE_UP_AFTER;
  }

  #record(letter: QueuedLetter, delivery: Delivery): void {
    const { store, budget } = this.#keeper;
    const { accepted, deferred, rejected, fault } = delivery;
    const now = this.#now;
    budget.spend(accepted.length, now);
    if (accepted.length > 0) noteAcceptance(store);
    const refusals = [...deferred, ...rejected];
    const isBlanket = weighRefusals(store, this.#keeper.game, letter.id, rejected, now);
    const isOutage = isBlanket && now - (blanketRefusal(store)?.since ?? now) > DAY;
    const willRetry =
      fault !== undefined || isOutage || ((isBlanket || deferred.length > 0) && !this.#isHopeless(letter));
    this.#noteReach(letter, delivery, willRetry);
    if (refusals.length === 0) {
      store.outbox.markSent(letter.id, now);
      return this.#log.info({ letter: letter.id, kind: letter.kind }, "Sent a letter");
    }
    const error = refusals.map(({ address, reason }) => `${address}: ${reason}`).join("; ");
    store.outbox.update(letter.id, {
      status: willRetry ? "queued" : "failed",
      recipients: refusals.map(({ address }) => address),
      // Where the account is at fault, the letter keeps its place at the head of the queue.
      ...(!fault && { tries: letter.tries + 1, nextTryAt: now + backOff(letter.tries) }),
      error,
    });
    this.#log.warn(
      { letter: letter.id, error },
      willRetry
        ? "A letter was put off, and will be tried again"
        : 'A letter was refused. See "nomicbot admin list"',
    );
  }

  /** A call's windows wait for those who have yet to be sent it, but not for ever on a few bad mailboxes. */
  #noteReach(letter: QueuedLetter, { accepted, fault }: Delivery, willRetry: boolean): void {
    const { store } = this.#keeper;
    const journey = journeyOf(store, letter.id);
    const sentTo = [...new Set([...journey.sentTo, ...accepted])];
    const bouncedFrom = journey.bouncedFrom.filter((one) => sentTo.includes(one) && !accepted.includes(one));
    if (store.outbox.isAwaited(letter.id) || journey.sentTo.length > 0)
      noteJourney(store, letter.id, { sentTo, bouncedFrom });
    const reached = sentTo.length - bouncedFrom.length;
    const left = letter.recipients.length - accepted.length;
    const hasWaited = !fault && left < reached && this.#now - letter.queuedAt > WAIT_FOR_A_FEW;
    if (reached > 0 && (!willRetry || hasWaited)) noteSent(this.#keeper, letter, this.#now);
  }
}
