/** Players speak of rounds and turns in any game, and the bot has them only where the rules do. */

import { reworded, type Rewording } from "../../english/everyday.ts";

const SPEAKS_OF_ROUNDS =
  /\b(each|every|per|a|the|your|their|\d+|third|other) (new )?(rounds?|turns?)\b(?! (of turns|up|down|in|into))/i;

const BY_CALENDAR: readonly Rewording[] = [
  [/\b(each|every|per|a|the|\d+) round(s?)\b/gi, "$1 week$2"],
  [/\bat the (start|beginning|end) of (?:your|their) turn\b/gi, "at the $1 of each day"],
  [/\b(?:on )?(?:your|their) turn\b/gi, "each day"],
  [/\b(each|every|per|a|\d+) turn(s?)\b/gi, "$1 day$2"],
];

/** The text in the game's own measures, and a note for the players if that takes a liberty. */
export function inGameTime(text: string, hasTurns: boolean): { text: string; note?: string } {
  if (hasTurns || !SPEAKS_OF_ROUNDS.test(text)) return { text };
  return {
    text: reworded(text, BY_CALENDAR),
    note: "This game has no turns, so a day stands for a turn and a week for a round",
  };
}
