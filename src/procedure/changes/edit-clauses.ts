/** One edit to a rule's text: a replacement, a deletion or an addition. */

import { isFunctionWord } from "../../english/coinage.ts";
import { readAddition } from "./additions.ts";
import type { Context, Step } from "./instruction.ts";
import type { Passage } from "./passages.ts";
import { readPassage, readScope, readSetOff, readText, THE_TEXT, type Scope } from "./places.ts";
import { words, type Scanner } from "./scanner.ts";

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
const EVERYWHERE = words(
  String.raw`,?\s*(?:everywhere(?: it (?:appears|occurs))?|throughout|wherever it (?:appears|occurs)|(?:in )?both (?:times|places))\b`,
);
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

function readStep(scanner: Scanner, context: Context, scope: Scope): Step | null {
  if (scanner.take(REPLACING)) return readReplacement(scanner, context, scope);
  if (scanner.take(DELETING)) return readDeletion(scanner, context, scope);
  const addition = scanner.attempt(() => readAddition(scanner, context, scope));
  if (addition) return addition;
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

const AND_MORE = words(
  String.raw`(?:[,;]?\s*and(?: also)?\b|(?<=,\s{0,9}))(?=${THE_TEXT}\s*["{]|[^\n:.]{0,30}:)`,
);

/** In 'deleting "red" and "blue"', the second edit borrows the verb of the first. */
function readWithSameVerb(scanner: Scanner, context: Context, scope: Scope): Step | null {
  const { previous } = context;
  if (previous?.kind !== "replace" || !scanner.take(AND_MORE)) return null;
  if (previous.within) scope.within = previous.within;
  return (previous.text === "" ? readDeletion : readReplacement)(scanner, context, scope);
}

/** Reads one edit, and adds to `scope` whatever it says of where the edit is to be made. */
export function readEdit(scanner: Scanner, context: Context, scope: Scope, hasVerb: boolean): Step | null {
  const step = (hasVerb ? readStep : readWithSameVerb)(scanner, context, scope);
  if (step && !step.isOpenEnded) readScope(scanner, context, scope);
  return step && scope.within ? { ...step, edit: { ...step.edit, within: scope.within } } : step;
}
