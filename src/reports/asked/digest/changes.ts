import type { Game } from "../../../engine/game.ts";
import { inPresentNames } from "../../../engine/law/renaming.ts";
import { ruleChanged } from "../../../engine/law/rules.ts";
import { publicGame } from "../../../engine/sight.ts";
import { type EventType, isEvent } from "../../../engine/state.ts";
import { holdingChanged } from "../../../world/state/ledger.ts";

export interface Changes {
  readonly rules: ReadonlySet<number | null>;
  /** Net gains, by resource and then by player. */
  readonly gains: ReadonlyMap<string, ReadonlyMap<string, number>>;
}

/** Its memory does not grow with the length of an outage. */
export function changesSince(game: Game, last: EventType): Changes {
  const rules = new Set<number | null>();
  const gains = new Map<string, Map<string, number>>();
  for (const event of publicGame(game).venue.archive.since(last)) {
    if (isEvent(ruleChanged, event) && event.data.cause.kind !== "founding")
      rules.add(event.data.rule.number);
    if (!isEvent(holdingChanged, event) || event.data.isOpening) continue;
    const { player, resource, change } = inPresentNames(game, event.data, event.at);
    const byPlayer = gains.get(resource) ?? new Map<string, number>();
    gains.set(resource, byPlayer.set(player, (byPlayer.get(player) ?? 0) + change));
  }
  return { rules, gains };
}
