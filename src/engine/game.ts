import { DateTime } from "luxon";
import type { Condition } from "../language/syntax/expressions.ts";
import { defineHook } from "./hooks.ts";
import { lawOf } from "./law/in-force.ts";
import type { Law } from "./law/law.ts";
import { ruleset } from "./law/rules.ts";
import type { Registry } from "./registry.ts";
import type { Slice, State } from "./state.ts";
import type { Venue } from "./venue.ts";

/** Whether the condition of a setting holds. One that cannot be worked out does not. */
export const conditionHook = defineHook<(game: Game, condition: Condition) => boolean>();

/** A view of the game at one moment. */
export class Game {
  readonly registry: Registry;
  readonly venue: Venue;
  protected current: State;
  #settled: { state: State; law: Law } | undefined;

  constructor(registry: Registry, venue: Venue, state: State) {
    this.registry = registry;
    this.venue = venue;
    this.current = state;
  }

  get state(): State {
    return this.current;
  }

  /** The moment that it is a view of. */
  get time(): number {
    return this.current.time;
  }

  /** Each setting in it is the one that holds at this moment. */
  get law(): Law {
    const state = this.current;
    const stated = this.registry.recall(lawOf, ruleset.of(state));
    if (stated.conditional.length === 0) return stated;
    if (this.#settled?.state !== state) {
      // The conditions see the plain settings, so that none can turn on itself.
      this.#settled = { state, law: stated };
      const holding = stated.conditional.filter(({ clause: { when } }) =>
        this.registry.at(conditionHook).some((holds) => when && holds(this, when)),
      );
      this.#settled = { state, law: stated.given(holding) };
    }
    return this.#settled.law;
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
    return DateTime.fromMillis(time, { zone: this.venue.timezone, locale: "en-US" }).toFormat(format);
  }
}
