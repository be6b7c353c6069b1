import type { Sentence } from "./sentence.ts";
import { tokenize } from "./tokens.ts";

interface Step {
  readonly word: string;
  readonly to: Place;
}

/**
 * A place in a pattern: the words that may come next, and the places that need no word to reach.
 * The grammars have tens of thousands, so the lists grow by `concat`: `push` reserves room for 16 more.
 */
interface Place {
  steps: readonly Step[];
  skips: readonly Place[];
}

const NONE: readonly never[] = [];

function place(): Place {
  return { steps: NONE, skips: NONE };
}

function addWords(symbol: string, from: Place): Place {
  const words =
    symbol.endsWith("s?") || symbol.startsWith("'") ? [symbol] : tokenize(symbol).map(({ word }) => word);
  return words.reduce((reached, word) => {
    const to = place();
    const spellings = word.endsWith("s?") ? [word.slice(0, -2), word.slice(0, -1)] : [word];
    reached.steps = reached.steps.concat(spellings.map((spelling) => ({ word: spelling, to })));
    return to;
  }, from);
}

/** Adds the alternatives up to the next closing bracket, taking them from the end of `symbols`. */
function addChoice(symbols: string[], from: Place): Place {
  const end = place();
  const toEnd = [end];
  let reached = from;
  for (let symbol = symbols.pop(); ; symbol = symbols.pop()) {
    if (symbol === "(") reached = addChoice(symbols, reached);
    else if (symbol === "[") {
      const after = addChoice(symbols, reached);
      reached.skips = reached.skips.concat(after);
      reached = after;
    } else if (symbol === undefined || "|)]".includes(symbol)) {
      reached.skips = reached.skips === NONE ? toEnd : reached.skips.concat(end);
      if (symbol !== "|") return end;
      reached = from;
    } else reached = addWords(symbol, reached);
  }
}

/** All the places that some words can have led to. What follows from it is worked out when first needed. */
class Progress {
  readonly isComplete: boolean;
  /** The word of each step. They are too few to be worth a map's memory. */
  readonly words: readonly string[];
  readonly #steps: readonly Step[];
  readonly #goal: Place;
  #next: (Progress | undefined)[] | undefined;

  constructor(reached: readonly Place[], goal: Place) {
    const places = new Set(reached);
    for (const { skips } of places) for (const skip of skips) places.add(skip);
    const steps: readonly Step[] = NONE;
    this.#steps = steps.concat(...Array.from(places, (one) => one.steps));
    this.words = this.#steps.map(({ word }) => word);
    this.#goal = goal;
    this.isComplete = places.has(goal);
  }

  after(word: string | undefined): Progress | undefined {
    const at = word === undefined ? -1 : this.words.indexOf(word);
    if (at < 0) return undefined;
    this.#next ??= this.words.map(() => undefined);
    return (this.#next[at] ??= new Progress(
      this.#steps.filter((step) => step.word === word).map(({ to }) => to),
      this.#goal,
    ));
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
      if (position === expected?.at) for (const word of progress.words) expected.words.add(word);
      if (progress.isComplete) ends = [...ends, position];
    }
    return ends;
  }
}
