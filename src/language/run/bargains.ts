/** Which effects are the price of which others. */

import type { Effect, Step } from "../syntax/effects.ts";
import { isSame } from "../syntax/union.ts";

export function isAcquisition({ kind }: Effect): boolean {
  return kind === "gain" || kind === "make" || kind === "take";
}

function isPayment(effect: Effect): boolean {
  return effect.kind === "pay" || (effect.kind === "lose" && effect.isPrice === true);
}

/** A payment to another may be a theft, so only goods show it to be a price. */
function buys(payment: Effect, other: Effect): boolean {
  if (!isPayment(payment) || !isSame(payment.who, other.who)) return false;
  return isAcquisition(other) || (payment.kind === "lose" && other.kind !== "lose" && other.kind !== "pay");
}

export function pricesAmong(effects: readonly Effect[]): Effect[] {
  return effects.filter((effect) => effects.some((other) => buys(effect, other)));
}

/** "They pay 2 shells. They gain 1 hat." is one bargain, though it is two steps. */
export function withBargainsJoined(steps: readonly Step[]): Step[] {
  const joined: Step[] = [];
  for (const step of steps) {
    const last = joined.at(-1);
    const isBought =
      last?.kind === "do" &&
      step.kind === "do" &&
      !last.isSimultaneous &&
      !step.isSimultaneous &&
      last.effects.every((one) => one.who.kind === "role" && step.effects.some((other) => buys(one, other)));
    if (isBought) joined.splice(-1, 1, { ...last, effects: [...last.effects, ...step.effects] });
    else joined.push(step);
  }
  return joined;
}
