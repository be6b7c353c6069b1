import { distance } from "fastest-levenshtein";
import { shorten } from "./inflection.ts";
import { Sentence, type Parser } from "./parser.ts";
import type { Expected } from "./sentence.ts";
import { tokenize } from "./tokens.ts";

const MOST_DROPPED = 3;
/** Without one of these, what is left would say the opposite. */
const REVERSING = /^(not|no|never|'t|cannot|unless|except|without)$/;

/** Where the reading of a sentence stopped, and what could have come next. */
interface Stop {
  readonly read: string;
  /** Empty if the sentence ended too soon. */
  readonly unread: string;
  /** The names that could are among them. */
  readonly words: readonly string[];
}

export function expectedAfter(
  parser: Parser<unknown>,
  opening: Sentence,
  at: number = opening.tokens.length,
): Expected {
  const expected = {
    at,
    words: new Set<string>(),
    labels: new Set<string>(),
    kinds: new Set<string>(),
  };
  opening.expected = expected;
  parser.run(opening, 0);
  return expected;
}

/** For a sentence that the parser has tried and failed to read. */
export function whereItStopped(parser: Parser<unknown>, tried: Sentence): Stop {
  const { text, vocabulary, tokens, farthest: at } = tried;
  const again = new Sentence(text, vocabulary, Infinity);
  const { words, kinds } = expectedAfter(parser, again, at);
  const names = [...kinds]
    .flatMap((kind) => vocabulary.entriesOf(kind))
    .flatMap(({ spellings }) => spellings);
  return {
    read: tried.slice(0, at),
    unread: tried.slice(at, tokens.length),
    words: [...words, ...names],
  };
}

function nextWord({ unread }: Stop): string {
  const [first] = tokenize(unread, 1);
  return first ? unread.slice(first.start, first.end) : "";
}

export function sayStop(stop: Stop): string {
  const { read, unread } = stop;
  const lastWords = read.split(" ").slice(-4).join(" ");
  if (read.endsWith('"') && read.split('"').length % 2 === 0 && !unread.includes('"'))
    return `the quotation that begins "${shorten(unread, 40)}" is never closed`;
  if (unread === "") return `it ends too soon, after "${lastWords}"`;
  const why = read === "" ? "begin it" : `follow "${lastWords}"`;
  return `the reading stopped at "${shorten(unread, 40)}", since the bot knows no way for "${shorten(nextWord(stop), 30)}" to ${why}`;
}

/** What differs least from a sentence, at the place where its reading stopped. The likeliest is first. */
function mendsOf(stop: Stop): string[] {
  const { read, unread, words } = stop;
  const tokens = tokenize(unread, MOST_DROPPED + 1);
  const word = nextWord(stop).toLowerCase();
  const from = (place: number): string => unread.slice(tokens[place]?.start ?? unread.length);
  const slips = words
    .filter(
      (right) =>
        word.length > 3 &&
        right.toLowerCase() !== word &&
        distance(word, right.toLowerCase()) <= word.length / 3,
    )
    .toSorted((a, b) => distance(word, a) - distance(word, b));
  const reversal = tokens.findIndex((token) => REVERSING.test(token.word));
  const dropped = tokens
    .slice(0, reversal === -1 ? MOST_DROPPED : reversal)
    .map((_, place) => from(place + 1));
  const shortened = read.replace(/^(.*[^,]),? (?:and|but|if|unless|while|when|with|on|in|at)\b.*$/is, "$1");
  const endings = [...slips.slice(0, 2).map((right) => `${right} ${from(1)}`), ...dropped, ""];
  const mends = [...endings.map((ending) => `${read} ${ending}`), shortened].filter(
    (mend) => mend.trim() !== `${read} ${unread}`.trim(),
  );
  return [...new Set(mends.map((mend) => `${mend.trim().replace(/ ([.,])/g, "$1")}.`))];
}

/** The nearest wording that `runs`, as a sentence to follow an error; empty if a few small changes find none. */
export function sayNearest(stop: Stop, runs: (text: string) => boolean): string {
  const nearest = stop.read === "" ? undefined : mendsOf(stop).find(runs);
  return nearest === undefined ? "" : `. The nearest wording that runs is: "${nearest}"`;
}
