/** What it takes to adopt a proposal, where that depends on what it changes. */

import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import type { Revision } from "../../engine/law/enactment.ts";
import { defineClause } from "../../engine/law/law.ts";
import { flag, oneOf } from "../../english/parser.ts";
import { around, choice, phrase } from "../../english/phrase.ts";
import type { Test } from "../ballots/ballot.ts";
import { APPROVE, barFlaw, barSchema, enoughSupport, enoughVoters, NEEDS, sayBar } from "../ballots/bar.ts";
import { PASSES } from "./adoption-settings.ts";

const CHANGES = {
  enact: "enacts a rule",
  amend: "amends a rule",
  repeal: "repeals a rule",
  transmute: "transmutes a rule",
  free: "makes a rule mutable",
  entrench: "makes a rule immutable",
} as const;
type Change = keyof typeof CHANGES;

const A_RULE = "(a|any) [new] rule";
const words = (ending: (verb: string) => string) =>
  choice({
    enact: `(${ending("enact")}|${ending("create")}|${ending("add")}) ${A_RULE}`,
    amend: `${ending("amend")} ${A_RULE}`,
    repeal: `${ending("repeal")} ${A_RULE}`,
    transmute: `${ending("transmute")} ${A_RULE}`,
    free: `${ending("make")} (a|an|any) [immutable] rule mutable`,
    entrench: `${ending("make")} (a|any) [mutable] rule immutable`,
  });

const subject = oneOf(
  around(
    "(a|any) proposal (that|which|to)",
    words((verb) => `${verb}s?`),
  ),
  words((verb) => `${verb.replace(/e$/, "")}ing`),
  choice({ repeal: "[a] repeals?", amend: "[an] amendments?", transmute: "[a] transmutations?" }),
);

export const changeThreshold = defineClause({
  name: "change-threshold",
  schema: z.object({
    change: z.enum(["enact", "amend", "repeal", "transmute", "free", "entrench"]),
    bar: barSchema,
    /** It restricts, and so comes on top of what any proposal needs. */
    isAlso: z.boolean(),
  }),
  examples: [
    "A proposal that repeals a rule passes only if at least three quarters of the active players vote for it.",
    "Making a rule mutable needs the votes of all players.",
  ],
  reads: oneOf(
    phrase`${subject} ${PASSES.replace("[only] ", "")} ${flag(phrase`only`)} (if|when) ${enoughVoters} ${APPROVE}`,
    phrase`${subject} ${flag(phrase`also`)} (${NEEDS}) ${enoughSupport} [to pass]`,
  ).map(([change, isAlso, bar]) => ({ change, bar, isAlso })),
  says: ({ change, bar, isAlso }) =>
    `A proposal that ${CHANGES[change]} needs ${sayBar(bar)} in favour, ${isAlso ? "as well as the usual vote" : "in place of the usual vote unless it does more"}.`,
  flaw: ({ bar }) => barFlaw(bar),
  key: ({ change }) => change,
});

function changesIn({ law }: Game, { change, rule, previous }: Revision): Change[] {
  if (change !== "amended" || !previous) return [change === "repealed" ? "repeal" : "enact"];
  const isTransmuted =
    rule.isImmutable !== undefined && rule.isImmutable !== law.isImmutable(previous.number);
  const isReworded = rule.text !== previous.text || rule.title !== previous.title;
  return [
    ...(isReworded ? (["amend"] as const) : []),
    ...(isTransmuted ? (["transmute", rule.isImmutable ? "entrench" : "free"] as const) : []),
  ];
}

/** A test in place of the usual one, if there is one for all that the proposal does, and any that come on top. */
export function testsFor(
  game: Game,
  revisions: readonly Revision[],
  hasOrders: boolean,
): { own?: Test; also: Test[] } {
  const kinds = revisions.map((revision) => changesIn(game, revision));
  const stated = game.law.all(changeThreshold).filter(({ value }) => kinds.flat().includes(value.change));
  const covers = (change: Change): boolean =>
    !hasOrders &&
    kinds.every(
      (some) => some.includes(change) && (change === "amend" ? some.length === 1 : !some.includes("amend")),
    );
  const own = stated.find(({ value }) => !value.isAlso && covers(value.change));
  const asTest = ({ value: { bar }, rule, source }: (typeof stated)[number]): Test => ({ bar, rule, source });
  return { ...(own && { own: asTest(own) }), also: stated.filter((one) => one !== own).map(asTest) };
}
