/** The figures in the sentences that are enforced, and the amendment that changes just one. */

import type { Game } from "../../engine/game.ts";
import type { Clause } from "../../engine/law/clause.ts";
import { ruleset, type Rule, type RuleSentence } from "../../engine/law/rules.ts";
import { Sentence } from "../../english/parser.ts";
import { tokenize } from "../../english/tokens.ts";
import { locate, type Range } from "../../procedure/changes/passages.ts";
import { compile } from "../../procedure/proposals/compile.ts";
import { isEnforcedInFull } from "../fresh-sentences.ts";
import { amountUnder, type Amount } from "./amounts.ts";
import { changedFigures, type Leaf } from "./programs.ts";

export interface Site {
  readonly rule: Rule;
  readonly sentence: RuleSentence;
}

/** Its range is within its sentence. */
export interface Figure extends Site, Range {
  readonly amount: Amount;
}

/** No proposal can change the preamble, so it is left out. */
export function amendableRules(game: Game): Rule[] {
  return game.get(ruleset).rules.filter(({ number }) => number !== null);
}

export function enforcedSentences(game: Game): Site[] {
  const holds = (clause: Clause): boolean => game.law.standingOf(clause).status === "enforced";
  return amendableRules(game).flatMap((rule) =>
    rule.sentences.filter(({ clauses }) => clauses.some(holds)).map((sentence) => ({ rule, sentence })),
  );
}

export function figuresAt(site: Site, { law }: Game): Figure[] {
  const sentence = new Sentence(site.sentence.text, law.vocabulary);
  const amount = law.registry.recall(amountUnder, law);
  const figures: Figure[] = [];
  for (const [at, { start }] of sentence.tokens.entries()) {
    const [match] = start < (figures.at(-1)?.end ?? 0) ? [] : amount.run(sentence, at);
    const last = match && sentence.tokens[match.end - 1];
    if (match && last) figures.push({ ...site, start, end: last.end, amount: match.value });
  }
  return figures;
}

/** Quotes as few words around the figure as tell it from the others in its rule. */
function replacing({ rule, sentence: { text }, start, end }: Figure, by: string): string | undefined {
  const tokens = tokenize(text);
  const starts = tokens.map((token) => token.start).filter((at) => at <= start);
  const ends = tokens.map((token) => token.end).filter((at) => at > end);
  const range = [...starts.toReversed().map((at) => [at, end]), ...ends.map((at) => [0, at])].find(
    ([from, to]) =>
      locate(rule.text, { kind: "words", find: text.slice(from, to), which: "sole" }).length === 1,
  );
  if (!range) return undefined;
  const [from, to] = range;
  return `Amend rule ${rule.number} by replacing "${text.slice(from, to)}" with "${text.slice(from, start)}${by}${text.slice(end, to)}".`;
}

/** The amendment, and where it lands in the program. Null unless the rule would still run, and differ in nothing else. */
export function rewriting(figure: Figure, by: string, game: Game): { text: string; leaf: Leaf } | null {
  const text = replacing(figure, by);
  if (text === undefined) return null;
  const draft = compile(game, text, "");
  const [revision] = draft.outcome.revisions;
  if (!revision || !isEnforcedInFull(draft)) return null;
  const programOf = ({ sentences }: Rule): Clause[] => sentences.flatMap(({ clauses }) => clauses);
  const [leaf] = changedFigures(programOf(figure.rule), programOf(revision.rule)) ?? [];
  return leaf ? { text, leaf } : null;
}
