import type { Game } from "../game.ts";
import { withPlayers } from "../vocabulary.ts";
import { DAY, duration } from "../../english/durations.ts";
import { moment } from "../../english/moments.ts";
import { longest, oneOf, Sentence, type Parser } from "../../english/parser.ts";
import { around } from "../../english/phrase.ts";
import { nextOnCalendar } from "./calendar.ts";

interface Term {
  /** Null unless it falls within the coming year. */
  readonly endsAt: number | null;
  /** The words that follow it. */
  readonly rest: string;
}

const YEAR = 366 * DAY;

export type TermEnd = (game: Game) => number;

/** "until 27 January", "for 2 weeks". */
export const term: Parser<TermEnd> = longest(
  oneOf<TermEnd>(
    around("until|till|til", moment).map((when) => (game) => nextOnCalendar(when, game.time, game)),
    around("for [the next]", duration).map((length) => (game) => game.time + game.law.lengthOf(length)),
  ),
);

/** Null unless it falls within the coming year. */
export function endOfTerm(game: Game, end: TermEnd): number | null {
  const at = end(game);
  return at > game.time && at <= game.time + YEAR ? at : null;
}

/** The "until 27 January" or "for 2 weeks" with which some words begin. */
export function termIn(game: Game, words: string): Term | undefined {
  const sentence = new Sentence(words, withPlayers(game.law.vocabulary, game));
  const [found] = term.run(sentence, 0);
  if (!found) return undefined;
  return {
    endsAt: endOfTerm(game, found.value),
    rest: words.slice(sentence.tokens[found.end - 1]?.end).replace(/^[\s:,;.–—-]+/, ""),
  };
}
