// Each release leaves games in tests/fixtures/releases/. Never remake those of a release that is out.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import Database from "better-sqlite3";
import { describe, expect, test } from "vitest";
import { packageVersion } from "../../src/package-files.ts";
import { registry } from "../../src/mechanics/registry.ts";
import { Store } from "../../src/store/store.ts";
import { unpack } from "../releases/stored-game.js";
import { scratchFolder } from "../support/game.js";
import { commandIn, writeMbox } from "./nomicbot.js";

const RELEASES = fileURLToPath(new URL("../fixtures/releases", import.meta.url));
const FIXTURES = readdirSync(RELEASES).flatMap((version) =>
  readdirSync(join(RELEASES, version)).map((game) => `${version}/${game}`),
);

/** A copy of the fixture, as its release left it. */
function restore(fixture) {
  const source = join(RELEASES, fixture);
  const folder = unpack(source, scratchFolder());
  const database = join(folder, "game.sqlite");
  // The bot's own words for a sentence may change. What the sentence does is held by tests/releases/.
  const expected = JSON.parse(readFileSync(join(source, "status.json"), "utf8"), (key, value) =>
    key === "meaning" && value !== null ? expect.any(String) : value,
  );
  return { folder, database, expected, nomicbot: commandIn(folder) };
}

test("this release has left its games", () => {
  expect(FIXTURES).toEqual(
    expect.arrayContaining([`${packageVersion()}/nog`, `${packageVersion()}/classic`]),
  );
});

describe.each(FIXTURES)("the game %s", (fixture) => {
  test("is read whole before its upgrade, from the upgrade's snapshot, and by folding its new log", async () => {
    const { nomicbot, database, expected } = restore(fixture);
    const bytes = readFileSync(database);
    expect(await nomicbot.json("status")).toMatchObject(expected);
    expect(readFileSync(database).equals(bytes)).toBe(true);

    const store = Store.openToWrite(database, registry);
    expect(store.events.lastSnapshot().seq).toBe([...store.events.after(0)].at(-1).seq);
    store.close();
    expect(await nomicbot.json("status")).toMatchObject(expected);

    new Database(database).exec("delete from snapshot").close();
    expect(await nomicbot.json("status")).toMatchObject(expected);
  });

  test("still has its unsent letters and its fair dice", async () => {
    const { nomicbot } = restore(fixture);
    expect(await nomicbot.ok("admin", "list")).toMatch(/letter \d+, waiting/);
    expect(await nomicbot.ok("verify", "--config", "nomicbot.yaml")).toMatch(/^ok/);
  });

  test("plays on, to the end of its open vote", async () => {
    const { nomicbot, folder, expected } = restore(fixture);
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
  });
});
