/** The rules, set out for a letter. */

import { aside, excerpt, heading, list, section, type Block } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import { explain, sayFallbacks, type Explanation } from "../../engine/law/explain.ts";
import type { Law } from "../../engine/law/law.ts";
import { laidOut } from "../../engine/law/lines.ts";
import { ruleset, sayRule, type Rule, type RuleSentence } from "../../engine/law/rules.ts";
import { joinWords } from "../../english/inflection.ts";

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
  return [{ kind: "rule", label: sayRuleInFull(rule, law), text: laidOut(rule) }, ...troubles(rule, law)];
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

/** A rule, and what the bot makes of each sentence. `whyProse` gives a reason where the stored reading has none. */
export function ruleInDetail(
  rule: Rule,
  law: Law,
  whyProse?: (sentence: RuleSentence) => string | null,
): Block[] {
  const sentences = rule.sentences.map((sentence) => {
    const told = explain(sentence, law);
    return told.status === "prose" ? { ...told, reason: told.reason ?? whyProse?.(sentence) ?? null } : told;
  });
  const lines = (wanted: (status: string) => boolean, say: (one: Explanation) => string): Block[] =>
    list(sentences.filter(({ status }) => wanted(status)).map(say));
  return [
    heading(sayRuleInFull(rule, law)),
    excerpt(laidOut(rule)),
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
