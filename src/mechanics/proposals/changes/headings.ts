import { readEditClauses } from "./edit-clauses.ts";
import { words, type Scanner } from "./scanner.ts";
import type { TextEdit } from "./text-edits.ts";

export interface Reference {
  number: number;
  /** The title, if the reference repeats it. */
  title: string | null;
}

/** One thing that a proposal's body asks for. */
export type Instruction =
  | { kind: "enact"; title: string | null; text: string }
  | { kind: "amend"; rule: Reference; edits: TextEdit[] }
  | { kind: "retitle"; rule: Reference; title: string }
  /** With no class given, it is to the other one. */
  | { kind: "transmute"; rule: Reference; isImmutable: boolean | null }
  | { kind: "repeal"; rules: Reference[] }
  | { kind: "order"; text: string }
  /** Talk that may have been meant as part of the proposal. */
  | { kind: "stray"; text: string }
  /** It corrects the change before it, or sets a condition on it. */
  | { kind: "proviso"; text: string }
  /** It reads as a change, but not one that can be followed. */
  | { kind: "puzzle"; text: string };

const LEAD_IN = String.raw`(?:(?:[-*•]|\(?\d{1,2}[.)]) )?(?:(?:also|then|and|next|finally|first|second|third|please),? )?
  (?:(?:I (?:hereby |also )?(?:propose|move|suggest|would like)(?: to| that we| we|:)?|let'?s|let us|we should) )?`;
const NUMBER = String.raw`#?(\d{1,9})(?:/\d+)?\b(?:\s*\(([^()]{1,100})\))?`;
const RULE = String.raw`(?:the text of )?rule(?: number| no\.)?\s*${NUMBER}`;
const READS = String.raw`(?:(?:so (?:that |as )?)?(?:it |to )(?:now |instead )?(?:reads?|says?)|reading|saying|as follows|in full(?: to read)?|to(?=\s*[:"{])|with(?=\s*[:"{])|with the following(?: text)?)
  (?:,? (?:in full|in its entirety|as follows|the following),?){0,2}\s*[:,]?|:`;

const NEW_RULE = words(
  String.raw`${LEAD_IN}(?:(?:create|enact|add|adopt|introduce|make) (?:a new|a|an additional|another(?: new)?|the following(?: new)?|this(?: new)?|one new|new) rule\b
  |I (?:hereby )?propose (?:the following|this|a)(?: new)? rule\b|(?:enact|adopt|create)(?: the following)?(?=\s*:)|new rule(?=\s*[:(]| titled| called)
  |[^.!?:"]{0,120}\b(?:here's|here is|how about|what about) (?:a new|a|my|this|the) (?:rule|proposal|idea)(?=\s*:))`,
);
const TITLED = words(String.raw`,?\s*(?:titled|entitled|called|named|with the (?:title|name))\b`);
const BARE_TITLE = words(
  String.raw`([^:"]{1,100}?)(?=,? (?:with the|and the|that|which|reading|saying|as follows)\b|\s*:)`,
);
const TITLE_IN_BRACKETS = words(String.raw`\(([^()]{1,100})\)`);
const WITH_TEXT = words(
  String.raw`,?\s*(?:(?:with|having|and)(?: the following| this| the)? (?:text|wording|words)|(?:that|which) (?:reads|says|states)|reading|saying|stating|to read|as follows)
  (?: as follows| that\b)?\s*[:.,]?|:|\.?(?=[ \t]*\n)|(?=["{])`,
);

