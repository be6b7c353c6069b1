import { z } from "zod";
import { defineEvent, defineSlice, type Slice, type StateView } from "../state.ts";
import { clauseSchema } from "./clause.ts";

const sentenceSchema = z.object({
  text: z.string(),
  /** Empty for prose. */
  clauses: z.array(clauseSchema),
  /** The neighbouring sentence that keeps a readable one prose. */
  qualifiedBy: z.string().optional(),
  /** Why a sentence that the grammar could follow has no meaning. */
  problem: z.string().optional(),
  /** It stands below "For the bot:". */
  isExact: z.literal(true).optional(),
});
export type RuleSentence = z.infer<typeof sentenceSchema>;

/** A rule's text with its reading, which never changes once stored. */
export const wordingSchema = z.object({
  title: z.string().nullable(),
  text: z.string(),
  sentences: z.array(sentenceSchema),
});
export type Wording = z.infer<typeof wordingSchema>;

export const ruleSchema = wordingSchema.extend({
  /** Null in the preamble. */
  number: z.int().nullable(),
  version: z.int(),
  creator: z.string().nullable(),
  enactedAt: z.number(),
  /** Its own mark, from a file or a transmutation, which comes before what any sentence says of it. */
  isImmutable: z.boolean().optional(),
  /** The numbers that it has had before, the first first. */
  formerly: z.array(z.int()).optional(),
  /** The name of the proposal whose only new rule it was. It is shown for want of a title, and nothing is read by it. */
  caption: z.string().optional(),
});
export type Rule = z.infer<typeof ruleSchema>;

/** A clause that the game goes by although no rule in force says it. */
export const fallbackSchema = z.object({
  clause: clauseSchema,
  /** The rule that last said it; null if it was assumed at the founding. */
  rule: z.int().nullable(),
});
export type Fallback = z.infer<typeof fallbackSchema>;

export interface Ruleset {
  /** Oldest first, which is also the order of their numbers. */
  readonly rules: readonly Rule[];
  readonly fallbacks: readonly Fallback[];
  readonly nextNumber: number;
  /** For each number that a rule took after its first, that first one. */
  readonly origins?: ReadonlyMap<number, number>;
  /** The latest date, as YYYY-MM-DD, for which a rule has waited. */
  readonly today: string;
  /** How often each clause has failed since its rule last changed. */
  readonly failures: readonly {
    readonly rule: number | null;
    readonly identity: string;
    readonly count: number;
  }[];
}

/** A trigger that has failed so often is suspended. */
export const MOST_FAILURES = 3;

export const ruleset: Slice<Ruleset> = defineSlice<Ruleset>("ruleset", {
  rules: [],
  fallbacks: [],
  nextNumber: 1,
  today: "",
  failures: [],
});

const causeSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("founding") }),
  z.object({ kind: z.literal("proposal"), number: z.int(), name: z.string(), by: z.string() }),
  z.object({ kind: z.literal("expiry") }),
  z.object({ kind: z.literal("rule"), source: z.string() }),
  /** By the organiser, unless a motion made it. */
  z.object({ kind: z.literal("correction"), reason: z.string(), motion: z.int().optional() }),
]);
export type Cause = z.infer<typeof causeSchema>;

export function sayCause(cause: Cause): string {
  switch (cause.kind) {
    case "founding":
      return "at the founding";
    case "proposal":
      return `by ${cause.by}'s proposal #${cause.number} (${cause.name})`;
    case "expiry":
      return "by its own terms";
    case "rule":
      return `by ${cause.source}`;
    case "correction":
      return `by ${cause.motion === undefined ? "the organiser" : `motion #${cause.motion}`} (${cause.reason})`;
  }
}

