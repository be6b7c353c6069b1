/** A number with its unit, as a rule states it or as a player asks for it. */

import type { Law } from "../../engine/law/law.ts";
import { dice, sayDice } from "../../english/dice.ts";
import { duration, sayLength } from "../../english/durations.ts";
import { plural, quantity } from "../../english/inflection.ts";
import { sayNumber, times, wholeNumber, wholeOrDecimal } from "../../english/numbers.ts";
import { longest, named, oneOf, optional, Parser } from "../../english/parser.ts";
import { around, choice, phrase } from "../../english/phrase.ts";

export interface Amount {
  readonly measure: "number" | "count" | "percent" | "times" | "time" | "dice";
  /** What is counted, or the rules' own unit of time. */
  readonly unit: string | null;
  /** Milliseconds, for a time. The mean, for dice. */
  readonly size: number;
  readonly text: string;
}

const counted = oneOf(
  named("resource"),
  named("sort"),
  named("sorts"),
  choice({
    vote: "votes?",
    "proposal vote": "proposal votes?",
    proposal: "proposals?",
    player: "players?",
    change: "changes?",
    turn: "turns?",
    round: "rounds?",
  }),
);

function amountOf(measure: Amount["measure"], size: number, unit: string | null = null): Amount {
  const texts = {
    number: sayNumber(size),
    count: quantity(size, unit ?? ""),
    percent: `${size}%`,
    times: ["once", "twice"][size - 1] ?? `${size} times`,
    time: sayLength(size),
    dice: sayNumber(size),
  };
  return { measure, unit, size, text: texts[measure] };
}

/** It keeps the words as written, so that "1 day" does not come back as "24 hours". */
function timeUnder(law: Law): Parser<Amount> {
  return new Parser((sentence, at) =>
    duration.run(sentence, at).map(({ value, end }) => ({
      value: {
        ...amountOf("time", law.lengthOf(value), "unit" in value ? value.unit : null),
        text: sentence.slice(at, end),
      },
      end,
    })),
  );
}

export function amountUnder(law: Law): Parser<Amount> {
  return longest(
    oneOf<Amount>(
      timeUnder(law),
      phrase`${dice} ${optional(counted)}`.map(([roll, unit]) => ({
        ...amountOf("dice", (roll.count * (roll.sides + 1)) / 2 + roll.plus, unit),
        text: unit === undefined ? sayDice(roll) : `${sayDice(roll)} ${plural(unit)}`,
      })),
      around("", wholeOrDecimal, "%|percent|per cent").map(({ numerator, denominator }) =>
        amountOf("percent", numerator / denominator),
      ),
      times.map((many) => amountOf("times", many)),
      phrase`${wholeNumber} ${counted}`.map(([many, unit]) => amountOf("count", many, unit)),
      wholeNumber.map((many) => amountOf("number", many)),
    ),
  );
}

/** A bare number takes the figure's unit, unless that is one of time: "3" could be hours or days. */
export function isInTermsOf(asked: Amount, figure: Amount): boolean {
  if (asked.measure === "number") return figure.measure !== "time" && figure.measure !== "dice";
  return asked.measure === figure.measure && (asked.measure === "time" || asked.unit === figure.unit);
}

/** The same kind of amount at another size, or null if that would need rounding. */
export function resized(amount: Amount, size: number, law: Law): Amount | null {
  const { measure, unit } = amount;
  if (size < 0 || measure === "dice" || !Number.isSafeInteger(measure === "percent" ? size * 100 : size))
    return null;
  if (measure !== "time" || unit === null) return amountOf(measure, size, unit);
  const units = size / law.lengthOf({ unit, numerator: 1, denominator: 1 });
  return Number.isInteger(units) ? { ...amount, size, text: quantity(units, unit) } : amountOf("time", size);
}
