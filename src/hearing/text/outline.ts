/** The structure of a mail: its sentences, and what each stands under. */

import type { Stretch } from "../../engine/move.ts";
import { isFunctionWord } from "../../english/coinage.ts";
import { isGreeting } from "../../english/courtesy.ts";
import { splitSentences, withoutBullet } from "../../english/sentences.ts";

/** A sentence or a list item, on one line. */
export interface Part {
  readonly text: string;
  readonly paragraph: number;
  /** Its bullet or number, as in "2)". */
  readonly marker: string;
  /** The line ending in a colon that it stands under. */
  readonly heading: string;
  readonly quote: string;
  /** It stands beside a quoted question. */
  readonly isAnswer?: boolean;
  /** Its first word had a line to itself, and may belong with the line before. */
  readonly isSpliced?: boolean;
}

/** Only reading a line can tell a break that its author made from one that a mail client did. */
export interface LineReader {
  /** Names with sentence marks in them stay whole. */
  readonly names: readonly string[];
  isMove(text: string): boolean;
  beginsWithMove(text: string): boolean;
  endsWithMove(text: string): boolean;
  isCourtesy(text: string): boolean;
}

/** Mail is wrapped at 65 columns or more, so a shorter line was ended by its author. */
const SHORTEST_WRAPPED_LINE = 55;
/** Wrapping can cut a move in many places, but a sentence of more lines than this is no move. */
const MOST_LINES_IN_A_MOVE = 12;

/** More than this below a reply is the whole of an old mail, and not one question picked out of it. */
const LONGEST_QUESTION = 200;

/** Words that make sense only with what follows, beyond the function words. */
const LEADS_ON =
  /^(vote[sd]?|voting|say|says|said|wrote|writes|am|go|going|lean|leaning|reply|write|type)$|n't$/;
const CONDITION = /^(if|unless|only|provided|providing|assuming|as long as|until|when|but|or|not)\b/i;
const LOWER_CASE = /^\p{Ll}/u;

function flatten(lines: readonly string[]): string {
  return withoutBullet(lines.join(" "));
}

function leadsOn(line: string): boolean {
  const lastWord = /[\p{L}']*$/u.exec(line.slice(-40))?.[0].toLowerCase() ?? "";
  return (
    /[,(]$/.test(line) ||
    LEADS_ON.test(lastWord) ||
    (isFunctionWord(lastWord) && !/^(it|this|that|one)$/.test(lastWord))
  );
}

/** Whether a line break that has no full stop before it nonetheless ends a thought. */
function isDeliberateBreak(line: string, next: string, reader: LineReader): boolean {
  if (isGreeting(line) || next !== withoutBullet(next) || line.endsWith(":")) return true;
  const isShort = line.length < SHORTEST_WRAPPED_LINE;
  if (leadsOn(line))
    return isShort && !CONDITION.test(next) && reader.endsWithMove(line) && opensAfresh(next, reader);
  if (reader.isCourtesy(next) && !LOWER_CASE.test(next)) return true;
  return isShort ? opensAfresh(next, reader) : !LOWER_CASE.test(next) && reader.beginsWithMove(next);
}

function opensAfresh(line: string, reader: LineReader): boolean {
  return !LOWER_CASE.test(line) || reader.isCourtesy(line) || reader.beginsWithMove(line);
}

/** Cuts a sentence that spans lines, since people end a move with a line break and no full stop. */
function cutLines(sentence: string, reader: LineReader): string[] {
  const lines = sentence.split("\n").map((line) => line.trim());
  const pieces: string[] = [];
  for (let start = 0; start < lines.length;) {
    const endsMove = (end: number): boolean => {
      const [last = "", next] = [lines[end - 1], lines[end]];
      const spansItems = lines.slice(start + 1, end).some((line) => line !== withoutBullet(line));
      const spansHeading = lines.slice(start, end - 1).some((line) => line.endsWith(":"));
      if (spansItems || spansHeading || !reader.isMove(flatten(lines.slice(start, end)))) return false;
      if (next === undefined || reader.isCourtesy(next) || reader.beginsWithMove(flatten([next])))
        return true;
      return last.length < SHORTEST_WRAPPED_LINE && !LOWER_CASE.test(next) && !CONDITION.test(next);
    };
    let end = Math.min(lines.length, start + MOST_LINES_IN_A_MOVE);
    while (end > start && !endsMove(end)) end -= 1;
    if (end === start) {
      end += 1;
      while (end < lines.length && !isDeliberateBreak(lines[end - 1] ?? "", lines[end] ?? "", reader))
        end += 1;
    }
    pieces.push(lines.slice(start, end).join("\n"));
    start = end;
  }
  return pieces;
}

function sentencesIn(paragraph: string, reader: LineReader): string[] {
  const marked = reader.names.filter((name) => /[.!?"]./.test(name) || /[?!.]$/.test(name));
  // The full stop of "2." or "No. 2" would end a sentence.
  const text = paragraph
    // Leaders, as in a table of contents, join the two ends of a line.
    .replace(/(?<=\S) \.{3,80} ?(?=\S)|(?<=[^\s.])\.{4,80} ?(?=[^\s.])/g, " - ")
    .replace(/^[ \t]*#?(\d{1,4})\.[ \t]+/gm, "$1) ")
    .replace(/\b(?:no\.|nr\.|n[°º]) ?(?=\d{1,4}\b(?! ?\p{Ll}{4}))/giu, "#");
  return splitSentences(text, marked).flatMap((one) => (one.includes("\n") ? cutLines(one, reader) : [one]));
}

/** A heading holds over the paragraph that it leads into, and beyond that for as long as there are moves. */
export function outline(stretches: readonly Stretch[], reader: LineReader): Part[] {
  const parts: Part[] = [];
  let paragraph = 0;
  for (const { quote, words, below = "" } of stretches) {
    const isAnswer = (quote || (below.length < LONGEST_QUESTION ? below : "")).trimEnd().endsWith("?");
    let heading = "";
    for (const lines of words.split(/\n\s*\n/)) {
      paragraph += 1;
      for (const broken of sentencesIn(lines, reader)) {
        const sentence = broken.replaceAll("\n", " ");
        const text = withoutBullet(sentence);
        const marker = sentence.slice(0, sentence.length - text.length).trim();
        const last = parts.at(-1);
        const isPastHeading = last?.paragraph !== paragraph && last?.text !== heading;
        if (text.endsWith(":") || (heading !== "" && isPastHeading && !reader.beginsWithMove(text)))
          heading = "";
        parts.push({
          text,
          paragraph,
          marker,
          heading,
          quote,
          isAnswer,
          isSpliced: /^\p{L}+\n\P{Ll}/u.test(broken),
        });
        if (text.endsWith(":") && !isGreeting(text)) heading = text;
      }
    }
  }
  return parts;
}
