/** Talk from a player whose vote is awaited may have been meant as that vote. */

import type { Notice } from "../../engine/document.ts";
import { isVerdict } from "../../engine/move.ts";
import { isOpen, topicOf, yetToVote } from "../../procedure/ballots/ballot.ts";
import { sayDeadline } from "../../procedure/ballots/lifecycle.ts";
import { reminder } from "../../procedure/ballots/reminders.ts";
import { threadBallot } from "../../procedure/ballots/targets.ts";
import { hasRemindersOn, noteUnheard } from "../outbox/reminders.ts";
import type { Delivery } from "./delivery.ts";

/** Keeps the words for the ballot's reminder. If that has gone already, returns one more, once. */
export function keepForReminder({ keeper: { store }, play, post }: Delivery): Notice | null {
  const { player, words } = post;
  const ballot = player === null || words.trim() === "" ? null : threadBallot(play, post);
  if (player === null || !ballot || isVerdict(ballot) || ballot.tie || ballot.votes.has(player)) return null;
  const topic = topicOf(ballot);
  noteUnheard(store, topic, player, words.trim());
  const isLate = isOpen(ballot) && yetToVote(ballot).includes(player) && hasRemindersOn(store, topic);
  return isLate && store.facts.claimNotice(`unheard ${topic} ${player}`, play.at, Infinity)
    ? reminder(play, ballot, player, sayDeadline(play, ballot))
    : null;
}
