import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pino } from "pino";
import { favourMemory } from "../dist/cli/runtime.js";
import { loadConfig } from "../dist/config/load.js";
import { Intake } from "../dist/keeper/intake/intake.js";
import { Keeper, REPLAYED } from "../dist/keeper/keeper.js";
import { registry } from "../dist/mechanics/registry.js";
import { Store } from "../dist/store/store.js";
import { FOUNDING, mails, writeConfig } from "./workload.js";

// As `nomicbot run` does.
favourMemory();

/** As many as one IMAP fetch brings. */
const FETCH = 500;

const scratch = mkdtempSync(join(tmpdir(), "nomicbot-bench-"));
process.once("exit", () => rmSync(scratch, { recursive: true, force: true }));

export function scratchFolder() {
  return mkdtempSync(join(scratch, "game-"));
}

export async function timed(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

export function median(numbers) {
  return numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];
}

/** Measures in turns, so that a slow spell of the machine falls on both alike. Returns each one's median. */
export async function inTurns(rounds, ...measures) {
  const samples = measures.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of measures.entries()) samples[index].push(await measure());
  }
  return samples.map(median);
}

/** A game on disk with full durability, which logs as the bot does but to nowhere. */
export class BenchGame {
  constructor(options, path = writeConfig(scratchFolder(), options)) {
    const config = loadConfig(path);
    this.path = path;
    this.mails = mails(options);
    this.keeper = new Keeper(config, Store.openToWrite(config.database, registry), REPLAYED, "bench");
    this.intake = new Intake(this.keeper, pino({}, { write() {} }));
    this.keeper.found(FOUNDING);
  }

  /** Stores and plays the next mails in the bot's two transactions. Returns the milliseconds, having checked that all were played. */
  async play(count, source = this.mails) {
    const { store } = this.keeper;
    const ids = [];
    await this.intake.playPending();
    const elapsed = await timed(async () => {
      while (ids.length < count) {
        const until = Math.min(count, ids.length + FETCH);
        store.transaction(() => {
          while (ids.length < until) ids.push(store.inbox.add(source.next().value));
        });
        await this.intake.playPending();
      }
    });
    const unplayed = ids.map((id) => store.inbox.get(id)).find(({ outcome }) => outcome !== "played");
    if (unplayed) throw new Error(`Mail ${unplayed.id} was ${unplayed.outcome}: ${unplayed.reason}`);
    return elapsed;
  }

  /** Mails that are already written, so that writing them is not timed. */
  playThese(arrivals) {
    return this.play(arrivals.length, arrivals.values());
  }

  /** Plays on, marking letters sent as a running bot would. */
  async age(count) {
    const { store } = this.keeper;
    for (let played = 0; played < count; played += FETCH) {
      await this.play(Math.min(FETCH, count - played));
      store.transaction(() => {
        for (let due = store.outbox.due(0, 50); due.length > 0; due = store.outbox.due(0, 50)) {
          for (const { id } of due) store.outbox.markSent(id);
        }
      });
    }
  }

  close() {
    this.keeper.saveSnapshot();
    this.keeper.store.close();
  }
}

/** A row of the report. `target` bounds value / baseline: from above, or with `isFloor` from below. */
export function figure(measure, value, against, baseline, unit, target, isFloor = false) {
  const ratio = value / baseline;
  const say = (number) =>
    `${number >= 100 ? Math.round(number).toLocaleString("en") : number.toPrecision(3)} ${unit}`;
  const verdict = (isFloor ? ratio >= target : ratio <= target) ? "met" : "missed";
  return `| ${measure} | ${say(value)} | ${against}: ${say(baseline)} | ${ratio.toFixed(2)} | ${isFloor ? "at least" : "at most"} ${target}, ${verdict} |`;
}
