import { dice } from "../../english/dice.ts";
import { ORDINALS, share, signedNumber, wholeNumber } from "../../english/numbers.ts";
import { later, listOf, noComma, oneOf, optional, type Parser } from "../../english/parser.ts";
import { around, choice, phrase } from "../../english/phrase.ts";
import type { Natives } from "../natives.ts";
import { GAME, holdingOf, literal, measure, thoseWith } from "../syntax/build.ts";
import type { Description, Operator, Value } from "../syntax/expressions.ts";
import type { Descriptions } from "./descriptions.ts";
import { partsOf } from "./kinds.ts";
import { attribute, fund, gauge, gaugeOf, holding } from "./names.ts";
import { bracketed, lately, THEY, wordsOf } from "./parts.ts";

export interface Values {
  readonly atom: Parser<Value>;
  /** A value with no word of its rounding. */
  readonly sum: Parser<Value>;
  readonly value: Parser<Value>;
  /** "plus 1 minus the Tide", to follow a first term. */
  readonly addends: Parser<Addend[]>;
  /** "for each hat they hold". */
  readonly per: Parser<Value>;
}

export type Addend = [Operator, Value];

export function arithmetic(left: Value, operator: Operator, right: Value): Value {
  return { kind: "arithmetic", operator, left, right };
}

export function applied(first: Value, addends: readonly Addend[] = []): Value {
  return addends.reduce((left, [operator, right]) => arithmetic(left, operator, right), first);
}

const way = around(
  "rounded|rounding",
  choice({ up: "up", down: "down", nearest: "[off]  to the nearest [whole] [number]" }),
);
export const rounding: Parser<"up" | "down" | "nearest"> = oneOf(way, bracketed(way));

export const diceValue: Parser<Value> = dice.map((rolled) => ({ kind: "dice", dice: rolled }));

export const thatMany: Parser<Value> = phrase`that (many|much|amount|number)`.as({
  kind: "pronoun",
  word: "that many",
});

const HOLD = "owns?|holds?|has|have";

