import { closeSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import Database from "better-sqlite3";
import { drizzle } from "drizzle-orm/better-sqlite3";
import { Facts, IS_COPY } from "./facts.ts";
import { passesCheck } from "./page-cache.ts";
import { StoreError } from "./store-error.ts";
import type { Store } from "./store.ts";

/** It holds players' mail and the dice's seed. */
const OWNER_ONLY = 0o600;

/** Makes the copy one file that needs no companions, even to be read, and checks it. */
function seal(copy: string, database: string): void {
  const sqlite = new Database(copy);
  try {
    sqlite.pragma("journal_mode = DELETE");
    if (!passesCheck(sqlite))
      throw new StoreError(`${database} is damaged, so no copy was made. Restore the last backup.`);
    new Facts(drizzle(sqlite)).set(IS_COPY, true);
  } finally {
    sqlite.close();
  }
}

/** The copy gets its name only when it is whole and on the disk. */
export async function backUp(store: Pick<Store, "backup">, database: string, target: string): Promise<void> {
  const partial = `${target}.partial`;
  mkdirSync(dirname(target), { recursive: true });
  const descriptor = openSync(partial, "wx", OWNER_ONLY);
  try {
    await store.backup(partial);
    seal(partial, database);
    fsyncSync(descriptor);
    renameSync(partial, target);
  } finally {
    closeSync(descriptor);
    rmSync(partial, { force: true });
  }
}
