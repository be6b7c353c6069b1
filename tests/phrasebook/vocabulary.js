// A small game that defines every name used by the grammar's examples and by the test sentences.
import { readFileSync } from "node:fs";
import { readTexts } from "../../src/engine/law/read-rules.ts";
import { readOn } from "../../src/english/dates.ts";
import { spellPlayers } from "../../src/language/terms.ts";
import { registry } from "../../src/mechanics/registry.ts";
import { readCharter } from "../../src/procedure/organiser/founding.ts";
import { readRuleset } from "../../src/rulesets/read.ts";

export const PLAYERS = ["Ada", "Bo", "Cy"];
export const NAMES = ["names", "more-names"]
  .map((name) => readFileSync(new URL(`../fixtures/phrasebook/${name}.txt`, import.meta.url), "utf8"))
  .join("");

export const { law } = readCharter(registry, readRuleset(Buffer.from(NAMES)).ruleset, PLAYERS);
export const vocabulary = law.vocabulary.with([...spellPlayers(PLAYERS), readOn("2026-01-06")]);

/** Each sentence of a rule's text as the bot says it back; null for prose. */
export function meaningsOf(text) {
  const [sentences] = readTexts(registry, [{ text, before: [] }], vocabulary);
  return sentences.map(({ clauses }) => clauses.map((clause) => law.says(clause)).join(" ") || null);
}
