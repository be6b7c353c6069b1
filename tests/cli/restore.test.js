import { copyFileSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { registry } from "../../src/mechanics/registry.ts";
import { SEED } from "../../src/store/facts.ts";
import { Store } from "../../src/store/store.ts";
import { scratchFolder } from "../support/game.js";
import { commandIn, liveGame, mistake } from "./nomicbot.js";

test("a lost game is not founded again, and comes back with what the organiser did since the backup", async () => {
  const { nomicbot, path } = await liveGame();
  await nomicbot.ok("backup", "early.sqlite");
  await nomicbot.ok("admin", "suspend", "--reason", "Holidays");
  const before = await nomicbot.json("status");
  rmSync(path("game.sqlite"));

  expect(await nomicbot("run", "--once")).toEqual(mistake("nomicbot restore"));
  expect(existsSync(path("game.sqlite"))).toBe(false);
  expect(await nomicbot.ok("restore", "early.sqlite")).toContain(
    "Everything that the players were told stands",
  );
  expect(await nomicbot.json("status")).toEqual(before);
});

test("a new game can be begun on purpose, and leaves the old one's backups", async () => {
  const { nomicbot, path } = await liveGame();
  const backups = readdirSync(path("backups"));
  rmSync(path("game.sqlite"));
  await nomicbot.ok("run", "--once", "--new-game");
  await nomicbot.ok("run", "--once");
  expect(readdirSync(path("backups"))).toEqual(expect.arrayContaining(backups));
  expect(readdirSync(path("backups"))).toHaveLength(backups.length + 1);
});

test("a new game takes nothing from the log that a killed bot left behind", async () => {
  const { nomicbot, path, folder } = await liveGame();
  const writer = Store.openToWrite(path("game.sqlite"), registry);
  writer.facts.set(SEED, "the old game's");
  const log = readFileSync(path("game.sqlite-wal"));
  writer.close();
  writeFileSync(path("game.sqlite-wal"), log);
  rmSync(path("game.sqlite"));

  await nomicbot.ok("run", "--once", "--new-game");
  const reader = Store.openToRead(path("game.sqlite"), registry);
  expect(reader.facts.get(SEED)).not.toBe("the old game's");
  reader.close();
  const aside = readdirSync(folder).find((name) => name.startsWith("set-aside"));
  expect(readFileSync(path(join(aside, "game.sqlite-wal"))).equals(log)).toBe(true);
});

test("it changes nothing while the bot runs, or given a file that will not do", async () => {
  const { nomicbot, path, folder, runHere } = await liveGame();
  writeFileSync(path("notes.txt"), "Not a game");
  expect(await nomicbot("restore", "notes.txt")).toEqual(mistake("is damaged, or holds no game"));
  expect(await nomicbot("restore", "nowhere.sqlite")).toEqual(mistake("There is no file"));
  runHere();
  expect(await nomicbot("restore")).toEqual(mistake("Another nomicbot is already running"));
  expect(readdirSync(folder).filter((name) => name.startsWith("set-aside"))).toEqual([]);
});

test.each(["0.1.0", "0.2.0"])(
  "a backup of %s is restored, and copied before its upgrade",
  async (release) => {
    const source = fileURLToPath(new URL(`../fixtures/releases/${release}/nog`, import.meta.url));
    const folder = scratchFolder();
    const nomicbot = commandIn(folder);
    copyFileSync(join(source, "nomicbot.yaml"), join(folder, "nomicbot.yaml"));
    writeFileSync(join(folder, "old.sqlite"), gunzipSync(readFileSync(join(source, "game.sqlite.gz"))));
    expect(await nomicbot.ok("restore", "old.sqlite")).toContain("will rebuild the rest from the mailbox");

    const store = Store.openToWrite(join(folder, "game.sqlite"), registry);
    store.close();
    expect(existsSync(store.upgradeBackup)).toBe(true);
    const { proposals } = JSON.parse(readFileSync(join(source, "status.json"), "utf8"));
    expect(await nomicbot.json("status")).toMatchObject({ proposals });
  },
);
