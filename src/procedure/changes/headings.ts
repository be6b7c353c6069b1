/** The grammar of a change to the rules. */

import { readCitation, readCitations, SOME_RULE } from "./citations.ts";
import { readEdit } from "./edit-clauses.ts";
import type { Context, Instruction, Reference } from "./instruction.ts";
import { isUnfinished, LEAD_IN, LEADING, MARKER } from "./lead-in.ts";
import { readNewRule } from "./new-rules.ts";
import { POSITION, readScope, readWhere, type Scope } from "./places.ts";
import { words, type Scanner } from "./scanner.ts";
import { hasEditAsSubject, ordersAnEdit } from "./telltales.ts";

const ENTIRELY = String.raw`\(?(?:in (?:full|whole|(?:its )?entirety)|entirely|completely|exactly)\)?`;
const READS = words(
  String.raw`,?\s*(?:${ENTIRELY},? )?(?:(?:so (?:that |as )?)?(?:it |to )(?:now |instead |shall )?(?:reads?|says?)\b|reading|saying|${ENTIRELY}|(?:to|with|by)(?=\s*[:"{>]|[ \t]*\n\s*?\n)|(?:with|to) (?:the following|this)(?: text)?)
  (?:,? (?:${ENTIRELY}|as follows|the following|instead|thus|like this),?){0,2}\s*(?:[:,]|\.(?=\s*\n))?`,
);
const AS_FOLLOWS = words(
  String.raw`,?\s*(?:(?:as follows|thus|like (?:this|so)|in the following ways?)\s*[:.]?|:|[-–—](?=\s)|(?=\n\s*?\n|\n\s*${MARKER} ))`,
);
const BY = words(
  String.raw`,?\s*by\b(?: (?:making|doing) the following(?: (?:change|replacement|edit|amendment)s?)?)?(?:,? in order)?\s*:?`,
);

const BY_REWRITING = words(
  String.raw`,?\s*by (?:chang|replac|rewrit|amend)ing (?:it|(?:its|the) (?:(?:whole|entire|full) )?(?:text|wording))\b`,
);

const EDIT_VERB =
  "amend|ammend|chang|modify|revis|edit|updat|replac|rewrit|reword|repeal|remov|delet|abolish|strik|renumber|retitl|renam|transmut|append|prepend|insert|add|increas|decreas|rais|lower|reduc|suspend|scrap|drop|swap|get rid of|fix|merg|split|re-?enact";
const VERB = String.raw`(?:${EDIT_VERB})(?:e|ing|ping)?\b`;
/** After a heading that does not say "to read", such text describes an edit and is not the new rule. */
const DESCRIBES_AN_EDIT = words(
  String.raw`${LEAD_IN}(?:${VERB}|mak(?:e|ing)\b|in (?:${POSITION})|(?:after|before) ["']|[^.\n]{0,200}\b(?:instead of|rather than|should (?:be|say|read))\b|[^.\n]{0,60}(?:[-=]>|→))`,
);

/** A change may give a reason or lead to the next, but nothing else may follow it in its sentence. */
const END = new RegExp(
  String.raw`(?:,? please)?(?:\s*[.;!]|[ \t]*(?=\n[ \t]*(?:\n|[^a-z\s]|[a-z]\))|\s*$)|(?<=[.!?]["'}]|[.!?]|\})(?=\s)|,?\s+(?:because|since)\b[^.]{0,400}|(?:,\s*|\s+)(?=(?:and\s+)?(?:then\s+|also\s+)?(?:${MARKER}\s+)?(?:by\s+)?(?:${VERB}|creat|enact|in its (?:text|wording)))|,?(?=\s+and\b(?: the \w+)?\s*[:"{])|,(?=\s*"))`,
  "y",
);

type Reader = (scanner: Scanner, context: Context) => Instruction | null;

const PLACE_FIRST = words(String.raw`(?:in|within|from)\b`);

/** One edit, to the end of its sentence. */
function readStep(scanner: Scanner, context: Context, scope: Scope): Instruction | null {
  return scanner.attempt((): Instruction | null => {
    scanner.take(LEADING);
    if (scanner.sees(PLACE_FIRST)) {
      readScope(scanner, context, scope);
      scanner.take(/\s*[,:]/y);
      scanner.take(LEADING);
    }
    return readToEnd(scanner, context, { ...scope }, true);
  });
}

function readToEnd(scanner: Scanner, context: Context, scope: Scope, hasVerb: boolean): Instruction | null {
  const step = readEdit(scanner, context, scope, hasVerb);
  const rule = scope.rule ?? context.current;
  return step && rule && (step.isOpenEnded || scanner.take(END))
    ? { kind: "amend", rule, edit: step.edit }
    : null;
}

