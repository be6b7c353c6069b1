/** The conditions that one side has and the other lacks. These are told, and bar nothing. */

import { joinWords, shorten } from "../../english/inflection.ts";
import type { Vocabulary } from "../../english/vocabulary.ts";
import { inWords } from "../../language/run/context.ts";
import { amountsIn } from "./amounts.ts";
import { namesIn } from "./compare-words.ts";
import type { Parts } from "./sides.ts";

interface Kind {
  /** The words that set one. */
  readonly marks: string;
  /** Other words that can say the same, and that often say something else. */
  readonly echoes: string;
}

const IN_CLAUSE = String.raw`[^,.;:!?\n]`;
const NOT = String.raw`(?:not|never|cannot|\w+n't|no|nobody|none|without)\b`;
/** To have "at least 1" is just to have, which sets no bound. */
const ONE = String.raw` (?:1|one)\b`;
const BINDING = "if|provided|(?:as|so) long as|while";
const EXCEPTING = "unless|except|excluding|other than|apart from";

const PROVISO: Kind = {
  marks: `${BINDING}|who|whoever|whose|with at least${ONE}`,
  echoes: "when|whenever|unless|except|otherwise|with|without|(?:each|every|any) time|after|anyone|only",
};

const ONLY: Kind = { marks: "only", echoes: `${NOT}|if|unless|except|at most|once|just` };

/** A denial and "more than" make one bound together, and neither counts alone. */
const DENIAL: Kind = {
  marks: `${NOT}(?!${IN_CLAUSE}*more than)`,
  echoes: `${NOT}|unless|except|otherwise|only|at most|fewer|less|0|zero|ban\\w*|forbid\\w*|stop\\w*`,
};

const BOUNDS: readonly Kind[] = [
  {
    marks: `at least(?!${ONE})|or more`,
    echoes: "at least|reach\\w*|minimum|below|under|(?:fewer|less) than|needs?|first|hits?",
  },
  {
    marks: `at most|up to|or (?:fewer|less)|${NOT}${IN_CLAUSE}{0,80}more than`,
    echoes: "more than|max\\w*|cap\\w*|limit\\w*|only|over|above|exceeds?|smaller|once",
  },
  {
    marks: `(?<!\\b${NOT}${IN_CLAUSE}{0,80})more than`,
    echoes: "over|above|exceeds?|at most|up to|max\\w*|cap\\w*|limit\\w*|only|once",
  },
  { marks: "(?:fewer|less) than", echoes: "under|below|at least|minimum" },
];

const KINDS: readonly Kind[] = [
  PROVISO,
  { marks: EXCEPTING, echoes: `${NOT}|other|others|else|only|but` },
  DENIAL,
  ONLY,
  { marks: "until", echoes: "for|while|when|whenever|unless" },
  ...BOUNDS,
  { marks: "the most|richest|highest", echoes: "most|top|lead\\w*|\\w+est|first|winning" },
  { marks: "the (?:fewest|least)|poorest|lowest", echoes: "fewest|least|bottom|last|\\w+est|losing" },
  { marks: "active", echoes: "inactive" },
  { marks: "inactive", echoes: "active|idle" },
];

/** Each place where one of the words stands, to the end of its clause. */
function clausesWith(words: string, text: string): string[] {
  const pattern = new RegExp(String.raw`\b(?=((?:${words})\b${IN_CLAUSE}{0,80}))`, "gi");
  return [...text.matchAll(pattern)].map(([, clause = ""]) => clause.trim());
}

const clausesLike = ({ marks, echoes }: Kind, text: string): string[] =>
  clausesWith(`${marks}|${echoes}`, text);

/** What a clause is about: the game's names in it, and its figures. */
function topicsOf(clause: string, vocabulary: Vocabulary): string[] {
  const figures = amountsIn(clause, vocabulary).filter(({ isLoose, value }) => !isLoose && value !== 1);
  return [...namesIn(clause, vocabulary), ...figures.map(({ kind, value }) => `${kind} ${value}`)];
}

