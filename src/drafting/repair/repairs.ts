/** The small changes that might make one sentence run. Each is a guess until the grammar has read it. */

import type { Registry } from "../../engine/registry.ts";
import { capitalise } from "../../english/inflection.ts";
import type { Vocabulary } from "../../english/vocabulary.ts";
import { definitionsFor } from "./names.ts";
import { inNearWords } from "./near-words.ts";
import { respelt, slipsIn } from "./slips.ts";
import { asRule } from "./wishes.ts";

export interface Repair {
  readonly text: string;
  /** Sentences to go before it. */
  readonly definitions: readonly string[];
}

/** Each alone before all together, so that no more is changed than has to be. */
function choicesOf<T>(all: readonly T[]): (readonly T[])[] {
  return [...all.map((one) => [one]), ...(all.length > 1 ? [all] : [])];
}

/** The likeliest first. */
export function repairsOf(written: string, registry: Registry, vocabulary: Vocabulary): Repair[] {
  const slips = slipsIn(written, registry, vocabulary);
  const likely = slips.filter(({ isLikely }) => isLikely);
  const spellings = [...choicesOf(likely), [], ...choicesOf(slips)].map((some) => respelt(written, some));
  const wordings = new Set(spellings.map(asRule).flatMap((text) => [text, inNearWords(text)]));
  return [...wordings].flatMap((wording) => {
    const text = capitalise(wording);
    return [...(wording === written ? [] : [[]]), ...choicesOf(definitionsFor(text, vocabulary))].map(
      (definitions) => ({ text, definitions }),
    );
  });
}
