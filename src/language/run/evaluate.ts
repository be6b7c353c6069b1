import { inOrderOf } from "../syntax/build.ts";
import type { Condition, Description, Owner, Trait, Value } from "../syntax/expressions.ts";
import { FIRST_THING, sortIn, sortOf, sortOfId, THING } from "../syntax/things.ts";
import type { Member } from "../syntax/union.ts";
import { meets, operate, summarise } from "./arithmetic.ts";
import {
  atRandom,
  chanceIn,
  focusedOn,
  inWords,
  isOfSort,
  measured,
  ofDefinition,
  ownedBy,
  type Context,
} from "./context.ts";
import { divide, kept, multiply, round, whole, type Fraction } from "./fraction.ts";
import { accountOf, type Account } from "./scene.ts";

function having(trait: Trait | null, context: Context): string[] {
  const all = context.scene.all(sortIn(trait));
  context.meter.spend(all.length);
  return trait ? all.filter((member) => hasTrait(member, trait, context)) : [...all];
}

function ranking({ trait, end, gauge, places }: Member<Description, "ranked">, context: Context): string[] {
  const sign = end === "most" ? 1 : -1;
  const scored = having(trait, context).map((member) => ({
    member,
    score: sign * measured(accountOf(member), gauge, context),
  }));
  const last = scored.map(({ score }) => score).toSorted((a, b) => b - a)[places - 1] ?? -Infinity;
  return scored.flatMap(({ member, score }) => (score >= last ? [member] : []));
}

function drawing({ trait, count, weight }: Member<Description, "random">, context: Context): string[] {
  const all = having(trait, context);
  const chances = weight && all.map((member) => Math.max(0, measured(accountOf(member), weight, context)));
  return chanceIn(context).pick(all, count, chances);
}

function inOrder(
  { trait, deed, end, skip, count }: Member<Description, "ordered">,
  context: Context,
): string[] {
  const { scene, meter, bindings } = context;
  const role = deed.kind === "part" ? deed.role : "";
  const doers =
    deed.kind === "did" ? scene.whoDid(deed, meter).toReversed() : (bindings.roles[inOrderOf(role)] ?? []);
  const fitting = new Set(having(trait, context));
  meter.spend(doers.length);
  return [...new Set(end === "first" ? doers : doers.toReversed())]
    .filter((player) => fitting.has(player))
    .slice(skip, skip + count);
}

