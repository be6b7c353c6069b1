import { readOn } from "../english/dates.ts";
import { Vocabulary, type Name } from "../english/vocabulary.ts";
import { spellPlayers } from "../language/terms.ts";
import { Game } from "./game.ts";
import { defineHook } from "./hooks.ts";
import { dateAt } from "./law/commencement.ts";
import { perRegistry } from "./registry.ts";
import { players, type Player } from "./roster.ts";
import { endOfPeriod } from "./time/calendar.ts";

/** The names of a mechanic's own that a move may use. */
export const namesHook = defineHook<(game: Game) => Name[]>();

function namesOfPlayers(seated: readonly Player[]): Vocabulary {
  return new Vocabulary(spellPlayers(seated.map(({ name }) => name)));
}

const latestDay = perRegistry((): { zone?: string; from: number; until: number; names: Vocabulary } => ({
  from: 0,
  until: 0,
  names: new Vocabulary(),
}));

/** Calendars are slow, and each mail asks several times. */
function namesOfToday({ registry, time, venue: { timezone: zone } }: Game): Vocabulary {
  const day = latestDay(registry);
  if (day.zone === zone && day.from <= time && time < day.until) return day.names;
  const names = new Vocabulary([readOn(dateAt(time, zone))]);
  return Object.assign(day, { zone, from: time, until: endOfPeriod("day", time, zone), names }).names;
}

/** Some names that the rules define, and then the players', as they are read today. */
export function withPlayers(terms: Vocabulary, game: Game): Vocabulary {
  return new Vocabulary([], [terms, game.registry.recall(namesOfPlayers, players(game)), namesOfToday(game)]);
}

/** Every name that a player may use in a move. */
export function vocabularyOf(game: Game): Vocabulary {
  return withPlayers(game.law.vocabulary, game).with(game.registry.gather(namesHook, game));
}
