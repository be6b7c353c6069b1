import { LANGUAGE_VERSION } from "../language/syntax/statements.ts";
import { exportsHook, exportsOf, joinExports, type Exports } from "./exports.ts";
import { defineHook, type Offering } from "./hooks.ts";
import { clauseHook, clausesOf } from "./law/forms.ts";
import type { ClauseType } from "./law/law.ts";
import { orderHook, ordersOf, type OrderType } from "./law/order-type.ts";
import { reactionHook, type Reaction } from "./play.ts";
import { perRegistry, Registry } from "./registry.ts";
import type { EventType } from "./state.ts";
import { windowHook, type WindowType } from "./time/windows.ts";
import { moveHook, type MoveEntry } from "./wording.ts";

/** One part of the game, whole: what rules can say of it, what players can do, and what follows. */
export interface Mechanic {
  /** Its heading in docs/sentences.md and in help. */
  readonly name: string;
  readonly clauses?: readonly ClauseType[];
  readonly orders?: readonly OrderType[];
  /** What the rule language may test, forbid and react to. */
  readonly exports?: Exports;
  readonly moves?: readonly MoveEntry[];
  readonly events?: readonly EventType[];
  readonly windows?: readonly WindowType[];
  readonly reactions?: readonly Reaction[];
  /** Whatever else it adds. docs/architecture.md lists the hooks. */
  readonly hooks?: readonly Offering[];
}

const mechanicHook = defineHook<Mechanic>();

export function registryOf(mechanics: readonly Mechanic[]): Registry {
  const natives = joinExports(mechanics.flatMap(({ exports }) => exports ?? []));
  const offerings = mechanics.flatMap((mechanic) => {
    const { clauses = [], orders = [], moves = [], windows = [], reactions = [], exports = {} } = mechanic;
    return [
      mechanicHook(mechanic),
      exportsHook(exports),
      ...clauses.map(clauseHook),
      ...orders.map(orderHook),
      ...moves.map(moveHook),
      ...windows.map(windowHook),
      ...reactions.map(reactionHook),
      ...(mechanic.hooks ?? []),
    ];
  });
  return new Registry(
    mechanics.flatMap(({ events }) => events ?? []),
    natives,
    offerings,
  );
}

export function mechanicsOf(registry: Registry): readonly Mechanic[] {
  return registry.at(mechanicHook);
}

/** Every name that this release may store. */
export const storedNamesOf = perRegistry((registry): string[] => {
  const kinds = {
    events: registry.events.all,
    clauses: clausesOf(registry).all,
    orders: ordersOf(registry).all,
    ...exportsOf(registry),
  };
  return [
    ...Object.entries(kinds).flatMap(([kind, parts]) => parts.map(({ name }) => `${kind}/${name}`)),
    ...Array.from({ length: LANGUAGE_VERSION }, (_, index) => `language/${index + 1}`),
  ];
});
