/** A rest that ends by itself, on the day that the player named. */

import { z } from "zod";
import type { Play } from "../../engine/play.ts";
import { defineSlice } from "../../engine/state.ts";

/** When each resting player is active again. */
export const returns = defineSlice("returns", new Map<string, number>());

export const returnSet = returns.event({
  name: "return-set",
  schema: z.object({ player: z.string(), at: z.number().nullable() }),
  apply: (draft, { player, at }) => (at === null ? draft.delete(player) : draft.set(player, at)),
});

export function forgetReturn(play: Play, { player }: { player: string }): void {
  if (play.get(returns).has(player)) play.record(returnSet, { player, at: null });
}
