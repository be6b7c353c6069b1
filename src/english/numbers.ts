import { z } from "zod";
import { oneOf, optional, token, type Parser } from "./parser.ts";
import { around, phrase } from "./phrase.ts";

const SMALL =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(
    " ",
  );
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
export const ORDINALS = "first second third fourth fifth".split(" ");
const PARTS = "half third quarter fifth sixth seventh eighth ninth tenth".split(" ");

/** Absurd numbers are held at the largest exact one, so that they can be stored and then refused. */
function fromDigits(digits: string): number {
  return Math.min(Number(digits.replaceAll(",", "")), Number.MAX_SAFE_INTEGER);
}

export const digits: Parser<number> = token((word) => (/^\d[\d,]*$/.test(word) ? fromDigits(word) : null));

export function isNumberWord(word: string): boolean {
  return [...SMALL, ...TENS, "dozen", "hundred", "thousand", "million"].includes(word);
}

const small = token((word) => (SMALL.includes(word) ? SMALL.indexOf(word) : null));
const tens = token((word) => (TENS.includes(word) ? (TENS.indexOf(word) + 2) * 10 : null));
const belowHundred = oneOf(
  small,
  phrase`${tens} ${optional(small.where((units) => units > 0 && units < 10))}`.map(([a, b]) => a + (b ?? 0)),
);

function scaled(lower: Parser<number>, word: string, scale: number): Parser<number> {
  const multiple = oneOf(lower, digits, phrase`a`.as(1));
  return oneOf(
    lower,
    phrase`${multiple} ${word} ${optional(around("[and]", lower))}`.map(([times, more]) =>
      Math.min(times * scale + (more ?? 0), Number.MAX_SAFE_INTEGER),
    ),
  ).shared();
}

const inWords = [
  ["hundred", 1e2] as const,
  ["thousand", 1e3] as const,
  ["million", 1e6] as const,
  ["billion", 1e9] as const,
  ["trillion", 1e12] as const,
].reduce((lower, [word, scale]) => scaled(lower, word, scale), belowHundred);

export function mark(symbol: string): Parser<true> {
  return token((word) => word === symbol || null);
}

export const wholeNumber: Parser<number> = oneOf(
  digits,
  inWords,
  phrase`a dozen`.as(12),
  phrase`${inWords} ${mark("(")} ${digits} ${mark(")")}`.map(([words, , figure]) =>
    words === figure ? figure : null,
  ),
)
  .shared()
  .labelled("a number");

/** How many of something: a number, or an article standing for one. */
export const count: Parser<number> = oneOf(wholeNumber, phrase`a|an|(a|one) single`.as(1)).labelled(
  "a number",
);

export const signedNumber: Parser<number> = oneOf(
  around("[+|plus]", wholeNumber),
  around("-|−|minus|negative", wholeNumber).map((number) => 0 - number),
).labelled("a number");

export const times: Parser<number> = oneOf(
  phrase`once`.as(1),
  phrase`twice`.as(2),
  phrase`thrice`.as(3),
  around("", wholeNumber, "times?"),
);

export const shareSchema = z.object({ numerator: z.int(), denominator: z.int().positive() });
export type Share = z.infer<typeof shareSchema>;

export const HALF: Share = { numerator: 1, denominator: 2 };
export const ALL: Share = { numerator: 1, denominator: 1 };

const decimal: Parser<Share> = token((word) => {
  const [, whole, fraction] = /^(\d{1,9})\.(\d{1,4})$/.exec(word) ?? [];
  return fraction ? { numerator: Number(`${whole}${fraction}`), denominator: 10 ** fraction.length } : null;
});

export const wholeOrDecimal: Parser<Share> = oneOf(
  decimal,
  wholeNumber.map((numerator) => ({ numerator, denominator: 1 })),
);

const part = token((word) => {
  const index = PARTS.indexOf(word.replace(/s$/, "").replace("fourth", "quarter"));
  return index === -1 ? null : index + 2;
});

export const share: Parser<Share> = oneOf(
  phrase`half`.as(HALF),
  phrase`${count} ${part}`.map(([numerator, denominator]) => ({ numerator, denominator })),
  token((word) => {
    const [, above, below] = /^(\d+)\/(\d+)$/.exec(word) ?? [];
    return above && below && Number(below) > 0
      ? { numerator: fromDigits(above), denominator: fromDigits(below) }
      : null;
  }),
  around("", wholeOrDecimal, "%|percent|per cent").map(({ numerator, denominator }) => ({
    numerator,
    denominator: denominator * 100,
  })),
)
  .shared()
  .labelled("a number");

/** A share of a whole number, rounded down, exactly. */
export function shareOf({ numerator, denominator }: Share, whole: number | bigint): number {
  return Number((BigInt(whole) * BigInt(numerator)) / BigInt(denominator));
}

export function sayNumber(number: number): string {
  return Math.abs(number) < 10_000 ? String(number) : number.toLocaleString("en");
}

export function sayShare({ numerator, denominator }: Share): string {
  if (numerator === denominator) return "all";
  if (denominator % 100 === 0) return `${(numerator * 100) / denominator}%`;
  if (numerator * 2 === denominator) return "half";
  const [above, below] = [SMALL[numerator], PARTS[denominator - 2]];
  if (!above || !below || denominator === 2) return `${numerator}/${denominator}`;
  return `${above} ${below}${numerator === 1 ? "" : "s"}`;
}
