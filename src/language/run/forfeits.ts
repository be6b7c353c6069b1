/** Draws items from all that a player holds of some goods, each item as likely as another. */

import type { Effect, Portion } from "../syntax/effects.ts";
import type { Member } from "../syntax/union.ts";
import { atRandom, ownedBy, type Context } from "./context.ts";
import { valueOf } from "./evaluate.ts";
import { kept, multiply, round, whole } from "./fraction.ts";
import { accountOf, type Stage } from "./scene.ts";

interface Drawn {
  readonly things: string[];
  readonly sums: { resource: string; count: number }[];
}

function sizeOf(portion: Portion, total: number, context: Context): number {
  if ("count" in portion) return kept(valueOf(portion.count, context) ?? whole(0));
  const { numerator, denominator } = portion.share;
  const exact = multiply(whole(total), { above: BigInt(numerator), below: BigInt(denominator) });
  return kept(round(exact, portion.way));
}

export function drawForfeit(
  { goods, portion }: Member<Effect, "forfeit">,
  player: string,
  stage: Stage,
  context: Context,
): Drawn {
  const account = accountOf(player);
  const { resources, sorts } =
    goods.of === "group" ? stage.goodsIn(goods.name) : { resources: [], sorts: [goods.name] };
  const things = [...new Set(sorts.flatMap((sort) => ownedBy([player], sort, context)))];
  const heaps = resources.map((resource) => {
    const held = Math.min(
      stage.measure(account, { kind: "resource", resource }),
      stage.means(account, resource),
    );
    return { resource, left: Math.max(0, held), count: 0 };
  });
  const total = heaps.reduce((sum, { left }) => sum + left, things.length);
  const size = Math.min(total, sizeOf(portion, total, context));
  const drawn: string[] = [];
  for (let done = 0; done < size; done++) {
    let face = atRandom(1, total - done, context);
    const heap = heaps.find(({ left, count }) => (face -= left - count) <= 0);
    if (heap) heap.count += 1;
    else drawn.push(...things.splice(face - 1, 1));
  }
  return {
    things: drawn,
    sums: heaps.flatMap(({ resource, count }) => (count > 0 ? { resource, count } : [])),
  };
}
