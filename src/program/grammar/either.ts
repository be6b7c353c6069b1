/** "or" between cues. */

import { comma, listOf, oneOf, Parser } from "../../language/parser.ts";
import { phrase } from "../../language/phrase.ts";
import { isSame } from "../syntax/union.ts";
import type { Circumstance } from "./cues.ts";
import { THEY } from "./parts.ts";

/** "A or B", "A, B or C". */
export function several<T>(item: Parser<T>, or: string = "or"): Parser<T[]> {
  return phrase`${listOf(item, oneOf<unknown>(comma, phrase`${or}`))} ${or} ${item}`.map(([first, last]) => [
    ...first,
    last,
  ]);
}

/** Words that are one cue, as "votes for or against" is, are not also taken for two. */
export function preferring<T>(whole: Parser<T>, parted: Parser<T>): Parser<T> {
  return new Parser((sentence, at) => {
    const first = whole.run(sentence, at);
    return [...first, ...parted.run(sentence, at).filter(({ end }) => first.every((one) => one.end !== end))];
  }, oneOf(whole, parted).opening).shared();
}

/** A pronoun must do for every cue, so it is in doubt only if each of them has two players. */
export function anyOf(circumstances: readonly (Circumstance | null)[]): Circumstance | null {
  if (!circumstances.every((one) => one !== null)) return null;
  const all = circumstances.flatMap((one) => [one, ...(one.alternatives ?? [])]);
  const isOfTwo = all.every(({ mentions }) => mentions.isOfTwo);
  const [first, ...alternatives] = all
    .filter(({ cue }, index) => all.findIndex((other) => isSame(other.cue, cue)) === index)
    .map(({ cue, mentions }) => ({ cue, mentions: { ...mentions, isOfTwo } }));
  const [actor = null, ...others] = circumstances.map((one) => one.actor);
  return first
    ? { ...first, alternatives, actor: others.every((one) => isSame(one, actor)) ? actor : THEY }
    : null;
}
