import { aside, excerpt, heading, list, section, type Block } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import { explain, sayFallbacks, type Explanation } from "../../engine/law/explain.ts";
import type { Law } from "../../engine/law/law.ts";
import { ruleset, sayRule, type Rule } from "../../engine/law/rules.ts";
import { isOver, sayOutcome } from "../../engine/lifetime.ts";
import { agendaHook, agendaOf, standingHook } from "../../engine/reporting.ts";
import { players } from "../../engine/roster.ts";
import { windows } from "../../engine/time/windows.ts";
import { capitalise, joinWords, plural, quantity } from "../../english/inflection.ts";
import { sayNumber } from "../../english/numbers.ts";
import { sayAttributes } from "../../world/in-view/attributes.ts";
import { ballotsMechanic } from "../../procedure/ballots/index.ts";
import { resourcesInPlay } from "../../world/holdings/accounts.ts";
import { holdingsOfFund } from "../../world/state/funds.ts";
import { balanceOf } from "../../world/state/ledger.ts";
import { saySum } from "../../world/state/sums.ts";

/** What is open, and who has yet to act. */
export function agenda(game: Game): Block[] {
  if (isOver(game)) return [sayOutcome(game), ...agendaOf(ballotsMechanic, game)];
  const holiday = game.get(windows).isHoliday
    ? ["The organiser has stopped the game's clock. Moves are still taken, but nothing runs out."]
    : [];
  const open = game.registry.gather(agendaHook, game);
  return [
    ...holiday,
    ...(open.length > 0
      ? open
      : ['Nothing is open. To change a rule, send a mail with the subject "Proposal:" and a name.']),
  ];
}

/** What belongs to no player: the game's attributes, and its funds. */
export function commonState(game: Game): string[] {
  const funds = game.law.namesOf("fund").map((fund) => {
    const held = holdingsOfFund(game, fund).filter(({ count }) => count > 0);
    return `The ${fund}: ${joinWords(held.map(saySum)) || "empty"}`;
  });
  return [...sayAttributes(game, null), ...funds];
}

/** Columns of figures whose headings are wider than this, in all, do not fit a phone. */
const WIDEST_HEADINGS = 20;

/** A column for each currency, or else one that lists what each player holds. */
export function holdingsTable(game: Game): { header: string[]; rows: string[][]; isNumeric: boolean } {
  const resources = resourcesInPlay(game);
  const isNumeric = resources.map(plural).join("  ").length <= WIDEST_HEADINGS;
  const rows = players(game).map(({ name }) => {
    const sums = resources.map((resource) => ({ resource, count: balanceOf(game, name, resource) }));
    const listed = sums
      .filter(({ count }) => count !== 0)
      .map(({ resource, count }) => quantity(count, resource));
    return [
      name,
      ...(isNumeric ? sums.map(({ count }) => sayNumber(count)) : [listed.join(", ") || "nothing"]),
    ];
  });
  return {
    header: ["Player", ...(isNumeric ? resources.map((name) => capitalise(plural(name))) : ["Holds"])],
    rows,
    isNumeric,
  };
}

export function standings(game: Game): Block[] {
  const { header, rows } = holdingsTable(game);
  const remarks = players(game).flatMap((player) => {
    const facts = game.registry.gather(standingHook, game, player);
    return facts.length > 0 ? [`${player.name}: ${facts.join("; ")}`] : [];
  });
  return [
    { kind: "table", header, rows },
    ...list(remarks),
    ...section("The game itself", list(commonState(game))),
  ];
}

export function fallbackWarning(law: Law): Block[] {
  const lines = sayFallbacks(law);
  const advice =
    "No rule in force says these things in words that the bot reads, and the game needs them. To change one, adopt a rule that says otherwise.";
  return section("What the bot goes by meanwhile", lines.length > 0 ? [advice, ...list(lines)] : []);
}

/** "immutable", "formerly 203". */
export function marksOf({ number, formerly = [] }: Rule, law: Law): string[] {
  return [
    ...(law.isImmutable(number) ? ["immutable"] : []),
    ...(formerly.length > 0 ? [`formerly ${joinWords(formerly)}`] : []),
  ];
}

function sayRuleInFull(rule: Rule, law: Law): string {
  return [sayRule(rule), ...marksOf(rule, law)].join(", ");
}

function troubles(rule: Rule, law: Law): Block[] {
  return rule.sentences.flatMap((sentence) => {
    const isTroubled = sentence.clauses.some((clause) => law.standingOf(clause).status !== "enforced");
    return isTroubled ? [aside(`Not enforced: "${sentence.text}" ${explain(sentence, law).reason}`)] : [];
  });
}

export function ruleInFull(rule: Rule, law: Law): Block[] {
  return [{ kind: "rule", label: sayRuleInFull(rule, law), text: rule.text }, ...troubles(rule, law)];
}

function listingUnder(_law: Law): { rules?: readonly Rule[]; blocks: Block[] } {
  return { blocks: [] };
}

/** It is made once for all who are welcomed together. */
export function rulesInForce(game: Game): Block[] {
  const [{ rules }, { law }] = [game.get(ruleset), game];
  const listing = game.registry.recall(listingUnder, law);
  if (listing.rules !== rules)
    Object.assign(listing, { rules, blocks: rules.flatMap((rule) => ruleInFull(rule, law)) });
  return [...listing.blocks];
}

/** A rule, and what the bot makes of each sentence. */
export function ruleInDetail(rule: Rule, law: Law): Block[] {
  const sentences = rule.sentences.map((sentence) => explain(sentence, law));
  const lines = (wanted: (status: string) => boolean, say: (one: Explanation) => string): Block[] =>
    list(sentences.filter(({ status }) => wanted(status)).map(say));
  return [
    heading(sayRuleInFull(rule, law)),
    excerpt(rule.text),
    ...section(
      "The bot enforces",
      lines(
        (status) => status === "enforced",
        ({ meaning }) => meaning ?? "",
      ),
    ),
    ...section(
      "Read, but of no effect",
      lines(
        (status) => status !== "enforced" && status !== "prose",
        ({ text, reason }) => `"${text}" ${reason}`,
      ),
    ),
    ...section(
      "Left to the players",
      lines(
        (status) => status === "prose",
        ({ text, reason }) => `"${text}"${reason ? ` ${reason}` : ""}`,
      ),
    ),
  ];
}
