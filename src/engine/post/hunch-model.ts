/**
 * A linear model of what a remark is meant to do, for wording that no grammar foresees.
 * scripts/hunch/train.js fits its weights to model-labelled remarks.
 */

import { tokenize } from "../../language/tokens.ts";
import type { Vocabulary } from "../../language/vocabulary.ts";
import { addressesOthers, defers, disclaims, hedges, opensCondition, reports, tallies } from "./cues.ts";

export const INTENTS = [
  "talk",
  "for",
  "against",
  "abstain",
  "buy",
  "give",
  "roll",
  "start",
  "withdraw",
  "inactive",
  "leave",
  "judge",
  "propose",
  "undo",
] as const;
export type Intent = (typeof INTENTS)[number];

/**
 * What the thread is to its author: a vote to cast or cast already, their own proposal, or a case to judge.
 * Words that come "after" a move in its mail can only "undo" it or leave it be.
 */
export type Setting = "vote" | "voted" | "own" | "judge" | "none" | "after";

/** For each feature, what it adds to each of the `INTENTS`. */
interface Weights {
  get(feature: string): ArrayLike<number> | undefined;
}

const MOST_TOKENS = 80;
const LONGEST_REMARK = 600;
/** Its words are not the author's own. */
const QUOTATION = /"[^" ]+ [^"]+"/g;
const KINDS = ["player", "resource", "ballot"] as const;

interface Word {
  /** A name or a number stands as its kind, such as "<player>", so that the model suits any game. */
  readonly shape: string;
  readonly isShouted: boolean;
}

function wordsOf(remark: string, names: Vocabulary): Word[] {
  const text = remark.slice(0, LONGEST_REMARK).replace(QUOTATION, '""');
  const tokens = tokenize(text, MOST_TOKENS);
  const words: Word[] = [];
  let next = 0;
  for (const [at, { word, start, end }] of tokens.entries()) {
    if (at < next) continue;
    const [name] = KINDS.flatMap((kind) => names.match(kind, tokens, at).map((one) => ({ ...one, kind })))
      // A proposal may well be named after the thing that it makes.
      .toSorted((a, b) => b.end - a.end);
    next = name?.end ?? at + 1;
    const isSigned = /^[+-]$/.test(tokens[at - 1]?.word ?? "");
    const shape = name ? `<${name.kind}>` : isSigned ? word : word.replace(/\d+/g, "0");
    words.push({ shape, isShouted: /^[A-Z]{2,}$/.test(text.slice(start, end)) });
  }
  return words;
}

/** Runs of letters, which a misspelt word shares with the right one. */
function piecesOf(word: string): string[] {
  const padded = `^${word}$`;
  if (!/^\p{L}{3,20}$/u.test(word)) return [];
  return Array.from({ length: padded.length - 3 }, (_, at) => `~${padded.slice(at, at + 4)}`);
}

/** A class of words says more than any one word, so each counts as several features. */
function cuesIn(remark: string): string[] {
  return Object.entries({ tallies, hedges, defers, disclaims, reports, opensCondition, addressesOthers })
    .filter(([, isIn]) => isIn(remark))
    .flatMap(([name]) => [1, 2, 3].map((copy) => `@${name}${copy}`));
}

export function featuresOf(remark: string, names: Vocabulary, setting: Setting): string[] {
  const words = wordsOf(remark, names);
  const shapes = ["^", ...words.map(({ shape }) => shape), "$"];
  const isMark = (at: number): boolean => /^[\^$.!?:;–—-]$/.test(shapes[at] ?? "$");
  const bounded = shapes.map((shape, at) => (isMark(at) && shape !== "?" ? "|" : shape));
  const features = words.flatMap(({ shape, isShouted }, index) => {
    const [before, after, next] = [bounded[index], bounded[index + 2], bounded[index + 3]];
    return [
      shape,
      `${setting}/${shape}`,
      `${before} ${shape}`,
      `${shape} ${after}`,
      `${before} ${shape} ${after}`,
      `${shape} _ ${next}`,
      ...(isShouted ? [shape.toUpperCase()] : []),
      ...piecesOf(shape),
    ];
  });
  const length = Math.round(2 * Math.log2(words.length + 1));
  const all = [
    ...new Set(["*", `${setting}/`, `${setting}/*${length}`, `*${length}`, ...features, ...cuesIn(remark)]),
  ];
  // After a move, the same words mean other things, so they have weights of their own.
  return setting === "after" ? all.map((feature) => `>${feature}`) : all;
}

/** Each feature counts for less in a longer remark. */
export function scaleOf(features: readonly string[]): number {
  return 1 / Math.sqrt(features.length);
}

/** The probability of each of the `INTENTS`. */
export function oddsOf(features: readonly string[], weights: Weights): number[] {
  const rows = features.map((feature) => weights.get(feature) ?? []);
  return softmax(
    INTENTS.map((_, at) => scaleOf(features) * rows.reduce((sum, row) => sum + (row[at] ?? 0), 0)),
  );
}

function softmax(scores: readonly number[]): number[] {
  const most = Math.max(...scores);
  const raised = scores.map((score) => Math.exp(score - most));
  const total = raised.reduce((sum, one) => sum + one);
  return raised.map((one) => one / total);
}

/** Each line is a feature and its weights in tenths, with nothing written for a zero. */
export function parseWeights(table: string): Weights {
  const lines = table.split("\n");
  // One array for all, since an array a feature would take several times the memory.
  const rows = new Float32Array(lines.length * INTENTS.length);
  const starts = new Map<string, number>();
  for (const [index, line] of lines.entries()) {
    const [feature = "", ...tenths] = line.split("\t");
    starts.set(feature, index * INTENTS.length);
    rows.set(
      tenths.map((weight) => Number(weight) / 10),
      index * INTENTS.length,
    );
  }
  return {
    get(feature) {
      const start = starts.get(feature);
      return start === undefined ? undefined : rows.subarray(start, start + INTENTS.length);
    },
  };
}
