/** The work that a mail leaves for later. It is stored with the mail's transaction, and so outlives a restart. */

import { z } from "zod";
import { Game } from "../../engine/game.ts";
import type { MailedDraft } from "../../engine/move.ts";
import { defineFact, type Facts } from "../../store/facts.ts";
import type { Keeper } from "../keeper.ts";
import type { Delivery } from "./delivery.ts";

/** A thread that runs out of memory can take its process with it. */
export const MOST_CRASHES = 3;

export const errandSchema = z.object({
  mail: z.int(),
  at: z.number(),
  draft: z.object({ name: z.string(), text: z.string(), author: z.string() }),
  address: z.string(),
  topic: z.string().nullable(),
  inReplyTo: z.object({ messageId: z.string().nullable(), thread: z.array(z.string()) }),
  tries: z.int(),
});
export type Errand = z.infer<typeof errandSchema>;

export function errandFor(delivery: Delivery, draft: MailedDraft, topic: string | null): Errand {
  const { play, stored, post, message } = delivery;
  const inReplyTo = { messageId: message.messageId, thread: [...message.thread] };
  return { mail: stored.id, at: play.at, draft, address: post.address, topic, inReplyTo, tries: 0 };
}

export function gameFor({ game: { registry, venue, state } }: Keeper, { at }: Errand): Game {
  return new Game(registry, venue, { ...state, time: Math.max(at, state.time) });
}

/** Errands of one kind, oldest first. A mail has at most one. */
export class Errands<T extends Errand> {
  readonly #fact;

  constructor(name: string, schema: z.ZodType<T>) {
    this.#fact = defineFact(name, z.array(schema));
  }

  in(facts: Facts): T[] {
    return facts.get(this.#fact) ?? [];
  }

  add(facts: Facts, errand: T): void {
    facts.set(this.#fact, [...this.in(facts), errand]);
  }

  setTries(facts: Facts, { mail }: T, tries: number): void {
    facts.set(
      this.#fact,
      this.in(facts).map((one) => (one.mail === mail ? { ...one, tries } : one)),
    );
  }

  /** Says whether it was still waiting. Do so in the transaction that answers it, and it is answered once. */
  strikeOff(facts: Facts, { mail }: T): boolean {
    const all = this.in(facts);
    const rest = all.filter((one) => one.mail !== mail);
    facts.set(this.#fact, rest);
    return rest.length < all.length;
  }
}

export const waitingDrafts = new Errands(
  "waiting-drafts",
  errandSchema.extend({
    skipsDrafter: z.boolean().optional(),
    whyNot: z.array(z.string()).readonly().optional(),
  }),
);
