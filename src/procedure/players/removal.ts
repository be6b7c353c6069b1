import type { Game } from "../../engine/game.ts";
import { sentencesOf } from "../../engine/law/lines.ts";
import { defineSetting } from "../../engine/law/setting.ts";
import { refused, type Verdict } from "../../engine/move.ts";
import { vocabularyOf } from "../../engine/vocabulary.ts";
import { oneOf, Sentence } from "../../english/parser.ts";
import { phrase } from "../../english/phrase.ts";
import { IS } from "../../english/words.ts";
import { player } from "../../language/terms.ts";

export const noRemoval = defineSetting({
  name: "no-removal",
  slots: {},
  wordings: ["no (rule|proposal) (may|can) [be passed that] removes? [a] players? [from the game]"],
  examples: ["No rule may remove a player from the game."],
  says: "A proposal that plainly puts a player out of the game is refused.",
  isLasting: true,
});

const FROM_GAME = "(from|of) (the|this) game";
const someone = oneOf<unknown>(player, phrase`(a|any|that|the|each|every|all) players?|they|anyone|whoever`);

const removal = oneOf<unknown>(
  phrase`${IS} [then|permanently] ((removed|ejected|dropped|banned|out|thrown out) ${FROM_GAME}|expelled|eliminated|kicked (out|${FROM_GAME})|no longer (a player|players|in the game))`,
  phrase`(ceases? to be a player|must leave the game)`,
  phrase`(remove|eject|ban|drop|throw|kick) ${someone} [out] ${FROM_GAME}`,
  phrase`(expel|eliminate|kick out) ${someone}`,
  phrase`kick ${someone} out`,
  phrase`${player} ${IS} removed`,
);

/** Refuses a proposal's text if the rules forbid removing players and it plainly does. */
export function objectToRemoval(game: Game, { text }: { text: string }): Verdict | null {
  const ban = game.law.get(noRemoval);
  if (!ban || text.length > game.venue.limits.proposalCharacters) return null;
  const vocabulary = vocabularyOf(game);
  const offending = sentencesOf(text.replace(/(?<!\n)\n(?!\n)/g, " ")).find(({ text: words }) => {
    if (/\b(no|not|never|nobody|cannot)\b(?! longer)|n't/i.test(words)) return false;
    const sentence = new Sentence(words, vocabulary);
    const isAboutPlayers = sentence.tokens.some((_, at) => someone.run(sentence, at).length > 0);
    return isAboutPlayers && sentence.tokens.some((_, at) => removal.run(sentence, at).length > 0);
  });
  return offending ? refused(`No rule may remove a player. This would: "${offending.text}"`, ban) : null;
}
