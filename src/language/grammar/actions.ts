/** What a rule may invent as an action: a verb, its fixed words, and its slots. */

import { contentWord, newName } from "../../english/coinage.ts";
import { withArticle } from "../../english/inflection.ts";
import { WEEKDAYS } from "../../english/moments.ts";
import { flag, listOf, oneOf, optional, Parser, token } from "../../english/parser.ts";
import { and, around, phrase } from "../../english/phrase.ts";
import { TARGETS } from "../syntax/build.ts";
import type { Slot } from "../syntax/statements.ts";
import { sortOf, THINGS } from "../syntax/things.ts";
import { claim, isGameWord, natureOf, resource, sort } from "../terms.ts";
import type { Expressions } from "./expressions.ts";
import { namedTarget, SOME_TEXT } from "./mentions.ts";
import { optionName } from "./names.ts";
import { isThings } from "./parts.ts";

interface Invention {
  readonly name: string;
  readonly slots: Slot[];
  readonly aliases: (readonly [string, string])[];
}

/** The language gives these a meaning, which an action that was only logged would not have. */
const OWN_VERBS = new Set(
  "buy purchase sell gain get receive earn lose forfeit win pay become hold own keep".split(" "),
);
/** These are the game's own moves, unless a plain object makes them something else, as in "throw a party". */
const MOVE_VERBS = new Set(
  `vote abstain endorse propose revise amend repeal enact withdraw retract pass start open pause unpause join leave quit rejoin run stand
  nominate resign appoint elect remove accuse overrule judge rule ask throw give send transfer donate gift trade convert exchange change
  adjust record roll move make spend skip`.split(/\s+/),
);
/** In the game's own moves a player does these only to themselves, so a rule may have them done to another. */
const REFLEXIVE_VERBS = new Set(["nominate"]);
/** With a thing, these keep the meaning that the language gives them. */
const HANDLING_VERBS = new Set(
  "give send transfer donate gift trade exchange join leave move change make".split(" "),
);
const MAKING_VERBS = new Set(
  "build make create found craft forge construct plant buy purchase hire recruit".split(" "),
);
const PREPOSITIONS = new Set("at to with on from in into against under over through by for about".split(" "));

const PARTICLES = new Set("up down out off away back".split(" "));
/** These are ways to join, to leave or to resign. */
const MOVE_PHRASES = /^(step (down|back)|sign (up|off|out)|(drop|opt|bow|sit|back|pull) out|come back)$/;

/** Elsewhere these only hold a sentence together, but after "may" they can be nothing but verbs. */
const particleVerb = token((word) => (word === "back" || word === "down" ? word : null));
const plainVerb = oneOf(contentWord, particleVerb).map((word, { vocabulary }) =>
  OWN_VERBS.has(word) ||
  word === "player" ||
  (word.endsWith("ly") && word.length > 5) ||
  vocabulary.lookUp("player", word)
    ? null
    : word,
);
const verb = oneOf(
  plainVerb,
  phrase`${plainVerb} ${token((word) => (PARTICLES.has(word) ? word : null))}`.map(([doing, particle]) =>
    MOVE_VERBS.has(doing) || MOVE_PHRASES.test(`${doing} ${particle}`) ? null : `${doing} ${particle}`,
  ),
);
const preposition = token((word) => (PREPOSITIONS.has(word) ? word : null));

const noun = listOf(contentWord, phrase``)
  .where(({ length }) => length <= 2)
  .map((parts, { vocabulary }) => {
    const isTaken = (word: string): boolean =>
      isGameWord(word) ||
      word.endsWith("ly") ||
      word === "table" ||
      word.startsWith("weekend") ||
      WEEKDAYS.includes(word.replace(/s$/, "")) ||
      claim(vocabulary, word, "resource") === null ||
      vocabulary.lookUp("option", word) !== undefined;
    return [...parts, parts.join(" ")].some(isTaken) ? null : parts.join(" ");
  });
const thing = phrase`${token((word) => (/^(an?|the)$/.test(word) ? word : null))} ${noun}`
  .map((parts) => parts.join(" "))
  .shared();
const things = noun.where((words) => /^\S+s$/.test(words));
/** "Carnival", in "proclaim Carnival". A plural is one of `things`. */
const properName = newName.map((name, { vocabulary, text }) => {
  const isFree = (word: string): boolean =>
    /^\p{Lu}\p{Ll}+$/u.test(word) &&
    !isGameWord(word) &&
    !WEEKDAYS.includes(word.toLowerCase().replace(/s$/, "")) &&
    claim(vocabulary, word, "status") !== null;
  const isProper = text
    .split(` ${name}`)
    .slice(0, -1)
    .some((before) => /(^| )\p{Ll}+$/u.test(before));
  const isNew = claim(vocabulary, name, "status") !== null && !/^\S+s$/.test(name);
  return isProper && isNew && name.split(" ").every(isFree) ? name : null;
});
const place = phrase`${preposition.where((word) => word !== "for" && word !== "by")} ${thing}`.map((parts) =>
  parts.join(" "),
);

export const options: Parser<string[]> = around(
  "one of [:]",
  listOf(around("[a|an]", newName), oneOf(and, phrase`or`)),
).where(({ length }) => length > 1);

