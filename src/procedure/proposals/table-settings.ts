import { z } from "zod";
import { voiceOf } from "../../engine/law/statements.ts";
import { soleKey, type Clause } from "../../engine/law/clause.ts";
import type { Outcome } from "../../engine/law/enactment.ts";
import { defineGivens } from "../../engine/law/givens.ts";
import { defineClause, type ClauseType } from "../../engine/law/law.ts";
import { allowance, allowanceSchema, span } from "../../english/allowance.ts";
import { quotation } from "../../english/coinage.ts";
import { capitalise, quantity } from "../../english/inflection.ts";
import { count } from "../../english/numbers.ts";
import { flag, oneOf, type Parser } from "../../english/parser.ts";
import { around, choice, phrase } from "../../english/phrase.ts";
import { A_PLAYER, AT_MOST, MAY, MAY_NOT, THEIR } from "../../english/words.ts";
import { sayAnyOf } from "../../language/print/expressions.ts";
import { EVERYONE, thoseWith } from "../../language/syntax/build.ts";
import { descriptionSchema, type Description } from "../../language/syntax/expressions.ts";
import { isSame } from "../../language/syntax/union.ts";
import { allowanceFlaw, sayAllowance } from "../../world/allowances/index.ts";
import { holders, usedByHolders } from "../../world/scene/holders.ts";
import { A_PROPOSAL } from "../adoption/adoption-settings.ts";

const PROPOSE =
  "(make|submit|put forward) [a|one] proposals?|propose [(a|one) (rule change|change [to the rules])|rule changes]";
const AT_ONCE = "[each] [at (a|any|any one|any given|one|the same) time|at once|simultaneously]";
const ON_TURN = `(on|during) (${THEIR}) [own] turns?`;

const proposer = oneOf(
  around("[a|an|any|each|every|all]", flag(phrase`active`), "players?"),
  phrase`only active players`.as(true),
  phrase`anyone|everyone`.as(false),
);

const isNarrow = (who: Description): boolean =>
  ![EVERYONE, thoseWith({ kind: "fact", fact: "active" })].some((plain) => isSame(who, plain));

interface Proposing {
  activeOnly: boolean;
  onTurn: boolean;
  who?: Description | undefined;
}

export const proposing: ClauseType<Proposing> = defineClause<Proposing>({
  name: "proposing",
  schema: z.object({ activeOnly: z.boolean(), onTurn: z.boolean(), who: descriptionSchema.optional() }),
  examples: [
    "Any active player may make a proposal.",
    "On their turn, a player may make one proposal.",
    "Each player with at least 3 hats may make a proposal.",
  ],
  reads: (grammar) =>
    oneOf<Proposing>(
      around("", holders(grammar).where(isNarrow), `${MAY} (${PROPOSE}) [at any time]`).map((who) => ({
        activeOnly: false,
        onTurn: false,
        who,
      })),
      around("", proposer, `${MAY} (${PROPOSE}) [at any time]`).map((activeOnly) => ({
        activeOnly,
        onTurn: false,
      })),
      oneOf(
        around(ON_TURN, proposer, `${MAY} (${PROPOSE})`),
        around("", proposer, `${MAY} [only] (${PROPOSE}) [only] ${ON_TURN}`),
      ).map((activeOnly) => ({ activeOnly, onTurn: true })),
    ),
  says({ activeOnly, onTurn, who }, law) {
    if (who)
      return `${capitalise(sayAnyOf(who, voiceOf(law)))} may propose. Others may only if another sentence lets them.`;
    if (onTurn) return "Only the player whose turn it is may propose, and its result ends their turn.";
    const isInReserve = law.get(proposing)?.sentence === null && law.all(proposing).length > 1;
    return `Any ${activeOnly ? "active " : ""}player may propose, ${isInReserve ? "once no rule says who may" : "at any time"}.`;
  },
  uses: ({ who }, natives) => (who ? usedByHolders(who, natives) : []),
  key: ({ who }) => (who ? JSON.stringify(who) : ""),
  carry: (value) => (value.who ? null : value),
});

