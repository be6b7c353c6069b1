/** The names, rules and conditions that one side has and the other lacks. These are told, and bar nothing. */

import { joinWords, shorten } from "../../english/inflection.ts";
import { tokenize } from "../../english/tokens.ts";
import type { Vocabulary } from "../../english/vocabulary.ts";
import type { Draft } from "../../procedure/proposals/compile.ts";
import { rulesCitedIn } from "./amounts.ts";
import type { Parts } from "./sides.ts";

const NAMED = "player resource position title attribute status fund group sort sorts thing".split(" ");

function namesIn(text: string, vocabulary: Vocabulary): Set<string> {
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

interface Condition {
  /** The words that set one. */
  readonly marks: string;
  /** Other words that can say the same, and that often say something else. */
  readonly echoes: string;
}

const NOT = "not|never|cannot|\\w+n't|no|nobody|none|without";

const CONDITIONS: readonly Condition[] = [
  {
    marks: "if|provided|(?:as|so) long as|while|who|whoever|whose",
    echoes: "when|whenever|unless|with|without|(?:each|every|any) time|after|anyone|only",
  },
  { marks: "unless|except|excluding|other than|apart from", echoes: `${NOT}|other|others|else|only|but` },
  { marks: NOT, echoes: "unless|except|only|at most|fewer|less|0|zero|ban\\w*|forbid\\w*|stop\\w*" },
  { marks: "only", echoes: `${NOT}|if|unless|except|at most|once|just` },
  { marks: "until", echoes: "for|while|when|whenever|unless" },
  {
    marks: "at least|or more",
    echoes: "reach\\w*|minimum|below|under|(?:fewer|less) than|needs?|first|hits?",
  },
  {
    marks: "at most|up to|or (?:fewer|less)",
    echoes: "more than|max\\w*|cap\\w*|limit\\w*|only|above|smaller|once",
  },
  { marks: "more than", echoes: "over|above|exceeds?|at most|up to|max\\w*|cap\\w*|limit\\w*|only|once" },
  { marks: "(?:fewer|less) than", echoes: "under|below|at least|minimum" },
  { marks: "the most|richest|highest", echoes: "most|top|lead\\w*|\\w+est|first|winning" },
  { marks: "the (?:fewest|least)|poorest|lowest", echoes: "fewest|least|bottom|last|\\w+est|losing" },
  { marks: "active", echoes: "inactive" },
  { marks: "inactive", echoes: "active|idle" },
];

/** Each place where one of the words stands, to the end of its clause. */
function clausesWith(words: string, text: string): string[] {
  const pattern = new RegExp(String.raw`\b(?=((?:${words})\b[^,.;:!?\n]{0,80}))`, "gi");
  return [...text.matchAll(pattern)].map(([, clause = ""]) => shorten(clause.trim(), 60));
}

/** Words cannot show which of several is the odd one out, so all of them are quoted. */
function unmatched(text: string, other: string): string[] {
  return CONDITIONS.flatMap(({ marks, echoes }) => {
    const set = clausesWith(marks, text).map((clause) => `"${clause}"`);
    return set.length > clausesWith(`${marks}|${echoes}`, other).length ? joinWords(set, "or") : [];
  });
}

export function compareConditions(asked: string, { running, replaced }: Parts): string[] {
  return [
    ...unmatched(running, `${asked}\n${replaced}`).map((words) => `It may add a condition: ${words}.`),
    ...unmatched(asked, `${running}\n${replaced}`).map((words) => `It may have lost your ${words}.`),
  ];
}
