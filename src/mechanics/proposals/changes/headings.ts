/** The grammar of a change to the rules. */

import { capitalise } from "../../../language/inflection.ts";
import { readCitation, readCitations, SOME_RULE } from "./citations.ts";
import { readEdit } from "./edit-clauses.ts";
import type { Context, Instruction, Reference } from "./instruction.ts";
import { POSITION, readScope, readWhere, type Scope } from "./places.ts";
import { words, type Scanner } from "./scanner.ts";

const MARKER = String.raw`(?:[-*•]|\(?(?:\d{1,2}(?:\.\d{1,2}|[a-z])?|[a-z]|[ivx]{2,4})[.)]|\d\.\d)`;
const LEAD_IN = String.raw`(?:(?:and|then|also),? ){0,2}(?:${MARKER} )?(?:(?:also|then|and|next|finally|first|second|third|please|so|further|furthermore|lastly|additionally|just|simply|hereby),? ){0,2}
  (?:(?:(?:I (?:hereby |also |therefore )?(?:propose|move|suggest|would like|want)|I'd like|(?:my )?proposal is|this proposal (?:would|will))(?: to| that we| we| that|:)?|let'?s|let us|we should|(?:be it )?(?:resolved|enacted),? that|proposal:) )?(?:by )?`;
const LEADING = words(LEAD_IN);
const ENTIRELY = "(?:in (?:full|whole|its entirety)|entirely|completely)";
const READS = words(
  String.raw`,?\s*(?:${ENTIRELY},? )?(?:(?:so (?:that |as )?)?(?:it |to )(?:now |instead |shall )?(?:reads?|says?)\b|reading|saying|${ENTIRELY}|(?:to|with|by)(?=\s*[:"{>]|[ \t]*\n\s*?\n)|(?:with|to) (?:the following|this)(?: text)?)
  (?:,? (?:${ENTIRELY}|as follows|the following|instead|thus|like this),?){0,2}\s*(?:[:,]|\.(?=\s*\n))?`,
);
const AS_FOLLOWS = words(
  String.raw`,?\s*(?:(?:as follows|thus|like (?:this|so)|in the following ways?)\s*[:.]?|:|[-–—](?=\s)|(?=\n\s*?\n|\n\s*${MARKER} ))`,
);
const BY = words(
  String.raw`,?\s*by\b(?: (?:making|doing) the following(?: changes?)?)?(?:,? in order)?\s*:?`,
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
  String.raw`(?:,? please)?(?:\s*[.;!]|[ \t]*(?=\n[ \t]*(?:\n|[^a-z\s]|[a-z]\))|\s*$)|(?<=[.!?]["'}]|[.!?]|\})(?=\s)|,?\s+(?:because|since)\b[^.]{0,400}|(?:,\s*|\s+)(?=(?:and\s+)?(?:then\s+|also\s+)?(?:${MARKER}\s+)?(?:by\s+)?(?:${VERB}|creat|enact|in its (?:text|wording))))`,
  "y",
);

type Reader = (scanner: Scanner, context: Context) => Instruction | null;

