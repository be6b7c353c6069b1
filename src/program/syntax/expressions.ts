/** The parts of a program that look at the game and change nothing. */

import { z, type ZodType } from "zod";
import { diceSchema, type Dice } from "../../language/dice.ts";
import { durationSchema, type Duration } from "../../language/durations.ts";
import { shareSchema, type Share } from "../../language/numbers.ts";
import { closedUnion } from "./union.ts";

/** Something numeric that a player, a fund or the game has. */
export type Gauge = { kind: "resource"; resource: string } | { kind: "attribute"; attribute: string };

const comparisonSchema = z.enum(["at least", "more than", "fewer than", "at most", "exactly", "reached"]);
export type Comparison = z.infer<typeof comparisonSchema>;

/** Words whose meaning only the checker can tell. No checked program has them. */
export type Reference =
  { kind: "pronoun"; word: "they" | "them" | "that player" | "you" } | { kind: "alias"; alias: string };

/** Some players. */
export type Description =
  | { kind: "players"; trait: Trait | null }
  | { kind: "ranked"; trait: Trait | null; end: "most" | "fewest"; gauge: Gauge; places: number }
  | { kind: "random"; trait: Trait | null; count: number }
  | { kind: "named"; player: string }
  /** Of a position or a title. */
  | { kind: "holder"; title: string }
  /** The player whom an attribute names: "their Patron". */
  | { kind: "linked"; owner: Description | Game; attribute: string }
  | { kind: "nobody" }
  | { kind: "role"; role: string }
  /** The player whom a trait is being tried on, or an amount worked out for. */
  | { kind: "self" }
  | Reference;

export type Game = { kind: "game" };
export type Fund = { kind: "fund"; fund: string };
/** Whoever can hold a resource. */
export type Party = Description | Fund;
export type Owner = Party | Game;

/** The names that narrow something that happens: such as which resource or action, and in what way. */
export const particularsSchema = z.object({
  resource: z.string().optional(),
  position: z.string().optional(),
  action: z.string().optional(),
  fund: z.string().optional(),
  attribute: z.string().optional(),
  /** One of the words by which a mechanic tells its cases apart. */
  detail: z.string().optional(),
  /** Any of several such words. */
  details: z.array(z.string()).optional(),
});
export type Particulars = z.infer<typeof particularsSchema>;

export type Lately = { kind: "last"; length: Duration } | { kind: "this"; period: "day" | "week" | "month" };

/** What is or is not so of one player. */
export type Trait =
  | { kind: "has"; gauge: Gauge; comparison: Comparison; value: Value }
  | { kind: "status"; status: string }
  | { kind: "option"; attribute: string; option: string }
  | { kind: "link"; attribute: string; who: Description }
  /** One that a mechanic knows, such as being active. */
  | { kind: "fact"; fact: string }
  | { kind: "is"; who: Description }
  /** They had this role in the occasion, which several can: "voted for it". */
  | { kind: "part"; role: string }
  | { kind: "did"; past: string; particulars: Particulars; within: Lately }
  | { kind: "not"; trait: Trait }
  | { kind: "all"; traits: Trait[] }
  | { kind: "any"; traits: Trait[] };

const operatorSchema = z.enum(["plus", "minus", "times", "divided by", "smaller", "larger"]);
export type Operator = z.infer<typeof operatorSchema>;

export type Value =
  | { kind: "number"; number: number }
  | { kind: "dice"; dice: Dice }
  | { kind: "measure"; owner: Owner; gauge: Gauge }
  | { kind: "total"; trait: Trait | null; gauge: Gauge }
  | { kind: "count"; trait: Trait | null }
  /** One that a mechanic knows, such as the number of rules. */
  | { kind: "figure"; figure: string }
  | { kind: "roll" }
  /** An amount that the move gave, counted from 0. */
  | { kind: "argument"; place: number }
  | { kind: "share"; share: Share; of: Value }
  | { kind: "arithmetic"; operator: Operator; left: Value; right: Value }
  | { kind: "rounded"; way: "up" | "down" | "nearest"; of: Value };

