import { DateTime } from "luxon";
import { comingDay, nextDay } from "../../english/days.ts";
import { DAY, duration } from "../../english/durations.ts";
import { longest, oneOf, Sentence } from "../../english/parser.ts";
import { around } from "../../english/phrase.ts";
import type { Game } from "../game.ts";

export interface Term {
  /** Null unless it falls within the coming year. */
  readonly endsAt: number | null;
  /** The words that follow it. */
  readonly rest: string;
}

const YEAR = 366 * DAY;

const ending = longest(
  oneOf<(game: Game) => number | undefined>(
    around("until|till|til", comingDay).map(
      (fits) => (game) =>
        nextDay(fits, DateTime.fromMillis(game.time, { zone: game.world.timezone }))?.toMillis(),
    ),
    around("for [the next]", duration).map((length) => (game) => game.time + game.law.lengthOf(length)),
  ),
);

/** The "until 27 January" or "for 2 weeks" with which some words begin. */
export function termIn(game: Game, words: string): Term | undefined {
  const sentence = new Sentence(words, game.law.vocabulary);
  const [found] = ending.run(sentence, 0);
  if (!found) return undefined;
  const at = found.value(game) ?? Infinity;
  return {
    endsAt: at > game.time && at <= game.time + YEAR ? at : null,
    rest: words.slice(sentence.tokens[found.end - 1]?.end).replace(/^[\s:,;.–—-]+/, ""),
  };
}
