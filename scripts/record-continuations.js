// Stores the games of continuation-games.js with a release's build, reopens them, and records how they play on.
// Usage: node scripts/record-continuations.js <built checkout of the release>
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { stringify } from "yaml";
import { asLines, configOf, HOUR, loadEngine, MINUTE, RECORDS } from "../tests/releases/engine.js";
import { openGame } from "../tests/releases/stored-game.js";
import { Coverage } from "./continuation-coverage.js";
import { FOUNDING, GAMES } from "./continuation-games.js";

if (!process.argv[2]) throw new Error("Give the path of a release's built checkout.");
const engine = await loadEngine(resolve(process.argv[2]));
const coverage = new Coverage(engine.registry);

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

async function record(name, { ruleset = "rules.txt", rules, seats, before, after }, scratch) {
  writeFileSync(join(scratch, "nomicbot.yaml"), stringify(configOf(ruleset, seats, FOUNDING)));
  if (rules)
    writeFileSync(join(scratch, ruleset), rules.map((text, index) => `${index + 1}. ${text}\n`).join(""));
  const first = openGame(engine, scratch, name);
  first.keeper.found(FOUNDING);
  const past = await playStory(first, before, FOUNDING);
  first.keeper.saveSnapshot();
  first.store.close();
  const database = gzipSync(readFileSync(join(scratch, "game.sqlite")));
  rmSync(join(scratch, "rules.txt"), { force: true });

  const game = openGame(engine, scratch);
  const [{ law }, stored] = [game.keeper.game, [...game.store.events.after(0)]];
  const opening = {
    eventTypes: engine.registry.events.all.map((type) => type.name),
    holdings: game.holdings(),
  };
  const steps = await playStory(game, after, Date.parse(past.at(-1).at));
  game.store.close();
  coverage.add(name, { law, stored, events: steps.flatMap(({ events }) => events), isOwn: Boolean(rules) });

  const log = JSON.stringify(stored);
  const lines = steps.map(({ events, holdings, ...step }, index) => ({
    ...step,
    events: withoutNewReadings(events, log),
    ...(JSON.stringify(holdings) !== JSON.stringify((steps[index - 1] ?? opening).holdings) && { holdings }),
  }));
  const folder = join(RECORDS, engine.packageVersion(), "games", name);
  mkdirSync(folder, { recursive: true });
  copyFileSync(join(scratch, "nomicbot.yaml"), join(folder, "nomicbot.yaml"));
  writeFileSync(join(folder, "game.sqlite.gz"), database);
  writeFileSync(join(folder, "continuation.jsonl"), asLines([opening, ...lines]));
  console.log(`${name}: ${steps.length} steps, ${steps.flatMap(({ events }) => events).length} events`);
}

for (const [name, game] of Object.entries(GAMES)) {
  const scratch = mkdtempSync(join(tmpdir(), "nomicbot-continuation-"));
  try {
    await record(name, game, scratch);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
coverage.check();
