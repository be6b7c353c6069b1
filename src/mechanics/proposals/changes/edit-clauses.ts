/** One edit to a rule's text: a replacement, a deletion or an addition. */

import { isFunctionWord } from "../../../language/coinage.ts";
import type { Context } from "./instruction.ts";
import type { Passage } from "./passages.ts";
import { readPassage, readScope, readSetOff, readWhere, THE_TEXT, type Scope } from "./places.ts";
import { words, type Scanner } from "./scanner.ts";
import type { TextEdit } from "./text-edits.ts";

/** `isOpenEnded` if its text was not set off, and so has taken all that follows. */
interface Step {
  readonly edit: TextEdit;
  readonly isOpenEnded: boolean;
}

const REPLACING = words(
  String.raw`(?:(?:replac|chang|rewrit|updat)(?:ing|e)|(?:swap|swapping|switch|switching|amend|amending|reword|rewording)(?: out)?)\b`,
);
const WITH = words(
  String.raw`,?\s*(?:(?:with|by|for|into|to(?: read| say)?(?: as follows)?|so (?:that )?it (?:reads|says)|becomes)\b|[-=]+>|→)`,
);
const DELETING = words(
  String.raw`(?:delet(?:ing|e)|remov(?:ing|e)|strik(?:ing|e)(?: out)?|drop(?:ping)?|cut(?:ting)?|omit(?:ting)?|tak(?:e|ing) out|repeal(?:ing)?)\b`,
);
const IN_ITS_PLACE = words(
  String.raw`,?\s*and (?:insert|substitut|put|putt|replac)(?:ing|e)?\b(?: it with| (?:in its place|in lieu thereof|instead))?`,
);
const PLACE_TAKEN = words(String.raw`in its place|in lieu thereof|instead`);
const ADDING = words(String.raw`(append|add|prepend|insert|tack on|put)(?:ing)?\b`);
const WHAT = words(
  String.raw`,?\s*(?:(?:the|a|this|these|one|another)(?: following)?(?: (?:new|final|last|second|third|fourth|further|more|extra))*(?: (text|words?|phrase|line|clause|sentences?|paragraphs?))?|(sentence|paragraph))\b(?<!\b(?:the|a|one))`,
);
const AS_UNIT = words(
  String.raw`,?\s*as (?:a|its|the)(?: (?:new|own|final|last|separate))* (sentence|paragraph)\b`,
);
const BESIDE = words(String.raw`,?\s*(?:(?:immediately|directly|just|right) )?(before|after)\b`);
const AT_EDGE = words(String.raw`,?\s*(?:at|to|on) (?:(?:the|its) )?(?:very )?(end|start|beginning)\b`);
const TO = words(String.raw`(?:to|in|into|onto)\b`);
const READING = words(String.raw`,?\s*(?:(?:that|which) (?:reads|says)|reading|saying|as follows)\b`);
const EVERYWHERE = words(
  String.raw`,?\s*(?:everywhere(?: it (?:appears|occurs))?|throughout|wherever it (?:appears|occurs)|(?:in )?both (?:times|places))\b`,
);
const TEXT_FOLLOWS = new RegExp(THE_TEXT.replaceAll(" ", "\\s+"), "iy");
const BARE_WORDS = String.raw`([\p{L}\p{N}'-]+(?: [\p{L}\p{N}'-]+){0,3}?)`;
const BARE_SWAP = new RegExp(
  String.raw`\s+(?:the (?:words?|number) )?${BARE_WORDS}\s+(?:with|to|->)\s+(?:the (?:words?|number) )?${BARE_WORDS}(?=\s*(?:[.;]|\n|$)| (?:in|and) )`,
  "iuy",
);
const SUBSTITUTION = words(String.raw`s/([^/\n]{1,200})/([^/\n]{0,200})/(g)?`);
const SENTENCE_OVER = /[ \t]*(?:\n|$)| +(?=[A-Z])/y;

