import { z } from "zod";
import type { Slot } from "../../engine/law/setting.ts";
import * as slot from "../../engine/law/slots.ts";
import { quantity } from "../../english/inflection.ts";
import { ALL, count, HALF, sayShare, share, shareSchema, type Share } from "../../english/numbers.ts";
import { flag, oneOf, optional, type Parser } from "../../english/parser.ts";
import { around, choice, phrase } from "../../english/phrase.ts";
import { AT_LEAST } from "../../english/words.ts";
import { checkPlayers } from "../../language/check/expressions.ts";
import { emptyScope } from "../../language/check/scope.ts";
import { checkHolders } from "../../language/check/statements.ts";
import type { Grammar } from "../../language/grammar/index.ts";
import { OTHER } from "../../language/grammar/kinds.ts";
import { bracketed } from "../../language/grammar/parts.ts";
import { sayKind, sayAtom } from "../../language/print/expressions.ts";
import { plainVoice } from "../../language/print/voice.ts";
import { orElse } from "../../language/run/scene.ts";
import { thoseWith, allOf, isAmong } from "../../language/syntax/build.ts";
import { descriptionSchema, valueSchema } from "../../language/syntax/expressions.ts";
import { isSame } from "../../language/syntax/union.ts";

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
/** As a rule has it, where a number of votes may have to be worked out. */
export type StatedBar = Base & { need: Need };
type Need = Exclude<Bar["need"], { votes: number }> | { votes: slot.Count };
type Base = Omit<Bar, "need">;

const atLeast = (part: Share): Need => ({ share: part, isExceeded: false });
const MOST = { share: HALF, isExceeded: true };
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

/** The verb that voters take. */
export const APPROVE = `(votes?|have voted|has voted|are|is) (for|in (favour|favor) [of]|yes [on]|aye|to (accept|adopt|approve|pass)) [it|them|the proposal|that]
  |(approves?|supports?|backs?|accepts?|agrees? [to|with]|consents? [to]) [[of] it|them|the proposal]`;

/** So many for to so many against is a share of the votes cast. */
function odds(inFavour: number, against: number, isExceeded: boolean): StatedBar | null {
  const denominator = inFavour + against;
  return inFavour > 0 && against > 0 && Number.isSafeInteger(denominator)
    ? { need: { share: { numerator: inFavour, denominator }, isExceeded }, ...CAST }
    : null;
}

const multiple = phrase`${oneOf(phrase`[${AT_LEAST}]`.as(false), phrase`more than`.as(true))} ${oneOf(
  phrase`twice|double`.as(2),
  around("", count, "times"),
)}`.map(([isExceeded, times]) => odds(times, 1, isExceeded));
const FOR = "(for [it]|in (favour|favor) [of it])";

/** "twice as many votes for as against", "a 3 to 2 majority". */
const ratioHad = oneOf(
  around("", multiple, `as many votes ${FOR} as [votes] against [it]`),
  phrase`[at least] a ${count} to ${count} (majority|ratio of votes for to votes against)`.map(
    ([inFavour, against]) => odds(inFavour, against, false),
  ),
);

/** To follow "if". */
const ratioHolds = oneOf(
  around(`[the] votes ${FOR} are`, multiple, "[as many as] ([the] votes|those) against [it]"),
  around("there are", ratioHad),
);

/** Any description may say whose votes count. */
function describedVoters({ words }: Grammar): Parser<Base> {
  return around("[the]", words.plural).map(({ trait }, { vocabulary }): Base | null => {
    const all = trait?.kind === "all" ? trait.traits : [trait ?? []].flat();
    const traits = all.filter((one) => !isSame(one, OTHER));
    if (traits.every((one) => isSame(one, { kind: "fact", fact: "active" }))) return null;
    const { program, findings } = checkHolders(thoseWith(allOf(traits)), words.natives, vocabulary);
    if (findings.problems.length > 0) return null;
    const says = sayKind(isAmong(program), plainVoice(words.natives, vocabulary), true);
    return { among: "players", othersOnly: traits.length < all.length, of: { who: program, says } };
  });
}

