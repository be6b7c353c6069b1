import { z } from "zod";
import { defineClause, type ClauseType, type Law } from "../../engine/law/law.ts";
import { defineSetting, type Slot } from "../../engine/law/setting.ts";
import * as slot from "../../engine/law/slots.ts";
import { plural } from "../../english/inflection.ts";
import { wholeNumber } from "../../english/numbers.ts";
import { oneOf } from "../../english/parser.ts";
import { around, phrase } from "../../english/phrase.ts";
import { ANY_TIME, CALLED, MAY, THEIR, THERE_IS, WHEN } from "../../english/words.ts";
import { amountFlaw } from "../../language/check/scope.ts";
import { resource } from "../../language/terms.ts";
import { A_KIND, asResource, coined } from "./resources.ts";
import { saySum, sum, sumSchema, type Sum } from "./sums.ts";

const rateSchema = z.object({
  large: z.object({ resource: z.string() }),
  worth: sumSchema,
  isCoining: z.boolean().optional(),
});
type Rate = z.infer<typeof rateSchema>;

const EQUALS = "(is|are) (worth|equal to|equivalent to)|equals?|=|makes? [up]|(shall|will) be worth";

function rateBetween(left: Sum, right: Sum): Rate | null {
  if (left.count === 1) return { large: { resource: left.resource }, worth: right };
  return right.count === 1 ? { large: { resource: right.resource }, worth: left } : null;
}

const oneUnit = oneOf(
  sum,
  around("each|the", resource).map((name) => ({ count: 1, resource: name })),
);

/** The resources that this one is made up of, largest first, with how many of each. */
export function denominations(law: Law, name: string): Sum[] {
  const chain = [];
  for (
    let rate = law.get(exchangeRate, name);
    rate;
    rate = law.get(exchangeRate, rate.value.worth.resource)
  ) {
    chain.push(rate.value.worth);
  }
  return chain;
}

export const exchangeRate: ClauseType<Rate> = defineClause({
  name: "exchange-rate",
  schema: rateSchema,
  examples: [
    "One Doubloon is worth 12 points.",
    "There is a currency called the Crown, which is worth 5 Doubloons.",
  ],
  reads: oneOf<Rate>(
    phrase`${oneUnit} (${EQUALS}) [exactly] ${sum}`.map(([left, right]) => rateBetween(left, right)),
    phrase`there are ${sum} (in|to) (a|an|one|the|each) ${resource}`.map(([small, large]) => ({
      large: { resource: large },
      worth: small,
    })),
    phrase`the exchange rate is ${sum} (per|to (a|an|one|the|1)|for (a|an|one|1)) ${resource}`.map(
      ([small, large]) => ({ large: { resource: large }, worth: small }),
    ),
    phrase`${resource} are worth ${sum} (each|apiece)`.map(([large, small]) => ({
      large: { resource: large },
      worth: small,
    })),
    phrase`${THERE_IS} ${A_KIND} ${CALLED} ${coined} [(which|that) is|each] (worth|equal to) ${sum}`.map(
      ([large, small]) => ({ large: { resource: large }, worth: small, isCoining: true }),
    ),
  ),
  says: ({ large, worth: small, isCoining }) =>
    `${isCoining ? `Players can hold ${plural(large.resource)}. ` : ""}1 ${large.resource} is worth ${saySum(small)}, and players may convert at that rate.`,
  defines: ({ large, isCoining }) => (isCoining ? asResource(large.resource) : []),
  key: ({ large }) => large.resource,
  flaw({ large, worth: small }, law) {
    if (small.count < 1) return "nothing can be worth less than 1 of another thing";
    const isCircle = [small, ...denominations(law, small.resource)].some(
      ({ resource: name }) => name === large.resource,
    );
    return isCircle ? "it would make the exchange rates run in a circle" : amountFlaw(small.count);
  },
});

const currency: Slot<{ resource: string }> = {
  ...slot.plain(
    z.object({ resource: z.string() }),
    resource.map((name) => ({ resource: name })),
    (one) => plural(one.resource),
  ),
  type: "name",
  check(one, { findings }) {
    findings.use("resource", one.resource);
    return one;
  },
};

const ANYONE_MAY = `([a|any|each|all] players?|anyone) ${MAY}`;

export const convertibility = defineSetting({
  name: "convertibility",
  slots: {
    from: currency,
    to: currency,
    bothWays: slot.flag("and (back|vice versa)", " and back", ", and back only if a rule says so"),
  },
  wordings: [
    `${ANYONE_MAY} (convert|exchange|change) [${THEIR}] {from} (to|into|for) {to} {bothWays} ${ANY_TIME}`,
    `{from} (may|can) be (converted|exchanged|changed) (to|into|for) {to} {bothWays} ${ANY_TIME}`,
    [`${ANYONE_MAY} convert between {from} and {to} ${ANY_TIME}`, { bothWays: true }],
  ],
  examples: ["Players may convert Doubloons into points."],
  says: "Where a rule sets a rate, players may convert {from} to {to}{bothWays}.",
  addsUp: true,
});

const CONVERT = "[automatically] (converts?|(is|are) [automatically] converted) [automatically] (to|into)";

export const automaticConversion = defineSetting({
  name: "automatic-conversion",
  slots: {
    from: currency,
    to: currency,
    when: slot.choice({
      exceed: ["exceeds?|(go|goes|rise|rises) (above|over|past)", "exceed"],
      reach: ["reach|reaches", "reach"],
    }),
    limit: slot.optional(slot.plain(z.int(), wholeNumber)),
  },
  wordings: [
    "{limit}",
    "the exchange rate",
    "the {from} to {to} exchange rate",
    "the {to} to {from} exchange rate",
  ].flatMap((mark) => [
    `[a player's] {from} ${CONVERT} {to} [automatically] (${WHEN}) they {when} ${mark}`,
    `(${WHEN}) (a|any) player's {from} [count|total|balance] {when} ${mark} [then] (they|it|every whole hundred) ${CONVERT} {to} [automatically]`,
  ]),
  examples: ["When a player's points exceed the exchange rate, they convert to Doubloons."],
  says: ({ from, to, when, limit }, values) =>
    `Once a player's ${from} ${when} ${limit || `the worth of 1 ${values.to.resource}`}, as many as can be are converted to ${to}.`,
  key: ({ from }) => from.resource,
  isLasting: true,
});

export const breaking = defineSetting({
  name: "breaking",
  slots: { from: currency, to: currency },
  wordings: [
    "(a|any) player who (is short of|runs out of|has too few) {to} [automatically] breaks (a|an|one) {from} [to pay]",
  ],
  examples: ["A player who is short of points breaks a Doubloon to pay."],
  says: "{from} are broken into {to} as needed, so any debt is in {from}.",
  key: ({ to }) => to.resource,
});
