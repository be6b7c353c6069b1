/** Starts that differ from player to player. */

import type { Game } from "../../engine/game.ts";
import { defineStatement } from "../../engine/law/statements.ts";
import { holds, isOneOf } from "../../language/run/evaluate.ts";
import { orElse } from "../../language/run/scene.ts";
import { partsOf, type Statement } from "../../language/syntax/statements.ts";
import type { Member } from "../../language/syntax/union.ts";
import { contextOf } from "../scene/scene.ts";

export const start = defineStatement("start", {
  examples: ["Each Sailor starts with 2d6 points.", "Each Tinker starts with 2 ships."],
  key: ({ who, goods, provided }) =>
    JSON.stringify([who, partsOf(goods).map(({ resource }) => resource), provided]),
  note: () => "Each is given that once, as soon as this applies to them.",
});

export function appliesTo(
  game: Game,
  player: string,
  { who, provided }: Member<Statement, "start">,
): boolean {
  const context = { ...contextOf(game), self: player };
  return orElse(false, () => isOneOf(player, who, context) && (!provided || holds(provided, context)));
}

/** Such a start stands in place of the one for everyone. */
export function hasOwnStart(game: Game, player: string, goods: string): boolean {
  return game.law
    .all(start)
    .some(
      ({ value }) =>
        partsOf(value.goods).some(({ resource }) => resource === goods) && appliesTo(game, player, value),
    );
}
