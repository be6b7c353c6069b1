/** Which reminders have reached whom, and what players wrote that was taken for talk. The latter is no part of the game's record. */

import { z } from "zod";
import type { Venue } from "../../engine/venue.ts";
import { shorten } from "../../english/inflection.ts";
import { defineFact } from "../../store/facts.ts";
import type { Store } from "../../store/store.ts";
import { journeyOf } from "./calls.ts";

const MOST_THREADS = 30;
const LONGEST_QUOTE = 400;

const remindersOf = (topic: string) =>
  defineFact(
    `reminders ${topic}`,
    z.array(z.object({ player: z.string(), letter: z.int(), inTimeBy: z.number() })),
  );
const unheardFrom = (player: string) =>
  defineFact(`unheard ${player}`, z.array(z.object({ topic: z.string(), words: z.string() })));

/** Call just before the letter is queued. */
export function noteReminder(
  { facts, outbox }: Store,
  topic: string,
  reminds: { player: string; inTimeBy: number },
): void {
  const others = (facts.get(remindersOf(topic)) ?? []).filter(({ player }) => player !== reminds.player);
  facts.set(remindersOf(topic), [...others, { ...reminds, letter: outbox.nextId() }]);
}

export function hasRemindersOn({ facts }: Store, topic: string): boolean {
  return facts.get(remindersOf(topic)) !== undefined;
}

export function noteUnheard({ facts }: Store, topic: string, player: string, words: string): void {
  const others = (facts.get(unheardFrom(player)) ?? []).filter((one) => one.topic !== topic);
  facts.set(
    unheardFrom(player),
    [...others, { topic, words: shorten(words, LONGEST_QUOTE) }].slice(-MOST_THREADS),
  );
}

/** Unless it `isLive`, every letter arrives at once. */
export function correspondenceIn(store: Store, isLive: boolean): NonNullable<Venue["correspondence"]> {
  const { facts, inbox, outbox } = store;
  return {
    lastWrote: (player, by) => inbox.lastFrom(player, by),
    unheard: (topic, player) =>
      facts.get(unheardFrom(player))?.find((one) => one.topic === topic)?.words ?? null,
    wasReminded(topic, player) {
      if (!isLive) return true;
      const reminder = facts.get(remindersOf(topic))?.find((one) => one.player === player);
      const letter = reminder && outbox.get(reminder.letter);
      if (!reminder || letter?.status !== "sent" || journeyOf(store, letter.id).bouncedFrom.length > 0)
        return false;
      return Math.max(letter.queuedAt, letter.nextTryAt) <= reminder.inTimeBy;
    },
  };
}
