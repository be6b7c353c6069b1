/** What it takes to adopt a proposal, where that depends on what it changes. */

import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import type { Revision } from "../../engine/law/enactment.ts";
import { defineSetting } from "../../engine/law/setting.ts";
import * as slot from "../../engine/law/slots.ts";
import type { Test } from "../ballots/ballot.ts";
import { asTest } from "../ballots/threshold.ts";
import { barFor } from "./adoption-settings.ts";
import { bar } from "../ballots/bar.ts";

const A_RULE = "(a|any) [new] rule";

function doing(verbs: string, what: string, noun: string = ""): string {
  const all = verbs.split(" ");
  const [does, ing] = [all.map((verb) => `${verb}s?`), all.map((verb) => `${verb.replace(/e$/, "")}ing`)];
  return `((a|any) proposal (that|which|to) (${does.join("|")})|${ing.join("|")}) ${what}${noun && `|${noun}`}`;
}

const kindOfChange = slot.choice({
  enact: [doing("enact create add", A_RULE), "enacts a rule"],
  amend: [doing("amend", A_RULE, "[an] amendments?"), "amends a rule"],
  repeal: [doing("repeal", A_RULE, "[a] repeals?"), "repeals a rule"],
  transmute: [doing("transmute", A_RULE, "[a] transmutations?"), "transmutes a rule"],
  free: [doing("make", "(a|an|any) [immutable] rule mutable"), "makes a rule mutable"],
  entrench: [doing("make", "(a|any) [mutable] rule immutable"), "makes a rule immutable"],
});
type Change = z.infer<typeof kindOfChange.schema>;

export const changeThreshold = defineSetting({
  name: "change-threshold",
  slots: {
    change: kindOfChange,
    bar,
    isAlso: slot.flag("", "as well as the usual vote", "in place of the usual vote unless it does more"),
  },
  wordings: barFor("{change}"),
  examples: [
    "A proposal that repeals a rule passes only if at least three quarters of the active players vote for it.",
    "Making a rule mutable needs the votes of all players.",
  ],
  says: "A proposal that {change} needs {bar} in favour, {isAlso}.",
  per: ["change"],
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
  const also = stated.filter((one) => one !== own).map((one) => asTest(game, one));
  return { ...(own && { own: asTest(game, own) }), also };
}
