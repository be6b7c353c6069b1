// Stores each game of release-games.js that has a sequel, reopens it, and records how it plays on.
// Run it once for each release, after `npm run build`.
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { stringify } from "yaml";
import { registry } from "../dist/mechanics/registry.js";
import { packageVersion } from "../dist/package-files.js";
import { asLines, configOf, HOUR, MINUTE, numbered, RECORDS } from "../tests/releases/records.js";
import { openGame } from "../tests/releases/stored-game.js";
import { GAMES } from "./release-games.js";

/** A Tuesday. */
const FOUNDING = Date.parse("2026-01-27T09:00:00Z");

async function playStory(game, story, start) {
  const [steps, surprises] = [[], []];
  let now = start;
  for (const { hours, outcome: expected = "played", ...mail } of story) {
    now += hours === undefined ? MINUTE : hours * HOUR;
    const step = { at: new Date(now).toISOString(), ...mail };
    const { outcome, reason, events } = await game.play(step);
    if (mail.from && outcome !== expected)
      surprises.push(`${JSON.stringify(step)} was ${outcome}: ${reason}`);
    steps.push({ ...step, outcome, events, holdings: game.holdings() });
  }
  if (surprises.length > 0) throw new Error(`A game left its story:\n${surprises.join("\n")}`);
  return steps;
}

/** Leaves out the reading of each sentence and order that is not in the stored game, since it may change. */
function withoutNewReadings(events, log) {
  const isStored = (value) => log.includes(JSON.stringify(value));
  const text = JSON.stringify(events, (key, value) => {
    if (value?.clauses && !isStored(value)) return { text: value.text };
    return key === "orders" && !isStored(value) ? value.map(() => ({})) : value;
  });
  return JSON.parse(text);
}

async function record(name, { rules, seats, story, sequel }, scratch) {
  const ruleset = rules ? "rules.txt" : name;
  writeFileSync(join(scratch, "nomicbot.yaml"), stringify(configOf(ruleset, seats, FOUNDING)));
  if (rules) writeFileSync(join(scratch, ruleset), numbered(rules));
  const first = openGame(scratch, name);
  first.keeper.found(FOUNDING);
  const past = await playStory(first, story, FOUNDING);
  first.keeper.saveSnapshot();
  first.store.close();
  const database = gzipSync(readFileSync(join(scratch, "game.sqlite")));
  rmSync(join(scratch, "rules.txt"), { force: true });

  const game = openGame(scratch);
  const stored = [...game.store.events.after(0)];
  const opening = {
    eventTypes: registry.events.all.map((type) => type.name),
    holdings: game.holdings(),
  };
  const steps = await playStory(game, sequel, Date.parse(past.at(-1).at));
  game.store.close();

  const log = JSON.stringify(stored);
  const lines = steps.map(({ events, holdings, ...step }, index) => ({
    ...step,
    events: withoutNewReadings(events, log),
    ...(JSON.stringify(holdings) !== JSON.stringify((steps[index - 1] ?? opening).holdings) && { holdings }),
  }));
  const folder = join(RECORDS, packageVersion(), "games", name);
  mkdirSync(folder, { recursive: true });
  copyFileSync(join(scratch, "nomicbot.yaml"), join(folder, "nomicbot.yaml"));
  writeFileSync(join(folder, "game.sqlite.gz"), database);
  writeFileSync(join(folder, "continuation.jsonl"), asLines([opening, ...lines]));
  console.log(`${name}: ${steps.length} steps, ${steps.flatMap(({ events }) => events).length} events`);
}

for (const [name, game] of Object.entries(GAMES).filter(([, { sequel }]) => sequel)) {
  const scratch = mkdtempSync(join(tmpdir(), "nomicbot-continuation-"));
  try {
    await record(name, game, scratch);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
