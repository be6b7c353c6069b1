/** A rest that ends by itself, on the day that the player named. */

import { z } from "zod";
import type { Block } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import { defineHook } from "../../engine/hooks.ts";
import type { Play } from "../../engine/play.ts";
import { defineSlice } from "../../engine/state.ts";

/** When each player who is resting, or only away, is back. */
export const returns = defineSlice("returns", new Map<string, number>());

export const returnSet = returns.event({
  name: "return-set",
  schema: z.object({ player: z.string(), at: z.number().nullable() }),
  apply: (draft, { player, at }) => (at === null ? draft.delete(player) : draft.set(player, at)),
});

export function forgetReturn(play: Play, { player }: { player: string }): void {
  if (play.get(returns).has(player)) play.record(returnSet, { player, at: null });
}

/** What a player has missed. */
export const returnHook = defineHook<(game: Game, player: string) => Block[]>();

/** Ask before their return is recorded, while the game still shows when they left. */
export function welcomeBack(game: Game, player: string): Block[] {
  return game.registry.gather(returnHook, game, player);
}
