import { readOn } from "../english/dates.ts";
import { Vocabulary, type Name } from "../english/vocabulary.ts";
import { spellPlayers } from "../language/terms.ts";
import { Game } from "./game.ts";
import { defineHook } from "./hooks.ts";
import { dateAt } from "./law/commencement.ts";
import { players, type Player } from "./roster.ts";

/** The names of a mechanic's own that a move may use. */
export const namesHook = defineHook<(game: Game) => Name[]>();

function namesOfPlayers(seated: readonly Player[]): Vocabulary {
  return new Vocabulary(spellPlayers(seated.map(({ name }) => name)));
}

/** Some names that the rules define, and then the players', as they are read today. */
export function withPlayers(terms: Vocabulary, game: Game): Vocabulary {
  const today = readOn(dateAt(game.time, game.venue.timezone));
  return new Vocabulary([today], [terms, game.registry.recall(namesOfPlayers, players(game))]);
}

/** Every name that a player may use in a move. */
export function vocabularyOf(game: Game): Vocabulary {
  return withPlayers(game.law.vocabulary, game).with(game.registry.gather(namesHook, game));
}
