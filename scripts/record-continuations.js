// Stores each game of release-games.js that has a sequel, reopens it, and records how it plays on.
// Run it once for each release, after `npm run build`.
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { registry } from "../dist/mechanics/registry.js";
import { packageVersion } from "../dist/package-files.js";
import { asLines, RECORDS } from "../tests/releases/records.js";
import { openGame } from "../tests/releases/stored-game.js";
import { GAMES } from "./release-games.js";
import { checkOutcomes, FOUNDING, setUp, timed } from "./release-staging.js";

function challengeIn({ store }) {
  const { token } = store.inbox.troubled(10).find(({ outcome }) => outcome === "held");
  return `Re: Did you send this? ${token}`;
}

async function playStory(name, game, story, start) {
  const [steps, results] = [[], []];
  for (const { isConfirmation, ...planned } of timed(story, start)) {
    const step = isConfirmation ? { ...planned, subject: challengeIn(game) } : planned;
    const result = await game.play(step);
    results.push(result);
    steps.push({ ...step, events: result.events, holdings: game.holdings() });
  }
  checkOutcomes(name, steps, results);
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

async function record(name, { story, sequel, ...setup }, scratch) {
  setUp(scratch, name, setup);
  const first = openGame(scratch, name);
  first.keeper.found(FOUNDING);
  const past = await playStory(name, first, story, FOUNDING);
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
  const steps = await playStory(name, game, sequel, Date.parse(past.at(-1).at));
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
