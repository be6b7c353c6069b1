import { span } from "../../english/allowance.ts";
import { count, times } from "../../english/numbers.ts";
import { oneOf, optional, type Parser } from "../../english/parser.ts";
import { around, choice, phrase } from "../../english/phrase.ts";
import { AT_MOST, MAY } from "../../english/words.ts";
import { byName } from "../natives.ts";
import { denied, EVERYONE, isAmong, negated, thoseWith, together, literal } from "../syntax/build.ts";
import type { Condition, Description } from "../syntax/expressions.ts";
import type { Quota } from "../syntax/quota.ts";
import type { Deed, Statement } from "../syntax/statements.ts";
import { isSame, type Member } from "../syntax/union.ts";
import { resource } from "../terms.ts";
import type { Amounts } from "./amounts.ts";
import { capGrammar, NEVER, onCondition } from "./caps.ts";
import { alternatives, countedGrammar, deedGrammar, type Doing } from "./deeds.ts";
import type { Expressions } from "./expressions.ts";
import { bracketed } from "./parts.ts";
import { holderGrammar, type Holder } from "./permissions.ts";
import { asQuota } from "./quota.ts";

type Rate = Pick<Member<Statement, "limit">, "deed" | "limit" | "isOfItems">;

/** A sentence that forbids several deeds is a statement for each. */
export function restrictionGrammar(
  words: Expressions,
  amounts: Amounts,
): { one: Parser<Statement>; several: Parser<Statement[]> } {
  const { base, gerund } = deedGrammar(words);
  const holder = holderGrammar(words);
  const when = optional(words.standing);
  const anyone: Holder = { who: EVERYONE, provided: null, alias: null };
  const barred = oneOf<Holder>(
    around("", holder, NEVER),
    phrase`${when} ${words.none} (may|can|shall|(is|are) allowed to)`.map(([provided, who]) => ({
      ...anyone,
      who,
      provided: provided ?? null,
    })),
    phrase`it is (forbidden|not allowed|illegal) to`.as(anyone),
  ).shared();
  const allowed = around("", holder, MAY).shared();
  const forbid = ({ who, provided }: Holder, doing: Doing, condition?: Condition): Statement => ({
    kind: "prohibition",
    who,
    deed: doing.deed,
    provided: together([provided, doing.provided, condition]),
  });
  const allBut = (who: Description): Holder => ({ ...anyone, who: thoseWith(negated(isAmong(who))) });
  const only = around("only", words.standing);

  const prohibitions = (deeds: Parser<Doing[]>, gerunds: Parser<Doing[]>): Parser<Statement[]> =>
    oneOf<[Holder, Doing[], Condition | undefined]>(
      phrase`${barred} ${deeds} ${when}`,
      oneOf(phrase`${allowed} ${deeds} ${only}`, phrase`${allowed} only ${deeds} ${words.standing}`).map(
        ([subject, all, condition]) => [subject, all, denied(condition)],
      ),
      phrase`only ${words.anyone.where((who) => !isSame(who, EVERYONE))} ${MAY} ${deeds}`.map(
        ([who, all]) => [allBut(who), all, undefined],
      ),
      phrase`${gerunds} is (forbidden|prohibited|banned|not (allowed|permitted)) ${when}`.map(
        ([all, condition]) => [anyone, all, condition],
      ),
      oneOf(
        phrase`${gerunds} is (allowed|permitted) ${only}`,
        phrase`${gerunds} is only (allowed|permitted) ${words.standing}`,
      ).map(([all, condition]) => [anyone, all, denied(condition)]),
    ).map(([subject, all, condition]) => all.map((doing) => forbid(subject, doing, condition)));

  // Of a move that needs a permission, "may ... once a day" is that permission.
  const isFree = (stated: Deed): boolean =>
    stated.kind === "trade" ||
    (stated.kind === "native" && !byName(words.natives.deeds, stated.move).isPower);
  const deed = base.map((doing) => (doing.provided ? null : doing.deed));
  const often = ([limited, limit]: [Deed, Quota]): Rate => ({ deed: limited, limit, isOfItems: false });
  const number = oneOf(count.map(literal), bracketed(words.value));
  /** "at most 2 hats a week" and "as many hats a week as the Tide", or what follows "may not" for the same. */
  const soMany = <T>(noun: Parser<T>, isBarred: boolean, bound: string): Parser<[T, Quota]> =>
    oneOf<[T, Quota]>(
      phrase`${bound} ${number} ${noun} ${span}`.map(([most, what, per]) => [what, asQuota([per, most])]),
      phrase`${isBarred ? "more" : `[${AT_MOST}] as many`} ${noun} ${span} ${isBarred ? "than" : "as"} ${words.many}`.map(
        ([what, per, most]) => [what, asQuota([per, most])],
      ),
    );
  const counted = (isBarred: boolean): Parser<Rate> => {
    const bound = isBarred ? "more than" : AT_MOST;
    const items = soMany(resource, isBarred, bound).shared();
    return oneOf<Rate>(
      phrase`${choice({ buy: "buy|purchase", sell: "sell", give: "give [away]" })} ${items}`.map(
        ([verb, [name, limit]]) => ({
          deed:
            verb === "give"
              ? { kind: "give", resource: name, to: null }
              : { kind: "trade", direction: verb, resource: name },
          limit,
          isOfItems: true,
        }),
      ),
      around("gain|earn|receive", items, "[(;|and) the (excess|rest) is lost]").map(([name, limit]) => ({
        deed: { kind: "gain", resource: name },
        limit,
        isOfItems: true,
      })),
      phrase`${countedGrammar(words, bound)} ${span}`.map(([one, per]) =>
        often([one.deed, { times: one.times, per }]),
      ),
      ...words.natives.deeds.flatMap(({ name: move, counted: named }) => {
        if (!named) return [];
        const noun = phrase`${named.noun}`.as<Deed>({ kind: "native", move });
        return around(`[only] (${named.verb})`, soMany(noun, isBarred, isBarred ? bound : `[${bound}]`)).map(
          often,
        );
      }),
    );
  };
  const moreOften = phrase`more than ${times} ${span}`.map(([most, per]) => ({ times: most, per }));
  const limits = oneOf(
    phrase`${allowed} ${oneOf(phrase`[only] ${deed.where(isFree)} ${words.quota}`.map(often), counted(false))} ${when}`,
    phrase`${barred} ${oneOf(phrase`${deed} ${oneOf(moreOften, words.beyondQuota)}`.map(often), counted(true))} ${when}`,
  ).map(([{ who, provided }, rate, condition]): Statement => ({
    kind: "limit",
    who,
    ...rate,
    ...onCondition(provided, condition),
  }));

  const alone = (one: Parser<Doing>): Parser<Doing[]> => one.map((doing) => [doing]);
  return {
    one: oneOf(
      prohibitions(alone(base), alone(gerund)).map(([ban]) => ban ?? null),
      limits,
      capGrammar(words, amounts, { allowed, barred }),
    ),
    several: prohibitions(alternatives(words, base).shared(), alternatives(words, gerund).shared()),
  };
}
