import { dice } from "../../language/dice.ts";
import { bareUnit, duration } from "../../language/durations.ts";
import { count } from "../../language/numbers.ts";
import { oneOf, type Parser } from "../../language/parser.ts";
import { choice, phrase } from "../../language/phrase.ts";
import { literal } from "../syntax/build.ts";
import type { Wait } from "../syntax/effects.ts";
import type { Value } from "../syntax/expressions.ts";
import { bracketed } from "./parts.ts";
import { thatMany, type Values } from "./values.ts";

const beat = choice({ turn: "turns?", vote: "votes?" });

/** "2 days", "4 turns", "1d6 hours", "(their hats plus 1) days". */
export function waitGrammar({ value }: Values): Parser<Wait> {
  const worked = oneOf<Value>(
    dice.map((rolled) => ({ kind: "dice", dice: rolled })),
    thatMany,
    bracketed(value),
  );
  return oneOf<Wait>(
    duration,
    oneOf(
      phrase`${count.map(literal)} ${beat}`,
      phrase`${worked} ${oneOf<Extract<Wait, { times: Value }>["of"]>(beat, bareUnit)}`,
    ).map(([times, of]) => ({ times, of })),
  )
    .shared()
    .labelled("a length of time");
}
