/** What rules say of the price of a purchase, and of where it goes. */

import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import { defineClause } from "../../engine/law/law.ts";
import { voiceOf } from "../../engine/law/statements.ts";
import type { Play } from "../../engine/play.ts";
import { capitalise, plural } from "../../english/inflection.ts";
import { sayShare, share, shareSchema } from "../../english/numbers.ts";
import { oneOf } from "../../english/parser.ts";
import { around, choice, phrase } from "../../english/phrase.ts";
import { THEY } from "../../english/words.ts";
import { fundName, goodsName } from "../../language/grammar/names.ts";
import { sayAnyOf } from "../../language/print/expressions.ts";
import { isOneOf } from "../../language/run/evaluate.ts";
import { bounded } from "../../language/run/fraction.ts";
import { orElse } from "../../language/run/scene.ts";
import { descriptionSchema } from "../../language/syntax/expressions.ts";
import { isKindOf, resource, type Use } from "../../language/terms.ts";
import { takeRevenue } from "./revenue.ts";
import type { Sum } from "../state/sums.ts";
import { holders, usedByHolders } from "../scene/holders.ts";
import { contextOf } from "../scene/scene.ts";
import { gain } from "./payments.ts";

const goods = oneOf<{ goods: string | null }>(
  around("[a|an|each]", goodsName).map((name) => ({ goods: name })),
  phrase`(anything|everything) [[that] (${THEY}) (buy|buys)]|[all] purchases`.as({ goods: null }),
);

export const discount = defineClause({
  name: "discount",
  schema: z.object({
    who: descriptionSchema,
    share: shareSchema,
    way: z.enum(["less", "more"]),
    goods: z.string().nullable(),
  }),
  examples: ["Tinkers pay 20% less for hats.", "Cursed players pay half more for anything they buy."],
  reads: (grammar) =>
    oneOf(
      phrase`${holders(grammar)} pays? ${share} ${choice({ less: "less", more: "more" })} for ${goods}`,
      phrase`${holders(grammar)} (gets?|has|have) [a] ${share} ${choice({ less: "off|discount on" })} ${goods}`,
    ).map(([who, part, way, what]) => ({ who, share: part, way, ...what })),
  says: ({ who, share: part, way, goods: name }, law) =>
    `${capitalise(sayAnyOf(who, voiceOf(law)))} pays ${sayShare(part)} ${way} for ${name === null ? "any purchase" : plural(name)}, with the total rounded down.`,
  flaw: ({ share: { numerator, denominator }, way }) =>
    numerator > denominator * (way === "less" ? 1 : 100)
      ? "a price falls by at most 100%, and rises by at most 10,000%"
      : null,
  uses: ({ who, goods: name }, natives): Use[] => [
    ...usedByHolders(who, natives),
    ...(name === null ? [] : [{ kind: "goods", name } as const]),
  ],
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

export const till = defineClause({
  name: "till",
  schema: z.object({ resource: z.string(), fund: z.string() }),
  examples: ["Points spent on purchases go into the Poor Box."],
  reads:
    phrase`[all] [the] ${resource} [that (is|are)] (spent|paid) (on purchases|in the (market|shop)) (goes|go) (into|to) ${fundName}`.map(
      ([name, fund]) => ({ resource: name, fund }),
    ),
  says: ({ resource: name, fund }) =>
    `The ${plural(name)} that players spend on buying anything go into the ${fund}.`,
  uses: ({ resource: name, fund }) => [
    { kind: "resource", name },
    { kind: "fund", name: fund },
  ],
  key: ({ resource: name }) => name,
});

export function takePayment(play: Play, price: Sum): void {
  const into = play.law.get(till, price.resource);
  takeRevenue(play, price);
  if (!into) return;
  gain(play, { kind: "fund", fund: into.value.fund }, price, {
    grounds: { reason: into.source, rule: into.rule },
  });
}
