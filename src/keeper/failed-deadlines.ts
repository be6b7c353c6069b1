import { z } from "zod";
import { defineFact } from "../store/facts.ts";
import type { Store } from "../store/store.ts";

const failureSchema = z.object({ what: z.string(), at: z.number(), error: z.string() });
export type FailedDeadline = z.infer<typeof failureSchema>;

/** Kept out of the game's events, which are public, since an error's message may hold anything. */
const FAILED_DEADLINES = defineFact("failed-deadlines", z.array(failureSchema));
const MOST_KEPT = 100;

/** The latest deadlines that were set aside, newest first. */
export function failedDeadlines({ facts }: Pick<Store, "facts">): FailedDeadline[] {
  return facts.get(FAILED_DEADLINES) ?? [];
}

export function noteFailedDeadline(store: Store, failure: FailedDeadline): void {
  store.facts.set(FAILED_DEADLINES, [failure, ...failedDeadlines(store)].slice(0, MOST_KEPT));
}
