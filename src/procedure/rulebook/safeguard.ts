/** An order may not do what an immutable rule forbids, or an ordinary vote would get round that rule. */

import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import type { Clause } from "../../engine/law/clause.ts";
import type { Entry, Law } from "../../engine/law/law.ts";
import { ordersOf } from "../../engine/law/order-type.ts";
import type { Play } from "../../engine/play.ts";
import { playerNames } from "../../engine/roster.ts";
import type { Account } from "../../language/run/scene.ts";
import { holdingOf } from "../../language/syntax/build.ts";
import { hasKind } from "../../language/syntax/union.ts";
import { endlessness } from "../../world/goals/endlessness.ts";
import { cap, roomFor } from "../../world/holdings/caps.ts";
import { contextOf } from "../../world/scene/scene.ts";
import { banOn, nativeAttempt, prohibition } from "../../world/restrictions/gate.ts";
import { soleGoal } from "./entrenchment.ts";

const declaration = z.object({ winners: z.array(z.string()) });

function immutable<T extends Entry>(law: Law, entries: readonly T[]): T[] {
  return entries.filter(({ rule }) => law.isImmutable(rule));
}

function forbids(game: Game, law: Law, order: Clause): Entry | undefined {
  const { value } = ordersOf(law.registry).meaningOf(order);
  const winners = declaration.safeParse(value).data?.winners;
  if (!winners && !hasKind(value, "win")) return undefined;
  const bans = immutable(law, law.all(prohibition));
  return [
    ...immutable<Entry>(law, [...law.all(soleGoal), ...law.all(endlessness)]),
    ...(winners ?? []).flatMap((winner) => banOn(game, nativeAttempt(winner, "win"), undefined, bans) ?? []),
  ][0];
}

/** Each holding under an immutable cap, to be looked at again. What is already past it may stay there. */
function watchCaps(play: Play): (() => Entry | undefined)[] {
  const held = (account: Account, resource: string): number =>
    contextOf(play).scene.measure(account, holdingOf(resource));
  return immutable(play.law, play.law.all(cap)).flatMap(({ value: { who, resource } }) => {
    const accounts: Account[] =
      who.kind === "fund" ? [who] : playerNames(play).map((player) => ({ kind: "player", player }));
    return accounts.map((account) => {
      const before = held(account, resource);
      return () => {
        const tightest = roomFor(play, account, resource);
        const isPast = tightest && held(account, resource) > Math.max(before, tightest.most);
        return isPast && play.law.isImmutable(tightest.by.rule) ? tightest.by : undefined;
      };
    });
  });
}

export const immutableSafeguard = {
  forbids,
  watch(play: Play): () => Entry | undefined {
    const checks = watchCaps(play);
    return () => checks.flatMap((check) => check() ?? [])[0];
  },
};
