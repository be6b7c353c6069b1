import { section, type Block } from "../../../engine/document.ts";
import type { Game } from "../../../engine/game.ts";
import { ruleset, shownTitle, type Rule } from "../../../engine/law/rules.ts";
import { quantity, shorten } from "../../../english/inflection.ts";
import { fallbackWarning, ruleInFull, rulesInForce } from "../../../procedure/rulebook/listing.ts";
import type { Changes } from "./changes.ts";

const MOST_CHARACTERS_IN_FULL = 6000;
const MOST_TITLES = 100;
const LONGEST_TITLE = 40;
const WORDS_FOR_A_TITLE = 6;

function firstWords(text: string): string {
  const words = text.split(/\s+/, WORDS_FOR_A_TITLE + 1);
  return words.length > WORDS_FOR_A_TITLE ? `${words.slice(0, -1).join(" ")}...` : text;
}

/** "3 Turns; 4 Voting". A rule with no title goes by its first words. */
function index(rules: readonly Rule[]): Block[] {
  const titles = rules
    .slice(-MOST_TITLES)
    .map(
      (rule) =>
        `${rule.number ?? "Preamble:"} ${shorten(shownTitle(rule) ?? firstWords(rule.text), LONGEST_TITLE)}`,
    );
  const older = rules.length - titles.length;
  const all = [...(older > 0 ? [`${quantity(older, "older rule")}, and then`] : []), ...titles];
  return all.length > 0 ? [all.join("; ")] : [];
}

function changedRules(game: Game, { rules: changed }: Changes): Block[] {
  const rules = game.get(ruleset).rules.filter(({ number }) => changed.has(number));
  let room = MOST_CHARACTERS_IN_FULL;
  const inFull = rules.filter(({ text }, place) => (room -= text.length) >= 0 || place === 0);
  return [
    ...section(
      "New and amended rules",
      inFull.flatMap((rule) => ruleInFull(rule, game.law)),
    ),
    ...section("Also new or amended", index(rules.slice(inFull.length))),
  ];
}

/** The rules that have changed, with an index of them all once a week; or all in full, if the organiser wants that. */
export function rulesInDigest(
  game: Game,
  changes: Changes,
  isFirstOfWeek: boolean,
): { changed: Block[]; reference: Block[] } {
  if (game.venue.digest.hasRulesDaily)
    return {
      changed: [],
      reference: [...fallbackWarning(game.law), ...section("The rules in force", rulesInForce(game))],
    };
  return {
    changed: changedRules(game, changes),
    reference: [
      ...(isFirstOfWeek || changes.rules.size > 0 ? fallbackWarning(game.law) : []),
      ...(isFirstOfWeek ? section("The rules in force", index(game.get(ruleset).rules)) : []),
    ],
  };
}
