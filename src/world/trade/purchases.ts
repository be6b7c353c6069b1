import { z } from "zod";
import { defineOccasion, definePast } from "../../engine/exports.ts";
import type { Game } from "../../engine/game.ts";
import type { Provision } from "../../engine/law/law.ts";
import { defineStatement } from "../../engine/law/statements.ts";
import { beginning, defineMove, multiplier, type MoveEntry } from "../../engine/wording.ts";
import { isVerdict, played, refused } from "../../engine/move.ts";
import { defineEvent } from "../../engine/state.ts";
import { joinWords, plural } from "../../english/inflection.ts";
import { count } from "../../english/numbers.ts";
import { listOf, longest, oneOf, optional } from "../../english/parser.ts";
import { and, around, phrase } from "../../english/phrase.ts";
import type { Name } from "../../english/vocabulary.ts";
import { IS } from "../../english/words.ts";
import { amountFlaw } from "../../language/check/scope.ts";
import type { Particulars } from "../../language/syntax/expressions.ts";
import { partsOf, type Direction, type Statement } from "../../language/syntax/statements.ts";
import { isSame, type Member } from "../../language/syntax/union.ts";
import { resource } from "../../language/terms.ts";
import { spendAllowance } from "../allowances/index.ts";
import { barToReceiving, charge, gain, tooPoorForAll } from "../holdings/payments.ts";
import { portion, sumOf, type Portion } from "../holdings/portions.ts";
import { saySum, sum, sumSchema, type Sum } from "../state/sums.ts";
import { by, entitling, priceIn } from "../scene/rights.ts";
import { sayGuide } from "../restrictions/exercise.ts";
import { admit } from "../restrictions/gate.ts";
import { discounted, takePayment } from "../holdings/prices.ts";
import { accountOf } from "../../language/run/scene.ts";
import { exchanging } from "../holdings/flows.ts";
import { sayGoods, someItems, tooMany } from "./items.ts";

type Offer = Member<Statement, "offer">;

function howToTrade({ direction, lot, resource: name }: Offer): string {
  return `I ${direction} ${saySum({ count: lot, resource: name })}.`;
}

export const offer = defineStatement("offer", {
  examples: [
    "A player may buy a hat for 30 points.",
    "A player may buy a hat for 2 points and 1 Doubloon.",
    "A ticket costs 2 Doubloons.",
    "The price of a hat is 5 points plus the Tide.",
    "Active players may sell a hat for 10 points once a day.",
  ],
  key: ({ who, direction, resource: name, provided }) => JSON.stringify([direction, name, who, provided]),
  note: (statement) => `It is written "${howToTrade(statement)}"`,
});

const tradeSchema = z.object({
  player: z.string(),
  direction: z.enum(["buy", "sell"]),
  goods: sumSchema,
  price: sumSchema,
  /** The rest of a price that is a list. */
  others: z.array(sumSchema).optional(),
});
export const traded = defineEvent({ name: "traded", schema: tradeSchema });

function offers({ law }: Game, way: Direction): Provision<Offer>[] {
  return law.all(offer).filter(({ value }) => value.direction === way);
}

const LIST_PRICED = "list-priced";

/** After these, "for 2 shells and 1 hat" is one price, and no second item. */
export function listPriced({ law }: Game): Name[] {
  return law
    .all(offer)
    .flatMap(({ value: { resource: name, price } }) =>
      price.others ? [{ kind: LIST_PRICED, name, spellings: [name] }] : [],
    );
}

function saySums(sums: readonly Sum[]): string {
  return joinWords(sums.map(saySum));
}

const wares = oneOf<Portion>(
  portion,
  around("another|my|one more", resource).map((name) => ({ count: 1, resource: name })),
  oneOf(
    phrase`${multiplier} ${resource}`,
    phrase`${resource} ${multiplier}`.map(([name, many]): [number, string] => [many, name]),
  ).map(([many, name]) => ({ count: many, resource: name })),
).shared();
const priced = (isList: boolean) =>
  wares.map((wanted, { vocabulary }) =>
    (vocabulary.find(LIST_PRICED, wanted.resource) !== undefined) === isList ? wanted : null,
  );
