/** Makers of parts that can be written in several ways, so that one meaning has one program. */

import type { Comparison, Condition, Description, Game, Gauge, Owner, Trait, Value } from "./expressions.ts";
import { hasPart, type Member } from "./union.ts";

export const GAME: Game = { kind: "game" };
export const EVERYONE: Description = { kind: "those", trait: null };
export const SELF: Description = { kind: "self" };

/** The role of the player who makes a move, or whom a definition is tried on. */
export const DOER = "doer";
/** The roles of the players whom a move names, in order. */
export const TARGETS = ["target", "second target", "third target"] as const;
export const [TARGET] = TARGETS;
/** The role of the player whom a loop has come to. */
export const EACH = "each";

/** The role that has the players of a part in the order in which they took it. */
export function inOrderOf(part: string): string {
  return `${part}, in order`;
}

export function inRole(role: string): Description {
  return { kind: "role", role };
}

export function thoseWith(trait: Trait | null): Description {
  // In "each player who is their own Patron", "their" needs the player who is being tried.
  const isFree = (who: Description): boolean =>
    ![SELF, { kind: "pronoun", word: "they" }].some((part) => hasPart(who, part));
  return trait?.kind === "is" && isFree(trait.who) ? trait.who : { kind: "those", trait };
}

export function literal(number: number): Value {
  return { kind: "number", number };
}

export function holdingOf(resource: string): Member<Gauge, "resource"> {
  return { kind: "resource", resource };
}

export function measure(owner: Owner, gauge: Gauge): Value {
  return { kind: "measure", owner, gauge };
}

export function holds(comparison: Comparison, many: number, resource: string): Trait {
  return { kind: "has", gauge: holdingOf(resource), comparison, value: literal(many) };
}

export function negated(trait: Trait): Trait {
  return trait.kind === "not" ? trait.trait : { kind: "not", trait };
}

export function joined(kind: "all" | "any", [first, ...others]: readonly [Trait, ...Trait[]]): Trait {
  if (others.length === 0) return first;
  return { kind, traits: [first, ...others].flatMap((one) => (one.kind === kind ? one.traits : [one])) };
}

export function allOf(traits: readonly (Trait | null | undefined)[]): Trait | null {
  const [first, ...others] = traits.flatMap((one) => one ?? []);
  return first ? joined("all", [first, ...others]) : null;
}

export function isAmong(who: Description): Trait {
  return who.kind === "those" && who.trait ? who.trait : { kind: "is", who };
}

export function about(who: Description, trait: Trait): Condition {
  return { kind: "about", quantity: "every", who, trait };
}

export function denied(condition: Condition): Condition {
  return condition.kind === "not" ? condition.condition : { kind: "not", condition };
}

export function combined(
  kind: "all" | "any",
  [first, ...others]: readonly [Condition, ...Condition[]],
): Condition {
  if (others.length === 0) return first;
  return {
    kind,
    conditions: [first, ...others].flatMap((one) => (one.kind === kind ? one.conditions : [one])),
  };
}

export function together(conditions: readonly (Condition | null | undefined)[]): Condition | null {
  const [first, ...others] = conditions.flatMap((one) => one ?? []);
  return first ? combined("all", [first, ...others]) : null;
}

/** That whoever has a role is one of these. Null if that says nothing. */
export function roleIsAmong(role: string | Description, who: Description): Condition | null {
  if (who.kind === "those" && !who.trait) return null;
  return about(typeof role === "string" ? inRole(role) : role, isAmong(who));
}

/** The occasion of an invented action. */
export const ACTION = "action";

/** Where a chain of attributes starts: "Bo", in "Bo's Patron's Ally". */
export function startOfLinks(who: Description): Description {
  return who.kind === "linked" && who.owner.kind !== "game" ? startOfLinks(who.owner) : who;
}
