/** What mechanics add to `status`, the digest and the site. */

import type { Block } from "./document.ts";
import { Game } from "./game.ts";
import { defineHook, offeredAt } from "./hooks.ts";
import type { Mechanic } from "./mechanic.ts";
import type { Player } from "./roster.ts";

/** What is open, and who has yet to act. */
export const agendaHook = defineHook<(game: Game) => Block[]>();
/** What the game is waiting for from one player, and what they owe. */
export const dutiesHook = defineHook<(game: Game, player: string) => string[]>();
/** What there is to say of a player in the standings, beside their holdings. */
export const standingsHook = defineHook<(game: Game, player: Player) => string[]>();

/** The part of the agenda that one mechanic gives. */
export function agendaOf({ hooks = [] }: Mechanic, game: Game): Block[] {
  return offeredAt(agendaHook, hooks).flatMap((blocksIn) => blocksIn(game));
}
