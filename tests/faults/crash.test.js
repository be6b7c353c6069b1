import { copyFileSync, existsSync, rmSync, writeFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { backupsOf } from "../../src/keeper/backups.ts";
import { restoreGame } from "../../src/keeper/restoring.ts";
import { BOT, DAY, HOUR } from "../support/game.js";
import { liveGame } from "../support/live-game.js";

const KILLS = Number(process.env.CRASH_KILLS ?? 8);
const SEED = Number(process.env.CRASH_SEED ?? 1982);

/** Half of the kills fall anywhere. The rest are aimed, so that even a few reach each narrow gap. */
const ANYWHERE = { pattern: "", most: 150 };
const AIMS = [
  { pattern: '^insert into "events"', most: 40 },
  { pattern: "^committed .*raw_mail", most: 2 },
  { pattern: '^update "outbox"', most: 8 },
  { pattern: "^insert or replace into main", most: 12 },
].flatMap((aim) => [aim, ANYWHERE]);

/** Things, a timer and a secret. */
const WORLD = `A tree is a kind of thing. A player may plant a tree.
A player may dig. Whenever a player digs, 3 hours later they gain 1d6 Nogs.
Each player has a Luck, which is a number. A player's Luck is secret. A player may peek. Whenever a player peeks, their Luck becomes 1d100.`;

/** The bot has a round after each of these. */
const SCENES = [
  () => {},
  (game) => game.mail("Ada", "Proposal: Hats", 'Amend rule 53 by replacing "48 hours" with "6 hours".'),
  async (game) => {
    await game.vote("Ada", "I start the vote.");
    await game.vote("Bo", "FOR");
    await game.mail("Cy", "Luck", "I roll 3d100.", { to: BOT });
  },
  async (game) => {
    const reply = { messageId: "<to-all@example.org>", cc: BOT };
    await game.vote("Cy", "AGAINST", reply);
    await game.vote("Cy", "AGAINST", reply);
    await game.vote("Ada", "FOR");
  },
  (game) => (game.now += DAY),
  (game) => game.callVote("Caps"),
  async (game) => {
    await game.mail("Bo", "Re: Proposal: Caps", "FOR");
    await game.mail("Bo", "Luck", "I roll 3d100.");
    game.now += 5 * HOUR;
  },
  async (game) => {
    game.now += 2 * HOUR;
    await game.mail("Cy", "Re: Proposal: Caps", "FOR");
  },
  (game) => (game.now += 3 * DAY),
  async (game) => {
    await game.mail("Ada", "Proposal: World", WORLD);
    await game.mail("Ada", "Re: Proposal: World", "I start the vote.");
    for (const name of ["Ada", "Bo", "Cy"]) await game.mail(name, "Re: Proposal: World", "FOR");
  },
  async (game) => {
    await game.mail("Bo", "Digging", "I plant a tree. I dig.");
    await game.mail("Cy", "Cards", "I peek.", { to: BOT });
  },
  (game) => (game.now += DAY),
];

function recordOf(game) {
  return {
    events: game.events(),
    mail: game.sql("select id, received_at, message_id, outcome, reason from mail"),
    // A repeat that differed in any byte, its Message-ID included, would be one more of these.
    letters: [...new Set(game.sent().map(({ to, raw }) => `${to.join()} ${raw.toString()}`))],
  };
}

/** What the database and the SMTP server show of the work that a death cut short. */
function workCutShort(game, { step, inTransaction }) {
  if (
    !existsSync(game.config.database) ||
    game.sql("select 1 from sqlite_master where name = 'outbox'").length === 0
  )
    return "creating the database";
  const queued = game
    .sql("select message_id from outbox where status = 'queued'")
    .map((row) => row.message_id);
  const hasUnplayedMail = game.sql("select 1 from mail where outcome is null").length > 0;
  if (queued.includes(game.sent().at(-1)?.messageId)) return "between sending and marking";
  if (inTransaction) return "inside a transaction";
  if (hasUnplayedMail) return "between storing and playing";
  return step === "socket write" ? "talking to a server" : "between transactions";
}

function restore({ config, now }, backup) {
  restoreGame(config, { backup, now, onDamaged: (path) => expect.unreachable(path) });
}

/** What may befall the game's file while its bot is dead, and how the organiser then brings it back. */
const MISHAPS = {
  lost(game) {
    rmSync(game.config.database);
    restore(game);
  },
  damaged(game) {
    writeFileSync(game.config.database, "Not a database");
    restore(game, backupsOf(game.config)[0]);
  },
  "copied over"({ config }) {
    for (const suffix of ["-wal", "-shm"]) rmSync(config.database + suffix, { force: true });
    copyFileSync(backupsOf(config)[0], config.database);
  },
};

/** Follows every third death, once there is a backup. */
function mishapAfter(game, deaths, restores) {
  if (deaths.length % 3 !== 0 || backupsOf(game.config).length === 0) return;
  const [name, befall] = Object.entries(MISHAPS)[restores.length % 3];
  befall(game);
  restores.push(name);
}

/** Plays the script. Each process dies as the next of `dooms` says, and once they run out the bot plays on in this one. */
async function play(dooms = [], deaths = [], restores = []) {
  const game = await liveGame();
  const revive = () => (dooms[deaths.length] ? game.restart({ doom: dooms[deaths.length] }) : game.kill());
  const finishRound = () =>
    game.round().catch(async (error) => {
      if (error.death?.signal !== "SIGKILL") throw error;
      deaths.push(workCutShort(game, error.death));
      mishapAfter(game, deaths, restores);
      await revive();
      return finishRound();
    });
  await revive();
  for (const scene of SCENES) {
    await scene(game);
    expect(await finishRound()).toEqual([]);
  }
  await game.kill();
  return game;
}

test(
  `${KILLS} kills, with restores among them, leave the same events, the same outcomes and the same letters`,
  { timeout: 120_000 + KILLS * 15_000 },
  async ({ annotate }) => {
    const calm = await play();
    expect(calm.status().proposals.map(({ status }) => status)).toEqual(["accepted", "rejected", "accepted"]);
    expect(
      calm
        .status()
        .rules.at(-1)
        .sentences.filter(({ status }) => status !== "enforced"),
    ).toEqual([]);
    expect(calm.sentTo("Cy").map(({ subject }) => subject)).toContain("For your eyes only");
    expect(
      calm.sql("select id from mail where outcome <> 'played' and reason not like '%own post%'"),
    ).toHaveLength(2);
    const expected = recordOf(calm);

    const dooms = fc.sample(fc.noBias(fc.nat()), { seed: SEED, numRuns: KILLS }).map((luck, index) => {
      const { pattern, most } = AIMS[index % AIMS.length];
      return { pattern, count: 1 + (luck % most) };
    });
    const deaths = [];
    const restores = [];
    while (deaths.length < KILLS) expect(recordOf(await play(dooms, deaths, restores))).toEqual(expected);
    expect(restores).not.toEqual([]);

    expect(deaths).toEqual(
      expect.arrayContaining([
        "inside a transaction",
        "between storing and playing",
        "between sending and marking",
      ]),
    );
    const tally = [...new Set(deaths)].map(
      (place) => `${deaths.filter((one) => one === place).length} ${place}`,
    );
    await annotate(`Killed: ${tally.join(", ")}. Restored ${restores.length} times`);
  },
);
