import { distance } from "fastest-levenshtein";
import type { Law } from "../../engine/law/law.ts";
import { spell } from "../../program/terms.ts";
import { isFunctionWord } from "../../language/coinage.ts";
import { capitalise, singular, withFullStop } from "../../language/inflection.ts";
import { isWord, tokenize, type Token } from "../../language/tokens.ts";
import type { Vocabulary } from "../../language/vocabulary.ts";

const LONGEST_TRIED = 30;
const NEGATION = /\b(not|no|never|cannot|nobody|nothing)\b|n't/i;
const ASIDE = /^(unless|except|if|when|while|but|provided|as|so|because|which|until|for|and|\(|;|-)$/;

const DEFINITIONS: readonly (readonly ["resource" | "position", string])[] = [
  ["resource", "There is a currency called the"],
  ["position", "There is a position called the"],
];

function splice(text: string, from: Token, to: Token, replacement: string): string {
  return `${text.slice(0, from.start)}${replacement}${text.slice(to.end)}`.replace(/ +(?=[ .,])/g, "").trim();
}

function knownWords(law: Law, vocabulary: Vocabulary): Set<string> {
  const examples = law.registry.clauses.all.flatMap(({ examples: sentences }) => sentences);
  const names = law.terms.flatMap(spell).flatMap(({ spellings }) => spellings);
  return new Set(
    [...names, ...vocabulary.namesOf("player"), ...examples].flatMap(
      (text) => text.match(/\p{L}{3,}/gu) ?? [],
    ),
  );
}

function* respellings(text: string, tokens: readonly Token[], known: ReadonlySet<string>): Generator<string> {
  for (const token of tokens.filter(({ word }) => word.length > 3 && !isFunctionWord(word))) {
    for (const word of known) {
      const slips = distance(word.toLowerCase(), token.word);
      if (slips > 0 && slips <= (word.length > 5 ? 2 : 1)) yield splice(text, token, token, word);
    }
  }
}

function* shortenings(text: string, tokens: readonly Token[]): Generator<string> {
  for (const token of tokens.slice(3).toReversed()) {
    if (token.afterComma || ASIDE.test(token.word))
      yield withFullStop(text.slice(0, token.start).replace(/[\s,]+$/, ""));
  }
  for (const token of tokens) {
    if (token.afterComma) yield capitalise(text.slice(token.start));
    if (isWord(token) && !/\d/.test(token.word)) yield capitalise(splice(text, token, token, ""));
  }
}

/** How to make a prose sentence readable, where a small change would. */
export function suggest(text: string, law: Law, vocabulary: Vocabulary): string | null {
  const tokens = tokenize(text, LONGEST_TRIED + 1);
  // A prohibition is one dropped word away from its opposite.
  if (tokens.length > LONGEST_TRIED || NEGATION.test(text) || text.includes('"')) return null;
  const isReadable = (attempt: string, names: Vocabulary = vocabulary): boolean =>
    law.registry.phrasebook.read(attempt, names).length > 0;

  for (const attempt of respellings(text, tokens, knownWords(law, vocabulary))) {
    if (isReadable(attempt)) return `The bot could enforce: "${attempt}"`;
  }
  const unknown = new Set(text.match(/(?<!^)\b\p{Lu}\p{L}+(?: \p{Lu}\p{L}+)*|(?<=\d )\p{L}{3,}/gu));
  for (const name of [...unknown].map(singular)) {
    for (const [kind, definition] of DEFINITIONS) {
      if (isReadable(text, vocabulary.with(spell({ kind, name }))))
        return `The bot could enforce it if you add: "${definition} ${name}."`;
    }
  }
  for (const attempt of shortenings(text, tokens)) {
    if (isReadable(attempt))
      return `The nearest that the bot could enforce, which may not be what you mean: "${attempt}"`;
  }
  return null;
}
