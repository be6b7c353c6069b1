/** What settings come to in play. `game.law` has already chosen among those that have a condition. */

import { conditionHook, Game } from "../../engine/game.ts";
import type { Entry, Provision } from "../../engine/law/law.ts";
import { obstacleHook } from "../../engine/law/obstacles.ts";
import type { Setting, Working } from "../../engine/law/setting.ts";
import { holds, valueOf } from "../../language/run/evaluate.ts";
import { kept, whole } from "../../language/run/fraction.ts";
import { orElse, Failure } from "../../language/run/scene.ts";
import { DOER, EVERYONE } from "../../language/syntax/build.ts";
import type { Description } from "../../language/syntax/expressions.ts";
import { isSame } from "../../language/syntax/union.ts";
import { workingHook } from "../allowances/index.ts";
import { secretNames } from "../secrets/sight.ts";
import { isHolder } from "./holders.ts";
import { by, preferringExceptions } from "./rights.ts";
import { contextOf } from "./scene.ts";

/** For a setting's slots, in which "they" are the player. All may see what a setting comes to, so no secret goes into it. */
export function workingOf(game: Game, entry: Pick<Entry, "uses">, player?: string): Working {
  return {
    law: game.law,
    number(value) {
      if (value.kind === "number") return value.number;
      const bindings = player === undefined ? undefined : by(player);
      const isSecret = entry.uses.some(({ name }) => secretNames(game.law).has(name));
      const exact = isSecret ? null : valueOf(value, contextOf(game, bindings));
      if (!exact) throw new Failure("it cannot be worked out");
      return kept(exact);
    },
  };
}

/** Each with its slots worked out. One that cannot be worked out does not hold. */
export function workedOut<T, W>(
  game: Game,
  row: Setting<T, W>,
  provisions: readonly Provision<T>[] = game.law.all(row),
  player?: string,
): Provision<W>[] {
  return provisions.flatMap((one) =>
    orElse([], () => [{ ...one, value: row.work(one.value, workingOf(game, one, player)) }]),
  );
}

/** The setting of a row that has only one, as it now works out. */
export function settingIn<T, W>(game: Game, row: Setting<T, W>, player?: string): Provision<W> | undefined {
  const stated = game.law.get(row);
  return stated && workedOut(game, row, [stated], player)[0];
}

/** Those that bear on a player. One for some players stands in place of the like one for all. */
export function settingsFor<T extends { who: Description | undefined }, W>(
  game: Game,
  row: Setting<T, W>,
  player: string,
): Provision<W>[] {
  const own = game.law.all(row).filter(({ value: { who } }) => !who || isHolder(game, player, who));
  if (own.length < 2) return workedOut(game, row, own, player);
  const subjectOf = ({ value }: Provision<T>): string | undefined => row.key?.({ ...value, who: undefined });
  const isException = ({ value: { who = EVERYONE } }: Provision<T>): boolean => !isSame(who, EVERYONE);
  const holding = own.filter((one) => {
    const rivals = own.filter((other) => subjectOf(other) === subjectOf(one));
    return preferringExceptions(game.law, rivals, isException).includes(one);
  });
  return workedOut(game, row, holding, player);
}

export const settingHooks = [
  conditionHook((game, condition) => orElse(false, () => holds(condition, contextOf(game)))),
  // An allowance that cannot be worked out allows nothing.
  workingHook((game, player, value) =>
    orElse(0, () => kept(valueOf(value, contextOf(game, { roles: { [DOER]: [player] } })) ?? whole(0))),
  ),
  obstacleHook(({ clause, type, value }) =>
    clause.when && type.lasts?.(value)
      ? "what it sets up cannot come and go with a condition; say it without one"
      : null,
  ),
];
