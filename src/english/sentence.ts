import { Identities } from "./identities.ts";
import { tokenize, type Token } from "./tokens.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** No move is longer. */
const MOST_TOKENS = 80;
/** Counted and never timed, so that a sentence reads alike on every machine. */
const MOST_STEPS = 30_000;

export interface Match<T> {
  readonly value: T;
  readonly end: number;
}

/** What could have stood at one place in a sentence. */
export interface Expected {
  readonly at: number;
  readonly words: Set<string>;
  /** Such as "a number". */
  readonly labels: Set<string>;
  /** Of the names that could. */
  readonly kinds: Set<string>;
}

/** A sentence as it is being read. */
export class Sentence {
  readonly text: string;
  readonly tokens: readonly Token[];
  readonly vocabulary: Vocabulary;
  /** False if it was too long, so that only its opening can be read. */
  readonly isWhole: boolean;
  readonly memo = new Map<object, (readonly Match<unknown>[] | undefined)[]>();
  readonly identities = new Identities();
  /** How many tokens the most successful attempt has read. */
  farthest = 0;
  /** Set it before reading to have it filled in. */
  expected: Expected | null = null;
  readonly #beginsName: boolean[] = [];
  #steps = 0;

  constructor(text: string, vocabulary: Vocabulary, mostTokens: number = MOST_TOKENS) {
    const tokens = tokenize(text, mostTokens + 1);
    this.isWhole = tokens.length <= mostTokens;
    while (tokens.at(-1)?.word === "." || tokens.at(-1)?.word === "!") tokens.pop();
    this.text = text;
    this.tokens = tokens;
    this.vocabulary = vocabulary;
  }

  /** Counts some work, and says whether the reading may go on. */
  spend(steps: number = 1): boolean {
    this.#steps += steps;
    return !this.hasGivenUp;
  }

  /** Some readings may have been missed, so none of those found can be trusted to be the only one. */
  get hasGivenUp(): boolean {
    return this.effort > MOST_STEPS;
  }

  /** In steps. */
  get effort(): number {
    return this.#steps + 3 * this.identities.size;
  }

  beginsName(at: number): boolean {
    return (this.#beginsName[at] ??= this.vocabulary.spellingsFrom(this.tokens[at]?.word ?? "").length > 0);
  }

  reach(position: number): void {
    if (position > this.farthest) this.farthest = position;
  }

  /** The text of tokens `from` up to `to`, as it was written. */
  slice(from: number, to: number): string {
    return this.text.slice(this.tokens[from]?.start ?? this.text.length, this.tokens[to - 1]?.end ?? 0);
  }
}
