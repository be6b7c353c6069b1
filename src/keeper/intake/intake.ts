import type { Logger } from "pino";
import { sharedDesk, type Desk } from "../../desk/desk.ts";
import type { Drafter } from "../../drafter/drafter.ts";
import { ownerOfName } from "../../engine/roster.ts";
import { SECOND } from "../../english/durations.ts";
import { readMail } from "../../mail/reading/read-mail.ts";
import type { Reading } from "../../mail/types.ts";
import type { Disposal, MailRecord } from "../../store/inbox.ts";
import { isStorageFault } from "../../store/store-error.ts";
import { MOST_THROWS, type Keeper } from "../keeper.ts";
import { recogniseLostLetter } from "../lost-letters.ts";
import { siteAsKnown } from "../trust.ts";
import { dispose } from "./dispose.ts";
import { Drafts } from "./drafts.ts";
import { openTopicsOf } from "./held-mail.ts";
import { Offers } from "./offers.ts";
import { apologise } from "./unplayable.ts";

const BATCH = { mails: 500, bytes: 4_000_000 };
/** Enough to share the parser's turns of the event loop, and few enough that its garbage dies young. */
const READ_TOGETHER = 10;
/** Far more restarts than chance could put on one mail. */
const MOST_CRASHES = 25;
/** Enough of a mail to see who sent it and why it was ignored. */
const TRIMMED_BYTES = 32_000;

function messageIdOf(reading: Reading | Error): string | null {
  if (reading instanceof Error) return null;
  return reading.kind === "message" ? reading.message.messageId : reading.messageId;
}

/** Plays stored mail into the game, in order. */
export class Intake {
  readonly drafts: Drafts;
  readonly offers: Offers;
  readonly #keeper: Keeper;
  readonly #log: Logger;
  /** Mail that was waiting at start-up may be what killed the last process, so it is played singly and counted. */
  #isWary = true;

  constructor(keeper: Keeper, log: Logger, desk: Desk = sharedDesk, drafter: Drafter | null = null) {
    this.offers = new Offers(keeper, desk, drafter, log);
    this.drafts = new Drafts(keeper, desk, this.offers, log);
    this.#keeper = keeper;
    this.#log = log;
  }

