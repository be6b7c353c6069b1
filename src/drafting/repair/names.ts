/** The names that a sentence uses as though a rule had defined them, and the sentences that would. */

import { isFunctionWord } from "../../english/coinage.ts";
import { capitalise, singular, thirdPerson, withArticle } from "../../english/inflection.ts";
import type { Vocabulary } from "../../english/vocabulary.ts";
import { isTakenVerb } from "../../language/grammar/actions.ts";
import { claim, isGameWord, type Term } from "../../language/terms.ts";

const COUNTED =
  /\b(?:\d+(?:d\d+)?|two|three|four|five|six|ten|most|fewest|(?:get|gain|earn|receive|lose|pay|ha[sv]|cost|with|for)e?s? (?:an?|one|no)) (?:extra |more )?(\p{L}{3,20})/giu;
/** What is counted in passing, and is nobody's to hold. */
const NO_CURRENCY =
  /ing$|^(time|chance|person|people|side|way|random|bonus|fee|fine|tax|free|title|attempt|try|bit|lot|draw|tie|job|second|die|dice|veto|say|share|refund|discount|prize|reward|penalty)$/i;
const FUND = /\b(?:the|a) (treasury|pot|jackpot|kitty|pool|chest|vault|\p{L}+ (?:fund|box))\b/giu;
/** Only a capital tells a status from a plain description, such as "is rude". */
const STATUS = /\b(?:becomes?|is|are|you're|be) (?:an? |not )?(\p{Lu}\p{Ll}{2,20})\b/gu;
const KIND = /^(?:each|every) (\p{L}{3,20}) has an? /giu;
const PERSON = /(er|or|ant|ist|man|citizen)$/i;
const MOVE =
  /\b(?:when|whenever|time|if) (you|a player|someone|somebody|anyone) (\p{L}{3,20})( another player| someone)?(?=,| you\b| they\b)/giu;

function found(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map(([, name = ""]) => name);
}

function isFree(name: string, vocabulary: Vocabulary): boolean {
  return claim(vocabulary, name) !== null && !isFunctionWord(name.toLowerCase()) && !isGameWord(name);
}

export function coinedIn(text: string, vocabulary: Vocabulary): Term[] {
  const terms = new Map<string, Term>();
  const coin = (kind: "resource" | "fund" | "conferred", name: string): void => {
    if (isFree(name, vocabulary) && !terms.has(name.toLowerCase()))
      terms.set(name.toLowerCase(), { kind, name });
  };
  for (const name of found(text, FUND)) coin("fund", name);
  for (const name of found(text, STATUS)) coin("conferred", name);
  for (const name of found(text, COUNTED).filter((word) => !isFunctionWord(word.toLowerCase())))
    if (!NO_CURRENCY.test(singular(name))) coin("resource", singular(name));
  return [...terms.values()].flatMap((term): Term[] =>
    term.kind === "conferred" ? [term, { ...term, kind: "status" }] : [term],
  );
}

function definitionOf({ kind, name }: Term): string[] {
  if (kind === "resource") return [`There is a currency called the ${name}.`];
  if (kind === "fund") return [`There is a fund called the ${name}.`];
  return kind === "conferred" ? [`A player can be ${name}.`] : [];
}

function permissionsFor(text: string, vocabulary: Vocabulary): string[] {
  return [...text.matchAll(MOVE)].flatMap(([, who = "", written = "", object]) => {
    const word = written.toLowerCase();
    const stems = [
      word.replace(/(?<=ss|sh|ch|x|o)es$/, ""),
      word.replace(/(?<=..)ies$/, "y"),
      word.slice(0, -1),
    ];
    const verb = /^you$/i.test(who) ? word : stems.find((stem) => thirdPerson(stem) === word);
    const isNew = verb !== undefined && !isTakenVerb(verb) && vocabulary.spellingsFrom(verb).length === 0;
    return isNew && isFree(verb, vocabulary)
      ? [`A player may ${verb}${object ? " another player" : ""}.`]
      : [];
  });
}

/** Sentences that define what this one seems to take for granted. Only the grammar can say whether it needs them. */
export function definitionsFor(text: string, vocabulary: Vocabulary): string[] {
  const kinds = found(text, KIND).filter((name) => isFree(name, vocabulary) && !PERSON.test(name));
  return [
    ...kinds.map((name) => `${capitalise(withArticle(name))} is a kind of thing.`),
    ...coinedIn(text, vocabulary).flatMap(definitionOf),
    ...permissionsFor(text, vocabulary),
  ];
}