const anotherOption = around("[and|or]", optionName);
/** A list does not stop short of an attribute's value, which would then be taken for the players who have it. */
const wholeOptions = new Parser<string[]>(
  (sentence, at) =>
    options.run(sentence, at).filter(({ end }) => anotherOption.run(sentence, end).length === 0),
  options.opening,
);

const fresh = phrase`${sort.one} ${flag(phrase`with a name [of its own]|and name it`)}`.map(
  ([name, isNamed]) => ({ kind: "new", sort: name, isNamed }) as const,
);

/** Whether the game or the language has its own use for a verb, so that a rule cannot simply invent it. */
export function isTakenVerb(word: string): boolean {
  return OWN_VERBS.has(word) || MOVE_VERBS.has(word);
}

function invention(name: string, parts: readonly { slot: Slot; alias?: string | undefined }[]): Invention {
  const namesOf = (kinds: readonly Slot["kind"][], roles: readonly string[]): Invention["aliases"] =>
    parts
      .filter(({ slot }) => kinds.includes(slot.kind))
      .flatMap(({ alias }, index) => (alias ? [[alias, roles[index] ?? ""] as const] : []));
  return {
    name,
    slots: parts.map(({ slot }) => slot),
    aliases: [...namesOf(["player"], TARGETS), ...namesOf(["thing", "new"], THINGS)],
  };
}

export function inventionGrammar(words: Expressions): Parser<Invention> {
  const anyTarget = namedTarget(words);
  // "One of Moon or Tree" is a choice, and never the players who have those as an attribute.
  const target = new Parser(
    (sentence, at) => (options.run(sentence, at).length > 0 ? [] : anyTarget.run(sentence, at)),
    anyTarget.opening,
  );
  const parameter = oneOf<{ slot: Slot; alias?: string | undefined }>(
    target.map(({ who, name, mover }) => ({
      slot: isThings(who)
        ? { kind: "thing", who }
        : { kind: "player", who, ...(mover === "included" && { mayBeMover: true }) },
      alias: name,
    })),
    around("a new", fresh).map((slot) => ({ slot })),
    around("(an|any) amount of|(a|any) number of", resource).map((name) => ({
      slot: { kind: "amount", resource: name },
    })),
    phrase`a number|an amount`.as({ slot: { kind: "amount", resource: null } }),
    wholeOptions.map((all) => ({ slot: { kind: "choice", options: all } })),
    phrase`${SOME_TEXT}`.as({ slot: { kind: "text" } }),
  ).shared();
  const fixed = (text: string): { slot: Slot; alias?: undefined } => ({
    slot: { kind: "words", words: text },
  });
  const linked = phrase`${optional(oneOf(preposition, phrase`and`.as("and")))} ${parameter}`.map(
    ([link, one]) => (link ? [fixed(link), one] : [one]),
  );
  const tail =
    phrase`${listOf(linked, phrase``)} ${optional(place.where((last) => last !== "with a name"))}`.map(
      ([all, last]) => [...all.flat(), ...(last ? [fixed(last)] : [])],
    );
  const object = oneOf(
    phrase`${oneOf(thing, things)} ${optional(place)}`.map((parts) => parts.filter(Boolean).join(" ")),
    place,
    properName,
  );
  const making =
    phrase`${token((word) => (MAKING_VERBS.has(word) ? word : null))} (a|an) [new] ${fresh} ${optional(tail)}`.map(
      ([doing, slot, rest = []]) => invention(`${doing} ${withArticle(slot.sort)}`, [{ slot }, ...rest]),
    );
  const other =
    phrase`${oneOf(verb, phrase`high five`.as("high-five"))} ${optional(object)} ${optional(tail)}`.map(
      ([doing, what, rest = []], { vocabulary }): Invention | null => {
        const [first, ...others] = rest;
        const isOfResource =
          what !== undefined && what.split(" ").some((word) => vocabulary.lookUp("resource", word));
        // In "wager up to 5", "up" is no part of the verb.
        const isUpTo = doing.endsWith(" up") && first?.slot.kind === "words" && first.slot.words === "to";
        if (isUpTo || (MOVE_VERBS.has(doing) && /^\p{Lu}/u.test(what ?? ""))) return null;
        const isVague = what !== undefined && /^(a message|a quotation|a number|an amount)\b/.test(what);
        const on = first?.slot.kind === "thing" ? sortOf(first.slot.who) : undefined;
        const isHandled =
          on !== undefined && !HANDLING_VERBS.has(doing) && natureOf(vocabulary, on) !== undefined;
        const isFree = isHandled || (first?.slot.kind === "player" && REFLEXIVE_VERBS.has(doing));
        if (isVague || (MOVE_VERBS.has(doing) && (what === undefined ? !isFree : isOfResource))) return null;
        if (what === undefined && MAKING_VERBS.has(doing) && (on !== undefined || first?.slot.kind === "new"))
          return null;
        // "Bow to" is the name of "bow to another player".
        const particle =
          what === undefined && first?.slot.kind === "words" && first.slot.words !== "and"
            ? first.slot.words
            : undefined;
        return invention([doing, what ?? particle].filter(Boolean).join(" "), particle ? others : rest);
      },
    );
  return oneOf(making, other).shared().labelled("something to do");
}
