/** The headings of a new rule. */

import { capitalise } from "../../english/inflection.ts";
import type { Context, Instruction } from "./instruction.ts";
import { isUnfinished, LEAD_IN, MARKER } from "./lead-in.ts";
import { words, type Scanner } from "./scanner.ts";

const NEW_RULE = words(
  String.raw`(?:(?:creat|enact|add|adopt|introduc|mak|propos|establish|insert)(?:e|ing|s)? (?:an?|another|the following|this|one|new)(?: (?:new|brand|additional|second|mutable|dynastic|simple|short|p(?:ower)?[- =]?[\d.]+),?){0,3} rule\b
  |(?:the following|this|a)(?: new)? rule\b(?<=propose.{1,30})|(?:enact|adopt|create)(?: the following)?(?=\s*:|\s*["{])|(?:enact|create|add) (?:as )?rule(?= #?\d{1,9}\s*(?:[:(,]|titled|called|with|reading)|\s*:)|(?:a )?new rule(?=\s*[:(,"–—-]| titled| called| \d|[ \t]*\n)
  |a new rule (?:is|be|shall be)(?: hereby)? (?:enacted|created|added)|[^.!?:"]{0,120}\b(?:here's|here is|how about|what about) (?:a new|a|my|this|the) (?:rule|proposal|idea)(?=\s*:))`,
);
const ATTRIBUTE = words(
  String.raw`#?\d{1,9}\b(?=\s*[:(,]| titled| called| with| reading)|,?\s*(?:(?:with|of|at|and) (?:a )?power(?: of)?[ =]*[\d.]*\d|\(power[ =:]*[\d.]+\)|to the rule ?set)`,
);
const TITLED = words(
  String.raw`,?\s*(?:to be )?(?:titled|entitled|called|named|(?:with|and|under) (?:the )?(?:title|name))\b[:,]?`,
);
const BARE_TITLE = words(
  String.raw`([^:"\n]{1,100}?)(?=,? (?:with (?:the|text|power|this)|and the|that|which|reading|saying|as follows)\b|\s*:|\.?[ \t]*\n)`,
);
const TITLE_IN_BRACKETS = words(
  String.raw`\(([^()]{1,100})\)|[,–—-] ?([^:,.\n"]{1,40})(?=:|, (?:with|reading|which))(?<!(?:text|follows|reading|reads))`,
);
const TITLE_ABOVE_TEXT = /[ \t]*"([^".!?\n]{1,60})":?(?=[ \t]*\n\s*?(?: {2}|\t|[{>]))/y;
const WITH_TEXT = words(
  String.raw`[.,;]?\s*(?:and )?(?:(?:the|this|my)(?: new)? rule|(?:its|the) text|it) (?:is|reads|says|(?:would|will|shall) (?:be|read|say))(?: as follows| this)?\s*(?::|,?(?=\s*["{]))
  |,?\s*(?:(?:with|having|and)(?: the following| this| the)? (?:text|wording|words)|(?:that|which) (?:reads|says|states)|reading|saying|stating|to read|as follows)
  (?: as follows|( that\b))?\s*[:.,]?|:|[–—-](?= )|\.?(?=[ \t]*\n)|(?=["{])|(that)(?= (?:all|each|every|no|any|players)\b)`,
);

export function readNewRule(scanner: Scanner, context: Context): Instruction | null {
  if (!scanner.take(NEW_RULE)) return null;
  scanner.take(ATTRIBUTE);
  const quotedTitle = (): string | null =>
    scanner.attempt(() => {
      scanner.take(/,/y);
      const quoted = scanner.takeQuoted();
      return quoted !== null &&
        !/[.!?]\s*$/.test(quoted) &&
        scanner.sees(words(String.raw`,?\s*(?::|(?:with|reading|which|that|as follows|to read)\b)`))
        ? quoted
        : null;
    });
  const title = scanner.take(TITLED)
    ? (scanner.takeQuoted() ?? scanner.take(BARE_TITLE)?.[1])
    : (quotedTitle() ?? scanner.take(TITLE_IN_BRACKETS)?.slice(1).join(""));
  scanner.take(ATTRIBUTE);
  const link = scanner.take(WITH_TEXT);
  if (!link || isUnfinished(scanner, link[0])) return null;
  const heading = title ?? scanner.take(TITLE_ABOVE_TEXT)?.[1];
  const text = context.takeText();
  return {
    kind: "enact",
    title: heading?.replace(/[,.]$/, "") ?? null,
    text: (link[1] ?? link[2]) ? capitalise(text.trim()) : text,
  };
}

const NEW_RULES = words(
  String.raw`${LEAD_IN}(?:create|enact|add|adopt|introduce) (?:these |the following )?(?:(two|three|four|five|[2-5]) )?(?:new )?rules(?:,? as follows)?\s*:`,
);
const LISTED_RULE = new RegExp(String.raw`\s*\n[ \t]*${MARKER} +((?:.|\n(?![ \t]*(?:\n|${MARKER} )))+)`, "y");

/** "Add two new rules:", and then each one in quotes or as an item of a list. */
export function readNewRules(scanner: Scanner): Instruction[] | null {
  return scanner.attempt(() => {
    const [heading, many] = scanner.take(NEW_RULES) ?? [];
    if (heading === undefined) return null;
    const next = (): string | undefined =>
      scanner.takeQuoted() ?? scanner.take(LISTED_RULE)?.[1]?.replace(/^"([^"]*)"\s*$/, "$1");
    const rules: Instruction[] = [];
    for (let text = next(); text !== undefined; text = next())
      rules.push({ kind: "enact", title: null, text });
    const promised =
      many === undefined
        ? rules.length
        : Number(many) || ["two", "three", "four", "five"].indexOf(many.toLowerCase()) + 2;
    return rules.length > 1 && rules.length === promised ? rules : null;
  });
}
