import { mark } from "./numbers.ts";
import { NO_MATCH, openingWith, oneOf, Parser, token, type Match, type Sentence } from "./parser.ts";
import { phrase } from "./phrase.ts";

/** Words that hold a sentence together or hedge it, and so are never part of a new name. */
const FUNCTION_WORDS = new Set(
  `a an the this that these those it its they their them he she his her we our us you your i me my who whom
  whose which what where when whenever while whilst until unless if except but and or nor so than then there
  here not no never none nothing nobody only just also too all any each every some such other another more
  most less least much many few several both either neither anything something everything anyone someone
  everyone anybody somebody everybody one two three of in on at to for from by with without within about as
  into over under per after before during between against out off up down away back is are was were be been
  being has have had do does did may might can cannot could shall should will would must now soon later today
  tomorrow yesterday someday sometimes always often again once twice already yet still maybe perhaps ever
  however instead otherwise next last extra additional same own new forever anymore apparently allegedly
  supposedly possibly probably eventually usually temporarily occasionally officially formerly called named titled known`.split(
    /\s+/,
  ),
);
/** Verbs with which a player tells the game to be so, as in "Make Lanterns cost 9 points". */
const IMPERATIVES = new Set(
  `make let have set put keep change fix add create introduce define declare call name rename allow permit forbid ban
  require force ensure give grant award take remove raise lower increase decrease reduce cut double halve cap limit
  charge sell buy offer amend repeal enact propose suggest say suppose assume imagine consider note see help please`.split(
    /\s+/,
  ),
);
/** After these, a word is part of a noun phrase, whatever else it could be. */
const BEFORE_NOUNS = /^(an?|the|each|every|any|their|'s|called|named|titled|as|of|\d+)$/;
const LINKS = new Set(["of", "the"]);
const MOST_WORDS = 6;
const MOST_CHARACTERS = 60;

export function isFunctionWord(word: string): boolean {
  return FUNCTION_WORDS.has(word);
}

/** A word that could name something. */
export const contentWord: Parser<string> = token((word) =>
  /^\p{L}{2,30}$/u.test(word) && !isFunctionWord(word) ? word : null,
);

/** Unless the game already has such a name, which a rule can coin with "called" or in quotes. */
function opensWithOrder(sentence: Sentence, from: number, to: number): boolean {
  const { tokens, text, vocabulary } = sentence;
  const [before, first] = [tokens[from - 1], tokens[from]];
  if (!first || to - from < 2 || !IMPERATIVES.has(first.word)) return false;
  const isLetUs = before?.word === "'s" && tokens[from - 2]?.word === "let";
  const isProper = before !== undefined && /\p{Lu}/u.test(text.charAt(first.start)) && before.word !== ":";
  if (!isLetUs && (isProper || BEFORE_NOUNS.test(before?.word ?? ""))) return false;
  return !["resource", "sort", "sorts", "thing"].some((kind) =>
    vocabulary.lookUp(kind, sentence.slice(from, to)),
  );
}

function isNameWord(word: string): boolean {
  return /^\p{L}/u.test(word) && !isFunctionWord(word);
}

/** Capitals show where a long name ends; without them, two words are the most that is safe. */
function isName(sentence: Sentence, from: number, to: number): boolean {
  const words = sentence.tokens.slice(from, to);
  if (words.some(({ afterComma }, index) => index > 0 && afterComma)) return false;
  const content = words.filter(
    ({ word }, index) => index === 0 || index === words.length - 1 || !(LINKS.has(word) || word === "'s"),
  );
  if (!content.every(({ word }) => isNameWord(word))) return false;
  if (opensWithOrder(sentence, from, to)) return false;
  const capitals = content.filter(({ start }) => /\p{Lu}/u.test(sentence.text.charAt(start)));
  if (capitals.length === content.length) return true;
  return words.length <= 2 && (capitals.length === 0 || from === 0);
}

const bareName = new Parser<string>((sentence, at) => {
  const names: Match<string>[] = [];
  for (let end = at + 1; end <= Math.min(at + MOST_WORDS, sentence.tokens.length); end++) {
    if (isName(sentence, at, end)) names.push({ value: sentence.slice(at, end), end });
  }
  return names.length > 0 ? names : NO_MATCH;
}, openingWith(isNameWord));

function quotedBy(quote: string): Parser<string> {
  const closed = new Parser<string>((sentence, at) =>
    sentence.tokens.flatMap(({ word }, end) => {
      const text = end > at && word === quote ? sentence.slice(at, end) : null;
      return text === null || text.includes('"') ? [] : [{ value: text.replace(/\.$/, ""), end: end + 1 }];
    }),
  );
  return phrase`${mark(quote)} ${closed}`.map(([, text]) => text);
}

export const quotation: Parser<string> = oneOf(quotedBy('"'), quotedBy("'"));

/** A name that a sentence coins. */
export const newName: Parser<string> = oneOf(bareName, quotation)
  .where((name) => name.length <= MOST_CHARACTERS && /^\p{L}/u.test(name))
  .shared();
