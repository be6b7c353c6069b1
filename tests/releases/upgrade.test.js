// The games in fixtures/upgrades/ were played by the releases themselves. Ada is the Banker, and Bo and Cy are the others.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import Database from "better-sqlite3";
import { describe, expect, onTestFinished, test } from "vitest";
import { registry } from "../../src/mechanics/registry.ts";
import { statusJson } from "../../src/reports/views/status.ts";
import { takeLock } from "../../src/store/lock.ts";
import { Store } from "../../src/store/store.ts";
import { commandIn, mistake } from "../cli/nomicbot.js";
import { scratchFolder } from "../support/game.js";
import { SHORT_LIVED } from "../support/node-flags.js";
import { MINUTE } from "./records.js";
import { openGame, unpack } from "./stored-game.js";

const pathOf = (path) => fileURLToPath(new URL(path, import.meta.url));

function stored(name) {
  const folder = unpack(pathOf(`../fixtures/upgrades/${name}`), scratchFolder());
  return { folder, database: join(folder, "game.sqlite"), nomicbot: commandIn(folder) };
}

function playOn(name) {
  const game = openGame(stored(name).folder);
  onTestFinished(() => game.store.close());
  const at = () => new Date(game.keeper.game.state.time + MINUTE).toISOString();
  return {
    ...game,
    status: () => statusJson(game.keeper.game),
    say: (from, text, more) => game.play({ at: at(), from, subject: "A move", text, ...more }),
  };
}

function rowsOf(database) {
  const sqlite = new Database(database);
  const tables = sqlite.prepare("select name, sql from sqlite_master where type = 'table'").all();
  const rows = tables.map(({ name, sql }) => [sql, sqlite.prepare(`select * from "${name}"`).all()]);
  sqlite.close();
  return JSON.stringify(rows);
}

function upgrade(database) {
  const store = Store.openToWrite(database, registry);
  store.close();
  return store.upgradeBackup;
}

const copiesIn = (folder) => readdirSync(folder).filter((name) => name.includes("before-upgrade"));

// With 100 points to win, 0.1.0 adjusted Cy by 99, and Bo by 5 and then by 100, on which it opened a vote.
describe.each([
  ["adjusted", "0.1.0"],
  ["adjusted-again", "0.1.0 and then 0.2.0"],
])("%s, under %s", (name) => {
  test.each([
    ["for", ["Bo"], 105],
    ["against", [], 5],
  ])("the open vote, if it goes %s, decides the last adjustment alone", async (vote, winners, points) => {
    const game = playOn(name);
    for (const voter of ["Ada", "Bo", "Cy"]) await game.say(voter, `I vote ${vote} #1.`);
    expect([game.status().winners, game.holdings().Bo.point]).toEqual([winners, points]);
  });

  test("a win that rests on an old adjustment is put to the vote", async () => {
    const game = playOn(name);
    await game.say("Cy", "I dance.");
    expect([game.status().over, game.holdings().Cy.point]).toEqual([false, 100]);
    for (const voter of ["Ada", "Bo", "Cy"]) await game.say(voter, "I vote against #2.");
    expect(game.holdings().Cy.point).toBe(1);
  });
});

// Under 0.1.0, singing is once a day for 1 hat, waving gains 4 hats, and dancing 1 point. Under 0.2.0 came a ration
// of 6 hats a day, a limit of two waves, a secret Side, and a point to Cy for each arrest, which is banned
// against a Traitor. Cy then waved and sang, and the trigger on dancing was marked as having failed three times.
describe("counted", () => {
  test("a suspended clause stays so in its new shape", async () => {
    const game = playOn("counted");
    await game.say("Bo", "I dance.");
    expect(game.holdings().Bo.point).toBe(1);
  });

  test("what was used of an allowance, a limit and a ration stays used", async () => {
    const game = playOn("counted");
    expect((await game.say("Cy", "I sing.")).reason).toContain("only once a day");
    expect((await game.say("Cy", "I wave.")).outcome).toBe("played");
    expect(game.holdings().Cy.hat).toBe(6);
    expect((await game.say("Cy", "I wave.", { subject: "Again" })).reason).toContain("only twice a day");
  });

  test("a ban that turns on another's secret still holds", async () => {
    const game = playOn("counted");
    await game.say("Bo", "I change my Side to Traitor.", { isPrivate: true });
    await game.say("Ada", "I arrest Bo.", { isPrivate: true });
    expect(game.holdings().Cy.point).toBe(0);
    await game.say("Ada", "I arrest Cy.", { isPrivate: true });
    expect(game.holdings().Cy.point).toBe(1);
  });
});

