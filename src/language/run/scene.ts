/** What a program needs of the game that it runs in. */

import { z } from "zod";
import type { Dice } from "../../english/dice.ts";
import type { Duration } from "../../english/durations.ts";
import type { Moment } from "../../english/moments.ts";
import type { Share } from "../../english/numbers.ts";
import type { Beat, Bidding, Message, Result, Step } from "../syntax/effects.ts";
import type { Condition, Description, Gauge, Particulars, Trait } from "../syntax/expressions.ts";
import { isThing } from "../syntax/things.ts";
import type { Member } from "../syntax/union.ts";

/** One who can hold things or have attributes. */
export type Account =
  | { kind: "player"; player: string }
  | { kind: "thing"; thing: string }
  | { kind: "fund"; fund: string }
  | { kind: "game" };

export function accountOf(member: string): Account {
  return isThing(member) ? { kind: "thing", thing: member } : { kind: "player", player: member };
}

/** The player's name or the thing's id; null for the game or a fund. */
export function memberOf(account: Account): string | null {
  if (account.kind === "thing") return account.thing;
  return account.kind === "player" ? account.player : null;
}

/** A wait, once its number is worked out. */
export interface Lapse {
  readonly times: number;
  readonly of: Duration | Beat;
}

/** What is auctioned: one thing, or goods that the game supplies. */
export type Lot = { thing: string } | { resource: string; count: number };

/** The value of an attribute. A player or an option is its name, a thing its id, and null is none. */
export type Held = number | string | null;

/** What an occasion or a move gives the steps that follow from it. A delayed step stores them. */
export const bindingsSchema = z.object({
  roles: z.record(z.string(), z.array(z.string())),
  amounts: z.array(z.int()).optional(),
  options: z.array(z.string()).optional(),
  text: z.string().optional(),
  roll: z.int().optional(),
  /** Each as a numerator and a denominator. */
  values: z.record(z.string(), z.tuple([z.int(), z.int()])).optional(),
  /** The amount is a number of items, and the steps are run for each. */
  isOfEach: z.literal(true).optional(),
});
export type Bindings = z.infer<typeof bindingsSchema>;

interface Sum {
  readonly resource: string;
  readonly count: number;
}

/** What an effect lacked: the means to pay a price, what a price was to buy, or goods that had no price. */
export const wantSchema = z.enum(["price", "purchase", "goods"]);
export type Want = z.infer<typeof wantSchema>;

/** A message, with what it came to when it was told. */
export interface Tidings {
  readonly message: Message;
  /** Each with its holder, where the message is of several holders' attributes. */
  readonly answers: readonly { readonly held: Held; readonly holder?: string | null }[];
}

/** The game, to be looked at. */
export interface Scene {
  /** The players in seating order, or the things of a sort from the oldest. */
  all(sort?: string): readonly string[];
  exists(member: string): boolean;
  named(sort: string, name: string): readonly string[];
  neighboursOf(thing: string): readonly string[];
  textOf(thing: string): string;
  /** These players' own, if the sort is one that a mechanic keeps for each player. */
  personal(sort: string, players: readonly string[], on?: readonly string[]): string[] | undefined;
  measure(account: Account, gauge: Exclude<Gauge, { kind: "things" }>): number;
  startOf(gauge: Gauge, sort: string | undefined): number;
  optionsOf(account: Account, attribute: string): readonly string[];
  attribute(account: Account, name: string): Held;
  isConferred(player: string, status: string): boolean;
  /** A status is theirs while any of these holds of them. */
  definitionsOf(status: string, sort: string | undefined): readonly Condition[];
  /** Who holds a position, or the description that a title stands for. */
  holderOf(title: string): string | Description | null;
  fact(name: string, player: string): boolean;
  /** The things of which a fact is so, such as the rules that a proposal amends. */
  objectsOf(fact: string, member: string): readonly string[];
  figure(name: string): number;
  /** Each player as often as they did it, the latest first. */
  whoDid(past: Omit<Member<Trait, "did">, "kind">, meter: Meter): readonly string[];
  /** 1 is Monday. */
  weekday(): number;
  /** The date as YYYY-MM-DD, and the minutes since midnight. */
  now(): { date: string; minute: number };
  /** In milliseconds. Null if it is past. */
  timeUntil(moment: Moment): number | null;
}