export const ruleChanged = ruleset.event({
  name: "rule-changed",
  schema: z.object({
    change: z.enum(["enacted", "amended", "repealed"]),
    rule: ruleSchema,
    cause: causeSchema,
    /** Its number until now, if this gives it another. */
    was: z.int().optional(),
    isTransmuted: z.boolean().optional(),
  }),
  apply(draft, { change, rule, cause, was }) {
    if (draft.failures.length > 0)
      draft.failures = draft.failures.filter((failure) => failure.rule !== (was ?? rule.number));
    if (was !== undefined && rule.number !== null) {
      draft.rules = [...draft.rules.filter(({ number }) => number !== was), rule];
      draft.origins = (draft.origins ?? new Map<number, number>()).set(
        rule.number,
        rule.formerly?.[0] ?? was,
      );
      draft.nextNumber = Math.max(draft.nextNumber, rule.number + 1);
    } else if (change === "enacted") {
      // A rule that a void brings back takes its old place, and so its old precedence.
      const isYounger = ({ number }: Pick<Rule, "number">): boolean => (number ?? 0) > (rule.number ?? 0);
      const place = cause.kind === "correction" ? draft.rules.findIndex(isYounger) : -1;
      draft.rules.splice(place === -1 ? draft.rules.length : place, 0, rule);
      draft.nextNumber = Math.max(draft.nextNumber, (rule.number ?? 0) + 1);
    } else {
      const index = draft.rules.findIndex(({ number }) => number === rule.number);
      draft.rules.splice(index, 1, ...(change === "amended" ? [rule] : []));
    }
  },
  key: ({ rule }) => firstNumberOf(rule) ?? "preamble",
});

export const dateReached = ruleset.event({
  name: "date-reached",
  schema: z.object({ date: z.string() }),
  apply: (draft, { date }) => (draft.today = date),
});

export const clauseFailed = ruleset.event({
  name: "clause-failed",
  schema: z.object({ rule: z.int().nullable(), identity: z.string(), count: z.int(), why: z.string() }),
  apply(draft, { rule, identity, count }) {
    draft.failures = [
      ...draft.failures.filter((other) => other.identity !== identity),
      { rule, identity, count },
    ];
  },
  news: ({ rule, count, why }) =>
    `A sentence of ${rule === null ? "the preamble" : `rule ${rule}`} failed, since ${why}${count >= MOST_FAILURES ? ", and is suspended" : ""}.`,
});

export const fallbacksChanged = ruleset.event({
  name: "fallbacks-changed",
  schema: z.object({ fallbacks: z.array(fallbackSchema) }),
  apply: (draft, { fallbacks }) => (draft.fallbacks = fallbacks),
});

export const numbersReserved = ruleset.event({
  name: "numbers-reserved",
  schema: z.object({ nextNumber: z.int() }),
  apply: (draft, { nextNumber }) => (draft.nextNumber = nextNumber),
});

const pastVersionSchema = z.object({
  text: z.string(),
  title: z.string().nullable(),
  change: z.enum(["initial", "created", "amended", "repealed"]),
  by: z.string().nullable(),
  on: z.string().nullable(),
});

/** What a ruleset file says of a rule's life before this game. */
export const historyImported = defineEvent({
  name: "history-imported",
  schema: z.object({ number: z.int(), creator: z.string().nullable(), versions: z.array(pastVersionSchema) }),
  key: ({ number }) => number,
});

/** A rule's history is kept under the first number that it had. */
export function firstNumberOf({ number, formerly }: Pick<Rule, "number" | "formerly">): number | null {
  return formerly?.[0] ?? number;
}

export function originOf(game: StateView, number: number): number {
  return game.get(ruleset).origins?.get(number) ?? number;
}

/** By any number that it has had, so that a reference follows its rule. */
export function findRule(game: StateView, number: number): Rule | undefined {
  return game.get(ruleset).rules.find((rule) => rule.number === number || rule.formerly?.includes(number));
}

/** "Rule 62 (The Treasurer)". */
type Titled = Pick<Rule, "title" | "caption">;

export function shownTitle({ title, caption }: Titled): string | null {
  return title ?? caption ?? null;
}

export function sayRule(rule: Titled & Pick<Rule, "number">): string {
  const [{ number }, title] = [rule, shownTitle(rule)];
  return `${number === null ? "Preamble" : `Rule ${number}`}${title ? ` (${title})` : ""}`;
}
