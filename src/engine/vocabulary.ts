import { Vocabulary } from "../language/vocabulary.ts";
import type { Game } from "./game.ts";
import { spellPlayers } from "../program/terms.ts";
import { players, type Player } from "./roster.ts";

const known = new WeakMap<readonly Player[], Vocabulary>();

/** Some names that the rules define, and then the players'. */
export function withPlayers(terms: Vocabulary, game: Game): Vocabulary {
  const seated = players(game);
  let names = known.get(seated);
  if (!names) known.set(seated, (names = new Vocabulary(spellPlayers(seated.map(({ name }) => name)))));
  return new Vocabulary([], [terms, names]);
}

/** Every name that a player may use in a move. */
export function vocabularyOf(game: Game): Vocabulary {
  return withPlayers(game.law.vocabulary, game).with(
    game.registry.gather((mechanic) => mechanic.names?.(game)),
  );
}
