import type { Game } from "../game.ts";
import { withPlayers } from "../vocabulary.ts";
import { DAY, duration } from "../../english/durations.ts";
import { moment } from "../../english/moments.ts";
import { longest, oneOf, Sentence } from "../../english/parser.ts";
import { around } from "../../english/phrase.ts";
import { nextOnCalendar } from "./calendar.ts";

export interface Term {
  /** Null unless it falls within the coming year. */
  readonly endsAt: number | null;
  /** The words that follow it. */
  readonly rest: string;
}

const YEAR = 366 * DAY;

const ending = longest(
  oneOf<(game: Game) => number>(
    around("until|till|til", moment).map((when) => (game) => nextOnCalendar(when, game.time, game)),
    around("for [the next]", duration).map((length) => (game) => game.time + game.law.lengthOf(length)),
  ),
);

/** The "until 27 January" or "for 2 weeks" with which some words begin. */
export function termIn(game: Game, words: string): Term | undefined {
  const sentence = new Sentence(words, withPlayers(game.law.vocabulary, game));
  const [found] = ending.run(sentence, 0);
  if (!found) return undefined;
  const at = found.value(game);
  return {
    endsAt: at > game.time && at <= game.time + YEAR ? at : null,
    rest: words.slice(sentence.tokens[found.end - 1]?.end).replace(/^[\s:,;.–—-]+/, ""),
  };
}
