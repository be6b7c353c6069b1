import { z } from "zod";
import type { Game } from "../game.ts";
import { defineHook, offeredAt } from "../hooks.ts";
import type { Law } from "../law/law.ts";
import { isOver } from "../lifetime.ts";
import { mechanicsOf } from "../mechanic.ts";
import type { Play } from "../play.ts";
import { perRegistry } from "../registry.ts";
import { defineEvent } from "../state.ts";
import { END_OF_DAY } from "../../english/moments.ts";
import { isCounted } from "../../english/periods.ts";
import type { Recurrence } from "../../english/recurrence.ts";
import { nextInterval, nextOnCalendar } from "./calendar.ts";
import { appointmentMissed, missedAppointments } from "./set-aside.ts";
import { windowClosed, windowReminded, windows, windowsOf, type Window } from "./windows.ts";

export const timePassed = defineEvent({ name: "time-passed", schema: z.object({}) });

export interface Routine {
  readonly when: Recurrence;
  /** The time from which an interval is counted. */
  readonly anchor?: number;
  /** Only a move can tell whether it has run. */
  readonly isForMoves?: boolean;
  run(play: Play): void;
}

export interface Appointment {
  readonly at: number;
  readonly run: (play: Play) => void;
  /** "the digest", for telling of a fault in it. */
  readonly what?: string;
  /** Removes it without keeping it, where passing it over would hold something up. */
  readonly abandon?: (play: Play) => void;
}

/** What a mechanic does at recurring times. This may depend on the law alone. */
export const routinesHook = defineHook<(law: Law) => Routine[]>();
/** What it does at set times. Running one must remove it. */
export const appointmentsHook = defineHook<(game: Game) => Appointment[]>();

export interface Deadline extends Pick<Appointment, "at" | "run"> {
  /** It falls only once there is evidence that no mail came before this time. */
  readonly dueAt: number;
  /** Its name in a fault: "the digest". */
  readonly what: () => string;
  /** Takes it off the schedule, and does nothing else. */
  readonly dismiss: (play: Play) => void;
  /** What can still be done once it has been dismissed for throwing. */
  readonly salvage?: (play: Play) => void;
}

interface Patience {
  /** How long after a window's end a move still counts, since a list takes time to deliver it. */
  readonly grace: number;
  /** Whether a window's announcement has yet to go out. */
  readonly isUnannounced: (window: string) => boolean;
}

interface Tick extends Deadline {
  readonly after: number;
  readonly timezone: string;
}

function tickUnder(_law: Law): { latest?: Tick } {
  return {};
}

function nextTime({ when, anchor }: Routine, game: Game): number {
  if (!("interval" in when)) return nextOnCalendar(when, game.state.time, game);
  const { interval } = when;
  return isCounted(interval)
    ? Infinity
    : nextInterval(game.law.lengthOf(interval), anchor ?? 0, game.state.time);
}

function endsDay({ when }: Routine): boolean {
  return "minute" in when && when.minute === END_OF_DAY;
}

function findTick(game: Game): Tick {
  const routines = game.registry.gather(routinesHook, game.law);
  const times = routines.map((routine) => nextTime(routine, game));
  const at = times.reduce((a, b) => Math.min(a, b), Infinity);
  const due = routines.filter((_, index) => times[index] === at);
  const dismiss = (play: Play): void => play.record(timePassed, {});
  const runEach = (play: Play): void => {
    for (const routine of due.toSorted((a, b) => Number(endsDay(b)) - Number(endsDay(a))))
      if (!(routine.isForMoves && play.venue.isUnattended))
        play.apart(() => play.step(() => routine.run(play)));
  };
  return {
    at,
    dueAt: at,
    after: game.state.time,
    timezone: game.venue.timezone,
    what: () => "something that the rules do at set times",
    dismiss,
    run(play) {
      dismiss(play);
      runEach(play);
    },
    salvage: runEach,
  };
}

/**
 * Routines come first among deadlines that fall together, so all those up to the game's time have run,
 * and the next needs no bookkeeping. It is remembered because a game can have hundreds of routines.
 */
