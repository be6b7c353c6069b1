/** What some play did to the players' holdings, summed up. */

import type { Game } from "../../engine/game.ts";
import { playerNames } from "../../engine/roster.ts";
import { joinWords, quantity } from "../../english/inflection.ts";
import { sayNames } from "../../procedure/ballots/wording.ts";
import { balanceOf } from "../../world/state/ledger.ts";

const MOST_GROUPS = 6;

/** How much of a currency a player gains. */
export type Gains = (player: string, resource: string) => number;

export function gainsIn({ before, after }: { before: Game; after: Game }): Gains {
  return (player, resource) => balanceOf(after, player, resource) - balanceOf(before, player, resource);
}

/** Such as "gain 1 Relic and lose 2 points". Empty if nothing changes. */
export function sayGainsOf(player: string, { law }: Game, gains: Gains): string {
  return joinWords(
    law.namesOf("resource").flatMap((resource) => {
      const change = gains(player, resource);
      return change === 0 ? [] : `${change > 0 ? "gain" : "lose"} ${quantity(Math.abs(change), resource)}`;
    }),
  );
}

/** Such as "all 6 players would gain 1 Relic". Those who fare alike are named together. */
export function sayGains(game: Game, gains: Gains): string[] {
  const players = playerNames(game);
  const changes = players.map((player) => sayGainsOf(player, game, gains));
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
