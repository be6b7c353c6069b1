/** What comparisons and operators come to. */

import type { Comparison, Operator, Statistic } from "../syntax/expressions.ts";
import { add, divide, multiply, order, round, subtract, whole, type Fraction } from "./fraction.ts";
import { Failure } from "./scene.ts";

/** A mark is reached from below, unless it lies below the start. */
export function meets(
  left: Fraction | null,
  comparison: Comparison,
  right: Fraction | null,
  start: () => number,
): boolean {
  if (!left || !right) return false;
  const side = order(left, right);
  switch (comparison) {
    case "at least":
      return side >= 0;
    case "more than":
      return side > 0;
    case "fewer than":
      return side < 0;
    case "at most":
      return side <= 0;
    case "exactly":
      return side === 0;
    case "reached":
      return order(right, whole(start())) < 0 ? side <= 0 : side >= 0;
  }
}

export function operate(operator: Operator, left: Fraction, right: Fraction): Fraction {
  switch (operator) {
    case "plus":
      return add(left, right);
    case "minus":
      return subtract(left, right);
    case "times":
      return multiply(left, right);
    case "divided by":
      if (right.above === 0n) throw new Failure("it divides by zero");
      return divide(left, right);
    case "modulo":
      return subtract(left, multiply(right, round(operate("divided by", left, right), "down")));
    case "smaller":
      return order(left, right) <= 0 ? left : right;
    case "larger":
      return order(left, right) >= 0 ? left : right;
  }
}

/** Of no numbers there is a total, and nothing else. */
export function summarise(statistic: Statistic, numbers: readonly number[]): Fraction | null {
  const total = whole(numbers.reduce((sum, number) => sum + BigInt(number), 0n));
  if (statistic === "total") return total;
  if (numbers.length === 0) return null;
  if (statistic === "average") return divide(total, whole(numbers.length));
  return whole(numbers.reduce((a, b) => (statistic === "highest" ? Math.max(a, b) : Math.min(a, b))));
}
