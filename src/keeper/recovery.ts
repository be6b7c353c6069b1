/** Rebuilds from the mailbox what a game did after the copy that it was restored from. */

import { z } from "zod";
import { type Block, list, section } from "../engine/document.ts";
import { isOver } from "../engine/lifetime.ts";
import type { Play } from "../engine/play.ts";
import { agendaHook } from "../engine/reporting.ts";
import { SECOND } from "../english/durations.ts";
import { isOpen } from "../procedure/ballots/ballot.ts";
import { lapse } from "../procedure/ballots/lifecycle.ts";
import { faultInRevising } from "../procedure/proposals/revise.ts";
import { liveProposals } from "../procedure/table/proposal.ts";
import { standInsSince } from "../procedure/table/stand-in.ts";
import { cup, roll } from "../world/dice/cup.ts";
import { reveal } from "../world/dice/proof.ts";
import { defineFact, type Facts } from "../store/facts.ts";
import type { Store } from "../store/store.ts";
import { letRun } from "./outbox/calls.ts";

const recoverySchema = z.object({
  /** The lost stretch: from the copy's last event to the restore. */
  from: z.number(),
  until: z.number(),
  /** What the mailbox shows of the lost bot's work. Null until it has been searched. */
  traces: z
    .object({
      /** Letters up to this time are taken to have gone. */
      toldUntil: z.number(),
      /** When it wrote each of its posts to the list, in order. */
      posts: z.array(z.number()),
    })
    .nullable(),
});
export type Recovery = z.infer<typeof recoverySchema>;

export const RECOVERY = defineFact("recovery", recoverySchema.nullable());
/** Players may hold letters whose Message-IDs this game never saw. */
export const HAS_LOST_LETTERS = defineFact("has-lost-letters", z.boolean());

export function beginRecovery(facts: Facts, from: number, until: number): void {
  facts.set(RECOVERY, { from: facts.get(RECOVERY)?.from ?? from, until, traces: null });
  facts.set(HAS_LOST_LETTERS, true);
}

/** When the lost bot came to something that it posted about. It may have been stopped, or run by cron. */
export function timeOfPosting({ traces }: Recovery, at: number): number {
  return Math.max(at, traces?.posts.find((written) => written > at - SECOND) ?? at);
}

/** Marks as sent the letters that the lost bot will have sent, and lets the windows that wait on them run. */
export function passOverToldLetters(store: Store, { traces }: Recovery): void {
  if (traces === null) return;
  for (const { id, queuedAt } of store.outbox.due(traces.toldUntil, -1)) {
    if (queuedAt > traces.toldUntil) continue;
    store.outbox.markSent(id);
    letRun(store, id);
  }
}

/** Clears the way for each proposal whose wording is lost to be put again, and says how. */
function releaseStandIns(play: Play, since: number): string[] {
  return standInsSince(play, since).map(({ number, name, proponent }) => {
    const lost = `${proponent} took a wording that the bot offered for proposal #${number} (${name}), and it is lost.`;
    const sendAs = (lead: string): string =>
      `${proponent} can send it again under the subject "${lead}: ${name}", and then everyone must vote afresh.`;
    const live = liveProposals(play).find(({ proposal }) => proposal.number === number);
    if (live && !isOpen(live.ballot) && !faultInRevising(play, live, { player: proponent, held: null }))
      return `${lost} ${sendAs("Amended Proposal")}`;
    if (live) lapse(play, live.ballot, "its wording is lost");
    return `${lost} So that proposal has changed nothing, whatever its votes. ${sendAs("Proposal")}`;
  });
}

function sayLosses(play: Play, { from, traces }: Recovery, wordings: readonly string[]): string[] {
  const toldUntil = traces?.toldUntil ?? from;
  return [
    "Whatever the organiser did in that time with admin commands is lost, and must be done again. So is any mail that has left the bot's mailbox.",
    ...(play.venue.hasDrafter ? ["The wordings that the drafter offered in that time are lost too."] : []),
    ...wordings,
    (traces?.posts.length ?? 0) > 0
      ? "Results and rolls are as you were told, unless they hung on one of those."
      : "Results and rolls are as you were told, unless they hung on one of those, or on the bot's having been stopped or late.",
    toldUntil > from
      ? `Letters up to ${play.sayTime(toldUntil)} are taken to have reached you, and are not sent again. If a mail of yours went unanswered, write "status". A later letter may come twice.`
      : "A letter from that time may come twice.",
  ];
}

/** The lost bot may have revealed secrets that this one has yet to use, so it takes one that no copy has had. */
function renewDice(play: Play): Block[] {
  if (isOver(play)) return [];
  // Secrets are otherwise numbered one a day at most, so none has had a number as high as this.
  const epoch = Math.max(play.get(cup).epoch + 1, Math.floor(play.now / SECOND));
  // The numbers of the rolls tie each secret to the next, so none may go without one.
  if (!play.get(cup).isUsed) roll(play, { count: 1, sides: 6, plus: 0 }, "only to retire this secret", null);
  return section("Dice", reveal(play, epoch));
}

export function announceRecovery(play: Play, recovery: Recovery, organiser: string | null): void {
  const subject = "The game has been restored from a backup";
  const account = [
    `The bot lost its record of the game after ${play.sayTime(recovery.from)}. It has rebuilt it from its mailbox, playing each mail as of its arrival, with the same deadlines and the same dice. Nothing is reopened.`,
    ...list(sayLosses(play, recovery, releaseStandIns(play, recovery.from))),
  ];
  // A lapse may end a turn, or let the next vote start.
  play.settle();
  const agenda = section("Open now", play.registry.gather(agendaHook, play));
  play.announce({ subject, blocks: [...account, ...agenda, ...renewDice(play)] });
  if (organiser !== null) play.tell({ address: organiser }, { subject, blocks: account });
}
