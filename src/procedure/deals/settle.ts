/** How goods change hands under a deal. The bot holds a stake from acceptance until it is won. */

import type { Game } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refused, type Verdict } from "../../engine/move.ts";
import { isSecret, shown } from "../../engine/sight.ts";
import { defineWindow, type WindowType } from "../../engine/time/windows.ts";
import { checkTest } from "../../language/check/statements.ts";
import type { Condition } from "../../language/syntax/expressions.ts";
import { keepsSecrets } from "../../world/secrets/sight.ts";
import { holds } from "../../language/run/evaluate.ts";
import { accountOf, attempt, Failure } from "../../language/run/scene.ts";
import { OWNER, sortOfId } from "../../language/syntax/things.ts";
import { setAttribute } from "../../world/attributes/changes.ts";
import { attributeOf } from "../../world/state/attributes.ts";
import type { Result } from "../ballots/ballot.ts";
import { barToHolding, roomFor } from "../../world/holdings/caps.ts";
import { noteHandover, notePayment } from "../../world/holdings/handovers.ts";
import type { Grounds } from "../../world/state/ledger.ts";
import { charge, deliver, payStake, repay, tooPoor } from "../../world/holdings/payments.ts";
import { saySum } from "../../world/state/sums.ts";
import { contextOf } from "../../world/scene/scene.ts";
import { forbidding } from "../../world/restrictions/gate.ts";
import { exists, labelOf } from "../../world/state/things.ts";
import { givingAttempt } from "../../world/trade/gifts.ts";
import { dealEnded, deals, isBet, topicOfOffer, type Goods, type Offer, type Pledge } from "./offer.ts";
import { exchanging } from "../../world/holdings/flows.ts";
import { joinWords } from "../../english/inflection.ts";

function groundsOf({ number, rule }: Offer): Grounds {
  return { reason: `offer ${number}`, rule };
}

/** Takes one side from its giver, or says why not. A ban on giving holds in a deal too. */
function collect(play: Play, offer: Offer, goods: Goods, from: string, to: string): Verdict | null {
  const lacking = goods.things.find(
    (thing) => !exists(play, thing) || attributeOf(play, thing, OWNER) !== from,
  );
  if (lacking) return refused(`${from} no longer has ${labelOf(play, lacking)}.`);
  for (const sum of [
    ...goods.sums,
    ...goods.things.map((thing) => ({ resource: sortOfId(thing) ?? "", count: 1 })),
  ]) {
    const ban = banOnGiving(play, from, to, sum);
    if (ban) return ban;
  }
  for (const sum of goods.sums) {
    if (tooPoor(play, from, sum)) return refused(`${from} cannot pay ${saySum(sum)}.`);
    charge(play, accountOf(from), sum, groundsOf(offer));
  }
  // Both sides let go before either takes, so that a player at a cap can swap like for like.
  for (const thing of goods.things)
    if (offer.terms.kind === "swap" && roomFor(play, accountOf(from), sortOfId(thing) ?? ""))
      setAttribute(play, thing, OWNER, null, { ...groundsOf(offer), isOpening: true });
  return null;
}

function banOnGiving(game: Game, from: string, to: string, sum: Goods["sums"][number]): Verdict | null {
  const ban = forbidding(game, givingAttempt(from, { kind: "player", player: to }, sum), undefined);
  if (ban?.outcome !== "refused") return null;
  // The reason is the giver's own, and may be a secret of theirs.
  return refused(
    keepsSecrets(game.law) ? `${from} cannot pay ${saySum(sum)}.` : `${from} would be told: "${ban.reason}"`,
  );
}

function handOver(play: Play, offer: Offer, { sums, things }: Goods, to: string): Verdict | null {
  for (const sum of sums) {
    const bar = deliver(play, accountOf(to), sum, groundsOf(offer), "");
    if (bar) return bar;
  }
  for (const thing of things) {
    const bar = barToHolding(play, accountOf(to), { resource: sortOfId(thing) ?? "", count: 1 }, "");
    if (bar) return bar;
    setAttribute(play, thing, OWNER, to, groundsOf(offer));
  }
  return null;
}

/** Things that go for currency are sold, and that currency is a payment. */
function noteDelivery(play: Play, from: string, to: string, goods: Goods, price: Goods): void {
  const way = price.sums.length > 0 ? "sale" : "other";
  for (const thing of goods.things) noteHandover(play, { thing, from, to, way });
  for (const sum of goods.sums) notePayment(play, accountOf(from), accountOf(to), sum);
}

