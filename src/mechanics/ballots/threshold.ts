import { z } from "zod";
import { defineClause, type ClauseType } from "../../engine/law/law.ts";
import type { Parser } from "../../language/parser.ts";
import { barFlaw, barSchema, sayBar } from "./bar.ts";

export const thresholdSchema = z.object({
  bar: barSchema,
  /** The ballot closes the moment that the bar is cleared. */
  atOnce: z.boolean().optional(),
  /** Where the bar is for one position only. */
  position: z.string().optional(),
});
export type Threshold = z.infer<typeof thresholdSchema>;

/** The setting of what it takes to carry one kind of ballot. */
export function defineThreshold(definition: {
  name: string;
  reads: Parser<Threshold>;
  examples: readonly string[];
  says: (bar: string, threshold: Threshold) => string;
  isEssential?: boolean;
  mayVary?: boolean;
}): ClauseType<Threshold> {
  return defineClause({
    name: definition.name,
    schema: thresholdSchema,
    examples: definition.examples,
    reads: definition.reads,
    mayVary: definition.mayVary ?? false,
    says: (threshold) => definition.says(sayBar(threshold.bar), threshold),
    flaw: ({ bar }) => barFlaw(bar),
    key: ({ position }) => position ?? "",
    carry: (threshold) => (definition.isEssential ? threshold : null),
  });
}
