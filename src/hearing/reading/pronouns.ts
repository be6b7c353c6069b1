/** Puts what a move has just named in the place of "it" or "them" in the next. */

import type { WrittenMove } from "../finds/find.ts";

const PRONOUN = /"[^"]*"|(?<!\b(?:name|call) )\b(it|them|him|her|there)\b(?!')/gi;
const EARLIER_CLAUSES = /^(.*[^\s,;])(?:[,;]| and| then) /i;
const JOINER = /(?:[,;]| and)+$/i;
const MOST_PRONOUNS = 4;

/** The sentence with "them" as goods, and then as a player. `earlier` is the move of the sentence before. */
export function withAntecedents(
  sentence: string,
  lastMoveIn: (text: string) => WrittenMove | undefined,
  earlier: WrittenMove | undefined,
): string[] {
  const pronouns = [...sentence.matchAll(PRONOUN)].filter(([, word]) => word !== undefined);
  if (pronouns.length === 0 || pronouns.length > MOST_PRONOUNS) return [];
  return [/^(him|her)$/i, /^(him|her|them)$/i].flatMap((personal) => {
    let [text, from] = ["", 0];
    for (const { 0: word, index } of pronouns) {
      text += sentence.slice(from, index);
      const clauses = EARLIER_CLAUSES.exec(text)?.[1]?.replace(JOINER, "");
      const move = (clauses === undefined ? undefined : lastMoveIn(clauses)) ?? earlier;
      const name = move?.type.wording.names?.(move.data)[personal.test(word) ? "player" : "thing"];
      text += name !== undefined && /^there$/i.test(word) ? `to ${name}` : (name ?? word);
      from = index + word.length;
    }
    text += sentence.slice(from);
    return text === sentence ? [] : text;
  });
}