const item = oneOf(
  phrase`${priced(false)} ${optional(around("for", sum).map((price) => [price]))}`,
  phrase`${priced(true)} ${optional(around("for", longest(listOf(sum, and))))}`,
).map(([wanted, price]): Trade => ({ wanted, price }));

const items = listOf(item, oneOf<unknown>(and, phrase`+|plus`));
const AT_THE_SHOP = "(from|at|in|to) the (shop|store|bank)";

const otherPurchase = oneOf<Trade[]>(
  around("take|get|grab|pick up", items, AT_THE_SHOP),
  around("order", items),
  phrase`(spend|pay) ${listOf(sum, and)} (on|for|to buy) ${sum}`.map(([price, wanted]) => [
    { wanted, price },
  ]),
);

interface Trade {
  readonly wanted: Portion;
  readonly price: Sum[] | undefined;
}

function defineTrade(way: Direction, verbs: string): MoveEntry<Trade> {
  return defineMove<Trade>({
    name: way,
    wording: {
      purpose: `${way} something`,
      examples: [`I ${way} 1 hat.`],
      usage: (game) => offers(game, way).map(({ value }) => howToTrade(value)),
      guide: (game) =>
        offers(game, way).map((right) =>
          sayGuide(game, howToTrade(right.value), right, right.value.price, {
            kind: "trade",
            direction: way,
            resource: right.value.resource,
          }),
        ),
      says: oneOf(
        around(`${verbs} [me|myself] [:]`, items, `[${AT_THE_SHOP}]`),
        ...(way === "buy" ? [otherPurchase] : []),
      ).where((all) => way === "sell" || all.every(({ wanted }) => "count" in wanted)),
      ...(way === "buy" && { bare: around("", items, "[for me] please") }),
      isEveryday: true,
      isRepeatable: true,
      names: ({ wanted }) => (way === "buy" && "count" in wanted ? { thing: saySum(wanted) } : {}),
      resembles: phrase`${beginning(verbs)} ${count}`,
    },
    decide(play, { wanted: meant, price: expected }, { player }) {
      const stated = offers(play, way).filter(({ value }) => value.resource === meant.resource);
      const wanted = sumOf(play, player, meant, stated[0]?.value.lot);
      if (isVerdict(wanted)) return wanted;
      const deed = `${way} ${plural(wanted.resource)}`;
      const bindings = { ...by(player), amounts: [wanted.count] };
      const own = entitling(play, bindings, stated, deed);
      if (isVerdict(own)) return own;
      const costed = own.map((right) => {
        const each = partsOf(right.value.price).map((part) => priceIn(play, part, right, bindings));
        return {
          right,
          each,
          ranks: each.map((part) => ((way === "buy" ? 1 : -1) * part.count) / right.value.lot),
        };
      });
      const currencies = (sums: readonly Sum[]): string => sums.map((part) => part.resource).join();
      const { right: best, each } = costed.reduce((chosen, other) => {
        const margins = other.ranks.map((rank, index) => rank - (chosen.ranks[index] ?? 0));
        const isBetter = Math.max(...margins) <= 0 && Math.min(...margins) < 0;
        return isBetter && currencies(other.each) === currencies(chosen.each) ? other : chosen;
      });
      const lots = wanted.count / best.value.lot;
      if (lots < 1 || !Number.isInteger(lots))
        return refused(`You can ${deed} only ${best.value.lot} at a time, or a multiple of that.`, best);
      const prices = each.map((part) => {
        const listed = { ...part, count: part.count * lots };
        return way === "buy" && !amountFlaw(listed.count)
          ? discounted(play, player, wanted.resource, listed)
          : listed;
      });
      const flaw = [wanted, ...prices].map((part) => amountFlaw(part.count)).find(Boolean);
      if (flaw) return refused(`That is too much, since ${flaw}.`);
      if (expected && !isSame(expected.map(saySum).toSorted(), prices.map(saySum).toSorted()))
        return refused(`The price is ${saySums(prices)}, not ${saySums(expected)}.`, best);
      const [paid, got] = way === "buy" ? [prices, [wanted]] : [[wanted], prices];
      const bar =
        admit(
          play,
          { player, deed: { kind: "trade", direction: way, resource: wanted.resource }, bindings },
          best,
        ) ??
        tooMany(play, way === "buy" ? "purchase" : "sale", wanted) ??
        got.map((part) => barToReceiving(play, accountOf(player), part, player)).find(Boolean) ??
        tooPoorForAll(play, player, paid) ??
        spendAllowance(play, { player, what: deed, uses: lots }, best.value.limit, best);
      if (bar) return bar;
      const grounds = {
        reason: `${way === "buy" ? "purchase" : "sale"} of ${saySum(wanted)}, ${best.source}`,
        rule: best.rule,
      };
      const hasGot = exchanging(play, () => {
        for (const part of paid) charge(play, accountOf(player), part, grounds);
        const arrived = got.map((part) => gain(play, accountOf(player), part, { grounds }));
        if (way === "buy") for (const part of prices) takePayment(play, part);
        return arrived.includes(true);
      });
      if (!hasGot) return refused(`You would give ${saySums(paid)} and get nothing, so nothing has changed.`);
      const [price = wanted, ...others] = prices;
      play.record(
        traded,
        { player, direction: way, goods: wanted, price, ...(others.length > 0 && { others }) },
        best.rule,
      );
      const deal = `${saySum(wanted)} for ${saySums(prices)}.`;
      return played(`You ${way === "buy" ? "bought" : "sold"} ${deal}`, `${player} ${way}s ${deal}`);
    },
  });
}

