import type { Game } from "../../engine/game.ts";
import { findRule, originOf, ruleChanged, shownTitle } from "../../engine/law/rules.ts";
import { roster } from "../../engine/roster.ts";

/** Whether it is the name of a player, past or present. */
export function isPerson(game: Game, subject: string): boolean {
  const { players, former } = game.get(roster);
  return [players, former].some((some) => some.some(({ name }) => name === subject));
}

/** A rule's title or caption, which for a repealed rule is the last that it had. */
export function titleOf(game: Game, number: number): string | null {
  const query = { key: originOf(game, number), newestFirst: true, limit: 1 };
  const rule = findRule(game, number) ?? game.venue.archive.find(ruleChanged, query)[0]?.data.rule;
  return rule ? shownTitle(rule) : null;
}

export function ruleName(game: Game, number: number): string {
  return titleOf(game, number) ?? `rule ${number}`;
}

/** Adds its title to the first mention of a rule by number. */
export function withTitle(game: Game, text: string): string {
  return text.replace(/\brule (\d+)/, (mention, number: string) => {
    const title = titleOf(game, Number(number));
    return title === null ? mention : `${mention} (${title})`;
  });
}
