import type { ZodType } from "zod";
import type { Clause } from "../engine/law/clause.ts";

/** Gives today's clause for the data of a stored one. The stored one's date and condition carry over. */
export type Lowering = (data: unknown) => Clause;

/** By the name that was stored. */
export type Lowerings = Readonly<Record<string, Lowering>>;

export function lowering<T>(stored: ZodType<T>, lower: (data: T) => Clause): Lowering {
  return (data) => lower(stored.parse(data));
}
