import { z } from "zod";
import type { Play } from "../../engine/play.ts";
import { defineEvent, defineSlice } from "../../engine/state.ts";
import type { Dice } from "../../english/dice.ts";
import { facesOf, fingerprint } from "./fairness.ts";

const rollSchema = z.object({
  number: z.int(),
  sides: z.int(),
  faces: z.array(z.int()),
  /** Whom or what it was for. */
  purpose: z.string(),
});
export type Roll = z.infer<typeof rollSchema>;

interface Cup {
  /** Which secret is in use. */
  epoch: number;
  hash: string;
  rolls: number;
  /** Whether this secret has been rolled with. */
  isUsed: boolean;
}

export const cup = defineSlice<Cup>("dice", { epoch: 0, hash: "", rolls: 0, isUsed: false });

export const secretCommitted = cup.event({
  name: "secret-committed",
  schema: z.object({ epoch: z.int(), hash: z.string() }),
  apply: (draft, commitment) => Object.assign(draft, commitment, { isUsed: false }),
});

export const diceRolled = cup.event({
  name: "dice-rolled",
  schema: rollSchema.extend({ epoch: z.int() }),
  apply: (draft, { number }) => Object.assign(draft, { rolls: number, isUsed: true }),
  key: ({ epoch }) => epoch,
});

export const secretRevealed = defineEvent({
  name: "secret-revealed",
  schema: z.object({ epoch: z.int(), secret: z.string() }),
  key: ({ epoch }) => epoch,
});

export function secretOf(play: Play, epoch: number): string {
  return play.venue.secret(`dice ${epoch}`);
}

export function commitToNextSecret(play: Play, epoch: number = play.get(cup).epoch + 1): void {
  play.record(secretCommitted, { epoch, hash: fingerprint(secretOf(play, epoch)) });
}

/** Never refuse a move after rolling for it: the refusal would undo the roll, but not hide it. */
export function roll(
  play: Play,
  { count, sides, plus }: Dice,
  purpose: string,
  rule: number | null,
): { total: number; working: string } {
  const { epoch, rolls } = play.get(cup);
  const faces = facesOf(secretOf(play, epoch), rolls + 1, count, sides);
  play.record(diceRolled, { epoch, number: rolls + 1, sides, faces, purpose }, rule);
  const modifier = plus === 0 ? "" : ` ${plus > 0 ? "+" : "-"} ${Math.abs(plus)}`;
  return { total: faces.reduce((a, b) => a + b, plus), working: `${faces.join(" + ")}${modifier}` };
}

export function pickAtRandom<T>(
  play: Play,
  options: readonly T[],
  purpose: string,
  rule: number | null,
): T | undefined {
  if (options.length < 2) return options[0];
  return options[roll(play, { count: 1, sides: options.length, plus: 0 }, purpose, rule).total - 1];
}
