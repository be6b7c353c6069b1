/** The story of the game, told from its events. */

import type { Game } from "../../engine/game.ts";
import { ruleChanged } from "../../engine/law/rules.ts";
import { inPublic, publicGame } from "../../engine/sight.ts";
import { type EventType, type GameEvent, isEvent } from "../../engine/state.ts";

const MOST_ENTRIES = 200;

export interface Entry {
  /** The same whenever it is told. */
  id: string;
  at: number;
  kind: "rule" | "result" | "ruling" | "people" | "move" | "happening" | "routine";
  /** "Ada raided Bo, rolled a 5, and took 4 ore (Piracy)." */
  text: string;
  actor: string | null;
  /** The other players to whom it happened. */
  touches: readonly string[];
  hasRoll: boolean;
  rules: readonly number[];
  ballot: number | null;
}

function told(game: Game, events: Iterable<GameEvent>): Entry[] {
  const entries: Entry[] = [];
  for (const event of events) {
    const text = game.registry.events.get(event.type).news?.(event.data);
    if (!text) continue;
    const isRule = isEvent(ruleChanged, event);
    const rule = isRule ? event.data.rule.number : event.rule;
    entries.push({
      id: `${event.at}-${entries.length}`,
      at: event.at,
      kind: isRule ? "rule" : "happening",
      text,
      actor: null,
      touches: [],
      hasRoll: false,
      rules: rule === null ? [] : [rule],
      ballot: null,
    });
  }
  return entries.slice(-MOST_ENTRIES);
}

/** What the public saw after `from` and up to `to`, oldest first, with routine summed up. Its length is bounded. */
export function chronicle(game: Game, from: number, to: number = Infinity): Entry[] {
  return told(game, publicGame(game).venue.archive.between(from, to));
}

/** The same since the latest event of a type, which parts even the events of one instant. */
export function chronicleSince(game: Game, last: EventType): Entry[] {
  return told(game, publicGame(game).venue.archive.newsSince(last));
}

/** The same for some events of one decision, as it is being played. */
export function chronicleOf(game: Game, events: readonly GameEvent[]): Entry[] {
  return told(game, inPublic(game.registry, events));
}
