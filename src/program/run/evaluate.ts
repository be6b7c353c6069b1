import type { Dice } from "../../language/dice.ts";
import { DOER } from "../syntax/build.ts";
import type {
  Comparison,
  Condition,
  Description,
  Operator,
  Owner,
  Trait,
  Value,
} from "../syntax/expressions.ts";
import type { Member } from "../syntax/union.ts";
import { add, divide, multiply, order, round, subtract, whole, type Fraction } from "./fraction.ts";
import { Failure, type Account, type Bindings, type Meter, type Scene } from "./scene.ts";

/** Definitions that rest on one another more deeply than this are taken to run in a circle. */
const DEEPEST = 20;

export interface Context {
  readonly scene: Scene;
  readonly meter: Meter;
  readonly bindings: Bindings;
  readonly self?: string | undefined;
  readonly depth?: number;
  /** Only steps have it. */
  readonly chance?: {
    roll(dice: Dice): number;
    pick(players: readonly string[], count: number): string[];
  };
}

/** The context in which a status or a title is worked out from its own rule. */
function ofDefinition({ scene, meter, depth = 0 }: Context, name: string, player?: string): Context {
  if (depth >= DEEPEST) throw new Failure(`the meaning of "${name}" runs in a circle`);
  return {
    scene,
    meter,
    depth: depth + 1,
    bindings: { roles: player === undefined ? {} : { [DOER]: [player] } },
  };
}

function chanceIn({ chance }: Context): NonNullable<Context["chance"]> {
  if (!chance) throw new Failure("dice cannot be rolled here");
  return chance;
}

function having(trait: Trait | null, context: Context): string[] {
  const players = context.scene.players();
  context.meter.spend(players.length);
  return trait ? players.filter((player) => hasTrait(player, trait, context)) : [...players];
}

function ranking({ trait, end, gauge, places }: Member<Description, "ranked">, context: Context): string[] {
  const sign = end === "most" ? 1 : -1;
  const scored = having(trait, context).map((player) => ({
    player,
    score: sign * context.scene.measure({ kind: "player", player }, gauge),
  }));
  const last = scored.map(({ score }) => score).toSorted((a, b) => b - a)[places - 1] ?? -Infinity;
  return scored.flatMap(({ player, score }) => (score >= last ? [player] : []));
}

export function membersOf(who: Description, context: Context): string[] {
  const { scene } = context;
  const present = (names: readonly unknown[]): string[] =>
    names.filter((name) => typeof name === "string").filter((name) => scene.isPlayer(name));
  context.meter.spend();
  switch (who.kind) {
    case "players":
      return having(who.trait, context);
    case "ranked":
      return ranking(who, context);
    case "random":
      return chanceIn(context).pick(having(who.trait, context), who.count);
    case "named":
      return present([who.player]);
    case "holder": {
      const holder = scene.holderOf(who.title);
      return typeof holder === "object" && holder
        ? membersOf(holder, ofDefinition(context, who.title))
        : present([holder]);
    }
    case "linked":
      return [
        ...new Set(
          present(accountsOf(who.owner, context).map((account) => scene.attribute(account, who.attribute))),
        ),
      ];
    case "role":
      return present(context.bindings.roles[who.role] ?? []);
    case "self":
      return present([context.self]);
    case "nobody":
      return [];
    case "pronoun":
    case "alias":
      throw new Error("A program was run without being checked");
  }
}

export function accountsOf(owner: Owner, context: Context): Account[] {
  if (owner.kind === "game" || owner.kind === "fund") return [owner];
  return membersOf(owner, context).map((player) => ({ kind: "player", player }));
}

/** A mark is reached from below, unless it lies below the start. */
function meets(
  left: Fraction | null,
  comparison: Comparison,
  right: Fraction | null,
  start: () => number,
): boolean {
  if (!left || !right) return false;
  const side = order(left, right);
  switch (comparison) {
    case "at least":
      return side >= 0;
    case "more than":
      return side > 0;
    case "fewer than":
      return side < 0;
    case "at most":
      return side <= 0;
    case "exactly":
      return side === 0;
    case "reached":
      return order(right, whole(start())) < 0 ? side <= 0 : side >= 0;
  }
}

export function hasStatus(player: string, status: string, context: Context): boolean {
  const { scene } = context;
  return (
    scene.isConferred(player, status) ||
    scene.definitionsOf(status).some((condition) => holds(condition, ofDefinition(context, status, player)))
  );
}

