/** How much may be held, and how far an attribute may go. */

import { count } from "../../english/numbers.ts";
import { named, oneOf, optional, type Parser } from "../../english/parser.ts";
import { around, choice, phrase } from "../../english/phrase.ts";
import { AT_MOST, MAY_NOT } from "../../english/words.ts";
import { EVERYONE, literal, together } from "../syntax/build.ts";
import type { Condition, Party, Value } from "../syntax/expressions.ts";
import type { Statement } from "../syntax/statements.ts";
import type { Member } from "../syntax/union.ts";
import { resource, sort } from "../terms.ts";
import type { Amounts } from "./amounts.ts";
import type { Expressions } from "./expressions.ts";
import { anyAttribute, fund, ownable, holding } from "./names.ts";
import type { Holder } from "./permissions.ts";

export const NEVER = `${MAY_NOT}|(may|can|must|shall) never|(is|are) (forbidden|prohibited|banned|barred) to|(may|can) no longer`;
const HOLD = "[ever] (hold|have|own|possess|carry)";
const NOBODY_MAY = "(no player|nobody|no one) (may|can)";
const AT_ONCE = "[at (a|any|one) time|at once]";

type Counted = Pick<Member<Statement, "cap">, "resource" | "counting">;
type Most = Counted & Pick<Member<Statement, "cap">, "most">;

/** The field for a statement that has a condition only if one is stated. */
export function onCondition(...conditions: (Condition | null | undefined)[]): { provided?: Condition } {
  const provided = together(conditions);
  return provided ? { provided } : {};
}

const group = named("group");
const uncoined = oneOf<Counted>(
  ownable.map((name) => ({ resource: name, counting: "things" })),
  around("of (any|each|any one) [(kind|type|sort) of]", group).map((name) => ({
    resource: name,
    counting: "each",
  })),
  around("", group, "[in (all|total)|altogether]").map((name) => ({ resource: name, counting: "all" })),
).shared();
const counted = oneOf<Counted>(
  resource.map((name) => ({ resource: name })),
  uncoined,
);

export function capGrammar(
  words: Expressions,
  { price }: Amounts,
  { allowed, barred }: Record<"allowed" | "barred", Parser<Holder>>,
): Parser<Statement> {
  const when = optional(words.standing);
  const most = oneOf<Most>(
    price.map((cap) => ({ resource: cap.resource, most: cap.value })),
    phrase`${count} ${uncoined}`.map(([many, what]) => ({ ...what, most: literal(many) })),
  ).shared();
  const more = oneOf<Most>(
    around("more than", most),
    phrase`more ${counted} than ${words.value}`.map(([what, value]) => ({ ...what, most: value })),
  ).shared();
  const ofFund = phrase`${when} ${fund}`.map(([provided, who]) => ({ who, provided }));
  const ofAnyone = phrase`${when} a player's`.map(([provided]) => ({ who: EVERYONE, provided }));
  const capped = oneOf<[{ who: Party; provided: Condition | null | undefined }, Most]>(
    phrase`${barred} ${HOLD} ${more}`,
    phrase`${allowed} (${HOLD} (${AT_MOST})|only ${HOLD} [${AT_MOST}]) ${most}`,
    phrase`${ofFund} (${NEVER}) hold ${more}`,
    phrase`${ofFund} ((may|can) hold (${AT_MOST})|holds at most) ${most}`,
    phrase`${ofAnyone} ${counted} (${NEVER}) (exceed|go above) ${words.value}`.map(
      ([holder, what, value]) => [holder, { ...what, most: value }],
    ),
  );
  const side = choice({
    above: "exceeds?|(go|goes|rises?|be) (above|over|more than)",
    below: "(go|goes|falls?|drops?|be) (below|under|less than)",
  });
  const zero = literal(0);
  const floor = oneOf<[string, Value]>(
    phrase`[a player's] ${holding} (${NEVER}|never) ${side.where((way) => way === "below")} ${words.value}`.map(
      ([name, , mark]) => [name, mark],
    ),
    oneOf(
      around("[a player's]", holding, `(${NEVER}|never) (be|go|become) negative`),
      around(`${NOBODY_MAY} ${HOLD} negative`, resource),
    ).map((name) => [name, zero]),
    around(`${NOBODY_MAY} ${HOLD} (fewer|less) than`, price).map((least) => [least.resource, least.value]),
  );
  const bounded = oneOf<
    Pick<Member<Statement, "bound">, "attribute" | "side" | "isOfHolding"> & { mark: Value }
  >(
    phrase`${oneOf<unknown>(phrase`the|a player's`, around("a|an", sort.one, "'s"))} ${anyAttribute} (${NEVER}|never) ${side} ${words.value}`.map(
      ([, attribute, way, mark]) => ({ attribute, side: way, mark }),
    ),
    floor.map(([attribute, mark]) => ({ attribute, side: "below", mark, isOfHolding: true })),
  );
  return oneOf<Statement>(
    phrase`${capped} ${AT_ONCE} ${when}`.map(([[{ who, provided }, cap], condition]) => ({
      kind: "cap",
      who,
      ...cap,
      ...onCondition(provided, condition),
    })),
    phrase`${when} ${bounded} ${when}`.map(([before, { mark, ...bound }, after]) => ({
      kind: "bound",
      ...bound,
      mark: mark.kind === "number" ? mark.number : mark,
      ...onCondition(before, after),
    })),
  );
}
