/** How an instruction points at a part of a rule: "the last two sentences of rule 7", 'the second "red"'. */

import { readCitation } from "./citations.ts";
import type { Context, Reference } from "./instruction.ts";
import type { Passage, Unit } from "./passages.ts";
import { words, type Scanner } from "./scanner.ts";

/** Where an edit is to be made, as far as has been said. */
export interface Scope {
  rule?: Reference;
  within?: Passage;
}

const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");
const CARDINALS = "one two three four five six seven eight nine ten".split(" ");
const FROM_THE_END: Readonly<Record<string, number>> = {
  last: -1,
  final: -1,
  closing: -1,
  opening: 1,
  penultimate: -2,
};
const ORDINAL = String.raw`second[- ](?:to[- ])?last|${[...ORDINALS, ...Object.keys(FROM_THE_END)].join("|")}|\d{1,3}(?:st|nd|rd|th)`;
const CARDINAL = String.raw`${CARDINALS.join("|")}|[1-9]\d{0,2}`;
const UNIT = "(word|sentence|paragraph|para|(?:list )?item|bullet(?: point)?)s?";

export const POSITION = String.raw`(?:(?:the|its) )?(?:${ORDINAL})(?: \S+){0,2}? ${UNIT}\b|${UNIT} (?:${CARDINAL})\b`;
export const THE_TEXT = String.raw`(?: (?:the(?: following)?(?: new)?|this|these|a new|a) (?:text|wording|words?|phrase|sentences?|number|figure|paragraphs?|line|string|clause)\b| the following\b| this(?=\s*:))?(?:\s?:)?`;

const BY_ORDINAL = words(
  String.raw`(?:(?:the|its) )?(${ORDINAL})(?: (${CARDINAL})| (?:and|to|through) (?:the )?(${ORDINAL}))? ${UNIT}\b`,
);
const BY_NUMBER = words(String.raw`${UNIT} (${CARDINAL})\b(?:\s*(-|to|through|and)\s*(${CARDINAL})\b)?`);
const HOLDING = words(
  String.raw`(?:the|its) ${UNIT} (?:(?:that|which) )?(?:begin(?:s|ning)|start(?:s|ing)|end(?:s|ing)|contain(?:s|ing)|mention(?:s|ing)|about)(?: with| in)?`,
);
const WHICH = words(
  String.raw`(?:(each|every|all|both)|the (${ORDINAL}))(?: (?:instances?|occurrences?|uses?) of)?\b`,
);
const TEXT_FOLLOWS = new RegExp(THE_TEXT.replaceAll(" ", "\\s+"), "iy");
const WITHIN = words(String.raw`,?\s*(?:in|of|from|within)\b(?: the text of)?`);
const ITS_TEXT = words(String.raw`its (?:text|wording)\b`);
/** Text set off by itself runs to the line that says what replaces it or goes with it, and never into the next change. */
const UNTIL_LINK =
  /\s*(\S(?:(?!\n\s*(?:amend|repeal|enact|create|retitle)\b)[^]){0,10000}?)(?:\s*\n[ \t]*(?=(?:with|by)\b[^\n:]{0,30}(?::|\n)|(?:and|this)\b[^\n:.]{0,40}:)|,?\s+(?=the following[^\n:.]{0,20}:))/iy;

function positionOf(word: string): number {
  const lower = word.toLowerCase();
  if (/^second.+last/.test(lower)) return -2;
  const listed = Math.max(ORDINALS.indexOf(lower), CARDINALS.indexOf(lower)) + 1;
  return FROM_THE_END[lower] ?? (listed || Number.parseInt(lower));
}

function unitOf(word: string = ""): Unit {
  if (/^para/i.test(word)) return "paragraph";
  if (/^sentence/i.test(word)) return "sentence";
  return /^word/i.test(word) ? "word" : "item";
}

