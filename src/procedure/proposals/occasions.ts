import { defineOccasion, definePast, plainly, type Occasion, type Past } from "../../engine/exports.ts";
import type { Particulars } from "../../language/syntax/expressions.ts";
import { oneOf, optional, type Parser } from "../../english/parser.ts";
import { around, choice, phrase } from "../../english/phrase.ts";
import { IS, THEIR, THEY } from "../../english/words.ts";
import { FAILS, PASSES } from "../adoption/adoption-settings.ts";
import { proposalEnded, proposalRecorded } from "../table/proposal.ts";
import { asThing, AUTHOR, PARTS, proponent, rolesOf, VALUES, valuesOf, type Ending } from "../table/roles.ts";

const ENDS: Record<string, { says: string; holds: (ending: Ending) => boolean }> = {
  passed: { says: "passes", holds: ({ outcome }) => outcome === "passed" },
  failed: { says: "is rejected", holds: ({ outcome }) => outcome === "failed" },
  unanimous: {
    says: "passes unanimously",
    holds: ({ outcome, votes }) =>
      outcome === "passed" && votes.every(({ choice: chosen }) => chosen === "for"),
  },
  lapsed: { says: "lapses", holds: ({ outcome }) => outcome === "lapsed" },
  closed: {
    says: "has been voted on",
    holds: ({ outcome, wasInVoting }) => wasInVoting && outcome !== "withdrawn",
  },
};

function sayEnding({ number, outcome }: Ending): string {
  return `proposal #${number} ${outcome === "withdrawn" ? "is withdrawn" : ENDS[outcome]?.says}`;
}

const asCue = (detail: string): Particulars => ({ detail });
const ends = choice({
  passed: PASSES,
  failed: FAILS,
  unanimous: `(${PASSES}) unanimously|${IS} unanimously (adopted|accepted)`,
  lapsed: "lapses",
  closed: "has been voted on",
}).map(asCue);
const ended = choice({
  passed: "accepted|adopted|passed|successful|passing|winning",
  failed: "rejected|denied|failed|defeated|unsuccessful",
}).map(asCue);

const result = defineOccasion({
  name: "proposal-result",
  on: proposalEnded,
  examples: [
    "Whenever a proposal passes, everyone who voted against it gains 2 points.",
    "A player whose proposal is rejected loses 1d6 points.",
    "When a proposal passes, its proponent gains 1 point for each vote in favour.",
  ],
  roles: { proponent },
  parts: PARTS,
  thing: "proposal",
  values: VALUES,
  gives: valuesOf,
  actor: "proponent",
  happens: oneOf(
    around("(a|any) proposal", ends),
    phrase`[the|a] (vote|voting) [on a proposal] (ends|closes)`.as(asCue("closed")),
  ),
  happening: around(
    "the",
    choice({ passed: "adoption|acceptance|passage|passing", failed: "rejection|failure|defeat" }),
    "of (a|any) proposal",
  ).map(asCue),
  theirs: around("proposals?", ends),
  does: oneOf(
    phrase`(pass|passes) a proposal`.as(asCue("passed")),
    around("(has|have|gets?) a proposal", ended),
  ),
  doing: oneOf(
    phrase`passing a proposal`.as(asCue("passed")),
    around("a|an", ended, "proposal"),
    around("(having|getting) (a|your) proposal", ended),
    around(`(each|every) (proposal of (theirs|his or hers)|of (${THEIR}) proposals) that`, ends),
  ),
  each: oneOf(
    around("proposal (that|which)", ends),
    around("proposal", ended),
    around("", ended, "proposal"),
  ),
  subject: oneOf(
    around(`the (${AUTHOR}) of (a|an|any|each|every)`, ended, "proposal"),
    around(`the (${AUTHOR}) of (a|any|each|every) proposal (that|which)`, ends),
  ),
  says: ({ detail }) => `a proposal ${ENDS[detail ?? ""]?.says}`,
  cast: (ending, { detail }) => (ENDS[detail ?? ""]?.holds(ending) ? rolesOf(ending) : null),
  tells: sayEnding,
});

/** Votes can be changed, so what a player did on a proposal is known only when its vote closes. */
function votingOccasion(
  role: string,
  verbs: { says: string; does: string; doing: string },
  example: string,
): Occasion {
  const outcome: Parser<Particulars> = oneOf(
    phrase`(a|any) proposal`.as(asCue("closed")),
    around("a proposal (that|which) [then|later]", ends),
    around("a|an", ended, "proposal"),
  );
  const aboutOne = optional(around("[on]", outcome)).map((cue) => cue ?? asCue("closed"));
  return defineOccasion({
    name: `proposal-vote-${role}`,
    on: proposalEnded,
    examples: [example],
    roles: { proponent, voter: { says: "the voter" } },
    thing: "proposal",
    actor: "voter",
    gathered: { occasion: result.name, part: role },
    does: around(verbs.does, aboutOne),
    doing: around(verbs.doing, aboutOne),
    says: ({ detail = "" }) =>
      `a player ${verbs.says} a proposal${detail === "closed" ? "" : ` that ${ENDS[detail]?.says}`}`,
    tells: sayEnding,
    cast: (ending, { detail }) =>
      ENDS[detail ?? ""]?.holds(ending)
        ? { ...asThing(ending.number), proponent: [ending.proponent], voter: rolesOf(ending)[role] ?? [] }
        : null,
  });
}

