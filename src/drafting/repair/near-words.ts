/** Words that most often mean one of the grammar's, but not always. None has a direction that the other lacks. */

import { reworded, type Rewording } from "../../english/everyday.ts";

const NEAR_WORDS: readonly Rewording[] = [
  [/\b(?:score|collect|find|win|make)(s?)(?= \d)/gi, "gain$1"],
  [/\b(?:gets|is) (?:taxed|charged|docked)(?= \d)/gi, "loses"],
  [/\b(?:get|are) (?:taxed|charged|docked)(?= \d)/gi, "lose"],
  [/\bon ((?:mon|tues|wednes|thurs|fri|satur|sun)day)\b/gi, "every $1"],
  [/\bgo(?:e(s))? for(?= \d)/gi, "cost$1"],
  [/\bthe leader\b|\bwhoever(?:'s| is) (?:winning|in the lead)\b/gi, "the player with the most points"],
  [/\bwhoever(?:'s| is) (?:losing|last|in last place)\b/gi, "the player with the fewest points"],
  [/\b(can|may) (?:trade|swap|exchange|convert) (\d+ \p{L}+) (?:for|into) /giu, "$1 sell $2 for "],
];

export function inNearWords(text: string): string {
  return reworded(text, NEAR_WORDS);
}
