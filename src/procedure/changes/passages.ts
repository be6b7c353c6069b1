/** A part of a rule's text, by its words or by its position, and where that is. */

import { escapeRegExp, splitSentences } from "../../english/sentences.ts";

export type Unit = "word" | "sentence" | "paragraph" | "item";

/** Positions count from 1, or back from -1 for the last. */
export type Passage =
  | { kind: "words"; find: string; which: "sole" | "each" | number }
  | { kind: "position"; unit: Unit; first: number; last: number }
  /** The sentence or paragraph that has these words in it. */
  | { kind: "holding"; unit: Unit; find: string };

export interface Range {
  readonly start: number;
  readonly end: number;
}

const WORD_CHARACTER = /[\p{L}\p{N}]/u;
const UNITS: Readonly<Record<Exclude<Unit, "sentence">, RegExp>> = {
  word: /[\p{L}\p{N}]+(?:['-][\p{L}\p{N}]+)*/gu,
  paragraph: /.+(?:\n.+)*/g,
  item: /^(?:[-*+•]|\(?\w{1,4}[.)]) .*/gm,
};

/** Where the text stands in a rule, as whole words and however it is wrapped. Its own letter case comes first. */
function occurrences(rule: string, wanted: string): Range[] {
  const source = wanted.trim().split(/\s+/).map(escapeRegExp).join("\\s+");
  const cutsWord = (index: number): boolean =>
    WORD_CHARACTER.test(rule[index - 1] ?? "") && WORD_CHARACTER.test(rule[index] ?? "");
  const find = (flags: string): Range[] =>
    rangesOf(rule, new RegExp(source, flags)).filter(({ start, end }) => !cutsWord(start) && !cutsWord(end));
  const exact = find("g");
  return exact.length > 0 ? exact : find("gi");
}

function rangesOf(text: string, pattern: RegExp): Range[] {
  return [...text.matchAll(pattern)].map(({ index, 0: found }) => ({
    start: index,
    end: index + found.length,
  }));
}

export function unitsOf(text: string, unit: Unit): Range[] {
  if (unit !== "sentence") return rangesOf(text, UNITS[unit]);
  let end = 0;
  return text
    .split("\n")
    .flatMap((line) => splitSentences(line.replace(/^\(?\w{1,3}\. /, "")))
    .map((sentence) => {
      const start = text.indexOf(sentence, end);
      end = start + sentence.length;
      return { start, end };
    });
}

function at(ranges: readonly Range[], position: number): Range | undefined {
  return ranges.at(position > 0 ? position - 1 : position);
}

/** Every place that fits. More than one is an answer only if each was asked for. */
export function locate(text: string, passage: Passage): Range[] {
  if (passage.kind === "position") {
    const units = unitsOf(text, passage.unit);
    const [first, last] = [at(units, passage.first), at(units, passage.last)];
    return first && last && first.start <= last.start ? [{ start: first.start, end: last.end }] : [];
  }
  const found = occurrences(text, passage.find);
  if (passage.kind === "holding")
    return unitsOf(text, passage.unit).filter((unit) =>
      found.some(({ start, end }) => start >= unit.start && end <= unit.end),
    );
  return typeof passage.which === "number" ? [at(found, passage.which) ?? []].flat() : found;
}
