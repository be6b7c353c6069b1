/** Checking a game for damage reads all of it. A note beside the file spares a writer the check that the last one made. */

import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { DAY } from "../english/durations.ts";

function notePath(database: string): string {
  return `${database}.checked`;
}

/** Changes if the file is written to or replaced. */
function fingerprintOf(database: string): string {
  const { ino, size, mtimeNs, ctimeNs } = statSync(database, { bigint: true });
  const logSize = statSync(`${database}-wal`, { throwIfNoEntry: false })?.size ?? 0;
  return [ino, size, mtimeNs, ctimeNs, logSize].join();
}

/** For a writer that has closed the file, and still holds the lock. */
export function leaveLastCheck(database: string, at: number): void {
  try {
    writeFileSync(notePath(database), `${at} ${fingerprintOf(database)}`, { mode: 0o600 });
  } catch {
    // Without the note, the next writer checks.
  }
}

/**
 * When the file was found sound, if it is as its last writer left it. A disk can decay unseen, so a check
 * holds for only a day.
 */
export function readLastCheck(database: string): number | null {
  const path = notePath(database);
  if (!existsSync(path)) return null;
  const [at, fingerprint] = readFileSync(path, "utf8").split(" ");
  const age = Date.now() - Number(at);
  return fingerprint === fingerprintOf(database) && age >= 0 && age < DAY ? Number(at) : null;
}

/** For a writer that has opened the file, so that it leaves no note if it dies. */
export function dropLastCheck(database: string): void {
  rmSync(notePath(database), { force: true });
}
