/** The parts of a program that look at the game and change nothing. */

import { z, type ZodType } from "zod";
import { diceSchema, type Dice } from "../../english/dice.ts";
import { momentSchema, type Moment } from "../../english/moments.ts";
import { shareSchema, type Share } from "../../english/numbers.ts";
import { periodSchema, type Period } from "../../english/periods.ts";
import { closedUnion } from "./union.ts";

/** Something numeric that a player, a thing, a fund or the game has. */
export type Gauge =
  | { kind: "resource"; resource: string }
  | { kind: "attribute"; attribute: string }
  /** How many things of a sort they own. */
  | { kind: "things"; sort: string };

const comparisonSchema = z.enum(["at least", "more than", "fewer than", "at most", "exactly", "reached"]);
export type Comparison = z.infer<typeof comparisonSchema>;

/** Words whose meaning only the checker can tell. No checked program has them. */
export type Reference =
  | { kind: "pronoun"; word: "they" | "them" | "that player" | "the player" | "you" | "it" }
  | { kind: "alias"; alias: string; sort?: string | undefined }
  /** "that ship". */
  | { kind: "that"; sort: string };

/** Some players, or some things of one sort. A trait makes it the latter by naming the sort. */
export type Description =
  | { kind: "those"; trait: Trait | null }
  | { kind: "ranked"; trait: Trait | null; end: "most" | "fewest"; gauge: Gauge; places: number }
  | { kind: "random"; trait: Trait | null; count: number; weight?: Gauge | undefined }
  /** By when each did something: `skip` are passed over, and then `count` are taken. */
  | { kind: "ordered"; trait: Trait | null; deed: Trait; end: "first" | "last"; skip: number; count: number }
  | { kind: "thing"; sort: string; name: string }
  /** "their kiln". */
  /** `on` is for a sort such as votes, of which a player has one on each proposal. */
  | { kind: "owned"; sort: string; owner: Description; on?: Description | undefined }
  | { kind: "named"; player: string }
  /** Of a position or a title. */
  | { kind: "holder"; title: string }
  /** Whom or what an attribute names: "their Patron". */
  | { kind: "linked"; owner: Description | Game; attribute: string; sort?: string | undefined }
  | { kind: "nobody" }
  | { kind: "role"; role: string; sort?: string | undefined }
  /** The player whom a trait is being tried on, or an amount worked out for. */
  | { kind: "self" }
  /** The same, of a thing. */
  | { kind: "itself"; sort: string }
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
  sort: z.string().optional(),
  /** One of the words by which a mechanic tells its cases apart. */
  detail: z.string().optional(),
  /** Any of several such words. */
  details: z.array(z.string()).optional(),
  /** It is about each item, where several change hands at once. */
  isOfEach: z.literal(true).optional(),
});
export type Particulars = z.infer<typeof particularsSchema>;

export type Lately =
  /** Of turns, rounds or votes, the present one is among the last. */
  { kind: "last"; length: Period } | { kind: "this"; period: "day" | "week" | "month" };

/** What is or is not so of one player or thing. */
export type Trait =
  | { kind: "has"; gauge: Gauge; comparison: Comparison; value: Value }
  | { kind: "status"; status: string }
  | { kind: "option"; attribute: string; option: string }
  | { kind: "link"; attribute: string; who: Description }
  /** A choice or a text has yet to be given. */
  | { kind: "blank"; attribute: string }
  /** "has the same Word as the Captain". Two that have none are not alike. */
  | { kind: "alike"; attribute: string; who: Description }
  /** "owns at least 2 Fresh tickets". */
  | { kind: "owns"; sort: string; status: string; comparison: Comparison; count: number }
  | { kind: "sort"; sort: string }
  | { kind: "near"; who: Description }
  /** Of a rule or a proposal. */
  | { kind: "quotes"; words: string }
  /** One that a mechanic knows, such as being active. An `object` narrows it, as in "amends an immutable rule". */
  | { kind: "fact"; fact: string; object?: Description | undefined }
  | { kind: "is"; who: Description }
  /** They had this role in the occasion, which several can: "voted for it". */
  | { kind: "part"; role: string }
  | { kind: "did"; past: string; particulars: Particulars; within: Lately }
  | { kind: "not"; trait: Trait }
  | { kind: "all"; traits: Trait[] }
  | { kind: "any"; traits: Trait[] };

const operatorSchema = z.enum(["plus", "minus", "times", "divided by", "modulo", "smaller", "larger"]);
export type Operator = z.infer<typeof operatorSchema>;

const statisticSchema = z.enum(["highest", "lowest", "average", "total"]);
export type Statistic = z.infer<typeof statisticSchema>;

