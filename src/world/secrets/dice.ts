import { z } from "zod";
import type { Play } from "../../engine/play.ts";
import { sealed } from "../../engine/sight.ts";
import { defineSlice } from "../../engine/state.ts";
import type { Dice } from "../../english/dice.ts";
import { facesOf } from "../dice/fairness.ts";

const hidden = defineSlice("hidden-dice", { rolls: 0 });

export const rolledInSecret = hidden.event({
  name: "rolled-in-secret",
  schema: z.object({ number: z.int() }),
  apply: (draft, { number }) => (draft.rolls = number),
  unsealed: sealed,
});

/** The digest proves the public dice, which would show who drew which card. These are never revealed. */
export function rollInSecret(play: Play, { count, sides, plus }: Dice): { total: number; working: string } {
  const number = play.get(hidden).rolls + 1;
  play.record(rolledInSecret, { number });
  const total = facesOf(play.world.secret("hidden dice"), number, count, sides).reduce((a, b) => a + b, plus);
  return { total, working: String(total) };
}
