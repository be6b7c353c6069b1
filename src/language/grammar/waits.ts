import { beat, oneBeat } from "../../english/beats.ts";
import { bareUnit } from "../../english/durations.ts";
import { moment } from "../../english/moments.ts";
import { oneOf, type Parser } from "../../english/parser.ts";
import { isCounted, period } from "../../english/periods.ts";
import { around, phrase } from "../../english/phrase.ts";
import { literal } from "../syntax/build.ts";
import type { Lasting, Wait } from "../syntax/effects.ts";
import type { Value } from "../syntax/expressions.ts";
import { bracketed } from "./parts.ts";
import { diceValue, thatMany, type Values } from "./values.ts";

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
  const worked = oneOf<Value>(diceValue, thatMany, bracketed(value));
  const unit = oneOf<Extract<Wait, { times: Value }>["of"]>(beat, bareUnit);
  return oneOf<Wait>(
    oneOf(phrase`as many ${unit} as ${value}`, phrase`a number of ${unit} equal to ${value}`).map(
      ([of, times]) => ({ times, of }),
    ),
    period.map((length) => (isCounted(length) ? { times: literal(length.beats), of: length.of } : length)),
    phrase`${worked} ${unit}`.map(([times, of]) => ({
      times,
      of,
    })),
  )
    .shared()
    .labelled("a length of time");
}
