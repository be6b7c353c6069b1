import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import Database from "better-sqlite3";
import { markPath } from "./mark.ts";
import { createPrivately } from "./private-file.ts";

/** The file itself comes first, so that it is never found without its log. */
function filesOf(database: string): string[] {
  return [database, `${database}-wal`, `${database}-shm`, `${database}-journal`, markPath(database)];
}

export function removeDatabase(database: string): void {
  for (const file of filesOf(database)) rmSync(file, { force: true });
}

/** Moves whatever there is of a database into a new folder beside it, which it returns. */
export function setAside(database: string): string | null {
  const files = filesOf(database).filter((file) => existsSync(file));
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
