import { isFunctionWord } from "./coinage.ts";
import { joinWords, shorten } from "./inflection.ts";
import { Sentence, type Parser } from "./parser.ts";
import type { Expected } from "./sentence.ts";

/** More than this would not help anyone to choose. */
const MOST_SHOWN = 6;

/** Where the reading of a sentence stopped, and what could have come next. */
export interface Stop {
  readonly read: string;
  /** Empty if the sentence ended too soon. */
  readonly unread: string;
  readonly words: readonly string[];
  readonly labels: readonly string[];
}

export function expectedAfter(parser: Parser<unknown>, opening: Sentence): Expected {
  const expected = {
    at: opening.tokens.length,
    words: new Set<string>(),
    labels: new Set<string>(),
    kinds: new Set<string>(),
    isExhaustive: true,
  };
  opening.expected = expected;
  parser.run(opening, 0);
  return expected;
}

/** For a sentence that the parser has tried and failed to read. */
export function whereItStopped(parser: Parser<unknown>, tried: Sentence): Stop {
  const { text, vocabulary, tokens, farthest: at } = tried;
  const again = new Sentence(text, vocabulary, Infinity);
  const expected = { at, words: new Set<string>(), labels: new Set<string>(), kinds: new Set<string>() };
  again.expected = expected;
  parser.run(again, 0);
  return {
    read: tried.slice(0, at),
    unread: tried.slice(at, tokens.length),
    words: [...expected.words],
    labels: [...expected.labels],
  };
}

export function sayStop({ read, unread, words, labels }: Stop): string {
  const lastWords = read.split(" ").slice(-4).join(" ");
  const where =
    unread === ""
      ? `it ends too soon, after "${lastWords}"`
      : `the reading stopped at "${shorten(unread, 40)}"`;
  // To be told that "of" or "million" could follow helps nobody.
  const isTelling = words.some(
    (word) =>
      /^\p{L}/u.test(word) && !isFunctionWord(word) && !/^(hundred|thousand|.*illion|hereby)$/.test(word),
  );
  const quoted = words.filter((word) => isTelling && /^\p{L}/u.test(word)).map((word) => `"${word}"`);
  const options =
    quoted.length + labels.length <= MOST_SHOWN ? [...labels, ...quoted] : labels.slice(0, MOST_SHOWN);
  return options.length === 0 || read === ""
    ? where
    : `${where}, where the bot could follow ${joinWords(options, "or")}`;
}
