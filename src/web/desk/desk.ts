/** Has drafts read on a thread of their own, one at a time, so that no draft can hold up the mail. */

import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { exportsOf } from "../../engine/exports.ts";
import type { Game } from "../../engine/game.ts";
import type { GameEvent, State } from "../../engine/state.ts";
import { MINUTE } from "../../language/durations.ts";
import { publicState } from "../../mechanics/drafting/scratch.ts";
import { packageFile } from "../../package-files.ts";
import type { Job, Results } from "./jobs.ts";
import type { Request } from "./worker.ts";

const MOST_WAITING = 12;
const LONGEST_JOB = 30_000;
/** The thread holds a second copy of the grammar, so it ends when nobody is drafting. */
const LONGEST_REST = 3 * MINUTE;
const MOST_MEGABYTES = 512;
/** Of each deed that a rule can look back on. */
const MOST_RECENT = 200;

export class DeskBusy extends Error {}

function recentIn({ registry, world }: Game): GameEvent[] {
  const types = new Set(exportsOf(registry).pasts.map(({ on }) => on));
  return [...types].flatMap((type) =>
    world.archive.find(type, { newestFirst: true, limit: MOST_RECENT }).toReversed(),
  );
}

export class Desk {
  #worker: Worker | undefined;
  #sent: State["slices"] = {};
  #queue: Promise<unknown> = Promise.resolve();
  #waiting = 0;
  #rest: NodeJS.Timeout | undefined;

  async do<J extends Job>(game: Game, job: J): Promise<Results[J["kind"]]> {
    if (this.#waiting >= MOST_WAITING) throw new DeskBusy();
    this.#waiting += 1;
    const done = this.#queue.then(() => this.#run(game, job));
    this.#queue = done.catch(() => this.close()).finally(() => (this.#waiting -= 1));
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the worker answers each job with its kind of result
    return (await done) as Results[J["kind"]];
  }

  async #run(game: Game, job: Job): Promise<unknown> {
    clearTimeout(this.#rest);
    const worker = (this.#worker ??= new Worker(packageFile("dist/web/desk/worker.js"), {
      execArgv: [],
      resourceLimits: { maxOldGenerationSizeMb: MOST_MEGABYTES },
    }));
    const { time, slices } = publicState(game);
    const changed = Object.fromEntries(
      Object.entries(slices).filter(([name, slice]) => this.#sent[name] !== slice),
    );
    const { timezone, digest, limits, addresses, siteUrl } = game.world;
    const world = { timezone, digest, limits, addresses, siteUrl };
    const recent = job.kind === "read" ? recentIn(game) : [];
    worker.postMessage({ job, time, names: Object.keys(slices), changed, recent, world } satisfies Request);
    this.#sent = slices;
    const answer: readonly unknown[] = await once(worker, "message", {
      signal: AbortSignal.timeout(LONGEST_JOB),
    });
    worker.unref();
    this.#rest = setTimeout(() => void this.close(), LONGEST_REST).unref();
    return answer[0];
  }

  async close(): Promise<void> {
    const worker = this.#worker;
    [this.#worker, this.#sent] = [undefined, {}];
    await worker?.terminate();
  }
}
