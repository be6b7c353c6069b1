/** Every usual way to name a rule: "rule 5", "R5", 'Rule 5/2, "Hats"', "the Hats rule". */

import type { Game } from "../../engine/game.ts";
import { ruleset, type Ruleset } from "../../engine/law/rules.ts";
import { nameKey } from "../../english/tokens.ts";
import type { Citable, Context, Reference } from "./instruction.ts";
import { words, type Scanner } from "./scanner.ts";

/** A rule's number may be followed by its revision, as Agora writes it. */
const NUMBER = String.raw`#?(\d{1,9})(?:/\d+)?\b(?![.,]\d)`;
export const SOME_RULE = String.raw`(?:\brules?(?: numbers?| no\.)?\s*#?|\br\.?)\d`;

const NUMBERED = words(String.raw`(?:the )?(?:rules?(?: numbers?| no\.)?\s*|r\.?\s?)${NUMBER}`);
const BARE_NUMBER = words(NUMBER);
const GLOSS = words(String.raw`\(([^()]{1,100})\)|\[([^[\]]{1,100})\]`);
const TITLE_FOLLOWS = words(String.raw`,?\s*(?:titled|entitled|called|named)\b|[,:–—-](?=\s)|(?=\S)`);
const TITLE_IS_OVER = /(?=,|\s+(?:by|to|as|so|and|is|in)\b|\.(?:\s|$)|[ \t]*(?:\n|$)|:)/y;
const TITLE_LEADS = words(String.raw`(?:the )?rule(?: (?:titled|entitled|called|named|on|about))?\b|the\b`);
const RULE_TRAILS = words(String.raw`rule\b`);
const NUMBER_TRAILS = words(String.raw`\((?:rule |r)?${NUMBER}\)|,? (?:rule |r)${NUMBER},?`);
const THE_SAME = words(
  String.raw`(?:it|(?:that|this|the same|the|said|same) rule)\b(?! ?#?\d| (?:titled|entitled|called|named))`,
);
const RANGE = words(String.raw`(?:-|–|to|through|thru)\s*(?:rule\s*|r)?${NUMBER}(?:,? \(?inclusive\)?)?`);
const AND = words(String.raw`(?:,\s*(?:and |& )?|and |& )(?:also )?(?:repeal )?`);
const MOST_WORDS_IN_A_TITLE = 12;
const LONGEST_CITATION = 200;

function citable({ rules }: Ruleset): Citable {
  const all = rules.flatMap(({ number, title }) => (number === null ? [] : { number, title }));
  const byTitle = new Map<string, Reference | null>();
  for (const rule of all)
    if (rule.title !== null) byTitle.set(nameKey(rule.title), byTitle.has(nameKey(rule.title)) ? null : rule);
  return { all, byTitle };
}

export function citableIn(game: Game): Citable {
  return game.registry.recall(citable, game.get(ruleset));
}

/** The title of one of these rules, in quotes or not. A shared title is that of the rule `cited` by number. */
function takeTitle(scanner: Scanner, rules: Citable, cited?: Reference): Reference | null {
  const titled = (text: string): Reference | null =>
    cited?.title && nameKey(cited.title) === nameKey(text)
      ? cited
      : (rules.byTitle.get(nameKey(text)) ?? null);
  const quoted = scanner.attempt(() => {
    const text = scanner.takeQuoted() ?? "";
    return text.length > LONGEST_CITATION ? null : titled(text);
  });
  if (quoted) return quoted;
  const ahead = scanner.text.slice(scanner.at, scanner.at + LONGEST_CITATION);
  if (!/^\s*[\p{L}\p{N}]/u.test(ahead)) return null;
  const ends = [...ahead.matchAll(/[\p{L}\p{N}]+/gu)]
    .slice(0, MOST_WORDS_IN_A_TITLE)
    .map(({ 0: word, index }) => index + word.length);
  const end = ends.findLast((one) => titled(ahead.slice(0, one)));
  if (end === undefined) return null;
  scanner.at += end;
  return titled(ahead.slice(0, end));
}

function withTitle(scanner: Scanner, number: number, { rules }: Context): Reference {
  const gloss = scanner.take(GLOSS);
  if (gloss) return { number, title: (gloss[1] ?? gloss[2] ?? "").replace(/,? power\W*[\d.]+$/i, "") };
  // Only a title in force is taken for one: in 'Amend rule 5: "Hats are blue."', the quotation is the text.
  const title = scanner.attempt(() => {
    const isAfterColon = scanner.take(TITLE_FOLLOWS)?.[0].includes(":");
    const named = takeTitle(
      scanner,
      rules,
      rules.all.find((rule) => rule.number === number),
    );
    const hasOwnMark = /[,.]["']$/.test(scanner.text.slice(scanner.at - 2, scanner.at));
    return named &&
      (hasOwnMark || scanner.sees(TITLE_IS_OVER)) &&
      (!isAfterColon || (named.number === number && scanner.sees(/\s*(by\b|\n)/y)))
      ? named.title
      : null;
  });
  return { number, title };
}

/** `isPlain` allows a title or a number by itself, as after "amend" or "repeal", which can be said of nothing else. */
export function readCitation(scanner: Scanner, context: Context, isPlain: boolean = false): Reference | null {
  const numbered = scanner.take(NUMBERED) ?? (isPlain ? scanner.take(BARE_NUMBER) : null);
  if (numbered) return withTitle(scanner, Number(numbered[1]), context);
  const byTitle = (hasLead: boolean): Reference | null =>
    scanner.attempt(() => {
      const lead = hasLead ? scanner.take(TITLE_LEADS)?.[0] : "";
      const named = lead === undefined ? null : takeTitle(scanner, context.rules);
      if (!named) return null;
      const isRule = scanner.take(RULE_TRAILS) !== null || /rule/i.test(lead ?? "");
      const [, inBrackets, after] = scanner.take(NUMBER_TRAILS) ?? [];
      const number = inBrackets ?? after;
      if (number !== undefined) return { number: Number(number), title: named.title };
      return isRule || isPlain ? named : null;
    });
  return (
    byTitle(false) ?? byTitle(true) ?? (context.current && scanner.take(THE_SAME) ? context.current : null)
  );
}

/** A list of rules. A range is the rules in force between its ends. */
export function readCitations(scanner: Scanner, context: Context, isPlain: boolean): Reference[] | null {
  const rules: Reference[] = [];
  const next = (): Reference | null =>
    scanner.attempt(() => scanner.take(AND) && readCitation(scanner, context, true));
  for (let rule = readCitation(scanner, context, isPlain); rule; rule = next()) {
    const { number: first } = rule;
    const range = scanner.take(RANGE);
    const last = Number(range?.[1]);
    if (range && last <= first) return null;
    rules.push(rule);
    if (range)
      rules.push(
        ...context.rules.all.filter(({ number }) => number > first && number < last),
        withTitle(scanner, last, context),
      );
  }
  return rules.length > 0 ? rules : null;
}
