/** A mailed draft is answered from the desk while later mail is played. */

import type { Logger } from "pino";
import type { Desk } from "../../desk/desk.ts";
import type { Block } from "../../engine/document.ts";
import { subjectFor, UNREAD } from "../../drafting/letter.ts";
import { showWhyNot } from "../../drafting/offer.ts";
import type { Keeper } from "../keeper.ts";
import { gameFor, MOST_CRASHES, waitingDrafts, type Errand } from "./errands.ts";
import type { Offers } from "./offers.ts";

const FAULT = "A fault in the bot kept it from reading your draft. Nothing has been proposed.";

export class Drafts {
  readonly #keeper: Keeper;
  readonly #desk: Desk;
  readonly #offers: Offers;
  readonly #log: Logger;

  constructor(keeper: Keeper, desk: Desk, offers: Offers, log: Logger) {
    this.#keeper = keeper;
    this.#desk = desk;
    this.#offers = offers;
    this.#log = log;
  }

  get areWaiting(): boolean {
    return waitingDrafts.in(this.#keeper.store.facts).length > 0;
  }

  async answerAll(): Promise<void> {
    while (this.areWaiting) await this.answerNext();
  }

  /** Says whether there was one. One that goes to the drafter is answered there, or else comes back. */
  async answerNext(): Promise<boolean> {
    const keeper = this.#keeper;
    const { facts } = keeper.store;
    const [job] = waitingDrafts.in(facts);
    if (!job) return false;
    waitingDrafts.setTries(facts, job, job.tries + 1);
    const isSafe = job.tries < MOST_CRASHES;
    if (isSafe && !job.skipsDrafter && (await this.#needsDrafter(job))) {
      const isReferred = keeper.atomically(
        () =>
          this.#offers.request(keeper.game, job, { kind: "draft" }) && waitingDrafts.strikeOff(facts, job),
      );
      if (isReferred) return true;
    }
    const blocks = [...showWhyNot(job.whyNot ?? []), ...(isSafe ? await this.#read(job) : [UNREAD])];
    const { mail, at, draft, address, topic, inReplyTo } = job;
    const notice = { subject: subjectFor(draft.name), blocks, ...(topic !== null && { topic }) };
    keeper.atomically(() => {
      if (waitingDrafts.strikeOff(facts, job))
        keeper.decide(at, (play) => keeper.postroom.answer(play, address, notice, inReplyTo), mail);
    });
    return true;
  }

  /** A fault here comes again in `#read`, which reports it. */
  async #needsDrafter(job: Errand): Promise<boolean> {
    if (!this.#offers.areOn) return false;
    const reading = this.#desk.do(gameFor(this.#keeper, job), { kind: "falls-short", draft: job.draft });
    return (await reading.catch(() => false)) ?? false;
  }

  async #read(job: Errand): Promise<Block[]> {
    try {
      return (
        (await this.#desk.do(gameFor(this.#keeper, job), { kind: "letter", draft: job.draft })) ?? [UNREAD]
      );
    } catch (error) {
      this.#log.error({ mail: job.mail, err: error }, "A draft could not be read");
      return [FAULT];
    }
  }
}
