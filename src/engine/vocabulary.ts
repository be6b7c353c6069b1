import { Vocabulary, type Name } from "../english/vocabulary.ts";
import { spellPlayers } from "../language/terms.ts";
import { Game } from "./game.ts";
import { defineHook } from "./hooks.ts";
import { players, type Player } from "./roster.ts";

/** The names of a mechanic's own that a move may use. */
export const namesHook = defineHook<(game: Game) => Name[]>();

function namesOfPlayers(seated: readonly Player[]): Vocabulary {
  return new Vocabulary(spellPlayers(seated.map(({ name }) => name)));
}

/** Some names that the rules define, and then the players'. */
export function withPlayers(terms: Vocabulary, game: Game): Vocabulary {
  return new Vocabulary([], [terms, game.registry.recall(namesOfPlayers, players(game))]);
}

/** Every name that a player may use in a move. */
export function vocabularyOf(game: Game): Vocabulary {
  return withPlayers(game.law.vocabulary, game).with(game.registry.gather(namesHook, game));
}
