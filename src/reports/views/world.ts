import type { Block } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import { agendaOf } from "../../engine/reporting.ts";
import { auctionsMechanic } from "../../world/auctions/index.ts";
import { dealsMechanic } from "../../procedure/deals/index.ts";
import { questionsMechanic } from "../../world/questions/index.ts";
import { hasSecrets } from "../asked/secrecy.ts";
import { sortsInPlay } from "../../world/in-view/things.ts";

/** The offers, auctions and questions that are open. */
export function business(game: Game): Block[] {
  return [dealsMechanic, auctionsMechanic, questionsMechanic].flatMap((mechanic) => agendaOf(mechanic, game));
}

export function hasWorld(game: Game): boolean {
  return sortsInPlay(game).length > 0 || hasSecrets(game) || business(game).length > 0;
}
