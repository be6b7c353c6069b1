import { mark } from "../../english/numbers.ts";
import { comma, listOf, named, oneOf, type Parser } from "../../english/parser.ts";
import { barePeriod, isCounted, oneCounted } from "../../english/periods.ts";
import { around, choice, phrase } from "../../english/phrase.ts";
import { THEIR } from "../../english/words.ts";
import type { Description, Lately, Reference, Trait, Value } from "../syntax/expressions.ts";
import { sortOf } from "../syntax/things.ts";
import { isSame } from "../syntax/union.ts";

/** The parts by which descriptions, traits and values hold one another. */
export interface Loop {
  /** One player, or those tied. */
  readonly one: Parser<Description>;
  /** Any players at all. */
  readonly some: Parser<Description>;
  /** "a Cursed player". */
  readonly indefinite: Parser<Description>;
  /** "at least 3 hats", to follow "with". */
  readonly holdings: Parser<Trait>;
  /** "has a hat and is not Cursed". */
  readonly predicate: Parser<Trait>;
  /** "Trade is Baker", to follow "whose". */
  readonly theirs: Parser<Trait>;
  /** A value with no operator outside brackets. */
  readonly atom: Parser<Value>;
}

export const lately: Parser<Lately> = oneOf<Lately>(
  oneOf(
    // "The last turn" may be this one or the one before.
    around("(in|within|during) the (last|past)", barePeriod).where(
      (length) => !isCounted(length) || length.beats > 1,
    ),
    around("[in|during|on] this", oneCounted),
  ).map((length) => ({ kind: "last", length })),
  choice({ day: "today", week: "this week", month: "this month" }).map((period) => ({
    kind: "this",
    period,
  })),
);

export function pronoun(word: Extract<Reference, { kind: "pronoun" }>["word"]): Description {
  return { kind: "pronoun", word };
}

export const THEY = pronoun("they");
export const IT = pronoun("it");

/** Whether the words are of things, as far as can be told before they are checked. */
export function isThings(who: Description): boolean {
  return sortOf(who) !== undefined || isSame(who, IT);
}

export function pronounFor(who: Description): Description {
  return isThings(who) ? IT : THEY;
}

export const their: Parser<Description> = oneOf(phrase`${THEIR}`.as(THEY), phrase`its`.as(IT));

/** "(the thief)". */
export const givenName: Parser<string> = bracketed(around("the", named("alias")));

export function bracketed<T>(parser: Parser<T>): Parser<T> {
  return phrase`${mark("(")} ${parser} ${mark(")")}`.map(([, inner]) => inner);
}

/** The words of each native part that has some, read as that part. */
export function wordsOf<Part, T>(
  parts: readonly Part[],
  pick: (part: Part) => string | undefined,
  read: (part: Part) => T,
): Parser<T> {
  return oneOf(
    ...parts.flatMap((part) => {
      const pattern = pick(part);
      return pattern === undefined ? [] : [phrase`${pattern}`.as(read(part))];
    }),
  );
}

/** One item or more, joined all by "and" or all by "or", since English does not say how the two group. */
export function series<T>(item: Parser<T>, join: (kind: "all" | "any", items: [T, ...T[]]) => T): Parser<T> {
  const one = item.shared();
  const leading = listOf(one, comma).shared();
  const joinedBy = (kind: "all" | "any", word: string): Parser<T> =>
    phrase`${leading} ${word} ${listOf(one, phrase`${word}`)}`.map(([[first, ...more], last]) =>
      first === undefined ? null : join(kind, [first, ...more, ...last]),
    );
  return oneOf(one, joinedBy("all", "and|but"), joinedBy("any", "or")).shared();
}