function rewrite({ rule, within }: Scope, context: Context): Instruction | null {
  return rule
    ? { kind: "amend", rule, edit: { kind: "rewrite", text: context.takeText(), ...(within && { within }) } }
    : null;
}

/** What follows "Amend rule 5". */
function readAmendment(scanner: Scanner, outer: Context, scope: Scope): Instruction | null {
  const context = { ...outer, current: scope.rule ?? outer.current };
  const firstStep = (): Instruction | null =>
    scanner.attempt(() => scanner.take(LEADING) && readRetitling(scanner, context)) ??
    readStep(scanner, context, { ...scope });
  const byEdit = scanner.attempt(() => (scanner.take(BY) ?? scanner.take(words("to\\b|,"))) && firstStep());
  if (byEdit) return byEdit;
  scanner.attempt(() => (scanner.take(BY_REWRITING) && scanner.sees(READS)) || null);
  const reads = scanner.take(READS)?.[0];
  if (reads !== undefined && isUnfinished(scanner, reads)) return null;
  if (reads !== undefined && /\b(read|reads|reading|full|whole|entirety)\b/i.test(reads))
    return rewrite(scope, context);
  if (reads === undefined && !scanner.take(AS_FOLLOWS)) return null;
  const step = firstStep();
  if (step) return step;
  const ahead = scanner.from(scanner.at);
  const text = ahead.takeBlock() ?? ahead.takeWrapped() ?? ahead.rest;
  return scanner.sees(DESCRIBES_AN_EDIT) || ordersAnEdit(text, true) ? null : rewrite(scope, context);
}

