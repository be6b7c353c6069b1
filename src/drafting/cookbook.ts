/** The recipes in a game's own terms, and those that are most like a draft. */

import { excerpt, heading, type Block } from "../engine/document.ts";
import type { Game } from "../engine/game.ts";
import { playerNames } from "../engine/roster.ts";
import { isFunctionWord } from "../english/coinage.ts";
import { moniesIn } from "../english/everyday.ts";
import { plural } from "../english/inflection.ts";
import { RECIPES, type Recipe } from "./recipes.ts";

const KEYWORD_WEIGHT = 3;
/** A rare keyword, or several words of the text. */
const LEAST_LIKENESS = 2;

export function cookbookFor(game: Game): Recipe[] {
  const [money] = moniesIn(game.law.vocabulary);
  const inTerms = (text: string): string =>
    text
      .replace(/\bcoins?\b/g, (word) =>
        money === undefined ? word : word === "coin" ? money : plural(money),
      )
      .replaceAll("{other}", () => playerNames(game).at(-1) ?? "");
  return RECIPES.map((recipe) => ({
    ...recipe,
    text: `${money === undefined && recipe.text.includes("coin") ? "There is a currency called the coin.\n" : ""}${inTerms(recipe.text)}`,
    steps: inTerms(recipe.steps),
  }));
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

export function recipesLike(game: Game, text: string): Recipe[] {
  return likest(
    text,
    cookbookFor(game),
    (recipe) => [
      [recipe.keywords, KEYWORD_WEIGHT],
      [recipe.text, 1],
    ],
    LEAST_LIKENESS,
  );
}
