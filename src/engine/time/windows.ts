import { z } from "zod";
import type { Beat } from "../../english/beats.ts";
import { MINUTE } from "../../english/durations.ts";
import { quantity } from "../../english/inflection.ts";
import type { Game } from "../game.ts";
import { defineHook } from "../hooks.ts";
import type { Play } from "../play.ts";
import { Index, perRegistry } from "../registry.ts";
import { defineSlice, type EventType } from "../state.ts";
import { type TimeAllowed, lastBeatSchema, beatsSoFar } from "./beats.ts";

/** The time allowed for something. */
export interface Window extends TimeAllowed {
  readonly type: string;
  readonly key: string;
  readonly opensAt: number;
  readonly closesAt: number;
  readonly owesReminder: boolean;
  /** Why its clock is stopped, if it is. */
  readonly stoppedBy: readonly string[];
  readonly stoppedAt: number;
}

interface Windows {
  open: Map<string, Window>;
  /** The whole game's clock is stopped. */
  isHoliday: boolean;
}

const HOLIDAY = "holiday";

export const windows = defineSlice<Windows>("windows", { open: new Map(), isHoliday: false });

const id = z.string();

const opened = windows.event({
  name: "window-opened",
  schema: z.object({
    type: z.string(),
    key: id,
    opensAt: z.number(),
    length: z.number(),
    lastBeat: lastBeatSchema.optional(),
    reminds: z.boolean(),
  }),
  apply(draft, { type, key, opensAt, length, lastBeat, reminds }) {
    draft.open.set(`${type}:${key}`, {
      type,
      key,
      length,
      ...(lastBeat && { lastBeat }),
      opensAt,
      closesAt: opensAt + length,
      owesReminder: reminds,
      stoppedBy: draft.isHoliday ? [HOLIDAY] : [],
      stoppedAt: opensAt,
    });
  },
});

export const windowClosed: EventType<{ id: string }> = windows.event({
  name: "window-closed",
  schema: z.object({ id }),
  apply: (draft, event) => draft.open.delete(event.id),
});

export const windowReminded: EventType<{ id: string }> = windows.event({
  name: "window-reminded",
  schema: z.object({ id }),
  apply(draft, event) {
    const window = draft.open.get(event.id);
    if (window) window.owesReminder = false;
  },
});

const extended = windows.event({
  name: "window-extended",
  schema: z.object({ id, closesAt: z.number() }),
  apply(draft, event) {
    const window = draft.open.get(event.id);
    if (window) window.closesAt = event.closesAt;
  },
});

const stopped = windows.event({
  name: "window-stopped",
  schema: z.object({ id, cause: z.string() }),
  apply(draft, event, at) {
    const window = draft.open.get(event.id);
    if (window?.stoppedBy.push(event.cause) === 1) window.stoppedAt = Math.max(at, window.opensAt);
  },
});

const restarted = windows.event({
  name: "window-restarted",
  schema: z.object({ id, cause: z.string(), from: z.number() }),
  apply(draft, event) {
    const window = draft.open.get(event.id);
    if (!window) return;
    window.stoppedBy = window.stoppedBy.filter((cause) => cause !== event.cause);
    if (window.stoppedBy.length === 0) window.closesAt += Math.max(0, event.from - window.stoppedAt);
  },
});

const holidayChanged = windows.event({
  name: "holiday-changed",
  schema: z.object({ isHoliday: z.boolean() }),
  apply: (draft, { isHoliday }) => (draft.isHoliday = isHoliday),
});

export const windowEvents: readonly EventType[] = [
  opened,
  windowClosed,
  windowReminded,
  extended,
  stopped,
  restarted,
  holidayChanged,
];

interface WindowDefinition {
  readonly name: string;
  /** It runs out even when the game is over. */
  readonly outlastsGame?: boolean;
  /** Called once the window has closed by running out. */
  expire(play: Play, key: string): void;
  /** Called when a quarter of it remains. */
  remind?(play: Play, key: string): void;
  /** Called in place of an `expire` that keeps throwing. Without it, `expire` runs with whatever throws left out. */
  abandon?(play: Play, key: string): void;
  /** What it is the time for, to name in a fault: "the vote on proposal #1 (Hats)". */
  subject?(game: Game, key: string): string | undefined;
}

