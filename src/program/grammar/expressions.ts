import { later } from "../../language/parser.ts";
import type { Natives } from "../natives.ts";
import { conditionGrammar, type Conditions } from "./conditions.ts";
import { descriptionGrammar, type Descriptions } from "./descriptions.ts";
import type { Loop } from "./parts.ts";
import { traitGrammar, type Traits } from "./traits.ts";
import { valueGrammar, type Values } from "./values.ts";

export interface Expressions extends Descriptions, Traits, Values, Conditions {
  readonly natives: Natives;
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
    ...descriptions,
    ...traits,
    ...values,
    ...conditionGrammar(natives, descriptions, traits, values),
  };
}
