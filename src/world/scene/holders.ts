import type { Game } from "../../engine/game.ts";
import { isOneOf } from "../../language/run/evaluate.ts";
import { orElse } from "../../language/run/scene.ts";
import type { Description } from "../../language/syntax/expressions.ts";
import { contextOf } from "./scene.ts";

/** A description that cannot be worked out fits nobody. */
export function isHolder(game: Game, player: string, who: Description): boolean {
  return orElse(false, () => isOneOf(player, who, contextOf(game)));
}