export const buy = defineTrade("buy", "buy|purchase");
export const sell = defineTrade("sell", "sell");

export const something = oneOf<Particulars>(
  around("[a|an|any]", resource).map((name) => ({ resource: name })),
  phrase`something|anything`.as({}),
);

function traderIn(
  { player, direction, goods }: z.infer<typeof tradeSchema>,
  way: Direction,
  { resource: name }: Particulars,
): string | null {
  return direction === way && (name ?? goods.resource) === goods.resource ? player : null;
}

function tradeOccasion(
  way: Direction,
  name: string,
  role: string,
  words: { done: string; does: string; role: string; example: string },
) {
  return defineOccasion({
    name,
    on: traded,
    examples: [words.example],
    roles: { [role]: { says: `the ${role}`, pattern: words.role } },
    actor: role,
    hasAmount: true,
    values: { price: { says: "the price", pattern: "the price paid" } },
    happens: around("", someItems, `${IS} (${words.done})`),
    does: oneOf(around(words.does, someItems), phrase`makes? a ${name}`.as({})),
    says: (particulars) => `a player ${way}s ${sayGoods(particulars)}`,
    cast: (trade, particulars) =>
      traderIn(trade, way, particulars) === null ? null : { [role]: [trade.player] },
    gives: ({ goods, price }) => ({ amounts: [goods.count], values: { price: [price.count, 1] } }),
    tells: ({ player, goods }) => `${player} ${way}s ${saySum(goods)}`,
  });
}

export const purchase = tradeOccasion("buy", "purchase", "buyer", {
  done: "bought|purchased",
  does: "buys?|purchases?",
  role: "the purchaser",
  example: "Whenever a player buys a hat, the Treasurer gains 1 point.",
});

export const sale = tradeOccasion("sell", "sale", "seller", {
  done: "sold",
  does: "sells?",
  role: "the vendor",
  example: "Whenever a player sells a hat, the Treasurer gains 1 point.",
});

export const bought = definePast({
  name: "purchase",
  on: traded,
  done: around("bought|purchased", something),
  first: { reads: around("buy", something), says: (particulars) => `buy ${sayGoods(particulars)}` },
  says: (particulars) => `bought ${sayGoods(particulars)}`,
  by: (trade, particulars) => traderIn(trade, "buy", particulars),
});
