import { filedBy } from "../../engine/law/filing.ts";
import type { Law, Provision } from "../../engine/law/law.ts";
import { defineStatement } from "../../engine/law/statements.ts";
import type { Statement } from "../../language/syntax/statements.ts";
import { hasPart, type Member } from "../../language/syntax/union.ts";

export type Trigger = Provision<Member<Statement, "trigger">>;

export const trigger = defineStatement("trigger", {
  examples: [
    "Whenever a proposal is rejected, its proponent pays 1 point to each player who voted against it.",
    "Each active player receives 1d6 Doubloons every Friday.",
    "At the start of each day, the player with the fewest points gains 3 points.",
    "At the end of each month, every player loses 10% of their Doubloons.",
    "Every 6 hours, a random player gains 1 point for each hat they own.",
  ],
  cautions: ({ value: { cue, steps } }) =>
    cue.kind === "schedule" &&
    "minute" in cue.when &&
    cue.when.minute === 0 &&
    hasPart(steps, { kind: "this", period: "day" })
      ? ['It runs as the day begins, when nobody has done anything today. Write "At the end of each day".']
      : [],
});

const onOccasion = filedBy(trigger, ({ value: { cue } }) =>
  cue.kind === "occasion" ? JSON.stringify([cue.occasion, cue.particulars.action]) : undefined,
);

export function cuedBy(law: Law, occasion: string, action?: string): readonly Trigger[] {
  return onOccasion(law, JSON.stringify([occasion, action]));
}

/** Whether any trigger in force hangs on the occasion, and for an action, on that action. */
export function isCued(law: Law, occasion: string, action?: string): boolean {
  return cuedBy(law, occasion, action).length > 0;
}
