/** Where value went, for a mechanic that must follow it. */

import { defineHook } from "../../engine/hooks.ts";
import type { Play } from "../../engine/play.ts";
import { isEvent, type GameEvent } from "../../engine/state.ts";
import { accountOf, type Account } from "../../language/run/scene.ts";
import { isThing } from "../../language/syntax/things.ts";
import { fundChanged } from "../state/funds.ts";
import { holdingChanged } from "../state/ledger.ts";
import type { Sum } from "../state/sums.ts";

/** A net change to one holding, and what it then stood at. */
export interface Flow extends Sum {
  readonly account: Account;
  readonly balance: number;
}

/** Hears the two sides of one payment or exchange. Outgoings have counts below 0. */
export const flowsHook = defineHook<(play: Play, flows: readonly Flow[]) => void>();

function flowIn(event: GameEvent): Flow[] {
  if (isEvent(holdingChanged, event)) {
    const { player, resource, change, balance } = event.data;
    return [{ account: { kind: "player", player }, resource, count: change, balance }];
  }
  if (!isEvent(fundChanged, event)) return [];
  const { fund, resource, change, balance } = event.data;
  const account: Account = isThing(fund) ? accountOf(fund) : { kind: "fund", fund };
  return [{ account, resource, count: change, balance }];
}

export function flowsSince(play: Play, mark: number): Flow[] {
  const net = new Map<string, Flow>();
  for (const flow of play.events.slice(mark).flatMap(flowIn)) {
    const key = JSON.stringify([flow.account, flow.resource]);
    net.set(key, { ...flow, count: flow.count + (net.get(key)?.count ?? 0) });
  }
  return [...net.values()].filter(({ count }) => count !== 0);
}

/** Does work in which what is gained is paid for by what is given up, then or `earlier`. */
export function exchanging<T>(play: Play, work: () => T, earlier: readonly Flow[] = []): T {
  const mark = play.events.length;
  const result = work();
  const flows = [...earlier, ...flowsSince(play, mark)];
  for (const follow of play.registry.at(flowsHook)) follow(play, flows);
  return result;
}
