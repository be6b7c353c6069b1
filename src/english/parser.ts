import { Sentence, type Match } from "./sentence.ts";

export { Sentence, type Match };

type Run<T> = (sentence: Sentence, at: number) => readonly Match<T>[];

/** How a match can begin. Erring towards yes costs only time. */
export interface Opening {
  /** `beginsName` says whether some name of the sentence's vocabulary begins with the word. */
  canTake(word: string, beginsName: boolean): boolean;
  canBeEmpty(): boolean;
}

const UNKNOWN: Opening = { canTake: () => true, canBeEmpty: () => true };
const A_NAME: Opening = { canTake: (_word, beginsName) => beginsName, canBeEmpty: () => false };
/** Mail brings new words without end, so only so many are remembered. */
const MOST_WORDS_REMEMBERED = 500;

/** For a parser that reads a word or more. */
export function openingWith(isFirst: (word: string) => boolean): Opening {
  return { canTake: isFirst, canBeEmpty: () => false };
}

export const NO_MATCH: readonly Match<never>[] = [];

/**
 * Finds every way to read the tokens at a position. An ordered choice would settle an ambiguous
 * sentence silently; seeing all of its readings lets the caller refuse to guess.
 */
export class Parser<out T> {
  readonly run: Run<T>;

  readonly opening: Opening;

  constructor(run: Run<T>, opening: Opening = UNKNOWN) {
    this.run = run;
    this.opening = opening;
  }

  /** Transforms each reading, dropping those for which `transform` gives null. */
  map<U>(transform: (value: T, sentence: Sentence) => U | null): Parser<U> {
    return new Parser((sentence, at) => {
      const matches = this.run(sentence, at);
      if (matches.length === 0) return NO_MATCH;
      const kept: Match<U>[] = [];
      for (const { value, end } of matches) {
        const transformed = transform(value, sentence);
        if (transformed !== null) kept.push({ value: transformed, end });
      }
      return kept;
    }, this.opening);
  }

  as<const U>(value: U): Parser<U> {
    return this.map(() => value);
  }

  where(holds: (value: T) => boolean): Parser<T> {
    return new Parser(
      (sentence, at) => this.run(sentence, at).filter(({ value }) => holds(value)),
      this.opening,
    );
  }

  /** Remembers its readings, for a parser that many forms try at one position. */
  shared(): Parser<T> {
    return new Parser((sentence, at) => {
      let known = sentence.memo.get(this);
      if (!known) sentence.memo.set(this, (known = []));
      // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the memo is keyed by this parser
      return (known[at] ??= distinct(this.run(sentence, at), sentence)) as readonly Match<T>[];
    }, this.opening);
  }

  /** Says what it reads, for the editor to show what could come next. */
  labelled(label: string): Parser<T> {
    return new Parser((sentence, at) => {
      if (sentence.expected?.at === at) sentence.expected.labels.add(label);
      return this.run(sentence, at);
    }, this.opening);
  }

  /** The distinct readings of the whole sentence. */
  readings(sentence: Sentence): T[] {
    if (!sentence.isWhole) return [];
    const whole = this.run(sentence, 0).filter(({ end }) => end === sentence.tokens.length);
    const readings = distinct(whole, sentence);
    return sentence.hasGivenUp ? [] : readings.map(({ value }) => value);
  }

  /** The sentence's one reading: none if it has several. */
  read(sentence: Sentence): T | undefined {
    const readings = this.readings(sentence);
    return readings.length === 1 ? readings[0] : undefined;
  }
}

function distinct<T>(matches: readonly Match<T>[], sentence: Sentence): readonly Match<T>[] {
  if (matches.length < 2 || new Set(matches.map(({ end }) => end)).size === matches.length) return matches;
  if (!sentence.spend(matches.length * 2)) return NO_MATCH;
  return [
    ...new Map(
      matches.map((match) => [`${match.end} ${sentence.identities.of(match.value)}`, match]),
    ).values(),
  ];
}

