import { nameKey, tokenize, type Token } from "./tokens.ts";

export interface Name {
  readonly kind: string;
  readonly name: string;
  readonly spellings: readonly string[];
}

export interface Spelling {
  readonly kind: string;
  readonly name: string;
  readonly words: readonly string[];
}

const NONE: readonly never[] = [];

function indexed<T>(items: readonly T[], keyOf: (item: T) => string): Map<string, T[]> {
  const index = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!index.get(key)?.push(item)) index.set(key, [item]);
  }
  return index;
}

/** Most words begin no name, so an empty list is not worth a copy. */
function joined<T>(first: readonly T[], second: readonly T[]): readonly T[] {
  if (first.length === 0) return second;
  return second.length === 0 ? first : first.concat(second);
}

function spellingsOf({ kind, name, spellings }: Name): Spelling[] {
  return [...new Set(spellings)].map((one) => ({ kind, name, words: tokenize(one).map(({ word }) => word) }));
}

/** The names that a grammar may use beyond its own words. All else is built on `entriesOf`, `findAll` and `spellingsFrom`. */
export class Vocabulary {
  readonly #names: readonly Name[];
  readonly #parents: readonly Vocabulary[];
  #byFirstWord: Map<string, Spelling[]> | undefined;
  #byName: Map<string, Name[]> | undefined;
  #byKind: Map<string, Name[]> | undefined;
  readonly #keys = new Map<string, ReadonlyMap<string, string>>();

  /** A parent's spellings come before these. */
  constructor(names: readonly Name[] = [], parents: readonly Vocabulary[] = []) {
    this.#names = names;
    this.#parents = parents;
  }

  with(names: readonly Name[]): Vocabulary {
    return new Vocabulary(names, [this]);
  }

  #inheriting<T>(own: readonly T[], ask: (parent: Vocabulary) => readonly T[]): readonly T[] {
    let inherited: readonly T[] = NONE;
    for (const parent of this.#parents) inherited = joined(inherited, ask(parent));
    return joined(inherited, own);
  }

  entriesOf(kind: string): readonly Name[] {
    this.#byKind ??= indexed(this.#names, (one) => one.kind);
    return this.#inheriting(this.#byKind.get(kind) ?? NONE, (parent) => parent.entriesOf(kind));
  }

  findAll(kind: string, name: string): readonly Name[] {
    this.#byName ??= indexed(this.#names, (one) => one.name);
    const own = this.#byName.get(name)?.filter((one) => one.kind === kind) ?? NONE;
    return this.#inheriting(own, (parent) => parent.findAll(kind, name));
  }

  /** Those of every kind that begin with this word. */
  spellingsFrom(word: string): readonly Spelling[] {
    this.#byFirstWord ??= indexed(this.#names.flatMap(spellingsOf), ({ words }) => words[0] ?? "");
    return this.#inheriting(this.#byFirstWord.get(word) ?? NONE, (parent) => parent.spellingsFrom(word));
  }

  namesOf(kind: string): string[] {
    return this.entriesOf(kind).map(({ name }) => name);
  }

  /** The first entry for a name. */
  find(kind: string, name: string): Name | undefined {
    return this.findAll(kind, name)[0];
  }

  /** The names of a kind by their `nameKey`. */
  keysOf(kind: string): ReadonlyMap<string, string> {
    const keys = this.#keys.get(kind) ?? new Map(this.namesOf(kind).map((name) => [nameKey(name), name]));
    this.#keys.set(kind, keys);
    return keys;
  }

  /** The names of this kind that begin at the given token. The first to claim a spelling keeps it. `reader` is told how far any was spelt. */
  match(
    kind: string,
    tokens: readonly Token[],
    at: number,
    reader?: { reach(position: number): void },
  ): { value: string; end: number }[] {
    const found: { value: string; end: number }[] = [];
    for (const spelling of this.spellingsFrom(tokens[at]?.word ?? "")) {
      if (spelling.kind !== kind) continue;
      const end = at + spelling.words.length;
      const slip = spelling.words.findIndex((word, offset) => tokens[at + offset]?.word !== word);
      reader?.reach(slip === -1 ? end : at + slip);
      if (slip === -1 && !found.some((other) => other.end === end)) found.push({ value: spelling.name, end });
    }
    return found;
  }

  /** The name that this text spells, if any. */
  lookUp(kind: string, text: string): string | undefined {
    const tokens = tokenize(text);
    return this.match(kind, tokens, 0).find(({ end }) => end === tokens.length)?.value;
  }
}
