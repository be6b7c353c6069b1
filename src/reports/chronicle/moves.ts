/** How the moves that change the world are told. */

import { inflected, joinWords, plural } from "../../english/inflection.ts";
import { sayNumber } from "../../english/numbers.ts";
import { pastTense } from "../../english/past.ts";
import { dealEnded, offerAccepted, offerMade, sayOffer } from "../../procedure/deals/offer.ts";
import { acted, sayActed } from "../../world/actions/deed.ts";
import { auctionClosed, bidMade } from "../../world/auctions/auction.ts";
import { travelled } from "../../world/grid/index.ts";
import { sayPoint } from "../../world/grid/point.ts";
import { questionAnswered } from "../../world/questions/question.ts";
import { saySum } from "../../world/state/sums.ts";
import { donated, given } from "../../world/trade/gifts.ts";
import { traded } from "../../world/trade/purchases.ts";
import { type Deed, type Effect, inThePast, teller, type Teller } from "./facts.ts";

function move(actor: string, did: string, habit: string, more: Partial<Deed>): Deed {
  return { form: "deed", kind: "move", actor, did, habit, ...more };
}

function because(...reasons: string[]): (effect: Effect) => boolean {
  return ({ reason }) => reasons.some((one) => reason === one || reason.startsWith(`${one}, `));
}

export const MOVES: readonly Teller[] = [
  teller(acted, (deed, rule) => {
    const verb = inflected(deed.action, pastTense);
    const targets = deed.given?.targets ?? (deed.target === null ? [] : [deed.target]);
    const things = deed.given?.things ?? [];
    const did = `${verb} ${deed.given?.words ?? deed.target ?? ""}`.trim();
    const varies = deed.given && (deed.given.amounts.length > 0 || deed.given.text !== undefined);
    return move(deed.player, did, varies ? `${verb} ${joinWords(targets)}`.trim() : did, {
      targets,
      rule,
      cause: `when ${sayActed(deed)}`,
      hasPrice: true,
      implies: ({ cause, concerns = "", change }) =>
        cause === undefined &&
        things.includes(concerns) &&
        !(change.is === "state" && change.did === "was destroyed"),
    });
  }),
  teller(traded, ({ player, direction, goods, price, others = [] }, rule) => {
    const verb = pastTense(direction);
    return move(
      player,
      `${verb} ${saySum(goods)} for ${joinWords([price, ...others].map(saySum))}`,
      `${verb} ${plural(goods.resource)}`,
      {
        rule,
        cause: `when ${player} ${direction}s ${saySum(goods)}`,
        implies: because(`${direction === "buy" ? "purchase" : "sale"} of ${saySum(goods)}`),
      },
    );
  }),
  teller(given, ({ from, to, gift }, rule) =>
    move(from, `gave ${to} ${saySum(gift)}`, `made gifts to ${to}`, {
      targets: [to],
      rule,
      cause: `when ${from} gives ${to} ${saySum(gift)}`,
      implies: because(`gift to ${to}`, `gift from ${from}`),
    }),
  ),
  teller(donated, ({ from, fund, gift }, rule) =>
    move(from, `gave the ${fund} ${saySum(gift)}`, `gave to the ${fund}`, {
      rule,
      cause: `when ${from} gives the ${fund} ${saySum(gift)}`,
      implies: because(`gift to the ${fund}`, `gift from ${from}`),
    }),
  ),
  teller(travelled, ({ player, to }) => move(player, `moved to ${sayPoint(to)}`, "moved on the grid", {})),
  teller(questionAnswered, ({ number, player, isYes, option }) =>
    move(
      player,
      `said ${option ?? (isYes ? "yes" : "no")} to question ${number}`,
      `answered question ${number}`,
      {},
    ),
  ),
  teller(bidMade, ({ number, player, amount }) =>
    move(player, `bid ${sayNumber(amount)} in auction ${number}`, `bid in auction ${number}`, {}),
  ),
  teller(auctionClosed, ({ number, outcome }) => ({
    form: "deed",
    kind: "result",
    actor: null,
    did: inThePast(outcome),
    implies: because(`auction ${number}`),
  })),
  teller(offerMade, (offer) => ({
    form: "deed",
    kind: "move",
    actor: offer.from,
    did: `${inThePast(sayOffer(offer).replace(/^Offer \d+: /, ""))} (offer ${offer.number}).`,
    isWhole: true,
    targets: offer.to === null ? [] : [offer.to],
    implies: because(`offer ${offer.number}`),
  })),
  teller(offerAccepted, ({ number, by, news }) => ({
    form: "deed",
    kind: "move",
    actor: by,
    did: inThePast(news),
    isWhole: true,
    implies: because(`offer ${number}`),
  })),
  teller(dealEnded, ({ number, news }) => ({
    form: "deed",
    kind: "happening",
    actor: null,
    did: inThePast(news),
    implies: because(`offer ${number}`),
  })),
];
