/** The side that a piece of talk takes, if its author takes one in it. */

import * as cues from "../../engine/post/cues.ts";
import { respelt } from "../../engine/post/paraphrase.ts";
import type { Side } from "./ballot.ts";

/** "change" and "same" take no side of their own: they go by the earlier vote, or by someone else's. */
export type Leaning = Side | "change" | "same" | "some";

/** The end of a clause. */
const END = String.raw`(?=\s*(?:$|[.,;:!)(–—-]|from me|for me|on |then\b|now\b|it is\b|after all\b|instead\b|too\b))`;
const START = String.raw`(?<=^\W*|[,;:(–—-] ?|\b(?:so|but|then|and) )`;
const IT = String.raw`(?:it|this|that|them|these|the (?:proposal|motion|idea)|#?\d+|\p{L}+${END})`;

function noun(word: string): string {
  return String.raw`\b(?:(?:an?|my|hard|big|firm|say|says|saying|think|guess|then|vote|voting|go|going|is|it's|its|to|with|be),? ["']?(?:${word})${END}|${START}(?:${word})(?=\s*(?:$|[.!]|from me|for me|to (?!be\b)|on |,? please|, I (?:love|like|hate|dislike|agree|disagree))))`;
}

/** In each class, the side's own words come first, then what people say in their place. */
const SIDES: readonly (readonly [Side, RegExp])[] = (
  [
    [
      "abstain",
      String.raw`\babst[aei]\w*|${noun("present")}|\bon the fence\b|\bsit(?:ting)? (?:this|that|it|\p{L}+)(?: one)? out\b|\b(?:neutral|indifferent|switzerland|no (?:strong )?(?:opinion|view|feelings?|preference)|no (?:dog|horse) in|neither (?:for|way|yes|side)|either way|stay(?:ing)? out of|for quorum|blank)\b|🤷|(?<![\w+-])[+-]?0${END}`,
    ],
    [
      "against",
      String.raw`\bagainst(?:${END}| ${IT})|\bagin\b|${noun("no+|nay|nope|nah|non|nein|nee|nyet|never|negative|pass")}|\b(?:nay|nope|noes|oppos(?:e|ed|ing|ition)|reject(?:ed)?|veto|object|thumbs?[ -]down|down-?vote|count me out|I'?m out|no way|no thanks?|no thank you|hard pass|dead body|not a chance|absolutely not|certainly not|contre|contra|dagegen|not guilty)\b|\b(?:kill|bin|burn|sink|vote|shoot|voting) (?:it|this|\p{L}+)(?: one)? (?:down|with fire)|\b(?:kill|bin) it\b|(?<![\w-])-1\b|👎|❌`,
    ],
    [
      "for",
      String.raw`\b(?:all|I'm|I am|im|vote|voting|firmly|strongly|totally) for (?:${IT}|${END})|${noun("for|yes+|yeah|yep|yup|yay|aye|yea|oui|ja|s[ií]|da")}|\b(?:aye|ayes|in favou?r|support(?:ed|ing)?|approv(?:ed?|al)|backing|(?:I|to) (?:back|second)|seconded|on board|count me in|sign me up|I'?m (?:all )?(?:in|sold|game)${END}|thumbs?[ -]up|up-?vote|green light|blessing|lgtm|ship it|go for it|go on then|let'?s do (?:it|this)|make it so|bring (?:it )?on|(?:has|have|gets?|got|earned|won|take) my vote|(?:sounds|looks) (?:good|great|fine) to me|(?:fine|ok|okay|good) (?:by|with) me|works for me|pour|daf[üu]r|a favor|guilty)\b|${START}(?:agreed?|accept(?:ed)?|sounds good|sure|why not)(?=\W*$)|(?<!\w)\+1\b|👍|✅`,
    ],
  ] as const
).map(([side, pattern]) => [side, new RegExp(pattern, "giu")]);

