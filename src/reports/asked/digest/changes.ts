import type { Game } from "../../../engine/game.ts";
import { inPresentNames } from "../../../engine/law/renaming.ts";
import { ruleChanged } from "../../../engine/law/rules.ts";
import { publicGame } from "../../../engine/sight.ts";
import { type EventType, type GameEvent, isEvent } from "../../../engine/state.ts";
import { holdingChanged } from "../../../world/state/ledger.ts";
import { chronicleFrom, type Entry } from "../../chronicle/chronicle.ts";

export interface Changes {
  readonly rules: ReadonlySet<number | null>;
  /** Net gains, by resource and then by player. */
  readonly gains: ReadonlyMap<string, ReadonlyMap<string, number>>;
}

/** Reads the events once, for both. Its memory does not grow with the length of an outage. */
export function newsSince(game: Game, last: EventType): { entries: Entry[]; changes: Changes } {
  const rules = new Set<number | null>();
  const gains = new Map<string, Map<string, number>>();
  function* noted(): Generator<GameEvent> {
    for (const event of publicGame(game).venue.archive.since(last)) {
      yield event;
      if (isEvent(ruleChanged, event) && event.data.cause.kind !== "founding")
        rules.add(event.data.rule.number);
      if (!isEvent(holdingChanged, event) || event.data.isOpening) continue;
      const { player, resource, change } = inPresentNames(game, event.data, event.at);
      const byPlayer = gains.get(resource) ?? new Map<string, number>();
      gains.set(resource, byPlayer.set(player, (byPlayer.get(player) ?? 0) + change));
    }
  }
  return { entries: chronicleFrom(game, noted()), changes: { rules, gains } };
}
