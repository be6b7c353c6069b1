/** Everyday words for what a figure does, each with its test on the stored program. */

import { stemsOf } from "./subjects.ts";
import type { Leaf } from "./programs.ts";

type Test = (figure: Leaf, program: readonly Leaf[]) => boolean;

interface Aspect {
  readonly holds: Test;
  /** It is so of the whole sentence, and tells no figure in it from another. */
  readonly isOfSentence?: true;
  /** A rule may use the word as a name of its own, as "the Goat Tax" does, whatever its program. */
  readonly mayBeName?: true;
}

export const isUnder = ({ trail }: Leaf, ...steps: string[]): boolean =>
  steps.some((one) => trail.includes(one));
const has = (program: readonly Leaf[], ...values: unknown[]): boolean =>
  program.some(({ value }) => values.includes(value));

const isGain: Test = (figure) => isUnder(figure, "gain") && isUnder(figure, "amount");
const isLoss: Test = (figure) => isUnder(figure, "lose", "pay") && isUnder(figure, "amount");
const isScheduled: Test = (_, program) => has(program, "schedule");
const isCondition: Test = (figure) => isUnder(figure, "trait", "condition", "provided");
const every = (period: string): Aspect => ({
  holds: (_, program) => has(program, period),
  isOfSentence: true,
});

export const PRICE: Aspect = {
  holds: (figure, program) =>
    isUnder(figure, "price", "cost") || (isLoss(figure, program) && has(program, "action", "proposal-made")),
};
export const EVERYONE: Aspect = {
  holds: (_, program) =>
    !has(program, "holder", "role") && !program.some((leaf) => isCondition(leaf, program)),
  isOfSentence: true,
};
export const SALE: Aspect = { holds: (_, program) => has(program, "sell"), isOfSentence: true };

const ASPECTS: readonly [string, Aspect][] = [
  ["cost price fee fare charge", PRICE],
  ["sell sale resale", SALE],
  ["everyone everybody", EVERYONE],
  ["gain get earn receive", { holds: isGain }],
  ["lose loss", { holds: isLoss }],
  ["pay payment", { holds: (...at) => isGain(...at) || isUnder(at[0], "pay"), mayBeName: true }],
  ["wage salary reward bonus payout prize", { holds: isGain, mayBeName: true }],
  ["stipend income allowance", { holds: (...at) => isGain(...at) && isScheduled(...at), mayBeName: true }],
  ["penalty fine", { holds: (...at) => isLoss(...at) && !isScheduled(...at), mayBeName: true }],
  ["tax upkeep", { holds: (...at) => isLoss(...at) && isScheduled(...at), mayBeName: true }],
  [
    "last length time period window duration deadline",
    { holds: (figure) => typeof figure.value === "object" && !isUnder(figure, "cue") },
  ],
  ["start initial", { holds: (figure) => isUnder(figure, "starting-amount", "start-statement") }],
  ["limit cap maximum max", { holds: (figure) => isUnder(figure, "most", "limit", "absence-limit") }],
  ["threshold minimum cutoff", { holds: isCondition, mayBeName: true }],
  ["win victory goal target", { holds: (figure) => isUnder(figure, "goal-statement") }],
  ["hourly", every("hour")],
  ["daily", every("day")],
  ["weekly", every("week")],
  ["monthly", every("month")],
];

const BY_STEM = new Map(ASPECTS.flatMap(([words, aspect]) => stemsOf(words).map((stem) => [stem, aspect])));

export function aspectOf(stem: string): Aspect | undefined {
  return BY_STEM.get(stem);
}

/** It says who, when or how many at a time, and is not what its sentence is there to set. */
export function isIncidental(figure: Leaf): boolean {
  return (
    !isUnder(figure, "goal-statement") &&
    isUnder(figure, "trait", "condition", "provided", "cue", "lot", "who", "when")
  );
}
