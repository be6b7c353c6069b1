/** The officers' adjustments that no vote has confirmed, and how to take them back. */

import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { defineSlice, type EventType } from "../../engine/state.ts";
import { attributeAdjustedSchema } from "../../world/attributes/adjust.ts";
import { confer, lift, setAttribute } from "../../world/attributes/changes.ts";
import { attributeOf, sayChange } from "../../world/state/attributes.ts";
import { automaticConversion, exchangeRate } from "../../world/state/exchange.ts";
import { balanceOf } from "../../world/state/ledger.ts";
import { decree } from "../../world/holdings/payments.ts";
import { saySum, sumSchema, type Sum } from "../../world/state/sums.ts";
import type { Adjusted } from "../../world/trade/adjustments.ts";
import { accountOf, type Account } from "../../language/run/scene.ts";
import { isThing } from "../../language/syntax/things.ts";
import { chestOf } from "../../world/scene/scene.ts";

type AttributeAdjusted = z.infer<typeof attributeAdjustedSchema>;

/** All that officers have done to one thing of one player's. A new kind takes a case in `keyOf`, `sayAdjustment` and `undo`. */
export const adjustmentSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("holding"), player: z.string(), change: sumSchema }),
  /** Of a fund, or of a thing by its id. */
  z.object({ kind: z.literal("fund"), player: z.null(), fund: z.string(), change: sumSchema }),
  attributeAdjustedSchema.extend({ kind: z.literal("attribute") }),
]);
export type Adjustment = z.infer<typeof adjustmentSchema>;

export function keyOf(adjustment: Adjustment): string {
  switch (adjustment.kind) {
    case "holding":
      return JSON.stringify([adjustment.kind, adjustment.player, adjustment.change.resource]);
    case "fund":
      return JSON.stringify([adjustment.kind, adjustment.fund, adjustment.change.resource]);
    case "attribute":
      return JSON.stringify([adjustment.kind, adjustment.player, adjustment.name]);
  }
}

function saySigned(change: Sum): string {
  return `${change.count > 0 ? "+" : ""}${saySum(change)}`;
}

export function sayAdjustment(adjustment: Adjustment): string {
  switch (adjustment.kind) {
    case "holding":
      return `${adjustment.player} by ${saySigned(adjustment.change)}`;
    case "fund":
      return `${isThing(adjustment.fund) ? "A thing's holding" : `The ${adjustment.fund}`} by ${saySigned(adjustment.change)}`;
    case "attribute":
      return sayChange({ ...adjustment, value: adjustment.after });
  }
}

export function undo(play: Play, adjustment: Adjustment, reason: string): void {
  switch (adjustment.kind) {
    case "holding":
      return takeBack(play, adjustment.player, adjustment.change, reason);
    case "fund": {
      const { fund, change } = adjustment;
      decree(play, { kind: "fund", fund }, { ...change, count: -change.count }, { reason, rule: null });
      return;
    }
    case "attribute":
      return putBack(play, adjustment, reason);
  }
}

/** A number keeps what play has added to it since. Anything else goes back only if it still stands as it was set. */
function putBack(play: Play, { player, name, before, after }: AttributeAdjusted, reason: string): void {
  const [now, grounds] = [attributeOf(play, player, name), { reason, rule: null }];
  if (before === true) confer(play, player ?? "", name, null, grounds);
  else if (before === false) lift(play, player ?? "", name, grounds);
  else if (typeof now === "number")
    setAttribute(play, player, name, now - Number(after) + Number(before), grounds);
  else if (now === after) setAttribute(play, player, name, before, grounds);
}

/** What has since converted itself into something larger is taken back from that. */
function takeBack(play: Play, player: string, { count, resource }: Sum, reason: string): void {
  const shortfall = count - balanceOf(play, player, resource);
  const larger = play.law.get(automaticConversion, resource)?.value.to.resource;
  const worth = larger === undefined ? undefined : play.law.get(exchangeRate, larger)?.value.worth;
  const grounds = { reason, rule: null };
  if (count <= 0 || shortfall <= 0 || larger === undefined || worth?.resource !== resource) {
    decree(play, accountOf(player), { count: -count, resource }, grounds);
    return;
  }
  const broken = Math.ceil(shortfall / worth.count);
  takeBack(play, player, { count: broken, resource: larger }, reason);
  decree(play, accountOf(player), { count: broken * worth.count - count, resource }, grounds);
}

const unconfirmed = defineSlice("unconfirmed-adjustments", new Map<string, Adjustment>());

function defineNote(name: string): EventType<{ key: string; adjustment: Adjustment | null }> {
  return unconfirmed.event({
    name,
    schema: z.object({ key: z.string(), adjustment: adjustmentSchema.nullable() }),
    apply: (draft, { key, adjustment }) => (adjustment ? draft.set(key, adjustment) : draft.delete(key)),
  });
}

export const adjustmentNoted = defineNote("adjustment-noted");
const traced = defineNote("adjustment-traced");

export const unconfirmedEvents: readonly EventType[] = [adjustmentNoted, traced];

export function unconfirmedAdjustments(game: Game): Adjustment[] {
  return [...game.get(unconfirmed).values()];
}

/** For those that a vote has confirmed or undone. */
export function forget(play: Play, adjustments: readonly Adjustment[]): void {
  for (const adjustment of adjustments)
    play.record(adjustmentNoted, { key: keyOf(adjustment), adjustment: null });
}

function adjustmentOf(account: Account, { count, resource }: Sum): Adjustment {
  const change = { count, resource };
  return account.kind === "player"
    ? { kind: "holding", player: account.player, change }
    : { kind: "fund", player: null, fund: chestOf(account), change };
}

/** How much of a holding is owed to unconfirmed adjustments. */
export function adjustedIn(game: Game, account: Account, resource: string): number {
  const standing = game.get(unconfirmed).get(keyOf(adjustmentOf(account, { resource, count: 0 })));
  return standing && "change" in standing ? standing.change.count : 0;
}

function addTo(play: Play, note: typeof adjustmentNoted, account: Account, change: Sum): void {
  const count = change.count + adjustedIn(play, account, change.resource);
  const adjustment = adjustmentOf(account, { ...change, count });
  play.record(note, { key: keyOf(adjustment), adjustment: count === 0 ? null : adjustment });
}

/** For adjusted value that comes to a fund, or passes from hand to hand. */
export function noteTraced(play: Play, account: Account, change: Sum): void {
  addTo(play, traced, account, change);
}

export function noteAttribute(play: Play, latest: AttributeAdjusted): void {
  const key = keyOf({ ...latest, kind: "attribute" });
  const earlier = play.get(unconfirmed).get(key);
  let { before } = latest;
  if (earlier?.kind === "attribute")
    before =
      typeof before === "number" ? before - Number(earlier.after) + Number(earlier.before) : earlier.before;
  play.record(adjustmentNoted, {
    key,
    adjustment: before === latest.after ? null : { ...latest, kind: "attribute", before },
  });
}

/** A cut that a floor stopped short counts for what it took, or it could cancel out a later gift. */
export function noteAdjustment(play: Play, { player, change, spared = 0 }: Adjusted): void {
  addTo(play, adjustmentNoted, { kind: "player", player }, { ...change, count: change.count + spared });
}