function nextTick(game: Game): Tick {
  const tick = game.registry.recall(tickUnder, game.law);
  const known = tick.latest;
  const { time } = game.state;
  if (known && known.after <= time && time < known.at && known.timezone === game.venue.timezone) return known;
  return (tick.latest = findTick(game));
}

function windowDeadline(game: Game, id: string, window: Window, grace: number): Deadline {
  const { key, closesAt } = window;
  const type = windowsOf(game.registry).get(window.type);
  const subject = (): string => type.subject?.(game, key) ?? `a time limit (${type.name})`;
  if (!window.owesReminder) {
    const dismiss = (play: Play): void => play.record(windowClosed, { id });
    return {
      at: closesAt,
      dueAt: closesAt + grace,
      what: () => `the end of ${subject()}`,
      dismiss,
      run(play) {
        dismiss(play);
        type.expire(play, key);
      },
      salvage: (play) => (type.abandon ? type.abandon(play, key) : type.expire(play, key)),
    };
  }
  const at = closesAt - Math.floor(window.length / 4);
  const dismiss = (play: Play): void => play.record(windowReminded, { id });
  return {
    at,
    dueAt: at,
    what: () => `the reminder of ${subject()}`,
    dismiss,
    run(play) {
      dismiss(play);
      if (play.now < closesAt) type.remind?.(play, key);
    },
  };
}

/** A missed appointment is stored under its mechanic's name. */
const appointersOf = perRegistry((registry) =>
  mechanicsOf(registry).flatMap(({ name, hooks = [] }) =>
    offeredAt(appointmentsHook, hooks).map((appoint) => ({ name, appoint })),
  ),
);

function appointmentDeadlines(
  game: Game,
  mechanic: string,
  appointments: readonly Appointment[],
): Deadline[] {
  const seen = new Map<string, number>();
  return appointments.flatMap((appointment): Deadline[] => {
    const { at, run, abandon } = appointment;
    const what = (): string => appointment.what ?? "something that was set for a time";
    if (abandon) return [{ at, dueAt: at, run, what, dismiss: abandon }];
    const slot = `${mechanic} ${at}`;
    const place = seen.get(slot) ?? 0;
    seen.set(slot, place + 1);
    if (place < (game.get(missedAppointments).get(slot) ?? 0)) return [];
    const dismiss = (play: Play): void => play.record(appointmentMissed, { slot });
    return [{ at, dueAt: at, run, what, dismiss }];
  });
}

const madeByClock = new WeakSet<Play>();

/** Whether the decision is a deadline's, and so would be made however long the players stayed silent. */
export function isByClock(play: Play): boolean {
  return madeByClock.has(play);
}

function byClock(deadline: Deadline): Deadline {
  return {
    ...deadline,
    run(play) {
      madeByClock.add(play);
      deadline.run(play);
    },
  };
}

/** The next thing that will happen if nobody moves. Of those that fall together, it is the first to be listed here. */
export function nextDeadline(game: Game, { grace, isUnannounced }: Patience): Deadline | null {
  const { open, isHoliday } = game.get(windows);
  if (isHoliday) return null;
  const isLive = !isOver(game);
  const deadlines: Deadline[] = isLive ? [nextTick(game)] : [];
  for (const [id, window] of open) {
    const isRunning = isLive || windowsOf(game.registry).get(window.type).outlastsGame;
    if (isRunning && window.stoppedBy.length === 0 && !isUnannounced(id))
      deadlines.push(windowDeadline(game, id, window, grace));
  }
  for (const { name, appoint } of isLive ? appointersOf(game.registry) : []) {
    const appointments = appoint(game);
    if (appointments.length > 0) deadlines.push(...appointmentDeadlines(game, name, appointments));
  }
  const first = deadlines.reduce<Deadline | null>(
    (earliest, next) => (next.dueAt < (earliest?.dueAt ?? Infinity) ? next : earliest),
    null,
  );
  return first && byClock(first);
}
