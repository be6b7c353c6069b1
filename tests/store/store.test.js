import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { describe, expect, onTestFinished, test } from "vitest";
import { readGame } from "../../src/keeper/venue.ts";
import { registry } from "../../src/mechanics/registry.ts";
import { Store } from "../../src/store/store.ts";
import { statusJson } from "../../src/reports/views/status.ts";
import { newGame, scratchFolder } from "../support/game.js";

/** A game on disk, with a snapshot that is one vote behind, and a way into its database. */
async function storedGame(options, text = "Everyone wears a hat.") {
  const game = newGame({ onDisk: true, ...options });
  const hats = await game.putToVote("Ada", text);
  game.keeper.saveSnapshot();
  await game.reply("Bo", hats, "FOR");
  const database = new Database(game.keeper.config.database);
  onTestFinished(() => database.close());
  return { game, database, reread: () => readGame(game.keeper.config, statusJson) };
}

describe("a snapshot", () => {
  test("is used, and with the events after it gives the whole game", async () => {
    const { game, reread } = await storedGame();
    expect(game.keeper.store.events.lastSnapshot().seq).toBeGreaterThan(0);
    expect(reread()).toEqual(game.status());
  });

  test.each([
    ["cut short", "state = substr(state, 1, 100)"],
    ["altered, yet still readable", "state = cast(replace(state, 'Ada', 'Eve') as blob)"],
    ["misplaced in the log", "seq = seq + 1"],
    ["ahead of the log", "seq = seq + 1000"],
    ["made by other code", "seal = 'other'"],
  ])("is ignored if it is %s", async (_, damage) => {
    const { game, database, reread } = await storedGame();
    database.exec(`update snapshot set ${damage}`);
    expect(game.keeper.store.events.lastSnapshot().seq).toBe(0);
    expect(reread()).toEqual(game.status());
  });

  test("is ignored if it is another game's", async () => {
    const other = await storedGame({ seed: "other" }, "Everyone wears a cap.");
    const { game, database, reread } = await storedGame();
    database
      .prepare("replace into snapshot values (@id, @seq, @seal, @state)")
      .run(other.database.prepare("select * from snapshot").get());
    expect(game.keeper.store.events.lastSnapshot().seq).toBe(0);
    expect(reread()).toEqual(game.status());
  });
});

test.each(["data = '{}'", "data = '{\"id'", "version = version + 1", "type = 'vote-sold'"])(
  "an event with %s stops the game by its number, and is not skipped",
  async (damage) => {
    const { database, reread } = await storedGame();
    const { seq } = database
      .prepare(`update events set ${damage} where type = 'vote-cast' returning seq`)
      .get();
    expect(reread).toThrow(new RegExp(`Event ${seq} .* Restore a backup`));
  },
);

test("a file that is not a game is refused", () => {
  const [text, other] = ["notes.txt", "other.sqlite"].map((name) => join(scratchFolder(), name));
  writeFileSync(text, "These are notes, and no database. ".repeat(10));
  new Database(other).exec("create table recipes (name)").close();
  expect(() => Store.openToWrite(text, registry)).toThrow("is not a database");
  expect(() => Store.openToWrite(other, registry)).toThrow("is not a nomicbot game");
});

test("a game and its backup can be read by their owner alone", async () => {
  const { keeper } = newGame({ onDisk: true });
  const copy = join(scratchFolder(), "copy.sqlite");
  await keeper.store.backup(copy);
  for (const path of [keeper.config.database, `${keeper.config.database}-wal`, copy])
    expect(statSync(path).mode & 0o077).toBe(0);
});
