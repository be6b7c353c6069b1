/** What has become of each clause and order that 0.1.0 or 0.2.0 stored. One with no row is as it was. */

import { z } from "zod";
import type { Clause } from "../engine/law/clause.ts";
import { FLAT_CLAUSES, FLAT_ORDERS } from "./flat-clauses.ts";
import { lowering, type Lowerings } from "./lowering.ts";
import { eitherWho } from "./who.ts";

/** A row is applied once, so it leads straight to today's shape, which may have the same name. */
const CLAUSES: Lowerings = {
  ...FLAT_CLAUSES,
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
