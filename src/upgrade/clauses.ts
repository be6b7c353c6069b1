/** What has become of each clause and order that 0.1.0 or 0.2.0 stored. One with no row is as it was. */

import { z } from "zod";
import { type Clause, asClause } from "../engine/law/clause.ts";
import { allowanceSchema } from "../english/allowance.ts";
import { EVERYONE, literal } from "../language/syntax/build.ts";
import { descriptionSchema } from "../language/syntax/expressions.ts";
import { isSame } from "../language/syntax/union.ts";
import { sumSchema } from "../world/state/sums.ts";
import { FLAT_CLAUSES, FLAT_ORDERS } from "./flat-clauses.ts";
import { lowering, type Lowerings, type Lowering } from "./lowering.ts";
import { eitherWho } from "./who.ts";

const PROPOSING = { kind: "native", move: "propose" } as const;

/** An allowance's count follows its limit to that one's new key. */
export function upgradeAllowanceKey(key: string): string {
  const deed = JSON.stringify(PROPOSING);
  return key.replace(`${deed},false]`, `${deed},true]`);
}

/** A sum has become a list of prices. */
function priced(type: string): Lowering {
  return lowering(sumSchema, ({ count, resource }) => ({
    type,
    data: { price: { resource, value: literal(count) } },
  }));
}

/** A row is applied once, so it leads straight to today's shape, which may have the same name. */
const CLAUSES: Lowerings = {
  ...FLAT_CLAUSES,
  "judgement-fee": priced("judgement-price"),
  "vacancy-bonus": priced("vacancy-prize"),
  floor: lowering(z.object({ resource: z.string() }), ({ resource }) =>
    asClause({ kind: "bound", attribute: resource, side: "below", mark: 0, isOfHolding: true }),
  ),
  ration: lowering(
    z.object({ who: descriptionSchema, resource: z.string(), limit: allowanceSchema }),
    ({ resource, ...rest }) =>
      asClause({ kind: "limit", deed: { kind: "gain", resource }, isOfItems: true, ...rest }),
  ),
  "proposal-rate": lowering(allowanceSchema, (limit) =>
    asClause({ kind: "limit", who: EVERYONE, deed: PROPOSING, limit, isOfItems: false }),
  ),
  // A limit on proposing held beside the rate, and did not override it. As a limit on items it still does.
  "limit-statement": lowering(z.looseObject({ deed: z.unknown() }), (data) => ({
    type: "limit-statement",
    data: isSame(data.deed, PROPOSING) ? { ...data, isOfItems: true } : data,
  })),
  adjusting: lowering(z.looseObject({ who: eitherWho }), (data) => ({ type: "adjusting", data })),
  "grid-range": lowering(z.looseObject({ who: eitherWho }), (data) => ({ type: "grid-range", data })),
  // Sentences that pry into it were voted on as rules that run.
  secret: lowering(z.looseObject({}), (data) => ({ type: "secret", data: { ...data, isGuarded: false } })),
};

function loweredBy(table: Lowerings, stored: Clause): Clause {
  const lower = table[stored.type];
  return lower ? { ...stored, ...lower(stored.data) } : stored;
}

export function upgradeClause(stored: Clause): Clause {
  return loweredBy(CLAUSES, stored);
}

export function upgradeOrder(stored: Clause): Clause {
  return loweredBy(FLAT_ORDERS, stored);
}
