import { renameSync } from "node:fs";
import type { Database } from "better-sqlite3";
import { drizzle } from "drizzle-orm/better-sqlite3";
import { migrate } from "drizzle-orm/better-sqlite3/migrator";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { z } from "zod";
import type { Registry } from "../engine/registry.ts";
import { packageFile } from "../package-files.ts";
import { Facts, IS_COPY } from "./facts.ts";
import { copyInto } from "./files.ts";
import { hasUnknownNames, isOfThisRelease, stampRelease } from "./release.ts";
import { StoreError } from "./store-error.ts";

export const MIGRATIONS = packageFile("migrations");

export function newerRelease(path: string): StoreError {
  return new StoreError(
    `${path} was written by a newer release of nomicbot, and has not been touched. Upgrade nomicbot to open it.`,
  );
}

/** How a database stands to this release's migrations. One that is newer, or not a game, is refused. */
export function ageOf(sqlite: Database, migrationsFolder: string): "empty" | "older" | "current" {
  const tables = z
    .array(z.string())
    .parse(sqlite.prepare("select name from sqlite_master where type = 'table'").pluck().all());
  if (tables.every((name) => name === "__drizzle_migrations")) return "empty";
  if (!tables.includes("__drizzle_migrations") || !tables.includes("events")) {
    throw new StoreError(
      `${sqlite.name} is not a nomicbot game. Point "database" in the config at another file.`,
    );
  }
  const applied = z
    .number()
    .parse(sqlite.prepare("select max(created_at) from __drizzle_migrations").pluck().get());
  const latest = Math.max(
    ...readMigrationFiles({ migrationsFolder }).map(({ folderMillis }) => folderMillis),
  );
  if (applied > latest) throw newerRelease(sqlite.name);
  return applied < latest ? "older" : "current";
}

/** Brings the database up to date. Another release's game is first copied, and the copy's path returned. */
export function upgrade(sqlite: Database, registry: Registry, migrationsFolder: string): string | null {
  const age = ageOf(sqlite, migrationsFolder);
  let copy: string | null = null;
  if (age !== "empty") {
    const facts = new Facts(drizzle(sqlite));
    if (hasUnknownNames(facts, registry)) throw newerRelease(sqlite.name);
    if (age === "current" && isOfThisRelease(facts, registry)) return null;
    copy = `${sqlite.name}.before-upgrade-${new Date().toISOString().replace(/\D/g, "")}`;
    copyInto(sqlite, `${copy}.partial`, (made) => new Facts(drizzle(made)).set(IS_COPY, true));
    renameSync(`${copy}.partial`, copy);
  }
  migrate(drizzle(sqlite), { migrationsFolder });
  sqlite.transaction(() => stampRelease(new Facts(drizzle(sqlite)), registry))();
  return copy;
}
