import { randomBytes } from "node:crypto";
import type { Logger } from "pino";
import { z } from "zod";
import { Game } from "../engine/game.ts";
import { lifetime } from "../engine/lifetime.ts";
import { Play } from "../engine/play.ts";
import { nextDeadline, type Deadline } from "../engine/time/schedule.ts";
import { deadlineSetAside } from "../engine/time/set-aside.ts";
import type { Venue } from "../engine/venue.ts";
import { HOUR, MINUTE } from "../english/durations.ts";
import { found } from "../procedure/organiser/founding.ts";
import { tellMeanwhile } from "../reports/telling/meanwhile.ts";
import type { Position } from "../store/event-log.ts";
import { defineFact, SEED } from "../store/facts.ts";
import { isStorageFault } from "../store/store-error.ts";
import type { Store } from "../store/store.ts";
import { charterFor, foundingKeys } from "../config/charter.ts";
import type { Config } from "../config/schema.ts";
import { CrashCount, MOST_CRASHES, MOST_SALVAGES } from "./crash-count.ts";
import { noteFailedDeadline } from "./failed-deadlines.ts";
import { Budget } from "./outbox/budget.ts";
import { Postroom } from "./outbox/postroom.ts";
import { announceRecovery, passOverToldLetters, RECOVERY, type Recovery, timeOfPosting } from "./recovery.ts";
import { venueOf } from "./venue.ts";

/** How many events start-up may have to fold on top of a snapshot. */
const SNAPSHOT_EVERY = 1000;
/** How often a mail or a deadline may throw before it is set aside. */
export const MOST_THROWS = 3;
/** An hourly routine that throws is told of once a day, however long the day. */
const BETWEEN_APOLOGIES = 23 * HOUR;
const FOUNDING_KEYS = defineFact("founding-keys", z.record(z.string(), z.string()));

/** How the time of playing is told: by a clock, or in a replay by the mail itself. */
interface Timekeeping {
  /** The present, given the time of what is being played. */
  now(at: number): number;
  /** Whether mail takes time: to come through a list, and to go out. */
  readonly isLive: boolean;
}

export const REPLAYED: Timekeeping = { now: (at) => at, isLive: false };

export function liveTime(now: () => number): Timekeeping {
  return { now, isLive: true };
}

/** A full disk is not the deadline's fault. */
function rethrowStorageFault(error: unknown): void {
  if (isStorageFault(error)) throw error;
}

/** Undoes a decision that is to be made again as of a later time. */
class PostedLater extends Error {}

/** Keeps one game: makes each decision, and stores its events and letters together or not at all. */
export class Keeper {
  readonly config: Config;
  readonly store: Store;
  readonly time: Timekeeping;
  readonly postroom: Postroom;
  readonly budget: Budget;
  readonly #venue: Venue;
  readonly #log: Logger | undefined;
  readonly #crashes: CrashCount;
  #position: Position;
  #snapshotSeq: number;
  #recovery: Recovery | null;

