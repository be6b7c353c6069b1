/** Where an expression is worked out, and what can be looked up there without working out another. */

import type { Dice } from "../../english/dice.ts";
import { DOER } from "../syntax/build.ts";
import type { Gauge } from "../syntax/expressions.ts";
import { isThing, OWNER, sortOfId, THING } from "../syntax/things.ts";
import {
  accountOf,
  Failure,
  memberOf,
  type Account,
  type Bindings,
  type Meter,
  type Scene,
} from "./scene.ts";

/** Definitions that rest on one another more deeply than this are taken to run in a circle. */
const DEEPEST = 20;
const WIDEST_RANGE = 1_000_000;

export interface Context {
  readonly scene: Scene;
  readonly meter: Meter;
  readonly bindings: Bindings;
  readonly self?: string | undefined;
  readonly itself?: string | undefined;
  /** For asking whether a player who stands in for a position may do what its holder may. */
  readonly standIn?: { readonly player: string; readonly position: string } | undefined;
  readonly depth?: number | undefined;
  /** Only steps have it. */
  readonly chance?:
    | {
        roll(dice: Dice): number;
        /** `chances` are each one's, where they are not equal. */
        pick(members: readonly string[], count: number, chances?: readonly number[]): string[];
      }
    | undefined;
}

/** The context in which a status or a title is worked out from its own rule. */
export function ofDefinition({ scene, meter, depth = 0 }: Context, name: string, player?: string): Context {
  if (depth >= DEEPEST) throw new Failure(`the meaning of "${name}" runs in a circle`);
  return {
    scene,
    meter,
    depth: depth + 1,
    bindings: { roles: player === undefined ? {} : { [isThing(player) ? THING : DOER]: [player] } },
  };
}

export function chanceIn({ chance }: Context): NonNullable<Context["chance"]> {
  if (!chance) throw new Failure("dice cannot be rolled here");
  return chance;
}

export function ownedBy(owners: readonly string[], sort: string, { scene, meter }: Context): string[] {
  const all = scene.all(sort);
  meter.spend(all.length);
  return all.filter((thing) => owners.some((owner) => scene.attribute(accountOf(thing), OWNER) === owner));
}

export function measured(account: Account, gauge: Gauge, context: Context): number {
  return gauge.kind === "things"
    ? ownedBy([memberOf(account) ?? ""], gauge.sort, context).length
    : context.scene.measure(account, gauge);
}

/** The context in which "they" or "it" is this one. */
export function focusedOn(member: string, context: Context): Context {
  if (member === context.self || member === context.itself) return context;
  // Spelt out, since a spread here was the dearest step of all.
  const { scene, meter, bindings, standIn, depth, chance } = context;
  const self = isThing(member) ? context.self : member;
  const itself = isThing(member) ? member : context.itself;
  return { scene, meter, bindings, self, itself, standIn, depth, chance } satisfies Record<
    keyof Context,
    unknown
  >;
}

/** Words are found whole, in any case, however they are wrapped or punctuated. */
export function inWords(text: string): string {
  return ` ${text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim()} `;
}

/** A sloop goes by its id among ships too. */
export function isOfSort(member: string, sort: string | undefined, { scene }: Context): boolean {
  if (sortOfId(member) === sort) return true;
  return sort !== undefined && isThing(member) && scene.named(sort, member).length > 0;
}

export function atRandom(low: number, high: number, context: Context): number {
  if (high <= low) return high;
  if (high - low >= WIDEST_RANGE)
    throw new Failure(`a random number is one of at most ${WIDEST_RANGE.toLocaleString("en")}`);
  return chanceIn(context).roll({ count: 1, sides: high - low + 1, plus: low - 1 });
}
