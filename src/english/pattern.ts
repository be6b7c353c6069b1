import type { Sentence } from "./sentence.ts";
import { tokenize } from "./tokens.ts";

/** A place in a pattern: the words that may come next, and the places that need no word to reach. */
interface Place {
  readonly steps: { word: string; to: Place }[];
  readonly skips: Place[];
}

function place(): Place {
  return { steps: [], skips: [] };
}

function addWords(symbol: string, from: Place): Place {
  const words =
    symbol.endsWith("s?") || symbol.startsWith("'") ? [symbol] : tokenize(symbol).map(({ word }) => word);
  return words.reduce((reached, word) => {
    const to = place();
    const spellings = word.endsWith("s?") ? [word.slice(0, -2), word.slice(0, -1)] : [word];
    reached.steps.push(...spellings.map((spelling) => ({ word: spelling, to })));
    return to;
  }, from);
}

/** Adds the alternatives up to the next closing bracket, taking them from the end of `symbols`. */
function addChoice(symbols: string[], from: Place): Place {
  const end = place();
  let reached = from;
  for (let symbol = symbols.pop(); ; symbol = symbols.pop()) {
    if (symbol === "(") reached = addChoice(symbols, reached);
    else if (symbol === "[") {
      const after = addChoice(symbols, reached);
      reached.skips.push(after);
      reached = after;
    } else if (symbol === undefined || "|)]".includes(symbol)) {
      reached.skips.push(end);
      if (symbol !== "|") return end;
      reached = from;
    } else reached = addWords(symbol, reached);
  }
}

/** All the places that some words can have led to. What follows from it is worked out when first needed. */
class Progress {
  readonly isComplete: boolean;
  readonly #places: ReadonlySet<Place>;
  readonly #goal: Place;
  #next: Map<string, Progress | Place[]> | undefined;

  constructor(reached: readonly Place[], goal: Place) {
    const places = new Set(reached);
    for (const { skips } of places) for (const skip of skips) places.add(skip);
    this.#places = places;
    this.#goal = goal;
    this.isComplete = places.has(goal);
  }

  after(word: string | undefined): Progress | undefined {
    if (word === undefined) return undefined;
    this.#next ??= this.#byWord();
    const next = this.#next.get(word);
    if (!Array.isArray(next)) return next;
    const progress = new Progress(next, this.#goal);
    this.#next.set(word, progress);
    return progress;
  }

  get nextWords(): Iterable<string> {
    return (this.#next ??= this.#byWord()).keys();
  }

  #byWord(): Map<string, Place[]> {
    const next = new Map<string, Place[]>();
    for (const { word, to } of [...this.#places].flatMap(({ steps }) => steps))
      next.set(word, [...(next.get(word) ?? []), to]);
    return next;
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
    const start = place();
    const symbols = source.match(/[()[\]|]|[^\s()[\]|]+/g) ?? [];
    this.#start = new Progress([start], addChoice(symbols.toReversed(), start));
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
      if (position === expected?.at) for (const word of progress.nextWords) expected.words.add(word);
      if (progress.isComplete) ends = [...ends, position];
    }
    return ends;
  }
}
