/** Finds the form of a stored clause, in whichever release it was stored. */

import type { Natives } from "../../language/natives.ts";
import type { Use } from "../../language/terms.ts";
import { defineHook } from "../hooks.ts";
import { Index, perRegistry, Registry } from "../registry.ts";
import type { Clause } from "./clause.ts";
import type { ClauseType, Form } from "./law.ts";

/** A form that an earlier release stored. It is lowered to today's as it is loaded, and no row is rewritten. */
export interface RetiredForm {
  readonly of: "clauses" | "orders";
  readonly name: string;
  /** The other stored names that were retired with it. */
  readonly holds?: readonly string[];
  lower(data: unknown): Clause;
}

export const retiredFormsHook = defineHook<readonly RetiredForm[]>();
export const clauseHook = defineHook<ClauseType>();

export class Forms<T extends Form> extends Index<T> {
  readonly #retired: ReadonlyMap<string, RetiredForm>;

  constructor(forms: readonly T[], registry: Registry) {
    super(forms);
    this.#retired = new Map(
      registry
        .at(retiredFormsHook)
        .flat()
        .map((form) => [form.name, form]),
    );
  }

  #lowered(stored: Clause): Clause {
    return this.#retired.get(stored.type)?.lower(stored.data) ?? stored;
  }

  typeOf(stored: Clause): T {
    return this.get(this.#lowered(stored).type);
  }

  /** A stored clause, as this release has it. */
  meaningOf(stored: Clause): { type: T; value: unknown } {
    const clause = this.#lowered(stored);
    const type = this.get(clause.type);
    return { type, value: type.schema.parse(clause.data) };
  }
}

export const clausesOf = perRegistry((registry) => new Forms(registry.at(clauseHook), registry));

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
