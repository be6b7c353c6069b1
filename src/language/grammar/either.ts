/** "or" between cues. */

import { comma, listOf, oneOf, optional, Parser, Sentence, tentative } from "../../english/parser.ts";
import { phrase } from "../../english/phrase.ts";
import type { Circumstance } from "../alternatives.ts";
import { isSame } from "../syntax/union.ts";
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

const ENDINGS = [1, 2];
/** What it costs to read a cue again, in the parser's steps. */
const REREADING = 200;

const fewWords = new Parser<string>((sentence, at) =>
  ENDINGS.flatMap((length) =>
    at + length <= sentence.tokens.length
      ? [{ value: sentence.slice(at, at + length), end: at + length }]
      : [],
  ),
);
const otherEndings = tentative(
  phrase`${optional(phrase`${comma} ${listOf(fewWords, comma)}`)} or ${fewWords}`,
).map(([middle, last]) => [...(middle?.[1] ?? []), last]);

/** "a proposal passes or fails": each ending is read in place of the last word or two of the first cue. */
export function withOtherEndings(cue: Parser<Circumstance>): Parser<Circumstance> {
  const reread = (sentence: Sentence, from: number, to: number, ending: string): Circumstance | null => {
    const [only, second] = ENDINGS.filter((length) => to - length > from + 1).flatMap((length) => {
      const text = `${sentence.slice(from, to - length)} ${ending}`;
      return sentence.spend(REREADING) ? cue.readings(new Sentence(text, sentence.vocabulary)) : [];
    });
    return only && !second ? only : null;
  };
  return new Parser(
    (sentence, at) =>
      cue.run(sentence, at).flatMap((first) =>
        otherEndings.run(sentence, first.end).flatMap(({ value: endings, end }) => {
          const value = anyOf([first.value, ...endings.map((one) => reread(sentence, at, first.end, one))]);
          return value ? [{ value, end }] : [];
        }),
      ),
    cue.opening,
  );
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
