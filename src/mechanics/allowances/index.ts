import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import type { Authority } from "../../engine/law/clause.ts";
import type { Law } from "../../engine/law/law.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import type { Play } from "../../engine/play.ts";
import { refused, type Verdict } from "../../engine/post/move.ts";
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
  schema: z.object({ key: z.string(), used: z.int(), renewsAt: z.number().nullable() }),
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
}

/** Uses up some of a player's allowance for `what`, or says why there is not enough. */
export function spendAllowance(
  play: Play,
  { player, what, key: name = what, uses: wanted = 1, often }: Spending,
  limit: Allowance | null,
  authority: Authority,
): Verdict | null {
  if (!limit) return null;
  const key = `${player}: ${name}`;
  const last = play.get(uses).get(key);
  const current =
    last && play.at < (last.renewsAt ?? Infinity)
      ? last
      : { used: 0, renewsAt: renewal(play, limit.per, play.at) };
  if (current.used + wanted > limit.times) {
    const again =
      current.renewsAt === null || current.used === 0
        ? ""
        : ` Try again from ${play.sayTime(current.renewsAt)}.`;
    return refused(`You may ${what} only ${often ?? sayAllowance(limit, play.law)}.${again}`, authority);
  }
  play.record(
    allowanceUsed,
    { key, used: current.used + wanted, renewsAt: current.renewsAt },
    authority.rule,
  );
  return null;
}

export const allowancesMechanic: Mechanic = { name: "Allowances", events: [allowanceUsed] };