function readPosition(scanner: Scanner): Passage | null {
  return scanner.attempt((): Passage | null => {
    const ordinal = scanner.take(BY_ORDINAL);
    const found = ordinal ?? scanner.take(BY_NUMBER);
    if (!found) {
      const [, unit] = scanner.take(HOLDING) ?? [];
      const find = unit === undefined ? null : scanner.takeQuoted();
      return find === null
        ? null
        : { kind: "holding", unit: unitOf(unit), find: find.replace(/(\.\.\.|…)$/, "") };
    }
    const [start = "", many, end, unit] = ordinal
      ? found.slice(1)
      : [found[2], undefined, found[4], found[1]];
    const [from, more] = [positionOf(start), many === undefined ? 0 : positionOf(many) - 1];
    const [first, last] = from < 0 ? [from - more, from] : [from, from + more];
    const to = end === undefined ? last : positionOf(end);
    // "The first and third" are not a run.
    if (from === 0 || (/\band\b/i.test(found[0]) && to !== first + 1)) return null;
    return { kind: "position", unit: unitOf(unit), first, last: to };
  });
}

/** Text in quotes, in braces or in a block. */
export function readSetOff(scanner: Scanner): string | null {
  return scanner.attempt(() => {
    scanner.take(TEXT_FOLLOWS);
    return scanner.takeQuoted() ?? scanner.takeBlock();
  });
}

export function readPassage(scanner: Scanner): Passage | null {
  const position = readPosition(scanner);
  // In 'the last sentence ("Nobody shouts.")', the words are the surer guide.
  const gloss =
    position?.kind === "position" &&
    scanner.attempt(() => {
      const opener = scanner.take(/\s*[(,:]?(?=\s*")/y)?.[0];
      const find = opener === undefined ? null : scanner.takeQuoted();
      return find !== null && (opener?.includes("(") !== true || scanner.take(/\)/y)) ? find : null;
    });
  if (gloss) return { kind: "words", find: gloss, which: "sole" };
  if (position) return position;
  return scanner.attempt((): Passage | null => {
    const [, each, ordinal] = scanner.take(WHICH) ?? [];
    const isIntroduced = (): boolean =>
      scanner.take(TEXT_FOLLOWS)?.[0].endsWith(":") === true || scanner.sees(/[ \t]*\n\s*?\n/y);
    const find = readSetOff(scanner) ?? (isIntroduced() ? scanner.take(UNTIL_LINK)?.[1] : undefined);
    if (find === undefined) return null;
    const sole = ordinal === undefined ? "sole" : positionOf(ordinal);
    return { kind: "words", find, which: each === undefined ? sole : "each" };
  });
}

/** A rule, a part of one, or "the second paragraph of rule 6". It adds to `scope`, and may not contradict it. */
export function readWhere(
  scanner: Scanner,
  context: Context,
  scope: Scope,
  isPlain: boolean = false,
): boolean {
  if (scanner.take(ITS_TEXT)) return true;
  const within = scope.within ? null : readPosition(scanner);
  if (within) {
    scope.within = within;
    readScope(scanner, context, scope);
    return true;
  }
  const rule = scanner.attempt(() => {
    const cited = readCitation(scanner, context, isPlain);
    return cited && (scope.rule ?? cited).number === cited.number ? cited : null;
  });
  if (rule) scope.rule = rule;
  return rule !== null;
}

/** The same after "in", "of" or "from", if it is there. */
export function readScope(scanner: Scanner, context: Context, scope: Scope): void {
  scanner.attempt(() => (scanner.take(WITHIN) && readWhere(scanner, context, scope)) || null);
}

/** Bare text needs a colon or a line break before it, or "by adding a tax" would add the words "a tax". */
export function readText(scanner: Scanner, context: Context): { text: string; isOpenEnded: boolean } | null {
  const setOff = readSetOff(scanner);
  if (setOff !== null)
    return { text: setOff, isOpenEnded: !/["'»]$/.test(scanner.text.slice(scanner.at - 1, scanner.at)) };
  const isIntroduced =
    scanner.take(TEXT_FOLLOWS)?.[0].endsWith(":") === true || scanner.sees(/[ \t]*\n[ \t]*\n/y);
  return isIntroduced ? { text: context.takeText(), isOpenEnded: true } : null;
}
