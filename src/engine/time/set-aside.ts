import { z } from "zod";
import type { Appointment } from "../mechanic.ts";
import type { Play } from "../play.ts";
import { defineEvent, defineSlice } from "../state.ts";

export const deadlineSetAside = defineEvent({
  name: "deadline-set-aside",
  schema: z.object({ what: z.string() }),
  news: ({ what }) => `A fault in the bot upset ${what}.`,
});

/** For each mechanic and moment, how many of its first appointments will never be kept. */
export const missedAppointments = defineSlice("missed-appointments", new Map<string, number>());

export const appointmentMissed = missedAppointments.event({
  name: "appointment-missed",
  schema: z.object({ slot: z.string() }),
  apply: (draft, { slot }) => draft.set(slot, (draft.get(slot) ?? 0) + 1),
});

/** An appointment that would hold something up if it were only passed over. */
export interface Abandonable extends Appointment {
  /** "the digest". */
  readonly what: string;
  /** Removes it without keeping it. */
  readonly abandon: (play: Play) => void;
}

export function isAbandonable(appointment: Appointment): appointment is Abandonable {
  return "abandon" in appointment;
}