  /** Where mail is played as of its arrival, each draft is answered before the next mail, so the order never varies. */
  get #waitsForDrafts(): boolean {
    return !this.#keeper.time.isLive || this.#keeper.recovery !== null;
  }

  /** Says whether there was any. */
  async playPending(signal?: AbortSignal): Promise<boolean> {
    const { inbox } = this.#keeper.store;
    if (this.#waitsForDrafts) await this.drafts.answerAll();
    let hasPlayed = false;
    for (; !signal?.aborted; hasPlayed = true) {
      const batch = inbox.pending(this.#isWary ? 1 : BATCH.mails, BATCH.bytes);
      if (batch[0] === undefined) {
        this.#isWary = false;
        break;
      }
      await (this.#isWary ? this.#playWarily(batch[0]) : this.#readAndPlay(batch));
    }
    return hasPlayed;
  }

  /** The try stays counted only if the process dies of it: a full disk is not the mail's fault. */
  async #playWarily(stored: MailRecord): Promise<void> {
    const { inbox } = this.#keeper.store;
    // Apart from the mail's transaction, so that a deadline that kills the process is counted, and the mail is not.
    if (this.#keeper.time.isLive) this.#keeper.advanceTo(stored.receivedAt);
    inbox.setTries(stored.id, stored.tries + 1);
    try {
      await this.#readAndPlay([stored]);
    } catch (error) {
      inbox.setTries(stored.id, stored.tries);
      throw error;
    }
  }

  async #readAndPlay(batch: readonly MailRecord[]): Promise<void> {
    const readings: (Reading | Error)[] = [];
    for (let from = 0; from < batch.length; from += READ_TOGETHER) {
      const some = batch.slice(from, from + READ_TOGETHER);
      readings.push(...(await Promise.all(some.map((stored) => this.#read(stored)))));
    }
    for (let from = 0; from < batch.length;) {
      const done = this.#keeper.atomically(() => this.#playBatch(batch.slice(from), readings.slice(from)));
      for (const [id, disposal] of done) this.#report(id, disposal);
      if (this.#waitsForDrafts) await this.drafts.answerAll();
      if ([...done.values()].some(({ hasReleased }) => hasReleased)) return;
      from += done.size;
    }
  }

  async #read({ id, oversize, tries }: MailRecord): Promise<Reading | Error> {
    const [site, { limits }] = [siteAsKnown(this.#keeper), this.#keeper.config];
    if (tries >= MOST_CRASHES) return new Error(`The bot stopped ${tries} times while playing it.`);
    const raw = this.#keeper.store.inbox.raw(id);
    // Only the headers of an oversize mail were fetched, so a limit of nothing makes them tell the same story.
    const reading = await readMail(raw, site, oversize === null ? limits : { ...limits, mailBytes: 0 }).catch(
      asError,
    );
    if (reading instanceof Error || reading.kind !== "unreadable" || oversize === null) return reading;
    return {
      ...reading,
      reason: `It is ${oversize} bytes, and the limit for a mail is ${limits.mailBytes} (limits.mailBytes).`,
    };
  }

  #playBatch(batch: readonly MailRecord[], readings: readonly (Reading | Error)[]): Map<number, Disposal> {
    const { inbox } = this.#keeper.store;
    const done = new Map<number, Disposal>();
    for (const [index, stored] of batch.entries()) {
      const reading = readings[index] ?? new Error("It was not read.");
      const disposal = { ...this.#play(stored, reading), messageId: messageIdOf(reading) };
      inbox.dispose(stored.id, disposal);
      if (!this.#isWorthKeeping(disposal)) inbox.trim(stored.id, TRIMMED_BYTES);
      done.set(stored.id, disposal);
      // A mail that this one released plays next, wherever the batch happens to end.
      if (disposal.hasReleased) break;
      if (disposal.outcome === "answered" && this.#waitsForDrafts && this.drafts.areWaiting) break;
    }
    return done;
  }

  /** What may yet be played or passed on, and the players' moves. */
  #isWorthKeeping({ outcome, author }: Disposal): boolean {
    if (outcome === "held" || outcome === "failed" || outcome === "played") return true;
    const { config, game } = this.#keeper;
    return config.site.list === null && ownerOfName(game, author ?? "") !== undefined;
  }

  #play(stored: MailRecord, reading: Reading | Error): Disposal {
    const keeper = this.#keeper;
    const { receivedAt, id } = stored;
    const foundedAt = keeper.foundedAt ?? Infinity;
    // A mail server counts whole seconds.
    if (receivedAt < foundedAt - (foundedAt % SECOND))
      return { outcome: "ignored", reason: "It came before the game was founded." };
    // Noise is no evidence of the time: in a replay its dates are anybody's guess.
    const isFromPerson = !(reading instanceof Error) && reading.kind === "message";
    if (isFromPerson || keeper.time.isLive) keeper.advanceTo(receivedAt);
    const at = isFromPerson || keeper.time.isLive ? receivedAt : keeper.game.state.time;
    if (isFromPerson) recogniseLostLetter(keeper.store, reading.message, keeper.config.site);
    let failure = reading instanceof Error ? reading : undefined;
    for (let tries = 0; !(reading instanceof Error) && tries < MOST_THROWS; tries++) {
      try {
        return keeper.atomically(() =>
          keeper.decide(at, (play) => dispose(keeper, play, stored, reading, this.offers), id),
        );
      } catch (error) {
        if (isStorageFault(error)) throw error;
        failure = asError(error);
      }
    }
    this.#log.error({ mail: id, err: failure }, "A mail could not be played");
    if (isFromPerson) keeper.decide(at, (play) => apologise(keeper, play, reading.message), id);
    return {
      outcome: "failed",
      reason: `The bot could not play it: ${failure?.message}`,
      openTopics: openTopicsOf(keeper.game),
    };
  }

  /** Subjects and words stay out of the log, since they may hold a throw. */
  #report(mail: number, { outcome, isBounce, messageId, reason }: Disposal): void {
    if (outcome === "failed")
      this.#log.warn({ mail, messageId, reason }, 'A mail was set aside. See "nomicbot admin list"');
    else if (isBounce) this.#log.warn({ mail, messageId }, 'A letter bounced. See "nomicbot admin list"');
    else
      this.#log.info({ mail, messageId, outcome, ...(outcome === "ignored" && { reason }) }, "Read a mail");
  }
}

function asError(error: unknown): Error {
  return error instanceof Error ? error : new Error(String(error));
}
