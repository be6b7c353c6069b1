import { createHash } from "node:crypto";
import { nameKey, tokenize, type Token } from "./tokens.ts";

export interface Name {
  readonly kind: string;
  readonly name: string;
  readonly spellings: readonly string[];
}

interface Spelling {
  readonly name: string;
  readonly words: readonly string[];
}

/** The names that a grammar may use beyond its own words, by kind. */
export class Vocabulary {
  readonly #names: readonly Name[];
  readonly #parents: readonly Vocabulary[];
  /** By kind, then by first word. Each kind is indexed when it is first asked for. */
  readonly #spellings = new Map<string, Map<string, Spelling[]>>();
  #fingerprint: string | undefined;
  #entries: Map<string, Name[]> | undefined;
  readonly #keys = new Map<string, ReadonlyMap<string, string>>();

  /** A parent's spellings come before these. */
  constructor(names: readonly Name[] = [], parents: readonly Vocabulary[] = []) {
    this.#names = names;
    this.#parents = parents;
  }

  /** The same for any two that are made of the same names, in the same way. */
  get fingerprint(): string {
    const parents = (): string[] => this.#parents.map(({ fingerprint }) => fingerprint);
    return (this.#fingerprint ??= createHash("sha256")
      .update(JSON.stringify([this.#names, parents()]))
      .digest("base64"));
  }

  with(names: readonly Name[]): Vocabulary {
    return new Vocabulary(names, [this]);
  }

  namesOf(kind: string): string[] {
    const own = this.#names.filter((name) => name.kind === kind).map(({ name }) => name);
    return this.#parents.reduceRight((names, parent) => parent.namesOf(kind).concat(names), own);
  }

  entriesOf(kind: string): Name[] {
    return [
      ...this.#parents.flatMap((parent) => parent.entriesOf(kind)),
      ...this.#names.filter((name) => name.kind === kind),
    ];
  }

  /** The first entry for a name. */
  find(kind: string, name: string): Name | undefined {
    return this.findAll(kind, name)[0];
  }

  findAll(kind: string, name: string): readonly Name[] {
    if (!this.#entries) {
      this.#entries = new Map();
      for (const one of this.#names) {
        const key = `${one.kind} ${one.name}`;
        this.#entries.set(key, [...(this.#entries.get(key) ?? []), one]);
      }
    }
    const own = this.#entries.get(`${kind} ${name}`) ?? [];
    return this.#parents.length === 0
      ? own
      : [...this.#parents.flatMap((parent) => parent.findAll(kind, name)), ...own];
  }

  /** The names of a kind by their `nameKey`. */
  keysOf(kind: string): ReadonlyMap<string, string> {
    const keys = this.#keys.get(kind) ?? new Map(this.namesOf(kind).map((name) => [nameKey(name), name]));
    this.#keys.set(kind, keys);
    return keys;
  }

  #spellingsOf(kind: string): ReadonlyMap<string, readonly Spelling[]> {
    let byFirstWord = this.#spellings.get(kind);
    if (byFirstWord) return byFirstWord;
    this.#spellings.set(kind, (byFirstWord = new Map<string, Spelling[]>()));
    for (const { name, spellings } of this.#names.filter((candidate) => candidate.kind === kind)) {
      for (const spelling of new Set(spellings)) {
        const words = tokenize(spelling).map(({ word }) => word);
        const first = words[0] ?? "";
        byFirstWord.set(first, [...(byFirstWord.get(first) ?? []), { name, words }]);
      }
    }
    return byFirstWord;
  }

  /** Adds the names of this kind that begin at the given token. The first to claim a spelling keeps it. */
  match(
    kind: string,
    tokens: readonly Token[],
    at: number,
    found: { value: string; end: number }[] = [],
  ): { value: string; end: number }[] {
    for (const parent of this.#parents) parent.match(kind, tokens, at, found);
    if (this.#names.length === 0) return found;
    for (const { name, words } of this.#spellingsOf(kind).get(tokens[at]?.word ?? "") ?? []) {
      const end = at + words.length;
      const isSpelt = words.every((word, offset) => tokens[at + offset]?.word === word);
      if (isSpelt && !found.some((other) => other.end === end)) found.push({ value: name, end });
    }
    return found;
  }

  /** The name that this text spells, if any. */
  lookUp(kind: string, text: string): string | undefined {
    const tokens = tokenize(text);
    return this.match(kind, tokens, 0).find(({ end }) => end === tokens.length)?.value;
  }
}
