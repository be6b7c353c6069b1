/** The thread on which drafts are read. It is sent only what is public of the game. */

import { parentPort } from "node:worker_threads";
import { Game } from "../engine/game.ts";
import { listedArchive } from "../engine/listed-archive.ts";
import type { GameEvent, State } from "../engine/state.ts";
import { vocabularyOf } from "../engine/vocabulary.ts";
import type { Venue } from "../engine/venue.ts";
import { registry } from "../mechanics/registry.ts";
import { work, type Job } from "./jobs.ts";

export interface Request {
  readonly job: Job;
  readonly time: number;
  /** The names of all the slices, and those of them that have changed since the last request. */
  readonly names: readonly string[];
  readonly changed: State["slices"];
  readonly recent: readonly GameEvent[];
  readonly venue: Omit<Venue, "archive" | "secret" | "logFault">;
}

/** The job's time runs from "begun". */
export type Progress =
  | { kind: "begun" }
  | { kind: "result"; result: unknown }
  | { kind: "fault"; what: string; error: unknown }
  | { kind: "done" };

function tell(progress: Progress): void {
  parentPort?.postMessage(progress);
}

let slices: State["slices"] = {};

function noSecret(): never {
  throw new Error("A draft asked for the game's own dice");
}

function logFault(what: string, error: unknown): void {
  tell({ kind: "fault", what, error });
}

parentPort?.on("message", ({ job, time, names, changed, recent, venue }: Request) => {
  // A slice that keeps its identity keeps what has been worked out from it, such as the law.
  slices = Object.fromEntries(names.map((name) => [name, changed[name] ?? slices[name]]));
  const game = new Game(
    registry,
    { ...venue, archive: listedArchive(recent), secret: noSecret, logFault },
    { time, slices },
  );
  // Working out the law and the names of a large game is not to be held against the draft.
  vocabularyOf(game);
  tell({ kind: "begun" });
  for (const result of work(game, job)) tell({ kind: "result", result });
  tell({ kind: "done" });
});
