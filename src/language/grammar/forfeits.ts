/** Losing or handing over goods at random: "loses half of their cargo at random". */

import { count, share } from "../../english/numbers.ts";
import { named, oneOf, optional } from "../../english/parser.ts";
import { around, phrase } from "../../english/phrase.ts";
import { THEIR } from "../../english/words.ts";
import { literal, SELF } from "../syntax/build.ts";
import type { Effect, Goods, Portion } from "../syntax/effects.ts";
import type { Description, Value } from "../syntax/expressions.ts";
import type { Expressions } from "./expressions.ts";
import { ownable } from "./names.ts";
import { diceValue, rounding, thatMany } from "./values.ts";
import type { Wording } from "./wording.ts";

interface Lot {
  goods: Goods;
  portion: Portion;
}

const RANDOMLY = "at random|randomly";
const PAYS = "pays?|gives?";

const goods = oneOf<Goods>(
  ownable.map((name) => ({ of: "sort", name })),
  named("group").map((name) => ({ of: "group", name })),
);

function forfeiting(who: Description, lot: Lot, to: Description | null): Effect[] {
  return [{ kind: "forfeit", who, ...lot, to }];
}

export function ofForfeits({ one, sum }: Expressions): Wording {
  const many = oneOf<Value>(count.map(literal), diceValue, thatMany);
  const lot = oneOf<Lot>(
    phrase`${many} [of (${THEIR})] ${goods}`.map(([size, of]) => ({ goods: of, portion: { count: size } })),
    phrase`${goods} equal to ${sum}`.map(([of, size]) => ({ goods: of, portion: { count: size } })),
    phrase`${share} [of] (${THEIR}) ${goods} ${optional(rounding)}`.map(([part, of, way = "down"]) => ({
      goods: of,
      portion: { share: part, way },
    })),
  ).shared();
  return {
    predicates: [
      around("loses?|discards?", lot, RANDOMLY).map((what) => forfeiting(SELF, what, null)),
      oneOf(
        phrase`(${PAYS}|loses?) ${lot} (${RANDOMLY}) to ${one}`,
        phrase`(${PAYS}|loses?) ${lot} to ${one} (${RANDOMLY})`,
      ).map(([what, to]) => forfeiting(SELF, what, to)),
    ],
  };
}
