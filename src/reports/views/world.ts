import type { Block } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import { agendaOf } from "../../engine/reporting.ts";
import { guidesOf } from "../../engine/wording.ts";
import { auctionsMechanic } from "../../world/auctions/index.ts";
import { dealsMechanic } from "../../procedure/deals/index.ts";
import { questionsMechanic } from "../../world/questions/index.ts";
import { commonState } from "../asked/listings.ts";
import { hasSecrets } from "../asked/secrecy.ts";
import { sortsInPlay, thingsOnShow } from "../../world/in-view/things.ts";
import { attributeOf } from "../../world/state/attributes.ts";
import { goods } from "./goods.ts";

/** The offers, auctions and questions that are open. */
export function business(game: Game): Block[] {
  return [dealsMechanic, auctionsMechanic, questionsMechanic].flatMap((mechanic) => agendaOf(mechanic, game));
}

/** The names of the things known to be at each place of a sort. One that only points there says how: "Wren (Berth)". */
export function thingsAt(game: Game, sort: string): Map<string, string[]> {
  const names = new Map(thingsOnShow(game, sort).map(({ id }): [string, string[]] => [id, []]));
  for (const { id, name, attributes } of sortsInPlay(game).flatMap((kind) => thingsOnShow(game, kind))) {
    for (const attribute of Object.keys(attributes)) {
      const place = attributeOf(game, id, attribute);
      if (typeof place === "string")
        names.get(place)?.push(attribute === sort ? name : `${name} (${attribute})`);
    }
  }
  return names;
}

export function hasWorld(game: Game): boolean {
  const parts = [sortsInPlay, goods, commonState, guidesOf, business];
  return parts.some((partOf) => partOf(game).length > 0) || hasSecrets(game);
}
