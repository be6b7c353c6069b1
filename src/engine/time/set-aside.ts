import { z } from "zod";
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
