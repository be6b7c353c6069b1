import { execFileSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { examineGame } from "../../src/checkup/game.ts";
import { audit } from "../../src/cli/verify/chain.ts";
import { linksInLog } from "../../src/cli/verify/log.ts";
import { Backups } from "../../src/keeper/backups.ts";
import { readGame } from "../../src/keeper/venue.ts";
import { registry } from "../../src/mechanics/registry.ts";
import { Store } from "../../src/store/store.ts";
import { commandIn } from "../cli/nomicbot.js";
import { DAY, FOUNDING, writeGameConfig } from "../support/game.js";
import { gameInVoting, liveGame } from "../support/live-game.js";

const backupsOf = ({ config }) =>
  readdirSync(config.backups.folder)
    .filter((name) => !name.startsWith("."))
    .toSorted((a, b) => a.localeCompare(b));

async function stop(game) {
  await game.ask("close");
  await game.kill();
}

test.each([
  ["is empty", () => Buffer.alloc(0)],
  ["is damaged", (bytes) => bytes.fill(0, bytes.length - 40 * 4096)],
])("a database that %s is refused untouched, by run and by check", async (fault, spoil) => {
  const game = await gameInVoting();
  await stop(game);
  const { database } = game.config;
  const [spoilt, letters] = [spoil(readFileSync(database)), game.sent().length];
  writeFileSync(database, spoilt);
  const refusal = new RegExp(`${fault}.*Restore a backup`);
  await expect(game.round()).rejects.toThrow(refusal);
  expect([...examineGame(game.config)]).toMatchObject([
    { status: "failed", message: expect.stringMatching(refusal) },
  ]);
  expect(readFileSync(database).equals(spoilt)).toBe(true);
  expect(game.sent()).toHaveLength(letters);
});

/** An open game whose disk has decayed under it, where play does not look. */
async function decayedGame() {
  const game = await gameInVoting();
  await stop(game);
  const { config } = game;
  game.sql("create table ballast as select 'a page that will decay'");
  const [{ rootpage }] = game.sql("select rootpage from sqlite_master where name = 'ballast'");
  const open = () => Store.openToWrite(config.database, registry);
  const store = open();
  execFileSync(process.execPath, [
    "-e",
    `fs.writeSync(fs.openSync(process.argv[1], "r+"), Buffer.alloc(4096), 0, 4096, ${(rootpage - 1) * 4096})`,
    config.database,
  ]);
  return { config, store, open };
}

test("a file that is as the bot left it is not read through again, except by check, until a day has passed", async () => {
  const { config, store, open } = await decayedGame();
  store.close();
  open().close();
  expect([...examineGame(config)]).toMatchObject([{ message: expect.stringContaining("is damaged") }]);
  open().close();
  vi.setSystemTime(Date.now() + DAY);
  onTestFinished(() => vi.useRealTimers());
  expect(open).toThrow("is damaged");
});

test("damage that the daily backup finds replaces no backup, and is refused at the next start", async () => {
  const { config, store, open } = await decayedGame();
  const before = backupsOf({ config });
  await expect(new Backups(config, store).keepDaily(FOUNDING + 30 * DAY)).rejects.toThrow(
    "could not be made",
  );
  store.close();
  expect(backupsOf({ config })).toEqual(before);
  expect(open).toThrow("is damaged");
});

test("run keeps as many daily backups as it is told to, for its owner's eyes, and touches no other file", async () => {
  const game = await liveGame({ backups: { keep: 2 } });
  await game.round();
  writeFileSync(join(game.config.backups.folder, "zz-2020-01-01.sqlite"), "another game's");
  for (let days = 0; days < 3; days++) await game.after(DAY);
  expect(backupsOf(game).map((name) => name.replace(/-\w{6}-/, "-"))).toEqual([
    "game-2026-01-08.sqlite",
    "game-2026-01-09.sqlite",
    "zz-2020-01-01.sqlite",
  ]);
  expect(statSync(join(game.config.backups.folder, backupsOf(game)[0])).mode & 0o777).toBe(0o600);
});

test("a backup that cannot be made is a fault, and the game goes on", async () => {
  const game = await liveGame({ backups: { folder: "nomicbot.yaml/backups" } });
  await game.callVote();
  expect(await game.round()).toEqual([expect.stringContaining("backup could not be made")]);
  expect(game.sent(/^Vote on/)).toHaveLength(1);
});

test("a restored game rolls with no secret that has been revealed, and its dice still verify", async () => {
  const game = await liveGame();
  await game.round();
  for (let days = 0; days < 3; days++) await game.after(DAY);
  const revealed = game.events("secret-revealed").map(({ data }) => JSON.parse(data).secret);
  await stop(game);
  rmSync(game.config.database);
  expect([...examineGame(game.config)]).toContainEqual(
    expect.objectContaining({ status: "failed", message: expect.stringContaining("has backups of one") }),
  );
  copyFileSync(join(game.config.backups.folder, backupsOf(game)[0]), game.config.database);
  rmSync(game.config.backups.folder, { recursive: true });
  await game.round();
  const restoredAt = game.events().length;
  await game.mail("Bo", "Luck", "I roll 3d100.");
  for (let days = 0; days < 3; days++) await game.after(DAY);
  expect(game.sent(/restored from a backup/)).toHaveLength(1);
  const since = game.events().slice(restoredAt);
  const epochs = since.filter(({ type }) => type === "dice-rolled").map(({ key }) => key);
  const used = since
    .filter(({ type, key }) => type === "secret-revealed" && epochs.includes(key))
    .map(({ data }) => JSON.parse(data).secret);
  expect(used).toHaveLength(3);
  expect(used.filter((secret) => revealed.includes(secret))).toEqual([]);
  expect(
    readGame(game.config, (now) => audit(linksInLog(now).links)).flatMap(({ faults }) => faults),
  ).toEqual([]);
});

test("after a week without SMTP one digest goes out, and the next has the week's news", async () => {
  const game = await liveGame();
  await game.round();
  game.smtp.refusePassword();
  game.smtp.drop();
  for (let days = 0; days < 7; days++) {
    if (days === 2) await game.mail("Ada", "Proposal: Hats", "Be kind.");
    await game.after(DAY);
  }
  game.smtp.recover();
  await game.round();
  expect(game.sent(/digest/)).toHaveLength(1);
  await game.after(DAY);
  expect(game.sent(/digest/)[1].text).toContain("Ada made proposal #1");
});

test("a letter that is always hung up on can be dismissed, and its vote runs from the next digest", async () => {
  const game = await liveGame();
  await game.round();
  game.smtp.dropAfterData(({ subject }) => subject.startsWith("Vote on"));
  await game.callVote();
  await game.round();
  await game.kill();
  const [{ id }] = game.sql("select letter_id as id from unannounced");
  expect(
    await commandIn(".").ok("admin", "dismiss", "letter", `${id}`, "--config", game.configPath),
  ).toContain("next digest");
  const tries = game.sent(/^Vote on/).length;
  expect(await game.after(DAY)).toEqual([]);
  expect(game.sent(/^Vote on/)).toHaveLength(tries);
  await game.after(3 * DAY);
  expect(game.proposal().status).not.toBe("voting");
});

test("ten days of hourly payments between every pair of players are caught up in a small heap", () => {
  const rules =
    "1. There is a currency called the Nog. Each player starts with 500 Nogs.\n2. Every hour, each player pays 1 Nog to each player.";
  const players = Array.from(
    { length: Number(process.env.OUTAGE_PLAYERS ?? 16) },
    (_, seat) => `Player${seat}`,
  );
  const script = `
    import { loadConfig } from "./dist/config/load.js";
    import { Keeper, liveTime } from "./dist/keeper/keeper.js";
    import { registry } from "./dist/mechanics/registry.js";
    import { Store } from "./dist/store/store.js";
    const config = loadConfig(process.argv[1]);
    let now = ${FOUNDING};
    const store = Store.openToWrite(config.database, registry);
    const keeper = new Keeper(config, store, liveTime(() => now));
    keeper.found(now);
    keeper.advanceTo((now += ${10 * DAY}));
    console.log(store.events.count(registry.events.get("holding-changed")), store.events.count(registry.events.get("digest-issued")));`;
  const flags = [
    "--max-old-space-size=64",
    "--input-type=module",
    "--eval",
    script,
    writeGameConfig({ rules, players }),
  ];
  const [lines, digests] = execFileSync(process.execPath, flags, { encoding: "utf8" }).split(" ").map(Number);
  expect(lines).toBeGreaterThan(50_000);
  expect(digests).toBe(1);
});
