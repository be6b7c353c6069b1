/** Making, changing and withdrawing a bid. */

import { defineDeed, type NativeDeed } from "../../engine/exports.ts";
import { backwards } from "../../engine/history.ts";
import type { Game } from "../../engine/game.ts";
import { isVerdict, played, refused, unclear, type Post, type Verdict } from "../../engine/move.ts";
import type { Subject } from "../../engine/subject.ts";
import { beginning, defineMove } from "../../engine/wording.ts";
import { fromNow } from "../../engine/time/beats.ts";
import { joinWords, plural, quantity } from "../../english/inflection.ts";
import { count, digits } from "../../english/numbers.ts";
import { oneOf, optional } from "../../english/parser.ts";
import { around, choice, phrase } from "../../english/phrase.ts";
import { amountFlaw } from "../../language/check/scope.ts";
import { goodsName } from "../../language/grammar/names.ts";
import { sortOfId } from "../../language/syntax/things.ts";
import { resource } from "../../language/terms.ts";
import { tooPoor } from "../holdings/payments.ts";
import { shareOfOwn, sumOf, type Portion } from "../holdings/portions.ts";
import { pointer } from "../in-view/pointing.ts";
import { thingsNamed } from "../state/things.ts";
import {
  aboutBids,
  bestFirst,
  bidding,
  bidMade,
  bidWithdrawn,
  openAuctions,
  topicOfAuction,
  type Auction,
  type Bid,
} from "./auction.ts";
import { canBuy } from "./settle.ts";

interface Aim {
  readonly currency?: string | undefined;
  /** It is about a bid that the player has made. */
  readonly isOwn?: boolean;
  /** The auction's number, or what it is of. */
  readonly on: number | string | undefined;
}

interface Bidding extends Aim {
  readonly amount: number | Portion;
  /** The amount goes on top of the player's bid. */
  readonly isExtra?: boolean;
}

function bidOf({ bids }: Auction, player: string | null): number {
  return bids.find((one) => one.player === player)?.amount ?? 0;
}

function isOf(game: Game, { lot }: Auction, name: string): boolean {
  return "thing" in lot
    ? sortOfId(lot.thing) === name || thingsNamed(game, name).includes(lot.thing)
    : lot.resource === name;
}

/** What it names, else its thread's, else any that takes its currency. */
function candidates(game: Game, { on: named, currency }: Aim, { topic, subject, isReply }: Post): Auction[] {
  const thread =
    /^auction:(\d+)$/.exec(topic ?? "") ?? (isReply ? /^Auction (\d{1,9})\b/.exec(subject) : null);
  const meant = named ?? (thread ? Number(thread[1]) : undefined);
  return openAuctions(game).filter((auction) => {
    if (typeof meant === "number") return auction.number === meant;
    return meant === undefined
      ? (currency ?? auction.currency) === auction.currency
      : isOf(game, auction, meant);
  });
}

function likeliest(game: Game, move: Aim, post: Post): Auction[] {
  const open = candidates(game, move, post);
  const own = open.filter((auction) => move.isOwn && bidOf(auction, post.player) > 0);
  return own.length > 0 ? own : open;
}

function auctionFor(game: Game, move: Aim, post: Post): Auction | Verdict {
  const all = likeliest(game, move, post);
  const [only, second] = all;
  if (!only) return refused('No such auction is open. Write "status" to see what is.');
  return second
    ? unclear(
        `Say which you bid in: ${joinWords(
          all.map(({ number, label }) => `auction ${number} (${label})`),
          "or",
        )}.`,
      )
    : only;
}

function barToBid(auction: Auction, move: Bidding, { player, amount }: Bid): Verdict | null {
  const { number, currency, manner, seller } = auction;
  const earlier = bidOf(auction, player);
  if ((move.currency ?? currency) !== currency)
    return refused(`Bids in auction ${number} are in ${plural(currency)}.`);
  if (amount < 1 || amountFlaw(amount)) return refused("A bid is from 1 to 1,000,000,000.");
  if (player === seller) return refused("You cannot bid for what is yours.");
  return manner !== "sealed" && amount <= earlier
    ? refused(`You have bid ${quantity(earlier, currency)}, and an open bid can only be raised.`)
    : null;
}

const where = optional(
  around(
    "in|on|for|at|from",
    oneOf<number | string | undefined>(
      phrase`(the|this) [current|open] auction`.as(undefined),
      around("auction [#]", digits),
      around("[the|a|an]", goodsName),
      pointer.map((thing) => ("name" in thing && !/^auction$/i.test(thing.name) ? thing.name : null)),
    ),
  ),
).shared();

const offered = oneOf<Pick<Bidding, "amount" | "currency">>(
  phrase`${count} ${optional(resource)}`.map(([amount, currency]) => ({ amount, currency })),
  shareOfOwn.map((amount) => ({ amount, currency: amount.resource })),
);

const RAISE = "raise|increase|up";
const change = choice({
  to: `(${RAISE}|change|lower|reduce|update|revise|amend)`,
  by: `(${RAISE})`,
});

