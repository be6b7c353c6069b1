import { dice, type Dice } from "../../english/dice.ts";
import { count } from "../../english/numbers.ts";
import { flag, listOf, oneOf, optional, type Parser } from "../../english/parser.ts";
import { and, around, choice, phrase } from "../../english/phrase.ts";
import { ANY_TIME, MAY, THEIR, THEY } from "../../english/words.ts";
import { NO_MENTIONS, type Draft } from "../check/statements.ts";
import { byName } from "../natives.ts";
import {
  allOf,
  DOER,
  EVERYONE,
  isAmong,
  joined,
  roleIsAmong,
  TARGET,
  thoseWith,
  together,
} from "../syntax/build.ts";
import type { Condition, Description, Fund } from "../syntax/expressions.ts";
import type { Quota } from "../syntax/quota.ts";
import { priceOf, type Leave, type Price, type Statement } from "../syntax/statements.ts";
import { beyondSort, ofSort, sortOf, THING, thingIn } from "../syntax/things.ts";
import { isSame } from "../syntax/union.ts";
import { natureOf, sort, type Nature } from "../terms.ts";
import { inventionGrammar } from "./actions.ts";
import type { Amounts } from "./amounts.ts";
import type { Expressions } from "./expressions.ts";
import { alias, targetGrammar } from "./mentions.ts";
import { attribute, coinedResource, fund, goodsName, theBank } from "./names.ts";
import { isThings, pronoun } from "./parts.ts";

export const GIVE = "give|transfer|send|pay|donate|gift";

/** An attribute that a move changes, and what the wording asks of its new value. */
export function changeGrammar(words: Expressions): Parser<{ attribute: string; provided: Condition | null }> {
  const going = (nature: Nature, destination: Parser<Description>) =>
    destination.map((where, { vocabulary }) => {
      const name = sortOf(where) ?? "";
      return natureOf(vocabulary, name) === nature
        ? { attribute: name, provided: roleIsAmong(thingIn(THING, name), beyondSort(where)) }
        : null;
    });
  const nextDoor = around("(a|an|any) (neighbouring|neighboring|adjacent)", sort.one).map((name) =>
    thoseWith(
      joined("all", [
        ofSort(name),
        { kind: "near", who: { kind: "linked", owner: pronoun("they"), attribute: name, sort: name } },
      ]),
    ),
  );
  const anywhere = phrase`travel`.map((_, { vocabulary }) => {
    const name = vocabulary.namesOf("sort").find((one) => natureOf(vocabulary, one) === "place");
    return name === undefined ? null : thoseWith(ofSort(name));
  });
  return oneOf(
    oneOf(
      around(`(change|choose|set|pick) (${THEIR}) [own]`, attribute("player")),
      around("(change|choose|set|pick) the", attribute("game")),
    ).map((name) => ({ attribute: name, provided: null })),
    going("team", around("join", targetGrammar(words))),
    going(
      "place",
      oneOf(around("(travel|move|go|walk) to", oneOf(targetGrammar(words), nextDoor)), anywhere),
    ),
  ).shared();
}

/** A built-in move, and the player with whom it is made, where the wording narrows that. */
export function nativeGrammar(words: Expressions): Parser<{ move: string; target: Description | null }> {
  const object = targetGrammar(words);
  return oneOf(
    ...words.natives.deeds.flatMap((deed) => {
      const alone = phrase`${deed.says}|${deed.pattern}`.as({ move: deed.name, target: null });
      if (deed.link === undefined) return [alone];
      const partner = object.where((who) => isThings(who) === (deed.isOfThings ?? false));
      const both = phrase`(${deed.says}|${deed.pattern}) ${deed.link} ${partner}`;
      return [alone, both.map(([who]) => ({ move: deed.name, target: isSame(who, EVERYONE) ? null : who }))];
    }),
  );
}

/** One of the things that may be said of a permission, before or after it. */
interface Term {
  limit?: Quota;
  cost?: Price;
  roll?: Dice;
  provided?: Condition | null;
}

