/** Which of the live ballots a piece of talk, a heading or a quote speaks of. */

import type { Game } from "../../engine/game.ts";
import { escapeRegExp } from "../../english/sentences.ts";
import { liveBallots, type Ballot } from "../../procedure/ballots/ballot.ts";

interface Mention {
  readonly ballot: Ballot;
  readonly index: number;
  /** By its number, or with a capital. "Hats" is the proposal, where "hats" may be only hats. */
  readonly isPointed: boolean;
}

const LONGEST_TEXT = 5000;
const NUMBER = /(?:#|\b(?:proposal|motion|prop|number) ?#?)(\d{1,9})\b/gi;

export function mentionsIn(game: Game, whole: string): Mention[] {
  const text = whole.slice(-LONGEST_TEXT);
  const lower = text.toLowerCase();
  const numbers = [...text.matchAll(NUMBER)];
  return liveBallots(game)
    .flatMap((ballot) => {
      const byNumber = numbers.filter(([, number]) => Number(number) === ballot.number);
      const byName = lower.includes(ballot.name.toLowerCase())
        ? [
            ...text.matchAll(
              new RegExp(`(?<![\\p{L}\\p{N}])${escapeRegExp(ballot.name)}(?![\\p{L}\\p{N}])`, "giu"),
            ),
          ]
        : [];
      return [...byNumber, ...byName].map(({ 0: written, index }) => ({
        ballot,
        index,
        isPointed: /\d/.test(written) || written !== written.toLowerCase(),
      }));
    })
    .toSorted((a, b) => a.index - b.index);
}

export function ballotsIn(game: Game, text: string): Ballot[] {
  return [...new Set(mentionsIn(game, text).map(({ ballot }) => ballot))];
}

const LABEL_WORDS =
  /\b(on|re|for|as|to|about|regarding|now|next|and|the|my|vote|proposal|motion|prop|number|by \p{L}+|\p{L}+'s|finally|first|then|lastly)\b|[^\p{L}]/giu;

/** The ballots for which this is a label and no more, as "On Boots:" is. */
export function labelledBy(game: Game, text: string): Ballot[] {
  if (text.length > 200) return [];
  const ballots = ballotsIn(game, text);
  const rest = ballots.reduce(
    (left, { name }) => left.replace(new RegExp(escapeRegExp(name), "gi"), " "),
    text,
  );
  return rest.replace(LABEL_WORDS, "") === "" ? ballots : [];
}
