import type { Game } from "../../engine/game.ts";
import type { GameEvent } from "../../engine/state.ts";
import { singular } from "../../english/inflection.ts";
import { judgementAsked, rulingGiven, type Case } from "./docket.ts";

function wordsOf(text: string): string[] {
  const plain = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return (plain.match(/[\p{L}\p{N}]+/gu) ?? []).map(singular);
}

const ARTICLES = new Set(["a", "an", "the"]);

/** The questions, newest first, that have each of these words in them, in a ruling or in a party's name. */
export function judgementsAbout(
  { venue: { archive } }: Game,
  search: string,
): GameEvent<Omit<Case, "judges" | "ruling">>[] {
  // Whole words, since "hat" is in every "that".
  const wanted = wordsOf(search).filter((word) => !ARTICLES.has(word));
  return archive
    .find(judgementAsked, { newestFirst: true })
    .filter(({ data: { number, asker, question } }) => {
      if (wanted.length === 0) return true;
      const rulings = archive
        .find(rulingGiven, { key: number })
        .map(({ data }) => `${data.judge} ${data.ruling}`);
      const words = new Set(wordsOf([asker, question, ...rulings].join(" ")));
      return wanted.every((word) => words.has(word));
    });
}
