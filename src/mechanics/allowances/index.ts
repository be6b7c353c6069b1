import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import type { Authority } from "../../engine/law/clause.ts";
import type { Law } from "../../engine/law/law.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import type { Play } from "../../engine/play.ts";
import { refused, type Verdict } from "../../engine/post/move.ts";
import { unlessSecret } from "../../engine/sight.ts";
import { defineSlice } from "../../engine/state.ts";
import { endOfPeriod } from "../../engine/time/calendar.ts";
import { sayMeasured, windowFlaw } from "../../engine/time/time-limit.ts";
import { sayAllowance as sayOften, type Allowance, type Span } from "../../language/allowance.ts";

export function sayAllowance(allowed: Allowance, law: Law): string {
  return sayOften(allowed, (length) => sayMeasured(length, law));
}

export function allowanceFlaw({ per }: Allowance, law: Law): string | null {
  return typeof per === "string" ? null : windowFlaw(per, law);
}

interface Use {
  used: number;
  /** Null if it never renews. */
  renewsAt: number | null;
}

const uses = defineSlice("allowances", new Map<string, Use>());

const allowanceUsed = uses.event({
  name: "allowance-used",
  schema: z.object({
    key: z.string(),
    used: z.int(),
    renewsAt: z.number().nullable(),
    isSecret: z.boolean().optional(),
  }),
  unsealed: unlessSecret,
  apply: (draft, { key, used, renewsAt }) => draft.set(key, { used, renewsAt }),
});

function renewal(game: Game, per: Span, time: number): number | null {
  if (per === "game") return null;
  return typeof per === "string"
    ? endOfPeriod(per, time, game.world.timezone)
    : time + game.law.lengthOf(per);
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
  return last && game.time < (last.renewsAt ?? Infinity)
    ? last
    : { used: 0, renewsAt: renewal(game, per, game.time) };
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
    { key, used: current.used + wanted, renewsAt: current.renewsAt, ...(isSecret && { isSecret }) },
    authority.rule,
  );
  return null;
}

export const allowancesMechanic: Mechanic = { name: "Allowances", events: [allowanceUsed] };
