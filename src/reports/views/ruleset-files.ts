import { DateTime } from "luxon";
import type { Game } from "../../engine/game.ts";
import { findRule, historyImported, ruleChanged, ruleset } from "../../engine/law/rules.ts";
import { historyOf } from "../asked/history.ts";
import { gameName } from "../../procedure/renaming/game-name.ts";
import type { FileRule, RulesetFile } from "../../rulesets/types.ts";
import { lastEvent } from "./paging.ts";
import { numbersUsed } from "./rule-history.ts";

/** YYYY-MM-DD, in the game's time zone. */
export function dayOf(game: Game, time: number): string {
  return DateTime.fromMillis(time, { zone: game.venue.timezone }).toISODate() ?? "";
}

function fileRule(game: Game, number: number): FileRule {
  const latest = lastEvent(game, ruleChanged, number)?.data.rule;
  const origin = latest ?? lastEvent(game, historyImported, number)?.data;
  const versions = historyOf(game, number).map(({ text, title, change, by, at, on }) => ({
    text,
    title,
    change,
    by,
    on: at === null || change === "initial" ? on : dayOf(game, at),
  }));
  const mark = latest?.isImmutable === undefined ? {} : { isImmutable: latest.isImmutable };
  return { number: latest?.number ?? number, creator: origin?.creator ?? null, versions, line: 0, ...mark };
}

/** The rules in force, and every version of every rule. A new game can be founded on either. */
export function rulesetFiles(game: Game): { inForce: RulesetFile; graveyard: RulesetFile } {
  const { rules, nextNumber } = game.get(ruleset);
  const preamble = rules
    .filter(({ number }) => number === null)
    .map(({ creator, title, text }): FileRule => {
      const versions = [{ text, title, change: "initial", by: null, on: null } as const];
      return { number: null, creator, versions, line: 0 };
    });
  const all = [
    ...preamble,
    ...[...numbersUsed(game)]
      .map((number) => fileRule(game, number))
      .toSorted((a, b) => (a.number ?? 0) - (b.number ?? 0)),
  ];
  const standing = all
    .filter(({ number }) => number === null || findRule(game, number))
    .map((rule) => ({ ...rule, versions: rule.versions.slice(-1) }));
  return {
    inForce: { heading: `${gameName(game)}: the rules in force`, rules: standing, nextNumber },
    graveyard: { heading: `${gameName(game)}: the graveyard`, rules: all, nextNumber },
  };
}
