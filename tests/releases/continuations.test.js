// A game that a release stored must play on as it did under that release. Never remake a release's records.
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../support/game.js";
import { readLines, RECORDS } from "./records.js";
import { openGame } from "./stored-game.js";

const GAMES = readdirSync(RECORDS).flatMap((version) =>
  readdirSync(join(RECORDS, version, "games")).map((game) => `${version}/games/${game}`),
);

test.each(GAMES)("%s plays on as it did", async (name) => {
  const [source, folder] = [join(RECORDS, name), scratchFolder()];
  copyFileSync(join(source, "nomicbot.yaml"), join(folder, "nomicbot.yaml"));
  writeFileSync(join(folder, "game.sqlite"), gunzipSync(readFileSync(join(source, "game.sqlite.gz"))));
  const game = openGame(folder);
  onTestFinished(() => game.store.close());
  const [opening, ...steps] = readLines(join(source, "continuation.jsonl"));
  let { holdings } = opening;
  expect(game.holdings()).toEqual(holdings);

  for (const { outcome, events, holdings: changed, ...step } of steps) {
    const got = await game.play(step);
    const known = got.events.filter(({ type }) => opening.eventTypes.includes(type));
    const where = `${JSON.stringify(step)} ${got.reason ?? ""}`;
    holdings = changed ?? holdings;
    expect(got.outcome, where).toBe(outcome);
    // This allows new fields, but holds every list to its length and order.
    expect(known, where).toMatchObject(events);
    expect(game.holdings(), where).toEqual(holdings);
  }
});
