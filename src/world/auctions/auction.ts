import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import { sayWorked, workPeriod } from "../../engine/law/time-limit.ts";
import type { Play } from "../../engine/play.ts";
import { shown } from "../../engine/sight.ts";
import { defineSlice } from "../../engine/state.ts";
import { statedMark, type Subject } from "../../engine/subject.ts";
import { fromNow } from "../../engine/time/beats.ts";
import { defineWindow, type WindowType } from "../../engine/time/windows.ts";
import { beatsSchema } from "../../english/beats.ts";
import { capitalise, plural, quantity, withArticle } from "../../english/inflection.ts";
import { Failure, type Lot } from "../../language/run/scene.ts";
import { biddingSchema, type Bidding } from "../../language/syntax/effects.ts";
import { OWNER, sortOfId } from "../../language/syntax/things.ts";
import { attributeOf } from "../state/attributes.ts";
import type { Grounds } from "../state/ledger.ts";
import { saySum, sumSchema } from "../state/sums.ts";
import { labelOf } from "../state/things.ts";

export const MOST_AUCTIONS = 200;

const auctionSchema = biddingSchema.omit({ length: true }).extend({
  number: z.int(),
  lot: z.union([z.object({ thing: z.string() }), sumSchema]),
  label: z.string(),
  /** The owner of the thing, who gets the price. */
  seller: z.string().nullable(),
  length: z.number(),
  /** It ends when these have passed, if that is sooner than its length. */
  beats: beatsSchema.optional(),
  rule: z.int().nullable(),
});

const bidSchema = z.object({ player: z.string(), amount: z.int() });
export type Bid = z.infer<typeof bidSchema>;

export interface Auction extends z.infer<typeof auctionSchema> {
  /** Each bidder's latest, the earliest first. */
  readonly bids: readonly Bid[];
}

export const auctions = defineSlice("auctions", { open: new Map<number, Auction>(), nextNumber: 1 });

export const auctionOpened = auctions.event({
  name: "auction-opened",
  schema: auctionSchema,
  apply(draft, auction) {
    draft.open.set(auction.number, { ...auction, bids: [] });
    draft.nextNumber = auction.number + 1;
  },
  news: ({ number, label }) => `Auction ${number} opened, of ${label}.`,
  // Its id could tell which secret thing it is.
  unsealed: (auction) => ("thing" in auction.lot ? { ...auction, lot: { thing: auction.label } } : auction),
});

export function aboutBids(auction: Auction | undefined): Subject {
  return { isSecret: auction?.manner === "sealed" };
}

export const bidMade = auctions.event({
  name: "bid-made",
  schema: bidSchema.extend({ number: z.int(), isSecret: statedMark }),
  apply(draft, { number, player, amount }) {
    const auction = draft.open.get(number);
    if (auction) auction.bids = [...auction.bids.filter((bid) => bid.player !== player), { player, amount }];
  },
  about: ({ number }, game) => aboutBids(game.get(auctions).open.get(number)),
});

export const bidWithdrawn = auctions.event({
  name: "bid-withdrawn",
  schema: z.object({ number: z.int(), player: z.string(), isSecret: statedMark }),
  apply(draft, { number, player }) {
    const auction = draft.open.get(number);
    if (auction) auction.bids = auction.bids.filter((bid) => bid.player !== player);
  },
  about: ({ number }, game) => aboutBids(game.get(auctions).open.get(number)),
});

/** Time is up. It is settled in reaction to this. */
export const biddingEnded = auctions.event({
  name: "bidding-ended",
  schema: z.object({ number: z.int() }),
  apply: () => {},
});

export const auctionClosed = auctions.event({
  name: "auction-closed",
  schema: z.object({ number: z.int(), outcome: z.string() }),
  apply: (draft, { number }) => draft.open.delete(number),
});

export const bidding: WindowType = defineWindow({
  name: "auction",
  expire: (play, key) => play.record(biddingEnded, { number: Number(key) }),
  subject: (_game, key) => `auction ${key}`,
});

export function openAuctions(game: Game): Auction[] {
  return [...game.get(auctions).open.values()];
}

export function topicOfAuction({ number }: Pick<Auction, "number">): string {
  return `auction:${number}`;
}

/** The highest first, and of equal ones the earliest. */
export function bestFirst({ bids }: Auction): Bid[] {
  return bids.toSorted((a, b) => b.amount - a.amount);
}

export function sealedBidsBy(game: Game, player: string): string[] {
  return openAuctions(game).flatMap(({ number, manner, currency, bids }) =>
    bids.flatMap((bid) =>
      manner === "sealed" && bid.player === player
        ? [`Your bid in auction ${number}: ${quantity(bid.amount, currency)}`]
        : [],
    ),
  );
}

function sayLot(game: Game, lot: Lot): string {
  if (!("thing" in lot)) return saySum(lot);
  return (
    shown(game.law, { holder: lot.thing }, labelOf(game, lot.thing)) ?? withArticle(sortOfId(lot.thing) ?? "")
  );
}

/** A thing that is already up for auction is left to that one. */
export function openAuction(
  play: Play,
  lot: Lot,
  { currency, manner, length: time }: Bidding,
  { rule, reason }: Grounds,
): void {
  const { open, nextNumber: number } = play.get(auctions);
  const thing = "thing" in lot ? lot.thing : undefined;
  if (thing && openAuctions(play).some((other) => "thing" in other.lot && other.lot.thing === thing)) return;
  if (open.size >= MOST_AUCTIONS)
    throw new Failure(`${MOST_AUCTIONS} auctions are already open, which is the limit`);
  const owner = thing ? attributeOf(play, thing, OWNER) : null;
  const [label, period] = [sayLot(play, lot), workPeriod(time, play.law)];
  const seller = typeof owner === "string" ? owner : null;
  play.record(auctionOpened, { number, lot, label, seller, currency, manner, ...period, rule }, rule);
  const window = bidding.open(play, String(number), fromNow(play, period));
  const deadline = bidding.sayDeadline(play, String(number));
  const how = {
    open: `Bid ${deadline}.`,
    sealed: `Bids are sealed, so send yours ${deadline} to ${play.venue.addresses.bot} alone.`,
    rolling: `Bid ${deadline}. Each new top bid gives the others ${sayWorked(period)} more.`,
  }[manner];
  play.announce({
    topic: topicOfAuction({ number }),
    subject: `Auction ${number}: ${label}`,
    windows: [window],
    wantsPrivateReplies: manner === "sealed",
    blocks: [
      `${capitalise(label)} is up for auction (${reason}). ${how} Write: "I bid <number> ${plural(currency)} in auction ${number}."`,
      "The winner pays their own bid. The earliest wins a tie, and a bid that cannot be paid is passed over.",
    ],
  });
}