/** Whether the other side has a condition of this kind about all the same things. */
function isRestatedBy(partner: string, clause: string, vocabulary: Vocabulary): boolean {
  const [topics, others] = [topicsOf(clause, vocabulary), topicsOf(partner, vocabulary)];
  return topics.length > 0 && topics.every((topic) => others.includes(topic));
}

/** Whether a clause only leads in to something that the other side has: "if it is 3 or less", "only for active players". */
function isLeadIn(kind: Kind, clause: string, other: string, vocabulary: Vocabulary): boolean {
  if (kind === ONLY) {
    const [, whom] = /^only (?:for|to) (.+)/i.exec(clause) ?? [];
    return whom !== undefined && inWords(other).includes(inWords(whom.replace(/s$/, "")));
  }
  if (kind !== PROVISO || /\band\b/i.test(clause)) return false;
  return BOUNDS.some(
    (bound) =>
      clausesWith(bound.marks, clause).length > 0 &&
      clausesLike(bound, other).some((partner) => isRestatedBy(partner, clause, vocabulary)),
  );
}

/** Conditions pair off by what they are about. Of the rest, words cannot show which is the odd one out, so all are given. */
function unmatched(text: string, other: string, vocabulary: Vocabulary): string[] {
  const odd = KINDS.flatMap((kind) => {
    const set = clausesWith(kind.marks, text).filter((one) => !isLeadIn(kind, one, other, vocabulary));
    if (set.length === 0) return [];
    const spare = clausesLike(kind, other);
    const unpaired = set.filter((clause) => {
      const at = spare.findIndex((partner) => isRestatedBy(partner, clause, vocabulary));
      if (at >= 0) spare.splice(at, 1);
      return at < 0;
    });
    return unpaired.length > spare.length ? unpaired : [];
  });
  return [...new Set(odd)].filter((clause) => !odd.some((one) => one !== clause && one.endsWith(clause)));
}

/** Talk is a sentence that the wording keeps word for word, with nothing in it that binds or that the running part is about. */
function withoutTalk(asked: string, { running }: Parts, wording: string, vocabulary: Vocabulary): string {
  const [kept, topics] = [inWords(wording), topicsOf(running, vocabulary)];
  const isTalk = (sentence: string): boolean =>
    kept.includes(inWords(sentence)) &&
    !inWords(running).includes(inWords(sentence)) &&
    clausesWith(`${BINDING}|${EXCEPTING}|only|until`, sentence).length === 0 &&
    !topicsOf(sentence, vocabulary).some((topic) => topics.includes(topic));
  return asked
    .split(/(?<=[.!?])\s+|\n\n/)
    .filter((sentence) => !isTalk(sentence))
    .join("\n");
}

/** "20, not 30" names the figure that goes, and denies nothing. */
function withoutOldFigures(asked: string, { replaced }: Parts): string {
  return asked.replace(/\bnot (\d+)\b/gi, (words, figure: string) =>
    inWords(replaced).includes(inWords(figure)) ? figure : words,
  );
}

export function compareConditions(
  asked: string,
  parts: Parts,
  wording: string,
  vocabulary: Vocabulary,
): string[] {
  const { running, replaced } = parts;
  const wish = withoutOldFigures(withoutTalk(asked, parts, wording, vocabulary), parts);
  const quotedOdd = (text: string, other: string): string =>
    joinWords(
      unmatched(text, `${other}\n${replaced}`, vocabulary).map((clause) => `"${shorten(clause, 60)}"`),
      "or",
    );
  const [added, lost] = [quotedOdd(running, wish), quotedOdd(wish, running)];
  return [
    ...(added ? [`It may add a condition: ${added}.`] : []),
    ...(lost ? [`It may have lost your ${lost}.`] : []),
  ];
}
