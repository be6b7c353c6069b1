import { DateTime } from "luxon";
import { lawOf } from "./law/in-force.ts";
import type { Law } from "./law/law.ts";
import { ruleset } from "./law/rules.ts";
import type { Registry } from "./registry.ts";
import type { Slice, State } from "./state.ts";
import type { World } from "./world.ts";

/** A view of the game at one moment. */
export class Game {
  readonly registry: Registry;
  readonly world: World;
  protected current: State;

  constructor(registry: Registry, world: World, state: State) {
    this.registry = registry;
    this.world = world;
    this.current = state;
  }

  get state(): State {
    return this.current;
  }

  /** The moment that it is a view of. */
  get time(): number {
    return this.current.time;
  }

  get law(): Law {
    return this.registry.recall(lawOf, ruleset.of(this.current));
  }

  get<S>(slice: Slice<S>): S {
    return slice.of(this.current);
  }

  sayTime(time: number): string {
    return this.#format(time, "ccc d LLL, HH:mm ZZZZ");
  }

  sayDate(time: number): string {
    return this.#format(time, "d LLL yyyy");
  }

  #format(time: number, format: string): string {
    return DateTime.fromMillis(time, { zone: this.world.timezone, locale: "en-US" }).toFormat(format);
  }
}