export function oneOf<T>(...parsers: readonly Parser<T>[]): Parser<T> {
  type Some = readonly Parser<T>[];
  const byPlainWord = new Map<string, Some>();
  let byName: Map<string, Some> | undefined;
  const answers: Some[] = [];
  const worthTrying = (word: string, beginsName: boolean): Some => {
    const byWord = beginsName ? (byName ??= new Map<string, Some>()) : byPlainWord;
    let some = byWord.get(word);
    if (some) return some;
    const able = parsers.filter(({ opening }) => opening.canBeEmpty() || opening.canTake(word, beginsName));
    // Most words get the same answer, and one list serves for them all.
    some = answers.find(
      (one) => one.length === able.length && one.every((parser, at) => parser === able[at]),
    );
    if (!some) answers.push((some = able));
    if (byWord.size >= MOST_WORDS_REMEMBERED) byWord.clear();
    byWord.set(word, some);
    return some;
  };
  let canBeEmpty: boolean | undefined;
  const opening: Opening = {
    canTake: (word, beginsName) =>
      worthTrying(word, beginsName).some(
        (parser) => !parser.opening.canBeEmpty() || parser.opening.canTake(word, beginsName),
      ),
    canBeEmpty: () => (canBeEmpty ??= parsers.some((parser) => parser.opening.canBeEmpty())),
  };
  return new Parser((sentence, at) => {
    let all: readonly Match<T>[] = NO_MATCH;
    const tried =
      sentence.expected?.at === at
        ? parsers
        : worthTrying(sentence.tokens[at]?.word ?? "", sentence.beginsName(at));
    for (const parser of tried) {
      const matches = parser.run(sentence, at);
      if (matches.length > 0) all = all.length === 0 ? matches : all.concat(matches);
    }
    return all;
  }, opening);
}

export function optional<T>(parser: Parser<T>): Parser<T | undefined> {
  return new Parser<T | undefined>(
    (sentence, at) => [...parser.run(sentence, at), { value: undefined, end: at }],
    { canTake: (word, beginsName) => parser.opening.canTake(word, beginsName), canBeEmpty: () => true },
  );
}

/** Only the readings that go farthest. */
export function longest<T>(parser: Parser<T>): Parser<T> {
  return new Parser((sentence, at) => {
    const matches = parser.run(sentence, at);
    return matches.filter(({ end }) => matches.every((other) => other.end <= end));
  }, parser.opening);
}

/** For one that takes any words on trial. Until it matches, they do not count as read, or an error would blame a later one. */
export function tentative<T>(parser: Parser<T>): Parser<T> {
  return new Parser((sentence, at) => {
    const { farthest } = sentence;
    const matches = parser.run(sentence, at);
    sentence.farthest = farthest;
    return matches;
  }, parser.opening);
}

/** Whether the parser's words are there. */
export function flag(parser: Parser<unknown>): Parser<boolean> {
  return optional(parser.as(true)).map((value) => value === true);
}

/** For a grammar that holds itself. It must not do so before it has read a word. */
export function later<T>(build: () => Parser<T>): Parser<T> {
  let built: Parser<T> | undefined;
  const parser = (): Parser<T> => (built ??= build());
  return new Parser((sentence, at) => parser().run(sentence, at), {
    canTake: (word, beginsName) => parser().opening.canTake(word, beginsName),
    canBeEmpty: () => parser().opening.canBeEmpty(),
  });
}

export function listOf<T>(item: Parser<T>, separator: Parser<unknown>): Parser<T[]> {
  return new Parser((sentence, at) => {
    const lists = item.run(sentence, at).map(({ value, end }) => ({ value: [value], end }));
    for (const list of lists) {
      if (!sentence.spend(list.value.length)) return NO_MATCH;
      for (const next of new Set(separator.run(sentence, list.end).map(({ end }) => end))) {
        for (const { value, end } of item.run(sentence, next))
          lists.push({ value: [...list.value, value], end });
      }
    }
    return lists;
  }, item.opening);
}

/** One token, if `read` makes something of it. */
export function token<T>(read: (word: string) => T | null): Parser<T> {
  return new Parser(
    (sentence, at) => {
      const found = sentence.tokens[at];
      const value = found ? read(found.word) : null;
      if (value === null) return NO_MATCH;
      sentence.reach(at + 1);
      return [{ value, end: at + 1 }];
    },
    openingWith((word) => read(word) !== null),
  );
}

/** A name from the vocabulary. */
export function named(kind: string): Parser<string> {
  return new Parser((sentence, at) => {
    if (sentence.expected?.at === at) sentence.expected.kinds.add(kind);
    return sentence.vocabulary.match(kind, sentence.tokens, at, sentence);
  }, A_NAME);
}

export const comma: Parser<true> = new Parser(
  (sentence, at) => (sentence.tokens[at]?.afterComma ? [{ value: true, end: at }] : NO_MATCH),
  { canTake: () => false, canBeEmpty: () => true },
);

export const noComma: Parser<true> = new Parser(
  (sentence, at) => (sentence.tokens[at]?.afterComma ? NO_MATCH : [{ value: true, end: at }]),
  comma.opening,
);

/** One token or more, as written. */
export const anyText: Parser<string> = new Parser((sentence, at) =>
  sentence.tokens.slice(at).map((_, offset) => ({
    value: sentence.slice(at, at + offset + 1),
    end: at + offset + 1,
  })),
);

/** All that is left of the sentence, as written. */
export const rest: Parser<string> = new Parser((sentence, at) => {
  const end = sentence.tokens.length;
  return at < end ? [{ value: sentence.slice(at, end), end }] : NO_MATCH;
});
