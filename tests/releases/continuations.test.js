// A game that a release stored must play on as it did under that release. Never remake a release's records.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { registry } from "../../src/mechanics/registry.ts";
import { LogUpgrade } from "../../src/upgrade/log.ts";
import { scratchFolder } from "../support/game.js";
import { hasOlderShapes, readLines, RECORDS } from "./records.js";
import { openGame, unpack } from "./stored-game.js";

const GAMES = readdirSync(RECORDS).flatMap((version) =>
  readdirSync(join(RECORDS, version, "games")).map((name) => [version, name]),
);

/** Puts each step's events into today's shapes. They have the clauses of any stored proposal that is then adopted. */
function upgradeFrom(version) {
  if (!hasOlderShapes(version)) return (events) => events;
  const shapes = new LogUpgrade(registry);
  return (events) => events.flatMap((event) => shapes.upgraded(event) ?? []);
}

test.each(GAMES)("%s's game %s plays on as it did", async (version, name) => {
  const source = join(RECORDS, version, "games", name);
  const game = openGame(unpack(source, scratchFolder()));
  onTestFinished(() => game.store.close());
  const [opening, ...steps] = readLines(join(source, "continuation.jsonl"));
  const upgraded = upgradeFrom(version);
  let { holdings } = opening;
  expect(game.holdings()).toEqual(holdings);

  for (const { outcome, events, holdings: changed, ...step } of steps) {
    const got = await game.play(step);
    const known = got.events.filter(({ type }) => opening.eventTypes.includes(type));
    const where = `${JSON.stringify(step)} ${got.reason ?? ""}`;
    holdings = changed ?? holdings;
    expect(got.outcome, where).toBe(outcome);
    // This allows new fields, but holds every list to its length and order.
    expect(known, where).toMatchObject(upgraded(events));
    expect(game.holdings(), where).toEqual(holdings);
  }
});
