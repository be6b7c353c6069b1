import { ALL, count, share, wholeNumber, type Share } from "../../english/numbers.ts";
import { listOf, oneOf, optional, type Parser } from "../../english/parser.ts";
import { and, around, phrase } from "../../english/phrase.ts";
import { holdingOf, literal, measure } from "../syntax/build.ts";
import type { Amount } from "../syntax/effects.ts";
import type { Party, Value } from "../syntax/expressions.ts";
import type { Price } from "../syntax/statements.ts";
import { resource } from "../terms.ts";
import type { Expressions } from "./expressions.ts";
import { fund, holding } from "./names.ts";
import { bracketed, pronounFor, their, THEY } from "./parts.ts";
import { applied, arithmetic, diceValue, rounding, thatMany } from "./values.ts";

const REVENUE =
  "(the previous day's|yesterday's|the (last|preceding) day's) revenue|the revenue of the (previous day|day before)";

/** Some or all of what one party holds. */
export interface Pot {
  owner: Party;
  amount: Amount;
}

export interface Amounts {
  readonly amount: Parser<Amount>;
  readonly amounts: Parser<Amount[]>;
  readonly price: Parser<Price>;
  /** "half of the shells in the Poor Box". */
  readonly pot: Parser<Pot>;
}

export function sumOf({ resource: name, value }: Price, per: Value | null = null): Amount {
  return { kind: "sum", resource: name, value, per };
}

function shareOfHolding(part: Share, owner: Party, name: string): Price {
  return { resource: name, value: { kind: "share", share: part, of: measure(owner, holdingOf(name)) } };
}

function rounded(price: Price, way: "up" | "down" | "nearest" | undefined): Price {
  return way ? { ...price, value: { kind: "rounded", way, of: price.value } } : price;
}

const AMOUNT: Value = { kind: "argument", place: 0 };

/** "half", "twice": of what would have been gained or lost. */
const multiple = oneOf<Value>(
  share.map((part) => ({ kind: "share", share: part, of: AMOUNT })),
  oneOf(phrase`twice`.as(2), around("", wholeNumber, "times")).map((times) =>
    arithmetic(literal(times), "times", AMOUNT),
  ),
);

const portion = oneOf(share, phrase`all`.as(ALL));

export function amountGrammar({ sum, value: formula, addends, per, possessive, one }: Expressions): Amounts {
  const many = oneOf<Value>(
    around("", count, "[extra|additional|bonus|more]").map(literal),
    around("an (extra|additional)", wholeNumber).map(literal),
    around("", diceValue, "[extra|additional|bonus]"),
    around("", thatMany, "[of]"),
    around("twice", thatMany).map((of) => arithmetic(literal(2), "times", of)),
    phrase`${share} ${thatMany}`.map(([part, of]) => ({ kind: "share", share: part, of })),
  );
  const counted = oneOf<Price>(
    phrase`${many} ${resource}`.map(([value, name]) => ({ resource: name, value })),
    phrase`${multiple} as (many|much) ${optional(resource)}`.map(([value, name = ""]) => ({
      resource: name,
      value,
    })),
    around("", share, "of them").map((part) => ({
      resource: "",
      value: { kind: "share", share: part, of: AMOUNT },
    })),
    phrase`${share} of ${thatMany} ${resource}`.map(([part, of, name]) => ({
      resource: name,
      value: { kind: "share", share: part, of },
    })),
    phrase`${portion} [of] ${their} [current] ${holding}`.map(([part, owner, name]) =>
      shareOfHolding(part, owner, name),
    ),
  ).shared();
  const worked = oneOf<Price>(
    phrase`${counted} ${addends}`.map(([first, more]) => ({ ...first, value: applied(first.value, more) })),
    oneOf(
      phrase`[(a number|an amount) of] ${resource} equal to ${sum}`,
      phrase`as many ${resource} as ${sum}`,
    ).map(([name, value]) => ({ resource: name, value })),
    phrase`as many ${resource} as ${one} (has|have|holds?) ${holding}`.map(([name, who, other]) => ({
      resource: name,
      value: measure(who, holdingOf(other)),
    })),
  );
  const withRounding = (price: Parser<Price>): Parser<Price> =>
    phrase`${price} ${optional(rounding)}`.map(([exact, way]) => rounded(exact, way));
  const amount = oneOf<Amount>(
    phrase`${withRounding(counted)} [each|apiece] ${optional(per)}`.map(([price, each]) =>
      sumOf(price, each),
    ),
    withRounding(worked).map((price) => sumOf(price)),
    phrase`${resource} equal to ${bracketed(formula)} ${per}`.map(([name, value, each]) =>
      sumOf({ resource: name, value }, each),
    ),
    phrase`${share} of (${REVENUE}) [rounded down] [each|apiece] ${optional(per)}`.map(([part, each]) => ({
      kind: "revenue",
      share: part,
      per: each ?? null,
    })),
  )
    .shared()
    .labelled('an amount, such as "2" and a currency');

  const held = oneOf<[Party, string]>(
    phrase`the ${resource} in ${fund}`.map(([name, where]) => [where, name]),
    phrase`${fund} 's ${resource}`,
    phrase`${possessive.where((who) => who !== THEY)} ${holding}`,
  );
  return {
    amount,
    // In "1 gem and 2 points for each vote" there is no telling how far "for each" reaches.
    amounts: listOf(amount, and)
      .where((all) => all.length === 1 || all.every((item) => !item.per))
      .shared(),
    price: amount.map((cost) =>
      cost.kind === "sum"
        ? {
            resource: cost.resource,
            value: cost.per ? arithmetic(cost.value, "times", cost.per) : cost.value,
          }
        : null,
    ),
    pot: phrase`${optional(around("", portion, "[of]"))} ${held} ${optional(rounding)}`
      .map(([part, [owner, name], way]) => ({
        owner,
        amount: sumOf(
          rounded(shareOfHolding(part ?? ALL, owner.kind === "fund" ? owner : pronounFor(owner), name), way),
        ),
      }))
      .shared(),
  };
}