export function hasTrait(player: string, trait: Trait, outer: Context): boolean {
  const context = outer.self === player ? outer : { ...outer, self: player };
  const { scene, meter } = context;
  const account = { kind: "player", player } as const;
  meter.spend();
  switch (trait.kind) {
    case "has":
      return meets(
        whole(scene.measure(account, trait.gauge)),
        trait.comparison,
        valueOf(trait.value, context),
        () => scene.startOf(trait.gauge),
      );
    case "status":
      return hasStatus(player, trait.status, context);
    case "option":
      return scene.attribute(account, trait.attribute) === trait.option;
    case "link": {
      const linked = scene.attribute(account, trait.attribute);
      return trait.who.kind === "nobody"
        ? linked === null
        : membersOf(trait.who, context).some((name) => name === linked);
    }
    case "fact":
      return scene.fact(trait.fact, player);
    case "is":
      return membersOf(trait.who, context).includes(player);
    case "part":
      return context.bindings.roles[trait.role]?.includes(player) ?? false;
    case "did":
      return scene.whoDid(trait, meter).has(player);
    case "not":
      return !hasTrait(player, trait.trait, context);
    case "all":
      return trait.traits.every((one) => hasTrait(player, one, context));
    case "any":
      return trait.traits.some((one) => hasTrait(player, one, context));
  }
}

function operate(operator: Operator, left: Fraction, right: Fraction): Fraction {
  switch (operator) {
    case "plus":
      return add(left, right);
    case "minus":
      return subtract(left, right);
    case "times":
      return multiply(left, right);
    case "divided by":
      if (right.above === 0n) throw new Failure("it divides by zero");
      return divide(left, right);
    case "smaller":
      return order(left, right) <= 0 ? left : right;
    case "larger":
      return order(left, right) >= 0 ? left : right;
  }
}

/** Null if it is taken from nobody, as from a vacant position. Of players who are tied for a place, the highest counts. */
export function valueOf(value: Value, context: Context): Fraction | null {
  const { scene, bindings } = context;
  const given = (number: number | undefined): Fraction | null =>
    number === undefined ? null : whole(number);
  context.meter.spend();
  switch (value.kind) {
    case "number":
      return whole(value.number);
    case "dice":
      return whole(chanceIn(context).roll(value.dice));
    case "measure": {
      const all = accountsOf(value.owner, context).map((account) => scene.measure(account, value.gauge));
      return all.length === 0 ? null : whole(Math.max(...all));
    }
    case "total":
      return whole(
        having(value.trait, context).reduce(
          (sum, player) => sum + BigInt(scene.measure({ kind: "player", player }, value.gauge)),
          0n,
        ),
      );
    case "count":
      return whole(having(value.trait, context).length);
    case "figure":
      return whole(scene.figure(value.figure));
    case "roll":
      return given(bindings.roll);
    case "argument":
      return given(bindings.amounts?.[value.place]);
    case "share": {
      const of = valueOf(value.of, context);
      return (
        of && multiply(of, { above: BigInt(value.share.numerator), below: BigInt(value.share.denominator) })
      );
    }
    case "arithmetic": {
      const [left, right] = [valueOf(value.left, context), valueOf(value.right, context)];
      return left && right && operate(value.operator, left, right);
    }
    case "rounded": {
      const of = valueOf(value.of, context);
      return of && round(of, value.way);
    }
  }
}

export function holds(condition: Condition, context: Context): boolean {
  const { scene } = context;
  context.meter.spend();
  switch (condition.kind) {
    case "about": {
      const members = membersOf(condition.who, context);
      const isSo = (player: string): boolean => hasTrait(player, condition.trait, context);
      if (condition.quantity === "every") return members.length > 0 && members.every(isSo);
      return members.some(isSo) === (condition.quantity === "some");
    }
    case "compare": {
      const { left, comparison, right } = condition;
      return meets(valueOf(left, context), comparison, valueOf(right, context), () =>
        left.kind === "measure" && left.owner.kind !== "fund" ? scene.startOf(left.gauge) : 0,
      );
    }
    case "option":
      return scene.attribute({ kind: "game" }, condition.attribute) === condition.option;
    case "chosen":
      return context.bindings.options?.includes(condition.option) ?? false;
    case "weekday":
      return condition.days.includes(scene.weekday());
    case "not":
      return !holds(condition.condition, context);
    case "all":
      return condition.conditions.every((one) => holds(one, context));
    case "any":
      return condition.conditions.some((one) => holds(one, context));
  }
}

/** The same as finding the player among the members, at the cost of one player and not of all. */
export function isOneOf(player: string, who: Description, context: Context): boolean {
  if (who.kind !== "players") return membersOf(who, context).includes(player);
  return context.scene.isPlayer(player) && (!who.trait || hasTrait(player, who.trait, context));
}