/** All that happens on acceptance. A refusal leaves the move to undo it. */
export function strike(play: Play, pledge: Pledge): Verdict | null {
  const { from, to, gives, wants, terms } = pledge;
  const isNow = terms.kind === "swap";
  if ("length" in terms) falling.open(play, String(pledge.number), terms.length);
  const bar = exchanging(
    play,
    () =>
      collect(play, pledge, gives, from, to) ??
      (isNow || isBet(terms) ? collect(play, pledge, wants, to, from) : null) ??
      (isNow || terms.kind === "loan" ? handOver(play, pledge, gives, to) : null) ??
      (isNow ? handOver(play, pledge, wants, from) : null),
  );
  if (isNow && !bar) {
    noteDelivery(play, from, to, gives, wants);
    noteDelivery(play, to, from, wants, gives);
  }
  return bar;
}

export function endDeal(play: Play, offer: Offer, how: string): string {
  const { number } = offer;
  const news = `Offer ${number} ${how}.`;
  standing.close(play, String(number));
  falling.close(play, String(number));
  play.record(dealEnded, { number, news }, offer.rule);
  return news;
}

function finish(play: Play, pledge: Pledge, how: string): void {
  const news = endDeal(play, pledge, how);
  play.postscript({
    topic: topicOfOffer(pledge),
    subject: `Offer ${pledge.number} is settled`,
    blocks: [news],
  });
}

function payOut(play: Play, pledge: Pledge, { sums }: Goods, staker: string, to: string): void {
  for (const sum of sums) payStake(play, staker, to, sum, groundsOf(pledge));
}

/** `isWon` is for the one who offered it, and null if the bet is off. */
function settleBet(play: Play, pledge: Pledge, isWon: boolean | null): void {
  const { from, to, gives, wants } = pledge;
  const [first, second, stake, prize] = isWon === false ? [to, from, wants, gives] : [from, to, gives, wants];
  finish(play, pledge, isWon === null ? "is off, and the stakes go back" : `is won by ${first}`);
  payOut(play, pledge, stake, first, first);
  payOut(play, pledge, prize, second, isWon === null ? second : first);
}

/** A borrower who cannot go into debt repays what they have, and the lender bears the rest. */
function callIn(play: Play, pledge: Pledge): void {
  const { from, to, wants } = pledge;
  repay(play, { from: to, to: from, debts: wants.sums }, groundsOf(pledge), (unpaid) => {
    const short = unpaid.length > 0 ? ` all but ${joinWords(unpaid.map(saySum))}` : "";
    finish(play, pledge, `falls due, and ${to} repays ${from}${short}`);
  });
}

/** The time in which an offer may be accepted. */
export const standing: WindowType = defineWindow({
  name: "offer",
  expire(play, key) {
    const offer = play.get(deals).offers.get(Number(key));
    if (offer) endDeal(play, offer, "has lapsed");
  },
});

/** The time until a loan or a forecast falls due. */
export const falling: WindowType = defineWindow({
  name: "pledge",
  expire(play, key) {
    const pledge = play.get(deals).pledges.get(Number(key));
    if (!pledge) return;
    const { terms } = pledge;
    if (terms.kind === "forecast") {
      const isSo = attempt(() => holds(terms.condition, contextOf(play)));
      return settleBet(
        play,
        pledge,
        isSo instanceof Failure || !isSound(play, terms.condition) ? null : isSo,
      );
    }
    callIn(play, pledge);
  },
});

/** Whether a bet's condition uses only names that are defined and public. */
export function isSound({ law, registry }: Game, condition: Condition): boolean {
  const { findings } = checkTest(condition, registry.natives, law.vocabulary);
  return findings.problems.length === 0 && !law.firstUndefined(findings.uses) && !isSecret(law, findings);
}

export function settleOnBallot(play: Play, result: Result): void {
  const { id, outcome } = result;
  const { offers, pledges } = play.get(deals);
  const isOnIt = ({ terms }: Offer): boolean => "ballot" in terms && terms.ballot === id;
  for (const offer of [...offers.values()].filter(isOnIt))
    endDeal(play, offer, "has lapsed, since the vote is over");
  const wasCounted = outcome === "passed" || outcome === "failed";
  for (const pledge of [...pledges.values()].filter(isOnIt)) {
    const { terms, from, to, gives } = pledge;
    if (terms.kind === "result")
      settleBet(play, pledge, wasCounted ? (outcome === "passed") === terms.passes : null);
    if (terms.kind !== "vote") continue;
    const vote = shown(play.law, result, result.votes)?.find(({ player }) => player === to);
    const isKept = wasCounted && vote?.choice === terms.choice && !vote.wasSilent;
    finish(play, pledge, isKept ? `is kept by ${to}` : `is not met, so ${from} is repaid`);
    payOut(play, pledge, gives, from, isKept ? to : from);
  }
}
