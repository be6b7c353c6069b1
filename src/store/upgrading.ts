/** Makes an earlier release's game one of this release. What the old shapes were is known only to upgrade/. */

import { mkdtempSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Database from "better-sqlite3";
import { eq, gt } from "drizzle-orm";
import { drizzle, type BetterSQLite3Database } from "drizzle-orm/better-sqlite3";
import type { Registry } from "../engine/registry.ts";
import { LogUpgrade } from "../upgrade/log.ts";
import { EventLog } from "./event-log.ts";
import { Facts, IS_COPY } from "./facts.ts";
import { copyInto } from "./files.ts";
import { ageOf, migrateTables, MIGRATIONS } from "./migrations.ts";
import { hasOlderShapes, isOfThisRelease, SHAPES, stampRelease } from "./release.ts";
import { events, snapshot } from "./schema.ts";
import { StoreError } from "./store-error.ts";

const PAGE = 2000;

type Row = typeof events.$inferSelect;

/** A page at a time, since nothing can be written while a query is open. */
function* rowsOf(db: BetterSQLite3Database): Generator<Row> {
  const after = (seq: number): Row[] =>
    db.select().from(events).where(gt(events.seq, seq)).orderBy(events.seq).limit(PAGE).all();
  for (let rows = after(0); rows.length > 0; rows = after(rows.at(-1)?.seq ?? 0)) yield* rows;
}

function upgradedData(row: Row, shapes: LogUpgrade): string | null {
  try {
    const event = shapes.upgraded({ ...row, data: JSON.parse(row.data) });
    return event && JSON.stringify(event.data);
  } catch (cause) {
    throw new StoreError(
      `Event ${row.seq} (${row.type}) cannot be upgraded, so the game has not been touched. Restore a backup, or go on with the release that wrote it and report this.`,
      { cause },
    );
  }
}

function hasEvents(db: BetterSQLite3Database): boolean {
  return db.select({ seq: events.seq }).from(events).get() !== undefined;
}

function upgradeLog(db: BetterSQLite3Database, registry: Registry): void {
  const [shapes, log] = [new LogUpgrade(registry), new EventLog(db, registry)];
  for (const row of rowsOf(db)) {
    const data = upgradedData(row, shapes);
    if (data === null) db.delete(events).where(eq(events.seq, row.seq)).run();
    else if (data !== row.data) db.update(events).set({ data }).where(eq(events.seq, row.seq)).run();
  }
  db.update(events).set({ version: SHAPES }).run();
  log.append(shapes.toAppend(log.lastTime()), null);
  db.delete(snapshot).run();
  // Nothing is committed unless the whole log can be read. The snapshot spares start-up from reading it again.
  const end = log.catchUp(log.lastSnapshot());
  if (end.seq > 0) log.saveSnapshot(end);
}

function bringUpToDate(sqlite: Database.Database, registry: Registry, migrationsFolder: string): void {
  sqlite
    .transaction(() => {
      migrateTables(sqlite, migrationsFolder);
      const db = drizzle(sqlite);
      const facts = new Facts(db);
      if (hasOlderShapes(facts) && hasEvents(db)) upgradeLog(db, registry);
      stampRelease(facts, registry);
    })
    .immediate();
}

function keepCopy(sqlite: Database.Database): string {
  const partial = `${sqlite.name}.before-upgrade.partial`;
  const copy = `${sqlite.name}.before-upgrade-${new Date().toISOString().replace(/\D/g, "")}`;
  copyInto(sqlite, partial, (made) => new Facts(drizzle(made)).set(IS_COPY, true));
  renameSync(partial, copy);
  return copy;
}

/** All or nothing. Another release's game is first copied, and the copy's path returned. */
export function upgrade(
  sqlite: Database.Database,
  registry: Registry,
  migrationsFolder: string,
): string | null {
  const age = ageOf(sqlite, registry, migrationsFolder);
  if (age === "current" && isOfThisRelease(new Facts(drizzle(sqlite)), registry)) return null;
  const copy = age === "empty" ? null : keepCopy(sqlite);
  try {
    bringUpToDate(sqlite, registry, migrationsFolder);
  } catch (error) {
    // The game is as it was, and a service that is restarted again and again would fill the disk.
    if (copy !== null) rmSync(copy);
    throw error;
  }
  return copy;
}

/** For a reader, who must leave the game as it is, and may be beside the older release's bot. */
export function upgradedCopy(
  game: Database.Database,
  registry: Registry,
): { sqlite: Database.Database; discard: () => void } {
  const folder = mkdtempSync(join(tmpdir(), "nomicbot-"));
  const path = join(folder, "game.sqlite");
  const discard = (): void => rmSync(folder, { recursive: true, force: true });
  try {
    copyInto(game, path, (copy) => bringUpToDate(copy, registry, MIGRATIONS));
    return { sqlite: new Database(path, { readonly: true }), discard };
  } catch (error) {
    discard();
    throw error;
  }
}
