import { z } from "zod";
import { defineClause, type ClauseType, type Law } from "../../engine/law/law.ts";
import { plural } from "../../english/inflection.ts";
import { wholeNumber } from "../../english/numbers.ts";
import { flag, oneOf, optional } from "../../english/parser.ts";
import { around, choice, phrase } from "../../english/phrase.ts";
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

const pairSchema = z.object({
  from: z.object({ resource: z.string() }),
  to: z.object({ resource: z.string() }),
});

export const convertibility = defineClause({
  name: "convertibility",
  schema: pairSchema.extend({ bothWays: z.boolean() }),
  examples: ["Players may convert Doubloons into points."],
  reads: oneOf(
    phrase`([a|any|each|all] players?|anyone) ${MAY} (convert|exchange|change) [${THEIR}] ${resource} (to|into|for) ${resource} ${flag(phrase`and (back|vice versa)`)} ${ANY_TIME}`,
    phrase`${resource} (may|can) be (converted|exchanged|changed) (to|into|for) ${resource} ${flag(phrase`and (back|vice versa)`)} ${ANY_TIME}`,
    phrase`([a|any|each|all] players?|anyone) ${MAY} convert between ${resource} and ${resource} ${phrase``.as(true)} ${ANY_TIME}`,
  ).map(([from, to, bothWays]) => ({ from: { resource: from }, to: { resource: to }, bothWays })),
  says: ({ from, to, bothWays }) =>
    `Where a rule sets a rate, players may convert ${plural(from.resource)} to ${plural(to.resource)}${bothWays ? " and back" : ", and back only if a rule says so"}.`,
});

const THEIR_COUNT = "(a|any) player's";
const CONVERT = "[automatically] (converts?|(is|are) [automatically] converted) [automatically] (to|into)";
const overflows = choice({
  exceed: "exceeds?|(go|goes|rise|rises) (above|over|past)",
  reach: "reach|reaches",
});
const atLimit = oneOf<{ limit?: number }>(
  phrase`the ${optional(phrase`${resource} to ${resource}`)} exchange rate`.as({}),
  wholeNumber.map((limit) => ({ limit })),
);

export const automaticConversion = defineClause({
  name: "automatic-conversion",
  schema: pairSchema.extend({ when: z.enum(["exceed", "reach"]), limit: z.int().optional() }),
  examples: ["When a player's points exceed the exchange rate, they convert to Doubloons."],
  reads: oneOf(
    phrase`[a player's] ${resource} ${CONVERT} ${resource} [automatically] (${WHEN}) they ${overflows} ${atLimit}`.map(
      ([from, to, when, limit]) => ({ from: { resource: from }, to: { resource: to }, when, ...limit }),
    ),
    phrase`${WHEN} ${THEIR_COUNT} ${resource} [count|total|balance] ${overflows} ${atLimit} [then] (they|it|every whole hundred) ${CONVERT} ${resource} [automatically]`.map(
      ([from, when, limit, to]) => ({ from: { resource: from }, to: { resource: to }, when, ...limit }),
    ),
  ),
  says: ({ from, to, when, limit }) =>
    `Once a player's ${plural(from.resource)} ${when} ${limit ?? `the worth of 1 ${to.resource}`}, as many as can be are converted to ${plural(to.resource)}.`,
  key: ({ from }) => from.resource,
});

export const breaking = defineClause({
  name: "breaking",
  schema: pairSchema,
  examples: ["A player who is short of points breaks a Doubloon to pay."],
  reads:
    phrase`(a|any) player who (is short of|runs out of|has too few) ${resource} [automatically] breaks (a|an|one) ${resource} [to pay]`.map(
      ([to, from]) => ({ from: { resource: from }, to: { resource: to } }),
    ),
  says: ({ from, to }) =>
    `${plural(from.resource)} are broken into ${plural(to.resource)} as needed, so any debt is in ${plural(from.resource)}.`,
  key: ({ to }) => to.resource,
});
