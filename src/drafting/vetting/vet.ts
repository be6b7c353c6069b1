/** Decides whether a model's wording may be offered. To the bot it is a draft like any other. */

import type { Game } from "../../engine/game.ts";
import { withPlayers } from "../../engine/vocabulary.ts";
import { shorten } from "../../english/inflection.ts";
import { tidy } from "../../english/tidy.ts";
import { Vocabulary } from "../../english/vocabulary.ts";
import { compile, type Draft } from "../../procedure/proposals/compile.ts";
import { faultInDraft, faultInText } from "../../procedure/proposals/submission.ts";
import { accountsOf } from "../coverage.ts";
import { withoutSteps } from "../experiment/trial.ts";
import { findingsOn } from "../findings.ts";
import { newlyWorded, wouldRun } from "../fresh-sentences.ts";
import { compareAmounts, type Comparison } from "./compare-amounts.ts";
import { compareConditions } from "./compare-conditions.ts";
import { compareNames, compareRules } from "./compare-words.ts";
import { exchangeIn, partsOf, type Request } from "./sides.ts";

export interface Answer {
  readonly text: string;
  /** What the model says that it could not say. */
  readonly leftOut: readonly string[];
}

export interface Vetting extends Comparison {
  /** What the experiment found. The player may want it all the same. */
  readonly cautions: readonly string[];
}

const quoted = (text: string): string => `"${shorten(text, 300)}"`;

/** Prose must be marked as such, or a joke could not be told from a mechanic that fails to run. */
function unenforcedIn(draft: Draft): string[] {
  const wasRead = new Set(
    draft.outcome.revisions.flatMap(
      ({ previous }) =>
        previous?.sentences.flatMap(({ text, clauses }) => (clauses.length > 0 ? text : [])) ?? [],
    ),
  );
  const silenced = draft.outcome.revisions
    .flatMap(({ change, rule }) => (change === "amended" ? rule.sentences : []))
    .filter(({ text, clauses }) => clauses.length === 0 && wasRead.has(text));
  const idle = newlyWorded(draft).filter((sentence) => !wouldRun(sentence, draft));
  const reasons = new Map(idle.length > 0 ? accountsOf(draft).map(({ text, reason }) => [text, reason]) : []);
  return [
    ...idle.map(({ text }) => `${quoted(text)} would not run. ${reasons.get(text) ?? ""}`),
    ...silenced.map(({ text }) => `${quoted(text)} runs today, and would become prose.`),
    ...draft.ruleLike.map(
      (text) => `${quoted(text)} would be only comment. Put "Create a new rule:" before it.`,
    ),
  ];
}

function doesAnything(draft: Draft): boolean {
  const { fresh, gone } = exchangeIn(draft);
  return (
    draft.orders.length > 0 ||
    draft.renamed !== null ||
    [...fresh, ...gone].some(({ clauses }) => clauses.length > 0) ||
    (fresh.length === 0 && draft.outcome.revisions.length > 0)
  );
}

function faultsIn(game: Game, draft: Draft): string[] {
  if (draft.problems.length > 0) return draft.problems;
  const refusal = faultInDraft(game, draft, false);
  const faults = [...(refusal && "reason" in refusal ? [refusal.reason] : []), ...unenforcedIn(draft)];
  return faults.length > 0 || doesAnything(draft) ? faults : ["No part of it would run."];
}

function compare(game: Game, request: Request, { text, leftOut }: Answer, draft: Draft): Comparison {
  // The player may use a name that the wording repeals.
  const vocabulary = new Vocabulary([], [draft.vocabulary, withPlayers(game.law.vocabulary, game)]);
  const [parts, asked] = [partsOf(draft), tidy(`${request.text}\n\n${request.earlier?.change ?? ""}`)];
  const amounts = compareAmounts(request, parts, [text, ...leftOut].join("\n"), vocabulary);
  const differences = [
    ...compareRules(asked, parts, draft),
    ...compareNames(asked, parts, vocabulary),
    ...amounts.differences,
    ...compareConditions(asked, parts, text, vocabulary),
  ];
  return { problems: [...new Set(amounts.problems)], differences: [...new Set(differences)] };
}

/** The checker's verdict, and then the same with the experiment's cautions. */
export function* vet(game: Game, request: Request, answer: Answer): Generator<Vetting, void, void> {
  const refused = (problems: string[]): Vetting => ({ problems, differences: [], cautions: [] });
  const { text } = answer;
  const refusal = faultInText(game, { name: request.name, text });
  if (refusal && "reason" in refusal) return yield refused([refusal.reason]);
  if (withoutSteps(text).steps !== "") return yield refused(['Leave out "Try:" and its steps.']);
  const draft = compile(game, text, request.author);
  const faults = faultsIn(game, draft);
  if (faults.length > 0) return yield refused(faults);
  const comparison = compare(game, request, answer, draft);
  yield { ...comparison, cautions: [] };
  if (comparison.problems.length > 0) return;
  yield { ...comparison, cautions: findingsOn(game, draft, { text, proponent: request.author }).cautions };
}
