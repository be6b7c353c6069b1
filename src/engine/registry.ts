import type { Natives } from "../language/natives.ts";
import { offeredAt, type Hook, type Offering } from "./hooks.ts";
import type { EventType, GameEvent, State } from "./state.ts";

/** Parts by the names under which they are stored. */
export class Index<T extends { readonly name: string }> {
  readonly all: readonly T[];
  readonly #byName: ReadonlyMap<string, T>;

  constructor(parts: readonly T[]) {
    this.all = parts;
    this.#byName = new Map(parts.map((part) => [part.name, part]));
    const twin = parts.find((part) => this.#byName.get(part.name) !== part);
    if (twin) throw new Error(`Registered twice: ${twin.name}`);
  }

  get(name: string): T {
    const part = this.#byName.get(name);
    if (!part) throw new Error(`Not registered: ${name}`);
    return part;
  }
}

/** All that a game's mechanics provide, and the owner of all that is worked out once and kept. */
export class Registry {
  readonly events: Index<EventType>;
  /** The mechanics' words for the rule language. */
  readonly natives: Natives;
  readonly #offerings: readonly Offering[];
  readonly #byHook = new Map<object, readonly unknown[]>();
  readonly #results = new Map<object, WeakMap<object, unknown>>();

  constructor(events: readonly EventType[], natives: Natives, offerings: readonly Offering[]) {
    this.events = new Index(events);
    this.natives = natives;
    this.#offerings = offerings;
  }

  /** What the mechanics have given to a hook, in their order. */
  at<T>(hook: Hook<T>): readonly T[] {
    let values = this.#byHook.get(hook);
    if (!values) this.#byHook.set(hook, (values = offeredAt(hook, this.#offerings)));
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- values are filed by their hook
    return values as readonly T[];
  }

  /** Calls each function at a hook, and joins their answers. */
  gather<Args extends unknown[], T>(hook: Hook<(...args: Args) => T[]>, ...args: Args): T[] {
    const all: T[] = [];
    for (const answer of this.at(hook)) all.push(...answer(...args));
    return all;
  }

  /** What a top-level function makes of a value that never changes. It is kept for as long as the value lives. */
  recall<K extends object, V extends {}>(work: (value: K, registry: Registry) => V, value: K): V {
    let results = this.#results.get(work);
    if (!results) this.#results.set(work, (results = new WeakMap()));
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- results are filed by the function that made them
    let result = results.get(value) as V | undefined;
    if (result === undefined) results.set(value, (result = work(value, this)));
    return result;
  }

  evolve(state: State, { type, data, at }: GameEvent): State {
    return this.events.get(type).evolve(state, data, at);
  }
}

/** Makes a function that works something out once for each registry. */
export function perRegistry<V extends {}>(work: (registry: Registry) => V): (registry: Registry) => V {
  return (registry) => registry.recall(work, registry);
}