const NEW_RULE = words(
  String.raw`(?:(?:creat|enact|add|adopt|introduc|mak|propos|establish|insert)(?:e|ing|s)? (?:an?|another|the following|this|one|new)(?: (?:new|brand|additional|second|mutable|simple|short|power[- =]?[\d.]+),?){0,3} rule\b
  |(?:the following|this|a)(?: new)? rule\b(?<=propose.{1,30})|(?:enact|adopt|create)(?: the following)?(?=\s*:|\s*["{])|(?:enact|create|add) (?:as )?rule(?= #?\d{1,9}\s*(?:[:(,]|titled|called|with|reading)|\s*:)|(?:a )?new rule(?=\s*[:(,"–—-]| titled| called| \d|[ \t]*\n)
  |a new rule (?:is|be|shall be)(?: hereby)? (?:enacted|created|added)|[^.!?:"]{0,120}\b(?:here's|here is|how about|what about) (?:a new|a|my|this|the) (?:rule|proposal|idea)(?=\s*:))`,
);
const ATTRIBUTE = words(
  String.raw`#?\d{1,9}\b(?=\s*[:(,]| titled| called| with| reading)|,?\s*(?:(?:with|of|at|and) (?:a )?power(?: of)?[ =]*[\d.]*\d|\(power[ =:]*[\d.]+\)|to the rule ?set)`,
);
const TITLED = words(
  String.raw`,?\s*(?:to be )?(?:titled|entitled|called|named|(?:with|and|under) (?:the )?(?:title|name))\b`,
);
const BARE_TITLE = words(
  String.raw`([^:"\n]{1,100}?)(?=,? (?:with (?:the|text|power|this)|and the|that|which|reading|saying|as follows)\b|\s*:|\.?[ \t]*\n)`,
);
const TITLE_IN_BRACKETS = words(
  String.raw`\(([^()]{1,100})\)|[,–—-] ?([^:,.\n"]{1,40})(?=:|, (?:with|reading|which))(?<!(?:text|follows|reading|reads))`,
);
const WITH_TEXT = words(
  String.raw`,?\s*(?:(?:with|having|and)(?: the following| this| the)? (?:text|wording|words)|(?:that|which) (?:reads|says|states)|reading|saying|stating|to read|as follows)
  (?: as follows|( that\b))?\s*[:.,]?|:|[–—-](?= )|\.?(?=[ \t]*\n)|(?=["{])|(that)(?= (?:all|each|every|no|any|players)\b)`,
);

const readNewRule: Reader = (scanner, context) => {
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
  if (!link) return null;
  const text = context.takeText();
  return {
    kind: "enact",
    title: title?.replace(/[,.]$/, "") ?? null,
    text: (link[1] ?? link[2]) ? capitalise(text.trim()) : text,
  };
};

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

/** One edit, to the end of its sentence. */
function readStep(scanner: Scanner, context: Context, scope: Scope): Instruction | null {
  return scanner.attempt((): Instruction | null => {
    scanner.take(LEADING);
    if (scanner.sees(words("in\\b"))) {
      readScope(scanner, context, scope);
      scanner.take(/\s*[,:]/y);
      scanner.take(LEADING);
    }
    const own = { ...scope };
    const step = readEdit(scanner, context, own);
    const rule = own.rule ?? context.current;
    return step && rule && (step.isOpenEnded || scanner.take(END))
      ? { kind: "amend", rule, edit: step.edit }
      : null;
  });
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
  const reads = scanner.take(READS)?.[0];
  if (reads !== undefined && /\b(read|reads|reading|full|whole|entirety)\b/i.test(reads))
    return rewrite(scope, context);
  if (reads === undefined && !scanner.take(AS_FOLLOWS)) return null;
  return firstStep() ?? (scanner.sees(DESCRIBES_AN_EDIT) ? null : rewrite(scope, context));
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
  return null;
}

const EDIT_LIKE = words(
  String.raw`${LEAD_IN}(?:(?:${EDIT_VERB})\w{0,4}\b[^.!?]{0,300}?(?:${SOME_RULE}|\bpreamble\b|\bthe \S+ rule\b)|(?:repeal|amend|retitle|transmute)\b|(?:create|enact|adopt|add|introduce) (?:\S+ ){0,4}?rules?\b
  |(?:replac|delet|strik|insert|append|prepend|remov|chang)(?:e|ing)?\b(?: (?:the )?(?:words?|text|phrase))?\s*(?:"|${POSITION})
  |(?:in ${SOME_RULE}\d*|${SOME_RULE}\d*\s*:(?=\s*${VERB}))[^.]{0,100}\b${VERB}|${SOME_RULE}\d*[^.]{0,60}?\b(?:should|becomes|(?:is|be)(?: hereby)? (?:amended|changed|repealed|replaced|retitled|renamed))\b)`,
);
const STEP_LIKE = words(String.raw`${LEAD_IN}${VERB}`);
const ITEM = words(String.raw`(?:and )?${MARKER} `);

/** Whether what begins here is plainly meant as a change to a rule. */
export function readsAsEdit(scanner: Scanner): boolean {
  return scanner.sees(EDIT_LIKE);
}

/** Whether what begins here, after an edit, is meant as its next step. */
export function readsAsStep(scanner: Scanner): boolean {
  return scanner.sees(STEP_LIKE) || scanner.sees(ITEM);
}
