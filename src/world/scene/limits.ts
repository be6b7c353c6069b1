/** The statements that say how often and how far, for moves, holdings and attributes alike. */

import { Game } from "../../engine/game.ts";
import type { Provision } from "../../engine/law/law.ts";
import { defineStatement } from "../../engine/law/statements.ts";
import { holds, valueOf } from "../../language/run/evaluate.ts";
import { kept } from "../../language/run/fraction.ts";
import { orElse } from "../../language/run/scene.ts";
import type { Statement } from "../../language/syntax/statements.ts";
import { isThing } from "../../language/syntax/things.ts";
import type { Member } from "../../language/syntax/union.ts";
import { bound } from "../state/features.ts";
import { preferringExceptions } from "./rights.ts";
import { contextOf } from "./scene.ts";

export const limit = defineStatement("limit", {
  examples: [
    "No player may roll dice more than twice a day.",
    "A player may buy at most 2 hats a week.",
    "Each player may make at most 2 proposals a day.",
    "Cursed players may make at most 2 proposals a day, unless it is Sunday.",
    "Nobody may gain more than 60 points a day.",
  ],
  // Limits on a gain for different periods hold together.
  key: ({ who, deed, isOfItems, limit: { per }, provided }) =>
    JSON.stringify([
      who,
      ...(deed.kind === "gain" ? [deed.resource, per] : [deed, isOfItems]),
      ...(provided ? [provided] : []),
    ]),
  note: ({ deed }) =>
    deed.kind === "gain" ? "The excess is lost. Orders and adjustments do not count." : null,
});

export type Limit = Provision<Member<Statement, "limit">>;

/** A bound that cannot be worked out does not hold, and one with a condition is an exception to the plain one. */
export function marksOn(game: Game, holder: string | null, name: string, side: "above" | "below"): number[] {
  const stated = game.law.all(bound).filter(({ value }) => value.attribute === name && value.side === side);
  if (stated.length === 0) return [];
  const focus = holder === null ? {} : isThing(holder) ? { itself: holder } : { self: holder };
  const context = { ...contextOf(game), ...focus };
  const apt = stated.filter(
    ({ value: { provided } }) => !provided || orElse(false, () => holds(provided, context)),
  );
  return preferringExceptions(game.law, apt, ({ value }) => Boolean(value.provided)).flatMap(
    ({ value: { mark } }) => {
      if (typeof mark === "number") return mark;
      const exact = orElse(null, () => valueOf(mark, context));
      return exact ? kept(exact) : [];
    },
  );
}
