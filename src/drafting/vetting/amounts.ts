/** The amounts in any text, by value, so that "a week" is "7 days" and "half" is "50%". */

import { dice, sayDice } from "../../english/dice.ts";
import { bareUnit, DAY, duration, HOUR, SECOND, type Duration } from "../../english/durations.ts";
import { digits, mark, share, times, wholeOrDecimal } from "../../english/numbers.ts";
import { listOf, named, oneOf, optional, token, type Parser } from "../../english/parser.ts";
import { around, phrase } from "../../english/phrase.ts";
import { Sentence } from "../../english/sentence.ts";
import { tokenize } from "../../english/tokens.ts";
import type { Vocabulary } from "../../english/vocabulary.ts";

interface Value {
  readonly kind: "count" | "share" | "length" | "dice" | "time of day";
  readonly value: number;
  /** The goods that it counts, the game's own unit of time, or the dice. */
  readonly of?: string | undefined;
  /** The least and the most that dice can give. */
  readonly ends?: readonly number[];
  /** Its words often mean no amount, as with "no one", or can be put without one, as with "weekly". */
  readonly isLoose: boolean;
}

export interface Amount extends Value {
  readonly words: string;
  /** It may say how far another amount moves, as in "by 5", "5 more" and "double". */
  readonly isStep: boolean;
}

/** What "twice" counts. */
export const TIMES = "times";

const LONGEST_AMOUNT = 12;
const STEP =
  /^(?:by|another|extra|add|\+) |\b(?:more|extra|less|fewer|longer|shorter|off|doubl|tripl|twice|hal[fv])/i;
const LIST_NUMBER = /^[ \t]*\(?\d{1,2}[.)](?= )/gm;

const loosely = (kind: Value["kind"], value: number): Value => ({ kind, value, isLoose: true });

const IMPLIED = new Map([
  ["hourly", loosely("length", HOUR)],
  ["daily", loosely("length", DAY)],
  ["nightly", loosely("length", DAY)],
  ["weekly", loosely("length", 7 * DAY)],
  ["fortnightly", loosely("length", 14 * DAY)],
  ["monthly", loosely("length", 30 * DAY)],
  ["yearly", loosely("length", 365 * DAY)],
  ["double", loosely("count", 2)],
  ["triple", loosely("count", 3)],
  ["halve", loosely("share", 0.5)],
]);

function lengthOf(length: Duration, multiple = 1): Value {
  const value = multiple * ("unit" in length ? length.numerator / length.denominator : length.milliseconds);
  return { kind: "length", value, of: "unit" in length ? length.unit : undefined, isLoose: false };
}

const goods = around(
  "[more|extra|bonus|fewer|less]",
  oneOf(named("resource"), named("sort"), named("sorts")),
);

const counts = oneOf<Value>(
  phrase`${wholeOrDecimal} ${optional(goods)}`.map(([{ numerator, denominator }, of]) => {
    const value = numerator / denominator;
    return { kind: "count", value, of, isLoose: of === undefined && value <= 1 };
  }),
  around("a|an", goods).map((of) => ({ ...loosely("count", 1), of })),
  times.map((value) => ({ ...loosely("count", value), of: TIMES })),
  token((word) => (/^\d+\p{L}+$/u.test(word) ? loosely("count", parseInt(word)) : null)),
);

const shares = share.map(({ numerator, denominator }): Value => ({
  kind: "share",
  value: numerator / denominator,
  isLoose: numerator === denominator,
}));

const lengths = oneOf<Value>(
  around("every|each|per|a|an", bareUnit).map((unit) => ({ ...lengthOf(unit), isLoose: true })),
  around("every other", bareUnit).map((unit) => lengthOf(unit, 2)),
  around(
    "every|each",
    token((word) => /^(mon|tues|wednes|thurs|fri|satur|sun)day$/.test(word) || null),
  ).map(() => loosely("length", 7 * DAY)),
  phrase`(every|each) (morning|evening|night)`.as(loosely("length", DAY)),
  duration.map((length) => lengthOf(length)),
  // "A second" is seldom a length.
).where(({ value }) => value !== SECOND);

