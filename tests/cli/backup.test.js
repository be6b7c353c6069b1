import { copyFileSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { eml, liveGame, mistake } from "./nomicbot.js";

const propose = (name) =>
  eml("Ada", `Proposal: ${name}`, "Create a new rule with the following text:\nHats are welcome.");

test("a copy made beside a running bot is one private file, and a restored game catches up from its mailbox", async () => {
  const { nomicbot, imap, smtp, path, run } = await liveGame();
  const bot = await run();
  imap.deliver(propose("Hats"));
  await smtp.waitFor(({ subject }) => subject.includes("Hats"));
  const copy = path((await nomicbot.ok("backup", "copies/")).trim());
  const atBackup = await nomicbot.json("status");

  const sqlite = new Database(copy, { readonly: true });
  expect(sqlite.pragma("integrity_check", { simple: true })).toBe("ok");
  expect(readdirSync(path("copies"))).toEqual([expect.stringMatching(/^game-\d{8}T\d{6}Z\.sqlite$/)]);
  sqlite.close();
  expect(statSync(copy).mode & 0o777).toBe(0o600);

  imap.deliver(propose("Coats"));
  await smtp.waitFor(({ subject }) => subject.includes("Coats"));
  await bot.stop("SIGKILL");
  for (const suffix of ["", "-wal", "-shm"]) rmSync(path(`game.sqlite${suffix}`), { force: true });
  copyFileSync(copy, path("game.sqlite"));
  expect(await nomicbot.json("status")).toEqual(atBackup);
  await nomicbot.ok("run", "--once");
  expect((await nomicbot.json("status")).proposals.map(({ name }) => name)).toEqual(["Hats", "Coats"]);
});

test("it never overwrites, and explains a path that will not do", async () => {
  const { nomicbot, path } = await liveGame();
  writeFileSync(path("old.sqlite"), "precious");
  expect(await nomicbot("backup", "old.sqlite")).toEqual(mistake("never overwrites"));
  expect(await nomicbot("backup", "game.sqlite")).toEqual(mistake("never overwrites"));
  expect(await nomicbot("backup", "old.sqlite/new.sqlite")).toEqual(mistake("Cannot use old.sqlite"));
  expect(readFileSync(path("old.sqlite"), "utf8")).toBe("precious");
});
