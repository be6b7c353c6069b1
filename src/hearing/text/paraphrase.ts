/** The plain wording of a move that was put politely, tersely or with a slip of the finger. */

import { distance } from "fastest-levenshtein";
import { isFunctionWord } from "../../english/coinage.ts";

/**
 * How directly it was said.
 * - `plain`: "I buy a hat", "I'd like to buy a hat".
 * - `terse`: "Buying a hat".
 * - `imperative`: "Buy a hat", which could be advice.
 * - `intended`: "I'll buy a hat", which could be a promise.
 * - `unsure`: "I'm going to buy a hat", "Can I buy a hat?".
 * - `misspelt`: "I biy a hat".
 */
export type Mood = "plain" | "terse" | "imperative" | "intended" | "unsure" | "misspelt";

export interface Paraphrase {
  readonly text: string;
  readonly mood: Mood;
  /** It is not as its author wrote it. */
  readonly isReworded: boolean;
}

const OPENER =
  /^(?:(?:ok(?:ay)?|alright|right|well|oh|yeah|anyway|also|just|now|please|pls|plz|kindly|hereby|@?(?:nomic)?bot|p\.?s\.?|for the record|go on|(?:in the )?mean(?:time|while)|in that case|on balance|for my part|either way|(?:take )?(?:note|be advised) that|(?:and|but|so|then|first|next|lastly|thus|accordingly|consequently|(?:for th(?:is|at)|for these) reasons?|after that|with that|me|personally)(?=[ ,]+i\b))[ ,.]+){1,4}/i;
const CLOSER =
  /(?:[ ,]+(?:please|pls|plz|thanks|thx|ta|cheers|lol|haha|(?:right |for )?now|today|too|also|instead|after all|anyway|already|guys|folks|everyone|obviously|of course|for me|x+|[:;]-?[)DP(])|[.!\s\p{Extended_Pictographic}\ufe0f]){1,12}$/iu;

const LEADS: readonly (readonly [RegExp, Mood])[] = [
  [
    /^(?:i(?: would|'?d) (?:like|love)|i (?:want|wish|choose|have decided|am (?:happy|pleased))|i've decided|(?:i'm )?(?:happy|glad|pleased|delighted)) to /i,
    "plain",
  ],
  [
    /^(?:i(?: will| shall|'?ll)|let me|lemme) (?:just |now |also |have to |go ahead and |\w+ly )?/i,
    "intended",
  ],
  [
    /^(?:i(?: am|'?m) (?:going to|gonna)(?: have to)?|i (?:think|guess) i(?:'ll| will)?|(?:can|could|may) i(?: please)?) /i,
    "unsure",
  ],
];
const PROGRESSIVE = /^(i(?: am|'?m) (?:now |also |hereby |just )?|am )?(\p{L}{2,})ing\b/iu;

function stemsOf(root: string): string[] {
  return [root, `${root}e`, ...(root.at(-1) === root.at(-2) ? [root.slice(0, -1)] : [])];
}

/** The wordings to try, the most faithful first. */
export function* paraphrasesOf(written: string): Generator<Paraphrase> {
  yield { text: written, mood: "plain", isReworded: false };
  const opened = written.replace(OPENER, "");
  const closed = opened.replace(/\?$/, "").replace(CLOSER, "");
  for (const text of new Set([opened, closed])) {
    const reworded = (words: string, mood: Mood): Paraphrase => ({ text: words, mood, isReworded: true });
    // What is left of "for now" is no vote.
    if (isFunctionWord(text.toLowerCase()) && text !== text.toUpperCase() && !/^against$/i.test(text))
      continue;
    const lead = LEADS.find(([pattern]) => pattern.test(text));
    if (lead) yield reworded(text.replace(lead[0], "I "), lead[1]);
    if (text !== written && !written.endsWith("?")) yield reworded(text, "plain");
    if (lead) continue;
    const [whole, subject, root] = PROGRESSIVE.exec(text) ?? [];
    if (whole !== undefined && root !== undefined) {
      for (const stem of stemsOf(root.toLowerCase()))
        yield reworded(`I ${stem}${text.slice(whole.length)}`, subject ? "plain" : "terse");
    } else if (!/^i\b/i.test(text)) {
      // What is to be done for "me" is no advice to others.
      yield reworded(
        `I ${text.charAt(0).toLowerCase()}${text.slice(1)}`,
        /\b(me|my)\b/i.test(text) ? "terse" : "imperative",
      );
    }
  }
}

function isSlipFor(word: string, right: string): boolean {
  const apart = distance(word, right);
  if (apart <= (right.length > 5 ? 2 : 1)) return true;
  return apart === 2 && word.split("").toSorted().join("") === right.split("").toSorted().join("");
}

/** The nearest of the `known` words, which are in lower case, if this could be a slip for it. */
export function respelt(written: string, known: ReadonlySet<string>): string | undefined {
  const word = written.toLowerCase();
  if (word.length < 3 || known.has(word) || isFunctionWord(word)) return undefined;
  return [...known]
    .filter(
      (right) => Math.abs(right.length - word.length) <= 2 && right.length > 2 && isSlipFor(word, right),
    )
    .toSorted((a, b) => distance(word, a) - distance(word, b))[0];
}

/** The text with one slip mended, in each way that it can be, and then with all of them. */
export function respellingsOf(text: string, known: ReadonlySet<string>): string[] {
  const pieces = text.split(/(\p{L}+)/u);
  const mended = pieces.map((piece, index) => (index % 2 === 1 && respelt(piece, known)) || piece);
  const singly = mended.flatMap((piece, index) =>
    piece === pieces[index] ? [] : pieces.with(index, piece).join(""),
  );
  return singly.length > 1 ? [...singly, mended.join("")] : singly;
}
