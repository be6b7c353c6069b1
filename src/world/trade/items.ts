/** "A hat" in a cue is each hat that changes hands, and "hats" is all of them at once. */

import type { Occasion } from "../../engine/exports.ts";
import type { Game } from "../../engine/game.ts";
import { refused, type Verdict } from "../../engine/move.ts";
import { plural, withArticle } from "../../english/inflection.ts";
import { oneOf } from "../../english/parser.ts";
import { around, phrase } from "../../english/phrase.ts";
import type { Particulars } from "../../language/syntax/expressions.ts";
import { resource } from "../../language/terms.ts";
import type { Sum } from "../state/sums.ts";
import { trigger } from "../scene/trigger.ts";

/** More could exhaust a trigger, which would let the move stand without its consequences. */
const MOST_ITEMS = 1000;

export const someItems = oneOf<Particulars>(
  around("a|an", resource).map((name) => ({ resource: name, isOfEach: true })),
  around("[any]", resource).map((name) => ({ resource: name })),
  phrase`something|anything`.as({}),
);

export function sayGoods({ resource: name, isOfEach }: Particulars): string {
  if (name === undefined) return "anything";
  return isOfEach ? withArticle(name) : plural(name);
}

/** For an occasion whose amount is a number of items. */
export function itemised(occasion: Occasion): Occasion {
  return {
    ...occasion,
    happenedIn(event, particulars) {
      const happened = occasion.happenedIn(event, particulars);
      if (!happened || !particulars.isOfEach) return happened;
      return { ...happened, bindings: { ...happened.bindings, isOfEach: true } };
    },
  };
}

export function tooMany({ law }: Game, occasion: string, goods: Sum): Verdict | null {
  if (goods.count <= MOST_ITEMS) return null;
  const counting = law
    .all(trigger)
    .find(
      ({ value: { cue } }) =>
        cue.kind === "occasion" &&
        cue.occasion === occasion &&
        cue.particulars.isOfEach &&
        cue.particulars.resource === goods.resource,
    );
  const advice = `Something happens for each ${goods.resource}, so one move can be of at most ${MOST_ITEMS.toLocaleString("en")}.`;
  return counting ? refused(advice, counting) : null;
}
