/** The close of an auction: who can buy, and the sale. */

import type { Game } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { isPlayer } from "../../engine/roster.ts";
import { quantity } from "../../english/inflection.ts";
import { OWNER, sortOfId } from "../../language/syntax/things.ts";
import { setAttribute } from "../attributes/changes.ts";
import { attributeOf } from "../state/attributes.ts";
import { noteHandover, notePayment } from "../holdings/handovers.ts";
import { barToReceiving, charge, deliver, gain, tooPoor } from "../holdings/payments.ts";
import { makeThing } from "../things/changes.ts";
import { exists } from "../state/things.ts";
import { takePayment } from "../holdings/prices.ts";
import { auctionClosed, auctions, bestFirst, topicOfAuction, type Auction, type Bid } from "./auction.ts";
import { accountOf } from "../../language/run/scene.ts";
import { exchanging } from "../holdings/flows.ts";

export function canBuy(game: Game, { lot, currency, seller }: Auction, { player, amount }: Bid): boolean {
  const price = { resource: currency, count: amount };
  if (!isPlayer(game, player) || tooPoor(game, player, price)) return false;
  if (seller !== null && barToReceiving(game, accountOf(seller), price, player)) return false;
  const goods = "thing" in lot ? { resource: sortOfId(lot.thing) ?? "", count: 1 } : lot;
  return !barToReceiving(game, accountOf(player), goods, player);
}

function isOnOffer(game: Game, { lot, seller, currency }: Auction): boolean {
  const { law } = game;
  if (!law.defines("resource", currency)) return false;
  if ("thing" in lot) return exists(game, lot.thing) && attributeOf(game, lot.thing, OWNER) === seller;
  return law.defines("resource", lot.resource) || law.defines("sort", lot.resource);
}

function sell(play: Play, { number, lot, seller, currency, rule }: Auction, { player, amount }: Bid): void {
  const [grounds, price] = [
    { reason: `auction ${number}`, rule },
    { resource: currency, count: amount },
  ];
  charge(play, accountOf(player), price, grounds);
  if (seller === null) takePayment(play, price);
  else deliver(play, accountOf(seller), price, grounds, player);
  if (seller !== null) notePayment(play, accountOf(player), accountOf(seller), price);
  if ("thing" in lot) {
    setAttribute(play, lot.thing, OWNER, player, grounds);
    noteHandover(play, { thing: lot.thing, from: seller, to: player, way: "sale" });
  } else if (play.law.defines("resource", lot.resource)) gain(play, accountOf(player), lot, { grounds });
  else
    for (let made = 0; made < lot.count; made++) {
      const thing = makeThing(play, { sort: lot.resource, owner: player }, grounds);
      noteHandover(play, { thing, from: null, to: player, way: "sale" });
    }
}

export function settle(play: Play, { number }: { number: number }): void {
  const auction = play.get(auctions).open.get(number);
  if (!auction) return;
  const close = (end: string): void => {
    const outcome = `Auction ${number}, of ${auction.label}, ${end}.`;
    play.announce({
      topic: topicOfAuction(auction),
      subject: `Auction ${number} is over`,
      blocks: [outcome],
    });
    play.record(auctionClosed, { number, outcome }, auction.rule);
  };
  if (!isOnOffer(play, auction)) return close("has lapsed, since that is no longer for sale");
  const best = bestFirst(auction).find((one) => canBuy(play, auction, one));
  if (!best) return close("had no bid that could be paid, from a player who may hold it");
  const failure = play.whole(() => {
    close(`is won by ${best.player}, for ${quantity(best.amount, auction.currency)}`);
    exchanging(play, () => sell(play, auction, best));
  });
  if (failure) close(`has lapsed, since ${failure.message}`);
}
