/** Coming back: when a rest ends by itself, whether a rule can prevent it, and what the player is told. */

import { z } from "zod";
import { list, section, type Block } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import { defineHook } from "../../engine/hooks.ts";
import { isOver, sayOutcome } from "../../engine/lifetime.ts";
import type { Play } from "../../engine/play.ts";
import { dutiesHook } from "../../engine/reporting.ts";
import { activeNames, playerNames } from "../../engine/roster.ts";
import { defineSlice } from "../../engine/state.ts";

interface Return {
  readonly at: number;
  /** They rest only because they are away with no endorsement to vote for them. */
  readonly isOnlyAway: boolean;
}

/** When each player who is resting, or only away, is back. */
export const returns = defineSlice("returns", new Map<string, Return>());

export const returnSet = returns.event({
  name: "return-set",
  schema: z.object({ player: z.string(), at: z.number().nullable(), isOnlyAway: z.literal(true).optional() }),
  apply: (draft, { player, at, isOnlyAway = false }) =>
    at === null ? draft.delete(player) : draft.set(player, { at, isOnlyAway }),
});

export function forgetReturn(play: Play, { player }: { player: string }): void {
  if (play.get(returns).has(player)) play.record(returnSet, { player, at: null });
}

export const COMING_BACK = "come-back";

/** No ban may leave a game to a minority, or keep a player from the vote that could void a win. */
export function canBeKeptAway(game: Game): boolean {
  return !isOver(game) && activeNames(game).length * 2 >= playerNames(game).length;
}

/** What a player has missed. */
export const returnHook = defineHook<(game: Game, player: string) => Block[]>();

export function waitingFor(game: Game, player: string): Block[] {
  if (isOver(game)) return [sayOutcome(game)];
  const duties = game.registry.gather(dutiesHook, game, player);
  return duties.length > 0 ? section("Waiting for you", list(duties)) : ["Nothing is waiting for you."];
}

/** What they missed is found while the game still shows when they left, and what waits for them once they are back. */
export function welcomeBack(play: Play, player: string, recordReturn: () => void): Block[] {
  const missed = play.registry.gather(returnHook, play, player);
  recordReturn();
  return [...missed, ...waitingFor(play, player)];
}
