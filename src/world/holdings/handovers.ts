/** What passes from one player to another. It is recorded only while a rule waits for it. */

import { z } from "zod";
import type { Play } from "../../engine/play.ts";
import { sealed } from "../../engine/sight.ts";
import { defineEvent } from "../../engine/state.ts";
import { Failure, type Account } from "../../language/run/scene.ts";
import { HANDOVER, PAYMENT } from "../../language/syntax/effects.ts";
import { sortOfId } from "../../language/syntax/things.ts";
import { lineageOf } from "../../language/terms.ts";
import { isCued } from "../scene/trigger.ts";
import { sumSchema, type Sum } from "../state/sums.ts";

const handoverSchema = z.object({
  thing: z.string(),
  /** Null where the game sells it. */
  from: z.string().nullable(),
  to: z.string(),
  way: z.enum(["gift", "sale", "other"]),
});

export const thingPassed = defineEvent({
  name: "thing-passed",
  schema: handoverSchema.extend({ sorts: z.array(z.string()) }),
  unsealed: sealed,
});

export const paid = defineEvent({
  name: "paid",
  schema: z.object({ from: z.string(), to: z.string(), sum: sumSchema }),
  unsealed: sealed,
});

/** One can set off another without end, so there is a limit to how many follow from one thing. */
const MOST_PASSINGS = 500;

function requireRoom({ events }: Play): void {
  if (events.filter(({ type }) => type === paid.name || type === thingPassed.name).length >= MOST_PASSINGS)
    throw new Failure(`things or payments change hands more than ${MOST_PASSINGS} times over`);
}

export function noteHandover(play: Play, handover: z.infer<typeof handoverSchema>): void {
  if (handover.from === handover.to || !isCued(play.law, HANDOVER)) return;
  const sorts = [...lineageOf(play.law.vocabulary, sortOfId(handover.thing) ?? "")];
  requireRoom(play);
  play.record(thingPassed, { ...handover, sorts });
}

export function notePayment(play: Play, from: Account, to: Account, sum: Sum): void {
  if (from.kind !== "player" || to.kind !== "player" || sum.count <= 0 || !isCued(play.law, PAYMENT)) return;
  requireRoom(play);
  play.record(paid, { from: from.player, to: to.player, sum });
}
