/** What mechanics add to `status`, the digest and the site. */

import type { Block } from "./document.ts";
import { Game } from "./game.ts";
import { defineHook, offeredAt } from "./hooks.ts";
import type { Mechanic } from "./mechanic.ts";
import type { Player } from "./roster.ts";

/** A line of the agenda that waits for particular players. */
type Call = Extract<Block, { kind: "list" }> & { readonly byName: string };

/** `byName` says the same to those players, at the head of the digest, and so is as public as the line. */
export function calling(line: string, byName: string = line): Call {
  return { kind: "list", items: [line], byName };
}

export function isCall(block: Block): block is Call {
  return typeof block === "object" && "byName" in block;
}

/** What is open, and who has yet to act. */
export const agendaHook = defineHook<(game: Game) => Block[]>();
/** What the game is waiting for from one player, and what they owe. */
export const dutiesHook = defineHook<(game: Game, player: string) => string[]>();
/** What there is to say of a player in the standings, beside their holdings. In brief, it is only what sets them apart. */
export const standingsHook = defineHook<(game: Game, player: Player, length?: "brief") => string[]>();

/** The part of the agenda that one mechanic gives. */
export function agendaOf({ hooks = [] }: Mechanic, game: Game): Block[] {
  return offeredAt(agendaHook, hooks).flatMap((blocksIn) => blocksIn(game));
}
