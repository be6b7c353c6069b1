/** What a whole sentence of a rule says. */

import { z } from "zod";
import { diceSchema, type Dice } from "../../english/dice.ts";
import { recurrenceSchema, type Recurrence } from "../../english/recurrence.ts";
import { stepsSchema, type Step } from "./effects.ts";
import {
  conditionSchema,
  descriptionSchema,
  fundSchema,
  particularsSchema,
  partySchema,
  traitSchema,
  valueSchema,
  type Condition,
  type Description,
  type Fund,
  type Particulars,
  type Party,
  type Trait,
  type Value,
} from "./expressions.ts";
import { quotaSchema, type Quota } from "./quota.ts";
import { closedUnion } from "./union.ts";

/** Raised by a release that adds to the unions in this folder, so that an earlier one refuses its games. 0.3.0 has 2. */
export const LANGUAGE_VERSION = 2;

/** What sets a trigger off. */
export type Cue =
  | { kind: "schedule"; when: Recurrence }
  | { kind: "occasion"; occasion: string; particulars: Particulars; provided: Condition | null }
  /** Something turns true of a player, or of a thing if the trait names a sort. A fall is only of one who was above the mark. */
  | { kind: "one-turns"; trait: Trait; provided: Condition | null; isFall?: true | undefined }
  /** Its steps happen in place of a gain or a loss. */
  | { kind: "would"; way: "gain" | "lose"; resource: string; provided: Condition | null }
  | { kind: "game-turns"; condition: Condition };

export type Shape =
  | { kind: "number"; start: number }
  | { kind: "choice"; options: string[]; start: string | null }
  | { kind: "player"; start: string | null }
  | { kind: "thing"; sort: string; start: string | null }
  | { kind: "text"; start: string | null };

/** What follows the name of an invented action, in order. */
export type Slot =
  /** Words that are always the same, such as "on". */
  | { kind: "words"; words: string }
  /** "A player" may be the one who acts, and "another player" may not. */
  | { kind: "player"; who: Description; mayBeMover?: true | undefined }
  | { kind: "thing"; who: Description }
  /** The move makes it, for the one who acts. */
  | { kind: "new"; sort: string; isNamed: boolean }
  | { kind: "amount"; resource: string | null }
  | { kind: "choice"; options: string[] }
  | { kind: "text" };

/** The moves that a sentence forbids or limits. Null stands for any. */
export type Deed =
  | { kind: "native"; move: string; target?: Description | undefined }
  | { kind: "trade"; direction: Direction; resource: string | null }
  | { kind: "give"; resource: string | null; to: Party | null }
  | { kind: "change"; attribute: string }
  /** No move, but a limit may count it. */
  | { kind: "gain"; resource: string }
  | { kind: "act"; action: string; target: Description | null };

export type Direction = "buy" | "sell";

export interface Price {
  resource: string;
  value: Value;
  /** The rest of a list: "2 shells and 1 hat". */
  others?: { resource: string; value: Value }[] | undefined;
}

export function partsOf({ others = [], ...first }: Price): [Price, ...Price[]] {
  return [first, ...others];
}

export function priceOf([first, ...others]: readonly Price[]): Price | null {
  return first && others.length > 0 ? { ...first, others } : (first ?? null);
}

/** Of a statement that may hold only at times. */
interface Conditional {
  provided?: Condition | null | undefined;
}

/** What a cap counts, if not one currency: things of a sort, each member of a group, or all of them together. */
const countingSchema = z.enum(["things", "each", "all"]);
export type Counting = z.infer<typeof countingSchema>;

/** On what terms a move may be made. */
export interface Leave {
  who: Description;
  provided: Condition | null;
  limit: Quota | null;
}

