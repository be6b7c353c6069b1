import { z } from "zod";
import { count, digits, wholeNumber } from "./numbers.ts";
import { oneOf, optional, token, type Parser } from "./parser.ts";
import { around, phrase } from "./phrase.ts";

export const diceSchema = z.object({ count: z.int(), sides: z.int(), plus: z.int() });
export type Dice = z.infer<typeof diceSchema>;

const MOST_DICE = 100;
const MOST_SIDES = 1000;
const MOST_ADDED = 1e9;

const notation = token((word) => {
  const [, many, sides] = /^(\d{0,15})d(\d{1,15})$/.exec(word) ?? [];
  return sides ? { many: many ? Number(many) : undefined, sides: Number(sides) } : null;
});

const plain = oneOf(
  notation.map(({ many, sides }) => ({ count: many ?? 1, sides })),
  phrase`${count} ${notation}`.map(([many, die]) =>
    die.many === undefined ? { count: many, sides: die.sides } : null,
  ),
  phrase`${count} ${optional(around("", wholeNumber, "[-] sided"))} (die|dice)`.map(([many, sides]) => ({
    count: many,
    sides: sides ?? 6,
  })),
);

const modifier = oneOf(
  around("+|plus", digits),
  around("-|minus", digits).map((number) => 0 - number),
);

export const dice: Parser<Dice> = phrase`${plain} ${optional(modifier)}`.map(([rolled, plus]) => ({
  ...rolled,
  plus: plus ?? 0,
}));

export function sayDice({ count: many, sides, plus }: Dice): string {
  return `${many}d${sides}${plus > 0 ? "+" : ""}${plus === 0 ? "" : plus}`;
}

/** Why these dice cannot be rolled, if they cannot. */
export function diceFlaw({ count: many, sides, plus }: Dice): string | null {
  if (many < 1 || many > MOST_DICE) return `a roll has from 1 to ${MOST_DICE} dice`;
  if (sides < 1 || sides > MOST_SIDES) return "a die has from 1 to 1,000 sides";
  return Math.abs(plus) > MOST_ADDED ? "an amount is at most 1,000,000,000" : null;
}
