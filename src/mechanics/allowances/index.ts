import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import type { Authority } from "../../engine/law/clause.ts";
import type { Law } from "../../engine/law/law.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import type { Play } from "../../engine/play.ts";
import { refused, type Verdict } from "../../engine/post/move.ts";
import { unlessSecret } from "../../engine/sight.ts";
import { defineSlice } from "../../engine/state.ts";
import { beatsSoFar } from "../../engine/time/beats.ts";
import { endOfPeriod } from "../../engine/time/calendar.ts";
import { sayMeasured, windowFlaw } from "../../engine/time/time-limit.ts";
import { sayAllowance as sayOften, type Allowance, type Span } from "../../language/allowance.ts";
import { isBeat } from "../../language/beats.ts";

export function sayAllowance(allowed: Allowance, law: Law): string {
  return sayOften(allowed, (length) => sayMeasured(length, law));
}

export function allowanceFlaw({ per }: Allowance, law: Law): string | null {
  return typeof per === "string" ? null : windowFlaw(per, law);
}

interface Use {
  used: number;
  /** Null if no clock renews it. */
  renewsAt: number | null;
  /** The number of the turn, round or vote with which it renews. */
  renewsWith?: number | undefined;
}

const uses = defineSlice("allowances", new Map<string, Use>());

const allowanceUsed = uses.event({
  name: "allowance-used",
  schema: z.object({
    key: z.string(),
    used: z.int(),
    renewsAt: z.number().nullable(),
    renewsWith: z.int().optional(),
    isSecret: z.boolean().optional(),
  }),
  unsealed: unlessSecret,
  apply: (draft, { key, isSecret: _, ...use }) => draft.set(key, use),
});

function unused(game: Game, per: Span): Use {
  if (per === "game") return { used: 0, renewsAt: null };
  if (isBeat(per)) return { used: 0, renewsAt: null, renewsWith: beatsSoFar(game, per) + 1 };
  const { time, world, law } = game;
  return {
    used: 0,
    renewsAt: typeof per === "string" ? endOfPeriod(per, time, world.timezone) : time + law.lengthOf(per),
  };
}

interface Spending {
  readonly player: string;
  /** To follow "you may". */
  readonly what: string;
  /** What the count is stored under, if not `what`. */
  readonly key?: string;
  readonly uses?: number;
  /** The limit in words, where it counts things and not moves. */
  readonly often?: string | undefined;
  readonly isSecret?: boolean | undefined;
}

function useSoFar(game: Game, key: string, { per }: Allowance): Use {
  const last = game.get(uses).get(key);
  if (!last || game.time >= (last.renewsAt ?? Infinity)) return unused(game, per);
  // An amendment may have changed the period since, and a count of turns says nothing of days.
  const renewsWith = isBeat(per) ? beatsSoFar(game, per) + 1 : undefined;
  return last.renewsWith === renewsWith ? last : unused(game, per);
}

export function allowanceLeft(game: Game, player: string, what: string, limit: Allowance): number {
  return Math.max(0, limit.times - useSoFar(game, `${player}: ${what}`, limit).used);
}

/** Uses up some of a player's allowance for `what`, or says why there is not enough. */
export function spendAllowance(
  play: Play,
  { player, what, key: name = what, uses: wanted = 1, often, isSecret }: Spending,
  limit: Allowance | null,
  authority: Authority,
): Verdict | null {
  if (!limit) return null;
  const key = `${player}: ${name}`;
  const current = useSoFar(play, key, limit);
  if (current.used + wanted > limit.times) {
    const again =
      current.renewsAt === null || current.used === 0
        ? ""
        : ` Try again from ${play.sayTime(current.renewsAt)}.`;
    return refused(`You may ${what} only ${often ?? sayAllowance(limit, play.law)}.${again}`, authority);
  }
  play.record(
    allowanceUsed,
    { key, ...current, used: current.used + wanted, ...(isSecret && { isSecret }) },
    authority.rule,
  );
  return null;
}

export const allowancesMechanic: Mechanic = { name: "Allowances", events: [allowanceUsed] };
