import type { Sentence } from "./sentence.ts";
import { tokenize } from "./tokens.ts";

/** A pattern's words, brackets and bars. The grammars have thousands of patterns, so this list is all that one keeps. */
type Symbols = readonly string[];

const opens = (symbol?: string): boolean => symbol === "(" || symbol === "[";
const closes = (symbol?: string): boolean => symbol === ")" || symbol === "]";

function spellOut(written: string): string[] {
  if (written.endsWith("s?")) return ["(", written.slice(0, -2), "|", written.slice(0, -1), ")"];
  return written.startsWith("'") ? [written] : tokenize(written).map(({ word }) => word);
}

/** The place after each bar of the choice that holds `from`, and last the place after its closing bracket. */
function placesAhead(symbols: Symbols, from: number): number[] {
  const places: number[] = [];
  for (let at = from, depth = 0; depth >= 0 && at < symbols.length; at++) {
    if (opens(symbols[at])) depth++;
    else if (closes(symbols[at])) depth--;
    if (depth < 0 || (depth === 0 && symbols[at] === "|")) places.push(at + 1);
  }
  return places;
}

/** Where a bracket or a bar leads, with no word read. Nothing, if the place is a word's or the end. */
function skipsFrom(symbols: Symbols, place: number): number[] {
  const [symbol, next] = [symbols[place], place + 1];
  if (symbol === "[") return [next, ...placesAhead(symbols, next)];
  if (symbol === "(") return [next, ...placesAhead(symbols, next).slice(0, -1)];
  if (symbol === "|") return placesAhead(symbols, next).slice(-1);
  return closes(symbol) ? [next] : [];
}

/** All the places that some words can have led to. What follows from it is worked out when first needed. */
class Progress {
  readonly isComplete: boolean;
  /** The word at each place. They are too few to be worth a map's memory. */
  readonly words: readonly string[];
  readonly #places: readonly number[];
  readonly #symbols: Symbols;
  #next: (Progress | undefined)[] | undefined;

  constructor(symbols: Symbols, reached: readonly number[]) {
    const places = new Set(reached);
    const atWords: number[] = [];
    for (const place of places) {
      const skips = skipsFrom(symbols, place);
      for (const skip of skips) places.add(skip);
      if (skips.length === 0 && place < symbols.length) atWords.push(place);
    }
    this.#symbols = symbols;
    this.#places = atWords.toSorted((one, other) => one - other);
    this.words = this.#places.map((place) => symbols[place] ?? "");
    this.isComplete = places.has(symbols.length);
  }

  after(word: string | undefined): Progress | undefined {
    const at = word === undefined ? -1 : this.words.indexOf(word);
    if (at < 0) return undefined;
    this.#next ??= this.words.map(() => undefined);
    return (this.#next[at] ??= this.#past(this.#places.filter((place) => this.#symbols[place] === word)));
  }

  #past(places: readonly number[]): Progress {
    return new Progress(
      this.#symbols,
      places.map((place) => place + 1),
    );
  }
}

const NOWHERE: readonly number[] = [];

/** A run of words, in which `(a|b c)` is a choice, `[a|b]` an optional one, and `gains?` may drop its s. */
export class Pattern {
  static readonly #known = new Map<string, Pattern>();
  readonly #start: Progress;

  private constructor(source: string) {
    if (source.split(/[([]/).length !== source.split(/[)\]]/).length)
      throw new Error(`Unbalanced brackets in the pattern: ${source}`);
    const written = source.match(/[()[\]|]|[^\s()[\]|]+/g) ?? [];
    this.#start = new Progress(["("].concat(...written.map(spellOut), ")"), [0]);
  }

  static of(source: string): Pattern {
    const pattern = Pattern.#known.get(source) ?? new Pattern(source);
    Pattern.#known.set(source, pattern);
    return pattern;
  }

  canTake(word: string): boolean {
    return this.#start.after(word) !== undefined;
  }

  canBeEmpty(): boolean {
    return this.#start.isComplete;
  }

  /** Each position at which the pattern, begun at `at`, can end. */
  ends(sentence: Sentence, at: number): readonly number[] {
    const { tokens, expected } = sentence;
    let ends = NOWHERE;
    let progress: Progress | undefined = this.#start;
    for (let position = at; progress; progress = progress.after(tokens[position++]?.word)) {
      sentence.reach(position);
      if (position === expected?.at) for (const word of progress.words) expected.words.add(word);
      if (progress.isComplete) ends = [...ends, position];
    }
    return ends;
  }
}