/** By the name of each form. */
function barGrammar(grammar: Grammar): Record<string, Parser<StatedBar>> {
  const voters = oneOf(plainVoters, describedVoters(grammar)).shared();
  const { many, value } = grammar.words;
  const absolute = oneOf<[slot.Count, Base]>(
    phrase`[${AT_LEAST}] ${oneOf<slot.Count>(count, bracketed(value))} [or more] ${voters}`,
    phrase`more than ${count.map((votes) => Math.min(votes + 1, Number.MAX_SAFE_INTEGER))} ${voters}`,
    oneOf(
      phrase`[${AT_LEAST}] as many ${voters} as ${many}`,
      phrase`[${AT_LEAST}] a number of ${voters} equal to ${many}`,
    ).map(([of, votes]) => [votes, of]),
  );
  const base = oneOf<Base>(
    around("[all [of]]", voters),
    phrase`[all] [the] (votes [that are] [cast]|cast votes|voters|those voting|(those|players) who vote|voting players|ballots [cast])`.as(
      CAST,
    ),
  );

  /** Voters, as the subject of a verb: "two thirds of all players". */
  const asSubject: Parser<StatedBar> = oneOf<StatedBar>(
    phrase`${portion} [of] ${base}`.map(([need, of]) => ({ need, ...of })),
    around("(all [of]|every)", voters, "[unanimously]").map((of) => ({ need: atLeast(ALL), ...of })),
    phrase`everyone|everybody`.as({ need: atLeast(ALL), among: "players", othersOnly: false }),
    phrase`a [simple] majority`.as({ need: MOST, ...ACTIVE }),
    absolute.map(([votes, of]) => ({ need: { votes }, ...of })),
  ).shared();

  const IN_FAVOUR = "[in (favour|favor)|for|voting (for|in favour|in favor) [[of] it]]";
  const ofWhom = optional(around("(of|by|from|among|held by)", base));

  /** A vote, as a thing that is had: "a two thirds majority", "the support of all players". */
  const asSupport: Parser<StatedBar> = oneOf<StatedBar>(
    ratioHad,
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
  const asTerms: Parser<StatedBar> = oneOf(
    around("[only] (by|with|on|upon|through)", asSupport),
    around("[only] (if|when|once|provided [that])", asSubject, APPROVE),
    around("[only] (if|when)", ratioHolds),
  ).shared();

  return { voters: asSubject, support: asSupport, terms: asTerms, ratio: ratioHolds };
}

/** Many rows have a bar, and they share its readings. */
const forms = new WeakMap<Grammar, ReturnType<typeof barGrammar>>();
const fixedVotes = slot.count("vote");

/** How many votes it takes: "half of the players", or in its forms `support` and `terms`, "a majority" and "by a majority". */
export const bar: Slot<StatedBar, Bar> = {
  type: "bar",
  schema: barSchema.extend({ need: z.union([barSchema.shape.need, z.object({ votes: valueSchema })]) }),
  reads(grammar, { form = "voters" }) {
    const known = forms.get(grammar) ?? barGrammar(grammar);
    forms.set(grammar, known);
    return known[form] ?? oneOf();
  },
  check(stated, scope) {
    const { need, of } = stated;
    if (of) checkPlayers(of.who, emptyScope(scope.findings));
    return "votes" in need
      ? { ...stated, need: { votes: fixedVotes.check?.(need.votes, scope) ?? need.votes } }
      : stated;
  },
  flaw({ need }) {
    if ("votes" in need) return null;
    const { numerator, denominator } = need.share;
    const isBeyondAll = need.isExceeded ? numerator >= denominator : numerator > denominator;
    return isBeyondAll ? "no vote can win more than 100%" : null;
  },
  says({ need, ...base }, voice) {
    if (!("votes" in need)) return sayBar({ need, ...base });
    const { votes } = need;
    return typeof votes === "number"
      ? sayBar({ need: { votes }, ...base })
      : `at least as many of ${sayVoters(base)} as ${sayAtom(votes, voice)} (all of them, if there are fewer)`;
  },
  // A number that cannot be worked out gives way to a majority.
  work: ({ need, ...base }, working) => ({
    need:
      "votes" in need
        ? orElse<Bar["need"]>(MOST, () => ({ votes: fixedVotes.work(need.votes, working) }))
        : need,
    ...base,
  }),
};

export const NEEDS =
  "needs?|requires?|takes?|must (have|get|receive|win|be (approved|supported|backed|passed) by)|(shall|will) (need|require)";

/** The fewest votes that clear the bar. Nothing passes on none, nor takes more than there are. */
export function votesNeeded({ need }: Bar, outOf: number): number {
  if ("votes" in need) return Math.max(1, Math.min(need.votes, outOf));
  const [above, below] = [BigInt(need.share.numerator) * BigInt(outOf), BigInt(need.share.denominator)];
  return Math.max(1, Number(need.isExceeded ? above / below + 1n : (above + below - 1n) / below));
}

export function isSimpleMajority({ need }: Bar): boolean {
  return "share" in need && need.isExceeded && need.share.numerator * 2 === need.share.denominator;
}

function sayNoun({ among, othersOnly }: Base): string {
  return `${othersOnly ? "other " : ""}${among === "active" ? "active " : ""}player`;
}

function sayVoters(base: Base): string {
  if (base.among === "cast") return "the votes cast for or against";
  return base.of ? `the ${base.othersOnly ? "other " : ""}${base.of.says}` : `the ${sayNoun(base)}s`;
}

/** "at least two thirds of the active players". */
export function sayBar({ need, ...base }: Bar): string {
  const whole = sayVoters(base);
  if ("votes" in need)
    return `at least ${base.of ? `${need.votes} of ${whole}` : quantity(need.votes, sayNoun(base))} (all of them, if there are fewer)`;
  const part = sayShare(need.share);
  if (need.isExceeded) return `more than ${part} of ${whole}`;
  return part === "all" ? `all of ${whole}` : `at least ${part} of ${whole}`;
}
