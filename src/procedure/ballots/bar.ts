import { z } from "zod";
import { quantity } from "../../english/inflection.ts";
import { ALL, count, HALF, sayShare, share, shareSchema, type Share } from "../../english/numbers.ts";
import { flag, oneOf, optional, type Parser } from "../../english/parser.ts";
import { around, choice, phrase } from "../../english/phrase.ts";
import { AT_LEAST } from "../../english/words.ts";
import { descriptionSchema } from "../../language/syntax/expressions.ts";

/** How many votes it takes, and of whom. */
export const barSchema = z.object({
  need: z.union([z.object({ share: shareSchema, isExceeded: z.boolean() }), z.object({ votes: z.int() })]),
  among: z.enum(["players", "active", "cast"]),
  /** The player whom the ballot concerns has no vote. */
  othersOnly: z.boolean(),
  /** Only their votes count. Its words are kept with it, for a count to give when the rule has gone. */
  of: z.object({ who: descriptionSchema, says: z.string() }).optional(),
});
export type Bar = z.infer<typeof barSchema>;
type Need = Bar["need"];
type Base = Omit<Bar, "need">;

const atLeast = (part: Share): Need => ({ share: part, isExceeded: false });
const MOST: Need = { share: HALF, isExceeded: true };
const ACTIVE: Base = { among: "active", othersOnly: false };
const CAST: Base = { among: "cast", othersOnly: false };

export const MAJORITY_OF_PLAYERS: Bar = { need: MOST, among: "players", othersOnly: false };

const portion = oneOf<Need>(
  around(`[${AT_LEAST}]`, share, "[or more]").map(atLeast),
  around("[strictly] (more than|over|greater than)", share).map((part) => ({
    share: part,
    isExceeded: true,
  })),
  phrase`[at least] (a|the) [simple|strict|absolute] majority|most`.as(MOST),
  around("[at least] [a]", share, "(majority|supermajority)").map(atLeast),
);

const plainVoters = oneOf<Base>(
  phrase`[the] ${flag(phrase`other|remaining|rest of the`)} ${choice({
    players: "[current] players?",
    active: "(active|eligible) (players?|voters?)",
  })}`.map(([othersOnly, among]) => ({ among, othersOnly })),
  phrase`[the] (others|rest)`.as({ among: "players", othersOnly: true }),
);

const absolute = oneOf(
  around(`[${AT_LEAST}]`, count, "[or more]"),
  around("more than", count).map((votes) => Math.min(votes + 1, Number.MAX_SAFE_INTEGER)),
);

/** The verb that `enoughVoters` takes. */
export const APPROVE = `(votes?|have voted|has voted|are|is) (for|in (favour|favor) [of]|yes [on]|aye|to (accept|adopt|approve|pass)) [it|them|the proposal|that]
  |(approves?|supports?|backs?|accepts?|agrees? [to|with]|consents? [to]) [[of] it|them|the proposal]`;

export type Bars = Record<"enoughVoters" | "enoughSupport" | "onApproval", Parser<Bar>>;

