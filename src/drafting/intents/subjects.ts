/** A player's words for a rule or a figure, in the form in which they are compared with the rules'. */

import type { Law } from "../../engine/law/law.ts";
import { singular } from "../../english/inflection.ts";
import { tokenize } from "../../english/tokens.ts";

export interface Subject {
  readonly stems: readonly string[];
  /** The names in it that the rules define. */
  readonly names: readonly string[];
  /** The rule that it cites by number. */
  readonly rule: number | null;
}

const EMPTY_WORDS = new Set(
  `the a an of for in on to at that this our its their 's ' " is are you we it be about rule current whole old
  stupid silly amount number rate value size money balance needed required need`.split(/\s+/),
);
const CITATION = /\brule #?(\d+)/i;

/** Crude, but the same for "rejected" and "rejection". */
function stemOf(word: string): string {
  const shorter = word.replace(/(?<=.{3})(ing|ion|ment|ed|al|e)$/, "").replace(/(?<=..)(\p{L})\1$/u, "$1");
  return shorter === word ? word : stemOf(shorter);
}

export function stemsOf(text: string): string[] {
  return tokenize(text)
    .filter(({ word }) => !EMPTY_WORDS.has(word))
    .map(({ word }) => stemOf(singular(word)));
}

/** The longest at each place, so that "shield points" does not name points. */
export function namesIn(text: string, { vocabulary, terms }: Law): string[] {
  const tokens = tokenize(text);
  const names: string[] = [];
  let next = 0;
  for (const [at, { word }] of tokens.entries()) {
    const [found] = vocabulary
      .spellingsFrom(word)
      .filter(({ words }) => at >= next && words.every((one, offset) => tokens[at + offset]?.word === one))
      .filter(({ name }) => terms.some((term) => term.name === name))
      .toSorted((one, other) => other.words.length - one.words.length);
    if (!found) continue;
    names.push(found.name);
    next = at + found.words.length;
  }
  return names;
}

export function readSubject(text: string, law: Law): Subject {
  const [, number] = CITATION.exec(text) ?? [];
  const words = text.replace(CITATION, "").replace(/\b(each|every|all) players?\b/i, "everyone");
  return { stems: stemsOf(words), names: namesIn(words, law), rule: number ? Number(number) : null };
}

/** The best, unless so many are equally good that the player cannot have had one in mind. */
export function bestOf<T extends { score: number }>(candidates: readonly T[]): T[] {
  const top = Math.max(...candidates.map(({ score }) => score));
  const best = candidates.filter(({ score }) => score === top);
  return best.length > 2 ? [] : best;
}