const AMEND = words(
  String.raw`${LEAD_IN}(?:amend|change|modify|revise|edit|update|replace|rewrite|reword)(?:ing)? ${RULE},?`,
);
const IS_AMENDED = words(
  String.raw`${LEAD_IN}(?:that )?${RULE},? (?:is|be|shall be)(?: hereby)? (?:amended|changed|replaced)\b`,
);
const NOW_READS = words(String.raw`${LEAD_IN}${RULE} (?:now reads|shall (?:now )?read)(?: as follows)?\s*:?`);
const IN_RULE = words(String.raw`${LEAD_IN}(?:in )?${RULE}\s*[,:]?`);
const APPEND_TO = words(
  String.raw`${LEAD_IN}(?:append|add)(?: the following(?: (?:text|sentences?|(paragraph)))?)? to(?: the end of)? ${RULE}(?: the following(?: text| sentence)?)?\s*:`,
);
const EDIT_FIRST = words(
  String.raw`${LEAD_IN}(?=(?:replace|change|delete|remove|strike|append|add|insert) (?:each|every|all|the|["']))`,
);
const OF_RULE = words(String.raw`(?:in|from|to|of) ${RULE}`);
const TO_READ = words(READS);
const COLON = words(":");
/** After a heading that does not say "to read", such text describes an edit and is not the new rule. */
const INSTRUCTION_AS_TEXT = words(
  String.raw`(?::|to (?:say|be)\b:?|to:)\s*(?:(?:replac|chang|delet|remov|strik|mak|rais|lower|increas|decreas|reduc)(?:e|ing)?\b|(?:add|append|insert|swap|drop)\b|[^.\n]{0,200}\b(?:instead of|rather than)\b|[^.\n]{0,60}->)`,
);
const BY = words(String.raw`by\b`);
const RETITLE = words(String.raw`${LEAD_IN}(?:retitle|rename) ${RULE}(?: (?:to|as))?`);

const TRANSMUTE = words(
  String.raw`${LEAD_IN}(?:transmute|make(?= rule[^.]{1,120}mutable)) ${RULE}(?:,? (?:(?:in)?to |making it |so that it is )?(?:an? )?((?:im)?mutable)(?: rule| one)?)?`,
);

const REPEAL = words(
  String.raw`${LEAD_IN}(?:repeal|remove|delete|abolish|strike|scrap|drop|get rid of)(?:ing)? rules?(?: numbers?)?\s*${NUMBER}`,
);
const FIRST_REPEALED = words(String.raw`${LEAD_IN}(?:that )?rules?\s*${NUMBER}`);
const NEXT_REFERENCE = words(String.raw`(?:,\s*(?:and |& )?|and |& )(?:repeal )?(?:rule\s*)?${NUMBER}`);
const ARE_REPEALED = words(String.raw`(?:is|are|be|shall be)(?: hereby)? (?:repealed|removed|deleted)\b`);

