/** Stored programs as flat lists, in which a figure can be found and two versions compared. */

import type { Clause } from "../../engine/law/clause.ts";
import { durationSchema } from "../../english/durations.ts";

export interface Leaf {
  /** The clause's type, and then the keys and kinds on the way down. */
  readonly trail: readonly string[];
  /** A length of time is one leaf, in whichever unit. */
  readonly value: unknown;
}

function leavesUnder(value: unknown, trail: readonly string[]): Leaf[] {
  if (value === null || value === undefined) return [];
  if (typeof value !== "object" || durationSchema.safeParse(value).success) return [{ trail, value }];
  const kind = "kind" in value && typeof value.kind === "string" ? [value.kind] : [];
  return Object.entries(value).flatMap(([key, part]) => leavesUnder(part, [...trail, ...kind, key]));
}

export function leavesOf(clauses: readonly Clause[]): Leaf[] {
  return clauses.flatMap(({ type, ...rest }) => leavesUnder(rest, [type]));
}

export function isFigure({ value }: Leaf): boolean {
  return typeof value === "number" || typeof value === "object";
}

/** The figures that differ, or null if anything else does. */
export function changedFigures(before: readonly Clause[], after: readonly Clause[]): Leaf[] | null {
  const [old, fresh] = [leavesOf(before), leavesOf(after)];
  const shapeOf = (leaves: Leaf[]): string =>
    JSON.stringify(leaves.map((leaf) => [leaf.trail, isFigure(leaf) || leaf.value]));
  if (shapeOf(old) !== shapeOf(fresh)) return null;
  return old.filter(({ value }, index) => JSON.stringify(value) !== JSON.stringify(fresh[index]?.value));
}
