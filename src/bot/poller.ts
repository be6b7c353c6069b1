import { z } from "zod";
import type { Batch, Mailbox } from "../mail/transport/mailbox.ts";
import { defineFact } from "../store/facts.ts";
import { hasLeapt, refuseLeap, witnessMail } from "./clock-leap.ts";
import type { Intake } from "../keeper/intake/intake.ts";
import type { Keeper } from "../keeper/keeper.ts";
import { endWatches } from "../keeper/outbox/watch.ts";

const CURSOR = defineFact(
  "cursor",
  z.object({ uidValidity: z.string(), lastUid: z.int(), isRescanning: z.boolean() }),
);

/** Brings the game up to date with its mailbox. */
export class Poller {
  /** The time up to which all mail has been played and all deadlines fired. */
  horizon = 0;
  readonly #keeper: Keeper;
  readonly #intake: Intake;
  readonly #mailbox: Pick<Mailbox, "fetch">;
  readonly #onPlayed: () => void;

  constructor(keeper: Keeper, intake: Intake, mailbox: Pick<Mailbox, "fetch">, onPlayed: () => void) {
    this.#keeper = keeper;
    this.#intake = intake;
    this.#mailbox = mailbox;
    this.#onPlayed = onPlayed;
  }

  /** Deadlines fire only at the end, on the evidence that nothing from before the last fetch began is unread. */
  async poll(signal?: AbortSignal): Promise<void> {
    const keeper = this.#keeper;
    await this.#confirmClock();
    await this.#play(signal);
    while (!signal?.aborted) {
      const began = keeper.time.now(0);
      const batch = await this.#fetch();
      refuseLeap(keeper.store, began);
      await this.#play(signal);
      if (!batch.complete || signal?.aborted) continue;
      // A clock that was set back during the fetch must not leave the game in the future.
      const horizon = Math.min(began, keeper.time.now(0));
      endWatches(keeper, horizon);
      keeper.advanceTo(horizon);
      this.horizon = horizon;
      return this.#onPlayed();
    }
  }

  /** Looks, without playing any, for a mail whose time bears out a clock that has leapt. */
  async #confirmClock(): Promise<void> {
    const { store, time } = this.#keeper;
    for (let isComplete = false; !isComplete && hasLeapt(store, time.now(0));)
      isComplete = (await this.#fetch()).complete;
    refuseLeap(store, time.now(0));
  }

  async #fetch(): Promise<Batch> {
    const { store, foundedAt, time } = this.#keeper;
    const batch = await this.#mailbox.fetch(store.facts.get(CURSOR) ?? null, foundedAt ?? time.now(0));
    this.#store(batch);
    return batch;
  }

  async #play(signal?: AbortSignal): Promise<void> {
    await this.#intake.playPending(signal);
    this.#onPlayed();
  }

  #store({ mails, cursor, complete }: Batch): void {
    const { store, time } = this.#keeper;
    const last = store.facts.get(CURSOR);
    const isRescanning = last !== undefined && (last.isRescanning || last.uidValidity !== cursor.uidValidity);
    if (mails.length === 0 && !isRescanning && last?.lastUid === cursor.lastUid) return;
    const fetchedAt = time.now(0);
    store.transaction(() => {
      for (const { raw, receivedAt, size, truncated } of mails) {
        if (isRescanning && store.inbox.has(raw)) continue;
        // A clock set back to before the founding must not turn a move into old mail.
        const at = Math.min(receivedAt, Math.max(fetchedAt, this.#keeper.game.state.time));
        store.inbox.add({ raw, receivedAt: at, ...(truncated && { oversize: size }) });
      }
      witnessMail(store, Math.min(fetchedAt, Math.max(...mails.map(({ receivedAt }) => receivedAt))));
      store.facts.set(CURSOR, { ...cursor, isRescanning: isRescanning && !complete });
    });
  }
}
