/** The sides that some words name, where those words cannot be read as a vote. */

import type { Side } from "../../procedure/ballots/ballot.ts";
import { respelt } from "../text/paraphrase.ts";

/** The end of a clause. */
const END = String.raw`(?=\s*(?:$|[.,;:!)(–—-]|(?:from me|on|it is|then|now|after all|instead)\b))`;

/** A firm word means its side wherever it stands. A loose one, such as "no", may answer anything. */
const WORDS: readonly { side: Side; firm: string; loose: string }[] = [
  {
    side: "for",
    firm: String.raw`ayes?|yea|in favou?r|support|approve|consent|thumbs up|\+1|👍|(?<=\b(?:vote|voting|I'm|I am|be|say) )for(?:${END}| it| this)`,
    loose: String.raw`(?:yes|yeah|yep|(?<=^|, )for)${END}|(?:sounds|looks) good|count me in`,
  },
  {
    side: "against",
    firm: String.raw`(?<!for (?:and|or) )against(?! (?:all|the|an?|my|your)\b)|nays?|opposed?|reject|(?<=\bI )object|thumbs down|-1|👎`,
    loose: String.raw`(?:no|nope|nah)${END}|against|no way|count me out`,
  },
  { side: "abstain", firm: "abstain(?:ing)?|abstention", loose: `present${END}` },
];

function asWord(pattern: string): RegExp {
  return new RegExp(String.raw`(?<![\w.+-])(?:${pattern})(?!\w|[.-]\d)`, "giu");
}

/** In a line of capitals, "FOR" is only a word. */
const SHOUTED =
  /(?<![A-Z])(?<!\b[A-Z]{2,} )(?:(FOR)|(AGAINST)|PRESENT|ABSTAIN)\b(?! (?!ON\b|IT\b|AND\b|OR\b)[A-Z]{2,}\b)/g;
const PATTERNS = WORDS.flatMap(({ side, firm, loose }) => [
  { side, pattern: asWord(firm), isFirm: true },
  { side, pattern: asWord(loose), isFirm: false },
]);
const NEGATION = /(?:\bnot|n'?t|\bcannot|\bnever|\bno longer|\bneither|\bnor)\b(?: [\p{L}']+){0,5} ?$/iu;
/** These are long enough that a slip leaves no other word, but for "again". */
const SPELT_OUT = new Set(["against", "abstain"]);
const LONGEST_SENTENCE = 400;

interface Stance {
  readonly side: Side;
  readonly index: number;
  readonly isFirm: boolean;
  readonly isShouted: boolean;
  /** As in "I can't support it", which does not say what its author does. */
  readonly isDenied: boolean;
}

/** Each side that the sentence names outside a quotation, in order. */
export function stancesIn(sentence: string): Stance[] {
  const text = sentence
    .slice(0, LONGEST_SENTENCE)
    .replace(/"[^"]* [^"]*"/g, (quotation) => " ".repeat(quotation.length))
    .replace(/\b(?!again\b)a[bg]\p{L}{4,6}\b/giu, (word) => respelt(word, SPELT_OUT) ?? word);
  const shouted = [...text.matchAll(SHOUTED)].map(({ 1: isFor, 2: isAgainst, index }) => {
    const side: Side = isFor ? "for" : isAgainst ? "against" : "abstain";
    return { side, index, isFirm: true, isShouted: true };
  });
  const spoken = PATTERNS.flatMap(({ side, pattern, isFirm }) =>
    [...text.matchAll(pattern)].map(({ index }) => ({ side, index, isFirm, isShouted: false })),
  );
  return [...shouted, ...spoken.filter((one) => !shouted.some(({ index }) => index === one.index))]
    .map((stance) => ({ ...stance, isDenied: NEGATION.test(text.slice(0, stance.index)) }))
    .toSorted((a, b) => a.index - b.index);
}

/** The one side that the words state. A yes or a no is one only if it is their last word. */
export function sideStatedIn(text: string): Side | undefined {
  const stances = stancesIn(text);
  const [first] = stances;
  const isStated = stances.some(({ isFirm }) => isFirm) || /\b(yes|no)\W*$/i.test(text);
  return isStated && stances.every(({ side, isDenied }) => side === first?.side && !isDenied)
    ? first?.side
    : undefined;
}