/** Who a sentence is about, and on what condition. */
export interface Holder {
  who: Description;
  provided: Condition | null;
  alias: string | null;
}

/** The subject of "may" or "may not", with any condition that leads up to it. */
export function holderGrammar(words: Expressions): Parser<Holder> {
  return oneOf<Holder>(
    phrase`${optional(words.standing)} ${words.anyone} ${alias}`.map(([provided, who, name]) => ({
      who,
      provided: provided ?? null,
      alias: name ?? null,
    })),
    phrase`(if|while|when|as long as) ${words.anyOne} ${words.predicate} [then] (${THEY}|that player)`.map(
      ([who, trait]) => ({
        who: thoseWith(allOf([who.kind === "those" ? who.trait : isAmong(who), trait])),
        provided: null,
        alias: null,
      }),
    ),
  ).shared();
}

const FOR = "for|at|by (paying|spending)|(at|for) a (cost|price) of|in exchange for";
const withBank = optional(oneOf<unknown>(phrase`back`, around("from|[back] to", theBank)));

const goods = phrase`${optional(count)} ${coinedResource}`
  .map(([many, name]) => ({ lot: many ?? 1, resource: name }))
  .shared();
const resources = around(
  `[(an|any|a) (number|amount) of|(any|some) of] [${THEIR}] [own]`,
  listOf(oneOf(goodsName, around("a|an", sort.one)), oneOf(and, phrase`or`)),
);

/** "2 shells and 1 hat". */
export function priceList({ price }: Amounts): Parser<Price> {
  return listOf(price, and).map(priceOf).shared();
}

