import type { Message, Site } from "../mail/types.ts";
import type { Store } from "../store/store.ts";
import { HAS_LOST_LETTERS } from "./recovery.ts";

/** Whether a Message-ID has the shape that the postroom gives to letters. */
export function isLetterId(messageId: string, { address }: Site): boolean {
  return /^<[\da-z]{6}\.[\da-f]{20}/.test(messageId) && messageId.endsWith(`@${address.split("@").at(-1)}>`);
}

/**
 * A letter that was written again after a restore has a new Message-ID. A reply to the first
 * is tied to the second by its subject and, among letters that share one, by the mail that it answered.
 */
export function recogniseLostLetter(
  { facts, threads }: Store,
  { thread, subject }: Message,
  site: Site,
): void {
  const [messageId] = thread;
  if (messageId === undefined || !isLetterId(messageId, site) || !facts.get(HAS_LOST_LETTERS)) return;
  const twin = threads.ofLetterTitled(subject, threads.nearest(thread.slice(1, 2))?.writtenAt);
  if (twin) threads.add({ ...twin, messageId });
}
