import type { Logger } from "pino";
import { UserError } from "../config/user-error.ts";
import { LostGameError } from "../keeper/new-game.ts";
import { MINUTE, SECOND } from "../english/durations.ts";
import { TransportError } from "../mail/transport/transport-error.ts";
import { isStorageFault } from "../store/store-error.ts";
import { Bell } from "./bell.ts";

export const LONGEST_RETRY = 5 * MINUTE;

type Duty = "reading" | "drafts" | "offers" | "sending" | "requests" | "backups" | "pulse";

interface Hooks {
  onError(error: unknown): void;
  afterEach(): void;
}

/** Runs each of the bot's duties apart from the others, and keeps track of those that are failing. */
export class Duties {
  readonly #log: Logger;
  readonly #hooks: Hooks;
  readonly #bells: Record<Duty, Bell> = {
    reading: new Bell(),
    drafts: new Bell(),
    offers: new Bell(),
    sending: new Bell(),
    requests: new Bell(),
    backups: new Bell(),
    pulse: new Bell(),
  };
  readonly #faults = new Map<Duty, string>();
  readonly #done = new Set<Duty>();

  constructor(log: Logger, hooks: Hooks) {
    this.#log = log;
    this.#hooks = hooks;
  }

  get faults(): string[] {
    return [...this.#faults.values()];
  }

  haveDone(...duties: Duty[]): boolean {
    return duties.every((duty) => this.#done.has(duty));
  }

  ring(...duties: Duty[]): void {
    for (const duty of duties) this.#bells[duty].ring();
  }

  /** Does the work again after each `rest`, or sooner if its bell is rung. */
  async repeat(
    duty: Duty,
    signal: AbortSignal,
    work: () => Promise<void> | void,
    rest: () => number,
  ): Promise<void> {
    for (let failures = 0; !signal.aborted;) {
      let pause = 0;
      const isDone = await this.attempt(
        duty,
        async () => {
          await work();
          pause = rest();
        },
        signal,
      );
      failures = isDone ? 0 : failures + 1;
      // While a server is failing, a bell that it rings itself must not hurry the next try.
      if (isDone) await this.#bells[duty].wait(pause, signal);
      else await new Bell().wait(Math.min(LONGEST_RETRY, SECOND * 2 ** (failures - 1)), signal);
    }
  }

  /** Says whether it was done. A fault is logged once, and kept until the duty works again. */
  async attempt(duty: Duty, work: () => Promise<void> | void, signal?: AbortSignal): Promise<boolean> {
    try {
      await work();
      this.#done.add(duty);
      if (this.#faults.delete(duty)) {
        this.#log.info({ duty }, "Working again");
        this.#bells.pulse.ring();
      }
      return true;
    } catch (error) {
      this.#hooks.onError(error);
      if (signal?.aborted || error instanceof LostGameError) return false;
      const message = error instanceof Error ? error.message : String(error);
      const fault = isStorageFault(error)
        ? `The database cannot be written (${message}). Free some disk space; nothing is lost meanwhile.`
        : message;
      const isExpected =
        error instanceof TransportError || error instanceof UserError || isStorageFault(error);
      if (this.#faults.get(duty) !== fault)
        this.#log.error({ duty, ...(!isExpected && { err: error }) }, fault);
      this.#faults.set(duty, fault);
      this.#bells.pulse.ring();
      return false;
    } finally {
      this.#hooks.afterEach();
    }
  }
}