export const route = defineClause({
  name: "route",
  schema: z.object({ to: z.enum(["table", "vote"]) }),
  examples: [
    "A proposal goes on the table when it is mailed to the list.",
    "A proposal goes straight to the vote.",
  ],
  reads: choice({
    table: `(${A_PLAYER}) (may|can) (place|put) a proposal on the table [by (sending|mailing) (it|the proposal) to the [official] [mailing] list]
      |${A_PROPOSAL} [first] ((goes|go|(is|are) (placed|put)) on the table|(is|are) tabled) [first|when (it is|they are) (made|(mailed|sent|posted) to the [mailing] list)]`,
    vote: `${A_PROPOSAL} (goes|go) (straight|directly|immediately) to [the|a] (vote|voting)
      |voting [on a proposal] (starts|begins|opens) (as soon as|immediately when|when) (it|a proposal|the proposal) is (made|submitted|proposed|posted)`,
  }).map((to) => ({ to })),
  says: ({ to }) =>
    to === "table"
      ? "A proposal waits on the table until its vote is started."
      : "A proposal's vote opens as soon as it is made.",
  key: soleKey,
  carry: (value) => value,
});

const START = "(may|can) (start|open|begin|call) (the|a) vote [on (it|(a|any|their) [tabled] proposal)]";

export const starter = defineClause({
  name: "starter",
  schema: z.object({ who: z.enum(["proponent", "anyone"]) }),
  examples: [
    "Only its proponent may start the vote on a proposal.",
    "Any player may start the vote on a proposal.",
  ],
  reads: choice({
    proponent: `[only] (a|the|its) (proponent|proposer|author) [of a proposal] ${START}`,
    anyone: `(any player|anyone) ${START}`,
  }).map((who) => ({ who })),
  says: ({ who }) =>
    `${who === "anyone" ? "Any player" : "Only its proponent"} may start the vote on a tabled proposal.`,
  key: soleKey,
  carry: (value) => value,
});

/** Null for no limit. */
function howMany(noun: string): Parser<{ most: number | null }> {
  return oneOf<{ most: number | null }>(
    around(`[${AT_MOST}]`, count, noun).map((most) => ({ most })),
    phrase`(any number of|unlimited|several|multiple) ${noun}`.as({ most: null }),
  );
}

const limitSchema = z.object({ most: z.int().nullable() });
const noneAllowed = ({ most }: { most: number | null }): string | null =>
  most === 0 ? "the game needs room for at least one proposal" : null;
const sayLimit = ({ most }: { most: number | null }): string =>
  most === null ? "any number of proposals" : `at most ${quantity(most, "proposal")}`;

export const concurrency = defineClause({
  name: "concurrency",
  schema: limitSchema,
  examples: [
    "Only one proposal may be in voting at a time.",
    "Any number of proposals may be in voting at once.",
  ],
  reads: oneOf(
    around(
      "",
      howMany("proposals?"),
      `(may|can) be (in voting|in the voting process|voted on|open for voting|under vote) ${AT_ONCE}`,
    ),
    around("there (may|can) [only] be", howMany("proposals?"), `(in voting|open for voting) ${AT_ONCE}`),
  ),
  says: (limit) =>
    `There can be ${sayLimit(limit)} in voting at a time${limit.most === null ? "" : "; another waits its turn"}.`,
  flaw: noneAllowed,
  key: soleKey,
});

const ON_TABLE = "proposals? (on the table|tabled|pending|open)|(tabled|open|pending) proposals?";

export const tableLimit = defineClause<{ most: number | null; per: "player" | "game" }>({
  name: "table-limit",
  schema: limitSchema.extend({ per: z.enum(["player", "game"]) }),
  examples: [
    "Each player may have only one proposal on the table at a time.",
    "At most 5 proposals may be on the table at once.",
  ],
  reads: oneOf<{ most: number | null; per: "player" | "game" }>(
    oneOf(
      around(`(${A_PLAYER}) ((may|can) [only] have|(is|are) limited to)`, howMany(ON_TABLE), AT_ONCE),
      around(
        `((no (player|one)|nobody) (may|can|shall)|(${A_PLAYER}) (${MAY_NOT})) have more than`,
        count,
        `(${ON_TABLE}) ${AT_ONCE}`,
      ).map((most) => ({ most })),
    ).map((limit) => ({ ...limit, per: "player" })),
    oneOf(
      around("", howMany("proposals?"), `(may|can) be (on the table|tabled) ${AT_ONCE}`),
      around("the table (holds|(may|can) hold)", howMany("proposals?"), AT_ONCE),
    ).map((limit) => ({ ...limit, per: "game" })),
  ),
  says: (limit) =>
    `${limit.per === "player" ? "Each player can have" : "There can be"} ${sayLimit(limit)} on the table; those in voting do not count.${limit.per === "game" ? " One that has waited there for as long as a vote lasts gives way to a new one." : ""}`,
  flaw: noneAllowed,
  key: ({ per }) => per,
});

