/**
 * A readable sentence does not mean what it says if an unread neighbour takes some of it back. These checks
 * err towards finding a qualification: the cost is a sentence left to the players, who are told why.
 */

import { isFunctionWord } from "../../language/coinage.ts";
import { isSecondThought } from "./afterthoughts.ts";

interface Neighbour {
  readonly text: string;
  readonly paragraph: number;
  readonly isRead: boolean;
  /** It only brings a name into being, which a qualification further on can hardly take back. */
  readonly isDefinition: boolean;
  /** It is in the rule language, and so may be about many players. */
  readonly isProgram: boolean;
  /** The rest of it, if it opens by naming some of the players and not all. */
  afterSomePlayers(): string | null;
}

/** The sentences that a qualifier may bear on. Only "rule", "paragraph" and "following" take in definitions. */
type Reach = "rule" | "paragraph" | "before" | "programs before" | "last" | "following" | "same subject";

interface Check {
  readonly name: string;
  readonly reach: Reach;
  finds(text: string, sentence: Neighbour): boolean;
}

function anyOf(...patterns: RegExp[]): (text: string) => boolean {
  return (text) => patterns.some((pattern) => pattern.test(text));
}

const LIMITING = String.raw`\b(not|never|only|unless|except|until|when|while|if|after|from|takes? effect|comes? into|starts?|begins?|suspended|optional|void|ignored?|joke|defers?|yields?|subject to|expires?|no effect|applies)\b|n't\b`;

function limits(part: string): (text: string) => boolean {
  const speaksOfIt = anyOf(
    new RegExp(String.raw`\b(this|the present) (whole |entire )?(${part})\b.*(${LIMITING})`, "i"),
    new RegExp(
      String.raw`(\b(not|never|ignores?|exempt|immune|except|unless|only|until)\b|n't\b).*\bthis (${part})\b`,
      "i",
    ),
  );
  return (text) => speaksOfIt(text) && !/\b(amend|repeal|chang)(ed|e)?\b/i.test(text);
}

