/** Checks this machine's clock against the mail server's, since what a deadline does cannot be taken back. */

import { z } from "zod";
import { UserError } from "../config/user-error.ts";
import type { Keeper } from "../keeper/keeper.ts";
import { CLOCK_SUBJECT } from "../keeper/outbox/subjects.ts";
import { DAY, HOUR, MINUTE } from "../english/durations.ts";
import { headerValue, splitMail } from "../mail/transport/header-block.ts";
import type { FetchedMail, Mailbox } from "../mail/transport/mailbox.ts";
import { defineFact } from "../store/facts.ts";
import type { Store } from "../store/store.ts";

/** When this machine's clock was last compared, by its own account, and how far ahead it was. */
const COMPARISON = defineFact("clock-comparison", z.object({ at: z.number(), lead: z.number() }));
/** When the bot wrote to itself to learn the time, if it still waits for that letter. */
const ASKED_AT = defineFact("clock-asked-at", z.number().nullable());

/** Two clocks that are this close agree, and a comparison is fresh for this long. */
const TOLERANCE = MINUTE;
/** Up to this, deadlines go by the server's clock. Beyond it the times in letters would mislead, so all waits. */
const MOST_LEAD = HOUR;
/** A longer gap between two polls is a stop or a leap. */
const LONGEST_GAP = 15 * MINUTE;
/** After this, a letter to itself is not coming, and there is nothing to deny the clock. */
const LETTER_PATIENCE = 10 * MINUTE;

/** Whether the clock has been denied, or has gone far with nothing to bear it out. */
export function hasLeapt({ facts }: Store, now: number): boolean {
  const { at, lead } = facts.get(COMPARISON) ?? { at: now, lead: 0 };
  return lead > MOST_LEAD || now - at > 2 * DAY;
}

export class ClockCheck {
  readonly #keeper: Keeper;
  readonly #server: Pick<Mailbox, "time">;
  #lastTrusted = -Infinity;

  constructor(keeper: Keeper, server: Pick<Mailbox, "time">) {
    this.#keeper = keeper;
    this.#server = server;
  }

  /** The latest time, up to `now`, that the server's clock does not deny. Throws if the game must wait. */
  async vouchFor(now: number, newMail: readonly FetchedMail[]): Promise<number> {
    const { facts } = this.#keeper.store;
    this.#learnFrom(newMail, now);
    const isKnown = !this.#needsComparing(now) || (await this.#compare(now));
    const { at, lead } = facts.get(COMPARISON) ?? { at: 0, lead: 0 };
    if (lead > MOST_LEAD) {
      const say = (time: number): string =>
        `${new Date(time).toISOString().slice(0, 16).replace("T", " ")} UTC`;
      throw new UserError(
        `This machine's clock is ahead of the mail server's (it said ${say(at)} at ${say(at - lead)}). The game waits, unchanged. Put the clock right, and it goes on by itself.`,
      );
    }
    if (isKnown) this.#lastTrusted = now;
    return (isKnown ? now : Math.min(now, at)) - lead;
  }

  #note(at: number, serverTime: number): void {
    const lead = at - serverTime;
    this.#keeper.store.facts.set(COMPARISON, { at, lead: lead > TOLERANCE ? lead : 0 });
  }

  /** Mail that has only just come shows the clock to be right. Older mail shows nothing, as it may have waited. */
  #learnFrom(mails: readonly FetchedMail[], now: number): void {
    const { facts } = this.#keeper.store;
    const askedAt = facts.get(ASKED_AT) ?? null;
    if (askedAt !== null) {
      const answer = mails.findLast(
        ({ raw }) => headerValue(splitMail(raw).fields, "subject") === CLOCK_SUBJECT,
      );
      if (answer) this.#note(askedAt, answer.receivedAt);
      if (answer) facts.set(ASKED_AT, null);
    }
    if (!this.#isFresh(now) && mails.some(({ receivedAt }) => Math.abs(now - receivedAt) <= TOLERANCE))
      this.#note(now, now);
  }

  #isFresh(now: number): boolean {
    const last = this.#keeper.store.facts.get(COMPARISON);
    return last !== undefined && last.lead <= MOST_LEAD && Math.abs(now - last.at) < TOLERANCE;
  }

  #needsComparing(now: number): boolean {
    if (this.#isFresh(now)) return false;
    const isDeadlineDue = (this.#keeper.nextDeadline()?.dueAt ?? Infinity) <= now;
    const hasJumped = Math.abs(now - this.#lastTrusted) > LONGEST_GAP;
    return isDeadlineDue || hasJumped || hasLeapt(this.#keeper.store, now);
  }

  /** Says whether there was an answer. */
  async #compare(now: number): Promise<boolean> {
    const serverTime = await this.#server.time();
    if (serverTime === null) this.#askByLetter(now);
    else this.#note(now, serverTime);
    return serverTime !== null;
  }

  /** For a server that takes no probe: the letter's time of arrival will tell. */
  #askByLetter(now: number): void {
    const keeper = this.#keeper;
    const { facts } = keeper.store;
    const askedAt = facts.get(ASKED_AT) ?? null;
    if (askedAt !== null && Math.abs(now - askedAt) < LETTER_PATIENCE) return;
    keeper.atomically(() => {
      if (askedAt !== null && askedAt < now) this.#note(askedAt, askedAt);
      facts.set(ASKED_AT, null);
      const isNeeded = (keeper.nextDeadline()?.dueAt ?? Infinity) <= now || hasLeapt(keeper.store, now);
      const isDenied = (facts.get(COMPARISON)?.lead ?? 0) > MOST_LEAD;
      if (!isNeeded || !facts.claimNotice("clock", now, isDenied ? HOUR : TOLERANCE)) return;
      facts.set(ASKED_AT, now);
      const letter = { subject: CLOCK_SUBJECT, blocks: ["This mail can be deleted."] };
      keeper.decide(keeper.game.state.time, (play) =>
        play.tell({ address: keeper.config.site.address }, letter),
      );
    });
  }
}
