/** What a rule is called where the players are told of what it did. */

import type { Game } from "../game.ts";
import { findRule, originOf, ruleChanged, shownTitle } from "./rules.ts";

/** A rule's title or caption, which for a repealed rule is the last that it had. */
export function titleOf(game: Game, number: number): string | null {
  const query = { key: originOf(game, number), newestFirst: true, limit: 1 };
  const rule = findRule(game, number) ?? game.venue.archive.find(ruleChanged, query)[0]?.data.rule;
  return rule ? shownTitle(rule) : null;
}

export function ruleName(game: Game, number: number): string {
  return titleOf(game, number) ?? `rule ${number}`;
}

/** "(rule 7; rolled 4)" becomes "(Scoring; rolled 4)". */
export function withRulesNamed(game: Game, text: string): string {
  return text.replace(/rule (?<=\((?:[^()]{0,60} )?rule )(\d{1,9})(?=[,;)])/g, (_, number: string) =>
    ruleName(game, Number(number)),
  );
}
