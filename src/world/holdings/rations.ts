import { filedBy } from "../../engine/law/filing.ts";
import type { Play } from "../../engine/play.ts";
import { quantity } from "../../english/inflection.ts";
import { isOneOf, holds } from "../../language/run/evaluate.ts";
import { orElse } from "../../language/run/scene.ts";
import { DOER } from "../../language/syntax/build.ts";
import { allowanceLeft, spendAllowance } from "../allowances/index.ts";
import { type Limit, limit } from "../scene/limits.ts";
import { contextOf } from "../scene/scene.ts";
import type { Sum } from "../state/sums.ts";
import type { Game } from "../../engine/game.ts";

const rationsOn = filedBy(limit, ({ value: { deed } }) => (deed.kind === "gain" ? deed.resource : undefined));

interface Remainder {
  readonly by: Limit;
  readonly left: number;
}

/** The limits on what a player gains, of which all hold. The tightest is first. */
function rationsOf(game: Game, player: string, resource: string): Remainder[] {
  return rationsOn(game.law, resource)
    .filter(({ value: { who, provided } }) => {
      const context = contextOf(game, { roles: { [DOER]: [player] } });
      return orElse(false, () => isOneOf(player, who, context) && (!provided || holds(provided, context)));
    })
    .map((by) => ({ by, left: allowanceLeft(game, player, `ration ${by.key}`, by.value.limit) }))
    .toSorted((a, b) => a.left - b.left);
}

export function rationFor(game: Game, player: string, resource: string): Remainder | undefined {
  return rationsOf(game, player, resource)[0];
}

/** As much of a gain as the player may still have, which is then counted. */
export function rationed(play: Play, player: string, gain: Sum): Sum {
  const own = gain.count > 0 ? rationsOf(play, player, gain.resource) : [];
  const [tightest] = own;
  const count = Math.min(gain.count, tightest?.left ?? Infinity);
  for (const { by } of count > 0 ? own : [])
    spendAllowance(play, { player, what: `ration ${by.key}`, uses: count }, by.value.limit, by);
  if (tightest && count < gain.count)
    play.remark(
      `${player} goes without ${quantity(gain.count - count, gain.resource)} (${tightest.by.source}).`,
    );
  return { ...gain, count };
}
