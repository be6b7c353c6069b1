/** Looks into stored games of any release, and puts one in another's place. */

import { existsSync, renameSync } from "node:fs";
import Database from "better-sqlite3";
import { drizzle } from "drizzle-orm/better-sqlite3";
import { z } from "zod";
import type { Registry } from "../engine/registry.ts";
import { serialOf } from "./change-log.ts";
import { Facts, IS_COPY, SEED } from "./facts.ts";
import { copyInto, setAside } from "./files.ts";
import { writeMark } from "./mark.ts";
import { ageOf } from "./migrations.ts";
import { passesCheck } from "./page-cache.ts";
import { isOriginalStandby } from "./standby.ts";
import { StoreError } from "./store-error.ts";

/** How far a file has a game. */
export interface Copy {
  readonly path: string;
  readonly seed: string;
  /** The time and the number of its last event. */
  readonly at: number;
  readonly seq: number;
  readonly serial: number;
  readonly isBackup: boolean;
  readonly isOriginalStandby: boolean;
}

const lastEventSchema = z.object({ at: z.number(), seq: z.int() }).optional();

function reading<T>(path: string, read: (sqlite: Database.Database) => T): T {
  const sqlite = new Database(path, { readonly: true });
  try {
    return read(sqlite);
  } finally {
    sqlite.close();
  }
}

function unlessDamaged<T>(path: string, read: (sqlite: Database.Database) => T): T | null {
  try {
    return existsSync(path) ? reading(path, read) : null;
  } catch (error) {
    if (error instanceof Database.SqliteError) return null;
    throw error;
  }
}

/** Null unless the file can be read, and holds a game that has begun. */
export function lookInto(path: string): Copy | null {
  return unlessDamaged(path, (sqlite) => {
    const facts = new Facts(drizzle(sqlite));
    const seed = facts.get(SEED);
    const last = lastEventSchema.parse(sqlite.prepare("select at, seq from events order by seq desc").get());
    if (seed === undefined || last === undefined) return null;
    return {
      path,
      seed,
      ...last,
      serial: serialOf(sqlite),
      isBackup: facts.get(IS_COPY) ?? false,
      isOriginalStandby: isOriginalStandby(sqlite),
    };
  });
}

export function isSound({ path }: Copy): boolean {
  return unlessDamaged(path, passesCheck) ?? false;
}

/** Why this release cannot open it, if it cannot. */
export function refusalOf({ path }: Copy, registry: Registry): StoreError | null {
  try {
    reading(path, (sqlite) => ageOf(sqlite, registry));
    return null;
  } catch (error) {
    if (error instanceof StoreError) return error;
    throw error;
  }
}

/** Above 0 if more has happened in the first. */
export function compareHistories(one: Copy, other: Copy): number {
  return one.at - other.at || one.seq - other.seq;
}

/** Makes a copy the game, with whatever `note` adds, and returns where the files that were there have gone. */
export function install({ path }: Copy, database: string, note: (facts: Facts) => void): string | null {
  const partial = `${database}.partial`;
  let serial = 0;
  reading(path, (source) => {
    copyInto(source, partial, (copy) => {
      const facts = new Facts(drizzle(copy));
      facts.set(IS_COPY, false);
      note(facts);
      // The standby is made again, since not all of this may have been watched.
      if (serialOf(copy) > 0) copy.exec("update changes set nonce = random()");
      serial = serialOf(copy);
      copy.pragma("user_version = 0");
    });
  });
  const folder = setAside(database);
  writeMark(database, serial);
  renameSync(partial, database);
  return folder;
}
