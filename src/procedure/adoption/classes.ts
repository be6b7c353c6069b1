/** Rules for only the proposals that fit a description: 'a proposal that contains "tax"'. */

import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import { defineClause, type Law } from "../../engine/law/law.ts";
import { NO_NAMES, voiceOf } from "../../engine/law/statements.ts";
import { sayMeasured, windowFlaw } from "../../engine/law/time-limit.ts";
import { duration, durationSchema } from "../../english/durations.ts";
import { capitalise } from "../../english/inflection.ts";
import { flag, oneOf, type Parser } from "../../english/parser.ts";
import { phrase } from "../../english/phrase.ts";
import { checkDescription } from "../../language/check/expressions.ts";
import { emptyScope, Findings } from "../../language/check/scope.ts";
import type { Grammar } from "../../language/grammar/index.ts";
import type { Natives } from "../../language/natives.ts";
import { sayAnyOf } from "../../language/print/expressions.ts";
import { isOneOf } from "../../language/run/evaluate.ts";
import { orElse } from "../../language/run/scene.ts";
import { thoseWith } from "../../language/syntax/build.ts";
import { descriptionSchema, type Description } from "../../language/syntax/expressions.ts";
import { beyondSort, ofSort, sortOf, thingId } from "../../language/syntax/things.ts";
import type { Use } from "../../language/terms.ts";
import { APPROVE, barFlaw, barSchema, NEEDS, sayBar } from "../ballots/bar.ts";
import { barred, usedByHolders } from "../../world/scene/holders.ts";
import { contextOf } from "../../world/scene/scene.ts";
import { A_PROPOSAL, PASSES } from "./adoption-settings.ts";
import { proposalSort } from "../table/as-things.ts";
import { barsOf } from "./some-voters.ts";

function someProposals({ words }: Grammar): Parser<Description> {
  return words.anyone
    .where((which) => which.kind === "those" && sortOf(which) === proposalSort.name)
    .map((which, { vocabulary }) => {
      const findings = new Findings(words.natives, vocabulary);
      const checked = checkDescription(which, emptyScope(findings));
      return findings.problems.length === 0 ? descriptionSchema.parse(checked) : null;
    })
    .shared();
}

function usedBy(which: Description, natives: Natives): Use[] {
  const findings = new Findings(natives, NO_NAMES);
  checkDescription(which, emptyScope(findings));
  return findings.uses;
}

const sayWhich = (which: Description, law: Law): string => capitalise(sayAnyOf(which, voiceOf(law)));

/** What a proposal changes is known only once it is frozen. */
export function fits(game: Game, number: number, which: Description): boolean {
  return orElse(false, () => isOneOf(thingId(proposalSort.name, number), which, contextOf(game)));
}

/** "A proposal that repeals a rule", and no more, is for `changeThreshold`. */
function isOfOneChange(which: Description): boolean {
  const rest = beyondSort(which);
  return rest.kind === "those" && rest.trait?.kind === "fact" && rest.trait.fact.endsWith("s-a-rule");
}

export const classThreshold = defineClause({
  name: "class-threshold",
  schema: z.object({ which: descriptionSchema, bar: barSchema, isAlso: z.boolean() }),
  examples: [
    'A proposal that contains "tax" passes only if at least three quarters of the active players vote for it.',
  ],
  reads(grammar) {
    const [subject, { enoughVoters, enoughSupport }] = [someProposals(grammar), barsOf(grammar)];
    return oneOf(
      phrase`${subject} ${PASSES.replace("[only] ", "")} ${flag(phrase`only`)} (if|when) ${enoughVoters} ${APPROVE}`,
      phrase`${subject} ${flag(phrase`also`)} (${NEEDS}) ${enoughSupport} [to pass]`,
    ).map(([which, isAlso, bar]) => (isOfOneChange(which) && !bar.of ? null : { which, bar, isAlso }));
  },
  says: ({ which, bar, isAlso }, law) =>
    `${sayWhich(which, law)} needs ${sayBar(bar)} in favour, ${isAlso ? "as well as" : "in place of"} the usual vote.`,
  flaw: ({ bar }) => barFlaw(bar),
  uses: ({ which, bar }, natives) => [
    ...usedBy(which, natives),
    ...(bar.of ? usedByHolders(bar.of.who, natives) : []),
  ],
  key: ({ which }) => JSON.stringify(which),
});

const UNOPPOSED = `(if (no player|nobody|no one) (votes against|objects [to]|opposes) [it|them]|unless (a player|any player|someone|anyone) (votes against|objects [to]|opposes) [it|them]|without objection) (within|in|for|after)`;

export const unopposed = defineClause({
  name: "unopposed",
  schema: z.object({ which: descriptionSchema, length: durationSchema }),
  examples: ['A proposal that contains "[Trivial]" passes if no player votes against it within 2 days.'],
  reads: (grammar) =>
    phrase`${oneOf(someProposals(grammar), phrase`${A_PROPOSAL}`.as(thoseWith(ofSort(proposalSort.name))))} ${PASSES.replace("[only] ", "")} ${UNOPPOSED} ${duration}`.map(
      ([which, length]) => ({ which, length }),
    ),
  says: ({ which, length }, law) =>
    `${sayWhich(which, law)} passes if no vote stands against it ${sayMeasured(length, law)} after its vote opens, unless it has a test of its own. Otherwise the usual vote decides.`,
  flaw: ({ length }, law) => windowFlaw(length, law),
  uses: ({ which, length }, natives) => [
    ...usedBy(which, natives),
    ...("unit" in length ? [{ kind: "unit", name: length.unit } as const] : []),
  ],
  key: ({ which }) => JSON.stringify(which),
});

export const classBan = defineClause({
  name: "class-ban",
  schema: z.object({ who: descriptionSchema, which: descriptionSchema }),
  examples: ['A player may not make a proposal that contains "tax".'],
  reads: (grammar) =>
    phrase`${barred(grammar)} (make|submit) ${someProposals(grammar)}`.map(([who, which]) => ({
      who,
      which,
    })),
  says: ({ who, which }, law) =>
    `${sayWhich(who, law)} may not make ${sayAnyOf(which, voiceOf(law))}, nor revise one into that.`,
  uses: ({ who, which }, natives) => [...usedByHolders(who, natives), ...usedBy(which, natives)],
  key: (ban) => JSON.stringify(ban),
});
