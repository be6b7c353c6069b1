import type { Block } from "../engine/document.ts";
import type { Game } from "../engine/game.ts";
import { agendaOf } from "../engine/reporting.ts";
import { auctionsMechanic } from "../mechanics/auctions/index.ts";
import { dealsMechanic } from "../mechanics/deals/index.ts";
import { questionsMechanic } from "../mechanics/questions/index.ts";
import { hasSecrets } from "../mechanics/reports/secrecy.ts";
import { sortsInPlay } from "../mechanics/things/listing.ts";

/** The offers, auctions and questions that are open. */
export function business(game: Game): Block[] {
  return [dealsMechanic, auctionsMechanic, questionsMechanic].flatMap((mechanic) => agendaOf(mechanic, game));
}

export function hasWorld(game: Game): boolean {
  return sortsInPlay(game).length > 0 || hasSecrets(game) || business(game).length > 0;
}
