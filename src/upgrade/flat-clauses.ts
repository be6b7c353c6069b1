/** The flat clauses of 0.1.0, each lowered to the program that does the same. Stored games depend on every line. */

import { z, type ZodType } from "zod";
import { asClause } from "../engine/law/clause.ts";
import { allowanceSchema } from "../english/allowance.ts";
import { diceSchema } from "../english/dice.ts";
import { shareSchema } from "../english/numbers.ts";
import { recurrenceSchema } from "../english/recurrence.ts";
import {
  about,
  DOER,
  EVERYONE,
  holdingOf,
  holds,
  inRole,
  literal,
  measure,
  roleIsAmong,
  SELF,
} from "../language/syntax/build.ts";
import { doing, type Amount, type Effect } from "../language/syntax/effects.ts";
import type { Value } from "../language/syntax/expressions.ts";
import type { Price, Statement } from "../language/syntax/statements.ts";
import { sumSchema, type Sum } from "../world/state/sums.ts";
import { lowering, type Lowering, type Lowerings } from "./lowering.ts";
import { flatWho as who } from "./who.ts";

const name = z.string();

const effectSchema = z.object({
  who,
  verb: z.enum(["gain", "lose", "set"]),
  amount: z.union([
    sumSchema,
    z.object({ dice: diceSchema, resource: name }),
    z.object({ share: shareSchema, resource: name }),
    z.object({ shareOfRevenue: shareSchema }),
  ]),
  per: z.union([z.object({ resource: name }), z.object({ role: name })]).optional(),
  payee: who.optional(),
});
type OldEffect = z.infer<typeof effectSchema>;

function lowerAmount({ amount, per: each }: OldEffect): Amount {
  let per: Value | null = null;
  if (each)
    per =
      "role" in each
        ? { kind: "count", trait: { kind: "part", role: each.role } }
        : measure(SELF, holdingOf(each.resource));
  if ("shareOfRevenue" in amount) return { kind: "revenue", share: amount.shareOfRevenue, per };
  const { resource } = amount;
  const sum = (value: Value): Amount => ({ kind: "sum", resource, value, per });
  if ("count" in amount) return sum(literal(amount.count));
  if ("dice" in amount) return sum({ kind: "dice", dice: amount.dice });
  const of = measure(SELF, holdingOf(resource));
  return sum(
    amount.share.numerator === amount.share.denominator ? of : { kind: "share", share: amount.share, of },
  );
}

function lowerEffect(effect: OldEffect): Effect {
  const amount = lowerAmount(effect);
  if (effect.verb === "set" && amount.kind === "sum")
    return { kind: "set", who: effect.who, gauge: holdingOf(amount.resource), to: amount.value };
  if (effect.payee) return { kind: "pay", who: effect.who, amount, to: effect.payee };
  return { kind: effect.verb === "gain" ? "gain" : "lose", who: effect.who, amount };
}

const steps = z.array(effectSchema).transform((effects) => [doing(effects.map(lowerEffect))]);
const limit = allowanceSchema.nullable().default(null);
const price = sumSchema.transform(({ count, resource }: Sum): Price => ({ resource, value: literal(count) }));

/** The role to which a trigger's `by` applied, where that is not "player". */
const ACTORS: Record<string, string> = {
  action: "doer",
  "action-received": "target",
  arrival: "newcomer",
  gift: "giver",
  purchase: "buyer",
  violation: "violator",
  "rule-change": "creator",
  "taking-office": "holder",
  "leaving-office": "holder",
  "judgement-given": "judge",
  "judgement-overruled": "judge",
};

function actorOf(occasion: string): string {
  if (occasion.startsWith("proposal-")) return occasion.startsWith("proposal-vote-") ? "voter" : "proponent";
  return ACTORS[occasion] ?? "player";
}

function toStatement<T>(stored: ZodType<T>, lower: (data: T) => Statement): Lowering {
  return lowering(stored, (data) => asClause(lower(data)));
}

const optionalName = name.optional();
const cue = z.object({
  occasion: name,
  resource: optionalName,
  position: optionalName,
  action: optionalName,
  detail: optionalName,
});

export const FLAT_CLAUSES: Lowerings = {
  trigger: toStatement(
    z.object({ cue, by: who.optional(), effects: steps }),
    ({ cue: { occasion, ...named }, by, effects }) => ({
      kind: "trigger",
      cue: {
        kind: "occasion",
        occasion,
        particulars: occasion === "rule-change" ? { details: named.detail?.split(" ") ?? [] } : named,
        provided: roleIsAmong(actorOf(occasion), by ?? EVERYONE),
      },
      steps: effects,
    }),
  ),
  schedule: toStatement(z.object({ when: recurrenceSchema, effects: steps }), ({ when, effects }) => ({
    kind: "trigger",
    cue: { kind: "schedule", when },
    steps: effects,
  })),
  permission: toStatement(
    z.object({ who, name, isAimed: z.boolean(), limit, cost: price.nullable().default(null) }),
    ({ isAimed, ...rest }) => ({
      ...rest,
      kind: "action",
      slots: isAimed ? [{ kind: "player", who: EVERYONE }] : [],
      provided: null,
    }),
  ),
  offer: toStatement(
    z.object({ who, direction: z.enum(["buy", "sell"]), goods: sumSchema, price, limit }),
    ({ goods, ...rest }) => ({
      ...rest,
      kind: "offer",
      resource: goods.resource,
      lot: goods.count,
      provided: null,
    }),
  ),
  giving: toStatement(
    z.object({ who, things: z.array(z.object({ resource: name })), limit }),
    ({ things, ...rest }) => ({
      ...rest,
      kind: "giving",
      resources: things.map(({ resource }) => resource),
      to: EVERYONE,
      provided: null,
    }),
  ),
  goal: toStatement(sumSchema, ({ count, resource }) => ({
    kind: "goal",
    condition: about(inRole(DOER), holds("at least", count, resource)),
  })),
};

export const FLAT_ORDERS: Lowerings = {
  "change-holdings": lowering(z.object({ effects: steps }), ({ effects }) => ({
    type: "effects",
    data: effects,
  })),
};