const AMEND = words(
  String.raw`(?:(amend)|chang|modify|revis|edit|updat|replac|rewrit|reword)(?:e|ing|s)?\b(?: (?:the (?:whole |entire |full )?(?:text|wording)|all|the whole) of)?`,
);
const readAmend: Reader = (scanner, context) => {
  const [verb, isPlain] = scanner.take(AMEND) ?? [];
  const scope: Scope = {};
  if (verb === undefined || !readWhere(scanner, context, scope, isPlain !== undefined)) return null;
  if (!scope.within)
    scanner.attempt(() => (scanner.take(/,|'s/y) && readWhere(scanner, context, scope)) || null);
  return readAmendment(scanner, context, { ...(context.current && { rule: context.current }), ...scope });
};

const IS = String.raw`,?\s*(?:is|are|be|shall be|should be|will be)(?: hereby)?`;
const IS_AMENDED = words(String.raw`${IS} (?:amended|changed|replaced|rewritten)\b`);
const IS_REPEALED = words(String.raw`${IS} (?:repealed|removed|deleted|abolished|struck)\b`);
const IS_RETITLED = words(String.raw`${IS} (?:retitled|renamed)\b`);
const NOW_READS = words(
  String.raw`(?:now reads|(?:shall|should|will|would|to) (?:now |instead |henceforth )?read|(?:becomes|should say)(?=\s*[:"{]))(?: as follows| instead)?\s*:?`,
);

/** A change that begins with its rule: "Rule 5 is amended by", "Rule 5: replace". */
const readRuleFirst: Reader = (scanner, context) => {
  const isNewText = scanner.take(words("(?:the )?new (?:text|wording|version) (?:of|for)\\b")) !== null;
  const rules = readCitations(scanner, { ...context, current: null }, false);
  const [rule, another] = rules ?? [];
  if (!rules || !rule) return null;
  if (scanner.take(IS_REPEALED)) return scanner.take(END) && { kind: "repeal", rules };
  if (another) return null;
  if (scanner.take(IS_RETITLED)) return readTitle(scanner, rule);
  if (scanner.take(IS_AMENDED)) return readAmendment(scanner, context, { rule });
  if (scanner.take(isNewText ? AS_FOLLOWS : NOW_READS)) return rewrite({ rule }, context);
  scanner.take(/\s*[,:–—-]/y);
  return readStep(scanner, context, { rule });
};

const REPEAL = words(
  String.raw`(?:(repeal)|remov|delet|abolish|strik|scrap|drop|get rid of|rescind|revok)(?:e|ing|s)?\b(?: both| each of)?(?: the following rules\s*:|:)?`,
);
const readRepeal: Reader = (scanner, context) => {
  const [verb, isPlain] = scanner.take(REPEAL) ?? [];
  const rules = verb === undefined ? null : readCitations(scanner, context, isPlain !== undefined);
  scanner.take(words(ENTIRELY));
  return rules && scanner.take(END) && { kind: "repeal", rules };
};

const TRANSMUTE = words(String.raw`transmute|make(?= rule[^.]{1,120}mutable)`);
const CLASS = words(
  String.raw`,?\s*(?:(?:in)?to |making it |so that it is )?(?:an? )?((?:im)?mutable)(?: rule| one)?`,
);
const readTransmutation: Reader = (scanner, context) => {
  const rule = scanner.take(TRANSMUTE) && readCitation(scanner, context);
  const wanted = scanner.take(CLASS)?.[1];
  return (
    rule && scanner.take(END) && { kind: "transmute", rule, isImmutable: wanted ? /^im/i.test(wanted) : null }
  );
};

const RETITLE = words(
  String.raw`(?:retitl|renam)(?:e|ing)\b|(?:chang|set|sett|amend)(?:e|ing)? (?:the (?:title|name) of|(its) (?:title|name))\b`,
);
const GIVE_TITLE = words(String.raw`give\b`);
const UNQUOTED_TITLE =
  /[ \t]*\n?[ \t]*((?:(?! (?:if|unless|because|since|and (?:amend|repeal|add|replac|chang))\b)[^.;,\n"]){1,60})/y;

function readTitle(scanner: Scanner, rule: Reference): Instruction | null {
  scanner.take(words(String.raw`from (?:"[^"]{1,100}"|\S+(?: \S+){0,5}?)(?= to\b)`));
  const link = scanner.take(words(String.raw`,?\s*(?:(?:to|as)\b\s?:?|:|[-=]>|→)`));
  const quoted = scanner.takeQuoted()?.replace(/\.$/, "");
  const bare = quoted === undefined ? scanner.take(UNQUOTED_TITLE)?.[1]?.trim() : undefined;
  // "to something shorter" is no title.
  const title =
    quoted ??
    ((bare && /^[\p{Lu}\p{N}]/u.test(bare)) || (link && bare && !bare.includes(" ")) ? bare : undefined);
  return title && scanner.take(END) ? { kind: "retitle", rule, title } : null;
}

const readRetitling: Reader = (scanner, context) => {
  const [verb, its] = scanner.take(RETITLE) ?? [];
  if (verb === undefined) {
    const rule = scanner.take(GIVE_TITLE) && readCitation(scanner, context);
    return rule && scanner.take(words("the (?:new )?(?:title|name)\\b")) && readTitle(scanner, rule);
  }
  const rule = its ? context.current : readCitation(scanner, context, true);
  return rule && readTitle(scanner, rule);
};

const READERS: readonly Reader[] = [
  readNewRule,
  readRetitling,
  readAmend,
  readRuleFirst,
  readRepeal,
  readTransmutation,
  (scanner, context) => readStep(scanner, context, {}),
];

/** Reads one change, or one step of one, that begins here. */
export function readChange(scanner: Scanner, context: Context): Instruction | null {
  for (const read of READERS) {
    const instruction = scanner.attempt(() => scanner.take(LEADING) && read(scanner, context));
    if (instruction) return instruction;
  }
  return scanner.attempt(() => readToEnd(scanner, context, {}, false));
}

const EDIT_LIKE = words(
  String.raw`${LEAD_IN}(?:(?:${EDIT_VERB})\w{0,4}\b[^.!?]{0,300}?(?:${SOME_RULE}|\bpreamble\b|\bthe \S+ rule\b)|(?:repeal|amend|retitle|transmute)\b|(?:create|enact|adopt|add|introduce) (?:\S+ ){0,4}?rules?\b
  |(?:replac|delet|strik|insert|append|prepend|remov|chang)(?:e|ing)?\b(?: (?:the )?(?:words?|text|phrase))?\s*(?:"|${POSITION})
  |(?:in ${SOME_RULE}\d*|${SOME_RULE}\d*\s*:(?=\s*${VERB}))[^.]{0,100}\b${VERB}|${SOME_RULE}\d*[^.]{0,60}?\b(?:should|becomes|(?:is|be)(?: hereby)? (?:amended|changed|repealed|replaced|retitled|renamed))\b)`,
);
const STEP_LIKE = words(String.raw`${LEAD_IN}${VERB}`);
/** The rest of an edit, such as "and:" above a second block of text. */
const LINK = /\s*(?:and|with)\b(?:[^\n.:"]{0,40}:[ \t]*\n|(?: the \w+)?\s*["{])|(?<=,)\s*"/y;
const ITEM = words(String.raw`(?:and )?${MARKER} `);

/** Whether what begins here is plainly meant as a change to a rule. */
export function readsAsEdit(scanner: Scanner): boolean {
  return scanner.sees(EDIT_LIKE) && !hasEditAsSubject(scanner.rest);
}

/** Whether what begins here, after an edit, is meant as its next step. */
export function readsAsStep(scanner: Scanner): boolean {
  return scanner.sees(STEP_LIKE) || scanner.sees(ITEM) || scanner.sees(LINK);
}