export type Value =
  | { kind: "number"; number: number }
  | { kind: "dice"; dice: Dice }
  | { kind: "measure"; owner: Owner; gauge: Gauge }
  | { kind: "total"; trait: Trait | null; gauge: Gauge }
  | { kind: "count"; trait: Trait | null }
  /** Of any description. The total of all who have a trait is a `total`. */
  | { kind: "summary"; statistic: Statistic; who: Description; gauge: Gauge }
  /** How many different values an attribute has among them, blanks aside. */
  | { kind: "variety"; who: Description; attribute: string }
  /** One that a mechanic knows, such as the number of rules. */
  | { kind: "figure"; figure: string }
  /** The latest in its steps, or else the one that was made for the move in hand. */
  | { kind: "roll" }
  /** The roll or the move's amount, whichever there is. No checked program has it. */
  | { kind: "pronoun"; word: "that many" }
  /** The dice, rolled so many times over. */
  | { kind: "rolls"; dice: Dice; times: Value }
  /** A whole number at random. It is `high` if that is below `low`. */
  | { kind: "between"; low: Value; high: Value }
  /** How often a player has done something. */
  | { kind: "times"; who: Description; past: string; particulars: Particulars; within: Lately }
  /** One that comes with the occasion, such as a proposal's number. */
  | { kind: "given"; name: string }
  /** An amount that the move gave, counted from 0. */
  | { kind: "argument"; place: number }
  | { kind: "share"; share: Share; of: Value }
  | { kind: "arithmetic"; operator: Operator; left: Value; right: Value }
  | { kind: "rounded"; way: "up" | "down" | "nearest"; of: Value };

const sideSchema = z.enum(["before", "on", "after"]);
export type Side = z.infer<typeof sideSchema>;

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
  /** The mark has a date, or is a time of each day. It is "after" once it has struck. */
  | { kind: "time"; side: Side; mark: Moment }
  | { kind: "not"; condition: Condition }
  | { kind: "all"; conditions: Condition[] }
  | { kind: "any"; conditions: Condition[] };

const name = z.string();
const gameSchema = z.object({ kind: z.literal("game") });
export const fundSchema = z.object({ kind: z.literal("fund"), fund: name });

export const gaugeSchema = closedUnion<Gauge>(() => ({
  resource: { resource: name },
  attribute: { attribute: name },
  things: { sort: name },
}));

export const descriptionSchema: ZodType<Description> = closedUnion<Description>(() => ({
  those: { trait: traitSchema.nullable() },
  ranked: {
    trait: traitSchema.nullable(),
    end: z.enum(["most", "fewest"]),
    gauge: gaugeSchema,
    places: z.int(),
  },
  random: { trait: traitSchema.nullable(), count: z.int(), weight: gaugeSchema.optional() },
  ordered: {
    trait: traitSchema.nullable(),
    deed: traitSchema,
    end: z.enum(["first", "last"]),
    skip: z.int(),
    count: z.int(),
  },
  thing: { sort: name, name },
  owned: { sort: name, owner: descriptionSchema, on: descriptionSchema.optional() },
  named: { player: name },
  holder: { title: name },
  linked: { owner: bearerSchema, attribute: name, sort: name.optional() },
  nobody: {},
  role: { role: name, sort: name.optional() },
  self: {},
  itself: { sort: name },
  that: { sort: z.never() },
  pronoun: { word: z.never() },
  alias: { alias: z.never(), sort: z.never().optional() },
}));

/** Whoever can have an attribute. */
export const bearerSchema: ZodType<Description | Game> = z.union([gameSchema, descriptionSchema]);
export const partySchema: ZodType<Party> = z.union([descriptionSchema, fundSchema]);
export const ownerSchema: ZodType<Owner> = z.union([partySchema, gameSchema]);

const latelySchema = closedUnion<Lately>(() => ({
  last: { length: periodSchema },
  this: { period: z.enum(["day", "week", "month"]) },
}));

export const traitSchema: ZodType<Trait> = closedUnion<Trait>(() => ({
  has: { gauge: gaugeSchema, comparison: comparisonSchema, value: valueSchema },
  status: { status: name },
  option: { attribute: name, option: name },
  link: { attribute: name, who: descriptionSchema },
  blank: { attribute: name },
  alike: { attribute: name, who: descriptionSchema },
  owns: { sort: name, status: name, comparison: comparisonSchema, count: z.number() },
  sort: { sort: name },
  near: { who: descriptionSchema },
  quotes: { words: z.string() },
  fact: { fact: name, object: descriptionSchema.optional() },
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
  summary: { statistic: statisticSchema, who: descriptionSchema, gauge: gaugeSchema },
  variety: { who: descriptionSchema, attribute: name },
  figure: { figure: name },
  roll: {},
  pronoun: { word: z.never() },
  rolls: { dice: diceSchema, times: valueSchema },
  between: { low: valueSchema, high: valueSchema },
  times: { who: descriptionSchema, past: name, particulars: particularsSchema, within: latelySchema },
  given: { name },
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
  time: { side: sideSchema, mark: momentSchema },
  weekday: { days: z.array(z.int()) },
  not: { condition: conditionSchema },
  all: { conditions: z.array(conditionSchema) },
  any: { conditions: z.array(conditionSchema) },
}));
