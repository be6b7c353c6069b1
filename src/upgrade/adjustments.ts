/**
 * 0.1.0 kept no note of which adjustments were unconfirmed, and put only the one that won the game to the vote.
 * 0.2.0 made its notes from the ledger when it first needed them, and recorded that it had.
 */

import { z } from "zod";
import type { GameEvent } from "../engine/state.ts";
import { adjustmentNoted, keyOf, type Adjustment } from "../procedure/endings/unconfirmed.ts";
import { sumSchema } from "../world/state/sums.ts";

const ADJUSTMENT_LINE = /^(adjusted by |adjustment undone)/;

const lineSchema = z.object({
  player: z.string(),
  resource: z.string(),
  change: z.int(),
  reason: z.string(),
});
const voteSchema = z.looseObject({
  id: z.int(),
  kind: z.literal("win-by-adjustment"),
  matter: z.object({ player: z.string(), change: sumSchema }),
});

type Standing = Map<string, Adjustment>;

function addLine(standing: Standing, { player, resource, change }: z.infer<typeof lineSchema>): void {
  const key = keyOf({ kind: "holding", player, change: { resource, count: change } });
  const earlier = standing.get(key);
  const count = change + (earlier?.kind === "holding" ? earlier.change.count : 0);
  if (count === 0) standing.delete(key);
  else standing.set(key, { kind: "holding", player, change: { count, resource } });
}

export class PastAdjustments {
  readonly #noted: Standing = new Map();
  /** Null once the log shows that the notes have taken it in. */
  #inLedger: Standing | null = new Map();
  /** The votes on one adjustment that are still open, by ballot. */
  readonly #voting = new Map<number, Adjustment>();

  upgraded(event: GameEvent): GameEvent | null {
    switch (event.type) {
      case "past-adjustments-noted":
        this.#inLedger = null;
        return null;
      case "holding-changed": {
        const line = lineSchema.parse(event.data);
        if (this.#inLedger && ADJUSTMENT_LINE.test(line.reason)) addLine(this.#inLedger, line);
        return event;
      }
      case "adjustment-noted": {
        const { key, adjustment } = adjustmentNoted.schema.parse(event.data);
        if (adjustment) this.#noted.set(key, adjustment);
        else this.#noted.delete(key);
        return event;
      }
      case "ballot-raised":
      case "ballot-closed":
        return this.#withTodaysMatter(event);
      default:
        return event;
    }
  }

  #withTodaysMatter(event: GameEvent): GameEvent {
    const vote = voteSchema.safeParse(event.data).data;
    if (!vote) return event;
    const adjustment: Adjustment = { kind: "holding", ...vote.matter };
    if (event.type === "ballot-raised") this.#voting.set(vote.id, adjustment);
    else this.#voting.delete(vote.id);
    return { ...event, data: { ...vote, matter: { player: vote.matter.player, adjustments: [adjustment] } } };
  }

  /** The notes that the log lacks. An open vote decides what it was announced to, and its player's other adjustments stand. */
  notes(at: number): GameEvent[] {
    const voting = [...this.#voting.values()];
    const others = [...this.#noted.values(), ...(this.#inLedger?.values() ?? [])].filter(
      ({ player }) => !voting.some((voted) => voted.player === player),
    );
    const wanted = new Map([...others, ...voting].map((one) => [keyOf(one), one]));
    return [...new Set([...this.#noted.keys(), ...wanted.keys()])]
      .filter((key) => wanted.get(key) !== this.#noted.get(key))
      .map((key) => ({
        type: adjustmentNoted.name,
        at,
        rule: null,
        data: { key, adjustment: wanted.get(key) ?? null },
      }));
  }
}
