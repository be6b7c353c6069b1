import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { registry } from "../../src/mechanics/registry.ts";
import { MIGRATIONS } from "../../src/store/migrations.ts";
import { Store } from "../../src/store/store.ts";
import { scratchFolder } from "../support/game.js";
import { liveGame, mistake, writeMbox } from "./nomicbot.js";

/** The migrations of a later release: today's, and one more. */
function laterMigrations(sql = "create table hats (name text);") {
  const folder = scratchFolder();
  cpSync(MIGRATIONS, folder, { recursive: true });
  const journalFile = join(folder, "meta/_journal.json");
  const journal = JSON.parse(readFileSync(journalFile, "utf8"));
  const last = journal.entries.at(-1);
  journal.entries.push({ ...last, idx: last.idx + 1, when: last.when + 1, tag: "later" });
  writeFileSync(journalFile, JSON.stringify(journal));
  writeFileSync(join(folder, "later.sql"), sql);
  return folder;
}

function openAndClose(database, migrationsFolder) {
  const store = Store.openToWrite(database, registry, { migrationsFolder });
  store.close();
  return store.upgradeBackup;
}

function contentsOf(database) {
  const sqlite = new Database(database);
  const tables = sqlite.prepare("select name from sqlite_master where type = 'table'").pluck().all();
  const events = sqlite.prepare("select * from events").all();
  sqlite.close();
  return { tables, events };
}

test("an older database is backed up, then migrated, once", async () => {
  const database = (await liveGame()).path("game.sqlite");
  const [before, later] = [contentsOf(database), laterMigrations()];

  const backup = openAndClose(database, later);
  expect(contentsOf(backup)).toEqual(before);
  expect(statSync(backup).mode & 0o777).toBe(0o600);
  expect(contentsOf(database)).toEqual({ ...before, tables: [...before.tables, "hats"] });
  expect(openAndClose(database, later)).toBeNull();
});

test.each([
  ["could store fewer kinds of event", "update facts set value = '[]' where name = 'stored-names'"],
  ["has another number", `update facts set value = '"0.0.1"' where name = 'release'`],
])("the game of a release that %s is backed up too, with no migration due", async (_how, age) => {
  const database = (await liveGame()).path("game.sqlite");
  new Database(database).exec(age).close();
  const before = contentsOf(database);
  expect(contentsOf(openAndClose(database, MIGRATIONS))).toEqual(before);
  expect(openAndClose(database, MIGRATIONS)).toBeNull();
});

test("a migration that fails leaves the game as it was", async () => {
  const { nomicbot, path } = await liveGame();
  const before = contentsOf(path("game.sqlite"));
  const broken = laterMigrations("delete from events;\n--> statement-breakpoint\nnonsense;");
  expect(() => openAndClose(path("game.sqlite"), broken)).toThrow("nonsense");
  expect(contentsOf(path("game.sqlite"))).toEqual(before);
  await nomicbot.ok("run", "--once");
});

test("a newer database is refused by every command, and not a byte of it changes", async () => {
  const { nomicbot, path, folder } = await liveGame();
  writeMbox(path("mail.mbox"), [["Ada", "Dice", "I roll 1d6."]]);
  openAndClose(path("game.sqlite"), laterMigrations());
  const [bytes, files] = [readFileSync(path("game.sqlite")), readdirSync(folder)];

  for (const command of [
    "run --once",
    "status",
    "admin suspend --reason Why",
    "backup copy",
    "replay mail.mbox --db game.sqlite",
  ])
    expect(await nomicbot(...command.split(" "))).toEqual(mistake("newer release"));
  expect(readFileSync(path("game.sqlite")).equals(bytes)).toBe(true);
  expect(readdirSync(folder)).toEqual(files);
});
