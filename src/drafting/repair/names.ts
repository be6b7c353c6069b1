/** The names that a text uses without defining them, and the words in it that are slips for known ones. */

import { clausesOf } from "../../engine/law/forms.ts";
import { respelt } from "../../hearing/text/paraphrase.ts";
import { perRegistry, type Registry } from "../../engine/registry.ts";
import { isFunctionWord } from "../../english/coinage.ts";
import { plural, singular } from "../../english/inflection.ts";
import type { Vocabulary } from "../../english/vocabulary.ts";
import { claim, isGameWord, type Term } from "../../language/terms.ts";

const COUNT = String.raw`(?:\d+(?:d\d+)?|an?|one|two|three|four|five|ten|most|fewest|no)`;
const HAVING = String.raw`(?:gets?|gains?|catch|score|steals?|takes?|gives?|earns?|receives?|finds?|wins?|loses?|lays?|buys?|sells?|owns?|holds?|has|have|having|with|without|collect|costs?|pays?|gives? you|give you|for|and|than|are|is|swap|trade|eat|use|spend)`;

/** Where a currency's name stands. */
const CURRENCY_SLOTS = [
  String.raw`\b(?:to|reach|reaches|of|over|under|you) \d+ (\p{L}{3,20})`,
  String.raw`\b(?:your|their|most|fewest) (points)\b`,
  String.raw`\b${HAVING} (?:you |the |up to |at least |exactly |between \d+ and )?${COUNT} (?:(?:extra|free|more|bonus) )?(\p{L}{3,20})`,
  String.raw`\b(?<!ing (?:the|an?) )(\p{L}{3,20}),? (?:(?:should |will )?costs?|are|is|can be (?:sold|bought)|sells? for) (?:to the shop )?(?:for )?\d`,
  String.raw`\b(?:buy|sells?|selling) (\p{L}{3,20}s)\b`,
  String.raw`\b(?:for \d+(?: \p{L}+)? and|[-:] ?) ?(\p{L}{3,20}s)(?: for|,) \d`,
  String.raw`\b(?:(?:currency|money|resource) (?:called|named)|let'?s (?:add|have|introduce)|we (?:now )?have) (?:the )?(\p{L}{3,20})`,
].map((source) => new RegExp(`(?=${source})`, "giu"));

const FUND = /\b(?:the|a) (treasury|pot|jackpot|kitty|pool|chest|vault|\p{L}+ (?:fund|box))\b/giu;
const STATUS = /\b(?:becomes?|gets?|is|are|you're|be) (?:an? )?(\p{Lu}\p{Ll}{2,20})\b/gu;
const NO_CURRENCY =
  /ing$|^(times?|chance|coin|person|people|sides?|way|go|random|bonus|fee|tax|free|title|shop|bank|extra|yes|them|attempts?|pulls?|tops|max|whole|bit|lot|draw|tie|job|six|five|four|ten|worth|second|separate)$/i;

function found(text: string, patterns: readonly RegExp[]): string[] {
  return patterns.flatMap((pattern) => [...text.matchAll(pattern)].map(([, name = ""]) => name));
}

export function coinedIn(text: string, vocabulary: Vocabulary): Term[] {
  const terms = new Map<string, Term>();
  const coin = (kind: "resource" | "fund" | "conferred", name: string): void => {
    const isFree =
      claim(vocabulary, name) !== null && !isFunctionWord(name.toLowerCase()) && !isGameWord(name);
    if (isFree && !terms.has(name.toLowerCase())) terms.set(name.toLowerCase(), { kind, name });
  };
  for (const name of found(text, [FUND])) coin("fund", name);
  for (const name of found(text, [STATUS])) coin("conferred", singular(name));
  for (const name of found(text, CURRENCY_SLOTS))
    if (!NO_CURRENCY.test(name)) coin("resource", singular(name));
  return [...terms.values()].flatMap((term): Term[] =>
    term.kind === "conferred" ? [term, { ...term, kind: "status" }] : [term],
  );
}

export function definitionOf({ kind, name }: Term): string | undefined {
  if (kind === "resource") return `There is a currency called the ${name}.`;
  if (kind === "fund") return `There is a fund called the ${name}.`;
  return kind === "conferred" ? `A player can be ${name}.` : undefined;
}

/** The words that the bot's own examples use, and so that a slip is likeliest to be for. */
const commonWords = perRegistry((registry) => {
  const examples = clausesOf(registry)
    .all.flatMap((type) => type.examples)
    .join(" ");
  const everyday = ["everyone", "everybody", "whenever", "interest", "gets"];
  return new Set([...(examples.match(/\b\p{Ll}{4,}/gu) ?? []), ...everyday]);
});

/** Each text that differs by one mended slip, and then the one with all of them mended. */
export function respellings(text: string, registry: Registry, vocabulary: Vocabulary): string[] {
  const names = ["resource", "player", "position", "status", "attribute", "fund"].flatMap((kind) =>
    vocabulary.namesOf(kind).flatMap((name) => [name, plural(name)]),
  );
  const spellings = new Map([...commonWords(registry), ...names].map((word) => [word.toLowerCase(), word]));
  const known = new Set(spellings.keys());
  const slips = [...new Set(text.match(/\p{L}{4,}/gu))].flatMap((word) => {
    const right = respelt(word, known);
    return right === undefined || right[0] !== word[0]?.toLowerCase()
      ? []
      : [[word, spellings.get(right) ?? right] as const];
  });
  const mend = (words: string, [slip, right]: readonly [string, string]): string =>
    words.replace(new RegExp(`(?<!\\p{L})${slip}(?!\\p{L})`, "gu"), () => right);
  return [
    ...new Set([...slips.slice(0, 3).map((slip) => mend(text, slip)), slips.reduce(mend, text)]),
  ].filter((one) => one !== text);
}
