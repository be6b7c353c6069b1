/** A win as an occasion, whose steps run before the game ends or the next round begins. */

import { z } from "zod";
import { defineOccasion, plainly } from "../../engine/exports.ts";
import type { Play } from "../../engine/play.ts";
import { defineEvent, isEvent } from "../../engine/state.ts";
import { isCued } from "../../world/scene/trigger.ts";

export const playerWon = defineEvent({ name: "player-won", schema: z.object({ player: z.string() }) });

/** The game ends when this is reacted to, which is after the steps that hang on its wins. */
export const gameDecided = defineEvent({
  name: "game-decided",
  schema: z.object({ winners: z.array(z.string()), reason: z.string(), rule: z.int().nullable() }),
});

export const winning = defineOccasion({
  name: "winning",
  on: playerWon,
  examples: ["Whenever a player wins, they gain 1 hat."],
  roles: { winner: { says: "the winner" } },
  actor: "winner",
  does: plainly("wins? [the game|(a|the) round]"),
  says: () => "a player wins",
  cast: ({ player }) => ({ winner: [player] }),
});

/** Gives whether any steps are to follow. A win that those steps award does not set them off again. */
export function cueWinners(play: Play, winners: readonly string[]): boolean {
  if (!isCued(play.law, winning.name)) return false;
  const cued = new Set(play.events.flatMap((event) => (isEvent(playerWon, event) ? event.data.player : [])));
  const fresh = winners.filter((player) => !cued.has(player));
  for (const player of fresh) play.record(playerWon, { player });
  return fresh.length > 0;
}
