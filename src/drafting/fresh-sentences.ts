/** How much of a draft the bot would enforce. */

import type { Clause } from "../engine/law/clause.ts";
import type { Revision } from "../engine/law/enactment.ts";
import { ruleset, type Rule, type RuleSentence } from "../engine/law/rules.ts";
import type { Draft } from "../procedure/proposals/compile.ts";

/** What stands above "For the bot:", and so is meant as prose. */
export function commentIn({ sentences }: Rule): ReadonlySet<RuleSentence> {
  const above = sentences.filter(({ isExact }) => !isExact);
  return new Set(above.length < sentences.length ? above : []);
}

/** The sentences that a change brings in, but for its comment. */
export function freshSentences({ change, rule, previous }: Revision): RuleSentence[] {
  if (change === "repealed") return [];
  const old = new Set(previous?.sentences.map(({ text }) => text));
  const comment = commentIn(rule);
  return rule.sentences.filter((sentence) => !old.has(sentence.text) && !comment.has(sentence));
}

export function wouldRun({ clauses }: RuleSentence, { law }: Draft): boolean {
  return (
    clauses.length > 0 &&
    clauses.every((clause) => ["enforced", "waiting"].includes(law.standingOf(clause).status))
  );
}

/** The sentences that a draft words anew. One that only has a new name in it is as it was. */
export function newlyWorded({ outcome, renamed }: Draft): RuleSentence[] {
  return outcome.revisions.flatMap((revision) => freshSentences(sinceRenaming(revision, renamed)));
}

export function sinceRenaming(revision: Revision, renamed: Draft["renamed"]): Revision {
  const previous = renamed?.get(ruleset).rules.find(({ number }) => number === revision.previous?.number);
  return previous ? { ...revision, previous } : revision;
}

export function isEnforcedInFull(draft: Draft): boolean {
  const sentences = newlyWorded(draft);
  return draft.problems.length === 0 && sentences.every((sentence) => wouldRun(sentence, draft));
}

/** All that it says is overridden, and only by rules that say the same. */
export function isRuleAlready(draft: Draft): boolean {
  const [sentences, { law }] = [newlyWorded(draft), draft];
  const isRepeated = (clause: Clause): boolean => {
    const standing = law.standingOf(clause);
    return standing.status === "overridden" && law.says(standing.by.clause) === law.says(clause);
  };
  return (
    sentences.length > 0 && sentences.every(({ clauses }) => clauses.length > 0 && clauses.every(isRepeated))
  );
}