export interface WindowType extends WindowDefinition {
  /** Opens or reopens it, from the time of playing. Returns its id, for the announcement. */
  open(play: Play, key: string, time: number | TimeAllowed, options?: { isQuiet?: boolean }): string;
  close(play: Play, key: string): void;
  find(game: Game, key: string): Window | undefined;
  stop(play: Play, key: string, cause: string): void;
  restart(play: Play, key: string, cause: string): void;
  /** "by Thu 8 Jan, 10:00 UTC". */
  sayDeadline(game: Game, key: string): string;
}

export function defineWindow(definition: WindowDefinition): WindowType {
  const idOf = (key: string): string => `${definition.name}:${key}`;
  const find = (game: Game, key: string): Window | undefined => game.get(windows).open.get(idOf(key));
  return {
    ...definition,
    find,
    open(play, key, time, options) {
      const { length, lastBeat }: TimeAllowed = typeof time === "number" ? { length: time } : time;
      const reminds = definition.remind !== undefined && options?.isQuiet !== true;
      play.record(opened, {
        type: definition.name,
        key,
        opensAt: play.now,
        length,
        ...(lastBeat && { lastBeat }),
        reminds,
      });
      return idOf(key);
    },
    close(play, key) {
      if (find(play, key)) play.record(windowClosed, { id: idOf(key) });
    },
    stop: (play, key, cause) => play.record(stopped, { id: idOf(key), cause }),
    restart: (play, key, cause) => play.record(restarted, { id: idOf(key), cause, from: play.now }),
    sayDeadline(game, key) {
      const window = find(game, key);
      if (window?.stoppedBy.length !== 0) return "at leisure, since the clock is stopped";
      const [by, { lastBeat }] = [`by ${game.sayTime(window.closesAt)}`, window];
      const left = beatsLeft(game, window);
      return lastBeat && left > 0 ? `within ${quantity(left, lastBeat.of)}, and ${by} at the latest` : by;
    },
  };
}

function beatsLeft(game: Game, { lastBeat }: Window): number {
  return lastBeat ? lastBeat.number - beatsSoFar(game, lastBeat.of) : Infinity;
}

/** A window that counts beats owes its reminder when one is left. With none left, its deadline is now. */
export function countDown(play: Play, beat: Beat): void {
  for (const [windowId, window] of play.get(windows).open) {
    if (window.lastBeat?.of !== beat || window.closesAt <= play.now) continue;
    const left = beatsLeft(play, window);
    if (left <= 1 && window.owesReminder && window.opensAt < play.now) {
      play.record(windowReminded, { id: windowId });
      if (left === 1) windowsOf(play.registry).get(window.type).remind?.(play, window.key);
    }
    if (left <= 0) play.record(extended, { id: windowId, closesAt: play.now });
  }
}

/** Stops or restarts every clock in the game. */
export function setHoliday(play: Play, isHoliday: boolean): void {
  play.record(holidayChanged, { isHoliday });
  for (const window of play.get(windows).open.keys()) {
    if (isHoliday) play.record(stopped, { id: window, cause: HOLIDAY });
    else play.record(restarted, { id: window, cause: HOLIDAY, from: play.now });
  }
}

/** Gives each window the time that it had left when the game ended. */
export function giveBackTime(play: Play, endedAt: number): void {
  for (const [windowId, window] of play.get(windows).open) {
    if (windowsOf(play.registry).get(window.type).outlastsGame) continue;
    // A stopped clock makes up its own time, from when it was stopped.
    const until = window.stoppedBy.length > 0 ? window.stoppedAt : play.now;
    const lost = until - Math.max(endedAt, window.opensAt);
    if (lost > 0) play.record(extended, { id: windowId, closesAt: window.closesAt + lost });
  }
}

const TOLERABLE_DELAY = 15 * MINUTE;

/**
 * Gives a window its full length from now, if the announcement queued at `queuedAt` has only now gone
 * out and that is much later than it should have. Returns the new deadline, if there is one.
 */
export function makeUpForDelay(
  play: Play,
  windowId: string,
  queuedAt: number,
  sentAt: number,
): number | null {
  const window = play.get(windows).open.get(windowId);
  if (!window || window.opensAt > queuedAt) return null;
  const from = window.stoppedBy.length > 0 ? Math.min(sentAt, window.stoppedAt) : sentAt;
  const closesAt = from + window.length;
  if (closesAt - window.closesAt <= Math.min(TOLERABLE_DELAY, window.length / 10)) return null;
  play.record(extended, { id: windowId, closesAt });
  return closesAt;
}

export const windowHook = defineHook<WindowType>();

export const windowsOf = perRegistry((registry) => new Index(registry.at(windowHook)));