function about(game: Game, move: Aim | null, post: Post): Subject {
  return (move ? likeliest(game, move, post) : openAuctions(game)).map(aboutBids);
}

export const withdrawBid = defineMove<Aim>({
  name: "withdraw-bid",
  wording: {
    purpose: "take back a sealed bid",
    examples: ["I withdraw my bid."],
    rank: "optional",
    usage: (game) =>
      openAuctions(game).flatMap(({ manner, number }) =>
        manner === "sealed" ? `I withdraw my bid in auction ${number}.` : [],
      ),
    says: around("(withdraw|retract|cancel|take back) my bid", where).map((named) => ({
      on: named,
      isOwn: true,
    })),
  },
  about,
  decide(play, move, post) {
    const [auction, { player }] = [auctionFor(play, move, post), post];
    if (isVerdict(auction)) return auction;
    const { number, manner, rule } = auction;
    if (bidOf(auction, player) === 0) return refused(`You have no bid in auction ${number}.`);
    if (manner !== "sealed") return refused("An open bid cannot be withdrawn. It can only be raised.");
    play.record(bidWithdrawn, { number, player }, rule);
    return played(`You have withdrawn your bid in auction ${number}.`, null, topicOfAuction(auction));
  },
});

export const bid = defineMove<Bidding>({
  name: "bid",
  wording: {
    purpose: "bid in an auction",
    examples: ["I bid 5 points."],
    rank: "optional",
    usage: (game) =>
      openAuctions(game).map(
        ({ currency, number }) => `I bid <number> ${plural(currency)} in auction ${number}.`,
      ),
    says: oneOf<Bidding>(
      phrase`(bid|(place|make|put in|enter|submit) a bid of) ${offered} ${where}`.map(([price, named]) => ({
        ...price,
        on: named,
      })),
      phrase`${change} my bid ${where} ${choice({ to: "to", by: "by" })} ${offered} ${where}`.map(
        ([way, before, link, price, after]) =>
          way === link ? { ...price, on: before ?? after, isOwn: true, isExtra: way === "by" } : null,
      ),
    ),
    bare: phrase`my bid ${where} (is|:) ${offered}`.map(([named, price]) => ({ ...price, on: named })),
    isEveryday: true,
    resembles: oneOf<unknown>(beginning("[will|'ll] bid"), phrase`${beginning("")} ${change} my bid`),
  },
  about,
  decide(play, move, post) {
    const [auction, { player }] = [auctionFor(play, move, post), post];
    if (isVerdict(auction)) return auction;
    const stated =
      typeof move.amount === "number" ? { count: move.amount } : sumOf(play, player, move.amount);
    if (isVerdict(stated)) return stated;
    const amount = stated.count + (move.isExtra ? bidOf(auction, player) : 0);
    const bar = barToBid(auction, move, { player, amount });
    if (bar) return bar;
    const { number, manner, currency, rule } = auction;
    const price = { resource: currency, count: amount };
    const lack = tooPoor(play, player, price);
    const isTop = amount > (bestFirst(auction).find((other) => canBuy(play, auction, other))?.amount ?? 0);
    play.record(bidMade, { number, player, amount }, rule);
    // Otherwise a player with nothing could keep it open for ever.
    const isProlonged = manner === "rolling" && isTop && !lack;
    if (isProlonged) bidding.open(play, String(number), fromNow(play, auction));
    const what = `${quantity(amount, currency)} in auction ${number}.`;
    const closes = isProlonged ? ` Other bids are now due ${bidding.sayDeadline(play, String(number))}.` : "";
    const warning = lack
      ? " You cannot pay that now, and it is passed over unless you can at the close."
      : "";
    return played(
      `You bid ${what}${closes}${warning}`,
      `${player} bids ${what}${closes}`,
      topicOfAuction(auction),
    );
  },
});

/** A bid that has been withdrawn was still made. */
function hasBid(game: Game, { number }: Auction, player: string): boolean {
  for (const { data } of backwards(game, bidMade))
    if (data.number === number && data.player === player) return true;
  return false;
}

export const biddingDeeds: readonly NativeDeed[] = [
  defineDeed({
    name: "bid",
    says: "bid in auctions",
    pattern: "bid [(in an|at) auctions?]",
    does: "bids? (in an auction|in auctions|at auction)",
    link: "on",
    isOfThings: true,
    moves: [bid],
    thing(game, move, post) {
      const auction = auctionFor(game, move, post);
      return !isVerdict(auction) && "thing" in auction.lot ? auction.lot.thing : undefined;
    },
  }),
  defineDeed({
    name: "bid-again",
    says: "bid again in the same auction",
    pattern: "bid (more than once|twice) (in (an|any|one|the same)|per) auction|change their bid",
    moves: [bid],
    covers(game, move, post) {
      const auction = auctionFor(game, move, post);
      return !isVerdict(auction) && hasBid(game, auction, post.player);
    },
  }),
  {
    name: "withdraw-bid",
    says: "withdraw a bid",
    pattern: "withdraw (their bid|bids)",
    moves: [withdrawBid],
  },
];
