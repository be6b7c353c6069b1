/** The tables of a game, and how a file stands to this release. */

import type { Database } from "better-sqlite3";
import { drizzle } from "drizzle-orm/better-sqlite3";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { z } from "zod";
import type { Registry } from "../engine/registry.ts";
import { packageFile } from "../package-files.ts";
import { Facts } from "./facts.ts";
import { hasOlderShapes, isOfLaterRelease } from "./release.ts";
import { StoreError } from "./store-error.ts";

export const MIGRATIONS = packageFile("migrations");

function lastApplied(sqlite: Database): number {
  const query = "select coalesce(max(created_at), 0) from __drizzle_migrations";
  return z.number().parse(sqlite.prepare(query).pluck().get());
}

/** An older game cannot be read until it is upgraded. One that is newer, or not a game, is refused. */
export function ageOf(
  sqlite: Database,
  registry: Registry,
  migrationsFolder: string = MIGRATIONS,
): "empty" | "older" | "current" {
  const tables = z
    .array(z.string())
    .parse(sqlite.prepare("select name from sqlite_master where type = 'table'").pluck().all());
  if (tables.every((name) => name === "__drizzle_migrations")) return "empty";
  if (!tables.includes("__drizzle_migrations") || !tables.includes("events")) {
    throw new StoreError(
      `${sqlite.name} is not a nomicbot game. Point "database" in the config at another file.`,
    );
  }
  const applied = lastApplied(sqlite);
  const latest = Math.max(
    ...readMigrationFiles({ migrationsFolder }).map(({ folderMillis }) => folderMillis),
  );
  const facts = applied > latest ? null : new Facts(drizzle(sqlite));
  if (!facts || isOfLaterRelease(facts, registry)) {
    throw new StoreError(
      `${sqlite.name} was written by a newer release of nomicbot, and has not been touched. Upgrade nomicbot to open it.`,
    );
  }
  return applied < latest || hasOlderShapes(facts) ? "older" : "current";
}

/** Drizzle's own migrator commits, whereas the tables must change in one transaction with their rows. */
export function migrateTables(sqlite: Database, migrationsFolder: string): void {
  sqlite.exec(`create table if not exists __drizzle_migrations
    (id serial primary key, hash text not null, created_at numeric)`);
  const applied = lastApplied(sqlite);
  for (const { sql, hash, folderMillis } of readMigrationFiles({ migrationsFolder })) {
    if (folderMillis <= applied) continue;
    for (const statement of sql) sqlite.exec(statement);
    sqlite
      .prepare("insert into __drizzle_migrations (hash, created_at) values (?, ?)")
      .run(hash, folderMillis);
  }
}
