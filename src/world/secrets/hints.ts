/** Words that may be a secret move gone wrong. To hold back mere talk costs its author a yes; a leak is for good. */

import { distance } from "fastest-levenshtein";
import type { Game } from "../../engine/game.ts";
import { playerNames } from "../../engine/roster.ts";
import { secret } from "./sight.ts";

const FIRST_PERSON = new Set(["i", "my", "me", "mine"]);
const MOST_WORDS_IN_A_MOVE = 10;

function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

function lettersOf(word: string): string {
  return word.split("").toSorted().join("");
}

/** The name with any ending, or with a slip in it. */
function resembles(word: string, name: string): boolean {
  const stem = name.length > 4 ? name.replace(/e$/, "") : name;
  if (word.startsWith(stem) || lettersOf(word.slice(0, name.length)) === lettersOf(name)) return true;
  const slips = name.length > 5 ? 2 : 1;
  return name.length > 2 && [word, word.slice(0, name.length)].some((one) => distance(one, name) <= slips);
}

export function hintsAtSecret(game: Game, text: string): boolean {
  const secrets = game.law.all(secret);
  if (secrets.length === 0) return false;
  const names = new Set(playerNames(game).flatMap(wordsIn));
  return text.split(/[.!?]\s|\n\n/).some((sentence) => {
    const words = wordsIn(sentence);
    const isOwn = words.some((word) => FIRST_PERSON.has(word));
    const isAimed =
      words[0] === "i" && words.length <= MOST_WORDS_IN_A_MOVE && words.some((word) => names.has(word));
    return secrets.some(({ value: { kind, name } }) => {
      const isNamed = words.some((word) => resembles(word, wordsIn(name)[0] ?? name));
      return kind === "action" ? isNamed || isAimed : isNamed && isOwn;
    });
  });
}
