import { LANGUAGE_VERSION } from "../program/syntax/statements.ts";
import type { Exports } from "./exports.ts";
import { dateReached, ruleChanged } from "./law/rules.ts";
import type { Clause, ClauseType, Form, OrderType, RetiredForm } from "./law/clause.ts";
import { Phrasebook } from "./law/phrasebook.ts";
import type { Mechanic, Reaction, Upkeep } from "./mechanic.ts";
import type { MoveType, Objection } from "./post/move.ts";
import type { EventType, GameEvent, State } from "./state.ts";
import type { WindowType } from "./time/windows.ts";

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

/** The mechanics of a game, and their parts gathered by kind. */
export class Registry {
  readonly mechanics: readonly Mechanic[];
  /** In the order in which they are seen to. */
  readonly upkeeps: readonly Upkeep[];
  readonly clauses: Index<ClauseType>;
  readonly orders: Index<OrderType>;
  readonly natives: Required<Exports>;
  readonly moves: Index<MoveType>;
  readonly events: Index<EventType>;
  readonly windows: Index<WindowType>;
  readonly objections: readonly Objection[];
  readonly #retired: ReadonlyMap<string, RetiredForm>;
  readonly #reactions = new Map<string, readonly Reaction[]>();
  readonly #upkeeps = new Map<string, readonly Upkeep[]>();
  readonly #rivals = new Map<ClauseType, readonly ClauseType[]>();
  #phrasebook: Phrasebook | undefined;

  constructor(mechanics: readonly Mechanic[]) {
    this.mechanics = mechanics;
    this.upkeeps = mechanics.flatMap(({ upkeep }) => upkeep ?? []);
    this.clauses = new Index(this.gather(({ clauses }) => clauses));
    this.orders = new Index(this.gather(({ orders }) => orders));
    this.#retired = new Map(this.gather(({ retired }) => retired).map((form) => [form.name, form]));
    this.natives = {
      occasions: this.gather(({ exports }) => exports?.occasions),
      facts: this.gather(({ exports }) => exports?.facts),
      figures: this.gather(({ exports }) => exports?.figures),
      pasts: this.gather(({ exports }) => exports?.pasts),
      deeds: this.gather(({ exports }) => exports?.deeds),
      acts: this.gather(({ exports }) => exports?.acts),
      sorts: this.gather(({ exports }) => exports?.sorts),
    };
    this.moves = new Index(this.gather(({ moves }) => moves));
    this.events = new Index(this.gather(({ events }) => events));
    this.windows = new Index(this.gather(({ windows }) => windows));
    this.objections = this.gather(({ objections }) => objections);
    const reactions = this.gather((mechanic) => mechanic.reactions);
    for (const { name } of this.events.all) {
      this.#reactions.set(
        name,
        reactions.filter(({ event }) => event === name || event === null),
      );
      // A rule that takes effect needs as much put right as one that changes.
      const like = name === dateReached.name ? ruleChanged.name : name;
      this.#upkeeps.set(
        name,
        this.upkeeps.filter(({ after }) => after?.some((type) => type.name === like) ?? true),
      );
    }
    for (const type of this.clauses.all) {
      const isRival = (other: ClauseType): boolean =>
        (other.excludes?.includes(type.name) ?? false) || (type.excludes?.includes(other.name) ?? false);
      this.#rivals.set(type, this.clauses.all.filter(isRival));
    }
  }

  get phrasebook(): Phrasebook {
    return (this.#phrasebook ??= new Phrasebook(this));
  }

  #lowered(stored: Clause): Clause {
    return this.#retired.get(stored.type)?.lower(stored.data) ?? stored;
  }

  #meaning<T extends Form>(forms: Index<T>, stored: Clause): { type: T; value: unknown } {
    const clause = this.#lowered(stored);
    const type = forms.get(clause.type);
    return { type, value: type.schema.parse(clause.data) };
  }

  /** A stored clause, as this release has it. */
  meaningOf(clause: Clause): { type: ClauseType; value: unknown } {
    return this.#meaning(this.clauses, clause);
  }

  typeOf(clause: Clause): ClauseType {
    return this.clauses.get(this.#lowered(clause).type);
  }

  meaningOfOrder(order: Clause): { type: OrderType; value: unknown } {
    return this.#meaning(this.orders, order);
  }

  /** Every name that this release may store, or that an earlier one did. A game with any other is from a later one. */
  get storedNames(): string[] {
    const kinds = {
      events: this.events.all,
      clauses: this.clauses.all,
      orders: this.orders.all,
      ...this.natives,
    };
    return [
      ...Object.entries(kinds).flatMap(([kind, parts]) => parts.map(({ name }) => `${kind}/${name}`)),
      ...[...this.#retired.values()].flatMap(({ of, name, holds = [] }) => [`${of}/${name}`, ...holds]),
      ...Array.from({ length: LANGUAGE_VERSION }, (_, index) => `language/${index + 1}`),
    ];
  }

  gather<T>(pick: (mechanic: Mechanic) => readonly T[] | undefined): T[] {
    const all: T[] = [];
    for (const mechanic of this.mechanics) all.push(...(pick(mechanic) ?? []));
    return all;
  }

  reactionsTo(type: string): readonly Reaction[] {
    return this.#reactions.get(type) ?? [];
  }

  upkeepsAfter(type: string): readonly Upkeep[] {
    return this.#upkeeps.get(type) ?? [];
  }

  /** The settings that cannot hold together with this one, whichever of the two says so. */
  rivalsOf(type: ClauseType): readonly ClauseType[] {
    return this.#rivals.get(type) ?? [];
  }

  evolve(state: State, { type, data, at }: GameEvent): State {
    return this.events.get(type).evolve(state, data, at);
  }
}
