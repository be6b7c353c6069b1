/** The two sides of a comparison: what a player asked for, and what a wording would do. */

import { sayOrder } from "../../engine/law/orders.ts";
import type { RuleSentence } from "../../engine/law/rules.ts";
import type { Draft } from "../../procedure/proposals/compile.ts";
import { sinceRenaming } from "../fresh-sentences.ts";

export interface Request {
  /** Of the proposal. */
  readonly name: string;
  readonly text: string;
  readonly author: string;
  /** An offer that the player has had, and what they want changed in it. */
  readonly earlier?: { readonly offer: string; readonly change: string } | undefined;
}

/** A wording, sorted by what comes of each part. */
export interface Parts {
  /** The new sentences that the bot reads, the orders, and any new names for old. */
  readonly running: string;
  /** The new sentences that are left to the players. */
  readonly prose: string;
  /** The sentences in force that would go. */
  readonly replaced: string;
  /** The rules that it changes, as they stand. */
  readonly standing: string;
}

function without(all: readonly RuleSentence[], others: readonly RuleSentence[]): RuleSentence[] {
  return all.filter(({ text }) => !others.some((other) => other.text === text));
}

/** The sentences that a draft brings in, and those that it takes away. */
export function exchangeIn({ outcome, renamed }: Draft): { fresh: RuleSentence[]; gone: RuleSentence[] } {
  const versions = outcome.revisions.map((revision) => {
    const { change, rule, previous } = sinceRenaming(revision, renamed);
    if (change === "repealed") return { before: rule.sentences, after: [] };
    return { before: previous?.sentences ?? [], after: rule.sentences };
  });
  return {
    fresh: versions.flatMap(({ before, after }) => without(after, before)),
    gone: versions.flatMap(({ before, after }) => without(before, after)),
  };
}

const linesOf = (sentences: readonly RuleSentence[]): string[] => sentences.map(({ text }) => text);

export function partsOf(draft: Draft): Parts {
  const { fresh, gone } = exchangeIn(draft);
  const { revisions, renamings = [] } = draft.outcome;
  return {
    running: [
      ...linesOf(fresh.filter(({ clauses }) => clauses.length > 0)),
      ...draft.orders.map((order) => sayOrder(order, draft.law)),
      ...renamings.map(({ to }) => `${to}.`),
    ].join("\n"),
    prose: linesOf(fresh.filter(({ clauses }) => clauses.length === 0)).join("\n"),
    replaced: linesOf(gone).join("\n"),
    standing: revisions
      .flatMap(({ change, rule, previous }) => (change === "repealed" ? rule.text : (previous?.text ?? [])))
      .join("\n"),
  };
}
