// What the recording scripts and the tests both need, so that they play by the same code.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const BOT = "bot@example.org";
export const LIST = "game@lists.example.org";

const MODULES = [
  "config/load",
  "engine/exports",
  "engine/law/forms",
  "engine/law/order-type",
  "engine/law/phrasebook",
  "engine/law/read-rules",
  "engine/post/play-post",
  "keeper/intake/intake",
  "keeper/keeper",
  "mechanics/organiser/founding",
  "mechanics/organiser/interventions",
  "mechanics/registry",
  "package-files",
  "program/terms",
  "rulesets/read",
  "store/store",
  "views/status",
];

const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** The built exports that the records need. */
export async function loadEngine() {
  const engine = {};
  for (const name of MODULES) Object.assign(engine, await import(inRepository(`dist/${name}.js`)));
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

/** Reads with the names of tests/phrasebook/vocabulary.js, or else `alone`, with only the text's own. */
export function readerOf({ registry, readCharter, readRuleset, spellPlayers, readTexts, phrasebookOf }) {
  const names = readFileSync(inRepository("tests/fixtures/phrasebook/names.txt"));
  const vocabularyOf = (rules, players) =>
    readCharter(registry, readRuleset(rules).ruleset, players).law.vocabulary.with(spellPlayers(players));
  const vocabulary = vocabularyOf(names, ["Ada", "Bo", "Cy"]);
  const bare = vocabularyOf(Buffer.from("1. Be kind."), ["Ada", "Bo", "Cy", "Di"]);
  const read = (text, known) =>
    readTexts(registry, [{ text, before: [] }], known)[0].flatMap(({ clauses }) => clauses);
  return {
    sentence: (text) => read(text, vocabulary),
    alone: (text) => read(text, bare),
    order: (text) => [phrasebookOf(registry).readOrder(text, vocabulary) ?? []].flat(),
  };
}
