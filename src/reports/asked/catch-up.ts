/** One short letter for a player who has been away. */

import { list, section, type Block } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import { backwards } from "../../engine/history.ts";
import { activityChanged, isActive, playerJoined } from "../../engine/roster.ts";
import type { EventType } from "../../engine/state.ts";
import { HOUR } from "../../english/durations.ts";
import { shorten } from "../../english/inflection.ts";
import { returns, returnSet, waitingFor } from "../../procedure/players/returning.ts";
import { chronicle, type Entry } from "../chronicle/chronicle.ts";

export const WHAT_WAS_MISSED = String.raw`what(?: did| have|['’]?d|['’]?ve)? I miss(?:ed)?|did I miss (?:anything|much)|what(?: has|['’]?s)? (?:happened|changed|new)(?= while| since|\W*$)|catch(?: me)?[ -]up|fill me in`;
export const ASKS_WHAT_WAS_MISSED = new RegExp(String.raw`\b(?:${WHAT_WAS_MISSED})\b`, "i");

const MOST_LINES = 6;
const LONGEST_LINE = 300;
/** An "I'm back" just before the question does not mean that its author has been following the game. */
const ONE_SITTING = HOUR;

function lastTime<T extends { player: string }>(game: Game, type: EventType<T>, player: string): number {
  for (const { at, data } of backwards(game, type)) if (data.player === player) return at;
  return 0;
}

/** When they last wrote before going away, or else before this sitting. */
function lastSeen(game: Game, player: string): number {
  const rested = isActive(game, player) ? Infinity : lastTime(game, activityChanged, player);
  const left = Math.min(rested, game.get(returns).has(player) ? lastTime(game, returnSet, player) : Infinity);
  const wrote = game.venue.correspondence?.lastWrote(
    player,
    left === Infinity ? game.time - ONE_SITTING : left,
  );
  return Math.max(wrote ?? 0, lastTime(game, playerJoined, player));
}

function latest(entries: readonly Entry[]): Block[] {
  const lines = entries.slice(-MOST_LINES).map(({ text }) => shorten(text, LONGEST_LINE));
  const earlier = entries.length - lines.length;
  return list(earlier > 0 ? [...lines, `And ${earlier} more before these.`] : lines);
}

/** A long stretch of changes is cut short, but every rule that changed is named. */
function ruleChanges(entries: readonly Entry[]): Block[] {
  if (entries.length <= MOST_LINES) return latest(entries);
  const numbers = new Set(entries.slice(0, -MOST_LINES).flatMap(({ rules }) => rules));
  return [
    ...latest(entries.slice(-MOST_LINES)),
    `Before these, there were changes to rules ${[...numbers].toSorted((a, b) => a - b).join(", ")}.`,
  ];
}

export function whatWasMissed(game: Game, player: string): Block[] {
  const since = lastSeen(game, player);
  const entries = chronicle(game, since);
  const ofKind = (...kinds: Entry["kind"][]): Entry[] => entries.filter(({ kind }) => kinds.includes(kind));
  const own = ofKind("move", "happening", "people").filter(
    ({ kind, actor, touches }) => touches.includes(player) || (actor === player && kind === "happening"),
  );
  const others = ofKind("people").filter((entry) => entry.actor !== player && !own.includes(entry));
  const story = [
    ...section("Rules changed", ruleChanges(ofKind("rule"))),
    ...section("Results", latest(ofKind("result", "ruling"))),
    ...section("What happened to you", latest(own)),
    ...section("The players", latest(others)),
  ];
  const when = game.sayTime(since);
  return [
    story.length > 0
      ? `This is what you missed since ${when}.`
      : `You have missed nothing of note since ${when}.`,
    ...story,
  ];
}

export function catchUp(game: Game, player: string): Block[] {
  return [...whatWasMissed(game, player), ...waitingFor(game, player)];
}
