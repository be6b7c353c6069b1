import { defineOrder } from "../../engine/law/order-type.ts";
import { flawIn, NO_NAMES, voiceOf } from "../../engine/law/statements.ts";
import { checkOrder } from "../../program/check/statements.ts";
import { printSteps } from "../../program/print/statements.ts";
import { Meter } from "../../program/run/scene.ts";
import { stepsSchema, type Step } from "../../program/syntax/effects.ts";
import { runSteps } from "./stage.ts";

export const effectsOrder = defineOrder<Step[]>({
  name: "effects",
  schema: stepsSchema,
  examples: [
    "Give each player 5 points.",
    "Take 2 points from Bo.",
    "Set Ada's points to 0.",
    "Set Bo's Trade to Sailor.",
    "Make Bo Cursed for 2 days.",
    "Give Bo a ship.",
    "Move Bo to the Reef.",
  ],
  reads: ({ order, words }) =>
    order.map((step, { vocabulary }) => {
      const { program, findings } = checkOrder([step], words.natives, vocabulary);
      return findings.problems.length === 0 ? stepsSchema.parse(program) : null;
    }),
  says: (steps, law) => printSteps(steps, voiceOf(law)),
  uses: (steps, natives) => checkOrder(steps, natives, NO_NAMES).findings.uses,
  flaw: (steps, law) => flawIn(checkOrder(steps, law.registry.natives, law.vocabulary).findings, law),
  run(play, steps, reason) {
    const { uses } = checkOrder(steps, play.registry.natives, NO_NAMES).findings;
    runSteps(play, steps, { roles: {} }, { entry: null, grounds: { reason, rule: null }, uses }, new Meter());
  },
});