/** A change may give a reason, but nothing else may follow it in its sentence. */
const END =
  /\s*[.;!]|[ \t]*(?=\n[ \t]*(?:\n|[^a-z\s])|\s*$)|(?<=[.!?]["'}]|[.!?]|\})(?=\s)|,?\s+(?:because|since)\b[^.]{0,400}|,?\s+(?=and\s+(?:then\s+)?(?:amend|repeal|create|enact)\b)/y;

function referenceIn([, number, title]: readonly (string | undefined)[]): Reference {
  return { number: Number(number), title: title ?? null };
}

function readNewRule(scanner: Scanner, takeText: () => string): Instruction | null {
  const title = scanner.take(TITLED)
    ? (scanner.takeQuoted() ?? scanner.take(BARE_TITLE)?.[1])
    : scanner.take(TITLE_IN_BRACKETS)?.[1];
  if (!scanner.take(WITH_TEXT)) return null;
  return { kind: "enact", title: title?.replace(/[,.]$/, "") ?? null, text: takeText() };
}

/** The edits of one sentence, unless more follows them that might change their sense. */
function readWholeEdits(
  scanner: Scanner,
  takeText: () => string,
  readTarget: () => Reference | null,
): Instruction | null {
  let hasBareText = false;
  const edits = readEditClauses(scanner, () => {
    hasBareText = true;
    return takeText();
  });
  const rule = edits && readTarget();
  return edits && rule && (hasBareText || scanner.take(END)) ? { kind: "amend", rule, edits } : null;
}

function readAmendment(scanner: Scanner, rule: Reference, takeText: () => string): Instruction | null {
  if (scanner.take(BY)) return readWholeEdits(scanner, takeText, () => rule);
  const start = scanner.at;
  const edits = scanner.take(COLON) && readWholeEdits(scanner, takeText, () => rule);
  if (edits) return edits;
  scanner.at = start;
  if (scanner.sees(INSTRUCTION_AS_TEXT)) return null;
  return scanner.take(TO_READ)
    ? { kind: "amend", rule, edits: [{ kind: "rewrite", text: takeText() }] }
    : null;
}

function readRepeal(scanner: Scanner, first: RegExpExecArray, closer: RegExp | null): Instruction | null {
  const rules = [referenceIn(first)];
  for (let next = scanner.take(NEXT_REFERENCE); next; next = scanner.take(NEXT_REFERENCE))
    rules.push(referenceIn(next));
  return (!closer || scanner.take(closer)) && scanner.take(END) ? { kind: "repeal", rules } : null;
}

type Reader = (scanner: Scanner, found: RegExpExecArray, takeText: () => string) => Instruction | null;

const HEADINGS: readonly (readonly [RegExp, Reader])[] = [
  [NEW_RULE, (scanner, _, takeText) => readNewRule(scanner, takeText)],
  [AMEND, (scanner, found, takeText) => readAmendment(scanner, referenceIn(found), takeText)],
  [IS_AMENDED, (scanner, found, takeText) => readAmendment(scanner, referenceIn(found), takeText)],
  [
    NOW_READS,
    (_, found, takeText) => ({
      kind: "amend",
      rule: referenceIn(found),
      edits: [{ kind: "rewrite", text: takeText() }],
    }),
  ],
  [IN_RULE, (scanner, found, takeText) => readWholeEdits(scanner, takeText, () => referenceIn(found))],
  [
    APPEND_TO,
    (_, found, takeText) => ({
      kind: "amend",
      rule: referenceIn(found.slice(1)),
      edits: [{ kind: "append", text: takeText(), asParagraph: found[1] !== undefined }],
    }),
  ],
  [REPEAL, (scanner, found) => readRepeal(scanner, found, null)],
  [FIRST_REPEALED, (scanner, found) => readRepeal(scanner, found, ARE_REPEALED)],
  [
    TRANSMUTE,
    (scanner, found) =>
      scanner.take(END)
        ? {
            kind: "transmute",
            rule: referenceIn(found),
            isImmutable: found[3] ? /^im/i.test(found[3]) : null,
          }
        : null,
  ],
  [
    RETITLE,
    (scanner, found) => {
      const title = scanner.takeQuoted()?.replace(/\.$/, "");
      return title && scanner.take(END) ? { kind: "retitle", rule: referenceIn(found), title } : null;
    },
  ],
  [
    EDIT_FIRST,
    (scanner, _, takeText) =>
      readWholeEdits(scanner, takeText, () => {
        const found = scanner.take(OF_RULE);
        return found && referenceIn(found);
      }),
  ],
];

/** Reads a change that begins here. `takeText` takes the rule text that its heading leads into. */
export function readHeading(scanner: Scanner, takeText: () => string): Instruction | null {
  const start = scanner.at;
  for (const [pattern, read] of HEADINGS) {
    const found = scanner.take(pattern);
    const instruction = found && read(scanner, found, takeText);
    if (instruction) return instruction;
    scanner.at = start;
  }
  return null;
}

const EDIT_VERB =
  "amend|ammend|change|modify|revise|edit|update|replace|rewrite|reword|repeal|remove|delete|abolish|strike|renumber|transmute|append|insert|add|increase|decrease|raise|lower|reduce|suspend|scrap|drop|get rid of|fix";
const SOME_RULE = String.raw`rules?\s*#?\d|preamble\b`;
const EDIT_LIKE = words(
  String.raw`${LEAD_IN}(?:(?:${EDIT_VERB})\w{0,3}\b[^.!?]{0,300}?\b(?:${SOME_RULE})|(?:repeal|amend)\b|(?:create|enact) (?:an? )?(?:new )?rules?\b
  |(?:in rule\s*#?\d+|rule\s*#?\d+\s*:(?=\s*(?:${EDIT_VERB})\b))[^.]{0,100}\b(?:${EDIT_VERB})\b|(?:that )?rule\s*#?\d+[^.]{0,60}?\b(?:should|becomes|(?:is|be)(?: hereby)? (?:amended|changed|repealed|replaced))\b)`,
);

/** Whether what begins here is plainly meant as a change to a rule. */
export function readsAsEdit(scanner: Scanner): boolean {
  return scanner.sees(EDIT_LIKE);
}
