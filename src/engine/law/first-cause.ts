/** A qualified sentence takes its names with it. Those that use them must not be blamed for that. */

import { tokenize } from "../../english/tokens.ts";
import { Vocabulary } from "../../english/vocabulary.ts";
import { spell, type Term } from "../../language/terms.ts";
import type { RuleSentence } from "./rules.ts";

interface Loss {
  /** What only qualified sentences define. */
  readonly lost: readonly Term[];
  /** Where a reading stops even with those names. */
  sayStop(text: string): string | null;
}

/** `whole` is the sentence's rule as it reads with every name. */
export function withFirstCause(
  sentence: RuleSentence,
  whole: readonly RuleSentence[],
  loss: Loss,
): RuleSentence {
  const { text, clauses, qualifiedBy } = sentence;
  if (loss.lost.length === 0 || clauses.length > 0 || qualifiedBy) return sentence;
  const names = new Vocabulary(loss.lost.flatMap(spell));
  const tokens = tokenize(text, 400);
  const [needed] = tokens.flatMap(({ word }, at) =>
    names
      .spellingsFrom(word)
      .filter(({ words }) => words.every((one, offset) => tokens[at + offset]?.word === one)),
  );
  const unit = whole.find((one) => one.text.includes(text));
  if (!needed || !unit) return sentence;
  const problem =
    unit.clauses.length > 0
      ? `it needs "${needed.name}", and the sentence that brings that in is left to the players`
      : (unit.problem ?? loss.sayStop(text));
  return problem ? { ...sentence, problem } : sentence;
}
