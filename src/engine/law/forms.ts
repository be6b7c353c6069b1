/** Finds the form of a stored clause. */

import type { Natives } from "../../language/natives.ts";
import type { Use } from "../../language/terms.ts";
import { defineHook } from "../hooks.ts";
import { Index, perRegistry } from "../registry.ts";
import type { Clause } from "./clause.ts";
import type { ClauseType, Form } from "./law.ts";

export const clauseHook = defineHook<ClauseType>();

interface Meaning<T> {
  readonly type: T;
  readonly value: unknown;
}

export class Forms<T extends Form> extends Index<T> {
  /** One clause is in a draft, in each copy on which that is tried, and then in the law. */
  readonly #meanings = new WeakMap<Clause, Meaning<T>>();

  typeOf(clause: Clause): T {
    return this.get(clause.type);
  }

  /** Throws if its data is not of its form. */
  meaningOf(clause: Clause): Meaning<T> {
    const known = this.#meanings.get(clause);
    if (known) return known;
    const type = this.typeOf(clause);
    const meaning = { type, value: type.schema.parse(clause.data) };
    this.#meanings.set(clause, meaning);
    return meaning;
  }
}

export const clausesOf = perRegistry((registry) => new Forms(registry.at(clauseHook)));

function usesByKey(data: unknown): Use[] {
  if (typeof data !== "object" || data === null) return [];
  return Object.entries(data).flatMap(([kind, name]): Use[] =>
    (kind === "resource" || kind === "position" || kind === "unit") && typeof name === "string"
      ? [{ kind, name }]
      : usesByKey(name),
  );
}

export function usesOf<T>(form: Form<T>, data: T, natives: Natives): readonly Use[] {
  return form.uses?.(data, natives) ?? usesByKey(data);
}
