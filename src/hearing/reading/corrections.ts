import type { Game } from "../../engine/game.ts";
import { wayOut } from "../../procedure/way-out/index.ts";
import { readRequest } from "../../procedure/way-out/request.ts";
import type { WrittenMove } from "../finds/find.ts";

/** The opening as it stands in a mail, outside any quote. */
const CORRECTING =
  /(?<!^>.{0,200})\bI\s+(?:\w+\s+){0,2}move\s+(?:to|that\s+we)\s+correct\s+the\s+game(?:\s+state)?(?:,?\s+as\s+follows)?\s*[-:.,–—]?/im;

/** A motion to correct the game that asks for a way out, and so takes all the rest of its mail. */
export function wayOutIn(game: Game, mail: string): WrittenMove | null {
  const data = readRequest(game, mail.split(CORRECTING).slice(1).join("\n\n").trim());
  return data && { type: wayOut, data };
}