export type Condition =
  /** "Every" is false of nobody, so whatever is said of a vacant position is false. */
  | { kind: "about"; quantity: "every" | "some" | "no"; who: Description; trait: Trait }
  | { kind: "compare"; left: Value; comparison: Comparison; right: Value }
  /** Of an attribute of the game. */
  | { kind: "option"; attribute: string; option: string }
  /** In the move. */
  | { kind: "chosen"; option: string }
  /** 1 is Monday. */
  | { kind: "weekday"; days: number[] }
  | { kind: "not"; condition: Condition }
  | { kind: "all"; conditions: Condition[] }
  | { kind: "any"; conditions: Condition[] };

const name = z.string();
const gameSchema = z.object({ kind: z.literal("game") });
export const fundSchema = z.object({ kind: z.literal("fund"), fund: name });

export const gaugeSchema = closedUnion<Gauge>(() => ({
  resource: { resource: name },
  attribute: { attribute: name },
}));

export const descriptionSchema: ZodType<Description> = closedUnion<Description>(() => ({
  players: { trait: traitSchema.nullable() },
  ranked: {
    trait: traitSchema.nullable(),
    end: z.enum(["most", "fewest"]),
    gauge: gaugeSchema,
    places: z.int(),
  },
  random: { trait: traitSchema.nullable(), count: z.int() },
  named: { player: name },
  holder: { title: name },
  linked: { owner: bearerSchema, attribute: name },
  nobody: {},
  role: { role: name },
  self: {},
  pronoun: { word: z.never() },
  alias: { alias: z.never() },
}));

/** Whoever can have an attribute. */
export const bearerSchema: ZodType<Description | Game> = z.union([gameSchema, descriptionSchema]);
export const partySchema: ZodType<Party> = z.union([descriptionSchema, fundSchema]);
export const ownerSchema: ZodType<Owner> = z.union([partySchema, gameSchema]);

const latelySchema = closedUnion<Lately>(() => ({
  last: { length: durationSchema },
  this: { period: z.enum(["day", "week", "month"]) },
}));

export const traitSchema: ZodType<Trait> = closedUnion<Trait>(() => ({
  has: { gauge: gaugeSchema, comparison: comparisonSchema, value: valueSchema },
  status: { status: name },
  option: { attribute: name, option: name },
  link: { attribute: name, who: descriptionSchema },
  fact: { fact: name },
  is: { who: descriptionSchema },
  part: { role: name },
  did: { past: name, particulars: particularsSchema, within: latelySchema },
  not: { trait: traitSchema },
  all: { traits: z.array(traitSchema) },
  any: { traits: z.array(traitSchema) },
}));

export const valueSchema: ZodType<Value> = closedUnion<Value>(() => ({
  number: { number: z.int() },
  dice: { dice: diceSchema },
  measure: { owner: ownerSchema, gauge: gaugeSchema },
  total: { trait: traitSchema.nullable(), gauge: gaugeSchema },
  count: { trait: traitSchema.nullable() },
  figure: { figure: name },
  roll: {},
  argument: { place: z.int() },
  share: { share: shareSchema, of: valueSchema },
  arithmetic: { operator: operatorSchema, left: valueSchema, right: valueSchema },
  rounded: { way: z.enum(["up", "down", "nearest"]), of: valueSchema },
}));

export const conditionSchema: ZodType<Condition> = closedUnion<Condition>(() => ({
  about: { quantity: z.enum(["every", "some", "no"]), who: descriptionSchema, trait: traitSchema },
  compare: { left: valueSchema, comparison: comparisonSchema, right: valueSchema },
  option: { attribute: name, option: name },
  chosen: { option: name },
  weekday: { days: z.array(z.int()) },
  not: { condition: conditionSchema },
  all: { conditions: z.array(conditionSchema) },
  any: { conditions: z.array(conditionSchema) },
}));
