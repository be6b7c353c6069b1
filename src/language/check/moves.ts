/** Checks the parts of sentences about moves: who, what, how often and at what price. */

import { byName } from "../natives.ts";
import { DOER, inRole, TARGET, TARGETS } from "../syntax/build.ts";
import type { Condition, Description } from "../syntax/expressions.ts";
import { partsOf, priceOf, type Deed, type Leave, type Price, type Slot } from "../syntax/statements.ts";
import { sortOf, sortsIn } from "../syntax/things.ts";
import { slotsOf } from "../terms.ts";
import { checkCondition } from "./conditions.ts";
import { checkDescription, checkKept, checkParty, checkPlayers } from "./expressions.ts";
import { checkQuota } from "./quota.ts";
import { emptyScope, withThings, type Scope } from "./scope.ts";

export function given(slots: readonly Slot[]): Pick<Scope, "amounts" | "options" | "hasText"> {
  return {
    amounts: slots.filter(({ kind }) => kind === "amount").length,
    options: slots.flatMap((slot) => (slot.kind === "choice" ? slot.options : [])),
    hasText: slots.some(({ kind }) => kind === "text"),
  };
}

export function targetsOf(slots: readonly Slot[]): string[] {
  return TARGETS.slice(0, slots.filter(({ kind }) => kind === "player").length);
}

/** Whether the mover may name themselves as the player at this place among a move's targets. */
export function mayBeMover(slots: readonly Slot[], place: number): boolean {
  return slots.filter((slot) => slot.kind === "player")[place]?.mayBeMover === true;
}

/** In a sentence about a move, "they" make it, and "that player" is its target if it has one. */
export function ofMove(scope: Scope, targets: readonly string[] = []): Scope {
  const [doer, target] = [
    inRole(DOER),
    targets.length > 1 ? "in doubt" : inRole(targets[0] ?? DOER),
  ] as const;
  return { ...scope, roles: [DOER, ...targets], they: doer, you: doer, that: target };
}

/** In a sentence about any one player, or any one thing of a sort. */
export function ofOne(scope: Scope, sort: string | undefined): Scope {
  return sort === undefined ? ofMove(scope) : withThings(scope, [sort]);
}

/** A change to a team or a place has that as its thing. */
export function ofChange(attribute: string, scope: Scope): Scope {
  const shape = scope.findings.attribute(attribute, null, null)?.shape;
  return withThings(ofMove(scope), shape?.kind === "thing" ? [shape.sort] : []);
}

export function ofNative(move: string, scope: Scope): Scope {
  const { link, isOfThings } = byName(scope.findings.natives.deeds, move);
  return ofMove(scope, link === undefined || isOfThings ? [] : [TARGET]);
}

export function checkIfAny(condition: Condition | null, scope: Scope): Condition | null {
  return condition && checkCondition(condition, scope);
}

export function checkSlot(slot: Slot, scope: Scope): Slot {
  if (slot.kind === "amount") scope.findings.use("resource", slot.resource);
  if (slot.kind === "new") scope.findings.use("sort", slot.sort);
  if (!("who" in slot)) return slot;
  const who = checkDescription(slot.who, ofMove(scope));
  return sortOf(who) === undefined ? { ...slot, kind: "player", who } : { kind: "thing", who };
}

export function checkPrice(price: Price, scope: Scope, kind: "resource" | "sort" = "resource"): Price {
  const parts = partsOf(price).map(({ resource, value }) => {
    scope.findings.use(kind, resource);
    return { resource, value: checkKept(value, scope) };
  });
  scope.findings.require(
    new Set(parts.map(({ resource }) => resource)).size === parts.length,
    "a list has the same currency twice",
  );
  return priceOf(parts) ?? price;
}

export function checkLeave({ who, provided, limit }: Leave, scope: Scope): Leave {
  return {
    who: checkWho(who, scope),
    provided: checkIfAny(provided, scope),
    limit: limit && checkQuota(limit, scope.findings),
  };
}

/** Those whom a standing sentence is about must be known before any move is made. */
export function checkWho(who: Description, { findings }: Scope): Description {
  return checkPlayers(who, emptyScope(findings));
}

export function checkDeed(deed: Deed, outer: Scope): [Deed, Scope] {
  const { findings } = outer;
  const scope = ofMove(outer);
  switch (deed.kind) {
    case "native": {
      const check = byName(findings.natives.deeds, deed.move).isOfThings ? checkDescription : checkPlayers;
      return [
        deed.target ? { ...deed, target: check(deed.target, scope) } : deed,
        ofNative(deed.move, outer),
      ];
    }
    case "trade":
      findings.use("resource", deed.resource);
      return [deed, { ...scope, amounts: 1 }];
    case "give":
      findings.use("goods", deed.resource);
      return [
        { ...deed, to: deed.to && checkParty(deed.to, scope) },
        { ...ofMove(outer, [TARGET]), amounts: 1 },
      ];
    case "gain":
      findings.use("resource", deed.resource);
      return [deed, scope];
    case "change":
      return [deed, ofChange(deed.attribute, outer)];
    case "act": {
      const slots = slotsOf(findings.vocabulary, deed.action);
      findings.use("action", deed.action);
      const target = deed.target && checkDescription(deed.target, scope);
      const [sort, sorts] = [target && sortOf(target), sortsIn(slots)];
      findings.require(
        !target || (sort ? sorts : targetsOf(slots)).length > 0,
        `to ${deed.action} is not done to ${sort ? "a thing" : "another player"}`,
      );
      const among = withThings(outer, sort ? [sort, ...sorts.slice(1)] : sorts);
      return [
        { ...deed, target },
        { ...ofMove(among, targetsOf(slots)), ...given(slots) },
      ];
    }
  }
}
