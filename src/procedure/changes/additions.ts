/** An edit that adds text. What is added, and where, may come in any order, and the place even before the verb. */

import type { Context, Step } from "./instruction.ts";
import type { Passage } from "./passages.ts";
import { readPassage, readScope, readSetOff, readText, readWhere, type Scope } from "./places.ts";
import { words, type Scanner } from "./scanner.ts";

const ADDING = words(String.raw`(append|add|prepend|insert|tack on|put)(?:ing)?\b`);
const WHAT = words(
  String.raw`,?\s*(?:(?:the|a|this|these|one|another)(?: following)?(?: (?:new|final|last|second|third|fourth|further|more|extra))*(?: (text|words?|phrase|line|clause|(?:list |bullet(?:ed)? )?(?:items?|point|entry)|bullet|sentences?|paragraphs?))?|(sentence|paragraph))\b(?<!\b(?:the|a|one))`,
);
const AS_UNIT = words(
  String.raw`,?\s*as (?:a|its|the)(?: (?:new|own|final|last|separate))* (sentence|paragraph|(?:list )?item|bullet(?: point)?)\b`,
);
const BESIDE = words(String.raw`,?\s*(?:(?:immediately|directly|just|right) )?(before|after)\b`);
const AT_EDGE = words(
  String.raw`,?\s*\(?(?:at|to|on) (?:(?:the|its) )?(?:very )?(end|bottom|start|beginning|top)\b\)?`,
);
const TO = words(String.raw`(?:to|in|into|onto)\b`);
const READING = words(String.raw`,?\s*(?:(?:that|which) (?:reads|says)|reading|saying|as follows)\b`);
const OF_THE_RULE = words(String.raw`of (?:it|the (?:rule|text))\b`);
const IT = words(String.raw`it\b`);

/** As much as has been said. */
interface Addition {
  unit?: string;
  edge?: "start" | "end";
  beside?: string;
  passage?: Passage;
  text?: string;
}

function readPlace(scanner: Scanner, context: Context, scope: Scope, said: Addition): true | null {
  const edge = scanner.take(AT_EDGE)?.[1];
  const beside = edge === undefined ? scanner.take(BESIDE)?.[1] : undefined;
  if (edge !== undefined) said.edge = /end|bottom/i.test(edge) ? "end" : "start";
  else if (beside === undefined)
    return (scanner.take(TO) && (readWhere(scanner, context, scope) || scanner.take(IT) !== null)) || null;
  else {
    const passage = readPassage(scanner);
    if (!passage) return null;
    Object.assign(said, { beside: beside.toLowerCase(), passage });
  }
  readScope(scanner, context, scope);
  scanner.take(OF_THE_RULE);
  return true;
}

function readWhat(scanner: Scanner, said: Addition): true | null {
  const isAwaited = said.text === undefined;
  const text = isAwaited ? readSetOff(scanner) : null;
  if (text !== null) {
    said.text = text;
    return true;
  }
  const what = scanner.take(AS_UNIT) ?? (isAwaited ? scanner.take(WHAT) : null);
  if (what) said.unit = what[1] ?? what[2] ?? said.unit ?? "";
  return what !== null || (isAwaited && scanner.take(READING) !== null) || null;
}

export function readAddition(scanner: Scanner, context: Context, scope: Scope): Step | null {
  const said: Addition = {};
  const place = (): true | null => scanner.attempt(() => readPlace(scanner, context, scope, said));
  while (place()) scanner.take(/\s*[,:]/y);
  const verb = scanner.take(ADDING)?.[1];
  if (verb === undefined) return null;
  const start = scanner.at;
  let isBlock = false;
  while (!isBlock && (readWhat(scanner, said) ?? place()))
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
  const isItem = /item|point|entry|bullet/i.test(said.unit ?? "");
  const layout = isParagraph || /^sentence/i.test(said.unit ?? "") ? { asParagraph: isParagraph } : {};
  if (said.passage)
    return {
      edit: {
        kind: said.beside === "before" ? "insert-before" : "insert-after",
        passage: said.passage,
        text,
        ...layout,
        ...(isItem && { asItem: true }),
      },
      isOpenEnded,
    };
  const kind = /^prepend/i.test(verb) || (said.edge ?? "end") !== "end" ? "prepend" : "append";
  return {
    edit: { kind, text, ...layout, ...(isItem && kind === "append" && { asItem: true }) },
    isOpenEnded,
  };
}
