/** The words that can come next in a sentence, from the grammar and the game's names. */

import type { Game } from "../engine/game.ts";
import { clausesOf } from "../engine/law/forms.ts";
import { sentencesOf } from "../engine/law/lines.ts";
import { phrasebookOf } from "../engine/law/phrasebook.ts";
import { definedIn, withAliases } from "../engine/law/read-rules.ts";
import { perRegistry } from "../engine/registry.ts";
import { withPlayers } from "../engine/vocabulary.ts";
import { capitalise } from "../english/inflection.ts";
import { withoutBullet } from "../english/sentences.ts";
import { tidy, tidyLine } from "../english/tidy.ts";
import { tokenize } from "../english/tokens.ts";
import type { Vocabulary } from "../english/vocabulary.ts";
import { spell } from "../language/terms.ts";
import { RECIPES } from "./recipes.ts";

export interface Completion {
  readonly word: string;
  /** What sort of name it is, if it is one of the game's. */
  readonly kind?: string;
}

export interface Completions {
  /** The likeliest first. */
  readonly options: readonly Completion[];
  /** What else could come, such as "a number". */
  readonly others: readonly string[];
}

const MOST_OPTIONS = 200;
const MOST_CONTEXT = 2000;
const NAME_KINDS: Readonly<Record<string, string>> = {
  resource: "currency",
  sort: "kind of thing",
  sorts: "kind of thing",
  conferred: "status",
  option: "value",
};
const OPENING = /^.*(?:[.!?]["')]?\s+|\n\s*\n|:\s*\n|\n(?=\s*[-*•] )|\btext:\s*)/s;

/** How often the bot's own examples use each word, and each word after the ones before it. */
const usageIn = perRegistry((registry) => {
  const counts = new Map<string, number>();
  const texts = [
    ...RECIPES.flatMap(({ text }) => text.split(/(?<=[.:])\s/)),
    ...clausesOf(registry).all.flatMap(({ examples }) => examples),
  ];
  for (const words of texts.map((text) => tokenize(text).map(({ word }) => word)))
    for (const [at, word] of words.entries())
      for (const key of [
        word,
        `${words[at - 1] ?? ""} ${word}`,
        `${words[at - 3] ?? ""} … ${words[at - 1] ?? ""} ${word}`,
      ])
        counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
});

/** The game's names, and those that a text defines. For speed it is read once, and only where a definition could be. */
function namesAfter(game: Game, text: string): Vocabulary {
  const { registry, law } = game;
  return sentencesOf(tidy(text))
    .filter((line) => line.item === null && !/^(when|whenever|if|at|no)\b|^every \S+,/i.test(line.text))
    .reduce(
      (names, line) => {
        const terms = definedIn(
          [{ text: line.text, clauses: phrasebookOf(registry).read(line.text, names) }],
          registry,
        );
        return terms.length === 0 ? names : names.with(terms.flatMap(spell));
      },
      withPlayers(law.vocabulary, game),
    );
}

/** `before` is the draft up to the word that is being typed. */
export function completionsAfter(game: Game, before: string): Completions {
  const { registry } = game;
  const text = before.slice(-MOST_CONTEXT);
  const earlier = OPENING.exec(text)?.[0] ?? "";
  const line = text.slice(earlier.length);
  const opening = tidyLine(withoutBullet(line));
  const names = withAliases(namesAfter(game, earlier), text);
  const { words, kinds, labels } = phrasebookOf(registry).expectedAfter(
    opening,
    names,
    /^\s*[-*•] /.test(line),
  );

  const usage = usageIn(registry);
  const [last = "", , third = ""] = tokenize(opening)
    .map(({ word }) => word)
    .toReversed();
  const likelihood = (word: string): number =>
    10_000 * (usage.get(`${third} … ${last} ${word}`) ?? 0) +
    100 * (usage.get(`${last} ${word}`) ?? 0) +
    Math.log1p(usage.get(word) ?? 0);
  const plain = [...words]
    .filter((word) => /^\p{L}{2,}$|^a$/u.test(word))
    .toSorted((a, b) => likelihood(b) - likelihood(a));
  const named = [...kinds].flatMap((kind) =>
    names.entriesOf(kind).flatMap(({ spellings }) =>
      spellings
        .slice(0, kind === "resource" ? 2 : 1)
        .toReversed()
        .map((word) => ({ word, kind: NAME_KINDS[kind] ?? kind.replace(/-.*/, "") })),
    ),
  );
  const asOptions = (some: readonly string[]): Completion[] =>
    some.map((word) => ({ word: opening === "" ? capitalise(word) : word }));
  const isUsual = (word: string): boolean => usage.has(`${last} ${word}`);
  const options = [
    ...asOptions(plain.filter(isUsual)),
    ...named,
    ...asOptions(plain.filter((word) => !isUsual(word))),
  ];
  const firsts = options.filter(
    ({ word }, at) => at < 2 * MOST_OPTIONS && options.findIndex((other) => other.word === word) === at,
  );
  return { options: firsts.slice(0, MOST_OPTIONS), others: [...labels] };
}
