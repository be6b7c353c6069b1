/** A program sees nothing but its scene, so what it asks of that is all that its answer rests on. */

import type { Game } from "../../engine/game.ts";
import type { Moment } from "../../english/moments.ts";
import { memberOf, type Account, type Held, type Meter, type Scene } from "../../language/run/scene.ts";
import type { Condition, Description, Gauge, Trait } from "../../language/syntax/expressions.ts";
import { OWNER, sortOfId } from "../../language/syntax/things.ts";
import type { Member } from "../../language/syntax/union.ts";
import { shapeOf, storedFor, type Holder } from "../state/attributes.ts";
import { GameScene } from "../scene/scene.ts";
import { nativeSortOf } from "../state/things.ts";

/** What some answers rest on, besides the law and the roster. */
export class Basis {
  /** The names of holdings, attributes and statuses that were read of the one in question. */
  readonly own = new Set<string>();
  /** Those that were read of anyone else. */
  readonly others = new Set<string>();
  readonly sorts = new Set<string>();
  readonly positions = new Set<string>();
  /** They rest on time, on history or on a mechanic's own state, and so may change with anything. */
  isOpen = false;
}

/** A scene that notes what it is asked. */
export class Witness implements Scene {
  /** The one in question. */
  subject: string | undefined;
  readonly #game: Game;
  readonly #scene: Scene;
  readonly #basis: Basis;

  constructor(game: Game, basis: Basis) {
    this.#game = game;
    this.#scene = new GameScene(game);
    this.#basis = basis;
  }

  #open(): Scene {
    this.#basis.isOpen = true;
    return this.#scene;
  }

  #ofSort(sort: string | undefined): Scene {
    if (sort === undefined) return this.#scene;
    this.#basis.sorts.add(sort);
    return nativeSortOf(this.#game, sort) ? this.#open() : this.#scene;
  }

  #ofHolder(holder: Holder, name: string): Scene {
    this.#basis[holder === this.subject ? "own" : "others"].add(name);
    return this.#scene;
  }

  all(sort?: string): readonly string[] {
    return this.#ofSort(sort).all(sort);
  }

  exists(member: string): boolean {
    return member === this.subject || this.#ofSort(sortOfId(member)).exists(member);
  }

  named(sort: string, name: string): readonly string[] {
    return this.#ofSort(sort).named(sort, name);
  }

  personal(sort: string, players: readonly string[], on?: readonly string[]): string[] | undefined {
    return this.#ofSort(sort).personal(sort, players, on);
  }

  measure(account: Account, gauge: Exclude<Gauge, { kind: "things" }>): number {
    if (gauge.kind === "attribute") return Number(this.attribute(account, gauge.attribute));
    return this.#ofHolder(memberOf(account), gauge.resource).measure(account, gauge);
  }

  attribute(account: Account, name: string): Held {
    const holder = memberOf(account);
    // One that points to a thing changes when that is gone.
    if (name === OWNER) {
      const owner = storedFor(this.#game, holder, name);
      if (typeof owner === "string") this.#ofSort(sortOfId(owner));
      else if (nativeSortOf(this.#game, sortOfId(holder ?? ""))) this.#open();
    }
    const shape = shapeOf(this.#game, holder, name);
    if (shape?.kind === "thing") this.#ofSort(shape.sort);
    return this.#ofHolder(holder, name).attribute(account, name);
  }

  isConferred(player: string, status: string): boolean {
    return this.#ofHolder(player, status).isConferred(player, status);
  }

  holderOf(title: string): string | Description | null {
    this.#basis.positions.add(title);
    return this.#scene.holderOf(title);
  }

  startOf(gauge: Gauge, sort: string | undefined): number {
    return this.#scene.startOf(gauge, sort);
  }

  optionsOf(account: Account, attribute: string): readonly string[] {
    return this.#scene.optionsOf(account, attribute);
  }

  definitionsOf(status: string, sort: string | undefined): readonly Condition[] {
    return this.#scene.definitionsOf(status, sort);
  }

  neighboursOf(thing: string): readonly string[] {
    return this.#open().neighboursOf(thing);
  }

  textOf(thing: string): string {
    return this.#open().textOf(thing);
  }

  fact(name: string, player: string): boolean {
    return this.#open().fact(name, player);
  }

  objectsOf(fact: string, member: string): readonly string[] {
    return this.#open().objectsOf(fact, member);
  }

  figure(name: string): number {
    return this.#open().figure(name);
  }

  whoDid(past: Omit<Member<Trait, "did">, "kind">, meter: Meter): readonly string[] {
    return this.#open().whoDid(past, meter);
  }

  now(): ReturnType<Scene["now"]> {
    return this.#open().now();
  }

  timeUntil(moment: Moment): number | null {
    return this.#open().timeUntil(moment);
  }

  weekday(): number {
    return this.#open().weekday();
  }
}
