/** Each player's held mails, in the order in which they came, and the one letter that asks about them all. */

import { z } from "zod";
import { type Block, excerpt, type Notice } from "../../engine/document.ts";
import { endHold } from "../../hearing/held-mail.ts";
import { DAY, HOUR, MINUTE } from "../../english/durations.ts";
import { areCopies } from "../../mail/reading/copies.ts";
import { defineFact } from "../../store/facts.ts";
import { CONFIRMATION_SUBJECT } from "../outbox/subjects.ts";
import type { Delivery } from "./delivery.ts";

/** Enough for a player who is making moves, and a brake on a forger who is flooding them. */
const QUESTIONS_AN_HOUR = 20;
/** A mail that drops off the list can still be confirmed by itself, from its own letter. */
const MOST_LISTED = 50;
const LISTED_FOR = 14 * DAY;
/** Long enough for the half of a reply-all that bears its author's signature. */
const OTHER_HALF = 2 * MINUTE;

const heldMailSchema = z.object({
  id: z.int(),
  code: z.string(),
  copyKey: z.string(),
  at: z.number(),
  doubt: z.string(),
  /** Null if it may hold a secret. */
  gist: z.string().nullable(),
});
type HeldMail = z.infer<typeof heldMailSchema>;

const listSchema = z.object({ mails: z.array(heldMailSchema), letter: z.int().nullable() });

export class WaitingList {
  mails: HeldMail[];
  #letter: number | null;
  readonly #delivery: Delivery;
  readonly #fact;

  /** A stranger has no list, so each of their mails stands alone. */
  constructor(delivery: Delivery) {
    const { post, keeper, play } = delivery;
    this.#delivery = delivery;
    this.#fact = post.player === null ? null : defineFact(`waiting ${post.player}`, listSchema);
    const { mails = [], letter = null } = (this.#fact && keeper.store.facts.get(this.#fact)) ?? {};
    this.mails = mails;
    this.#letter = letter;
    // The organiser may have released or dismissed some.
    const isStale = ({ id, at, code }: HeldMail): boolean =>
      play.at - at > LISTED_FOR || keeper.store.inbox.get(id)?.token !== code;
    this.drop(mails.filter(isStale));
  }

  copyOf(key: string): HeldMail | undefined {
    return this.mails.find(({ copyKey }) => areCopies(copyKey, key));
  }

  add(mail: HeldMail): void {
    this.drop(this.mails.slice(0, 1 - MOST_LISTED));
    this.mails.push(mail);
    this.#save();
  }

  /** They no longer keep anything open. */
  drop(gone: readonly HeldMail[]): void {
    for (const { id } of gone) endHold(this.#delivery.play, id);
    this.remove(gone);
  }

  remove(gone: readonly HeldMail[]): void {
    if (gone.length === 0) return;
    this.mails = this.mails.filter((mail) => !gone.includes(mail));
    this.#save();
  }

  /** Takes back a challenge that has yet to go out, and says whether there was one. */
  withdrawChallenge(): boolean {
    const { outbox } = this.#delivery.keeper.store;
    if (this.#letter === null || outbox.get(this.#letter)?.status !== "queued") return false;
    outbox.markSent(this.#letter);
    return true;
  }

  /** Asks about all that wait. With `isCopyDue`, not before a copy that would settle it has had time to come. */
  ask({ isCopyDue = false }: { isCopyDue?: boolean } = {}): void {
    const { keeper, play, post } = this.#delivery;
    const { outbox, facts } = keeper.store;
    const isInPlaceOfAnother = this.withdrawChallenge();
    const newest = this.mails.at(-1);
    if (!newest) return;
    const most = post.player === null ? 1 : QUESTIONS_AN_HOUR;
    if (!isInPlaceOfAnother && !facts.claimOneOf(most, `confirmation ${post.address}`, play.at, HOUR)) return;
    const letter = outbox.nextId();
    this.#delivery.answer(this.#challenge(newest));
    if (isCopyDue && keeper.time.isLive && outbox.nextId() > letter)
      outbox.update(letter, { status: "queued", nextTryAt: play.now + OTHER_HALF });
    this.#letter = letter;
    this.#save();
  }

  #challenge({ code, doubt }: HeldMail): Notice {
    const { play } = this.#delivery;
    const shown = this.mails.flatMap(({ at, gist }): Block[] =>
      gist === null
        ? [`A mail that came on ${play.sayTime(at)} is not quoted here, in case it is a secret.`]
        : [`This came on ${play.sayTime(at)}:`, excerpt(gist)],
    );
    const lead =
      this.mails.length === 1
        ? "A mail in your name has not been played yet. If you sent it, reply yes. If not, reply no."
        : `${this.mails.length} mails in your name have not been played yet. If you sent them all, reply yes. If any is not yours, reply no.`;
    return {
      subject: `${CONFIRMATION_SUBJECT} ${code}`,
      blocks: [
        lead,
        ...shown,
        `${doubt} To avoid this question, send a move to the bot alone, in reply to its latest private letter to you.`,
      ],
    };
  }

  #save(): void {
    if (this.#fact)
      this.#delivery.keeper.store.facts.set(this.#fact, { mails: this.mails, letter: this.#letter });
  }
}
