import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { MINUTE } from "../support/game.js";
import { gameInVoting } from "../support/live-game.js";

const FILE_BYTES = 3 * 1024 * 1024;
const DISK_IS_FULL = expect.stringContaining("Free some disk space");

/** Grows the write-ahead log past what the bot's process may write, so that its every commit fails. */
function fillDisk(game) {
  const database = new Database(game.config.database);
  database.pragma("wal_autocheckpoint = 0");
  database.exec(`create table ballast as select zeroblob(${FILE_BYTES})`);
  database.close();
}

const freeDisk = (game) => game.sql("pragma wal_checkpoint(truncate)");

/** Makes the database itself throw in the middle of any decision that records the word. */
function chokeOn(game, word) {
  game.sql(
    `create trigger choke before insert on events when new.data like '%${word}%' begin select raise(abort, 'Choked'); end`,
  );
}

test("on a full disk nothing is lost or half done, and the same process goes on once there is room", async () => {
  const game = await gameInVoting({ bot: { fileBytes: FILE_BYTES } });
  const [events, letters] = [game.events(), game.sent()];
  fillDisk(game);
  for (const name of ["Ada", "Bo", "Cy"]) await game.vote(name, "FOR");
  expect(await game.round()).toEqual([DISK_IS_FULL]);
  expect([game.events(), game.sent()]).toEqual([events, letters]);

  freeDisk(game);
  expect(await game.round()).toEqual([]);
  expect(game.proposal().status).toBe("accepted");
  expect(game.events("vote-cast")).toHaveLength(3);
  expect(game.sql("pragma integrity_check")).toEqual([{ integrity_check: "ok" }]);
});

test("a disk that fills as a letter goes out does not have it sent over and over", async () => {
  let onMail;
  const game = await gameInVoting({ bot: { fileBytes: FILE_BYTES }, onMail: () => onMail?.() });
  onMail = () => {
    onMail = undefined;
    fillDisk(game);
  };
  const vote = await game.vote("Bo", "FOR");
  for (let round = 0; round < 3; round++) expect(await game.round()).toEqual([DISK_IS_FULL]);
  freeDisk(game);
  expect(await game.round()).toEqual([]);
  expect(game.sent().filter(({ parsed }) => parsed.inReplyTo === vote)).toHaveLength(1);
});

test("a second bot is refused and changes nothing, until the first is dead", async () => {
  const game = await gameInVoting({ bot: {} });
  const second = game.open();
  await game.vote("Bo", "FOR");
  await expect(second.ask("once", game.now)).rejects.toThrow("Another nomicbot is already running");
  expect(game.proposal().votes).toEqual({});

  await game.kill();
  expect(await second.ask("once", game.now)).toEqual([]);
  expect(game.proposal().votes).toEqual({ Bo: "for" });
});

test("a mail that throws is undone and set aside, its author is told, and the organiser can retry it", async () => {
  const game = await gameInVoting();
  chokeOn(game, "poison");
  await game.mail("Bo", "Proposal: Cups", "Every cup holds poison.");
  await game.vote("Cy", "FOR");
  expect(await game.round()).toEqual([]);
  expect(game.status().proposals).toMatchObject([{ name: "Hats", votes: { Cy: "for" } }]);
  expect(game.sent(/Cups/)).toEqual([]);
  expect(game.sentTo("Bo").at(-1).subject).toBe("Your mail could not be played");

  const [{ id }] = game.sql("select id from mail where outcome = 'failed'");
  game.sql("drop trigger choke");
  game.sql(`insert into requests (request) values ('{"kind":"retry-mail","id":${id}}')`);
  await game.after(MINUTE);
  expect(game.proposal()).toMatchObject({ name: "Cups", number: 2 });
});

test("a mail that keeps killing the process is set aside, and the game goes on", async () => {
  const game = await gameInVoting();
  const dieOfIt = async () => {
    await game.restart({ doom: { pattern: '^insert into "events"', count: 1 } });
    await expect(game.round()).rejects.toThrow("The bot died");
  };
  await game.vote("Bo", "FOR");
  await game.vote("Cy", "FOR");
  await dieOfIt();
  // Skips to the last of its 25 tries.
  game.sql("update mail set tries = 24 where id = (select max(id) - 1 from mail)");
  await dieOfIt();

  await game.kill();
  expect(await game.round()).toEqual([]);
  expect(game.sql("select reason from mail where outcome = 'failed'")).toEqual([
    { reason: expect.stringContaining("stopped 25 times") },
  ]);
  expect(game.proposal().votes).toEqual({ Cy: "for" });
});