const SHOUTED = /\b(FOR|AGAINST|PRESENT|ABSTAIN)\b(?! [A-Z]{2,}\b(?<!\b(?:ON|IT|THIS|AND|OR)))/g;
const SHOUTED_SIDES: Readonly<Record<string, Side>> = {
  FOR: "for",
  AGAINST: "against",
  PRESENT: "abstain",
  ABSTAIN: "abstain",
};

const NEGATION =
  /(?:\bnot|n'?t|\bcannot|\bnever|\bno longer|\bno way|\blost|\bwithdraw(?:ing)?)\b(?: [\p{L}']+){0,5} ?$/iu;
const OLD_SIDE =
  /\b(?:from|was|said|voted|instead of|rather than|than|of|my (?:earlier|previous|last|old)|(?:cancel|scratch|ignore|retract|withdraw|forget|undo|strike) (?:my|the|that)) (?:an? )?["']?$/i;

const changes = cues.cue(
  String.raw`\b(chang(e|ed|ing) (of |my )(mind|heart|vote)|(switch|flip|swap|revers|turn|invert)(e|ing|ping)? (me|my vote|mine|sides|it)|(convinced|persuaded|converted) me|(won|talked|brought) me (over|round|around|out of|into)|I('ve| have)? come a?round|(other way|opposite)\b.*\bvote|vote\b.*\b(other way|opposite))`,
);
const follows = cues.cue(
  String.raw`^\W*((the )?same( here| as| for| goes)?|ditto|idem|me too|likewise|what \p{L}+ said)\b(?! (thing|problem|question|issue))|\bso (do|am) I\b|\b(vot(e|ing)|mine's|mine is) (the same|whatever|however|like)\b`,
);
const claimsAVote = cues.cue(
  String.raw`\b(put|mark|count|record|register) (me|mine|my vote)\b|\bmy (vote|ballot) (is|goes)\b|\bI (hereby )?(vote|cast)\b|\bI( am|'?m) voting\b`,
);

const LONGEST_SENTENCE = 400;
const OPPOSITES: Readonly<Record<Side, Side>> = { for: "against", against: "for", abstain: "abstain" };

export function opposite(side: Side): Side {
  return OPPOSITES[side];
}

interface Stance {
  readonly side: Side;
  readonly index: number;
}

/** Each side that the sentence names, in order, but for one that it gives up. A denial takes the other side. */
export function stancesIn(sentence: string): Stance[] {
  const text = sentence
    .slice(0, LONGEST_SENTENCE)
    .replace(/"[^"]* [^"]*"/g, (quotation) => " ".repeat(quotation.length));
  const found = [
    ...[...text.matchAll(SHOUTED)].map(({ 0: word, index }) => ({
      side: SHOUTED_SIDES[word] ?? "for",
      index,
      end: index + word.length,
    })),
    ...SIDES.flatMap(([side, pattern]) =>
      [...text.matchAll(pattern)].map(({ 0: words, index }) => ({ side, index, end: index + words.length })),
    ),
  ];
  return found
    .filter((one, at) => !found.slice(0, at).some(({ index, end }) => one.index < end && index < one.end))
    .filter(
      ({ index, end }) =>
        !OLD_SIDE.test(text.slice(0, index)) && !OLD_SIDE.test(text.slice(0, end).replace(/\S+$/, "")),
    )
    .map(({ side, index }) => ({ side: NEGATION.test(text.slice(0, index)) ? opposite(side) : side, index }))
    .toSorted((a, b) => a.index - b.index);
}

/** These are long enough that a slip leaves no other word. */
const SPELT_OUT = new Set(["against", "abstain"]);

export function leaningOf(sentence: string): Leaning | undefined {
  const mended = sentence.replace(
    /\ba\p{L}{5,7}\b/giu,
    (word) => respelt(word, SPELT_OUT)?.toUpperCase() ?? word,
  );
  const stated = stancesIn(mended).at(-1)?.side;
  if (stated) return stated;
  if (changes(sentence)) return "change";
  if (follows(sentence)) return "same";
  return claimsAVote(sentence) ? "some" : undefined;
}