export function permissionGrammar(words: Expressions, amounts: Amounts): Parser<Draft> {
  const price = priceList(amounts);
  const limit = words.quota.map((often): Term => ({ limit: often }));
  const term = oneOf<Term>(
    limit,
    around("for|(at|for) a (cost|price|fee) of|by (paying|spending)", price).map((cost) => ({ cost })),
    around("[by] rolling|with a roll of", dice).map((roll) => ({ roll })),
    around("[but only]", words.standing).map((provided) => ({ provided })),
  );
  const terms = around("", optional(listOf(term, phrase``)), ANY_TIME)
    .map((all) => all ?? [])
    .shared();
  const head = phrase`${optional(limit)} ${holderGrammar(words)} ${MAY}`.shared();
  const anyone: Holder = { who: EVERYONE, provided: null, alias: null };

  const draft = (
    holder: Holder,
    said: readonly (Term | undefined)[],
    build: (leave: Leave, cost: Price | null) => Statement | null,
    aliases: Draft["mentions"]["aliases"] = [],
  ): Draft | null => {
    const [limits, costs] = [said.flatMap((one) => one?.limit ?? []), said.flatMap((one) => one?.cost ?? [])];
    const provided = together([holder.provided, ...said.map((one) => one?.provided)]);
    const [roll, another] = said.flatMap((one) => one?.roll ?? []);
    if (limits.length > 1 || costs.length > 1 || another) return null;
    const statement = build({ who: holder.who, provided, limit: limits[0] ?? null }, costs[0] ?? null);
    if (!statement || (roll && statement.kind !== "action")) return null;
    return {
      statement: { ...statement, ...(roll && { roll }) },
      mentions: { ...NO_MENTIONS, aliases: holder.alias ? [[holder.alias, DOER], ...aliases] : aliases },
    };
  };

  const invention = inventionGrammar(words);
  const inventions = oneOf(
    phrase`${head} ${flag(phrase`only`)} ${invention} ${terms}`.map(
      ([[first, holder], isOnly, { aliases, ...deed }, said]) =>
        // "May only dance if" restricts, and grants nothing.
        draft(
          holder,
          [first, ...said],
          (leave, cost) => (isOnly && leave.provided ? null : { kind: "action", ...deed, ...leave, cost }),
          aliases,
        ),
    ),
    phrase`${head} (pay|spend) ${price} to ${invention} ${terms}`.map(
      ([[first, holder], cost, { aliases, ...deed }, said]) =>
        draft(
          holder,
          [first, { cost }, ...said],
          (leave) => ({ kind: "action", ...deed, ...leave, cost }),
          aliases,
        ),
    ),
  );

  const changes =
    phrase`${head} ${optional(around("pay|spend", price, "to"))} ${changeGrammar(words)} ${terms}`.map(
      ([[first, holder], paid, { attribute: name, provided }, said]) =>
        draft(holder, [first, paid && { cost: paid }, { provided }, ...said], (leave, cost) => ({
          kind: "changing",
          attribute: name,
          ...leave,
          cost,
        })),
    );

  const power = nativeGrammar(words).where(({ move }) => byName(words.natives.deeds, move).isPower === true);
  const powers = phrase`${head} ${power} ${terms}`.map(([[first, holder], { move, target }, said]) =>
    draft(holder, [first, { provided: target && roleIsAmong(TARGET, target) }, ...said], (leave, cost) => ({
      kind: "power",
      move,
      ...leave,
      cost,
    })),
  );

  const recipient = oneOf<Description | Fund>(targetGrammar(words), fund).shared();
  const gift = oneOf<[string[], Description | Fund | undefined]>(
    phrase`(${GIVE}) ${resources} ${optional(around("to|into", recipient))}`,
    phrase`(${GIVE}) ${recipient} ${resources}`.map(([to, what]) => [what, to]),
    phrase`trade ${resources} ${oneOf(around("with", targetGrammar(words)), phrase`among themselves`.as(EVERYONE))}`,
  );
  const giving =
    (what: string[], to: Description | Fund = EVERYONE) =>
    (leave: Leave, cost: Price | null): Statement | null =>
      cost ? null : { kind: "giving", resources: what, to, ...leave };
  const gifts = oneOf(
    phrase`${head} ${gift} ${terms}`.map(([[first, holder], [what, to], said]) =>
      draft(holder, [first, ...said], giving(what, to)),
    ),
    phrase`${resources} ((may|can) be [freely] (given|transferred|traded|gifted) [freely]|(is|are) [freely] (transferable|tradeable|tradable)) [between players|from one player to another] ${optional(around("to", recipient))}`.map(
      ([what, to]) => draft(anyone, [], giving(what, to)),
    ),
  );

  const offering =
    (direction: "buy" | "sell", what: { lot: number; resource: string }, cost: Price) =>
    (leave: Leave, more: Price | null): Statement | null =>
      more ? null : { kind: "offer", direction, ...what, price: cost, ...leave };
  const inReturn = phrase`${withBank} (${FOR}) ${price}`.map(([, cost]) => cost);
  const priceTag = oneOf(
    phrase`[each] ${goods} (may|can) be (bought|purchased) ${inReturn}`,
    phrase`[each] ${goods.where(({ resource: name }) => !name.endsWith("ing"))} costs? ${price} [to buy]`,
    phrase`the (price|cost) of ${goods} is ${price}`,
  );
  const offers = oneOf(
    phrase`${head} ${choice({ buy: "buy|purchase", sell: "sell [back]" })} ${goods} ${optional(limit)} ${inReturn} ${terms}`.map(
      ([[first, holder], direction, what, second, cost, said]) =>
        draft(holder, [first, second, ...said], offering(direction, what, cost)),
    ),
    phrase`${head} (spend|pay) ${price} (to (buy|get|purchase|gain)|for|on) ${goods} ${terms}`.map(
      ([[first, holder], cost, what, said]) => draft(holder, [first, ...said], offering("buy", what, cost)),
    ),
    phrase`for ${price} ${head} (buy|purchase) ${goods}`.map(([cost, [first, holder], what]) =>
      draft(holder, [first], offering("buy", what, cost)),
    ),
    phrase`${optional(words.standing)} ${priceTag} ${optional(around("for", words.anyone))} ${optional(words.standing)}`.map(
      ([before, [what, cost], who, after]) =>
        draft(
          { ...anyone, who: who ?? EVERYONE, provided: together([before, after]) },
          [],
          offering("buy", what, cost),
        ),
    ),
  );

  return oneOf(inventions, changes, powers, gifts, offers);
}
