/** Finds the deadline that kills the process, by noting what is about to be tried. */

import { z } from "zod";
import type { Deadline } from "../engine/time/schedule.ts";
import { defineFact, type Facts } from "../store/facts.ts";

/** More deaths in a row than chance would put on one deadline, and a few minutes of a supervisor's restarts. */
export const MOST_CRASHES = 8;
/** What can still be done of such a deadline may be the very part that kills. */
export const MOST_SALVAGES = 2;

const UNDER_WAY = defineFact(
  "deadline-under-way",
  z.object({ deadline: z.string(), tries: z.int() }).nullable(),
);

interface Count {
  /** How often the process has died in this deadline. */
  readonly crashes: number;
  /** For the transaction that fires it. */
  readonly clear: () => void;
  /** For a failure that the process survives: a full disk is not the deadline's fault. */
  readonly takeBack: () => void;
}

/** Only a deadline that was due at start-up can have killed the last process, so no other costs a write. */
export class CrashCount {
  readonly #facts: Facts;
  readonly #startedAt: number;
  readonly #diedInDeadline: boolean;

  constructor(facts: Facts, startedAt: number) {
    this.#facts = facts;
    this.#startedAt = startedAt;
    this.#diedInDeadline = Boolean(facts.get(UNDER_WAY));
  }

  /** Whether it must be fired by itself. Until a process has died catching up, a backlog is counted as its first. */
  suspects({ dueAt }: Deadline): boolean {
    return this.#diedInDeadline && dueAt <= this.#startedAt;
  }

  /** Call before the deadline's transaction, so that the count outlives the process. */
  count({ at, dueAt, what }: Deadline): Count {
    if (dueAt > this.#startedAt) return { crashes: 0, clear: () => {}, takeBack: () => {} };
    const [facts, deadline] = [this.#facts, `${at} ${what()}`];
    const before = facts.get(UNDER_WAY) ?? null;
    const crashes = before?.deadline === deadline ? before.tries : 0;
    facts.set(UNDER_WAY, { deadline, tries: crashes + 1 });
    return { crashes, clear: () => facts.set(UNDER_WAY, null), takeBack: () => facts.set(UNDER_WAY, before) };
  }
}
