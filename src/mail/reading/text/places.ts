import { type Line, isRule, isSignatureMark, mayBeOwn, previousText, skipBlanks, textAt } from "./lines.ts";

/** A line that may begin something that the author did not type. */
export interface Place {
  text: string;
  /** This line and the next few of its paragraph, unwrapped. */
  passage: string;
  /** It begins a paragraph, or follows a rule or a quote. */
  isOpening: boolean;
  /** It is an opening, or at least no wrapped sentence's rest: programs often leave no blank line. */
  mayBegin: boolean;
  isUnderRule: boolean;
  endsParagraph: boolean;
  /** No more than a footer's worth of lines come before the next quote or the end. */
  isNearEnd: () => boolean;
  /** After its paragraph comes the end, a quote, or something that is marked off. */
  isInLastParagraph: () => boolean;
}

const PASSAGE_LINES = 5;
const PASSAGE_LENGTH = 600;
const MOST_FOOTER_LINES = 20;

export function placeAt(lines: readonly Line[], index: number): Place | null {
  if (!isCandidate(lines, index)) return null;
  const text = textAt(lines, index).slice(0, PASSAGE_LENGTH);
  const isUnderRule = isRule(textAt(lines, previousText(lines, index)));
  const isOpening = isUnderRule || !isCandidate(lines, index - 1);
  const mayBegin = isOpening || !/^\p{Ll}/u.test(text);
  return {
    text,
    passage: mayBegin ? passageAt(lines, index) : text,
    isOpening,
    mayBegin,
    isUnderRule,
    endsParagraph: !isCandidate(lines, index + 1),
    isNearEnd: () => isNearEnd(lines, index),
    isInLastParagraph: () => isInLastParagraph(lines, index),
  };
}

/** In the middle of a text, only a paragraph of its own can be an addition. */
export function standsApart(place: Place): boolean {
  return place.isOpening || (place.mayBegin && place.isInLastParagraph());
}

export function isCandidate(lines: readonly Line[], index: number): boolean {
  return mayBeOwn(lines[index]) && textAt(lines, index) !== "";
}

/** A rule or a signature's mark begins something else, so nothing below it speaks for the lines above. */
function passageAt(lines: readonly Line[], start: number): string {
  let passage = textAt(lines, start).slice(0, PASSAGE_LENGTH);
  for (let next = start + 1; next < start + PASSAGE_LINES && isCandidate(lines, next); next += 1) {
    const text = textAt(lines, next);
    if (isMark(text)) break;
    passage += ` ${text.slice(0, PASSAGE_LENGTH)}`;
  }
  return passage;
}

function isInLastParagraph(lines: readonly Line[], start: number): boolean {
  const isText = (index: number): boolean => isCandidate(lines, index) && !isMark(textAt(lines, index));
  let end = start + 1;
  while (end < start + MOST_FOOTER_LINES && isText(end)) end += 1;
  return !isText(skipBlanks(lines, end));
}

function isMark(text: string): boolean {
  return isRule(text) || isSignatureMark(text);
}

function isNearEnd(lines: readonly Line[], start: number): boolean {
  let index = start;
  for (let count = 0; count < MOST_FOOTER_LINES && isCandidate(lines, index); count += 1) {
    index = skipBlanks(lines, index + 1);
  }
  return !isCandidate(lines, index);
}
