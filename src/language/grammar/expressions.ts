import { later, type Parser } from "../../english/parser.ts";
import type { Natives } from "../natives.ts";
import type { Wait } from "../syntax/effects.ts";
import { conditionGrammar, type Conditions } from "./conditions.ts";
import { descriptionGrammar, type Descriptions } from "./descriptions.ts";
import type { Loop } from "./parts.ts";
import { quotaGrammar, type Quotas } from "./quota.ts";
import { traitGrammar, type Traits } from "./traits.ts";
import { valueGrammar, type Values } from "./values.ts";
import { waitGrammar } from "./waits.ts";

export interface Expressions extends Descriptions, Traits, Values, Conditions, Quotas {
  readonly natives: Natives;
  readonly wait: Parser<Wait>;
}

/** Ties the parts together, so that whatever fits in one place fits in every place of its type. */
export function expressionGrammar(natives: Natives): Expressions {
  const loop: Loop = {
    one: later(() => descriptions.one),
    some: later(() => descriptions.some),
    indefinite: later(() => descriptions.indefinite),
    holdings: later(() => traits.holdings),
    predicate: later(() => traits.predicate),
    theirs: later(() => traits.theirs),
    atom: later(() => values.atom),
  };
  const descriptions: Descriptions = descriptionGrammar(natives, loop);
  const traits: Traits = traitGrammar(natives, loop, descriptions);
  const values: Values = valueGrammar(natives, descriptions);
  return {
    natives,
    wait: waitGrammar(values),
    ...descriptions,
    ...traits,
    ...values,
    ...quotaGrammar(descriptions, values),
    ...conditionGrammar(natives, descriptions, traits, values),
  };
}
