/** Making an offer, and the two that are of goods alone: a swap and a loan. */

import type { Game } from "../../engine/game.ts";
import { windowFlaw } from "../../engine/law/time-limit.ts";
import type { Play } from "../../engine/play.ts";
import { isVerdict, played, refused, type Verdict } from "../../engine/move.ts";
import { isSecret } from "../../engine/sight.ts";
import { beginning, defineMove } from "../../engine/wording.ts";
import { DAY, duration, sayLength, type Duration } from "../../english/durations.ts";
import { joinWords } from "../../english/inflection.ts";
import { listOf, oneOf, type Parser } from "../../english/parser.ts";
import { and, phrase } from "../../english/phrase.ts";
import { amountFlaw } from "../../language/check/scope.ts";
import { natureOf, player } from "../../language/terms.ts";
import { portion, sumOf, type Portion } from "../../world/holdings/portions.ts";
import { saySum, sum, type Sum } from "../../world/state/sums.ts";
import { needing, wield } from "../../world/restrictions/powers.ts";
import { aboutThing, barToParting } from "../../world/things/give.ts";
import { pointedAt, pointer, type Pointer } from "../../world/in-view/pointing.ts";
import { labelOf } from "../../world/state/things.ts";
import {
  deals,
  offerMade,
  sayOffer,
  sightBesides,
  topicOfOffer,
  type Goods,
  type Offer,
  type Terms,
} from "./offer.ts";
import { standing } from "./settle.ts";

export const MOST_OFFERS = 50;
const OFFER_TIME = 7 * DAY;

type Item = { sum: Portion } | { thing: Pointer };

const items: Parser<Item[]> = listOf(
  oneOf<Item>(
    portion.map((one) => ({ sum: one })),
    pointer.map((thing) => ({ thing })),
  ),
  and,
).shared();
export const partner = oneOf<{ to: string | null }>(
  player.map((to) => ({ to })),
  phrase`anyone|anybody`.as({ to: null }),
);

function goodsOf(
  game: Game,
  written: readonly Item[],
  viewer: string,
  owner: string | null,
): Goods | Verdict {
  const goods: Goods = { sums: [], things: [] };
  for (const item of written) {
    if ("sum" in item) {
      const amount = sumOf(game, viewer, item.sum);
      if (isVerdict(amount)) return amount;
      goods.sums.push(amount);
    } else {
      const fits = (id: string): boolean => !goods.things.includes(id);
      const thing = pointedAt(game, item.thing, { viewer, owner: owner ?? "", fits });
      if (typeof thing !== "string") return thing;
      const bar = fits(thing)
        ? owner !== null && barToParting(game, owner, thing)
        : refused("You cannot name a thing twice.");
      if (bar) return bar;
      goods.things.push(thing);
    }
  }
  return goods;
}

function sayGoods(game: Game, { sums, things }: Goods): string {
  return joinWords([...sums.map(saySum), ...things.map((thing) => labelOf(game, thing))]);
}

/** The power that an offer on these terms takes. A paid vote has a sentence of its own. */
export function powerFor({ kind }: Terms): string | null {
  return { swap: "deal", loan: "loan", result: "bet", forecast: "bet", vote: null }[kind];
}

