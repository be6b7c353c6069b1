/** Has drafts read on a thread of their own, one at a time, so that no draft can hold up the mail. */

import { Worker } from "node:worker_threads";
import { exportsOf } from "../engine/exports.ts";
import type { Game } from "../engine/game.ts";
import { publicGame } from "../engine/sight.ts";
import type { GameEvent, State } from "../engine/state.ts";
import type { Venue } from "../engine/venue.ts";
import { MINUTE, SECOND } from "../english/durations.ts";
import { publicState } from "../drafting/experiment/public-state.ts";
import { packageFile } from "../package-files.ts";
import { afterRunning } from "./after-running.ts";
import type { Job, Results } from "./jobs.ts";
import type { Progress, Request } from "./worker.ts";

const MOST_WAITING = 12;
/** To start the thread and work out the law, which no draft can make longer. */
const LONGEST_START = 30 * SECOND;
/** With the thread's start, that is an answer within three seconds. */
const LONGEST_JOB = 1.8 * SECOND;
/** The thread holds a second copy of the grammar, so it ends when nobody is drafting. */
const LONGEST_REST = 3 * MINUTE;
const MOST_MEGABYTES = 256;
/** Of each deed that a rule can look back on. */
const MOST_RECENT = 200;

const FOR_LETTERS = new Set<Job["kind"]>(["letter", "falls-short", "offer-letter"]);

export class DeskBusy extends Error {}

/** Of one job. */
interface Limits {
  readonly milliseconds?: number;
  readonly megabytes?: number;
}

interface Turn {
  readonly take: () => Promise<void>;
  readonly refuse: (error: DeskBusy) => void;
}

function recentIn(game: Game): GameEvent[] {
  const { registry, venue } = publicGame(game);
  const types = new Set(exportsOf(registry).pasts.map(({ on }) => on));
  return [...types].flatMap((type) =>
    venue.archive.find(type, { newestFirst: true, limit: MOST_RECENT }).toReversed(),
  );
}

export class Desk {
  readonly #limits: Required<Limits>;
  readonly #waiting: Turn[] = [];
  #worker: Worker | undefined;
  #sent: State["slices"] = {};
  #isWorking = false;
  #rest: NodeJS.Timeout | undefined;

  constructor({ milliseconds = LONGEST_JOB, megabytes = MOST_MEGABYTES }: Limits = {}) {
    this.#limits = { milliseconds, megabytes };
  }

  /**
   * Resolves to the fullest result that the job reached within its time and memory, if it reached any.
   * A letter goes ahead of the site's visitors, and is never turned away for them.
   */
  do<J extends Job>(game: Game, job: J): Promise<Results[J["kind"]] | undefined> {
    return new Promise((resolve, refuse) => {
      // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the worker answers each job with its kind of result
      const answer = (result: unknown): void => resolve(result as Results[J["kind"]] | undefined);
      const turn = { take: () => this.#run(game, job).then(answer, refuse), refuse };
      if (FOR_LETTERS.has(job.kind)) this.#waiting.unshift(turn);
      else if (this.#waiting.length + Number(this.#isWorking) < MOST_WAITING) this.#waiting.push(turn);
      else throw new DeskBusy();
      if (!this.#isWorking) void this.#work();
    });
  }

  async #work(): Promise<void> {
    this.#isWorking = true;
    clearTimeout(this.#rest);
    for (let turn = this.#waiting.shift(); turn; turn = this.#waiting.shift()) await turn.take();
    this.#isWorking = false;
    this.#rest = setTimeout(() => void this.#letGo(), LONGEST_REST).unref();
  }

  #start(): Worker {
    const worker = new Worker(packageFile("dist/desk/worker.js"), {
      execArgv: [],
      resourceLimits: { maxOldGenerationSizeMb: this.#limits.megabytes },
    });
    return worker.on("error", () => {
      if (this.#worker === worker) void this.#letGo();
    });
  }

  async #run(game: Game, job: Job): Promise<unknown> {
    const worker = (this.#worker ??= this.#start());
    const { time, slices } = publicState(game);
    const changed = Object.fromEntries(
      Object.entries(slices).filter(([name, slice]) => this.#sent[name] !== slice),
    );
    const { timezone, digest, limits, addresses, siteUrl } = game.venue;
    const venue = { timezone, digest, limits, addresses, siteUrl };
    const recent = job.kind === "complete" ? [] : recentIn(game);
    this.#sent = slices;
    let isDone = false;
    try {
      worker.postMessage({ job, time, names: Object.keys(slices), changed, recent, venue } satisfies Request);
      const outcome = await this.#follow(worker, game.venue);
      isDone = outcome.isDone;
      return outcome.results.at(-1);
    } finally {
      if (isDone) worker.unref();
      else void this.#letGo();
    }
  }

  /** Gathers a job's results until it is done, or out of time or memory. */
  #follow(worker: Worker, { logFault }: Venue): Promise<{ results: unknown[]; isDone: boolean }> {
    const results: unknown[] = [];
    return new Promise((resolve, reject) => {
      const stopListening = (): void => {
        cancel();
        worker.off("message", hear).off("error", fail).off("exit", cutShort);
      };
      const end = (isDone: boolean): void => {
        stopListening();
        resolve({ results, isDone });
      };
      const cutShort = (): void => end(false);
      const fail = (error: Error): void => {
        if ("code" in error && error.code === "ERR_WORKER_OUT_OF_MEMORY") return cutShort();
        stopListening();
        reject(error);
      };
      const hear = (progress: Progress): void => {
        if (progress.kind === "done") return end(true);
        if (progress.kind === "fault") return logFault?.(progress.what, progress.error);
        if (progress.kind === "result") return void results.push(progress.result);
        cancel();
        // If this thread was busy meanwhile, the results may be waiting to be heard.
        cancel = afterRunning(this.#limits.milliseconds, () => setImmediate(cutShort));
      };
      let cancel = afterRunning(LONGEST_START, () => fail(new Error("The drafts' thread did not start")));
      worker.on("message", hear).on("error", fail).on("exit", cutShort);
    });
  }

  async #letGo(): Promise<void> {
    const worker = this.#worker;
    [this.#worker, this.#sent] = [undefined, {}];
    await worker?.terminate();
  }

  /** Turns away those who wait, and ends the thread. A later job starts another. */
  async close(): Promise<void> {
    for (const { refuse } of this.#waiting.splice(0)) refuse(new DeskBusy());
    await this.#letGo();
  }
}

/** The one that a process's mail and site share. It has no thread until it has a job. */
export const sharedDesk = new Desk();
