import { z } from "zod";
import { defineClause, type ClauseType } from "../../engine/law/law.ts";
import { NO_NAMES } from "../../engine/law/statements.ts";
import { checkHolders } from "../../language/check/statements.ts";
import { barFlaw, barSchema, sayBar } from "./bar.ts";

export const thresholdSchema = z.object({
  bar: barSchema,
  /** The ballot closes the moment that the bar is cleared. */
  atOnce: z.boolean().optional(),
  /** Where the bar is for one position only. */
  position: z.string().optional(),
});
export type Threshold = z.infer<typeof thresholdSchema>;

/** The key of a threshold that counts only some players' votes. */
export const OF_SOME = "of some";

/** The setting of what it takes to carry one kind of ballot. */
export function defineThreshold(definition: {
  name: string;
  reads: NonNullable<ClauseType<Threshold>["reads"]>;
  examples: readonly string[];
  says: (bar: string, threshold: Threshold) => string;
  isEssential?: boolean;
}): ClauseType<Threshold> {
  return defineClause({
    name: definition.name,
    schema: thresholdSchema,
    examples: definition.examples,
    reads: definition.reads,
    says: (threshold) =>
      definition.says(sayBar(threshold.bar), threshold) +
      (threshold.bar.of ? " While none of them can vote, the usual test holds." : ""),
    uses: ({ bar, position }, natives) => [
      ...(position === undefined ? [] : [{ kind: "position", name: position } as const]),
      ...(bar.of ? checkHolders(bar.of.who, natives, NO_NAMES).findings.uses : []),
    ],
    flaw: ({ bar }) => barFlaw(bar),
    key: ({ bar, position }) => position ?? (bar.of ? OF_SOME : ""),
    carry: (threshold) => (definition.isEssential && !threshold.bar.of ? threshold : null),
  });
}