/** The game, to be changed. */
export interface Stage extends Scene {
  roll(dice: Dice, purpose: string): { total: number; working: string };
  /** Rolls in public, as a step of its own. */
  rollAloud(dice: Dice): number;
  pick(members: readonly string[]): string | undefined;
  revenue(share: Share): Sum[];
  /** The most that can be taken from them. */
  means(account: Account, resource: string): number;
  /** False if they may have none of it. `rolled` is the working of any dice that decided it. */
  gain(account: Account, sum: Sum, rolled: readonly string[]): boolean;
  lose(account: Account, sum: Sum, rolled: readonly string[]): void;
  /** False if they cannot pay it all. */
  charge(account: Account, price: Sum, rolled: readonly string[]): boolean;
  /** False if any payee gets less than `each`. */
  transfer(
    payment: { from: Account; payees: readonly Account[]; each: Sum; isPrice: boolean },
    rolled: readonly string[],
  ): boolean;
  /** Does work in which prices are paid, and undoes it unless it gives true. */
  bargain(work: () => boolean): boolean;
  goWithout(account: Account, want: Want): void;
  set(
    account: Account,
    gauge: Exclude<Gauge, { kind: "things" }>,
    to: number,
    rolled: readonly string[],
  ): void;
  assign(account: Account, attribute: string, held: Held, rolled: readonly string[]): void;
  confer(player: string, status: string, lasting: Lapse | null): void;
  lift(player: string, status: string): void;
  win(player: string): void;
  /** Gives its id, or null if they may have no more. */
  make(sort: string, owner: string | null): string | null;
  /** False if they may have no more. */
  take(thing: string, owner: string, rolled: readonly string[]): boolean;
  destroy(thing: string): void;
  /** The currencies and the sorts that a group names. */
  goodsIn(group: string): { resources: string[]; sorts: string[] };
  auction(lot: Lot, terms: Bidding): void;
  /** Tells one player in private, or with null the list. */
  tell(player: string | null, tidings: Tidings, bindings: Bindings): void;
  conclude(action: string, result: Result, bindings: Bindings): void;
  /** Asks for a choice, and then runs `steps`. */
  offer(players: readonly string[], step: Member<Step, "choose">, steps: Step[], bindings: Bindings): void;
  act(name: string, member: string, particulars: Particulars): void;
  defer(delay: Lapse, step: Member<Step, "later">, bindings: Bindings): void;
  ask(players: readonly string[], step: Member<Step, "ask">, bindings: Bindings): void;
}

/** A rule's own fault, such as dividing by zero. Its message follows "since". */
export class Failure extends Error {
  /** "rule 5", once it is known whose fault it is. */
  source: string | undefined;
}

export class Exhaustion extends Failure {}

/** A look costs 1 and a change 10, so a hundred players who each pay all the others take about 110,000. */
const BUDGET = 500_000;
export const CHANGE = 10;
export const MAKING = 100;

/** Work is counted and never timed, so that a game plays alike on every machine. */
export class Meter {
  #left = BUDGET;

  spend(steps: number = 1): void {
    this.#left -= steps;
    if (this.#left < 0) throw new Exhaustion(`it takes more than ${BUDGET.toLocaleString("en")} steps`);
  }
}

/** The result, or the rule's own failure. Any other error is the bot's, and is thrown on. */
export function attempt<T>(work: () => T): T | Failure {
  try {
    return work();
  } catch (error) {
    if (error instanceof Failure) return error;
    throw error;
  }
}

/** For what must have an answer even if its rule fails, such as who has a status. */
export function orElse<T>(fallback: T, work: () => T): T {
  const result = attempt(work);
  return result instanceof Failure ? fallback : result;
}

/** Lays any failure in the work at the door of this rule, unless another has been blamed. */
export function under<T>({ source }: { source: string }, work: () => T): T {
  const result = attempt(work);
  if (!(result instanceof Failure)) return result;
  result.source ??= source;
  throw result;
}
