/** The recipes in a game's own terms, and those that are most like a draft. */

import { excerpt, heading, type Block } from "../engine/document.ts";
import type { Game } from "../engine/game.ts";
import type { Law } from "../engine/law/law.ts";
import { playerNames } from "../engine/roster.ts";
import { isFunctionWord } from "../english/coinage.ts";
import { moniesIn } from "../english/everyday.ts";
import { plural } from "../english/inflection.ts";
import { compile } from "../procedure/proposals/compile.ts";
import { isEnforcedInFull } from "./fresh-sentences.ts";
import { RECIPES, type Recipe, type Source } from "./recipes.ts";

const KEYWORD_WEIGHT = 3;
/** A rare keyword, or several words of the text. */
const LEAST_LIKENESS = 2;

function inTermsOf(game: Game, text: string): string {
  const [money] = moniesIn(game.law.vocabulary);
  const named =
    money === undefined
      ? text
      : text.replace(/\bcoins\b/g, () => plural(money)).replace(/\bcoin\b/g, () => money);
  return named.replaceAll("{other}", () => playerNames(game).at(-1) ?? "");
}

function withCurrency(game: Game, text: string): string {
  const isWanted = text.includes("coin") && moniesIn(game.law.vocabulary).length === 0;
  return isWanted ? `There is a currency called the coin.\n${text}` : text;
}

function verdictsUnder(_law: Law): Map<string, boolean> {
  return new Map();
}

function runsWhole(game: Game, text: string): boolean {
  const verdicts = game.registry.recall(verdictsUnder, game.law);
  const verdict = verdicts.get(text) ?? isEnforcedInFull(compile(game, text, ""));
  verdicts.set(text, verdict);
  return verdict;
}

/** In the first of its texts that this game would enforce in full. With none, the game does not show it. */
function fitted(game: Game, { otherwise = [], ...recipe }: Source): Recipe[] {
  const text = [recipe.text, ...otherwise]
    .map((one) => withCurrency(game, inTermsOf(game, one)))
    .find((one) => runsWhole(game, one));
  return text === undefined ? [] : [{ ...recipe, text, steps: inTermsOf(game, recipe.steps) }];
}

export function cookbookFor(game: Game): Recipe[] {
  return RECIPES.flatMap((source) => fitted(game, source));
}

export function recipeCalled(game: Game, title: string | undefined): Recipe | undefined {
  const source = RECIPES.find((one) => one.title === title);
  return source && fitted(game, source)[0];
}

export function showRecipes(recipes: readonly Recipe[]): Block[] {
  return recipes.flatMap(({ title, text }) => [heading(title), excerpt(text)]);
}

function stemsIn(text: string): Set<string> {
  const words =
    text
      .toLowerCase()
      .slice(0, 2000)
      .match(/\p{L}{3,}/gu) ?? [];
  return new Set(
    words
      .filter((word) => !isFunctionWord(word))
      .map((word) => word.replace(/(?<=...)(ing|e[sd]?|s)$/, "").replace(/(.)\1$/, "$1")),
  );
}

/** The likest first. A word that many of the `options` have counts for little. */
export function likest<T>(
  text: string,
  options: readonly T[],
  wordsOf: (option: T) => readonly (readonly [string, number])[],
  least: number,
): T[] {
  const wanted = [...stemsIn(text)];
  const weighed = options.map((option) =>
    wordsOf(option).map(([words, weight]) => ({ stems: stemsIn(words), weight })),
  );
  const rarity = wanted.map(
    (stem) =>
      1 / Math.sqrt(weighed.filter((parts) => parts.some(({ stems }) => stems.has(stem))).length || 1),
  );
  const likeness = weighed.map((parts) =>
    wanted.reduce(
      (sum, stem, at) =>
        sum +
        (rarity[at] ?? 0) * Math.max(0, ...parts.map(({ stems, weight }) => (stems.has(stem) ? weight : 0))),
      0,
    ),
  );
  return options
    .map((option, at) => ({ option, score: likeness[at] ?? 0 }))
    .filter(({ score }) => score >= least)
    .toSorted((a, b) => b.score - a.score)
    .map(({ option }) => option);
}

export function recipesLike(game: Game, text: string, most: number): Recipe[] {
  const like = likest(
    text,
    RECIPES,
    (recipe) => [
      [recipe.keywords, KEYWORD_WEIGHT],
      [inTermsOf(game, recipe.text), 1],
    ],
    LEAST_LIKENESS,
  );
  return like.slice(0, most).flatMap((source) => fitted(game, source));
}