/** `described` are further ways to say whose votes count. */
export function barGrammar(...described: Parser<Base>[]): Bars {
  const voters = oneOf(plainVoters, ...described);
  const base = oneOf<Base>(
    around("[all [of]]", voters),
    phrase`[all] [the] (votes [that are] [cast]|cast votes|voters|those voting|(those|players) who vote|voting players|ballots [cast])`.as(
      CAST,
    ),
  );

  /** Voters, as the subject of a verb: "two thirds of all players". */
  const asSubject: Parser<Bar> = oneOf<Bar>(
    phrase`${portion} [of] ${base}`.map(([need, of]) => ({ need, ...of })),
    around("(all [of]|every)", voters, "[unanimously]").map((of) => ({ need: atLeast(ALL), ...of })),
    phrase`everyone|everybody`.as({ need: atLeast(ALL), among: "players", othersOnly: false }),
    phrase`a [simple] majority`.as({ need: MOST, ...ACTIVE }),
    phrase`${absolute} ${voters}`.map(([votes, of]) => ({ need: { votes }, ...of })),
  ).shared();

  const IN_FAVOUR = "[in (favour|favor)|for|voting (for|in favour|in favor) [[of] it]]";
  const ofWhom = optional(around("(of|by|from|among|held by)", base));

  /** A vote, as a thing that is had: "a two thirds majority", "the support of all players". */
  const asSupport: Parser<Bar> = oneOf<Bar>(
    around(
      "[the] [(support|approval|consent|agreement|backing|votes?) (of|from)]",
      asSubject,
      IN_FAVOUR,
    ).where(({ need, among }) => need !== MOST || among !== "active"),
    phrase`${portion} ${ofWhom} ${IN_FAVOUR}`.map(([need, of]) => (of ? { need, ...of } : null)),
    phrase`[at least] [a] ${share} [or more] [majority|supermajority] [vote|approval|support] ${ofWhom} ${IN_FAVOUR}`.map(
      ([part, of]) => ({ need: atLeast(part), ...(of ?? ACTIVE) }),
    ),
    phrase`[only] [a] ${flag(phrase`simple`)} majority [vote|approval|support] ${ofWhom} ${IN_FAVOUR}`.map(
      ([isSimple, of]) => ({ need: MOST, ...(of ?? (isSimple ? CAST : ACTIVE)) }),
    ),
    phrase`(unanimity|[a|the] unanimous [vote|consent|approval|support|agreement]) ${ofWhom}`.map(([of]) => ({
      need: atLeast(ALL),
      ...(of ?? ACTIVE),
    })),
  ).shared();

  /** The ways to say on what terms something is done: "by a majority", "if two thirds of the players agree". */
  const asTerms: Parser<Bar> = oneOf(
    around("[only] (by|with|on|upon|through)", asSupport),
    around("[only] (if|when|once|provided [that])", asSubject, APPROVE),
  ).shared();

  return { enoughVoters: asSubject, enoughSupport: asSupport, onApproval: asTerms };
}

export const { enoughVoters, enoughSupport, onApproval } = barGrammar();

export const NEEDS =
  "needs?|requires?|takes?|must (have|get|receive|win|be (approved|supported|backed|passed) by)|(shall|will) (need|require)";

export function barFlaw({ need }: Bar): string | null {
  if ("votes" in need) return null;
  const { numerator, denominator } = need.share;
  const isBeyondAll = need.isExceeded ? numerator >= denominator : numerator > denominator;
  return isBeyondAll ? "no vote can win more than 100%" : null;
}

/** The fewest votes that clear the bar. Nothing passes on none, nor takes more than there are. */
export function votesNeeded({ need }: Bar, outOf: number): number {
  if ("votes" in need) return Math.max(1, Math.min(need.votes, outOf));
  const [above, below] = [BigInt(need.share.numerator) * BigInt(outOf), BigInt(need.share.denominator)];
  return Math.max(1, Number(need.isExceeded ? above / below + 1n : (above + below - 1n) / below));
}

export function isSimpleMajority({ need }: Bar): boolean {
  return "share" in need && need.isExceeded && need.share.numerator * 2 === need.share.denominator;
}

/** "at least two thirds of the active players". */
export function sayBar({ need, among, othersOnly, of }: Bar): string {
  const noun = `${othersOnly ? "other " : ""}${among === "active" ? "active " : ""}player`;
  const some = of && `the ${othersOnly ? "other " : ""}${of.says}`;
  if ("votes" in need)
    return `at least ${some ? `${need.votes} of ${some}` : quantity(need.votes, noun)} (all of them, if there are fewer)`;
  const whole = among === "cast" ? "the votes cast for or against" : (some ?? `the ${noun}s`);
  const part = sayShare(need.share);
  if (need.isExceeded) return `more than ${part} of ${whole}`;
  return part === "all" ? `all of ${whole}` : `at least ${part} of ${whole}`;
}
