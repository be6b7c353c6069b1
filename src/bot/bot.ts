import { existsSync } from "node:fs";
import type { Logger } from "pino";
import { charterFor } from "../config/charter.ts";
import { drafterSettings } from "../config/drafter.ts";
import { providerOf } from "../config/providers.ts";
import type { Config } from "../config/schema.ts";
import { imapSettings, smtpSettings } from "../config/settings.ts";
import { sharedDesk } from "../desk/desk.ts";
import { Drafter } from "../drafter/drafter.ts";
import { Backups } from "../keeper/backups.ts";
import { healthOf, notePostReturned, notePulse, PULSE_EVERY } from "../keeper/health.ts";
import { Intake } from "../keeper/intake/intake.ts";
import { Keeper, liveTime } from "../keeper/keeper.ts";
import { LostGameError, refuseIfLost } from "../keeper/new-game.ts";
import { isAlert } from "../keeper/outbox/budget.ts";
import { playRequests } from "../keeper/requests.ts";
import { restoreIfCopied } from "../keeper/restoring.ts";
import { testProvider } from "../keeper/trust.ts";
import { SECOND } from "../english/durations.ts";
import { Courier } from "../mail/transport/courier.ts";
import { Mailbox } from "../mail/transport/mailbox.ts";
import { registry } from "../mechanics/registry.ts";
import { IS_LIVE } from "../store/facts.ts";
import { removeDatabase } from "../store/files.ts";
import { isStorageFault } from "../store/store-error.ts";
import { Store } from "../store/store.ts";
import { alertOrganiser } from "./alerts.ts";
import { hasLeapt } from "./clock-leap.ts";
import { Duties, LONGEST_RETRY } from "./duties.ts";
import { Groundwork } from "./groundwork.ts";
import { Poller } from "./poller.ts";
import { Sender } from "./sender.ts";

/** How long a letter that is on its way may take to arrive once the bot is told to stop. */
const LAST_LETTER = 5 * SECOND;

/** A fault that comes or goes rings for a beat at once. */
const BETWEEN_BEATS = 10 * SECOND;

interface BotOptions {
  log: Logger;
  now?: () => number;
  seed?: string;
  /** How long a mail server may take to answer. */
  timeoutMs?: number;
  /** Found a game even where there are signs of a lost one. */
  newGame?: boolean;
}

/** A game, connected to its mail servers. */
export class Bot {
  readonly keeper: Keeper;
  readonly #log: Logger;
  readonly #now: () => number;
  readonly #mailbox: Mailbox;
  readonly #groundwork: Groundwork;
  readonly #backups: Backups;
  /** Aborted on finding that the game is lost and not new, which no retry can mend. */
  readonly #refusal = new AbortController();
  readonly #courier: Courier;
  readonly #intake: Intake;
  readonly #poller: Poller;
  readonly #sender: Sender;
  readonly #pollEvery: number;
  readonly #duties: Duties;
  #areLettersHeld = false;
  #pulse = { at: -Infinity, news: "" };

