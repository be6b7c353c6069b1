/** Exact, so that a third of 3 is 1 and a sum is rounded only once. */
export interface Fraction {
  readonly above: bigint;
  /** Positive. */
  readonly below: bigint;
}

/** No holding or attribute passes it. */
export const LARGEST_NUMBER = 1e15;

export function whole(number: number | bigint): Fraction {
  return { above: BigInt(number), below: 1n };
}

export function add(a: Fraction, b: Fraction): Fraction {
  return { above: a.above * b.below + b.above * a.below, below: a.below * b.below };
}

export function subtract(a: Fraction, b: Fraction): Fraction {
  return add(a, { above: -b.above, below: b.below });
}

export function multiply(a: Fraction, b: Fraction): Fraction {
  return { above: a.above * b.above, below: a.below * b.below };
}

/** `b` is not 0. */
export function divide(a: Fraction, b: Fraction): Fraction {
  const sign = b.above < 0n ? -1n : 1n;
  return multiply(a, { above: sign * b.below, below: sign * b.above });
}

/** Negative if `a` is the smaller. */
export function order(a: Fraction, b: Fraction): number {
  const { above } = subtract(a, b);
  return Number(above > 0n) - Number(above < 0n);
}

export function floor({ above, below }: Fraction): bigint {
  return above / below - (above % below < 0n ? 1n : 0n);
}

export function round(fraction: Fraction, way: "up" | "down" | "nearest"): Fraction {
  if (way === "up") return whole(-floor({ ...fraction, above: -fraction.above }));
  return whole(floor(way === "down" ? fraction : add(fraction, { above: 1n, below: 2n })));
}

/** Twice the largest holding, so that one change can still take a holding from either end to the other. */
export function bounded(number: bigint): number {
  const most = BigInt(2 * LARGEST_NUMBER);
  if (number > most) return Number(most);
  return Number(number < -most ? -most : number);
}

/** As a number is kept: rounded down. */
export function kept(fraction: Fraction): number {
  return bounded(floor(fraction));
}
