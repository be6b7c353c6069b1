// Each release leaves games in tests/fixtures/releases/. Never remake those of a release that is out.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { packageVersion } from "../../src/package-files.ts";
import { registry } from "../../src/mechanics/registry.ts";
import { Store } from "../../src/store/store.ts";
import { hasOlderShapes, RECORDS, RELEASES } from "../releases/records.js";
import { unpack } from "../releases/stored-game.js";
import { scratchFolder } from "../support/game.js";
import { commandIn, writeMbox } from "./nomicbot.js";

const FIXTURES = readdirSync(RELEASES).flatMap((version) =>
  readdirSync(join(RELEASES, version)).map((name) => [version, name]),
);

/** A copy of the fixture, as its release left it. */
function restore(version, name) {
  const source = join(RELEASES, version, name);
  const folder = unpack(source, scratchFolder());
  const database = join(folder, "game.sqlite");
  // The bot's own words for a sentence may change. What the sentence does is held by tests/releases/.
  const expected = JSON.parse(readFileSync(join(source, "status.json"), "utf8"), (key, value) =>
    key === "meaning" && value !== null ? expect.any(String) : value,
  );
  return { folder, database, expected, nomicbot: commandIn(folder) };
}

async function expectReadWhole({ nomicbot, database, expected }, version) {
  const bytes = readFileSync(database);
  expect(await nomicbot.json("status")).toMatchObject(expected);
  expect(readFileSync(database).equals(bytes)).toBe(true);

  if (hasOlderShapes(version)) {
    const store = Store.openToWrite(database, registry);
    expect(store.events.lastSnapshot().seq).toBe([...store.events.after(0)].at(-1).seq);
    store.close();
    expect(await nomicbot.json("status"), "from the upgrade's snapshot").toMatchObject(expected);
  }

  new Database(database).exec("delete from snapshot").close();
  expect(await nomicbot.json("status"), "from the log alone").toMatchObject(expected);
}

async function expectOpenVoteToPass({ nomicbot, folder, expected }) {
  const { name, text } = expected.proposals.find(({ status }) => status === "voting");
  // These votes have been through no server that could vouch for them.
  const config = join(folder, "nomicbot.yaml");
  writeFileSync(config, readFileSync(config, "utf8").replace("trust:\n", "trust:\n  strict: false\n"));
  const voters = expected.players.filter(({ active }) => active);
  writeMbox(
    join(folder, "votes.mbox"),
    voters.map((voter) => [voter.name, `Re: Proposal: ${name}`, "FOR"]),
  );
  const { proposals, rules } = await nomicbot.json("replay", "votes.mbox", "--db", "game.sqlite");
  expect(proposals.find((proposal) => proposal.name === name).status).toBe("accepted");
  expect(text).toContain(rules.at(-1).text);
}

test("this release has left its games and its records", () => {
  expect(FIXTURES).toContainEqual([packageVersion(), "nog"]);
  expect(FIXTURES).toContainEqual([packageVersion(), "classic"]);
  expect(readdirSync(join(RECORDS, packageVersion())).toSorted()).toEqual(["games", "readings.jsonl"]);
});

test.each(FIXTURES)(
  "%s's game %s is read whole, keeps its unsent letters and fair dice, and plays on",
  async (version, name) => {
    const game = restore(version, name);
    await expectReadWhole(game, version);
    expect(await game.nomicbot.ok("admin", "list")).toMatch(/letter \d+, waiting/);
    expect(await game.nomicbot.ok("verify", "--config", "nomicbot.yaml")).toMatch(/^ok/);
    await expectOpenVoteToPass(game);
  },
);