  constructor(config: Config, { log, now = Date.now, seed, timeoutMs, newGame = false }: BotOptions) {
    const [imap, smtp, model] = [imapSettings(config), smtpSettings(config), drafterSettings(config)];
    if (!newGame && !existsSync(config.database)) refuseIfLost(config);
    const restored = restoreIfCopied(config, now());
    if (restored)
      log.warn(
        { from: restored.source.path, copy: restored.setAsideIn },
        "The database was a copy, and has been restored",
      );
    const store = Store.openToWrite(config.database, registry);
    try {
      this.keeper = new Keeper(config, store, liveTime(now), seed, log);
      if (this.keeper.foundedAt === null) charterFor(config);
      if (this.keeper.foundedAt === null && !newGame) refuseIfLost(config);
      store.facts.set(IS_LIVE, true);
      if (providerOf(config)?.hidesOwnPosts) notePostReturned(store);
    } catch (error) {
      store.doubt();
      store.close();
      throw error;
    }
    this.#log = log;
    this.#now = now;
    this.#duties = new Duties(log, {
      onError: (error) => {
        if (error instanceof LostGameError) this.#refusal.abort(error);
        if (isStorageFault(error)) store.doubt();
      },
      afterEach: () => this.#record(),
    });
    this.#backups = new Backups(config, store);
    this.#pollEvery = imap.pollSeconds * SECOND;
    this.#mailbox = new Mailbox(imap, {
      maxBytes: config.limits.mailBytes,
      now,
      timeoutMs,
      onNews: () => this.#duties.ring("reading"),
    });
    this.#courier = new Courier(smtp, { timeoutMs });
    this.#groundwork = new Groundwork(this.keeper, {
      openMailbox: () => new Mailbox(imap, { maxBytes: 0, now, timeoutMs, onNews: () => {} }),
      courier: this.#courier,
      isNewGame: newGame,
      log,
    });
    this.#intake = new Intake(this.keeper, log, sharedDesk, model && new Drafter(model, sharedDesk, log));
    this.#poller = new Poller(this.keeper, this.#intake, this.#mailbox, () =>
      this.#duties.ring("drafts", "offers", "sending"),
    );
    this.#sender = new Sender(
      this.keeper,
      {
        // The standby has whatever a letter tells of before the letter leaves.
        send: (...letter) => {
          this.#record();
          return this.#courier.send(...letter);
        },
        verify: () => this.#courier.verify(),
      },
      log,
    );
    if (store.upgradeBackup !== null)
      log.info({ backup: store.upgradeBackup }, "Upgraded the database, after making a copy");
    for (const key of this.keeper.editedSinceFounding()) {
      log.warn(
        `"${key}" in the config has changed since the founding, and has no effect: the database is the truth. Use "nomicbot admin" to change the game`,
      );
    }
  }

  /** Whether it has read its mail since it started, and nothing stops the game now. */
  isHealthy(): boolean {
    return (
      this.#duties.haveDone("reading", "sending") &&
      this.#duties.faults.length === 0 &&
      healthOf(this.keeper.store, this.#now()).faults.length === 0
    );
  }

  #record(): void {
    if (this.keeper.foundedAt !== null) this.#backups.record();
  }

  /** Reads and plays all new mail, and fires the deadlines that have passed. */
  async read(signal?: AbortSignal): Promise<void> {
    if (!(await this.#groundwork.lay())) return;
    const { recovery } = this.keeper;
    if (recovery === null) testProvider(this.keeper, this.#now());
    await this.#poller.poll(signal);
    if (recovery === null || signal?.aborted) return;
    this.keeper.endRecovery();
    this.#log.warn(
      'Rebuilt the game from the mailbox. What "nomicbot admin" did since the backup must be done again',
    );
    this.#duties.ring("sending");
  }

  /** A game that is being rebuilt answers its drafts as it plays its mail. */
  async #answerDrafts(signal?: AbortSignal): Promise<void> {
    const { drafts } = this.#intake;
    while (!signal?.aborted && !this.keeper.recovery && (await drafts.answerNext())) {
      this.#duties.ring("offers", "sending");
    }
  }

  /** A draft that gets no offer goes back for its usual answer. */
  #beginOffers(signal?: AbortSignal): void {
    this.#intake.offers.begin(signal, () => this.#duties.ring("drafts", "sending"));
  }

  /** For a single round, once all else has been sent. */
  async #makeOffers(signal?: AbortSignal): Promise<void> {
    const { offers } = this.#intake;
    if (!offers.areWaiting) return;
    this.#beginOffers(signal);
    await offers.settled();
    await this.#duties.attempt("drafts", () => this.#answerDrafts(signal));
    await this.#duties.attempt("sending", () => this.send(signal));
  }

  /** While the clock is in doubt only the organiser is written to, since a late letter extends its deadlines. */
  async send(signal?: AbortSignal): Promise<void> {
    const { store, config, recovery } = this.keeper;
    // Until a restored game has caught up, nobody knows which letters have gone already.
    this.#areLettersHeld = recovery !== null;
    if (this.#areLettersHeld) return;
    this.#areLettersHeld = !(await this.#sender.sendDue(
      signal,
      hasLeapt(store, this.#now()) ? (letter) => isAlert(letter, config.alerts) : undefined,
    ));
  }

  async #backUp(): Promise<void> {
    const { store, foundedAt } = this.keeper;
    if (foundedAt !== null && !hasLeapt(store, this.#now())) await this.#backups.keepDaily(this.#now());
  }

  /** One round of every duty. Returns what went wrong; one duty's fault does not stop the others. */
  async once(signal?: AbortSignal): Promise<string[]> {
    await this.#duties.attempt("requests", () => this.#serveRequests());
    await this.#duties.attempt("reading", () => this.read());
    await this.#duties.attempt("drafts", () => this.#answerDrafts());
    await this.#duties.attempt("sending", () => this.send());
    await this.#duties.attempt("offers", () => this.#makeOffers(signal));
    await this.#duties.attempt("backups", () => this.#backUp());
    this.#refusal.signal.throwIfAborted();
    this.#beat();
    this.#record();
    return this.#duties.faults;
  }

  /** Runs until the signal, riding out whatever the servers and the disk do. */
  async run(stop: AbortSignal): Promise<void> {
    const signal = AbortSignal.any([stop, this.#refusal.signal]);
    let lastLetter: NodeJS.Timeout | undefined;
    signal.addEventListener("abort", () => {
      this.#groundwork.close();
      this.#mailbox.close();
      lastLetter = setTimeout(() => this.#courier.close(), LAST_LETTER);
    });
    const { config, store } = this.keeper;
    const until = (time: number | null | undefined, longest: number): number =>
      Math.min(longest, Math.max(SECOND / 10, (time ?? Infinity) - this.#now()));
    await Promise.all([
      this.#duties.repeat(
        "reading",
        signal,
        () => this.read(signal),
        () =>
          until(
            this.keeper.foundedAt === null ? config.starts : this.keeper.nextDeadline()?.dueAt,
            this.#pollEvery,
          ),
      ),
      this.#duties.repeat(
        "drafts",
        signal,
        () => this.#answerDrafts(signal),
        () => LONGEST_RETRY,
      ),
      this.#duties.repeat(
        "offers",
        signal,
        () => this.#beginOffers(signal),
        () => LONGEST_RETRY,
      ),
      this.#duties.repeat(
        "sending",
        signal,
        () => this.send(signal),
        () => until(this.#areLettersHeld ? null : store.outbox.nextTryAt(), LONGEST_RETRY),
      ),
      this.#duties.repeat(
        "backups",
        signal,
        () => this.#backUp(),
        () => LONGEST_RETRY,
      ),
      this.#duties.repeat(
        "requests",
        signal,
        () => this.#serveRequests(),
        () => SECOND / 2,
      ),
      this.#duties.repeat(
        "pulse",
        signal,
        () => this.#beat(),
        () => BETWEEN_BEATS,
      ),
    ]);
    await this.#intake.offers.settled();
    clearTimeout(lastLetter);
    this.#refusal.signal.throwIfAborted();
    this.#bestEffort(() => notePulse(store, this.#now(), ["The bot has been stopped."]));
  }

  #serveRequests(): void {
    if (this.keeper.recovery || !playRequests(this.keeper, this.#poller.horizon)) return;
    this.#duties.ring("reading", "sending");
  }

  #beat(): void {
    const [at, faults] = [this.#now(), this.#duties.faults];
    const { warnings } = healthOf(this.keeper.store, at);
    const news = JSON.stringify([faults, warnings]);
    if (news === this.#pulse.news && Math.abs(at - this.#pulse.at) < PULSE_EVERY) return;
    if (news !== this.#pulse.news) for (const warning of warnings) this.#log.warn(warning);
    this.#pulse = { at, news };
    this.#bestEffort(() => {
      notePulse(this.keeper.store, at, faults);
      if (this.keeper.recovery === null) alertOrganiser(this.keeper, at);
    });
  }

  /** For writes that the game can do without, on a disk that may be full. */
  #bestEffort(write: () => void): void {
    try {
      write();
    } catch (error) {
      if (!isStorageFault(error)) throw error;
      this.keeper.store.doubt();
    }
  }

  close(): void {
    this.#mailbox.close();
    this.#courier.close();
    this.#bestEffort(() => this.keeper.saveSnapshot());
    this.#record();
    this.#backups.close();
    this.keeper.store.close();
    if (this.#refusal.signal.aborted) removeDatabase(this.keeper.config.database);
  }
}
