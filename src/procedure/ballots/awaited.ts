import type { Game } from "../../engine/game.ts";
import { defineHook } from "../../engine/hooks.ts";
import type { OpenBallot } from "./ballot.ts";

/** The voters who have been asked what they meant, or whether a vote was theirs. They have until the deadline to say. */
export const awaitedHook = defineHook<(game: Game, ballot: OpenBallot) => string[]>();

export function askedToConfirm(game: Game, ballot: OpenBallot): string[] {
  return game.registry.gather(awaitedHook, game, ballot);
}
