import { z } from "zod";
import { defineOccasion, definePast } from "../../engine/exports.ts";
import type { Game } from "../../engine/game.ts";
import type { Provision } from "../../engine/law/law.ts";
import { defineStatement } from "../../engine/law/statements.ts";
import { beginning, multiplier } from "../../engine/post/move-grammar.ts";
import { defineMove, isVerdict, played, refused, type MoveType } from "../../engine/post/move.ts";
import { defineEvent } from "../../engine/state.ts";
import { plural } from "../../language/inflection.ts";
import { count } from "../../language/numbers.ts";
import { listOf, oneOf, optional } from "../../language/parser.ts";
import { and, around, phrase } from "../../language/phrase.ts";
import { IS } from "../../language/words.ts";
import { amountFlaw } from "../../program/check/scope.ts";
import type { Particulars } from "../../program/syntax/expressions.ts";
import type { Direction, Statement } from "../../program/syntax/statements.ts";
import type { Member } from "../../program/syntax/union.ts";
import { resource } from "../../program/terms.ts";
import { spendAllowance } from "../allowances/index.ts";
import { barToReceiving, charge, gain, tooPoor } from "../holdings/payments.ts";
import { portion, sumOf, type Portion } from "../holdings/portions.ts";
import { saySum, sum, sumSchema, type Sum } from "../holdings/sums.ts";
import { by, entitling, priceIn } from "../programs/rights.ts";
import { sayGuide } from "../restrictions/exercise.ts";
import { admit } from "../restrictions/gate.ts";
import { discounted, takePayment } from "./prices.ts";
import { accountOf } from "../../program/run/scene.ts";
import { exchanging } from "../holdings/flows.ts";
import { sayGoods, someItems, tooMany } from "./items.ts";

type Offer = Member<Statement, "offer">;

function howToTrade({ direction, lot, resource: name }: Offer): string {
  return `I ${direction} ${saySum({ count: lot, resource: name })}.`;
}

export const offer = defineStatement("offer", {
  examples: [
    "A player may buy a hat for 30 points.",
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
});
export const traded = defineEvent({ name: "traded", schema: tradeSchema });

function offers({ law }: Game, way: Direction): Provision<Offer>[] {
  return law.all(offer).filter(({ value }) => value.direction === way);
}

const item = phrase`${oneOf<Portion>(
  portion,
  around("another|my|one more", resource).map((name) => ({ count: 1, resource: name })),
  oneOf(
    phrase`${multiplier} ${resource}`,
    phrase`${resource} ${multiplier}`.map(([name, many]): [number, string] => [many, name]),
  ).map(([many, name]) => ({ count: many, resource: name })),
)} ${optional(around("for", sum))}`.map(([wanted, price]) => ({ wanted, price }));

const items = listOf(item, oneOf<unknown>(and, phrase`+|plus`));
const AT_THE_SHOP = "(from|at|in|to) the (shop|store|bank)";

const otherPurchase = oneOf<Trade[]>(
  around("take|get|grab|pick up", items, AT_THE_SHOP),
  around("order", items),
  phrase`(spend|pay) ${sum} (on|for|to buy) ${sum}`.map(([price, wanted]) => [{ wanted, price }]),
);

interface Trade {
  readonly wanted: Portion;
  readonly price: Sum | undefined;
}

function defineTrade(way: Direction, verbs: string): MoveType<Trade> {
  return defineMove<Trade>({
    name: way,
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
    decide(play, { wanted: meant, price: expected }, { player }) {
      const stated = offers(play, way).filter(({ value }) => value.resource === meant.resource);
      const wanted = sumOf(play, player, meant, stated[0]?.value.lot);
      if (isVerdict(wanted)) return wanted;
      const deed = `${way} ${plural(wanted.resource)}`;
      const bindings = { ...by(player), amounts: [wanted.count] };
      const own = entitling(play, bindings, stated, deed);
      if (isVerdict(own)) return own;
      const priced = own.map((right) => {
        const each = priceIn(play, right.value.price, right, bindings);
        return { right, each, rank: ((way === "buy" ? 1 : -1) * each.count) / right.value.lot };
      });
      const { right: best, each } = priced.reduce((chosen, other) =>
        other.each.resource === chosen.each.resource && other.rank < chosen.rank ? other : chosen,
      );
      const lots = wanted.count / best.value.lot;
      if (lots < 1 || !Number.isInteger(lots))
        return refused(`You can ${deed} only ${best.value.lot} at a time, or a multiple of that.`, best);
      const listed = { ...each, count: each.count * lots };
      const price =
        way === "buy" && !amountFlaw(listed.count)
          ? discounted(play, player, wanted.resource, listed)
          : listed;
      const flaw = amountFlaw(wanted.count) ?? amountFlaw(price.count);
      if (flaw) return refused(`That is too much, since ${flaw}.`);
      if (expected && saySum(expected) !== saySum(price))
        return refused(`The price is ${saySum(price)}, not ${saySum(expected)}.`, best);
      const [paid, got] = way === "buy" ? [price, wanted] : [wanted, price];
      const bar =
        admit(
          play,
          { player, deed: { kind: "trade", direction: way, resource: wanted.resource }, bindings },
          best,
        ) ??
        tooMany(play, way === "buy" ? "purchase" : "sale", wanted) ??
        barToReceiving(play, accountOf(player), got, player) ??
        tooPoor(play, player, paid) ??
        spendAllowance(play, { player, what: deed, uses: lots }, best.value.limit, best);
      if (bar) return bar;
      const grounds = {
        reason: `${way === "buy" ? "purchase" : "sale"} of ${saySum(wanted)}, ${best.source}`,
        rule: best.rule,
      };
      const hasGot = exchanging(play, () => {
        charge(play, accountOf(player), paid, grounds);
        const isAny = gain(play, accountOf(player), got, { grounds });
        if (way === "buy") takePayment(play, price);
        return isAny;
      });
      if (!hasGot) return refused(`You would give ${saySum(paid)} and get nothing, so nothing has changed.`);
      play.record(traded, { player, direction: way, goods: wanted, price }, best.rule);
      const deal = `${saySum(wanted)} for ${saySum(price)}.`;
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
