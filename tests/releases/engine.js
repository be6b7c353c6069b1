// The recording scripts and the tests play by the same code: one with a release's build, the other with the present one.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const BOT = "bot@example.org";
export const LIST = "game@lists.example.org";

const SHARED = [
  "engine/post/play-post",
  "mechanics/organiser/founding",
  "mechanics/organiser/interventions",
  "mechanics/registry",
  "package-files",
  "rulesets/read",
  "store/store",
  "views/status",
];
const OF_0_1_0 = ["bot/config/load", "bot/intake/intake", "bot/keeper", "engine/law/terms"];
const OF_TODAY = [
  "config/load",
  "keeper/intake/intake",
  "keeper/keeper",
  "program/terms",
  "engine/law/phrasebook",
  "engine/law/read-rules",
];

const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** The exports that the records need, from the present build, or else from a built checkout of 0.1.0. */
export async function loadEngine(checkout) {
  const engine = {};
  for (const name of [...SHARED, ...(checkout ? OF_0_1_0 : OF_TODAY)])
    Object.assign(engine, await import(join(checkout ?? inRepository(""), `dist/${name}.js`)));
  return engine;
}

export const RECORDS = inRepository("tests/fixtures/continuations");

export const addressOf = (name) => `${name.toLowerCase()}@example.org`;

/** `seats` gives each founder's positions. */
export function configOf(ruleset, seats, starts) {
  const players = Object.entries(seats).map(([name, positions]) => ({
    name,
    email: addressOf(name),
    positions,
  }));
  return { ruleset, starts: new Date(starts).toISOString(), address: BOT, list: LIST, players };
}

export function readLines(path) {
  return readFileSync(path, "utf8")
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}

export function asLines(records) {
  return records.map((record) => `${JSON.stringify(record)}\n`).join("");
}

/** Reads sentences and orders with the names of tests/phrasebook/vocabulary.js. */
export function readerOf({ registry, readCharter, readRuleset, spellPlayers, readTexts, phrasebookOf }) {
  const players = ["Ada", "Bo", "Cy"];
  const names = readFileSync(inRepository("tests/fixtures/phrasebook/names.txt"));
  const { law } = readCharter(registry, readRuleset(names).ruleset, players);
  const vocabulary = law.vocabulary.with(spellPlayers(players));
  const phrasebook = phrasebookOf?.(registry) ?? registry.phrasebook;
  const read = (texts) =>
    readTexts ? readTexts(registry, texts, vocabulary) : phrasebook.readTexts(texts, vocabulary);
  return {
    sentence: (text) => read([{ text, before: [] }])[0].flatMap(({ clauses }) => clauses),
    order: (text) => [phrasebook.readOrder(text, vocabulary) ?? []].flat(),
  };
}
