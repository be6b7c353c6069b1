/** The parts of a program that change the game. */

import { z, type ZodType } from "zod";
import { beatSchema, type Beat } from "../../english/beats.ts";
import { diceSchema, type Dice } from "../../english/dice.ts";
import { durationSchema, type Duration } from "../../english/durations.ts";
import { momentSchema, type Moment } from "../../english/moments.ts";
import { shareSchema, type Share } from "../../english/numbers.ts";
import { periodSchema, type Period } from "../../english/periods.ts";
import {
  bearerSchema,
  conditionSchema,
  descriptionSchema,
  gaugeSchema,
  ownerSchema,
  particularsSchema,
  partySchema,
  valueSchema,
  type Condition,
  type Description,
  type Game,
  type Gauge,
  type Owner,
  type Particulars,
  type Party,
  type Value,
} from "./expressions.ts";
import { closedUnion } from "./union.ts";

/** It is rounded first, and then multiplied by `per`. */
export type Amount =
  | { kind: "sum"; resource: string; value: Value; per: Value | null }
  /** Of what players spent on purchases the day before, in whatever currencies. */
  | { kind: "revenue"; share: Share; per: Value | null };

export { beatSchema, type Beat };
export type Wait = Duration | { times: Value; of: Duration | Beat };
/** How long something is so. */
export type Lasting = Wait | { until: Moment };

/** What an attribute that is not a number can be set to. */
export type Datum =
  | { kind: "option"; option: string }
  | { kind: "player"; who: Description }
  | { kind: "text"; text: string }
  /** The next in its list, and after the last the first. */
  | { kind: "next" }
  /** Any in its list, each as likely as another. */
  | { kind: "random" }
  /** The choice or the text that the move gave. */
  | { kind: "given"; what: "choice" | "text" };

/** What a thing is made with, in place of an attribute's usual start. */
export type Fitting =
  | { attribute: string; value: Value }
  | { attribute: string; option: string }
  | { attribute: string; who: Description };

const goodsSchema = z.object({ of: z.enum(["sort", "group"]), name: z.string() });
export type Goods = z.infer<typeof goodsSchema>;

/** So many, or a share of all that there are. */
export type Portion = { count: Value } | { share: Share; way: "up" | "down" | "nearest" };

/** What the bot can tell. */
export type Message =
  | { kind: "text"; text: string }
  | { kind: "number"; value: Value }
  | { kind: "names"; who: Description }
  /** An attribute that is not a number. */
  | { kind: "held"; owner: Description | Game; attribute: string };

/** The occasions that steps and rules themselves bring about. */
export const CONCLUSION = "action-concluded";
export const DESTRUCTION = "thing-destroyed";
export const HANDOVER = "handover";
export const PAYMENT = "payment";

export const resultSchema = z.enum(["succeeds", "fails"]);
export type Result = z.infer<typeof resultSchema>;

export type Effect =
  | { kind: "gain"; who: Party; amount: Amount }
  /** One that `isPrice` is paid, and so may buy what comes with it. */
  | { kind: "lose"; who: Party; amount: Amount; isPrice?: true | undefined }
  /** Each payer pays each payee the amount. */
  | { kind: "pay"; who: Party; amount: Amount; to: Party }
  | { kind: "divide"; who: Party; amount: Amount; among: Description }
  | { kind: "set"; who: Owner; gauge: Gauge; to: Value }
  | { kind: "shift"; who: Description | Game; attribute: string; way: "up" | "down"; by: Value }
  | { kind: "assign"; who: Description | Game; attribute: string; to: Datum }
  | { kind: "become"; who: Description; status: string; lasting: Lasting | null }
  | { kind: "cease"; who: Description; status: string }
  | { kind: "win"; who: Description }
  /** What the game makes has no owner. */
  | {
      kind: "make";
      who: Description | Game;
      sort: string;
      count: Value;
      fittings?: Fitting[] | undefined;
      statuses?: string[] | undefined;
    }
  /** Each player takes the things in turn, so that each draws a different one. */
  | { kind: "take"; who: Description; things: Description }
  | { kind: "destroy"; who: Description }
  /** Items drawn one by one from all that they hold of a sort or a group. With nobody to go `to`, they are gone. */
  | { kind: "forfeit"; who: Description; goods: Goods; portion: Portion; to: Description | null }
  /** Of each of some things, or of goods that the game supplies. */
  | { kind: "auction"; who: Description | Game; goods: Amount | null; terms: Bidding }
  /** The game is told in public, and players in private. */
  | { kind: "tell"; who: Description | Game; message: Message }
  /** How the move in hand turns out, for other rules to follow. */
  | { kind: "conclude"; who: Description | Game; action: string; result: Result }
  /** One that a mechanic carries out, such as seating a holder. */
  | { kind: "native"; who: Description | Game; act: string; particulars: Particulars };

export const biddingSchema = z.object({
  currency: z.string(),
  length: periodSchema,
  /** A rolling auction's time starts afresh with each bid. */
  manner: z.enum(["open", "sealed", "rolling"]),
});
export type Bidding = z.infer<typeof biddingSchema>;

export const pollSchema = z.object({
  quantity: z.enum(["every", "most", "some"]),
  reply: z.enum(["agree", "object", "answer"]),
  within: periodSchema,
});
/** How many of those asked must reply, and how, for the answer to be yes. */
export type Poll = z.infer<typeof pollSchema>;

