import { Game } from "../game.ts";
import { defineHook } from "../hooks.ts";
import { Play } from "../play.ts";
import { perRegistry } from "../registry.ts";
import { Forms } from "./forms.ts";
import type { Form } from "./law.ts";

/** A kind of sentence that is carried out once. */
export interface OrderType<T = unknown> extends Form<T> {
  run(play: Play, data: T, reason: string): void;
  /** Whether a game has what it would change, and so whether a hint may show it. */
  isApt?(game: Game): boolean;
}

export function defineOrder<T>(definition: OrderType<T>): OrderType<T> {
  return definition;
}

export const orderHook = defineHook<OrderType>();

export const ordersOf = perRegistry((registry) => new Forms(registry.at(orderHook)));