const made = defineOccasion({
  name: "proposal-made",
  on: proposalRecorded,
  examples: ["Making a proposal costs 1 point."],
  thing: "proposal",
  values: VALUES,
  gives: valuesOf,
  roles: { proponent },
  actor: "proponent",
  happens: plainly(`a [new] proposal ${IS} (made|submitted|tabled|proposed)`),
  does: plainly("(makes?|submits?|tables?) a [new] proposal|proposes? [a rule change|a [new] rule]"),
  doing: plainly(
    `(making|submitting|tabling) a proposal|proposing|(each|every) proposal [that] (${THEY}) (makes?|submits?)`,
  ),
  each: plainly(`proposal [that is] (made|submitted)`),
  says: () => "a proposal is made",
  tells: ({ proponent: author, number }) => `${author} makes proposal #${number}`,
  cast: ({ version, number, proponent: author }) =>
    version === 1 ? { ...asThing(number), proponent: [author] } : null,
});

const IN_VOTING =
  "[that is|while it is] in voting|during [the|its] (vote|voting)|(after|once) [its] (vote|voting) has (started|begun)";
const stage = oneOf<Particulars>(
  plainly(""),
  phrase`${IN_VOTING}`.as(asCue("voting")),
  phrase`from the table`.as(asCue("table")),
);
const THE_PROPOSAL = `(a|${THEIR}) [own] proposal`;

export const withdrawal: Occasion = defineOccasion({
  name: "proposal-withdrawn",
  on: proposalEnded,
  examples: ["A player who withdraws a proposal that is in voting loses 2 points."],
  roles: { proponent },
  thing: "proposal",
  actor: "proponent",
  happens: around(`a proposal ${IS} withdrawn`, stage),
  does: around(`withdraws? ${THE_PROPOSAL}`, stage),
  mayDo: around(`withdraw ${THE_PROPOSAL} [[at] any time] [before all votes are cast]`, stage),
  doing: around(`withdrawing ${THE_PROPOSAL}|(a|each|every) withdrawal [of a proposal]`, stage),
  says: ({ detail }) =>
    `a proposal is withdrawn${detail === undefined ? "" : detail === "voting" ? " during its vote" : " from the table"}`,
  tells: sayEnding,
  cast: ({ number, outcome, wasInVoting, proponent: author }, { detail }) =>
    outcome === "withdrawn" && (detail === undefined || (detail === "voting") === wasInVoting)
      ? { ...asThing(number), proponent: [author] }
      : null,
});

export const proposalOccasions: readonly Occasion[] = [
  made,
  result,
  withdrawal,
  votingOccasion(
    "voted",
    {
      says: "votes on",
      does: "votes?|casts? a vote",
      doing: `voting|casting a vote|(each|every) vote (${THEY}) casts?`,
    },
    "Voting on a proposal earns 1 point.",
  ),
  votingOccasion(
    "for",
    {
      says: "votes for",
      does: "(votes?|voted) (for|in (favour|favor) [of]|yes)",
      doing: "voting (for|in (favour|favor) of|yes)",
    },
    "A player who votes for a proposal that fails loses 1 point.",
  ),
  votingOccasion(
    "against",
    { says: "votes against", does: "(votes?|voted) (against|no)", doing: "voting (against|no)" },
    "Players who vote against a winning proposal gain 10 points.",
  ),
  votingOccasion(
    "abstained",
    { says: "abstains on", does: "abstains?", doing: "abstaining" },
    "Whenever a player abstains, they lose 1 point.",
  ),
  votingOccasion(
    "silent",
    {
      says: "fails to vote on",
      does: "(fails? to|(does|do) not|doesn't|don't) vote|(miss|misses) a vote",
      doing: "(not voting|failing to vote|missing a vote)",
    },
    "A player who fails to vote on a proposal loses 1 point.",
  ),
];

export const proposalPasts: readonly Past[] = [
  definePast({
    name: made.name,
    on: proposalRecorded,
    done: plainly("(made|submitted) (a|any) proposals?|proposed [anything]"),
    first: { reads: plainly("(make|submit) a proposal|propose"), says: () => "make a proposal" },
    says: () => "made a proposal",
    by: ({ version, proponent: author }) => (version === 1 ? author : null),
  }),
  definePast({
    name: result.name,
    on: proposalEnded,
    done: oneOf(around("had a proposal", ended), phrase`passed a proposal`.as(asCue("passed"))),
    says: ({ detail }) => `had a proposal ${detail === "passed" ? "accepted" : "rejected"}`,
    by: (ending, { detail }) => (ending.outcome === detail ? ending.proponent : null),
  }),
];
