import Database from "better-sqlite3";
import { existsSync, mkdirSync, renameSync, rmSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { drizzle } from "drizzle-orm/better-sqlite3";
import type { Registry } from "../engine/registry.ts";
import { EventLog } from "./event-log.ts";
import { Facts } from "./facts.ts";
import { backUpInto, setLogsAside } from "./files.ts";
import { Inbox } from "./inbox.ts";
import { dropLastCheck, leaveLastCheck, readLastCheck } from "./last-check.ts";
import { LockedError, takeLock } from "./lock.ts";
import { ageOf, MIGRATIONS } from "./migrations.ts";
import { Outbox } from "./outbox.ts";
import { limitCache, passesCheck } from "./page-cache.ts";
import { createPrivately } from "./private-file.ts";
import { Requests } from "./requests.ts";
import { StoreError } from "./store-error.ts";
import { Threads } from "./threads.ts";
import { Understudy } from "./understudy.ts";
import { upgrade, upgradedCopy } from "./upgrading.ts";

export const IN_MEMORY = ":memory:";

function damaged(path: string, how = "is damaged, or is not a database"): StoreError {
  return new StoreError(
    `${path} ${how}, and has not been touched. Restore a backup with "nomicbot restore". To begin a new game instead, move the file away and run "nomicbot run --new-game".`,
  );
}

/** SQLite would take an empty file for a new database, and finds other damage only when it comes to it. */
export function refuseIfDamaged(path: string): void {
  if (!existsSync(path)) return;
  if (statSync(path).size === 0) throw damaged(path, "is empty");
  let sqlite: Database.Database | undefined;
  try {
    sqlite = new Database(path, { readonly: true });
    if (!passesCheck(sqlite)) throw damaged(path);
  } catch (error) {
    throw explain(error, path);
  } finally {
    sqlite?.close();
  }
}

/** Returns when the file was last found sound. */
function checkIfDue(path: string): number {
  const checkedAt = readLastCheck(path);
  if (checkedAt === null) refuseIfDamaged(path);
  return checkedAt ?? Date.now();
}

/** It gets its name only once it is whole, so an empty file is always a lost game and never a new one. */
function create(path: string, registry: Registry, migrationsFolder: string): void {
  const partial = `${path}.partial`;
  for (const file of [partial, `${partial}-journal`]) rmSync(file, { force: true });
  createPrivately(partial);
  const sqlite = new Database(partial);
  try {
    upgrade(sqlite, registry, migrationsFolder);
    sqlite.pragma("journal_mode = WAL");
  } finally {
    sqlite.close();
  }
  setLogsAside(path);
  renameSync(partial, path);
}

function explain(error: unknown, path: string): unknown {
  const code = error instanceof Error && "code" in error ? String(error.code) : "";
  if (code === "SQLITE_NOTADB" || code === "SQLITE_CORRUPT") {
    return damaged(path);
  }
  const isUnreachable =
    /^(SQLITE_(CANTOPEN|READONLY|FULL|IOERR)|EACCES|EROFS|ENOTDIR|EISDIR|EEXIST|ENOSPC)/.test(code);
  return isUnreachable
    ? new StoreError(
        `${path} cannot be opened (${code}). Check that it is a file, that this user may write in its folder, and that the disk has room.`,
      )
    : error;
}

/** Connects to a game of this release or an earlier one, and leaves it as it is. */
export function openAsStored(
  path: string,
  registry: Registry,
): { sqlite: Database.Database; isOlder: boolean } {
  const noGame = new StoreError(
    `There is no game in ${path} yet. Start one with "nomicbot run", or bring a lost one back with "nomicbot restore".`,
  );
  if (!existsSync(path)) throw noGame;
  if (statSync(path).size === 0) throw damaged(path, "is empty");
  let sqlite: Database.Database | undefined;
  try {
    sqlite = new Database(path, { fileMustExist: true });
    const age = ageOf(sqlite, registry);
    if (age === "empty") throw noGame;
    return { sqlite, isOlder: age === "older" };
  } catch (error) {
    sqlite?.close();
    throw explain(error, path);
  }
}

/** One game's SQLite file. */
export class Store {
  /** The mechanics by which its events are read. */
  readonly registry: Registry;
  readonly facts: Facts;
  readonly events: EventLog;
  readonly inbox: Inbox;
  readonly outbox: Outbox;
  readonly threads: Threads;
  readonly requests: Requests;
  /** The copy that was made before this opening upgraded the game. */
  upgradeBackup: string | null = null;
  readonly #sqlite: Database.Database;
  readonly #transaction: Database.Transaction<(work: () => void) => void>;
  #afterClosing: (() => void) | null = null;
  /** When the writer last knew the file to be sound. */
  #checkedAt: number | null = null;

  /** Takes a connection to a game that is up to date. A file is opened by `openToWrite` and its like. */
  constructor(sqlite: Database.Database, registry: Registry) {
    const db = drizzle(sqlite);
    this.registry = registry;
    this.#sqlite = sqlite;
    this.#transaction = sqlite.transaction((work) => work());
    this.facts = new Facts(db);
    this.events = new EventLog(db, registry);
    this.inbox = new Inbox(db);
    this.outbox = new Outbox(db);
    this.threads = new Threads(db);
    this.requests = new Requests(db);
  }

  /** Opens a game as its one writer, creating or upgrading it as need be. */
  static openToWrite(
    path: string,
    registry: Registry,
    { migrationsFolder = MIGRATIONS }: { migrationsFolder?: string } = {},
  ): Store {
    const undo: (() => void)[] = [];
    let checkedAt: number | null = null;
    try {
      if (path !== IN_MEMORY) {
        mkdirSync(dirname(path), { recursive: true });
        undo.push(takeLock(path));
        if (!existsSync(path)) create(path, registry, migrationsFolder);
        checkedAt = checkIfDue(path);
      }
      const sqlite = new Database(path);
      undo.unshift(() => void sqlite.close());
      // A reopened WAL database falls back to NORMAL, which can lose the last commits to a power cut.
      sqlite.pragma("synchronous = FULL");
      limitCache(sqlite);
      const upgradeBackup = upgrade(sqlite, registry, migrationsFolder);
      if (checkedAt !== null) dropLastCheck(path);
      const store = new Store(sqlite, registry);
      sqlite.pragma("journal_mode = WAL");
      // Each mail's savepoint would otherwise be journalled to a file.
      sqlite.pragma("temp_store = MEMORY");
      // In pages. A backlog rewrites the same index pages, which a later checkpoint copies only once.
      sqlite.pragma("wal_autocheckpoint = 4000");
      store.upgradeBackup = upgradeBackup;
      store.#checkedAt = checkedAt;
      store.#afterClosing = undo[1] ?? null;
      return store;
    } catch (error) {
      for (const step of undo) step();
      throw explain(error, path);
    }
  }

  /** Opens a game beside its writer, and changes nothing. Of an older game, it opens an upgraded copy. */
  static openToRead(path: string, registry: Registry): Store {
    const { sqlite, isOlder } = openAsStored(path, registry);
    try {
      if (!isOlder) {
        sqlite.pragma("query_only = ON");
        return new Store(sqlite, registry);
      }
      const copy = upgradedCopy(sqlite, registry);
      sqlite.close();
      const store = new Store(copy.sqlite, registry);
      store.#afterClosing = copy.discard;
      return store;
    } catch (error) {
      sqlite.close();
      throw explain(error, path);
    }
  }

  /** Opens a game beside its writer, to write nothing but requests. An older game is first upgraded. */
  static openToRequest(path: string, registry: Registry): Store {
    const { sqlite, isOlder } = openAsStored(path, registry);
    try {
      if (isOlder) Store.openToWrite(path, registry).close();
      sqlite.pragma("synchronous = FULL");
      return new Store(sqlite, registry);
    } catch (error) {
      sqlite.close();
      throw error instanceof LockedError
        ? new StoreError(`An older release is still running ${path}. Restart the bot, and then try again.`)
        : explain(error, path);
    }
  }

  /** All or nothing. Within another, it is a savepoint. */
  transaction<T>(work: () => T): T {
    return this.#within("immediate", work);
  }

  /** Sees the game as it was at one moment, whatever its writer does meanwhile. */
  snapshot<T>(work: () => T): T {
    return this.#within("deferred", work);
  }

  #within<T>(mode: "immediate" | "deferred", work: () => T): T {
    const results: T[] = [];
    this.#transaction[mode](() => void results.push(work()));
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the work has run, or thrown
    return results[0] as T;
  }

  backup(path: string): Promise<void> {
    return backUpInto(this.#sqlite, path);
  }

  /** For the game's writer, once the game has begun. */
  understudy(standby: string | null): Understudy {
    return new Understudy(this.#sqlite, standby);
  }

  /** For the writer, once a copy of the whole file has passed the check for damage. */
  noteSound(): void {
    this.#checkedAt = Date.now();
  }

  /** Has the next writer check the whole file for damage. */
  doubt(): void {
    this.#checkedAt = null;
  }

  close(): void {
    this.#sqlite.close();
    if (this.#checkedAt !== null) leaveLastCheck(this.#sqlite.name, this.#checkedAt);
    this.#checkedAt = null;
    this.#afterClosing?.();
  }
}
