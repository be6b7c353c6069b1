/** The names that a rule gives in brackets: "a company (the firm)". */

import type { Name, Vocabulary } from "../english/vocabulary.ts";
import type { Natives } from "./natives.ts";

const LEAD = "alias-lead";
/** How far before a bracket its noun is looked for, in characters. */
const REACH = 120;

/** Each name, and the words of its clause that lead up to it. */
export function aliasesIn(text: string): Name[] {
  const all = [...text.matchAll(/\(the (\p{L}[\p{L} ]{0,30})\)/giu)].map(({ 1: name = "", index }) => ({
    name: name.toLowerCase(),
    lead:
      text
        .slice(Math.max(0, index - REACH), index)
        .split(/[.,:;)]/)
        .at(-1) ?? "",
  }));
  return [
    ...[...new Set(all.map(({ name }) => name))].map((name) => ({ kind: "alias", name, spellings: [name] })),
    ...all.map(({ name, lead }) => ({ kind: LEAD, name: lead, spellings: [name] })),
  ];
}

/** The sort of thing that a name may stand for, which the grammar must know before the checker can confirm it. */
export function likelySort(alias: string, vocabulary: Vocabulary, { sorts }: Natives): string | undefined {
  const words = (vocabulary.lookUp(LEAD, alias) ?? "").trim().split(/\s+/);
  const nouns = words.flatMap((_, last) =>
    [1, 2, 3].map((length) => words.slice(Math.max(0, last + 1 - length), last + 1).join(" ")),
  );
  return nouns
    .map((noun) => vocabulary.lookUp("sort", noun) ?? sorts.find(({ name }) => name === noun)?.name)
    .findLast((sort) => sort !== undefined);
}
