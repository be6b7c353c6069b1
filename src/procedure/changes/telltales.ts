/**
 * Tells an instruction from a rule that speaks of rules, by the mood of its verb. It needs no more of the wording than
 * that, so whatever the grammar of changes cannot follow is still kept out of the ruleset.
 */

import { SOME_RULE } from "./citations.ts";
import { POSITION } from "./places.ts";

const LONGEST_SENTENCE = 800;

/** Verbs that are said of little but text, without their endings. */
const OF_TEXT =
  "amend|ammend|repeal|rescind|revis|edit|rewrit|rewritten|reword|rephras|retitl|renumber|transmut|append|prepend|insert|strik|struck|stricken|delet|substitut|re-?enact";
const OF_ANYTHING =
  "add|chang|modify|modifi|alter|updat|replac|remov|abolish|revok|renam|increas|decreas|rais|lower|reduc|scrap|scrapp|drop|dropp|swap|swapp|switch|fix|correct|merg|split|cut|omit|omitt|eras|extend|expand|shorten|mov|put|tack|get rid of|take out|cross out";
const ANY_VERB = `(?:${OF_TEXT}|${OF_ANYTHING})`;

const CITATION = String.raw`(?:${SOME_RULE}\d*|\b(?:sub-?)?rule,? (?:(?:en)?titled |called |named )?""|\bthe \S+ (?:sub-?)?rule\b|\bthe rule ?set\b)`;
const PIECE_OF_TEXT = String.raw`(?:""|${POSITION}|\b(?:the following|(?:the|this|a|a new) (?:words?|text|phrase|sentence|paragraph|clause))\b)`;

const pattern = (source: string): RegExp => new RegExp(source, "i");
const CITES = pattern(CITATION);
const QUOTES_TEXT = pattern(PIECE_OF_TEXT);
const COMMAND = pattern(
  String.raw`(?:^\W*|[,:;)–—] ?| - |\b(?:and|then|also|please|hereby|I|we) |(?:${CITATION}|${PIECE_OF_TEXT}|\bthe (?:end|start|beginning)) )${ANY_VERB}e?\b(?! (?:of|is|are)\b)|(?<!\b(?:to|shall|will|they|you|a|the) )\b${ANY_VERB}e?:? (?:${PIECE_OF_TEXT}|${CITATION})`,
);
const IS = String.raw`\b(?:is|are|be|gets?)(?: (?:hereby|now|also))?`;
const ENACTING = pattern(
  String.raw`${IS} (?:${OF_TEXT})(?:ed)?\b|(?:(?<!\b(?:under|by|per) )${CITATION}(?: \([^)]*\))?|${PIECE_OF_TEXT}.*) ${IS} ${ANY_VERB}(?:ed)?\b|\bhereby ${ANY_VERB}`,
);
const SUMMARY = pattern(
  String.raw`^\W*(?:(?:this(?: proposal| amendment)?|it) (?:would |will )?)?${ANY_VERB}e?s?\b(?! (?:to|of)\b)|^\W*(?:amendment|change|edit) (?:to|of) [^:]*:`,
);
/** What makes a sentence hold from now on: a condition, an occasion, a permission or a class of things. */
const STANDING =
  /\b(if|when|whenever|unless|until|while|once|may|can|cannot|must|not|never|no|nobody|who|whoever|(each|every|any)(?! (instance|occurrence|use|mention|""))|proposals?|motions?|players?|\w+days?)\b/i;
const LATER =
  /\b(if|when|whenever|unless|until|once|only|after \d|on \d|at the end of (?!rule|the (rule|text)))/i;
const AT_ONCE =
  /\b(this proposal|(up)?on (adoption|enactment|passage)|if (this passes|adopted|passed)|hereby)\b/i;
const AS_SUBJECT = pattern(
  String.raw`^\s*(?:${ANY_VERB}ing|(?:changes|edits|additions|repeals?) (?:to|of)) [^:"]*\b(?:needs?|requires?|takes?|costs?|is (?:forbidden|not allowed))\b[^:"]*$`,
);

const QUOTATION = /"[^"]*"|\{+[^{}]*\}+|«[^»]*»|(?<=\s)'[^']*'(?!\w)/g;
const SENTENCE_END = new RegExp(
  String.raw`(?<!^\s*\w{1,2}|\bno)[.!?](?=\s|$)|\n[ \t]*\n|(?<=\.""|\n)\s*(?=[-*•] |\(?\w{1,2}[.)] |(?:Amend|Repeal|Create|Enact|Retitle|In [Rr]ule)\b)`,
);

/** The sentence that begins a text, on one line, with its quotations emptied. */
function outline(text: string): string {
  const emptied = text
    .slice(0, LONGEST_SENTENCE)
    .trimStart()
    .replace(/^(?:[-*•]|\(?\w{1,2}[.)]) /, "")
    .replace(QUOTATION, (quotation: string, at: number, whole: string) =>
      /[.!?]\W$/.test(quotation) && /^\s+\p{Lu}/u.test(whole.slice(at + quotation.length)) ? '"".' : '""',
    );
  return (emptied.split(SENTENCE_END, 1)[0] ?? "").replace(/\s+/g, " ");
}

function holdsFromNowOn(sentence: string, verbEnd: number): boolean {
  return STANDING.test(sentence.slice(0, verbEnd)) && !AT_ONCE.test(sentence);
}

/** "Repealing rule 5 needs every vote." begins with a verb of editing, and orders nothing. */
export function hasEditAsSubject(text: string): boolean {
  return AS_SUBJECT.test(outline(text));
}

/** Whether the sentence that begins this text says to edit a rule now. `isRuleKnown` if a heading has named the rule. */
export function ordersAnEdit(text: string, isRuleKnown: boolean = false): boolean {
  const sentence = outline(text);
  const isCited = CITES.test(sentence);
  const command = COMMAND.exec(sentence);
  if (command && (isCited || QUOTES_TEXT.test(sentence) || (isRuleKnown && sentence.includes(":"))))
    return !holdsFromNowOn(sentence, command.index) && !AS_SUBJECT.test(sentence);
  const enacting = isCited || isRuleKnown ? ENACTING.exec(sentence) : null;
  if (!enacting) return false;
  const end = enacting.index + enacting[0].length;
  return !holdsFromNowOn(sentence, end) && (AT_ONCE.test(sentence) || !LATER.test(sentence.slice(end)));
}

/** "This amends rule 5 to allow caps." is fair comment beside the amendment, but is no rule. */
export function describesAnEdit(text: string): boolean {
  const sentence = outline(text);
  return SUMMARY.test(sentence) && CITES.test(sentence) && !AS_SUBJECT.test(sentence);
}
