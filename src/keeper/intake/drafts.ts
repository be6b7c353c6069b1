/** A mailed draft is stored with its mail's transaction, and answered from the desk while later mail is played. */

import type { Logger } from "pino";
import { z } from "zod";
import type { Desk } from "../../desk/desk.ts";
import type { Block } from "../../engine/document.ts";
import { Game } from "../../engine/game.ts";
import type { MailedDraft } from "../../engine/move.ts";
import { subjectFor, UNREAD } from "../../drafting/letter.ts";
import { defineFact, type Facts } from "../../store/facts.ts";
import type { Keeper } from "../keeper.ts";
import type { Delivery } from "./delivery.ts";

/** A thread that runs out of memory can take its process with it. */
const MOST_CRASHES = 3;
const FAULT = "A fault in the bot kept it from reading your draft. Nothing has been proposed.";

const jobSchema = z.object({
  mail: z.int(),
  at: z.number(),
  draft: z.object({ name: z.string(), text: z.string(), author: z.string() }),
  address: z.string(),
  topic: z.string().nullable(),
  inReplyTo: z.object({ messageId: z.string().nullable(), thread: z.array(z.string()) }),
  tries: z.int(),
});
type Job = z.infer<typeof jobSchema>;

/** Oldest first. */
const WAITING = defineFact("waiting-drafts", z.array(jobSchema));

function waitingIn(facts: Facts): Job[] {
  return facts.get(WAITING) ?? [];
}

export function putDraftBy(delivery: Delivery, draft: MailedDraft, topic: string | null): void {
  const { keeper, play, stored, post, message } = delivery;
  const { facts } = keeper.store;
  const inReplyTo = { messageId: message.messageId, thread: [...message.thread] };
  const job = { mail: stored.id, at: play.at, draft, address: post.address, topic, inReplyTo, tries: 0 };
  facts.set(WAITING, [...waitingIn(facts), job]);
}

export class Drafts {
  readonly #keeper: Keeper;
  readonly #desk: Desk;
  readonly #log: Logger;

  constructor(keeper: Keeper, desk: Desk, log: Logger) {
    this.#keeper = keeper;
    this.#desk = desk;
    this.#log = log;
  }

  get areWaiting(): boolean {
    return waitingIn(this.#keeper.store.facts).length > 0;
  }

  async answerAll(): Promise<void> {
    while (this.areWaiting) await this.answerNext();
  }

  /** Says whether there was one. Its letter is queued as it is struck off, so it is answered once. */
  async answerNext(): Promise<boolean> {
    const keeper = this.#keeper;
    const { facts } = keeper.store;
    const [job, ...later] = waitingIn(facts);
    if (!job) return false;
    facts.set(WAITING, [{ ...job, tries: job.tries + 1 }, ...later]);
    const blocks = job.tries < MOST_CRASHES ? await this.#read(job) : [UNREAD];
    const { mail, at, draft, address, topic, inReplyTo } = job;
    const notice = { subject: subjectFor(draft.name), blocks, ...(topic !== null && { topic }) };
    keeper.atomically(() => {
      const [first, ...rest] = waitingIn(facts);
      if (first?.mail !== mail) return;
      facts.set(WAITING, rest);
      keeper.decide(at, (play) => keeper.postroom.answer(play, address, notice, inReplyTo), mail);
    });
    return true;
  }

  async #read({ mail, at, draft }: Job): Promise<Block[]> {
    const { registry, venue, state } = this.#keeper.game;
    const game = new Game(registry, venue, { ...state, time: Math.max(at, state.time) });
    try {
      return (await this.#desk.do(game, { kind: "letter", draft })) ?? [UNREAD];
    } catch (error) {
      this.#log.error({ mail, err: error }, "A draft could not be read");
      return [FAULT];
    }
  }
}
