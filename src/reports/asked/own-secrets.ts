import { heading, list, type Block } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import { capitalise, plural } from "../../english/inflection.ts";
import { isSame } from "../../language/syntax/union.ts";
import { sayAttributes } from "../../world/in-view/attributes.ts";
import { sealedBidsBy } from "../../world/auctions/auction.ts";
import { secretVotesBy } from "../../procedure/ballots/secrecy.ts";
import { secretOffersFor } from "../../procedure/deals/offer.ts";
import { tableOf, thingsInView } from "../../world/in-view/things.ts";

/** All that this player may see and the public may not. */
export function secretsOf(game: Game, player: string): Block[] {
  const known = sayAttributes(game, player);
  const lines = [
    ...sayAttributes(game, player, player).filter((line) => !known.includes(line)),
    ...secretVotesBy(game, player),
    ...sealedBidsBy(game, player),
    ...secretOffersFor(game, player),
  ];
  const tables = game.law.namesOf("sort").flatMap((sort) => {
    const open = new Map(thingsInView(game, sort, null).map((thing) => [thing.id, thing]));
    const own = thingsInView(game, sort, player).filter((thing) => !isSame(thing, open.get(thing.id)));
    return own.length === 0 ? [] : [heading(`Your ${plural(sort)}`), tableOf(game, sort, own)];
  });
  return [...list(lines.map(capitalise)), ...tables];
}
