/** What rules say of the price of a purchase, and of where it goes. */

import type { Game } from "../../engine/game.ts";
import { defineSetting } from "../../engine/law/setting.ts";
import * as slot from "../../engine/law/slots.ts";
import type { Play } from "../../engine/play.ts";
import { plural } from "../../english/inflection.ts";
import { sayShare, share, shareSchema } from "../../english/numbers.ts";
import { THEY } from "../../english/words.ts";
import { fundName, goodsName } from "../../language/grammar/names.ts";
import { isOneOf } from "../../language/run/evaluate.ts";
import { bounded } from "../../language/run/fraction.ts";
import { orElse } from "../../language/run/scene.ts";
import { isKindOf } from "../../language/terms.ts";
import { takeRevenue } from "./revenue.ts";
import type { Sum } from "../state/sums.ts";
import { contextOf } from "../scene/scene.ts";
import { gain } from "./payments.ts";

export const discount = defineSetting({
  name: "discount",
  slots: {
    who: slot.players,
    share: slot.plain(shareSchema, share, sayShare),
    way: slot.choice({ less: ["less", "less"], more: ["more", "more"] }),
    goods: slot.orNull(slot.name("goods", goodsName, plural), "any purchase"),
  },
  wordings: [
    "[a|an|each] {goods}",
    `((anything|everything) [[that] (${THEY}) (buy|buys)]|[all] purchases)`,
  ].flatMap((goods) => [
    `{who} pays? {share} {way} for ${goods}`,
    [`{who} (gets?|has|have) [a] {share} (off|discount on) ${goods}`, { way: "less" }] as const,
  ]),
  examples: ["Tinkers pay 20% less for hats.", "Cursed players pay half more for anything they buy."],
  says: "{who} pays {share} {way} for {goods}, with the total rounded down.",
  flaw: ({ share: { numerator, denominator }, way }) =>
    numerator > denominator * (way === "less" ? 1 : 100)
      ? "a price falls by at most 100%, and rises by at most 10,000%"
      : null,
  addsUp: true,
});

/** Each applies to what the others leave, and the total is rounded once. */
export function discounted(game: Game, buyer: string, bought: string, price: Sum): Sum {
  let [above, below] = [BigInt(price.count), 1n];
  for (const { value } of game.law.all(discount)) {
    if (
      !isKindOf(game.law.vocabulary, bought, value.goods ?? bought) ||
      !orElse(false, () => isOneOf(buyer, value.who, contextOf(game)))
    )
      continue;
    const { numerator, denominator } = value.share;
    above *= BigInt(denominator) + BigInt(value.way === "less" ? -numerator : numerator);
    below *= BigInt(denominator);
  }
  return { ...price, count: bounded(above / below) };
}

export const till = defineSetting({
  name: "till",
  slots: { resource: slot.resource, fund: slot.name("fund", fundName) },
  wordings: [
    "[all] [the] {resource} [that (is|are)] (spent|paid) (on purchases|in the (market|shop)) (goes|go) (into|to) {fund}",
  ],
  examples: ["Points spent on purchases go into the Poor Box."],
  says: "The {resource} that players spend on buying anything go into the {fund}.",
  per: ["resource"],
});

export function takePayment(play: Play, price: Sum): void {
  const into = play.law.get(till, price.resource);
  takeRevenue(play, price);
  if (!into) return;
  gain(play, { kind: "fund", fund: into.value.fund }, price, {
    grounds: { reason: into.source, rule: into.rule },
  });
}