const rolls = dice.map((rolled): Value => ({
  kind: "dice",
  value: rolled.sides,
  of: sayDice(rolled),
  ends: [rolled.count + rolled.plus, rolled.count * rolled.sides + rolled.plus],
  isLoose: false,
}));

function timeOfDay(text: string): Value | null {
  const [, hour, minute, half] = /^(\d\d?)(?::(\d\d))?([ap]m)?$/.exec(text) ?? [];
  if (minute === undefined && half === undefined) return null;
  const hours = half === undefined ? Number(hour) : (Number(hour) % 12) + (half === "pm" ? 12 : 0);
  return loosely("time of day", hours * 60 + Number(minute ?? 0));
}

const anyWord = token((word) => word);
const timesOfDay = oneOf(
  token(timeOfDay),
  phrase`${anyWord} ${anyWord}`.map(([figure, half]) =>
    /^[ap]m$/.test(half) ? timeOfDay(figure + half) : null,
  ),
);

/** Of two readings of the same words, the first is taken. */
const READINGS: readonly Parser<Value>[] = [
  timesOfDay,
  rolls,
  lengths,
  shares,
  counts,
  token((word) => IMPLIED.get(word) ?? IMPLIED.get(word.replace(/[ds]$/, "")) ?? null),
];

const numbered = phrase`${optional(mark("#"))} ${digits}`.map(([, number]) => number);
const ruleNumbers = oneOf(
  around("rule", numbered).map((number) => [number]),
  around("rules", listOf(numbered, phrase`[and|or]`)),
);
const citation = oneOf<unknown>(ruleNumbers, around("proposal", numbered));

/** The text from each of its words on. A sentence apiece, since the work that one may take is bounded. */
function* openingsOf(text: string, vocabulary: Vocabulary): Generator<Sentence> {
  const tokens = tokenize(text);
  for (const [at, { start }] of tokens.entries())
    yield new Sentence(text.slice(start, tokens[at + LONGEST_AMOUNT]?.start), vocabulary);
}

function longestAt(opening: Sentence): { value: Value | null; end: number } | undefined {
  const found = [
    ...citation.run(opening, 0).map(({ end }) => ({ value: null, end })),
    ...READINGS.flatMap((reading) => reading.run(opening, 0)),
  ];
  // "10% a day" is no tenth of a day.
  const apt = found.filter(
    ({ value, end }) => value?.kind !== "length" || !/%|cent/.test(opening.slice(0, end)),
  );
  // "20 times their level" multiplies, and does not say how often.
  const multiplies = (end: number): boolean =>
    /\btimes (?:the|their|its|your|his|her)$/i.test(opening.slice(0, end + 1));
  return apt.filter(({ end }) => !multiplies(end)).toSorted((a, b) => b.end - a.end)[0];
}

/** The numbers of rules, of proposals and of a list's items are no amounts. */
export function amountsIn(text: string, vocabulary: Vocabulary): Amount[] {
  const amounts: Amount[] = [];
  let [skipped, lastWord] = [0, ""];
  for (const opening of openingsOf(text.replace(LIST_NUMBER, "-"), vocabulary)) {
    const found = skipped-- > 0 ? undefined : longestAt(opening);
    if (found) skipped = found.end - 1;
    if (found?.value) {
      const words = opening.slice(0, found.end);
      const isStep = STEP.test(`${lastWord} ${words} ${opening.tokens[found.end]?.word ?? ""}`);
      amounts.push({ ...found.value, words, isStep });
    }
    lastWord = opening.tokens[0]?.word ?? "";
  }
  return amounts;
}

export function rulesCitedIn(text: string, vocabulary: Vocabulary): Set<number> {
  const openings = [...openingsOf(text, vocabulary)];
  return new Set(openings.flatMap((opening) => ruleNumbers.run(opening, 0).flatMap(({ value }) => value)));
}
