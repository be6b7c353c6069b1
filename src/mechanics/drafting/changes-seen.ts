/** What some decisions did to the players' holdings, summed up. */

import type { Game } from "../../engine/game.ts";
import { playerNames } from "../../engine/roster.ts";
import { joinWords, quantity } from "../../language/inflection.ts";
import { sayNames } from "../ballots/wording.ts";
import { balanceOf } from "../holdings/ledger.ts";

const MOST_GROUPS = 6;

/** Such as "all 6 players would gain 1 Relic". Those who fare alike are named together. */
export function sayHoldingChanges(before: Game, after: Game): string[] {
  const players = playerNames(after);
  const resources = after.law.namesOf("resource");
  const changes = players.map((player) =>
    joinWords(
      resources.flatMap((resource) => {
        const change = balanceOf(after, player, resource) - balanceOf(before, player, resource);
        return change === 0 ? [] : `${change > 0 ? "gain" : "lose"} ${quantity(Math.abs(change), resource)}`;
      }),
    ),
  );
  const lines = [...new Set(changes)].filter(Boolean).map((change) => {
    const alike = players.filter((_, index) => changes[index] === change);
    if (alike.length === players.length && alike.length > 2)
      return `all ${alike.length} players would ${change}`;
    return `${sayNames(alike)} would ${alike.length > 1 ? "each " : ""}${change}`;
  });
  return lines.length > MOST_GROUPS
    ? [...lines.slice(0, MOST_GROUPS), "others would gain or lose too"]
    : lines;
}
