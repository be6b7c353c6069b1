/** Brings the log of a game that 0.1.0 or 0.2.0 stored to today's shapes. */

import { z } from "zod";
import { clauseSchema, type Clause } from "../engine/law/clause.ts";
import { fingerprintOf } from "../engine/law/entries.ts";
import { clausesOf } from "../engine/law/forms.ts";
import { ordersOf } from "../engine/law/order-type.ts";
import type { Registry } from "../engine/registry.ts";
import type { GameEvent } from "../engine/state.ts";
import { PastAdjustments } from "./adjustments.ts";
import { upgradeClause, upgradeOrder, upgradeAllowanceKey } from "./clauses.ts";

/** Its condition is left as it was written, since the order of its keys is part of the clause's identity. */
const storedClause = clauseSchema.extend({ when: z.unknown().optional() });

/** Give it every event in order, and then append what it has `toAppend`. */
export class LogUpgrade {
  readonly #registry: Registry;
  readonly #adjustments = new PastAdjustments();
  /** A clause's identity follows from its content, so the events that name one must follow it to its new shape. */
  readonly #fingerprints = new Map<string, string>();

  constructor(registry: Registry) {
    this.#registry = registry;
  }

  /** Null for an event that today's log has no place for. Throws if it holds a clause with no meaning today. */
  upgraded(stored: GameEvent): GameEvent | null {
    const event = this.#adjustments.upgraded(stored);
    return event && { ...event, data: this.#within(event.data, "") };
  }

  toAppend(at: number): GameEvent[] {
    return this.#adjustments.notes(at);
  }

  /** Rules, proposals, motions and timers all keep these under the same few names, at whatever depth. */
  #within(value: unknown, field: string): unknown {
    if (Array.isArray(value)) return value.map((item) => this.#within(item, field));
    if (typeof value === "string" && field === "identity")
      return value.replace(/\w+$/, (old) => this.#fingerprints.get(old) ?? old);
    if (typeof value === "string" && field === "key") return upgradeAllowanceKey(value);
    if (typeof value !== "object" || value === null) return value;
    if ("type" in value && (field === "clause" || field === "clauses")) return this.#clause(value);
    if ("type" in value && field === "orders") return this.#order(value);
    return Object.fromEntries(Object.entries(value).map(([key, held]) => [key, this.#within(held, key)]));
  }

  #clause(stored: object): Clause {
    const clause = upgradeClause(clauseSchema.parse(stored));
    clausesOf(this.#registry).meaningOf(clause);
    this.#fingerprints.set(
      fingerprintOf(storedClause.parse(stored)),
      fingerprintOf(clauseSchema.parse(clause)),
    );
    return clause;
  }

  #order(stored: object): Clause {
    const order = upgradeOrder(clauseSchema.parse(stored));
    ordersOf(this.#registry).meaningOf(order);
    return order;
  }
}
