/** The odds of a draw's outcomes. */

import type { Share } from "../../english/numbers.ts";
import type { Outcome } from "../syntax/effects.ts";
import { Findings } from "./scope.ts";

/** Odds are met by one roll of a die with this many sides, or a number that divides it. */
export const MOST_ODDS = 1_000_000;

export function checkOdds(outcomes: readonly Outcome[], findings: Findings): void {
  const odds = outcomes.flatMap((outcome): Share[] => (outcome.odds ? [outcome.odds] : []));
  findings.require(outcomes.length >= 2, "a draw needs at least two outcomes");
  if (odds.length === 0) return;
  findings.require(odds.length === outcomes.length, "either every outcome has its odds, or none does");
  const sides = commonDenominator(odds);
  const total = odds.reduce((sum, { numerator, denominator }) => sum + (numerator * sides) / denominator, 0);
  findings.require(sides <= MOST_ODDS && total === sides, "the odds must add up to exactly 100%");
}

export function commonDenominator(odds: readonly Share[]): number {
  const divisor = (a: number, b: number): number => (b === 0 ? a : divisor(b, a % b));
  return odds.reduce(
    (soFar, { denominator }) => Math.min(MOST_ODDS + 1, (soFar / divisor(soFar, denominator)) * denominator),
    1,
  );
}
