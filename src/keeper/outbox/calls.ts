/** A call is a letter that gives time for something. That time cannot run out until the players have been told. */

import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { agendaHook } from "../../engine/reporting.ts";
import { makeUpForDelay, windows } from "../../engine/time/windows.ts";
import { defineFact } from "../../store/facts.ts";
import type { QueuedLetter } from "../../store/outbox.ts";
import type { Store } from "../../store/store.ts";
import { MORE_TIME_SUBJECT } from "./subjects.ts";

const journeySchema = z.object({
  /** The windows that it has let run, which a bounce may stop again. */
  windows: z.array(z.string()),
  /** Those for whom the server took it. */
  sentTo: z.array(z.string()),
  bouncedFrom: z.array(z.string()),
  /** Why it had to be sent again. */
  trouble: z.string().nullable(),
});
type Journey = z.infer<typeof journeySchema>;

const journeyFact = (letter: number) => defineFact(`journey ${letter}`, journeySchema);

/** Kept only for calls, and for letters that have bounced. */
export function journeyOf({ facts }: Store, letter: number): Journey {
  return facts.get(journeyFact(letter)) ?? { windows: [], sentTo: [], bouncedFrom: [], trouble: null };
}

export function noteJourney(store: Store, letter: number, news: Partial<Journey>): void {
  store.facts.set(journeyFact(letter), { ...journeyOf(store, letter), ...news });
}

/** Gives the letter's windows their full length from `toldAt`, if that is much later than they opened. */
export function startAfresh(store: Store, play: Play, { id, queuedAt }: QueuedLetter, toldAt: number): void {
  const extended = store.outbox
    .windowsAwaiting(id)
    .filter((window) => makeUpForDelay(play, window, queuedAt, toldAt) !== null);
  if (extended.length === 0) return;
  const blocks = [
    "An announcement went out late, so the time that it gave is extended. These deadlines hold:",
    ...play.registry.gather(agendaHook, play),
  ];
  play.announce({ subject: MORE_TIME_SUBJECT, blocks });
}

export function letRun(store: Store, letter: number): void {
  const released = store.outbox.release(letter);
  if (released.length > 0) noteJourney(store, letter, { windows: released });
}

/** Stops the windows that a letter let run, unless they have closed or been announced anew since. */
export function holdAgain(store: Store, game: Game, { id, queuedAt }: QueuedLetter): void {
  const { open } = game.get(windows);
  for (const window of journeyOf(store, id).windows) {
    const isSame = (open.get(window)?.opensAt ?? Infinity) <= queuedAt;
    if (isSame && !store.outbox.isUnannounced(window)) store.outbox.hold(window, id);
  }
}

/** Why calls have had to be sent again, of those on which some window still waits. */
export function troublesOfCalls(store: Store): string[] {
  return [...new Set(store.outbox.awaited().flatMap((id) => journeyOf(store, id).trouble ?? []))];
}
