import Database from "better-sqlite3";
import { pino } from "pino";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { appointmentsHook } from "../../src/engine/time/schedule.ts";
import { healthOf } from "../../src/keeper/health.ts";
import { Intake } from "../../src/keeper/intake/intake.ts";
import { Keeper, liveTime, REPLAYED } from "../../src/keeper/keeper.ts";
import { Play } from "../../src/engine/play.ts";
import { listTrouble } from "../../src/cli/admin/trouble.ts";
import { Store } from "../../src/store/store.ts";
import { classic, each, HATS, heard, isDigest, names, NOGGLE } from "../games/helpers.js";
import { addressOf, DAY, FOUNDING, HOUR, LIST, mime, newGame, silentLog } from "../support/game.js";

/** Has `fault` look at each event as it is recorded, and throw or spoil it. Returns the way to mend that. */
function inject(fault) {
  const record = Object.getOwnPropertyDescriptor(Play.prototype, "record").value;
  const spy = vi.spyOn(Play.prototype, "record").mockImplementation(function (type, data, rule) {
    record.call(this, type, fault(type.name, data) ?? data, rule);
  });
  const mend = () => spy.mockRestore();
  onTestFinished(mend);
  return mend;
}

function throwAt(wanted, isHit = () => true, error = new Error("Injected")) {
  return inject((type, data) => {
    if (type === wanted && isHit(data)) throw error;
  });
}

const setAside = (game) =>
  game.events().flatMap(({ type, data }) => (type === "deadline-set-aside" ? [data.what] : []));

async function hatsAboutToPass(options) {
  const game = newGame(options);
  await game.vote(await game.putToVote("Ada", HATS, "Hats"), each(["Ada", "Bo"], "FOR"));
  return game;
}

describe("a vote whose closing throws", () => {
  test("lapses whole, the list is told, and the next in the queue opens", async () => {
    const game = await hatsAboutToPass();
    const { rules } = game.status();
    await game.putToVote("Bo", "Boots are worn.", "Boots");
    throwAt("rule-changed");
    expect(heard(game.wait(NOGGLE))).toMatch(
      /A fault in the bot upset the end of the vote on proposal #1 \(Hats\).*has lapsed with no penalty/,
    );
    expect(game.status()).toMatchObject({ rules, proposals: [{ status: "lapsed" }, { status: "voting" }] });
    expect((await game.say("Cy", "I vote for Boots.")).outcome).toBe("played");
  });

  test("ends its turn, even if what follows any result throws too", async () => {
    const game = classic();
    await game.adopt("Whenever a vote ends, each player gains 1 point.");
    await game.propose("Bo", HATS);
    throwAt("holding-changed");
    game.wait(Date.parse(game.proposal().closesAt) - game.now);
    expect([game.proposal().status, game.status().turn]).toEqual(["lapsed", "Ada"]);
  });

  test("does not hold up the mail that shows it to be due", async () => {
    const game = await hatsAboutToPass();
    throwAt("rule-changed");
    game.now += NOGGLE;
    expect((await game.say("Cy", "I roll 1d6.")).outcome).toBe("played");
    expect(game.proposal().status).toBe("lapsed");
  });

  test("is logged, and shown to the organiser", async () => {
    const game = await hatsAboutToPass({ onDisk: true });
    const { config, store } = game.keeper;
    const lines = [];
    const log = pino({}, { write: (line) => lines.push(JSON.parse(line)) });
    throwAt("rule-changed");
    new Keeper(config, store, REPLAYED, "test", log).advanceTo(game.now + NOGGLE);
    expect(lines).toMatchObject([
      { deadline: expect.stringContaining("Hats"), err: { message: "Injected" } },
    ]);
    expect(healthOf(store, game.now + 3 * DAY).warnings).toEqual([expect.stringContaining("1 deadline")]);
    expect(healthOf(store, game.now + 10 * DAY).warnings).toEqual([]);

    let printed = "";
    const output = vi.spyOn(process.stdout, "write").mockImplementation((text) => (printed += text));
    await listTrouble(config.database.replace("game.sqlite", "nomicbot.yaml"));
    output.mockRestore();
    expect(printed).toMatch(/Deadlines that were set aside[^]*\(Hats\)\.\s+Injected/i);
  });

  test("closes as usual if it throws only twice", async () => {
    const game = await hatsAboutToPass();
    let throws = 2;
    throwAt("rule-changed", () => throws-- > 0);
    game.wait(NOGGLE);
    expect([game.proposal().status, setAside(game)]).toEqual(["accepted", []]);
  });

  test("waits, if the fault is the disk's", async () => {
    const game = await hatsAboutToPass();
    const mend = throwAt("rule-changed", undefined, new Database.SqliteError("Full", "SQLITE_FULL"));
    expect(() => game.wait(NOGGLE)).toThrow("Full");
    mend();
    game.wait(0);
    expect([game.proposal().status, setAside(game)]).toEqual(["accepted", []]);
  });
});