  /** `seed` is used only by a game that has none yet. */
  constructor(
    config: Config,
    store: Store,
    time: Timekeeping,
    seed: string = randomBytes(32).toString("hex"),
    log?: Logger,
  ) {
    if (store.facts.get(SEED) === undefined) store.facts.set(SEED, seed);
    const snapshot = store.events.lastSnapshot();
    this.config = config;
    this.store = store;
    this.time = time;
    this.#log = log;
    this.#crashes = new CrashCount(store.facts, time.isLive ? time.now(0) : -Infinity);
    this.postroom = new Postroom(config, store);
    this.budget = new Budget(config, store);
    this.#venue = {
      ...venueOf(config, store, time.isLive),
      logFault: (what, err) => log?.error({ err }, what),
    };
    this.#recovery = store.facts.get(RECOVERY) ?? null;
    this.#snapshotSeq = snapshot.seq;
    this.#position = store.events.catchUp(snapshot);
  }

  get game(): Game {
    return new Game(this.store.registry, this.#venue, this.#position.state);
  }

  get foundedAt(): number | null {
    return lifetime.of(this.#position.state).foundedAt;
  }

  /** A transaction that also takes the state in memory back if it fails. */
  atomically<T>(work: () => T): T {
    const before = [this.#position, this.#snapshotSeq, this.#recovery] as const;
    try {
      return this.store.transaction(work);
    } catch (error) {
      [this.#position, this.#snapshotSeq, this.#recovery] = before;
      throw error;
    }
  }

  /** Call within `atomically`, and only once the deadlines before `at` have been fired. */
  decide<T>(at: number, act: (play: Play) => T, mailId: number | null = null): T {
    const recovery = this.#recovery;
    if (!recovery?.traces) return this.#decide({ at, now: this.time.now(at) }, act, mailId).result;
    const result = this.#decideAsThen(recovery, at, act, mailId);
    passOverToldLetters(this.store, recovery);
    return result;
  }

  /** Makes a decision of the lost bot's again. Only by making it can one see whether a post tells its time. */
  #decideAsThen<T>(recovery: Recovery, at: number, act: (play: Play) => T, mailId: number | null): T {
    const postedAt = timeOfPosting(recovery, at);
    try {
      return this.atomically(() => {
        const { result, isPosted } = this.#decide({ at, now: at }, act, mailId);
        if (isPosted && postedAt > at) throw new PostedLater();
        return result;
      });
    } catch (error) {
      if (!(error instanceof PostedLater)) throw error;
      return this.#decide({ at, now: postedAt }, act, mailId).result;
    }
  }

  #decide<T>(
    times: { at: number; now: number },
    act: (play: Play) => T,
    mailId: number | null,
  ): { result: T; isPosted: boolean } {
    const play = new Play(
      { registry: this.store.registry, venue: this.#venue, state: this.#position.state },
      times,
    );
    const result = act(play);
    play.settle();
    tellMeanwhile(play);
    this.#position = {
      state: play.state,
      seq: this.store.events.append(play.events, mailId) ?? this.#position.seq,
    };
    for (const letter of play.letters) this.postroom.queue(play, letter);
    if (this.#position.seq - this.#snapshotSeq >= SNAPSHOT_EVERY) this.saveSnapshot();
    return { result, isPosted: play.letters.some(({ to }) => to === null) };
  }

  /** The stretch of the game that is still to be rebuilt from the mailbox, after a restore. */
  get recovery(): Recovery | null {
    return this.#recovery;
  }

  /** From now until `endRecovery`, mail is played as of its arrival. */
  retrace(recovery: Recovery): void {
    this.atomically(() => {
      this.store.facts.set(RECOVERY, (this.#recovery = recovery));
      passOverToldLetters(this.store, recovery);
    });
  }

  /** Call once all mail of the lost stretch has been played, and its deadlines fired. */
  endRecovery(): void {
    const recovery = this.#recovery;
    if (!recovery?.traces) return;
    this.atomically(() => {
      this.store.facts.set(RECOVERY, (this.#recovery = null));
      this.decide(this.game.state.time, (play) => announceRecovery(play, recovery, this.config.alerts));
    });
  }

  found(at: number, charter = charterFor(this.config)): void {
    this.atomically(() => {
      this.store.facts.set(FOUNDING_KEYS, foundingKeys(this.config));
      this.decide(at, (play) => found(play, charter, this.config.players));
    });
  }

  /** The founding keys of the config that have changed since, and so have no effect. */
  editedSinceFounding(): string[] {
    const then = this.store.facts.get(FOUNDING_KEYS) ?? {};
    return Object.entries(foundingKeys(this.config)).flatMap(([key, value]) =>
      (then[key] ?? value) === value ? [] : [key],
    );
  }

  nextDeadline(): Deadline | null {
    const { isLive } = this.time;
    if (this.foundedAt === null) return null;
    return nextDeadline(this.game, {
      grace: isLive ? MINUTE : 0,
      isUnannounced: (window) => isLive && this.store.outbox.isUnannounced(window),
    });
  }

  /** Fires every deadline that is due, given evidence that no mail from before `horizon` is still to come. */
  advanceTo(horizon: number): void {
    if (this.#recovery && horizon > this.#recovery.until) {
      this.#fireUpTo(this.#recovery.until);
      this.endRecovery();
    }
    this.#fireUpTo(horizon);
  }

  #fireUpTo(horizon: number): void {
    const due = (): Deadline | null => {
      const deadline = this.nextDeadline();
      return deadline && deadline.dueAt <= horizon ? deadline : null;
    };
    let first = due();
    for (; first && this.#crashes.suspects(first); first = due()) this.#fireWarily(first);
    if (!first) return;
    this.#counted(first, () => {
      for (let deadline = due(); deadline; deadline = due()) this.#fire(deadline);
    });
  }

  /** A transaction that stays counted against the deadline only if the process dies of it. */
  #counted(deadline: Deadline, work: (crashes: number) => void): void {
    const { crashes, clear, takeBack } = this.#crashes.count(deadline);
    try {
      this.atomically(() => {
        work(crashes);
        clear();
      });
    } catch (error) {
      takeBack();
      throw error;
    }
  }

  #fireWarily(deadline: Deadline): void {
    this.#counted(deadline, (crashes) => {
      if (crashes < MOST_CRASHES) return this.#fire(deadline);
      const { salvage: _, ...unsalvaged } = deadline;
      this.#setAside(
        crashes < MOST_CRASHES + MOST_SALVAGES ? deadline : unsalvaged,
        new Error(`The bot stopped ${crashes} times while playing it.`),
      );
    });
  }

  /** Makes a decision, or else leaves no trace of it and returns what it threw. */
  #attempt(at: number, act: (play: Play) => void): Error | null {
    try {
      this.atomically(() => this.decide(at, act));
      return null;
    } catch (error) {
      rethrowStorageFault(error);
      return error instanceof Error ? error : new Error(String(error));
    }
  }

  #fire(deadline: Deadline): void {
    let failure = this.#attempt(deadline.at, deadline.run);
    for (let tries = 1; failure && tries < MOST_THROWS; tries++)
      failure = this.#attempt(deadline.at, deadline.run);
    if (failure) this.#setAside(deadline, failure);
  }

  #setAside({ at, what: name, dismiss, salvage }: Deadline, failure: Error): void {
    const what = name();
    const isNews = this.store.facts.claimNotice(`deadline ${what}`, at, BETWEEN_APOLOGIES);
    const giveUp = (play: Play): void => {
      play.forgive(rethrowStorageFault);
      dismiss(play);
      play.record(deadlineSetAside, { what });
      const line = `A fault in the bot upset ${what}, due on ${play.sayTime(at)}. What failed is set aside, and the game goes on.`;
      if (isNews) play.announce({ subject: "A fault in the bot", blocks: [line] });
    };
    const isBeyondSalvage = this.#attempt(at, (play) => {
      giveUp(play);
      play.step(() => salvage?.(play));
    });
    if (isBeyondSalvage) this.decide(at, giveUp);
    noteFailedDeadline(this.store, { what, at, error: failure.message });
    this.#log?.error({ deadline: what, err: failure }, 'A deadline was set aside. See "nomicbot admin list"');
  }

  saveSnapshot(): void {
    if (this.#position.seq === this.#snapshotSeq) return;
    this.store.events.saveSnapshot(this.#position);
    this.#snapshotSeq = this.#position.seq;
  }
}