export interface Outcome {
  /** Null where all are equally likely. */
  odds: Share | null;
  steps: Step[];
}

export type Step =
  /** One sentence's effects, which pick all their players before anything changes. */
  | { kind: "do"; effects: Effect[]; isSimultaneous: boolean }
  | { kind: "if"; condition: Condition; steps: Step[]; otherwise: Step[] }
  | { kind: "roll"; dice: Dice }
  | { kind: "chance"; outcomes: Outcome[] }
  /** One that `restarts` cancels its earlier wait for the same players. */
  | { kind: "later"; delay: Wait; steps: Step[]; restarts?: true | undefined }
  | { kind: "ask"; who: Description; poll: Poll; steps: Step[]; otherwise: Step[] }
  /** The steps after it wait for the choice. */
  | { kind: "choose"; who: Description; options: string[]; within: Period }
  /** The checker resolves `alias` and drops it. */
  | { kind: "each"; who: Description; steps: Step[]; alias?: string | undefined }
  /** The count is worked out once, before the first time. */
  | { kind: "repeat"; times: Value; steps: Step[] }
  /** A condition that follows its effects, so that its "they" may be their subject. No checked program has it. */
  | { kind: "proviso"; step: Step; condition: Condition };

export function doing(effects: Effect[]): Step {
  return { kind: "do", effects, isSimultaneous: false };
}

const name = z.string();

const amountSchema = closedUnion<Amount>(() => ({
  sum: { resource: name, value: valueSchema, per: valueSchema.nullable() },
  revenue: { share: shareSchema, per: valueSchema.nullable() },
}));

export const waitSchema: ZodType<Wait> = z.union([
  durationSchema,
  z.object({ times: valueSchema, of: z.union([durationSchema, beatSchema]) }),
]);

const datumSchema = closedUnion<Datum>(() => ({
  option: { option: name },
  player: { who: descriptionSchema },
  text: { text: z.string() },
  next: {},
  random: {},
  given: { what: z.enum(["choice", "text"]) },
}));

const fittingSchema: ZodType<Fitting> = z.union([
  z.object({ attribute: name, value: valueSchema }),
  z.object({ attribute: name, option: name }),
  z.object({ attribute: name, who: descriptionSchema }),
]);

const portionSchema: ZodType<Portion> = z.union([
  z.object({ count: valueSchema }),
  z.object({ share: shareSchema, way: z.enum(["up", "down", "nearest"]) }),
]);

const messageSchema = closedUnion<Message>(() => ({
  text: { text: z.string() },
  number: { value: valueSchema },
  names: { who: descriptionSchema },
  held: { owner: bearerSchema, attribute: name },
}));

export const effectSchema = closedUnion<Effect>(() => ({
  gain: { who: partySchema, amount: amountSchema },
  lose: { who: partySchema, amount: amountSchema, isPrice: z.literal(true).optional() },
  pay: { who: partySchema, amount: amountSchema, to: partySchema },
  divide: { who: partySchema, amount: amountSchema, among: descriptionSchema },
  set: { who: ownerSchema, gauge: gaugeSchema, to: valueSchema },
  shift: { who: bearerSchema, attribute: name, way: z.enum(["up", "down"]), by: valueSchema },
  assign: { who: bearerSchema, attribute: name, to: datumSchema },
  become: {
    who: descriptionSchema,
    status: name,
    lasting: z.union([waitSchema, z.object({ until: momentSchema })]).nullable(),
  },
  cease: { who: descriptionSchema, status: name },
  win: { who: descriptionSchema },
  make: {
    who: bearerSchema,
    sort: name,
    count: valueSchema,
    fittings: z.array(fittingSchema).optional(),
    statuses: z.array(name).optional(),
  },
  take: { who: descriptionSchema, things: descriptionSchema },
  destroy: { who: descriptionSchema },
  forfeit: {
    who: descriptionSchema,
    goods: goodsSchema,
    portion: portionSchema,
    to: descriptionSchema.nullable(),
  },
  auction: { who: bearerSchema, goods: amountSchema.nullable(), terms: biddingSchema },
  tell: { who: bearerSchema, message: messageSchema },
  conclude: { who: bearerSchema, action: name, result: resultSchema },
  native: { who: bearerSchema, act: name, particulars: particularsSchema },
}));

export const stepSchema: ZodType<Step> = closedUnion<Step>(() => ({
  do: { effects: z.array(effectSchema), isSimultaneous: z.boolean() },
  if: { condition: conditionSchema, steps: stepsSchema, otherwise: stepsSchema },
  roll: { dice: diceSchema },
  chance: { outcomes: z.array(z.object({ odds: shareSchema.nullable(), steps: stepsSchema })) },
  later: { delay: waitSchema, steps: stepsSchema, restarts: z.literal(true).optional() },
  ask: { who: descriptionSchema, poll: pollSchema, steps: stepsSchema, otherwise: stepsSchema },
  choose: { who: descriptionSchema, options: z.array(name), within: periodSchema },
  each: { who: descriptionSchema, steps: stepsSchema, alias: z.never().optional() },
  repeat: { times: valueSchema, steps: stepsSchema },
  proviso: { step: z.never(), condition: z.never() },
}));

export const stepsSchema: ZodType<Step[]> = z.array(stepSchema);
