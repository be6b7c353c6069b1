import { z } from "zod";
import { END_OF_DAY } from "../../language/recurrence.ts";
import type { Game } from "../game.ts";
import type { Law } from "../law/law.ts";
import { isOver } from "../lifetime.ts";
import type { Appointment, Mechanic, Routine } from "../mechanic.ts";
import type { Play } from "../play.ts";
import { defineEvent } from "../state.ts";
import { nextInterval, nextOnCalendar } from "./calendar.ts";
import { appointmentMissed, missedAppointments } from "./set-aside.ts";
import { windowClosed, windowReminded, windows, type Window } from "./windows.ts";

export const timePassed = defineEvent({ name: "time-passed", schema: z.object({}) });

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

export interface Patience {
  /** How long after a window's end a move still counts, since a list takes time to deliver it. */
  readonly grace: number;
  /** Whether a window's announcement has yet to go out. */
  readonly isUnannounced: (window: string) => boolean;
}

interface Tick extends Deadline {
  readonly after: number;
  readonly timezone: string;
}

const ticks = new WeakMap<Law, Tick>();

function nextTime({ when, anchor }: Routine, game: Game): number {
  return "interval" in when
    ? nextInterval(game.law.lengthOf(when.interval), anchor ?? 0, game.state.time)
    : nextOnCalendar(when, game.state.time, game.world.timezone);
}

function endsDay({ when }: Routine): boolean {
  return "minute" in when && when.minute === END_OF_DAY;
}

function findTick(game: Game): Tick {
  const routines = game.registry.gather((mechanic) => mechanic.routines?.(game.law));
  const times = routines.map((routine) => nextTime(routine, game));
  const at = times.reduce((a, b) => Math.min(a, b), Infinity);
  const due = routines.filter((_, index) => times[index] === at);
  const dismiss = (play: Play): void => play.record(timePassed, {});
  const runEach = (play: Play): void => {
    for (const routine of due.toSorted((a, b) => Number(endsDay(b)) - Number(endsDay(a))))
      play.step(() => routine.run(play));
  };
  return {
    at,
    dueAt: at,
    after: game.state.time,
    timezone: game.world.timezone,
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
  const known = ticks.get(game.law);
  const { time } = game.state;
  if (known && known.after <= time && time < known.at && known.timezone === game.world.timezone) return known;
  const tick = findTick(game);
  ticks.set(game.law, tick);
  return tick;
}

function windowDeadline(game: Game, id: string, window: Window, grace: number): Deadline {
  const { key, closesAt } = window;
  const type = game.registry.windows.get(window.type);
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

function appointmentDeadlines(game: Game, mechanic: Mechanic): Deadline[] {
  const seen = new Map<string, number>();
  return (mechanic.appointments?.(game) ?? []).flatMap((appointment): Deadline[] => {
    const { at, run, abandon } = appointment;
    const what = (): string => appointment.what ?? "something that was set for a time";
    if (abandon) return [{ at, dueAt: at, run, what, dismiss: abandon }];
    const slot = `${mechanic.name} ${at}`;
    const place = seen.get(slot) ?? 0;
    seen.set(slot, place + 1);
    if (place < (game.get(missedAppointments).get(slot) ?? 0)) return [];
    const dismiss = (play: Play): void => play.record(appointmentMissed, { slot });
    return [{ at, dueAt: at, run, what, dismiss }];
  });
}

/** The next thing that will happen if nobody moves. */
export function nextDeadline(game: Game, { grace, isUnannounced }: Patience): Deadline | null {
  const { open, isHoliday } = game.get(windows);
  if (isHoliday) return null;
  const isLive = !isOver(game);
  const deadlines = [
    ...(isLive ? [nextTick(game)] : []),
    ...[...open]
      .filter(([, { type }]) => isLive || game.registry.windows.get(type).outlastsGame)
      .filter(([id, window]) => window.stoppedBy.length === 0 && !isUnannounced(id))
      .map(([id, window]) => windowDeadline(game, id, window, grace)),
    ...(isLive ? game.registry.gather((mechanic) => appointmentDeadlines(game, mechanic)) : []),
  ];
  return deadlines.reduce<Deadline | null>(
    (earliest, next) => (next.dueAt < (earliest?.dueAt ?? Infinity) ? next : earliest),
    null,
  );
}
