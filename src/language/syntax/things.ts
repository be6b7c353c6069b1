/** How programs speak of things. Players and things are told apart by sort, which a player has none of. */

import { allOf, thoseWith } from "./build.ts";
import type { Description, Owner, Trait } from "./expressions.ts";
import type { Slot } from "./statements.ts";

/** The attribute that every thing has. */
export const OWNER = "owner";

/** The roles of the things that a move names, or that an occasion is about. */
export const THINGS = ["thing", "second thing"] as const;
export const [THING, SECOND_THING] = THINGS;
/** The same as `THING`, where another of its sort is about. */
export const FIRST_THING = "first thing";
export const THIS_RULE = { kind: "role", role: "this rule", sort: "rule" } as const;

export function thingIn(role: string, sort: string): Description {
  return { kind: "role", role, sort };
}

export function eachOf(sort: string): string {
  return `each ${sort}`;
}

export function ofSort(sort: string): Trait {
  return { kind: "sort", sort };
}

export function ownedBy(who: Description): Trait {
  return { kind: "link", attribute: OWNER, who };
}

/** At a place, or in a team or a pile. The checker finds out which. */
export function inside(who: Description): Trait {
  return { kind: "link", attribute: "", who };
}

export function sortIn(trait: Trait | null): string | undefined {
  if (trait?.kind === "all") return trait.traits.map(sortIn).find((sort) => sort !== undefined);
  if (trait?.kind === "is") return sortOf(trait.who);
  return trait?.kind === "sort" ? trait.sort : undefined;
}

export function sortOf(who: Owner): string | undefined {
  if ("trait" in who) return sortIn(who.trait);
  return "sort" in who ? who.sort : undefined;
}

export function withoutSort(trait: Trait | null): Trait | null {
  return allOf((trait?.kind === "all" ? trait.traits : [trait]).filter((one) => one?.kind !== "sort"));
}

/** What a description says beyond its sort. */
export function beyondSort(who: Description): Description {
  return who.kind === "those" ? thoseWith(withoutSort(who.trait)) : who;
}

/** The sorts of the things that an action names or makes, in the order of their roles. */
export function sortsIn(slots: readonly Slot[]): string[] {
  return slots.flatMap((slot) => {
    if (slot.kind === "new") return [slot.sort];
    return slot.kind === "thing" ? [sortOf(slot.who) ?? ""] : [];
  });
}

/** A thing goes by this wherever a player would go by their name, which can have no angle brackets. */
export function thingId(sort: string, number: number): string {
  return `<${sort}:${number}>`;
}

export function isThing(id: string): boolean {
  return id.startsWith("<") && id.endsWith(">");
}

export function sortOfId(id: string): string | undefined {
  return isThing(id) ? id.slice(1, id.lastIndexOf(":")) : undefined;
}

export function numberOfId(id: string): number {
  return Number(id.slice(id.lastIndexOf(":") + 1, -1));
}