export const proposalRate = defineClause({
  name: "proposal-rate",
  schema: allowanceSchema,
  examples: ["Each player may make at most 2 proposals a day."],
  reads: oneOf(
    phrase`((${A_PLAYER}) (may|can) [only] (make|submit) [${AT_MOST}]|(no player|nobody) (may|can) (make|submit) more than) ${count} proposals? ${span}`.map(
      ([times, per]) => ({ times, per }),
    ),
    around(`(${A_PLAYER}) (may|can) [only] (${PROPOSE})`, allowance),
  ),
  says: (rate, law) => `A player may propose only ${sayAllowance(rate, law)}.`,
  flaw: (rate, law) =>
    rate.times === 0 || rate.per === "game"
      ? "the game needs a supply of proposals"
      : allowanceFlaw(rate, law),
  key: soleKey,
});

export const changeLimit = defineClause({
  name: "change-limit",
  schema: limitSchema,
  examples: [
    "A proposal must hold exactly one change.",
    "A proposal may hold any mix of new rules, amendments and repeals.",
  ],
  reads: oneOf(
    around(
      `${A_PROPOSAL} ([may|can|must] [only] (holds?|contains?|makes?|includes?|consists? of)) [exactly]`,
      howMany("[rule] changes?"),
    ),
    phrase`${A_PROPOSAL} (may|can) (hold|contain) any mix of new rules amendments and repeals`.as({
      most: null,
    }),
  ),
  says: ({ most }) =>
    `A proposal may hold ${most === null ? "any number of changes" : `at most ${quantity(most, "change")}`}.`,
  flaw: ({ most }) => (most === 0 ? "a proposal needs room for at least one change" : null),
  key: soleKey,
});

/** What counts against that limit. To transmute a rule and to reword it are two changes, though they are stored as one. */
export function countChanges({ outcome, orders }: { outcome: Outcome; orders: readonly Clause[] }): number {
  const twofold = outcome.revisions.filter(
    ({ rule, previous }) =>
      previous !== null &&
      previous.isImmutable !== rule.isImmutable &&
      (previous.text !== rule.text || previous.title !== rule.title),
  );
  return outcome.revisions.length + twofold.length + orders.length;
}

export const openingWords = defineClause({
  name: "opening-words",
  schema: z.object({ words: z.string() }),
  examples: ['Every proposal must begin with the words "I propose".'],
  reads: around(
    `${A_PROPOSAL} (must|shall|(has|have) to) (begin|start|open) with [the (words?|phrase)] [:]`,
    quotation,
  ).map((words) => ({ words })),
  says: ({ words }) => `A proposal is refused unless its body begins with "${words}".`,
  key: soleKey,
});

export const proposalGivens = defineGivens("proposal-given", {
  players: {
    example: "Only players may make proposals.",
    pattern: `only players (may|can) (${PROPOSE})|non players (${MAY_NOT}) (${PROPOSE})`,
    says: "A proposal from anyone but a player is refused.",
  },
  names: {
    example: "Each open proposal must have a name of its own.",
    pattern: "(each|every) [open] proposal must have a (name of its own|unique name)",
    says: "A proposal is refused if one that is tabled or in voting has its name.",
  },
  written: {
    example: "A proposal is voted on in the words in which it was written down.",
    pattern: "a proposal is voted on in the words in which it was written down",
    says: "A proposal's text and its reading are fixed when its vote opens.",
  },
  times: {
    example: "Each version of a proposal is recorded with its date and time.",
    pattern: "(each|every) [version of a] proposal is recorded with its (date and time|time)",
    says: "Every version of a proposal is kept, with the time at which it came.",
  },
});
