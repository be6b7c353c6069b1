/** The names and rules that one side has and the other lacks. These are told, and bar nothing. */

import { joinWords } from "../../english/inflection.ts";
import { tokenize } from "../../english/tokens.ts";
import type { Vocabulary } from "../../english/vocabulary.ts";
import type { Draft } from "../../procedure/proposals/compile.ts";
import { rulesCitedIn } from "./amounts.ts";
import type { Parts } from "./sides.ts";

const NAMED = "player resource position title attribute status fund group sort sorts thing".split(" ");

export function namesIn(text: string, vocabulary: Vocabulary): Set<string> {
  const tokens = tokenize(text);
  const names = new Set<string>();
  for (let at = 0; at < tokens.length;) {
    const found = NAMED.flatMap((kind) => vocabulary.match(kind, tokens, at));
    const [longest] = found.toSorted((a, b) => b.end - a.end);
    if (longest) names.add(longest.value);
    at = longest?.end ?? at + 1;
  }
  return names;
}

export function compareNames(asked: string, { running, standing }: Parts, vocabulary: Vocabulary): string[] {
  const onlyIn = (text: string, other: string): string => {
    const others = namesIn(`${other}\n${standing}`, vocabulary);
    return joinWords(
      [...namesIn(text, vocabulary)].filter((name) => !others.has(name)).map((name) => `"${name}"`),
    );
  };
  const [added, lost] = [onlyIn(running, asked), onlyIn(asked, running)];
  return [
    ...(added ? [`It names ${added}, which you did not.`] : []),
    ...(lost ? [`You named ${lost}, and the part that runs does not.`] : []),
  ];
}

export function compareRules(asked: string, { running, standing }: Parts, draft: Draft): string[] {
  const citedIn = (text: string): number[] => [...rulesCitedIn(text, draft.vocabulary)];
  const [named, cited, citedBefore] = [citedIn(asked), citedIn(running), citedIn(standing)];
  const touched = draft.outcome.revisions.flatMap(({ change, rule, previous }) => {
    const { number, title } = previous ?? rule;
    return change === "enacted" || number === null ? [] : { change, number, title };
  });
  // A renaming touches every rule that has the name.
  const unasked = touched.filter(
    ({ number, change }) => !named.includes(number) && (!draft.renamed || change === "repealed"),
  );
  return [
    ...unasked.map(
      ({ change, number, title }) =>
        `It ${change === "repealed" ? "repeals" : "amends"} rule ${number}${title ? ` (${title})` : ""}.`,
    ),
    ...cited
      .filter((number) => ![...named, ...citedBefore].includes(number))
      .map((number) => `It speaks of rule ${number}, which you did not.`),
    ...named
      .filter((number) => ![...cited, ...draft.targets].includes(number))
      .map((number) => `You named rule ${number}, which it leaves as it is.`),
  ];
}
