import {
  copyFileSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { backupsOf, standbysOf } from "../../src/keeper/backups.ts";
import { restoreGame } from "../../src/keeper/restoring.ts";
import { BOT, DAY, HOUR, MINUTE, scratchFolder } from "../support/game.js";
import { liveGame } from "../support/live-game.js";

const TRUSTING = { trust: { strict: false } };
const NOTICE = /restored from a backup/;

/** With `echoes`, the list sends the bot's posts back to it. */
async function newGame({ echoes = false, ...options } = {}) {
  const game = await liveGame({ ...TRUSTING, ...options });
  game.listReturnsPosts = echoes;
  await game.round();
  await game.kill();
  const folder = scratchFolder();
  [game.backup, game.plainCopy] = [join(folder, "backup.sqlite"), join(folder, "copy.sqlite")];
  copyFileSync(backupsOf(game.config)[0], game.backup);
  copyFileSync(game.config.database, game.plainCopy);
  return game;
}

/** A disk may give a new file the inode of a deleted one, which the memory that holds other scratch files never does. */
function useRealDisk() {
  vi.stubEnv("TMPDIR", process.env.DISK_TMPDIR);
  onTestFinished(() => vi.unstubAllEnvs());
}

/** A round at each digest's hour, as a running bot would have. */
async function daysPass(game, days) {
  for (let day = 0; day < days; day++) {
    await game.after(Math.ceil((game.now - 8 * HOUR + 1) / DAY) * DAY + 8 * HOUR - game.now);
  }
}

async function says(game, ...mail) {
  await game.mail(...mail);
  await game.round();
}

/** Hats fails at its deadline, Cy's FOR comes too late, and Bo digs under a rule adopted since. */
async function eventfulWeek(game) {
  await says(game, "Ada", "Proposal: Hats", "Everyone wears a hat.");
  await says(game, "Ada", "Re: Proposal: Hats", "I start the vote.");
  const { subject, messageId } = game.sent(/^Vote on/).at(-1);
  await says(game, "Bo", `Re: ${subject}`, "AGAINST", { inReplyTo: messageId });
  await says(game, "Ada", "Re: Proposal: Hats", "FOR");
  await daysPass(game, 2);
  await game.after(4 * HOUR);
  await says(game, "Cy", "Re: Proposal: Hats", "FOR");
  await says(
    game,
    "Ada",
    "Proposal: Spades",
    "A player may dig. Whenever a player digs, they gain 1d100 Nogs.",
  );
  await says(game, "Ada", "Re: Proposal: Spades", "I start the vote.");
  for (const name of ["Ada", "Bo", "Cy"]) await says(game, name, "Re: Proposal: Spades", "FOR");
  await daysPass(game, 1);
  await says(game, "Bo", "Digging", "I dig.");
  await says(game, "Cy", "Luck", "I roll 3d100.");
  await game.round();
  expect(game.status().proposals).toMatchObject([
    { status: "rejected", votes: { Ada: "for", Bo: "against" } },
    { status: "accepted" },
  ]);
  await game.kill();
}

function asTold(game) {
  const { proposals, players, rules } = game.status();
  const rolls = game.events("dice-rolled").map(({ data }) => data);
  return { proposals, players, rules, rolls: rolls.filter((roll) => !roll.includes("to retire")) };
}

function loseFile({ config: { database } }) {
  for (const name of readdirSync(dirname(database)))
    if (name.startsWith("game.sqlite")) rmSync(join(dirname(database), name));
}

function loseBackups({ config }) {
  rmSync(config.backups.folder, { recursive: true });
}

function restore({ config, now }, backup, onDamaged = (path) => expect.unreachable(path)) {
  return restoreGame(config, { backup, now, onDamaged });
}

const WAYS = {
  "restore, naming the backup": (game) => (loseFile(game), restore(game, game.backup)),
  "a backup copied into place": (game) => (loseFile(game), copyFileSync(game.backup, game.config.database)),
  "a plain copy written over the file": (game) => copyFileSync(game.plainCopy, game.config.database),
  "a plain copy put in the lost file's place": (game) => (
    loseFile(game),
    copyFileSync(game.plainCopy, game.config.database)
  ),
};

describe("however the game is brought back", () => {
  test("beside the backups folder, the record is the same to the last row, and no letter goes", async () => {
    const game = await newGame();
    await eventfulWeek(game);
    const record = () =>
      ["events", "mail", "outbox", "threads"].map((table) => game.sql(`select * from ${table}`));
    const [before, letters] = [record(), game.sent().length];
    for (const [way, bringBack] of Object.entries(WAYS)) {
      bringBack(game);
      expect(await game.round(), way).toEqual([]);
      expect(record(), way).toEqual(before);
      expect(game.sent(), way).toHaveLength(letters);
      await game.kill();
    }
  });

  test("with only the mailbox, all stands as told, one letter says so, and the dice are new", async () => {
    const game = await newGame();
    await eventfulWeek(game);
    const told = asTold(game);
    const secrets = game.events("secret-committed").map(({ data }) => data);
    for (const [way, bringBack] of Object.entries(WAYS)) {
      const letters = game.sent().length;
      loseBackups(game);
      bringBack(game);
      expect(await game.after(MINUTE), way).toEqual([]);
      expect(asTold(game), way).toEqual(told);
      expect(game.sent().slice(letters), way).toMatchObject([
        { subject: expect.stringMatching(NOTICE), text: expect.stringContaining("admin") },
      ]);
      const { data: secret } = game.events("secret-committed").at(-1);
      expect(secrets, way).not.toContain(secret);
      secrets.push(secret);
      await game.kill();
    }
  });
});

describe("where the list sends the bot's posts back", () => {
  test("an eventful week stands as told, and no post goes twice", async () => {
    const game = await newGame({ echoes: true });
    await eventfulWeek(game);
    const [told, letters] = [asTold(game), game.sent().length];
    loseBackups(game);
    restore(game, game.backup);
    await game.after(MINUTE);
    await game.after(HOUR);
    expect(asTold(game)).toEqual(told);
    expect(game.sent().slice(letters)).toMatchObject([{ subject: expect.stringMatching(NOTICE) }]);
  });

  test("a vote that was called late, by a bot that had been stopped, keeps the deadline that was given", async () => {
    const game = await newGame({ echoes: true });
    await game.callVote();
    await game.after(2 * DAY + 5 * HOUR);
    await game.after(DAY);
    for (const name of ["Ada", "Bo", "Cy"]) await says(game, name, "Re: Proposal: Hats", "FOR");
    await game.kill();
    const told = asTold(game);
    loseBackups(game);
    restore(game, game.backup);
    await game.after(MINUTE);
    expect(game.proposal().status).toBe("accepted");
    expect(asTold(game)).toEqual(told);
  });

  test("a vote that was started after the bot died is called now, and has its full time", async () => {
    const game = await newGame({ echoes: true });
    await daysPass(game, 1);
    await game.kill();
    await game.callVote();
    game.now += 5 * DAY;
    loseBackups(game);
    restore(game, game.backup);
    await game.round();
    await game.after(DAY);
    expect(game.sent(/^Vote on/)).toHaveLength(1);
    expect(game.proposal().status).toBe("voting");
  });
});

test("a copy of the backups folder is not taken for the last word", async () => {
  useRealDisk();
  const game = await newGame();
  const elsewhere = scratchFolder();
  cpSync(game.config.backups.folder, elsewhere, { recursive: true });
  await eventfulWeek(game);
  const told = asTold(game);
  loseFile(game);
  loseBackups(game);
  cpSync(elsewhere, game.config.backups.folder, { recursive: true });
  expect(restore(game).isWhole).toBe(false);
  await game.after(MINUTE);
  expect(asTold(game)).toEqual(told);
});

test("a bot that keeps dying before the standby has caught up has told nobody, so nothing is missing", async () => {
  const game = await newGame();
  await game.mail("Bo", "Luck", "I roll 3d100.");
  for (const pattern of ['^committed .*"events"', "^insert or replace into main"]) {
    await game.restart({ doom: { pattern, count: 1 } });
    await expect(game.round()).rejects.toThrow("The bot died");
  }
  rmSync(game.config.database);
  expect(restore(game).isWhole).toBe(true);
});

test("mail that comes after a restore is answered, and rolls with the new dice", async () => {
  const game = await newGame();
  loseBackups(game);
  restore(game, game.backup);
  await says(game, "Bo", "Luck", "I roll 3d100.", { to: BOT });
  expect(game.sent(/^Bo rolls/)).toHaveLength(1);
  expect(game.events("dice-rolled").at(-1).key).toBe(
    String(JSON.parse(game.events("secret-committed").at(-1).data).epoch),
  );
  expect(game.sent(NOTICE)).toHaveLength(1);
});

test("a reply to a letter that the backup never saw is tied to that letter's ballot", async () => {
  const game = await newGame();
  await game.callVote();
  await game.after(1234);
  await game.kill();
  const { subject, messageId } = game.sent(/^Vote on/).at(-1);
  const topicOf = () => game.sql(`select topic from threads where message_id = '${messageId}'`);
  const topic = topicOf();
  loseBackups(game);
  restore(game, game.backup);
  await game.round();
  expect(topicOf()).toEqual([]);
  await says(game, "Bo", `Re: ${subject}`, "AGAINST", { inReplyTo: messageId });
  expect(topicOf()).toEqual(topic);
  expect(game.proposal().votes).toEqual({ Bo: "against" });
});

test("damaged backups are passed over, and the damaged game is kept", async () => {
  const game = await newGame();
  await eventfulWeek(game);
  const { config } = game;
  const [told, spoilt, passedOver] = [asTold(game), [backupsOf(config).at(-1), ...standbysOf(config)], []];
  expect(statSync(spoilt[1]).mode & 0o777).toBe(0o600);
  for (const path of [...spoilt, config.database]) writeFileSync(path, "Spoilt");
  const { setAsideIn } = restore(game, undefined, (path) => passedOver.push(path));
  expect(passedOver).toEqual(spoilt);
  expect(readFileSync(join(setAsideIn, "game.sqlite"), "utf8")).toBe("Spoilt");
  await game.after(MINUTE);
  expect(asTold(game)).toEqual(told);
});

describe("no game is founded", () => {
  test("where a lost one has left its backups", async () => {
    const game = await newGame();
    const letters = game.sent().length;
    loseFile(game);
    await expect(game.round()).rejects.toThrow(/has backups.*nomicbot restore.*--new-game/);
    expect(existsSync(game.config.database)).toBe(false);
    expect(game.sent()).toHaveLength(letters);
  });

  test.each([
    ["its posts", { echoes: true }, async (game) => (await daysPass(game, 1), await game.after(MINUTE))],
    [
      "replies to it",
      {},
      (game) => game.mail("Bo", "Re: Welcome", "Thanks!", { inReplyTo: game.sent()[0].messageId }),
    ],
  ])("where the mailbox holds %s", async (_what, options, write) => {
    const game = await newGame(options);
    await write(game);
    await game.kill();
    const letters = game.sent().length;
    loseFile(game);
    loseBackups(game);
    await expect(game.round()).rejects.toThrow(/the mailbox holds.*nomicbot restore/);
    await game.kill();
    expect(existsSync(game.config.database)).toBe(false);
    expect(game.sent()).toHaveLength(letters);
  });

  test.each(["imap", "smtp"])(
    "until the %s login works, so the players can still be edited",
    async (server) => {
      const game = await liveGame(TRUSTING);
      game[server].refusePassword();
      expect(await game.round()).toHaveLength(1);
      expect(game.events()).toEqual([]);
      await game.kill();
      writeFileSync(game.configPath, readFileSync(game.configPath, "utf8").replace("name: Cy", "name: Cyd"));
      game.imap.refusePassword(false);
      game.smtp.recover();
      expect(await game.round()).toEqual([]);
      expect(game.status().players.map(({ name }) => name)).toContain("Cyd");
    },
  );
});
