import type { Game } from "../../engine/game.ts";
import type { ClauseType, Provision } from "../../engine/law/law.ts";
import { holds } from "../../program/run/evaluate.ts";
import { orElse } from "../../program/run/scene.ts";
import { contextOf } from "./scene.ts";

/** A setting whose condition holds just now, if one does. It comes before the plain one, whichever is older. */
export function variantNow<T>(game: Game, type: ClauseType<T>): Provision<T> | undefined {
  const { law } = game;
  const plain = law.get(type);
  return law.variants(type).find((variant) => {
    const { when } = variant.clause;
    return (
      !(plain && law.overrules(plain, variant)) && when && orElse(false, () => holds(when, contextOf(game)))
    );
  });
}

export function settingNow<T>(game: Game, type: ClauseType<T>): Provision<T> | undefined {
  return variantNow(game, type) ?? game.law.get(type);
}
