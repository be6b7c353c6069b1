import { beat, oneBeat } from "../../language/beats.ts";
import { dice } from "../../language/dice.ts";
import { bareUnit, duration } from "../../language/durations.ts";
import { count } from "../../language/numbers.ts";
import { oneOf, type Parser } from "../../language/parser.ts";
import { around, phrase } from "../../language/phrase.ts";
import { moment } from "../../language/recurrence.ts";
import { literal } from "../syntax/build.ts";
import type { Lasting, Wait } from "../syntax/effects.ts";
import type { Value } from "../syntax/expressions.ts";
import { bracketed } from "./parts.ts";
import { thatMany, type Values } from "./values.ts";

/** "for 2 days", "until Friday", "for the rest of the round". */
export function lastingGrammar(wait: Parser<Wait>): Parser<Lasting> {
  return oneOf<Lasting>(
    around("for [the next]", wait),
    around("until|till", moment).map((until) => ({ until })),
    oneOf(
      around("(until the end|for the rest) of (the|this)", oneBeat),
      around("until the [(start|beginning) of the] next", oneBeat),
    ).map((of) => ({ times: literal(1), of })),
  );
}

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
