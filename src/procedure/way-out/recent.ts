/** What can still be voided, found in the archive. */

import type { Game } from "../../engine/game.ts";
import { backwards } from "../../engine/history.ts";
import {
  fallbacksChanged,
  firstNumberOf,
  ruleChanged,
  type Fallback,
  type Rule,
} from "../../engine/law/rules.ts";
import { gameEnded, isOver } from "../../engine/lifetime.ts";
import { Play } from "../../engine/play.ts";
import type { EventType, GameEvent } from "../../engine/state.ts";
import { DAY } from "../../english/durations.ts";
import { proposalEnded, proposalRecorded } from "../table/proposal.ts";

/** In plain days, since a rule can redefine any other unit. */
export const RECENT_DAYS = 14;
export interface Adoption {
  readonly number: number;
  readonly name: string;
  readonly proponent: string;
  readonly at: number;
}

/** One rule on each side of an adoption; null where it was not in force. */
interface Alteration {
  readonly number: number;
  readonly before: Rule | null;
  readonly after: Rule | null;
}

export interface Ending {
  readonly winners: readonly string[];
  readonly at: number;
  readonly rule: number | null;
}

function* since<T>(game: Game, type: EventType<T>, time: number): Generator<GameEvent<T>> {
  for (const event of backwards(game, type)) {
    if (event.at < time) return;
    yield event;
  }
}

/** Newest first. */
export function recentAdoptions(play: Play): Adoption[] {
  return [...since(play, proposalEnded, play.at - RECENT_DAYS * DAY)].flatMap(({ at, data }) => {
    const { number, proponent, outcome } = data;
    const [recorded] = outcome === "passed" ? backwards(play, proposalRecorded, number) : [];
    return recorded ? [{ number, name: recorded.data.name, proponent, at }] : [];
  });
}

export function recentEnding(play: Play): Ending | null {
  const [ended] = isOver(play) ? since(play, gameEnded, play.at - RECENT_DAYS * DAY) : [];
  return ended ? { winners: ended.data.winners, at: ended.at, rule: ended.rule } : null;
}

function ruleBefore(game: Game, number: number, version: number): Rule | null {
  for (const { data } of backwards(game, ruleChanged, number))
    if (data.rule.version < version) return data.rule;
  return null;
}

export function alterationsBy(game: Game, adoption: Adoption): Alteration[] {
  return [...since(game, ruleChanged, adoption.at)].flatMap(({ data: { change, rule, cause } }) => {
    const number = firstNumberOf(rule);
    if (number === null || cause.kind !== "proposal" || cause.number !== adoption.number) return [];
    return change === "repealed"
      ? { number, before: rule, after: null }
      : { number, before: ruleBefore(game, number, rule.version), after: rule };
  });
}

/** The settings that held with no rule behind them, until this adoption replaced them. */
export function fallbacksDisplacedBy(game: Game, adoption: Adoption): Fallback[] {
  let after: Set<string> | undefined;
  for (const { at, data } of backwards(game, fallbacksChanged)) {
    if (at <= adoption.at) after ??= new Set(data.fallbacks.map((one) => JSON.stringify(one)));
    if (at < adoption.at) return data.fallbacks.filter((one) => !after?.has(JSON.stringify(one)));
  }
  return [];
}
