import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import Database from "better-sqlite3";
import { markPath } from "./mark.ts";
import { createPrivately } from "./private-file.ts";

function logsOf(database: string): string[] {
  return [`${database}-wal`, `${database}-shm`, `${database}-journal`];
}

/** The file itself comes first, so that it is never found without its log. */
function filesOf(database: string): string[] {
  return [database, ...logsOf(database), markPath(database)];
}

export function removeDatabase(database: string): void {
  for (const file of filesOf(database)) rmSync(file, { force: true });
}

/** Moves whatever there is of a database into a new folder beside it, which it returns. */
export function setAside(database: string): string | null {
  return moveAside(database, filesOf(database));
}

/** SQLite would play the log of a file that is gone into a new one of that name. It may be all that is left of some moves. */
export function setLogsAside(database: string): void {
  moveAside(database, logsOf(database));
}

function moveAside(database: string, candidates: readonly string[]): string | null {
  const files = candidates.filter((file) => existsSync(file));
  if (files.length === 0) return null;
  const day = new Date().toISOString().slice(0, 10);
  const folder = mkdtempSync(join(dirname(database), `set-aside-${day}-`));
  for (const file of files) renameSync(file, join(folder, basename(file)));
  return folder;
}

/** Writes a private and consistent copy, even while the game is being played. */
export async function backUpInto(source: Database.Database, target: string): Promise<void> {
  createPrivately(target);
  await source.backup(target, { progress: () => 2 ** 31 - 1 });
}

/** Writes a private copy, in which each row keeps its rowid, and lets `finish` alter it. */
export function copyInto(
  source: Database.Database,
  target: string,
  finish: (copy: Database.Database) => void,
): void {
  mkdirSync(dirname(target), { recursive: true });
  removeDatabase(target);
  createPrivately(target);
  source.prepare("vacuum into ?").run(target);
  const copy = new Database(target);
  try {
    finish(copy);
  } finally {
    copy.close();
  }
}
