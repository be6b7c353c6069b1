import { list } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import { on } from "../../engine/play.ts";
import { secrecyHook, secretHintHook } from "../../engine/move.ts";
import { agendaHook } from "../../engine/reporting.ts";
import { plural, quantity } from "../../english/inflection.ts";
import { isNumberWord } from "../../english/numbers.ts";
import {
  auctionClosed,
  auctionOpened,
  bestFirst,
  bidding,
  biddingEnded,
  bidMade,
  bidWithdrawn,
  openAuctions,
  topicOfAuction,
  type Auction,
} from "./auction.ts";
import { bid, biddingDeeds, withdrawBid } from "./bid.ts";
import { settle } from "./settle.ts";

function sayAuction(game: Game, auction: Auction): string {
  const { number, label, manner, currency } = auction;
  const [top] = bestFirst(auction);
  const state = top
    ? `${top.player} leads with ${quantity(top.amount, currency)}`
    : `no bids yet, in ${plural(currency)}`;
  return `Auction ${number}, of ${label}: ${manner === "sealed" ? `sealed bids, in ${plural(currency)}` : state}. Bid ${bidding.sayDeadline(game, String(number))}.`;
}

function mayNameSum(words: string): boolean {
  return /\d|\b(bid|offer)/i.test(words) || (words.toLowerCase().match(/\p{L}+/gu) ?? []).some(isNumberWord);
}

export const auctionsMechanic: Mechanic = {
  name: "Auctions",
  moves: [bid, withdrawBid],
  exports: {
    deeds: biddingDeeds,
  },
  events: [auctionOpened, bidMade, bidWithdrawn, biddingEnded, auctionClosed],
  windows: [bidding],
  reactions: [on(biddingEnded, settle)],
  hooks: [
    secrecyHook((game, { topic }) =>
      openAuctions(game).some((one) => one.manner === "sealed" && topicOfAuction(one) === topic),
    ),
    secretHintHook(
      (game, words) => openAuctions(game).some(({ manner }) => manner === "sealed") && mayNameSum(words),
    ),
    agendaHook((game) => list(openAuctions(game).map((auction) => sayAuction(game, auction)))),
  ],
};
