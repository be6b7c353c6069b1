import { z } from "zod";
import type { Batch, FetchedMail, Mailbox } from "../mail/transport/mailbox.ts";
import { isClockProbe } from "../mail/transport/server-time.ts";
import { defineFact } from "../store/facts.ts";
import { ClockCheck, hasLeapt } from "./clock-leap.ts";
import { salvageJunk } from "./junk.ts";
import type { Intake } from "../keeper/intake/intake.ts";
import type { Keeper } from "../keeper/keeper.ts";
import { endWatches } from "../keeper/outbox/watch.ts";

const CURSOR = defineFact(
  "cursor",
  z.object({ uidValidity: z.string(), lastUid: z.int(), isRescanning: z.boolean() }),
);

type Source = Pick<Mailbox, "fetch" | "junkFolders" | "time">;

/** Brings the game up to date with its mailbox. */
export class Poller {
  /** The time up to which all mail has been played and all deadlines fired. */
  horizon = 0;
  readonly #keeper: Keeper;
  readonly #intake: Intake;
  readonly #mailbox: Source;
  readonly #clock: ClockCheck;
  readonly #onPlayed: () => void;

  constructor(keeper: Keeper, intake: Intake, mailbox: Source, onPlayed: () => void) {
    this.#keeper = keeper;
    this.#intake = intake;
    this.#mailbox = mailbox;
    this.#clock = new ClockCheck(keeper, mailbox);
    this.#onPlayed = onPlayed;
  }

  /** Deadlines fire only at the end, on the evidence that nothing from before the last fetch began is unread. */
  async poll(signal?: AbortSignal): Promise<void> {
    const keeper = this.#keeper;
    if (!hasLeapt(keeper.store, keeper.time.now(0))) await this.#play(signal);
    while (!signal?.aborted) {
      const began = keeper.time.now(0);
      const { mails, complete } = await this.#fetch();
      const vouched = await this.#clock.vouchFor(began, mails);
      await this.#play(signal);
      if (!complete || signal?.aborted) continue;
      // A clock that was set back during the fetch must not leave the game in the future.
      const horizon = Math.min(vouched, keeper.time.now(0));
      endWatches(keeper, horizon);
      keeper.advanceTo(horizon);
      this.horizon = horizon;
      return this.#onPlayed();
    }
  }

  async #play(signal?: AbortSignal): Promise<void> {
    if (await this.#intake.playPending(signal)) this.#onPlayed();
  }

  /** Stores the inbox's next mails, each behind the junk that came before it, since playing a mail fires earlier deadlines. */
  async #fetch(): Promise<Batch> {
    const { store, foundedAt, time } = this.#keeper;
    const last = store.facts.get(CURSOR);
    const batch = await this.#mailbox.fetch(last ?? null, foundedAt ?? time.now(0));
    const { mails, cursor, complete } = batch;
    const until = complete ? Infinity : Math.max(...mails.map(({ receivedAt }) => receivedAt));
    const junk = await salvageJunk(this.#keeper, await this.#mailbox.junkFolders(), until);
    const isRescanning = last !== undefined && (last.isRescanning || last.uidValidity !== cursor.uidValidity);
    store.transaction(() => {
      const waiting = [...junk.mails];
      const storeJunkUpTo = (end: number): void => {
        for (let next = waiting[0]; next && next.receivedAt <= end; next = waiting[0]) {
          if (!store.inbox.has(next.raw)) this.#store(next);
          waiting.shift();
        }
      };
      for (const mail of mails) {
        storeJunkUpTo(mail.receivedAt);
        if (!isClockProbe(mail.raw) && !(isRescanning && store.inbox.has(mail.raw))) this.#store(mail);
      }
      storeJunkUpTo(Infinity);
      junk.noteRead();
      if (isRescanning || last?.lastUid !== cursor.lastUid)
        store.facts.set(CURSOR, { ...cursor, isRescanning: isRescanning && !complete });
    });
    return { ...batch, mails: [...mails, ...junk.mails] };
  }

  #store({ raw, receivedAt, size, truncated }: FetchedMail): void {
    const { store, time, game } = this.#keeper;
    // A clock set back to before the founding must not turn a move into old mail.
    const at = Math.min(receivedAt, Math.max(time.now(0), game.state.time));
    store.inbox.add({ raw, receivedAt: at, ...(truncated && { oversize: size }) });
  }
}
