/** Repairs a body one sentence at a time. No word moves from one sentence to another, and no sentence is dropped. */

import type { Game } from "../../engine/game.ts";
import { escapeRegExp, splitSentences } from "../../english/sentences.ts";
import { compile, type Draft } from "../../procedure/proposals/compile.ts";
import { freshSentences, newlyWorded } from "../fresh-sentences.ts";
import { repairsOf, type Repair } from "./repairs.ts";

/** A body, and how it differs from the player's own. */
export interface Mended {
  readonly text: string;
  readonly draft: Draft;
  readonly differences: readonly string[];
}

/** Tries are counted and never timed, so that a draft gets the same offer on every machine. */
const MOST_TRIES = 24;
const LONGEST_REPAIRED = 400;

/** Whatever has a sum, a condition or a consequence in it was meant to bind. */
const BINDING =
  /\d|\b(if|unless|only|except|until|when|whenever|once|twice|each|every|per|max|limit|half|double|one|two|three|five|ten|may|must|can|cannot|(get|gain|earn|lose|pay|cost|win|give|take|become)s?)\b/i;

export function isTalk(sentence: string): boolean {
  return !BINDING.test(sentence);
}

export function unreadIn(draft: Draft): string[] {
  return newlyWorded(draft)
    .filter(({ clauses, qualifiedBy }) => clauses.length === 0 && !qualifiedBy)
    .map(({ text }) => text);
}

/** Undefined unless the words stand just once in the body, however they are wrapped. */
export function replaced(body: string, words: string, by: string): string | undefined {
  const pattern = words
    .split(/\s+/)
    .map(escapeRegExp)
    .join(String.raw`\s+`);
  const [before, after, more] = body.split(new RegExp(pattern));
  return after === undefined || more !== undefined ? undefined : `${before}${by}${after}`;
}

/** Definitions go at the head of the rule's new words, where they cannot part a step from what it follows. */
function applied({ text: body, draft }: Mended, sentence: string, repair: Repair): string | undefined {
  const sentences = draft.outcome.revisions
    .map((revision) => freshSentences(revision).map(({ text }) => text))
    .find((texts) => texts.includes(sentence));
  const head = sentences?.[0] ?? sentence;
  const defined = replaced(body, head, [...repair.definitions, head].join(" "));
  return defined && replaced(defined, sentence, repair.text);
}

function faultsIn(draft: Draft): number {
  return draft.problems.length + unreadIn(draft).length;
}

/** A sentence that has only turned into comment is not mended. */
function isBetter(next: Draft, last: Draft): boolean {
  return (
    faultsIn(next) < faultsIn(last) &&
    next.problems.length <= last.problems.length &&
    next.strays.length <= last.strays.length
  );
}

/** The words that differ, without those that both begin and end with. */
function sayChange(before: string, after: string): string[] {
  const wordsOf = (text: string): string[] => text.replace(/[.!?]+$/, "").split(" ");
  const [old, now] = [wordsOf(before), wordsOf(after)];
  const dropShared = (end: 0 | -1): void => {
    while (old.length > 0 && old.at(end)?.toLowerCase() === now.at(end)?.toLowerCase())
      for (const words of [old, now]) words.splice(end, 1);
  };
  dropShared(0);
  dropShared(-1);
  if (old.length === 0) return now.length === 0 ? [] : [`It adds "${now.join(" ")}".`];
  return [
    now.length === 0
      ? `It drops "${old.join(" ")}".`
      : `It has "${now.join(" ")}" for your "${old.join(" ")}".`,
  ];
}

export function mend(game: Game, draft: Draft, body: string): Mended {
  const isFailedOrder = draft.problems.length > 0 && draft.targets.length === 0;
  const suspects = isFailedOrder
    ? body.split(/\n+/).flatMap((line) => splitSentences(line))
    : unreadIn(draft);
  let mended: Mended = { text: body, draft, differences: [] };
  let tries = MOST_TRIES;
  for (const sentence of suspects.filter(({ length }) => length <= LONGEST_REPAIRED)) {
    if (tries === 0) break;
    // A definition that was added for an earlier sentence may have served this one too.
    if (mended.draft.problems.length === 0 && !unreadIn(mended.draft).includes(sentence)) continue;
    for (const repair of repairsOf(sentence, game.registry, mended.draft.vocabulary).slice(0, tries)) {
      tries -= 1;
      const text = applied(mended, sentence, repair);
      const next = text === undefined ? undefined : compile(game, text, "");
      if (text === undefined || !next || !isBetter(next, mended.draft)) continue;
      if (unreadIn(next).includes(repair.text)) continue;
      const added = repair.definitions.map((definition) => `It adds "${definition}"`);
      const differences = [...mended.differences, ...added, ...sayChange(sentence, repair.text)];
      mended = { text, draft: next, differences };
      break;
    }
  }
  return mended;
}
