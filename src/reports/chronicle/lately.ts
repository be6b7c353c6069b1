import { type Block, list, section } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import { chronicle } from "./chronicle.ts";

const TWO_DAYS = 2 * 24 * 60 * 60 * 1000;
const MOST_ENTRIES = 5;

/** The last few things that happened, other than routine. */
export function lately(game: Game): Block[] {
  const entries = chronicle(game, game.time - TWO_DAYS).filter(({ kind }) => kind !== "routine");
  return section("Lately", list(entries.slice(-MOST_ENTRIES).map(({ text }) => text)));
}