export type Statement =
  | { kind: "trigger"; cue: Cue; steps: Step[] }
  /** Its owner is "player", "game" or a sort. */
  | { kind: "attribute"; name: string; owner: string; shape: Shape }
  /** One that `isOfHolding` is a floor, and its attribute is a currency. */
  | ({
      kind: "bound";
      attribute: string;
      side: "above" | "below";
      mark: number | Value;
      isOfHolding?: true | undefined;
    } & Conditional)
  /** With no condition, it is given and taken away by effects. */
  | { kind: "status"; name: string; condition: Condition | null; sort?: string | undefined }
  | { kind: "title"; name: string; who: Description }
  | { kind: "fund"; name: string }
  /** Its `roll` is made with each use, for other sentences to go by. */
  | ({ kind: "action"; name: string; slots: Slot[]; cost: Price | null; roll?: Dice | undefined } & Leave)
  | ({ kind: "changing"; attribute: string; cost: Price | null } & Leave)
  /** Grants a built-in move that nobody has without it, such as a veto. */
  | ({ kind: "power"; move: string; cost: Price | null } & Leave)
  /** What may be given is a resource or a sort. */
  | ({ kind: "giving"; resources: string[]; to: Description | Fund } & Leave)
  | ({ kind: "offer"; direction: Direction; resource: string; lot: number; price: Price } & Leave)
  | { kind: "prohibition"; who: Description; deed: Deed; provided: Condition | null }
  /** `isOfItems` counts what changes hands, and not moves. */
  | ({ kind: "limit"; who: Description; deed: Deed; limit: Quota; isOfItems: boolean } & Conditional)
  | ({
      kind: "cap";
      who: Party;
      resource: string;
      most: Value;
      counting?: Counting | undefined;
    } & Conditional)
  /** Each is given it once, when they first fit the description. */
  | ({ kind: "start"; who: Description; goods: Price; isOfThings: boolean } & Conditional)
  /** One name for several currencies or sorts. */
  | { kind: "group"; name: string; members: string[] }
  | { kind: "goal"; condition: Condition };

const name = z.string();
const direction = z.enum(["buy", "sell"]);
const provided = conditionSchema.nullable();
const conditional = { provided: conditionSchema.nullish() };
const partSchema = z.object({ resource: name, value: valueSchema });
export const priceSchema = partSchema.extend({ others: z.array(partSchema).optional() });
const leave = { who: descriptionSchema, provided, limit: quotaSchema.nullable() };

export const cueSchema = closedUnion<Cue>(() => ({
  schedule: { when: recurrenceSchema },
  occasion: { occasion: name, particulars: particularsSchema, provided },
  "one-turns": { trait: traitSchema, provided, isFall: z.literal(true).optional() },
  would: { way: z.enum(["gain", "lose"]), resource: name, provided },
  "game-turns": { condition: conditionSchema },
}));

const shapeSchema = closedUnion<Shape>(() => ({
  number: { start: z.int() },
  choice: { options: z.array(name), start: name.nullable() },
  player: { start: name.nullable() },
  thing: { sort: name, start: name.nullable() },
  text: { start: z.string().nullable() },
}));

const slotSchema = closedUnion<Slot>(() => ({
  words: { words: z.string() },
  player: { who: descriptionSchema, mayBeMover: z.literal(true).optional() },
  thing: { who: descriptionSchema },
  new: { sort: name, isNamed: z.boolean() },
  amount: { resource: name.nullable() },
  choice: { options: z.array(name) },
  text: {},
}));

const deedSchema = closedUnion<Deed>(() => ({
  native: { move: name, target: descriptionSchema.optional() },
  trade: { direction, resource: name.nullable() },
  give: { resource: name.nullable(), to: partySchema.nullable() },
  change: { attribute: name },
  gain: { resource: name },
  act: { action: name, target: descriptionSchema.nullable() },
}));

export const statementSchema = closedUnion<Statement>(() => ({
  trigger: { cue: cueSchema, steps: stepsSchema },
  attribute: { name, owner: name, shape: shapeSchema },
  bound: {
    attribute: name,
    side: z.enum(["above", "below"]),
    mark: z.union([z.int(), valueSchema]),
    isOfHolding: z.literal(true).optional(),
    ...conditional,
  },
  status: { name, condition: provided, sort: name.optional() },
  title: { name, who: descriptionSchema },
  fund: { name },
  action: {
    name,
    slots: z.array(slotSchema),
    cost: priceSchema.nullable(),
    roll: diceSchema.optional(),
    ...leave,
  },
  changing: { attribute: name, cost: priceSchema.nullable(), ...leave },
  power: { move: name, cost: priceSchema.nullable(), ...leave },
  giving: { resources: z.array(name), to: z.union([descriptionSchema, fundSchema]), ...leave },
  offer: { direction, resource: name, lot: z.int(), price: priceSchema, ...leave },
  prohibition: { who: descriptionSchema, deed: deedSchema, provided },
  limit: {
    who: descriptionSchema,
    deed: deedSchema,
    limit: quotaSchema,
    isOfItems: z.boolean(),
    ...conditional,
  },
  cap: {
    who: partySchema,
    resource: name,
    most: valueSchema,
    counting: countingSchema.optional(),
    ...conditional,
  },
  start: { who: descriptionSchema, goods: priceSchema, isOfThings: z.boolean(), ...conditional },
  group: { name, members: z.array(name) },
  goal: { condition: conditionSchema },
}));
