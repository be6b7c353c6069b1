/**
 * The story of the game, told from its events. Nothing is stored, so an old game is told as a new one is.
 * Events become facts, which gather into episodes; like episodes make a series; and each series is worded as an entry.
 */

import type { Game } from "../../engine/game.ts";
import { inPublic, publicGame } from "../../engine/sight.ts";
import type { GameEvent } from "../../engine/state.ts";
import { sayNumber } from "../../english/numbers.ts";
import { episodesOf } from "./episodes.ts";
import type { Kind } from "./facts.ts";
import { interestOf } from "./interest.ts";
import { type Series, summedUp } from "./series.ts";
import { tell } from "./telling.ts";

const MOST_ENTRIES = 200;

export interface Entry {
  /** The same whenever it is told. */
  id: string;
  at: number;
  kind: Kind;
  /** "Ada raided Bo, rolled a 5, and took 4 ore (Piracy)." */
  text: string;
  actor: string | null;
  /** The other players to whom it happened. */
  touches: readonly string[];
  hasRoll: boolean;
  /** Those that it changed, if its kind is "rule", and otherwise those under which it happened. */
  rules: readonly number[];
  /** The id of the ballot whose result it is. */
  ballot: number | null;
  /** The number of the proposal or motion whose result it is. */
  decides: number | null;
  /** The number of a proposal, if its making or revising is all that it tells. */
  tables: number | null;
  /** Where there is too much to tell, the lowest gives way first. */
  interest: number;
}

function entryOf(game: Game, series: Series): Entry {
  const { first, last, kind, actors, touches, rules, hasRoll } = series;
  return {
    id: `${first.at}-${first.place}`,
    at: last.at,
    kind,
    text: tell(game, series),
    actor: actors.size === 1 ? (first.deed?.actor ?? null) : null,
    touches: [...touches],
    hasRoll,
    rules: kind === "rule" ? first.revisions.flatMap(({ rule }) => rule ?? []) : [...rules],
    ballot: first.deed?.ballot?.id ?? null,
    decides: first.deed?.ballot?.number ?? null,
    tables: first.effects.length + first.rolls.length === 0 ? (first.deed?.tables ?? null) : null,
    interest: interestOf(series),
  };
}

function omission({ first }: Series, count: number): Entry {
  const [id, text] = [`${first.at}-omitted`, `${sayNumber(count)} lesser or earlier entries are left out.`];
  return {
    id,
    at: first.at,
    kind: "routine",
    text,
    actor: null,
    touches: [],
    hasRoll: false,
    rules: [],
    ballot: null,
    decides: null,
    tables: null,
    interest: 0,
  };
}

/** The events must be as the public sees them. */
export function chronicleFrom(game: Game, events: Iterable<GameEvent>): Entry[] {
  const all = summedUp(game, episodesOf(game, events));
  const [oldest] = all;
  if (!oldest || all.length <= MOST_ENTRIES) return all.map((series) => entryOf(game, series));
  const byWorth = all.toSorted((a, b) => interestOf(a) - interestOf(b));
  const kept = new Set(byWorth.slice(1 - MOST_ENTRIES));
  return [
    omission(oldest, all.length - kept.size),
    ...all.filter((series) => kept.has(series)).map((series) => entryOf(game, series)),
  ];
}

/** What the public saw after `from` and up to `to`, oldest first, with routine summed up. Its length is bounded. */
export function chronicle(game: Game, from: number, to: number = Infinity): Entry[] {
  return chronicleFrom(game, publicGame(game).venue.archive.between(from, to));
}

/** The same for some events of one decision, as it is being played. */
export function chronicleOf(game: Game, events: readonly GameEvent[]): Entry[] {
  return chronicleFrom(game, inPublic(game.registry, events));
}