export function valueGrammar(natives: Natives, { one, possessive, singular, plural }: Descriptions): Values {
  const { figures } = natives;
  const figure = ({ name }: { name: string }): Value => ({ kind: "figure", figure: name });
  const inPart = ({ role }: { role: string }): Value => ({ kind: "count", trait: { kind: "part", role } });
  const inner = later(() => value);

  // Things are counted by describing them.
  const kept = gauge.where(({ kind }) => kind !== "things");
  const held = oneOf<Value>(
    phrase`${kept} [that] ${one} (${HOLD})`.map(([by, who]) => measure(who, by)),
    phrase`${holding} in ${fund}`.map(([name, where]) => measure(where, holdingOf(name))),
  ).shared();
  const per = around(
    "for (each|every)|per",
    oneOf<Value>(
      held,
      phrase`${wholeNumber.where((size) => size > 1)} ${held}`.map(([size, of]) =>
        arithmetic(of, "divided by", literal(size)),
      ),
      around("", kept, "[owned|held]").map((by) => measure(THEY, by)),
      singular.map(({ trait }) => ({ kind: "count", trait })),
      wordsOf(partsOf(natives), ({ counted }) => counted, inPart),
      wordsOf(figures, ({ counted }) => counted, figure),
      around(
        "unit of",
        later(() => atom),
      ),
    ),
  ).shared();

  const ofPlayers = oneOf(
    around("of [all] [the]|held by [all] [the]", plural),
    phrase`[in (the game|play)|of everyone]`.as({ trait: null }),
  );
  const over = oneOf<Description>(
    around("(of|among|held by) [all] [of] [the]", plural).map(({ trait }) => thoseWith(trait)),
    around("(of|among|held by) (any|each|every)", singular).map(({ trait }) => thoseWith(trait)),
    around("of|among|held by", one),
  ).shared();
  const statistic = choice({
    highest: "highest|largest|greatest|maximum",
    lowest: "lowest|smallest|minimum",
    average: "average|mean",
  });
  const atom: Parser<Value> = oneOf<Value>(
    signedNumber.map(literal),
    diceValue,
    phrase`${possessive} [number of|current] ${gauge}`.map(([who, by]) => measure(who, by)),
    phrase`the [number of] ${gauge} of ${one}`.map(([by, who]) => measure(who, by)),
    around("the [(number|amount) of]", held),
    phrase`${fund} 's ${holding}`.map(([where, name]) => measure(where, holdingOf(name))),
    around("the [current]", attribute("game", "number")).map((name) => measure(GAME, gaugeOf(name))),
    phrase`the (total [number of]|sum of the) ${gauge} ${ofPlayers}`.map(([by, { trait }]) => ({
      kind: "total",
      trait,
      gauge: by,
    })),
    around("the (sum|total) of (everyone's|all players ')", gauge).map((by) => ({
      kind: "total",
      trait: null,
      gauge: by,
    })),
    phrase`the ${statistic} [(number|amount) of] ${gauge} ${over}`.map(([how, by, who]) => ({
      kind: "summary",
      statistic: how,
      who,
      gauge: by,
    })),
    phrase`the total [number of] ${gauge} (of|held by) ${one}`.map(([by, who]): Value =>
      who.kind === "those"
        ? { kind: "total", trait: who.trait, gauge: by }
        : { kind: "summary", statistic: "total", who, gauge: by },
    ),
    phrase`the number of (different|distinct) ${attribute("player")} ${over}`.map(([name, who]) => ({
      kind: "variety",
      who,
      attribute: name,
    })),
    around("the number of", plural).map(({ trait }) => ({ kind: "count", trait })),
    around(
      "the number of",
      wordsOf(partsOf(natives), ({ tally }) => tally, inPart),
    ),
    wordsOf(figures, ({ says }) => says, figure),
    phrase`${dice} rolled ${later(() => atom)} times`.map(([rolled, times]) => ({
      kind: "rolls",
      dice: rolled,
      times,
    })),
    ...natives.pasts.map(({ name, done }) =>
      phrase`the number of times [that] ${one} (has|have) ${done} ${lately}`.map(
        ([who, particulars, within]): Value => ({ kind: "times", who, past: name, particulars, within }),
      ),
    ),
    wordsOf(
      [...new Map(natives.occasions.flatMap(({ values = {} }) => Object.entries(values)))],
      ([, { says, pattern = says }]) => `${says}|${pattern}`,
      ([name]): Value => ({ kind: "given", name }),
    ),
    phrase`the (roll|result [of the roll]|number rolled)`.as({ kind: "roll" }),
    phrase`the amount`.as({ kind: "argument", place: 0 }),
    ...ORDINALS.map((word, place) => phrase`the ${word} amount`.as<Value>({ kind: "argument", place })),
    thatMany,
    phrase`the ${choice({ smaller: "smaller|lesser|lower", larger: "larger|greater|higher" })} of ${later(() => sum)} and ${later(() => factor)}`.map(
      ([operator, left, right]) => arithmetic(left, operator, right),
    ),
    bracketed(inner),
  )
    .shared()
    .labelled("a number");

  const factor: Parser<Value> = oneOf<Value>(
    atom,
    phrase`${oneOf(phrase`twice|double`.as(2), phrase`thrice|triple`.as(3))} ${later(() => factor)}`.map(
      ([times, of]) => arithmetic(literal(times), "times", of),
    ),
    phrase`${share} ${oneOf(
      around(
        "of",
        later(() => factor),
      ),
      later(() => factor).where(({ kind }) => kind !== "dice"),
    )}`.map(([part, of]) => ({
      kind: "share",
      share: part,
      of,
    })),
  )
    .shared()
    .labelled("a number");
  const chain = (operator: Parser<Operator>, operand: Parser<Value>): Parser<Addend[]> =>
    listOf(phrase`${operator} ${operand}`.shared(), phrase``).shared();
  const product = oneOf(
    phrase`${factor} ${optional(chain(choice({ times: "times|multiplied by|x|×", "divided by": "divided by|/|÷", modulo: "modulo" }), factor))}`.map(
      ([first, more]) => applied(first, more),
    ),
    phrase`${signedNumber} [more] ${noComma} ${per}`.map(([each, , many]) =>
      arithmetic(literal(each), "times", many),
    ),
  ).shared();
  const addends = chain(choice({ plus: "plus|+", minus: "minus|less|-|−" }), product);
  const certain: Parser<Value> = phrase`${product} ${optional(addends)}`
    .map(([first, more]) => {
      // "1d6 plus 1" is read as dice with a modifier, so that it has one reading.
      const [[operator, right] = []] = more ?? [];
      return first.kind === "dice" &&
        first.dice.plus === 0 &&
        operator &&
        right?.kind === "number" &&
        right.number >= 0
        ? null
        : applied(first, more);
    })
    .shared();
  const sum: Parser<Value> = oneOf<Value>(
    certain,
    oneOf(
      phrase`a random [whole] number from ${atom} to ${certain}`,
      phrase`a random [whole] number between ${atom} and ${certain}`,
    ).map(([low, high]) => ({ kind: "between", low, high })),
  ).shared();
  const value: Parser<Value> = phrase`${sum} ${optional(rounding)}`
    .map(([of, how]): Value => (how ? { kind: "rounded", way: how, of } : of))
    .shared()
    .labelled("a number");

  return { atom, sum, value, addends, per };
}
