/** How often the drafter may be asked. Mail and the drafting page draw on the one stored count. */

import { z } from "zod";
import { isPlayer } from "../engine/roster.ts";
import { DAY } from "../english/durations.ts";
import { defineFact } from "../store/facts.ts";
import type { Keeper } from "./keeper.ts";

const SPENT = defineFact("drafter-spent", z.array(z.object({ player: z.string(), at: z.number() })));

/** Whether the player and the game both have a request left in the last 24 hours. A yes spends it. */
export function spendDraft({ config: { drafter }, store, time, game }: Keeper, player: string): boolean {
  if (drafter === null || !isPlayer(game, player)) return false;
  const now = time.now(game.state.time);
  const recent = (store.facts.get(SPENT) ?? []).filter(({ at }) => Math.abs(now - at) < DAY);
  const own = recent.filter((one) => one.player === player);
  if (recent.length >= drafter.perDay || own.length >= drafter.perPlayerPerDay) return false;
  store.facts.set(SPENT, [...recent, { player, at: now }]);
  return true;
}