export function postOffer(
  play: Play,
  draft: Pick<Offer, "from" | "to" | "gives" | "wants" | "terms" | "words">,
  given: number | null = null,
): Verdict {
  const { offers, pledges, nextNumber: number } = play.get(deals);
  const { from, to, gives, wants, terms } = draft;
  const move = powerFor(terms);
  const right = move === null ? { rule: given } : wield(play, { player: from, move, partner: to });
  if (isVerdict(right)) return right;
  const things = [...gives.things, ...wants.things].map((holder) => ({ holder }));
  const isHidden = isSecret(play.law, things);
  if (to === from || (isHidden && to === null)) return refused("Name another player to make the offer to.");
  if ([...gives.sums, ...wants.sums].some(({ count }) => count < 1 || amountFlaw(count)))
    return refused("An amount is from 1 to 1,000,000,000.");
  if ([...offers.values(), ...pledges.values()].filter((other) => other.from === from).length >= MOST_OFFERS)
    return refused(
      `You have ${MOST_OFFERS} offers open or unsettled, which is the limit. Withdraw one first.`,
    );
  const offer = { ...draft, number, isSecret: isHidden, rule: right.rule };
  play.record(offerMade, offer, right.rule);
  const window = standing.open(play, String(number), OFFER_TIME);
  play.notify(sightBesides(play, offer, from), {
    topic: topicOfOffer(offer),
    subject: `Offer ${number}, from ${from}`,
    windows: [window],
    blocks: [
      `${sayOffer(offer)}.`,
      `To take it, write "I accept offer ${number}." ${standing.sayDeadline(play, String(number))}.`,
    ],
  });
  return played(
    `That is offer ${number}. Until it is accepted, you can write "I withdraw offer ${number}."`,
    null,
    topicOfOffer(offer),
  );
}

export function lengthFor(game: Game, length: Duration): number | Verdict {
  const flaw = windowFlaw(length, game.law);
  return flaw ? refused(`That cannot be, since ${flaw}.`) : game.law.lengthOf(length);
}

export const offerSwap = defineMove<{ to: string | null; gives: Item[]; wants: Item[] }>({
  name: "offer",
  wording: {
    purpose: "offer a swap",
    examples: ["I offer Bo 3 points for 1 hat."],
    ...needing("deal", "I offer <player or anyone> <goods> for <goods>."),
    says: oneOf(
      phrase`offer ${partner} ${items} (for|in (exchange|return) for) ${items}`,
      phrase`offer ${items} to ${partner} (for|in (exchange|return) for) ${items}`.map(
        ([gives, to, wants]) => [to, gives, wants] as const,
      ),
    ).map(([{ to }, gives, wants]) => ({ to, gives, wants })),
    resembles: phrase`${beginning("offer")} ${oneOf<unknown>(partner, portion)}`,
    isRepeatable: true,
  },
  about: (game, move) =>
    move
      ? move.gives.map((item) => ("thing" in item ? aboutThing(game, item.thing) : []))
      : game.law.namesOf("sort").filter((sort) => natureOf(game.law.vocabulary, sort) === "thing"),
  decide(play, { to, ...move }, { player: from }) {
    const gives = goodsOf(play, move.gives, from, from);
    if (isVerdict(gives)) return gives;
    const wants = goodsOf(play, move.wants, from, to);
    if (isVerdict(wants)) return wants;
    return postOffer(play, {
      from,
      to,
      gives,
      wants,
      terms: { kind: "swap" },
      words: `${sayGoods(play, gives)} for ${sayGoods(play, wants)}`,
    });
  },
});

export function only(one: Sum): Goods {
  return { sums: [one], things: [] };
}

export const offerLoan = defineMove({
  name: "offer-loan",
  wording: {
    purpose: "offer a loan",
    examples: ["I offer to lend Bo 10 points for 12 points in 7 days."],
    ...needing("loan", "I offer to lend <player> <amount> for <amount> in <time>."),
    says: phrase`(offer [to lend]|lend) ${partner} ${portion} [now] for ${sum} [back] (in|after) ${duration}`.map(
      ([{ to }, lent, owed, time]) => ({ to, lent, owed, time }),
    ),
    resembles: beginning("[offer to] lend"),
  },
  decide(play, { to, lent: meant, owed, time }, { player: from }) {
    const lent = sumOf(play, from, meant);
    if (isVerdict(lent)) return lent;
    const length = lengthFor(play, time);
    if (typeof length !== "number") return length;
    const words = `a loan of ${saySum(lent)}, for ${saySum(owed)} in ${sayLength(length)}`;
    return postOffer(play, {
      from,
      to,
      gives: only(lent),
      wants: only(owed),
      terms: { kind: "loan", length },
      words,
    });
  },
});