describe("an upgrade", () => {
  test("is made once, after a copy that has the old shapes", () => {
    const { database } = stored("adjusted");
    expect(rowsOf(upgrade(database))).toContain("isAimed");
    const after = rowsOf(database);
    expect(after).not.toContain("isAimed");
    expect([upgrade(database), rowsOf(database)]).toEqual([null, after]);
  });

  test.each([
    ["while it copies the game", "is-copy"],
    ["with every row rewritten", "stored-names"],
  ])("that is killed %s changes nothing, and can be made again", (_when, fact) => {
    const { database } = stored("adjusted");
    const before = rowsOf(database);
    const { signal } = spawnSync(process.execPath, [
      ...SHORT_LIVED,
      pathOf("doomed-upgrade.js"),
      database,
      fact,
    ]);
    expect([signal, rowsOf(database)]).toEqual(["SIGKILL", before]);
    upgrade(database);
    expect(rowsOf(database)).not.toContain("isAimed");
  });

  test.each([
    ["a clause with no meaning", `replace(data, '"permission"', '"whim"')`, "rule-changed"],
    ["a damaged event", "'{}'", "window-opened"],
  ])("that meets %s names it, and leaves the game and its folder as they were", (_what, data, type) => {
    const { database, folder } = stored("adjusted");
    new Database(database).exec(`update events set data = ${data} where type = '${type}'`).close();
    const before = rowsOf(database);
    expect(() => upgrade(database)).toThrow(new RegExp(`^Event \\d+ \\(${type}\\) .* Restore a backup`));
    expect([rowsOf(database), copiesIn(folder)]).toEqual([before, []]);
  });

  test("to later shapes makes this release refuse the game", async () => {
    const { database, nomicbot } = stored("adjusted");
    upgrade(database);
    new Database(database).exec("update facts set value = value + 1 where name = 'shapes'").close();
    expect(await nomicbot("status")).toEqual(mistake("newer release"));
    expect(() => upgrade(database)).toThrow("newer release");
  });
});

describe("before its upgrade, a game", () => {
  test("is exported with its history, and stays as it is", async () => {
    const { database, folder, nomicbot } = stored("counted");
    const before = rowsOf(database);
    await nomicbot.ok("export", "site");
    const pages = readdirSync(join(folder, "site"), { recursive: true });
    const history = pages.find((page) => /^rules\W5\b.*html$/.test(page));
    expect(readFileSync(join(folder, "site", history), "utf8")).toContain("Whenever a player dances");
    expect([rowsOf(database), copiesIn(folder)]).toEqual([before, []]);
  });

  test("is backed up in its own release's shapes", async () => {
    const { folder, nomicbot } = stored("adjusted");
    await nomicbot.ok("backup", "copy.sqlite");
    expect(rowsOf(join(folder, "copy.sqlite"))).toContain("isAimed");
  });

  test("is upgraded for the organiser's request, unless the older bot is running", async () => {
    const { database, folder, nomicbot } = stored("adjusted");
    const suspend = () => nomicbot("admin", "suspend", "--reason", "Holidays");
    const [before, unlock] = [rowsOf(database), takeLock(database)];
    expect(await suspend()).toEqual(mistake("Restart the bot"));
    expect(rowsOf(database)).toBe(before);
    unlock();
    expect(await suspend()).toMatchObject({ code: 0 });
    expect(copiesIn(folder)).toHaveLength(1);
  });
});
