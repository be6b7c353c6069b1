/** Where wordings are tried against the grammar, by the game's names and those that a text seems to coin. */

import { phrasebookOf } from "../../engine/law/phrasebook.ts";
import { readTexts } from "../../engine/law/read-rules.ts";
import type { RuleSentence } from "../../engine/law/rules.ts";
import type { Registry } from "../../engine/registry.ts";
import { moniesIn } from "../../english/everyday.ts";
import { plural } from "../../english/inflection.ts";
import { escapeRegExp } from "../../english/sentences.ts";
import type { Vocabulary } from "../../english/vocabulary.ts";
import { spell, type Term } from "../../language/terms.ts";

/** Readings are counted and never timed, so that a draft gets the same advice on every machine. */
export interface Budget {
  readings: number;
}

export class Bench {
  readonly registry: Registry;
  readonly vocabulary: Vocabulary;
  /** What a price is in, where the text does not say. */
  readonly money: string;
  /** A pattern for the name of any currency. */
  readonly currency: string;
  readonly #player: string;
  readonly #budget: Budget;
  readonly #readings = new Map<string, RuleSentence[] | undefined>();

  constructor(registry: Registry, known: Vocabulary, coined: readonly Term[], text: string, budget: Budget) {
    this.registry = registry;
    this.vocabulary = known.with(coined.flatMap(spell));
    this.#budget = budget;
    this.#player = `(?:${known.namesOf("player").map(escapeRegExp).join("|")})`;
    const monies = moniesIn(known);
    this.money =
      monies.find((name) => text.toLowerCase().includes(name.toLowerCase())) ?? monies[0] ?? "point";
    const spellings = this.vocabulary.namesOf("resource").flatMap((name) => [plural(name), name]);
    this.currency = `(?:${[...spellings, "points"].map(escapeRegExp).join("|")})\\b`;
  }

  get isSpent(): boolean {
    return this.#budget.readings <= 0;
  }

  /** Its sentences, if every one is read. */
  read(text: string): RuleSentence[] | undefined {
    if (this.#readings.has(text) || this.isSpent) return this.#readings.get(text);
    const isPassage = /[.:]\s/.test(text);
    this.#budget.readings -= isPassage ? 4 : 1;
    const [sentences = []] = isPassage
      ? readTexts(this.registry, [{ text, before: [] }], this.vocabulary)
      : [[{ text, clauses: phrasebookOf(this.registry).readExactly(text, this.vocabulary).clauses }]];
    const reading = sentences.every(({ clauses }) => clauses.length > 0) ? sentences : undefined;
    this.#readings.set(text, reading);
    return reading;
  }

  /** In `source`, "§" stands for the name of a currency, and "@" for a player's. */
  pattern(source: string, flags: string = "i"): RegExp {
    return new RegExp(
      source.replace(/[§@]/g, (mark) => (mark === "§" ? this.currency : this.#player)),
      flags,
    );
  }
}
