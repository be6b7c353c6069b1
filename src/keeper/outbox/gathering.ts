import { z } from "zod";
import { HOUR } from "../../english/durations.ts";
import { defineFact } from "../../store/facts.ts";
import type { Store } from "../../store/store.ts";

/** At most four gathered letters a day. */
export const GATHER_FOR = 6 * HOUR;

/** The latest gathered letter for each audience. */
const GATHERINGS = defineFact("gatherings", z.record(z.string(), z.int()));

export type Audience = "everyone" | "those who want less";

/** Notes that the next letter to be queued is the one to gather into. */
export function openGathering({ facts, outbox }: Store, audience: Audience): void {
  facts.set(GATHERINGS, { ...facts.get(GATHERINGS), [audience]: outbox.nextId() });
}

interface Addition {
  readonly text: string;
  readonly recipients: readonly string[];
  readonly now: number;
  readonly mostBytes: number;
}

/** Adds to the audience's gathered letter, and says whether it could. One that is due may be on its way out. */
export function addToGathering(
  { facts, outbox }: Store,
  audience: Audience,
  { text, recipients, now, mostBytes }: Addition,
): boolean {
  const letter = outbox.get(facts.get(GATHERINGS)?.[audience] ?? 0);
  if (letter?.status !== "queued" || letter.tries > 0 || letter.nextTryAt <= now) return false;
  if (!("text" in letter.content) || letter.recipients.join() !== recipients.join()) return false;
  const longer = `${letter.content.text}\n${text}`;
  if (Buffer.byteLength(longer) > mostBytes) return false;
  outbox.update(letter.id, { status: "queued", content: { ...letter.content, text: longer } });
  return true;
}