/** "Players should not gloat about it" denies something else, of which "it" is only the topic. */
function deniesIt(text: string): boolean {
  const rest = /(?:\b(?:no(?! doubt)|not|cannot|never)\b|n't\b)(.*)/i.exec(text)?.[1] ?? "";
  return /(?<!\b(about|at|over|of) )\b(this|that|it|these|them)\b|\b(any|part|none|share|all) of (this|that|it|these|them)\b/i.test(
    rest,
  );
}

const A_CLASS =
  /^\W*((\p{L}+ ){1,2}players|newcomers|(players|those|anyone|anybody|whoever|a player|any player) (who|with|without|whose))\b(?<!\b(all|the|all the) players)/iu;
const DEPRIVING =
  /\b(out|without|nothing|none|no|not|never|skip\w*|miss\w*|ignored|omitted|denied|spared|barred|overlooked|forgo\w*)\b|n't\b/i;
const MANNERS = /^(should|ought|must|may|are (asked|encouraged|expected))\b/i;

/** "Inactive players miss out": a word on some of those whom the sentences before it covered. */
function singlesOut(text: string, sentence: Neighbour): boolean {
  const rest = sentence.afterSomePlayers() ?? (A_CLASS.test(text) ? text.replace(A_CLASS, "").trim() : null);
  if (rest === null || MANNERS.test(rest)) return false;
  return DEPRIVING.test(rest) || A_CLASS.test(text);
}

const CHECKS: readonly Check[] = [
  { name: "limits the rule", reach: "rule", finds: limits("rule") },
  {
    name: "disowns the rule",
    reach: "rule",
    finds: anyOf(/\b(none|nothing) of (this|the (above|below))\b/i),
  },
  {
    name: "limits the paragraph",
    reach: "paragraph",
    finds: limits("paragraph|section|clause|provision|part"),
  },
  {
    name: "carries on the last thought",
    reach: "before",
    finds: anyOf(
      /^\W*(but|yet|or|only|not|never|if so|if not|in (that|this|which|such)|then|else|as long as|so long as|just kidding|kidding|save|that is|i\.e)\b/i,
    ),
  },
  {
    name: "makes an exception",
    reach: "before",
    finds: anyOf(
      /\b(however|except|excepted|exceptions?|instead|unless|otherwise|notwithstanding|nevertheless|nonetheless|though|provided|providing|exempt|exempted|excluded|excluding|ineligible|waived|doubled|halved|capped)\b/i,
      /(\bnot|n't|\bnever|\bonly) (\w+ )?(apply|applies|count|counts|happen|happens|eligible|included|affected|qualify)\b/i,
      /\b(applies|apply|happens?) only\b/i,
      /\b(do|does|is|are|will|may|can|shall)( not|n't|not)\W*$/i,
      /\b(gains?|gets?|receives?|loses?|pays?|earns?) (nothing|none|double|half as|twice)\b/i,
    ),
  },
  {
    name: "points back",
    reach: "before",
    finds: anyOf(
      /\b(the (above|preceding|previous|foregoing)|do(ing)? so|(this|that|these|such) (payment|bonus|penalty|reward|amount|fee|gain|loss|limit|sentence)s?)\b/i,
    ),
  },
  { name: "denies it", reach: "before", finds: deniesIt },
  {
    name: "sets terms",
    reach: "before",
    finds: anyOf(/\bto (qualify|be eligible)\b|\boff limits\b|^limit\b|\bis the (most|limit|maximum)\b/i),
  },
  {
    name: "sets a start or an end",
    reach: "before",
    finds: anyOf(
      /^(the )?(pay|payments?|bonus|bonuses|rewards?) (stop|end|cease|start|begin)s?\b/i,
      /\b(takes? effect|(comes?|goes|go) into (effect|force)|with effect from|kicks? in)\b|^\W*(starting|beginning|effective|until)\b/i,
    ),
  },
  { name: "singles some players out", reach: "programs before", finds: singlesOut },
  { name: "takes it back", reach: "before", finds: isSecondThought },
  {
    name: "speaks of the last sentence",
    reach: "last",
    finds: anyOf(/^\W*(this|that|these|those|such|it)\b(?! (game|rule|nomic)\b)/i),
  },
  {
    name: "restricts something",
    reach: "same subject",
    finds: anyOf(
      /\b(only|at most|no more than|forbidden|prohibited|banned|(may|must|can|shall) (not|never)|cannot|(not|never) (allowed|permitted))\b|\bcan't\b|^no(body| one| player)? (may|can)\b/i,
    ),
  },
  {
    name: "leads into what follows",
    reach: "following",
    finds: anyOf(
      /:\W*$|\b(the following|as follows|below|next sentence|for (example|instance)|e\.g\.|suppose|imagine)/i,
    ),
  },
];

/** Only a sentence's opening and close are looked at, which keeps the checks linear. */
function gist(text: string): string {
  return text.length <= 600 ? text : `${text.slice(0, 300)} ${text.slice(-300)}`;
}

const TOO_COMMON = /^(player|rule|game|proposal|vot|day|week)$/;

/** Roughly, so that "wave" meets "waving". */
function stemsOf(text: string): string[] {
  return (text.toLowerCase().match(/\p{L}{3,30}/gu) ?? [])
    .filter((word) => !isFunctionWord(word))
    .map((word) => word.replace(/(?<=...)(ing|e[sd]?|s)$/, "").replace(/(.)\1$/, "$1"))
    .filter((stem) => !TOO_COMMON.test(stem));
}

/** "It is made of gold." describes a new thing; "However, ..." straight after it may undo it. */
const UNDOES_A_DEFINITION = /^\W*(however|but|except|unless|only|not|just kidding)\b/i;

/** For each sentence of a rule, the prose sentence that qualifies it, if one does. */
export function findQualifiers(sentences: readonly Neighbour[]): (string | undefined)[] {
  if (!sentences.some(({ isRead }) => isRead)) return [];
  const reaches = sentences.map(
    (sentence) =>
      new Set(
        sentence.isRead
          ? []
          : CHECKS.filter((check) => check.finds(gist(sentence.text), sentence)).map(({ reach }) => reach),
      ),
  );
  const reaching = (reach: Reach): Neighbour[] => sentences.filter((_, index) => reaches[index]?.has(reach));
  const [ofRule] = reaching("rule");
  const opener = reaches.findIndex((all) => all.has("following"));
  const ofParagraph = new Map(reaching("paragraph").map(({ paragraph, text }) => [paragraph, text]));
  const ofSubject = new Map(
    reaching("same subject").flatMap(({ text }) => stemsOf(gist(text)).map((stem) => [stem, text] as const)),
  );

  const qualifiers: (string | undefined)[] = [];
  let later: { text: string; paragraph: number | undefined; index: number } | undefined;
  let singling: typeof later;
  for (const [index, { text, paragraph, isDefinition, isProgram }] of [...sentences.entries()].toReversed()) {
    const isUndone = later?.index === index + 1 && UNDOES_A_DEFINITION.test(later.text);
    const candidates = [
      ofRule?.text,
      opener !== -1 && opener < index && sentences[opener]?.text,
      ofParagraph.get(paragraph),
      later?.paragraph === paragraph && (!isDefinition || isUndone) && later.text,
      singling?.paragraph === paragraph && isProgram && !isDefinition && singling.text,
      !isDefinition && reaches[index + 1]?.has("last") && sentences[index + 1]?.text,
      !isDefinition &&
        ofSubject.size > 0 &&
        stemsOf(text)
          .map((stem) => ofSubject.get(stem))
          .find(Boolean),
    ];
    qualifiers[index] = candidates.find((candidate) => typeof candidate === "string");
    const here = { text, paragraph: sentences[index - 1]?.paragraph, index };
    if (reaches[index]?.has("before")) later = here;
    if (reaches[index]?.has("programs before")) singling = here;
  }
  return qualifiers;
}
