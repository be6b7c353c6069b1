/** How much a mail's talk sounds like a move. A hunch can raise a question, drop one or hold a move back, and never plays anything. */

import { Sentence, type Parser } from "../../language/parser.ts";
import type { Game } from "../game.ts";
import { perRegistry } from "../registry.ts";
import { vocabularyOf } from "../vocabulary.ts";
import { countWords } from "./cues.ts";
import { featuresOf, INTENTS, oddsOf, parseWeights, type Setting } from "./hunch-model.ts";
import { WEIGHTS } from "./hunch-weights.ts";
import { movesOf, type Hearing, type Hunch, type Remark } from "./move.ts";

/** The model has learnt from messages of about this many words at most. */
const MOST_WORDS_TOGETHER = 40;
const MOST_REMARKS = 30;
/** Among many sentences, one is likelier to sound like a move by chance. */
const DISCOUNT_FOR_A_PART = 0.75;
/** Words beside a move are mostly its reason. */
const DISCOUNT_BESIDE_A_MOVE = 0.6;
const DISCOUNT_FOR_AN_ANSWER = 0.3;

const weightsOf = perRegistry(() => parseWeights(WEIGHTS));

/** A long mail is an essay, in which only its first and last sentences could be a move. */
export function endsOf(talk: readonly Remark[]): readonly Remark[] {
  const half = MOST_REMARKS / 2;
  return talk.length > MOST_REMARKS ? [...talk.slice(0, half), ...talk.slice(-half)] : talk;
}

/** It answers a quoted question that is not about the game's business. */
function answersPlayer({ part: { quote, isAnswer }, text }: Remark): boolean {
  return isAnswer === true && /^\W*(yes|no)\b/i.test(text) && !/\b(vot|judg)/i.test(quote.slice(-200));
}

function oddsFor(text: string, setting: Setting, game: Game): number[] {
  return oddsOf(featuresOf(text, vocabularyOf(game), setting), weightsOf(game.registry));
}

export function oddsOfAMove(text: string, hearing: Hearing): number {
  return 1 - (oddsFor(text, settingOf(hearing), hearing.game)[0] ?? 1);
}

/** That these words, which follow a move, take it back. */
export function oddsOfUndoing(sequel: string, game: Game): number {
  return oddsFor(sequel, "after", game)[INTENTS.indexOf("undo")] ?? 0;
}

function hunchAbout(remark: Remark, setting: Setting, { game }: Hearing, discount: number): Hunch {
  const [talk = 1, ...moves] = oddsFor(remark.text, setting, game);
  const intent = INTENTS[1 + moves.indexOf(Math.max(...moves))] ?? "talk";
  return {
    intent,
    odds: (1 - talk) * discount * (answersPlayer(remark) ? DISCOUNT_FOR_AN_ANSWER : 1),
    remark,
  };
}

export function settingOf({ game, post }: Hearing): Setting {
  return movesOf(game.registry).all.flatMap((type) => type.settingOf?.(game, post) ?? [])[0] ?? "none";
}

/** The strongest first. Short talk is taken together as well, since its sentences colour each other. */
export function hunchesIn(talk: readonly Remark[], hearing: Hearing): Hunch[] {
  const [first, second] = talk;
  if (!first) return [];
  const setting = settingOf(hearing);
  const text = endsOf(talk)
    .map((remark) => remark.text)
    .join(" ");
  const isAlone = talk.length === hearing.parts.length && !talk.some(({ isBesideMove }) => isBesideMove);
  const together = isAlone && countWords(text) <= MOST_WORDS_TOGETHER ? [{ ...first, text }] : [];
  const apart = second || together.length === 0 ? endsOf(talk) : [];
  return [
    ...together.map((remark) => hunchAbout(remark, setting, hearing, 1)),
    ...apart.map((remark) =>
      hunchAbout(
        remark,
        setting,
        hearing,
        remark.isBesideMove ? DISCOUNT_BESIDE_A_MOVE : DISCOUNT_FOR_A_PART,
      ),
    ),
  ].toSorted((a, b) => b.odds - a.odds);
}

/** All that a parser can read anywhere in the remark, taking the longest reading at each place. */
export function spot<T>(parser: Parser<T>, { remark }: Hunch, game: Game): T[] {
  const sentence = new Sentence(remark.text.slice(0, 500), vocabularyOf(game));
  const found: T[] = [];
  for (let at = 0; at < sentence.tokens.length;) {
    const [longest] = parser.run(sentence, at).toSorted((a, b) => b.end - a.end);
    if (longest) found.push(longest.value);
    at = Math.max(at + 1, longest?.end ?? 0);
  }
  return found;
}