describe("a routine that fails", () => {
  const isHats = ({ resource }) => resource === "Hat";
  const PAY = "There is a currency called the Hat. Each player gains 1 Hat every day.";

  test.each([
    ["by throwing", () => throwAt("holding-changed", (line) => isHats(line) && line.player === "Cy")],
    [
      "by making what cannot be stored",
      () => inject((_, data) => (isHats(data) ? { ...data, balance: NaN } : data)),
    ],
  ])("%s is undone whole, and the others of its moment run", async (_, breakIt) => {
    const game = newGame();
    await game.adopt(`${PAY} Each player gains 1 Noggin every day.`);
    const [bo, cy] = [game.holdings("Bo"), game.holdings("Cy")];
    const mend = breakIt();
    game.wait(DAY);
    expect(game.holdings("Bo")).toMatchObject({ Hat: 0, Nog: bo.Nog + 2 });
    expect(game.holdings("Cy")).toMatchObject({ Hat: 0, Noggin: cy.Noggin + 1 });
    mend();
    game.wait(DAY);
    expect(names(game).map((name) => game.holdings(name).Hat)).toEqual([1, 1, 1]);
  });

  test("every hour is told of once a day", async () => {
    const game = newGame();
    await game.adopt(PAY.replace("every day", "every hour"));
    throwAt("holding-changed", isHats);
    expect(heard(game.wait(12 * HOUR)).match(/A fault in the bot/g)).toHaveLength(1);
    expect(setAside(game)).toHaveLength(12);
  });
});

test("a digest that throws is not sent, and the next one is", () => {
  const game = newGame();
  const mend = throwAt("digest-issued");
  expect(game.wait(DAY).filter(isDigest)).toEqual([]);
  mend();
  const digests = game.wait(DAY).filter(isDigest);
  expect(digests.map(({ text }) => text)).toEqual([expect.stringContaining("upset the digest")]);
});

test("a turn whose penalty throws is still skipped", async () => {
  const game = classic();
  await game.adopt("A player whose turn is skipped loses 2 points.");
  throwAt("holding-changed");
  while (setAside(game).length === 0) game.wait(DAY);
  expect([game.status().turn, game.holdings("Bo").point]).toEqual(["Ada", 0]);
});

test("what is set aside stays so after a restart that folds the log afresh, and spares its fellow", () => {
  const [at, tries] = [FOUNDING + HOUR, { broken: 0, sound: 0 }];
  const broken = () => {
    tries.broken += 1;
    throw new Error("Injected");
  };
  const appointments = () => [
    { at, run: broken },
    ...(tries.sound ? [] : [{ at, run: () => tries.sound++ }]),
  ];
  const game = newGame({ mechanics: [{ name: "Faults", hooks: [appointmentsHook(appointments)] }] });
  const { config, store } = game.keeper;
  game.wait(2 * HOUR);

  expect(store.events.lastSnapshot().seq).toBe(0);
  const restarted = new Keeper(config, store, REPLAYED);
  expect(restarted.game.state).toEqual(game.keeper.game.state);
  restarted.advanceTo(game.now + DAY);
  expect(tries).toEqual({ broken: 3, sound: 1 });
});

describe("a deadline that kills the process", () => {
  /** Starts the bot until it lives, and returns how often it died. A death loses all that was not committed. */
  async function deathsOf(game, isFatal) {
    const { config } = game.keeper;
    let { store } = game.keeper;
    let deaths = 0;
    const mend = inject((type, data) => {
      if (!isFatal(type, data, deaths)) return;
      store.close();
      throw new Error("Dead");
    });
    for (; deaths < 20; deaths++) {
      store.close();
      store = Store.openToWrite(config.database, store.registry);
      game.keeper = new Keeper(
        config,
        store,
        liveTime(() => game.now),
      );
      try {
        await new Intake(game.keeper, silentLog).playPending();
        game.keeper.advanceTo(game.now);
        break;
      } catch (error) {
        expect(error.message).toContain("connection is not open");
      }
    }
    mend();
    onTestFinished(() => store.close());
    return deaths;
  }

  async function overdue() {
    const game = await hatsAboutToPass({ onDisk: true });
    const { outbox } = game.keeper.store;
    for (let letter = 1; letter < outbox.nextId(); letter++) outbox.release(letter);
    game.now += NOGGLE + HOUR;
    return game;
  }

  test("is set aside after a few starts, and neither earlier deadlines nor the mail behind it are blamed", async () => {
    const game = await overdue();
    const raw = await mime({ from: addressOf("Cy"), to: LIST, subject: "Luck", text: "I roll 1d6." });
    const id = game.keeper.store.inbox.add({ raw, receivedAt: game.now });
    expect(await deathsOf(game, (type) => type === "rule-changed")).toBe(9);
    expect(setAside(game)).toEqual(["the end of the vote on proposal #1 (Hats)"]);
    expect(game.proposal().status).toBe("lapsed");
    expect(game.keeper.store.inbox.get(id)).toMatchObject({ outcome: "played", tries: 1 });
  });

  test("is set aside even if what is left to do of it kills too", async () => {
    const game = newGame({
      onDisk: true,
      rules: "1. Each player starts with 0 points. Every Wednesday, each player gains 1 point.",
    });
    game.now += DAY;
    expect(await deathsOf(game, (type) => type === "holding-changed")).toBe(10);
    expect(setAside(game)).toEqual(["something that the rules do at set times"]);
  });

  test("is played whole if the deaths were only bad luck", async () => {
    const game = await overdue();
    expect(await deathsOf(game, (type, _, deaths) => type === "rule-changed" && deaths < 8)).toBe(8);
    expect([setAside(game), game.proposal().status]).toEqual([[], "accepted"]);
  });

  test("costs no write for deadlines that fall while the bot runs, and two for a whole backlog", () => {
    const game = newGame();
    const { config, store } = game.keeper;
    const start = () =>
      new Keeper(
        config,
        store,
        liveTime(() => game.now),
      );
    const set = vi.spyOn(store.facts, "set");
    const writes = () => set.mock.calls.filter(([{ name }]) => name === "deadline-under-way").length;
    start().advanceTo((game.now += 3 * DAY));
    expect(writes()).toBe(0);
    game.now += 3 * DAY;
    start().advanceTo(game.now);
    expect(writes()).toBe(2);
  });
});
