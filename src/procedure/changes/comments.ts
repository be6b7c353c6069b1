/** What in a proposal is said to the other players, and is no part of any rule. */

const SIGN_OFF = /^(thoughts|comments|what do you( all)? think|any (thoughts|objections|comments))\?$/i;

const SIGNED_INITIAL = /(?<=[.!?"]\s{0,9})\n[ \t]*\n\s*[-~]? ?\p{Lu}\.?\s*$/u;
/** Whole paragraphs in square brackets. */
const BRACKETED = /(?<=^\n?|\n[ \t]{0,80}\n)[ \t]*\[[^[\]]*\][ \t]*(?=\n[ \t]*\n|$)/g;
const LABELLED =
  /^\W*(rationale|reason(ing|s)?|why|comments?|explanation|motivation|justification|background|context|p\.?s\.?)\b ?[:?–—-]/i;
const FIRST_PERSON = /(^|[\s(])(I|I'm|I've|I'd|I'll|[Mm]y|IMO|imo)(?=[\s,])(?! (vote|hereby)\b)/;
const ON_THE_CHANGE =
  /^\W*((this|that) (would|seems|way|fixes|should (be|make|stop|fix|help|keep))|hope|please vote|let me know)\b/i;
const GENERAL = /^(if|when|whenever|each|every|any|no|all|a|players|who|those|the \p{Lu})|\d|\bhereby\b/iu;
const BINDING =
  /\b(shall|must|may(?! (be|well|have|seem))|wins?|gains?|loses?|gets?|receives?|pays?|hereby|(is|are|be) (given|paid|refunded|awarded|granted|fined|set|reset|destroyed))\b/i;
const OF_THE_PRESENT =
  /\b(we|us|our|you|currently|at (present|the moment)|right now|would|should|rule #?\d+)\b|\?$/i;

export function withoutComments(body: string): string {
  return body
    .trimEnd()
    .replace(SIGNED_INITIAL, "")
    .replace(BRACKETED, "")
    .split(/\n(?:[ \t]*\n)+/)
    .filter((paragraph) => paragraph.trim() !== "" && !SIGN_OFF.test(paragraph.trim()))
    .join("\n\n");
}

export function isLabelled(opening: string): boolean {
  return LABELLED.test(opening);
}

/** Whether a paragraph that opens so is its author's own remark. */
export function isComment(opening: string): boolean {
  const unquoted = opening.slice(0, 400).replace(/"[^"]*"/g, "");
  return LABELLED.test(unquoted) || FIRST_PERSON.test(unquoted) || ON_THE_CHANGE.test(unquoted);
}

export function readsLikeARule(sentence: string, isReadable: boolean): boolean {
  return isReadable || (GENERAL.test(sentence) && BINDING.test(sentence) && !OF_THE_PRESENT.test(sentence));
}

/** Text about a rule, in its author's own voice or in too few words for a rule, asks for a change to that one. */
export function remarksOnARule(text: string): boolean {
  const unquoted = text.slice(0, 2000).replace(/"[^"]*"/g, "");
  const isPersonal = FIRST_PERSON.test(unquoted) || /\b(me|let's|let us)\b|\?(\s|$)/i.test(unquoted);
  const isCurt = unquoted
    .split(/[.!]\s/)
    .some((one) => /^(?!\W*(see|cf)\b)(\S+ ){0,3}rule #?\d+\W*( \S+){0,2}$/i.test(one.trim()));
  return isCurt || (isPersonal && /\brule #?\d|\b(the( whole)?|that) rule\b/i.test(unquoted));
}
