import pluralize from "pluralize";
import { sayNumber } from "./numbers.ts";

const MOST_NOUNS_REMEMBERED = 500;
const MASS_NOUNS =
  "gold silver mana karma kudos timber wood ore honour honor glory fame luck prestige influence reputation cheese dust";
for (const noun of MASS_NOUNS.split(" ")) pluralize.addUncountableRule(noun);
// The library would make "Cooky" of "Cookies". For nouns not listed, the rule's own use of the singular decides.
pluralize.addSingularRule(/\b(cook|brown|pix|smooth|hood|self|good|vegg|calor)ies$/i, "$1ie");

/** The head of "Piece of Eight" is its first word. */
function inflectHead(noun: string, inflect: (head: string) => string): string {
  const end = noun.search(/ of /i);
  return end === -1 ? inflect(noun) : inflect(noun.slice(0, end)) + noun.slice(end);
}

/** The library tries some thirty patterns on a word, and a game has few nouns. */
function remembering(inflect: (head: string) => string): (noun: string) => string {
  const known = new Map<string, string>();
  return (noun) => {
    const form = known.get(noun) ?? inflectHead(noun, inflect);
    if (known.size >= MOST_NOUNS_REMEMBERED) known.clear();
    known.set(noun, form);
    return form;
  };
}

export const plural = remembering(pluralize.plural);
export const singular = remembering(pluralize.singular);

export function quantity(many: number, noun: string): string {
  return `${sayNumber(many)} ${Math.abs(many) === 1 ? noun : plural(noun)}`;
}

export function thirdPerson(verb: string): string {
  if (/[^aeiou]y$/.test(verb)) return `${verb.slice(0, -1)}ies`;
  return /(s|x|z|ch|sh|[^o]o)$/.test(verb) ? `${verb}es` : `${verb}s`;
}

const IRREGULAR_PARTICIPLES = new Map(
  Object.entries({
    beat: "beaten",
    bite: "bitten",
    blow: "blown",
    break: "broken",
    build: "built",
    catch: "caught",
    choose: "chosen",
    dig: "dug",
    draw: "drawn",
    drink: "drunk",
    eat: "eaten",
    fly: "flown",
    give: "given",
    grow: "grown",
    hide: "hidden",
    make: "made",
    ride: "ridden",
    ring: "rung",
    run: "run",
    sing: "sung",
    sleep: "slept",
    speak: "spoken",
    spin: "spun",
    steal: "stolen",
    swim: "swum",
    take: "taken",
    tell: "told",
    throw: "thrown",
    wear: "worn",
    write: "written",
    feed: "fed",
    fight: "fought",
    forgive: "forgiven",
    freeze: "frozen",
    hit: "hit",
    meet: "met",
    shoot: "shot",
    strike: "struck",
    teach: "taught",
    wake: "woken",
  }),
);

/** Whether a final consonant doubles depends on stress, so both stems are given, the likelier first. */
function stems(verb: string): string[] {
  const doubled = verb + verb.slice(-1);
  if (/^[^aeiou]*[aeiou][^aeiouwxy]$/.test(verb)) return [doubled];
  return /[^aeiou][aeiou][^aeiouwxy]$/.test(verb) ? [verb, doubled] : [verb.replace(/e$/, "")];
}

export function participles(verb: string): string[] {
  const irregular = IRREGULAR_PARTICIPLES.get(verb);
  const regular = /[^aeiou]y$/.test(verb)
    ? [`${verb.slice(0, -1)}ied`]
    : stems(verb).map((stem) => `${stem}ed`);
  return irregular ? [irregular, ...regular] : regular;
}

export function gerunds(verb: string): string[] {
  return stems(verb).map((stem) => `${stem}ing`);
}

/** "Ada", "Ada and Bo", "Ada, Bo and Cy". */
export function joinWords(words: readonly (string | number)[], conjunction: string = "and"): string {
  return words.length < 2
    ? words.join("")
    : `${words.slice(0, -1).join(", ")} ${conjunction} ${words.at(-1)}`;
}

/** "a Tide", "an Age". */
export function withArticle(noun: string): string {
  return `${/^[aeiou]/i.test(noun) ? "an" : "a"} ${noun}`;
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function withFullStop(text: string): string {
  return /[.!?]["')\]]?$/.test(text) ? text : `${text}.`;
}

export function shorten(text: string, most: number): string {
  const line = text.replace(/\s+/g, " ").trim();
  return line.length <= most ? line : `${line.slice(0, most - 3).replace(/[\ud800-\udbff]$/, "")}...`;
}

export function inflected(name: string, inflect: (verb: string) => string): string {
  return name.replace(/^\S+/, inflect);
}
