import type { Database } from "better-sqlite3";

const KIBIBYTES = 2000;

/**
 * Play touches only the ends of tables, a check or a copy reads each page once, and the system caches the file
 * anyway. By default a connection would take 16 MB for each file, which the process keeps even after it closes.
 */
export function limitCache(sqlite: Database, schema: "main" | "game" = "main"): void {
  sqlite.pragma(`${schema}.cache_size = -${KIBIBYTES}`);
}

/** Reads the whole file. */
export function passesCheck(sqlite: Database): boolean {
  limitCache(sqlite);
  return sqlite.pragma("quick_check(1)", { simple: true }) === "ok";
}