/** In American style the sentence's own mark goes inside the closing quote. */
function withoutBorrowedStop(scanner: Scanner, text: string, passage: Passage): string {
  const isWithinSentence =
    passage.kind === "words" ? !/[.!?]\s*$/.test(passage.find) : passage.unit === "word";
  const isBorrowed =
    isWithinSentence && text.endsWith(".") && !/[.!?] /.test(text) && scanner.sees(SENTENCE_OVER);
  return isBorrowed ? text.slice(0, -1) : text;
}

/** Bare text needs a colon or a line break before it, or "by adding a tax" would add the words "a tax". */
function readText(scanner: Scanner, context: Context): { text: string; isOpenEnded: boolean } | null {
  const setOff = readSetOff(scanner);
  if (setOff !== null)
    return { text: setOff, isOpenEnded: !/["'»]$/.test(scanner.text.slice(scanner.at - 1, scanner.at)) };
  const isIntroduced =
    scanner.take(TEXT_FOLLOWS)?.[0].endsWith(":") === true || scanner.sees(/[ \t]*\n[ \t]*\n/y);
  return isIntroduced ? { text: context.takeText(), isOpenEnded: true } : null;
}

function everywhere(scanner: Scanner, passage: Passage): Passage {
  return passage.kind === "words" && scanner.take(EVERYWHERE) ? { ...passage, which: "each" } : passage;
}

/** With no quotes, only like for like is sure: "red to blue", and not "red to something nicer". */
function readBareSwap(scanner: Scanner): Step | null {
  const [, find = "", text = ""] = scanner.take(BARE_SWAP) ?? [];
  const [old, fresh] = [find.split(" "), text.split(" ")];
  const isVague = (word: string): boolean =>
    isFunctionWord(word.toLowerCase()) && !/^(one|two|three)$/.test(word);
  if (
    find === "" ||
    old.length !== fresh.length ||
    [...old, ...fresh].some(isVague) ||
    /^rules?\b/i.test(find)
  )
    return null;
  return {
    edit: { kind: "replace", passage: { kind: "words", find, which: "sole" }, text },
    isOpenEnded: false,
  };
}

function readReplacement(scanner: Scanner, context: Context, scope: Scope): Step | null {
  const found = readPassage(scanner);
  if (!found) return readBareSwap(scanner);
  const passage = everywhere(scanner, found);
  readScope(scanner, context, scope);
  const fresh = scanner.take(WITH) && readText(scanner, context);
  if (!fresh) return null;
  const text = withoutBorrowedStop(scanner, fresh.text.trim(), passage);
  return {
    edit: { kind: "replace", passage: everywhere(scanner, passage), text },
    isOpenEnded: fresh.isOpenEnded,
  };
}

function readDeletion(scanner: Scanner, context: Context, scope: Scope): Step | null {
  const found = readPassage(scanner);
  if (!found) {
    const block = readText(scanner, context);
    return (
      block && {
        edit: { kind: "replace", passage: { kind: "words", find: block.text, which: "sole" }, text: "" },
        isOpenEnded: true,
      }
    );
  }
  const isBlock = found.kind === "words" && !/["'»)]$/.test(scanner.text.slice(scanner.at - 1, scanner.at));
  const passage = everywhere(scanner, found);
  readScope(scanner, context, scope);
  const fresh = scanner.attempt(() => scanner.take(IN_ITS_PLACE) && readSetOff(scanner));
  if (fresh === null) return { edit: { kind: "replace", passage, text: "" }, isOpenEnded: isBlock };
  scanner.take(PLACE_TAKEN);
  return {
    edit: { kind: "replace", passage, text: withoutBorrowedStop(scanner, fresh, passage) },
    isOpenEnded: false,
  };
}

/** What is added, and where, may come in any order. */
function readAddition(scanner: Scanner, verb: string, context: Context, scope: Scope): Step | null {
  const said: { unit?: string; edge?: string; beside?: string; passage?: Passage; text?: string } = {};
  const readPart = (): true | null => {
    const text = said.text === undefined ? readSetOff(scanner) : null;
    if (text !== null) said.text = text;
    const what =
      text === null ? (scanner.take(AS_UNIT) ?? (said.text === undefined ? scanner.take(WHAT) : null)) : null;
    if (what) said.unit = what[1] ?? what[2] ?? said.unit ?? "";
    if (text !== null || what || (said.text === undefined && scanner.take(READING))) return true;
    const edge = scanner.take(AT_EDGE)?.[1];
    if (edge !== undefined) said.edge = edge.toLowerCase();
    const beside = edge === undefined ? scanner.take(BESIDE)?.[1] : undefined;
    if (beside !== undefined) {
      const passage = readPassage(scanner);
      if (!passage) return null;
      Object.assign(said, { beside: beside.toLowerCase(), passage });
    }
    if (edge === undefined && beside === undefined)
      return (
        (scanner.take(TO) && (readWhere(scanner, context, scope) || scanner.take(words("it\\b")) !== null)) ||
        null
      );
    readScope(scanner, context, scope);
    scanner.take(words(String.raw`of (?:it|the (?:rule|text))\b`));
    return true;
  };
  const start = scanner.at;
  let isBlock = false;
  while (!isBlock && scanner.attempt(readPart))
    isBlock =
      said.text !== undefined &&
      /\n/.test(said.text) &&
      !/["'»]$/.test(scanner.text.slice(scanner.at - 1, scanner.at));
  const isParagraph =
    /^paragraph/i.test(said.unit ?? "") ||
    (/^[^"{]*\bparagraphs?\s*:?\s*["{>]/i.test(scanner.text.slice(start, scanner.at)) &&
      !said.passage &&
      !scope.within);
  const fresh =
    said.text === undefined ? readText(scanner, context) : { text: said.text, isOpenEnded: isBlock };
  if (!fresh || (/^(insert|put)/i.test(verb) && !said.edge && !said.passage)) return null;
  const { text, isOpenEnded } = fresh;
  const layout = isParagraph || /^sentence/i.test(said.unit ?? "") ? { asParagraph: isParagraph } : {};
  if (said.passage)
    return {
      edit: {
        kind: said.beside === "before" ? "insert-before" : "insert-after",
        passage: said.passage,
        text,
        ...layout,
      },
      isOpenEnded,
    };
  const kind = /^prepend/i.test(verb) || (said.edge ?? "end") !== "end" ? "prepend" : "append";
  return { edit: { kind, text, ...layout }, isOpenEnded };
}

function readStep(scanner: Scanner, context: Context, scope: Scope): Step | null {
  if (scanner.take(REPLACING)) return readReplacement(scanner, context, scope);
  if (scanner.take(DELETING)) return readDeletion(scanner, context, scope);
  const verb = scanner.take(ADDING)?.[1];
  if (verb !== undefined) return readAddition(scanner, verb, context, scope);
  const [, find, text = "", isGlobal] = scanner.take(SUBSTITUTION) ?? [];
  if (find !== undefined)
    return {
      edit: { kind: "replace", passage: { kind: "words", find, which: isGlobal ? "each" : "sole" }, text },
      isOpenEnded: false,
    };
  return scanner.sees(words(String.raw`"[^"]{1,200}"\s*(?:[-=]+>|→|becomes\b)`))
    ? readReplacement(scanner, context, scope)
    : null;
}

/** Reads one edit, and adds to `scope` whatever it says of where the edit is to be made. */
export function readEdit(scanner: Scanner, context: Context, scope: Scope): Step | null {
  const step = readStep(scanner, context, scope);
  if (step && !step.isOpenEnded) readScope(scanner, context, scope);
  return step && scope.within ? { ...step, edit: { ...step.edit, within: scope.within } } : step;
}
