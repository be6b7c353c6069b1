import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import { defineHook } from "../../engine/hooks.ts";
import type { Authority } from "../../engine/law/clause.ts";
import { voiceOf } from "../../engine/law/statements.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import { refused, type Verdict } from "../../engine/move.ts";
import type { Play } from "../../engine/play.ts";
import { markOf } from "../../engine/sight.ts";
import { defineSlice } from "../../engine/state.ts";
import type { Subject } from "../../engine/subject.ts";
import { beatsSoFar } from "../../engine/time/beats.ts";
import { endOfPeriod } from "../../engine/time/calendar.ts";
import type { Allowance, Span } from "../../english/allowance.ts";
import { isCounted } from "../../english/periods.ts";
import { sayQuota } from "../../language/print/quota.ts";
import { DOER, inRole } from "../../language/syntax/build.ts";
import type { Value } from "../../language/syntax/expressions.ts";
import type { Quota } from "../../language/syntax/quota.ts";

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
  apply: (draft, { key, used, renewsAt, renewsWith }) =>
    draft.set(key, { used, renewsAt, ...(renewsWith !== undefined && { renewsWith }) }),
});

function unused(game: Game, per: Span): Use {
  if (per === "game") return { used: 0, renewsAt: null };
  if (typeof per !== "string" && isCounted(per))
    return { used: 0, renewsAt: null, renewsWith: beatsSoFar(game, per.of) + per.beats };
  const { time, venue, law } = game;
  return {
    used: 0,
    renewsAt: typeof per === "string" ? endOfPeriod(per, time, venue.timezone) : time + law.lengthOf(per),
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
  readonly about?: Subject;
}

function useSoFar(game: Game, key: string, { per }: Allowance): Use {
  const last = game.get(uses).get(key);
  const fresh = unused(game, per);
  if (!last || game.time >= (last.renewsAt ?? Infinity)) return fresh;
  // An amendment may have changed the period since, and a count of turns says nothing of days.
  if (last.renewsWith === undefined || fresh.renewsWith === undefined)
    return last.renewsWith === fresh.renewsWith ? last : fresh;
  const since = fresh.renewsWith - last.renewsWith;
  return since >= 0 && since < (typeof per !== "string" && isCounted(per) ? per.beats : 1) ? last : fresh;
}

export function allowanceLeft(game: Game, player: string, what: string, quota: Quota): number {
  const limit = workedOut(game, player, quota);
  return Math.max(0, limit.times - useSoFar(game, `${player}: ${what}`, limit).used);
}

/** What a value comes to for a player. */
export const workingHook = defineHook<(game: Game, player: string, value: Value) => number>();

function workedOut(game: Game, player: string, { times, per, worked }: Quota): Allowance {
  const [work] = game.registry.at(workingHook);
  return { times: worked && work ? Math.max(0, work(game, player, worked)) : times, per };
}

/** Uses up some of a player's allowance for `what`, or says why there is not enough. */
export function spendAllowance(
  play: Play,
  { player, what, key: name = what, uses: wanted = 1, often, about = [] }: Spending,
  quota: Quota | null,
  authority: Authority,
): Verdict | null {
  if (!quota) return null;
  const limit = workedOut(play, player, quota);
  const key = `${player}: ${name}`;
  const current = useSoFar(play, key, limit);
  if (current.used + wanted > limit.times) {
    const again =
      current.renewsAt === null || current.used === 0
        ? ""
        : ` Try again from ${play.sayTime(current.renewsAt)}.`;
    // The number itself may be a secret.
    const stated = sayQuota(quota, { ...voiceOf(play.law), they: inRole(DOER) }).replace(
      /\btheir\b/g,
      "your",
    );
    return refused(`You may ${what} only ${often ?? stated}.${again}`, authority);
  }
  play.record(
    allowanceUsed,
    { key, ...current, used: current.used + wanted, ...markOf(play.law, about) },
    authority.rule,
  );
  return null;
}

export const allowancesMechanic: Mechanic = { name: "Allowances", events: [allowanceUsed] };
