import { type Mailbox, splitAddress } from "../headers.ts";
import { type Line, mark, markRuleAbove, mayBeOwn, previousText, skipBlanks, textAt } from "./lines.ts";

const CLOSINGS = [
  "cheers|(?:many )?thanks(?: all| again| everyone| in advance)?|thank you|thx|(?:all the )?best(?: wishes)?",
  "(?:with )?(?:(?:best|kind|kindest|warm|warmest) )?regards|(?:yours )?(?:sincerely|truly|faithfully)|yours",
  "respectfully|warmly|take care|love|ciao|br|(?:viele|beste|liebe) grüße|mit freundlichen grüßen|gruß",
  "cordialement|amicalement|saludos|un saludo|abraços|saluti|(?:met vriendelijke )?groet(?:en)?|mvh",
].join("|");
const CLOSING = new RegExp(`^(?:${CLOSINGS})(?:[,.!]{0,3}$|[,.!]? (?<name>.+))`, "i");
const NAME_SHAPE = /^\p{Lu}(?:\p{Ll}[\p{L}'-]{0,20}|\.)?(?: \p{Lu}[\p{L}'.-]{0,20}){0,2}$/u;
const POSTSCRIPT = /^P\.? ?S\b/i;
const SENTENCE = /^I |(?<!\b(?:Ltd|Inc|Co|Corp|\p{Lu}))[.!?]["')]?$/u;
const LONGEST_LINE = 80;
const MOST_CONTACT_LINES = 8;

/** Finds "Cheers, Ada" or the author's bare name, with any job title and phone number under it. */
export function markSignOffs(lines: readonly Line[], author: Mailbox): void {
  const names = namesOf(author);
  for (let index = 0; index < lines.length; index += 1) {
    const nameEnd = signOffAt(lines, index, names);
    // It may be a move, as in "Against,", so it is kept out of a proposal's text only.
    if (nameEnd === null && isShapedLikeSignOff(lines, index, names))
      for (const line of lines.slice(index, index + 2)) line.isInSignOff = true;
    const end = nameEnd === null ? null : endOfContactLines(lines, nameEnd);
    if (nameEnd === null || end === null) continue;

    markRuleAbove(lines, index, "boilerplate");
    for (const line of lines.slice(index, end)) line.isInSignOff = true;
    mark(lines, index, endOfCertainty(lines, index, nameEnd, names), "boilerplate");
    index = end - 1;
  }
}

/** A move may follow a sign-off, or stand where a nickname would, so the author's words lose only what is sure. */
function endOfCertainty(
  lines: readonly Line[],
  start: number,
  nameEnd: number,
  names: ReadonlySet<string>,
): number {
  const isSure = nameEnd === start + 1 || isSignedBy(names, textAt(lines, nameEnd - 1));
  if (!isSure) return start + 1;
  const isContactLine = (text: string): boolean => text.includes(" ") && !POSTSCRIPT.test(text);
  let end = nameEnd;
  while (mayBeOwn(lines[end]) && isContactLine(textAt(lines, end))) end += 1;
  return end;
}

/** The ways in which the author might sign, in lower case. */
function namesOf({ name, address }: Mailbox): Set<string> {
  const words = name.toLowerCase().match(/[\p{L}\d'-]+/gu) ?? [];
  const { local } = splitAddress(address);
  const [givenName = local] = local.split(/[.+_]/, 1);
  const fullNames = [words.join(" "), words.toReversed().join(" "), name.toLowerCase()];
  return new Set([...words, ...fullNames, local, givenName].filter((each) => each !== ""));
}

/** The index after the closing and the name that begin at a line, or null if none does. */
function signOffAt(lines: readonly Line[], index: number, names: ReadonlySet<string>): number | null {
  if (!mayBeOwn(lines[index])) return null;
  const text = textAt(lines, index);
  if (text === "" || text.length > LONGEST_LINE) return null;
  const closing = CLOSING.exec(text);
  if (!closing && !isSignedBy(names, text)) return null;
  if (!followsFinishedText(lines, index)) return null;
  if (!closing) return index + 1;

  const isName = (candidate: string): boolean => isSignedBy(names, candidate) || NAME_SHAPE.test(candidate);
  const name = closing.groups?.name;
  if (name !== undefined) return isSignedBy(names, name) ? index + 1 : null;
  const next = skipBlanks(lines, index + 1);
  if (!mayBeOwn(lines[next])) return index + 1;
  const isSigned = text.endsWith(",") ? isName(textAt(lines, next)) : isSignedBy(names, textAt(lines, next));
  return isSigned ? next + 1 : null;
}

/** In any language: a paragraph of a few words and a comma, and then the author's name. */
function isShapedLikeSignOff(lines: readonly Line[], index: number, names: ReadonlySet<string>): boolean {
  return (
    mayBeOwn(lines[index]) &&
    /^\p{Lu}\p{L}{1,20}(?: \p{L}{1,20}){0,3},$/u.test(textAt(lines, index)) &&
    previousText(lines, index) < index - 1 &&
    followsFinishedText(lines, index) &&
    isSignedBy(names, textAt(lines, index + 1))
  );
}

function isSignedBy(names: ReadonlySet<string>, text: string): boolean {
  return names.has(text.replace(/^[-–—~/]{1,2} ?|\.$/g, "").toLowerCase());
}

/** Tells a signature from a name that ends a wrapped sentence, or stands in a list. */
function followsFinishedText(lines: readonly Line[], index: number): boolean {
  const previous = previousText(lines, index);
  const above = textAt(lines, previous);
  if (above === "" || above.endsWith(":")) return false;
  const text = textAt(lines, index);
  if (previous < index - 1 || /^\p{Lu}.*,$/u.test(text)) return true;
  const isLoneWord = /^\*?\p{Lu}{2,9}\*?$/u.test(above) && !text.endsWith(".");
  return isLoneWord || /[.!?]["')*]?$/.test(above.slice(-2));
}

/** Where the author's text ends, if only contact details or a postscript come before then. */
function endOfContactLines(lines: readonly Line[], start: number): number | null {
  let index = skipBlanks(lines, start);
  for (let count = 0; mayBeOwn(lines[index]); count += 1) {
    const text = textAt(lines, index);
    if (POSTSCRIPT.test(text)) return endOfUnmarked(lines, index);
    if (count === MOST_CONTACT_LINES || text.length > LONGEST_LINE || SENTENCE.test(text)) return null;
    index = skipBlanks(lines, index + 1);
  }
  return index;
}

function endOfUnmarked(lines: readonly Line[], start: number): number {
  let end = start;
  while (mayBeOwn(lines[end])) end += 1;
  return end;
}
