import { z } from "zod";
import type { Play } from "../../engine/play.ts";
import { isSecret, sealed } from "../../engine/sight.ts";
import { defineSlice } from "../../engine/state.ts";
import type { Subject } from "../../engine/subject.ts";
import type { Dice } from "../../english/dice.ts";
import { roll } from "../dice/cup.ts";
import { facesOf } from "../dice/fairness.ts";

const hidden = defineSlice("hidden-dice", { rolls: 0 });

export const rolledInSecret = hidden.event({
  name: "rolled-in-secret",
  schema: z.object({ number: z.int() }),
  apply: (draft, { number }) => (draft.rolls = number),
  unsealed: sealed,
});

/** The digest proves the public dice, which would show who drew which card. Those for a secret are never revealed. */
export function rollAbout(
  play: Play,
  about: Subject,
  dice: Dice,
  purpose: string,
  rule: number | null,
): { total: number; working: string } {
  if (!isSecret(play.law, about)) return roll(play, dice, purpose, rule);
  const { count, sides, plus } = dice;
  const number = play.get(hidden).rolls + 1;
  play.record(rolledInSecret, { number });
  const total = facesOf(play.venue.secret("hidden dice"), number, count, sides).reduce((a, b) => a + b, plus);
  return { total, working: String(total) };
}
