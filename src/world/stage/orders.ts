import { defineOrder } from "../../engine/law/order-type.ts";
import { flawIn, NO_NAMES, voiceOf } from "../../engine/law/statements.ts";
import { comma, oneOf } from "../../english/parser.ts";
import { phrase } from "../../english/phrase.ts";
import { checkOrder } from "../../language/check/statements.ts";
import { printSteps } from "../../language/print/statements.ts";
import { Meter } from "../../language/run/scene.ts";
import { stepsSchema, type Step } from "../../language/syntax/effects.ts";
import { hasKind } from "../../language/syntax/union.ts";
import { runSteps } from "./stage.ts";

const ONCE = "[just|only] once";

/** What waits belongs to a sentence in force, and ends with it. */
function waitFlaw(steps: readonly Step[]): string | null {
  return ["later", "ask", "choose"].some((kind) => hasKind(steps, kind))
    ? 'an order is carried out at once, so it cannot wait or ask; write a rule that begins "When this rule takes effect,"'
    : null;
}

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
    "Each player who owns a ship gains 5 points, once.",
  ],
  reads({ order, sequel, words }) {
    const steps = sequel.map((one) => (one.kind === "steps" && !one.isMarked ? one.steps : null));
    return oneOf(
      order.map((step) => [step]),
      phrase`${steps} ${comma} ${ONCE}`.map(([all]) => all),
      phrase`${ONCE} ${comma} ${steps}`.map(([, all]) => all),
    ).map((written, { vocabulary }) => {
      const { program, findings } = checkOrder(written, words.natives, vocabulary);
      return findings.problems.length === 0 ? stepsSchema.parse(program) : null;
    });
  },
  says: (steps, law) => printSteps(steps, voiceOf(law)),
  uses: (steps, natives) => checkOrder(steps, natives, NO_NAMES).findings.uses,
  flaw: (steps, law) =>
    waitFlaw(steps) ?? flawIn(checkOrder(steps, law.registry.natives, law.vocabulary).findings, law),
  run(play, steps, reason) {
    const { uses } = checkOrder(steps, play.registry.natives, NO_NAMES).findings;
    runSteps(play, steps, { roles: {} }, { entry: null, grounds: { reason, rule: null }, uses }, new Meter());
  },
});
