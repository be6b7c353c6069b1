import type { Logger } from "pino";
import { sayFallbacks } from "../engine/law/explain.ts";
import type { Keeper } from "../keeper/keeper.ts";
import { LostGameError } from "../keeper/new-game.ts";
import { letRun } from "../keeper/outbox/calls.ts";
import { stopWatching } from "../keeper/outbox/watch.ts";
import type { Recovery } from "../keeper/recovery.ts";
import type { Courier } from "../mail/transport/courier.ts";
import type { Mailbox } from "../mail/transport/mailbox.ts";
import { holdsAGame, traceLostBot } from "./traces.ts";

interface GroundworkOptions {
  /** A connection of its own, which fetches headers alone. */
  openMailbox: () => Mailbox;
  courier: Pick<Courier, "verify">;
  isNewGame: boolean;
  log: Logger;
}

/** What comes before any mail is played: the founding, or the search of the mailbox that follows a restore. */
export class Groundwork {
  readonly #keeper: Keeper;
  readonly #options: GroundworkOptions;
  #mailbox: Mailbox | null = null;

  constructor(keeper: Keeper, options: GroundworkOptions) {
    this.#keeper = keeper;
    this.#options = options;
  }

  /** Says whether the game has begun. */
  async lay(): Promise<boolean> {
    const { foundedAt, recovery } = this.#keeper;
    if (foundedAt === null) return this.#found();
    if (recovery?.traces === null) await this.#retrace(recovery);
    return true;
  }

  /** Founds the game once its time has come and both logins work. */
  async #found(): Promise<boolean> {
    const keeper = this.#keeper;
    const { courier, isNewGame, log } = this.#options;
    const now = keeper.time.now(0);
    const starts = keeper.config.starts ?? now;
    if (starts > now) return false;
    await this.#search(async (mailbox) => {
      if (isNewGame) await mailbox.peek();
      else if (await holdsAGame(mailbox, keeper.config, starts))
        throw new LostGameError(keeper.config, "the mailbox holds the letters of one");
    });
    await courier.verify();
    keeper.found(starts);
    log.info("Founded the game");
    for (const line of sayFallbacks(keeper.game.law)) log.warn(`The ruleset is silent, so: ${line}`);
    return true;
  }

  async #retrace(recovery: Recovery): Promise<void> {
    const keeper = this.#keeper;
    const lost = { ...recovery, until: Math.min(recovery.until, keeper.time.now(0)) };
    const traces = await this.#search((mailbox) => traceLostBot(mailbox, keeper.config, lost));
    const { store } = keeper;
    keeper.atomically(() => {
      // The lost bot will have seen to the calls that were on their way.
      for (const id of store.outbox.awaited()) {
        const { status, queuedAt = Infinity } = store.outbox.get(id) ?? {};
        if (status === "sent" && queuedAt <= traces.toldUntil && stopWatching(store, id)) letRun(store, id);
      }
      keeper.retrace({ ...lost, traces });
    });
  }

  async #search<T>(search: (mailbox: Mailbox) => Promise<T>): Promise<T> {
    this.#mailbox = this.#options.openMailbox();
    try {
      return await search(this.#mailbox);
    } finally {
      this.close();
    }
  }

  /** A search in flight rejects at once. */
  close(): void {
    this.#mailbox?.close();
  }
}
