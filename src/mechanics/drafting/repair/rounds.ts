/** Players speak of rounds and turns in any game, and the bot has them only where the rules do. */

import { reworded, type Rewording } from "../../../language/everyday.ts";

export const SPEAKS_OF_ROUNDS =
  /\b(each|every|per|a|the|your|their|\d+|third|other) (new )?(rounds?|turns?)\b(?! (of turns|up|down|in|into))/i;

const LIMITS: readonly Rewording[] = [
  [/\b(once|twice|times|proposals?) (?:per|a|each|every) (round|turn)\b/gi, "$1 a $2"],
];

const BY_TURNS: readonly Rewording[] = [
  [
    /\b(?:at the end of (?:each|every|the|a)|each|every|(?<!once |twice |times )(?:per|a)) round\b(?! of)/gi,
    "whenever a round of turns ends",
  ],
  [/\b(?:each|every|on your) turn\b/gi, "at the start of your turn"],
];

const BY_CALENDAR: readonly Rewording[] = [
  [/\b(each|every|per|a|the|\d+) round(s?)\b/gi, "$1 week$2"],
  [/\bat the (start|beginning|end) of (?:your|their) turn\b/gi, "at the $1 of each day"],
  [/\b(?:on )?(?:your|their) turn\b/gi, "each day"],
  [/\b(each|every|per|a|\d+) turn(s?)\b/gi, "$1 day$2"],
];

/** The text in the game's own measures, and a note for the players if that takes a liberty. */
export function inGameTime(text: string, hasTurns: boolean): { text: string; note?: string } {
  if (!SPEAKS_OF_ROUNDS.test(text)) return { text };
  const byTurns = hasTurns ? reworded(text, [...LIMITS, ...BY_TURNS]) : text;
  if (hasTurns && !/\ba (round|turn)\b(?! of)/i.test(byTurns)) return { text: byTurns };
  if (hasTurns)
    return {
      text: byTurns.replace(/\ba (round|turn)\b(?! of)/gi, "a day"),
      note: "Limits go by the calendar, so a day stands for a turn or a round",
    };
  return {
    text: reworded(text, BY_CALENDAR),
    note: "This game has no turns, so a day stands for a turn and a week for a round",
  };
}