export function membersOf(who: Description, context: Context): string[] {
  const { scene, standIn } = context;
  const present = (names: readonly unknown[]): string[] =>
    names.filter((name) => typeof name === "string").filter((name) => scene.exists(name));
  context.meter.spend();
  switch (who.kind) {
    case "those":
      return having(who.trait, context);
    case "ranked":
      return ranking(who, context);
    case "random":
      return drawing(who, context);
    case "ordered":
      return inOrder(who, context);
    case "named":
      return present([who.player]);
    case "thing":
      context.meter.spend(scene.all(who.sort).length >> 4);
      return present(scene.named(who.sort, who.name));
    case "owned": {
      const owners = membersOf(who.owner, context);
      return (
        scene.personal(who.sort, owners, who.on && membersOf(who.on, context)) ??
        ownedBy(owners, who.sort, context)
      );
    }
    case "holder": {
      const holder = standIn?.position === who.title ? standIn.player : scene.holderOf(who.title);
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
      return present(context.bindings.roles[who.role === FIRST_THING ? THING : who.role] ?? []);
    case "self":
      return present([context.self]);
    case "itself":
      return present([context.itself]);
    case "nobody":
      return [];
    case "pronoun":
    case "alias":
    case "that":
      throw new Error("A program was run without being checked");
  }
}

export function accountsOf(owner: Owner, context: Context): Account[] {
  if (owner.kind === "game" || owner.kind === "fund") return [owner];
  return membersOf(owner, context).map(accountOf);
}

export function hasStatus(player: string, status: string, context: Context): boolean {
  const { scene } = context;
  return (
    scene.isConferred(player, status) ||
    scene
      .definitionsOf(status, sortOfId(player))
      .some((condition) => holds(condition, ofDefinition(context, status, player)))
  );
}

export function hasTrait(player: string, trait: Trait, outer: Context): boolean {
  const context = focusedOn(player, outer);
  const { scene, meter } = context;
  const account = accountOf(player);
  meter.spend();
  switch (trait.kind) {
    case "has":
      return meets(
        whole(measured(account, trait.gauge, context)),
        trait.comparison,
        valueOf(trait.value, context),
        () => scene.startOf(trait.gauge, sortOfId(player)),
      );
    case "status":
      return hasStatus(player, trait.status, context);
    case "option":
      return scene.attribute(account, trait.attribute) === trait.option;
    case "link": {
      const own =
        trait.attribute === sortOf(trait.who) ? scene.personal(trait.attribute, [player]) : undefined;
      const linked = own ? own[0] : scene.attribute(account, trait.attribute);
      return trait.who.kind === "nobody"
        ? linked === null
        : typeof linked === "string" && isOneOf(linked, trait.who, context);
    }
    case "alike": {
      const own = scene.attribute(account, trait.attribute);
      return (
        own !== null &&
        accountsOf(trait.who, context).some((other) => scene.attribute(other, trait.attribute) === own)
      );
    }
    case "owns": {
      const owned = ownedBy([player], trait.sort, context);
      const { length } = owned.filter((thing) => hasStatus(thing, trait.status, context));
      return meets(whole(length), trait.comparison, whole(trait.count), () => 0);
    }
    case "blank":
      return scene.attribute(account, trait.attribute) === null;
    case "sort":
      return isOfSort(player, trait.sort, context);
    case "near":
      return scene.neighboursOf(player).some((other) => isOneOf(other, trait.who, context));
    case "quotes": {
      const text = scene.textOf(player);
      meter.spend(text.length >> 4);
      return inWords(text).includes(inWords(trait.words));
    }
    case "fact": {
      const { fact, object } = trait;
      return object
        ? scene.objectsOf(fact, player).some((thing) => isOneOf(thing, object, context))
        : scene.fact(fact, player);
    }
    case "is":
      return membersOf(trait.who, context).includes(player);
    case "part":
      return context.bindings.roles[trait.role]?.includes(player) ?? false;
    case "did":
      return scene.whoDid(trait, meter).includes(player);
    case "not":
      return !hasTrait(player, trait.trait, context);
    case "all":
      return trait.traits.every((one) => hasTrait(player, one, context));
    case "any":
      return trait.traits.some((one) => hasTrait(player, one, context));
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
      const all = accountsOf(value.owner, context).map((account) => measured(account, value.gauge, context));
      return all.length === 0 ? null : whole(all.reduce((a, b) => Math.max(a, b)));
    }
    case "total":
      return whole(
        having(value.trait, context).reduce(
          (sum, player) => sum + BigInt(measured(accountOf(player), value.gauge, context)),
          0n,
        ),
      );
    case "count":
      return whole(having(value.trait, context).length);
    case "summary":
      return summarise(
        value.statistic,
        accountsOf(value.who, context).map((account) => measured(account, value.gauge, context)),
      );
    case "variety": {
      const all = accountsOf(value.who, context).map((account) => scene.attribute(account, value.attribute));
      return whole(new Set(all.filter((held) => held !== null)).size);
    }
    case "figure":
      return whole(scene.figure(value.figure));
    case "roll":
      return given(bindings.roll);
    case "pronoun":
      throw new Error("A program was run without being checked");
    case "rolls": {
      let total = 0;
      for (let left = kept(valueOf(value.times, context) ?? whole(0)); left > 0; left--)
        total += chanceIn(context).roll(value.dice);
      return whole(total);
    }
    case "between": {
      const [low, high] = [valueOf(value.low, context), valueOf(value.high, context)];
      return low && high && whole(atRandom(kept(low), kept(high), context));
    }
    case "times": {
      const [player] = membersOf(value.who, context);
      const doers = scene.whoDid(value, context.meter);
      return player === undefined ? null : whole(doers.filter((doer) => doer === player).length);
    }
    case "given": {
      const [above, below] = bindings.values?.[value.name] ?? [];
      return above === undefined || !below ? null : divide(whole(above), whole(below));
    }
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
        left.kind === "measure" && left.owner.kind !== "fund"
          ? scene.startOf(left.gauge, sortOf(left.owner))
          : 0,
      );
    }
    case "option":
      return scene.attribute({ kind: "game" }, condition.attribute) === condition.option;
    case "chosen":
      return context.bindings.options?.includes(condition.option) ?? false;
    case "weekday":
      return condition.days.includes(scene.weekday());
    case "time": {
      const [{ side, mark }, { date, minute }] = [condition, scene.now()];
      if (side === "on") return "date" in mark && mark.date === date;
      const hasStruck = "date" in mark && mark.date !== date ? mark.date < date : mark.minute <= minute;
      return hasStruck === (side === "after");
    }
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
  if (who.kind !== "those") return membersOf(who, context).includes(player);
  const isThere = isOfSort(player, sortIn(who.trait), context) && context.scene.exists(player);
  return isThere && (!who.trait || hasTrait(player, who.trait, context));
}
