/**
 * A readable sentence does not mean what it says if an unread neighbour takes some of it back. These checks
 * err towards finding a qualification: the cost is a sentence left to the players, who are told why.
 */

import { isFunctionWord } from "../../english/coinage.ts";
import { isSecondThought } from "./afterthoughts.ts";

interface Neighbour {
  readonly text: string;
  readonly paragraph: number;
  readonly isRead: boolean;
  /** It only brings a name into being, which a qualification further on can hardly take back. */
  readonly isDefinition: boolean;
  /** It is in the rule language, and so may be about many players. */
  readonly isProgram: boolean;
  /** It is a cue with a list of steps, in which "it" and "otherwise" have something nearer to refer to. */
  readonly isList: boolean;
  /** Whether a word begins a name that the rules define for something other than a move. */
  isName(word: string): boolean;
  /** The rest of it, if it opens by naming some of the players and not all. */
  afterSomePlayers(): string | null;
}

/** The sentences that a qualifier may bear on. Only "rule", "paragraph" and "following" take in definitions. */
type Reach = "rule" | "paragraph" | "before" | "programs before" | "last" | "following" | "same deed";

interface Qualifier {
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

/** In "a painting that they own", "that" points at nothing. */
const RELATIVE = /(?<=\b(?:an?|any) \p{L}+ )that (?=they|is|has)/giu;

/** "Players should not gloat about it" denies something else, of which "it" is only the topic. */
function deniesIt(text: string, { isList }: Neighbour): boolean {
  if (isList) return false;
  const denied = /(?:\b(?:no(?! doubt)|not|cannot|never)\b|n't\b)(.*)/i.exec(text)?.[1] ?? "";
  const rest = denied.replace(RELATIVE, "");
  return /(?<!\b(about|at|over|of) )\b(this|that|it|these|them)\b|\b(any|part|none|share|all) of (this|that|it|these|them)\b/i.test(
    rest,
  );
}

const A_CLASS =
  /^\W*((\p{L}+ ){1,2}players|newcomers|(players|those|anyone|anybody|whoever|a player|any player) (who|with|without|whose))\b(?<!\b(all|the|all the) players)/iu;
const DEPRIVING =
  /\b(out|without|nothing|none|no|not|never|skip\w*|miss\w*|ignored|omitted|denied|spared|barred|overlooked|forgo\w*)\b|n't\b/i;
/** "New players get half" deals with them otherwise, where "Players with hats look splendid" only speaks of them. */
const OTHER_TERMS =
  /\d|\b((get|gain|receive|earn|lose|pay|owe|keep|collect|take|wait|start|begin|forfeit|need)s?|paid|charged|fined|given|half|double|twice|more|less|fewer|extra|only|free|safe|immune|protected|excused|first|later|one|two|three|five|ten|this|that|it|so)\b/i;
const MANNERS = /^(should|ought|must|may|are (asked|encouraged|expected))\b/i;

/** "Inactive players miss out": a word on some of those whom the sentences before it covered. */
function singlesOut(text: string, sentence: Neighbour): boolean {
  const rest = sentence.afterSomePlayers() ?? (A_CLASS.test(text) ? text.replace(A_CLASS, "").trim() : null);
  if (rest === null || MANNERS.test(rest)) return false;
  return DEPRIVING.test(rest) || (A_CLASS.test(text) && OTHER_TERMS.test(rest));
}

const QUALIFIERS: readonly Qualifier[] = [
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
    reach: "same deed",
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

/** It says when its own steps happen, and sets no start for the rule. */
const ON_ENACTMENT = /^(when|once|as soon as) this rule (takes effect|comes into (effect|force))[,:]/i;

/** Without the words that only arrange a sentence's own steps. */
function outwardWords({ text, isList }: Neighbour): string {
  const rest = text.replace(ON_ENACTMENT, "");
  return gist(isList ? rest.replace(/\b(otherwise|unless)\b/gi, "") : rest);
}

const TOO_COMMON =
  /^(player|rule?|game?|proposal|vot|\p{L}*day|daily|week|weekly|month|hour|tim|turn|round|(in)?activ|least|becom)$/u;
/** The ways to speak of one deed with goods. Each counts only with the same goods, since one can "get" angry too. */
const DEALINGS = [
  /^(gain|get|got|receiv|earn|collect|pay|paid|award)$/,
  /^(los|lost|pay|paid|fin|charg|tax)$/,
  /^(buy|bought|purchas|sel|sold|sal|cost)$/,
  /^(giv|given|transfer|trad|donat)$/,
];
/** "Hats are only for the deserving" restricts every dealing in them. */
const RESERVES = /\b(is|are) (only (for|available)|for .{1,60} only)\b/i;

const HOW_MANY = String.raw`(?:at most|(?:no )?more than|up to|only) \w+ `;
/** A verb and its goods. Without a number, the word after "pay" or "give" could be who gets them. */
const WITH_GOODS = new RegExp(
  String.raw`\b(\p{L}+) (?:${HOW_MANY}|(?<=\b(?:buy|purchase|sell)s? )(?:an? |any |\d+ )?)(?:extra |additional |more )?(\p{L}+)`,
  "gu",
);

/** Roughly, so that "wave" meets "waving". */
function stemOf(word: string): string {
  return word.replace(/(?<=...)(ing|e[sd]?|s)$/, "").replace(/(.)\1$/, "$1");
}

/**
 * What a sentence says is done. A restriction refers back to another sentence by naming its deed, as "Waving is
 * forbidden" does; to speak of the same hats, or of the same Captain, is not to.
 */
function deedsIn(sentence: Neighbour): string[] {
  const text = gist(sentence.text).toLowerCase();
  const [nouns, verbs] = [new Set<string>(), new Set<string>()];
  for (const { 0: word, index } of text.matchAll(/\p{L}{3,30}/gu)) {
    if (isFunctionWord(word) || TOO_COMMON.test(stemOf(word))) continue;
    const isCounted = /\b(an?|the|their|\d+) $/.test(text.slice(Math.max(0, index - 8), index));
    // To become Cursed is one deed, and to become Rich another.
    const isBecome = /\bbecom(es?|ing) $/.test(text.slice(Math.max(0, index - 10), index));
    // In prose, "the raid" may well be a noun for a deed, but "a Retired player" only says who.
    const isNoun = isCounted && (sentence.isRead || text.startsWith(" player", index + word.length));
    (!isBecome && (sentence.isName(word) || isNoun) ? nouns : verbs).add(stemOf(word));
  }
  const dealtIn = [...text.matchAll(WITH_GOODS)].flatMap(([, verb = "", goods = ""]) =>
    DEALINGS.some((words) => words.test(stemOf(verb))) && (sentence.isName(goods) || stemOf(goods) === "vot")
      ? { verb: stemOf(verb), goods: stemOf(goods) }
      : [],
  );
  for (const { goods } of dealtIn) nouns.add(goods);
  const dealings = DEALINGS.flatMap((words, kind) =>
    RESERVES.test(text) || [...verbs].some((verb) => words.test(verb)) ? [kind] : [],
  );
  // To restrict the buying of votes is not to restrict all buying.
  if (!sentence.isRead) for (const { verb } of dealtIn) verbs.delete(verb);
  return [...verbs, ...dealings.flatMap((kind) => [...nouns].map((noun) => `${kind} ${noun}`))];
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
          : QUALIFIERS.filter((qualifier) => qualifier.finds(outwardWords(sentence), sentence)).map(
              ({ reach }) => reach,
            ),
      ),
  );
  const reaching = (reach: Reach): Neighbour[] => sentences.filter((_, index) => reaches[index]?.has(reach));
  const [ofRule] = reaching("rule");
  const opener = reaches.findIndex((all) => all.has("following"));
  const ofParagraph = new Map(reaching("paragraph").map(({ paragraph, text }) => [paragraph, text]));
  const ofDeed = new Map(
    reaching("same deed").flatMap((one) => deedsIn(one).map((deed) => [deed, one.text] as const)),
  );

  const qualifiers: (string | undefined)[] = [];
  let later: { text: string; paragraph: number | undefined; index: number } | undefined;
  let singling: typeof later;
  for (const [index, sentence] of [...sentences.entries()].toReversed()) {
    const { text, paragraph, isDefinition, isProgram } = sentence;
    const isUndone = later?.index === index + 1 && UNDOES_A_DEFINITION.test(later.text);
    const candidates = [
      ofRule?.text,
      opener !== -1 && opener < index && sentences[opener]?.text,
      ofParagraph.get(paragraph),
      later?.paragraph === paragraph && (!isDefinition || isUndone) && later.text,
      singling?.paragraph === paragraph && isProgram && !isDefinition && singling.text,
      !isDefinition && reaches[index + 1]?.has("last") && sentences[index + 1]?.text,
      !isDefinition &&
        ofDeed.size > 0 &&
        deedsIn(sentence)
          .map((deed) => ofDeed.get(deed))
          .find(Boolean),
    ];
    qualifiers[index] = candidates.find((candidate) => typeof candidate === "string");
    const here = { text, paragraph: sentences[index - 1]?.paragraph, index };
    if (reaches[index]?.has("before")) later = here;
    if (reaches[index]?.has("programs before")) singling = here;
  }
  return qualifiers;
}
