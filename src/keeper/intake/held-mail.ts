/** A move with no proof of its author waits until they own it. */

import type { Notice } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import { topicsOpenIn } from "../../hearing/finds/queries.ts";
import { endHold, mailHeld, mailReleased } from "../../hearing/held-mail.ts";
import { foresee, givesAwaySecret, playPost } from "../../hearing/play-post.ts";
import { DAY, HOUR } from "../../english/durations.ts";
import { shorten } from "../../english/inflection.ts";
import { familyOf } from "../../mail/reading/copies.ts";
import type { Disposal } from "../../store/inbox.ts";
import { CONFIRMATION_SUBJECT } from "../outbox/subjects.ts";
import { consentIn } from "./consent.ts";
import type { Delivery } from "./delivery.ts";
import { errandFor, waitingDrafts } from "./errands.ts";
import { CODE, isSeenByOthers } from "./keys.ts";
import { keepForReminder } from "./unheard.ts";
import { WaitingList } from "./waiting.ts";

const UNPROVED_ANSWERS_AN_HOUR = 20;
const LONGEST_GIST = 1000;

export const SECOND_COPY: Disposal = {
  outcome: "ignored",
  reason: "It is a second copy of a mail already dealt with.",
};

const DISOWNED: Notice = {
  subject: "The held mail will not be played",
  blocks: [
    "It counts for nothing. If any of it was yours after all, send that again in reply to this letter.",
  ],
};

const SPENT_CODE: Notice = {
  subject: "Nothing is waiting for that confirmation",
  blocks: [
    "Its code is unknown or has been used, so nothing in your mail was played. To make a move, reply to this letter with it.",
  ],
};

/** What a held mail keeps of the game as it was when the mail came. */
export function openTopicsOf(game: Game): string {
  return JSON.stringify(topicsOpenIn(game));
}

/** An inquiry changes nothing, and its answer goes to the address on file, so it needs no proof. */
function answerUnproved(delivery: Delivery): Disposal {
  const { keeper, play, post, author, message } = delivery;
  if (!keeper.store.facts.claimOneOf(UNPROVED_ANSWERS_AN_HOUR, `unproved ${author}`, play.at, HOUR))
    return { outcome: "ignored", reason: "Too many questions have come in that name, with no proof." };
  const { outcome, reason, reply, draft, topic } = playPost(play, post);
  if (reply) delivery.answer(reply);
  // Otherwise anyone could spend a player's budget, by writing in their name.
  if (draft)
    waitingDrafts.add(keeper.store.facts, { ...errandFor(delivery, draft, topic), skipsDrafter: true });
  return { outcome, reason, duplicateKey: message.duplicateKey };
}

export function hold(delivery: Delivery, doubt: string): Disposal {
  const { keeper, play, post, message, stored } = delivery;
  const { player, subject, words } = post;
  const waiting = new WaitingList(delivery);
  if (waiting.copyOf(message.duplicateKey)) {
    if (waiting.withdrawChallenge()) waiting.ask();
    return SECOND_COPY;
  }
  const account = delivery.read();
  const { comesTo, topics } = foresee(play, post, account);
  if (comesTo === "answers") return answerUnproved(delivery);
  const { list, address: bot } = keeper.config.site;
  if (comesTo === "nothing" && (list !== null || player === null)) {
    const lateReminder = keepForReminder(delivery);
    if (!message.isPublic && player !== null) return answerUnproved(delivery);
    if (lateReminder) delivery.answer(lateReminder);
    return { outcome: "ignored", reason: "There is no move in it." };
  }

  // From the mail and not its row, so that a restored game gives it the same code.
  const label = `hold ${familyOf(message.duplicateKey)} ${stored.receivedAt} ${waiting.mails.length}`;
  const code = `confirm-${play.venue.secret(label).slice(0, 20)}`;
  const isQuoted = player !== null && !givesAwaySecret(play, post, account);
  const gist = isQuoted ? `Subject: ${shorten(subject, 200)}\n\n${shorten(words, LONGEST_GIST)}` : null;
  waiting.add({ id: stored.id, code, copyKey: message.duplicateKey, at: stored.receivedAt, doubt, gist });
  waiting.ask({ isCopyDue: list !== null && [list, bot].every((one) => message.recipients.includes(one)) });
  if (player !== null) play.record(mailHeld, { mail: stored.id, player, since: stored.receivedAt, topics });
  return { outcome: "held", reason: doubt, token: code, openTopics: openTopicsOf(play) };
}

/** A mail that has been played no longer waits, and nor does any copy of it that was held. */
export function stopWaiting(delivery: Delivery): void {
  const { keeper, play, stored, message } = delivery;
  endHold(play, stored.id);
  const waiting = new WaitingList(delivery);
  const copy = waiting.copyOf(message.duplicateKey);
  if (!copy) return;
  keeper.store.inbox.dispose(copy.id, { ...SECOND_COPY, messageId: message.messageId });
  waiting.drop([copy]);
  if (waiting.withdrawChallenge()) waiting.ask();
}

function disown({ keeper, play }: Delivery, mails: readonly number[]): void {
  const { inbox } = keeper.store;
  for (const id of mails) {
    const { messageId = null } = inbox.get(id) ?? {};
    inbox.dispose(id, { outcome: "held", reason: "Its supposed author disowned it.", messageId });
    endHold(play, id);
  }
}

/** Anyone who has seen a code could say yes with it. */
export function cancelShownCodes(delivery: Delivery): void {
  const { keeper, play, message, post, hasKey } = delivery;
  if (!hasKey || !isSeenByOthers(play, message)) return;
  const codes = new Set(message.allText.join(" ").match(new RegExp(CODE, "gi")));
  const mails = [...codes].flatMap((code) => keeper.store.inbox.heldWith(code.toLowerCase())?.id ?? []);
  disown(delivery, mails);
  if (mails.length > 0 && post.player !== null) play.tell({ player: post.player }, DISOWNED);
}

/**
 * Deals with a reply to a challenge, or returns null for any other mail. Its words are never read as moves: a "yes"
 * here must not become a vote in the held mail's thread. It speaks for the mails that its letter showed and for no
 * later one, which a forger could have slipped in.
 */
export function hearConfirmation(delivery: Delivery): Disposal | null {
  const { keeper, play, post, message, author } = delivery;
  const { inbox, facts } = keeper.store;
  const code = (CODE.exec(post.subject) ?? CODE.exec(post.words))?.[0].toLowerCase();
  if (code === undefined) return null;
  const { duplicateKey } = message;
  const newest = inbox.heldWith(code);
  if (!newest) {
    if (post.player !== null && facts.claimNotice(`spent ${author}`, play.at, HOUR))
      delivery.answer(SPENT_CODE);
    return { outcome: "ignored", reason: "Its confirmation code is unknown, or has been used." };
  }

  const consent = consentIn(post) ?? (isSeenByOthers(play, message) ? "no" : null);
  if (consent === null) {
    if (facts.claimNotice(`yes or no ${author}`, play.at, DAY))
      delivery.answer({
        subject: `${CONFIRMATION_SUBJECT} ${code}`,
        blocks: [
          "Your reply was neither a plain yes nor a no, so the mail is still held. Reply yes if you sent it.",
        ],
      });
    return { outcome: "unclear", reason: "It is neither a yes nor a no.", duplicateKey };
  }

  const waiting = new WaitingList(delivery);
  const shown = waiting.mails.slice(0, waiting.mails.findIndex(({ id }) => id === newest.id) + 1);
  const mails = shown.length > 0 ? shown.map(({ id }) => id) : [newest.id];
  waiting.remove(shown);
  if (shown.length > 0) waiting.ask();
  if (consent === "no") {
    disown(delivery, mails);
    delivery.answer(DISOWNED);
    return { outcome: "answered", reason: `It disowned held mail ${mails.join(", ")}.`, duplicateKey };
  }
  play.record(mailReleased, { mails });
  for (const id of mails) inbox.requeue(id, "[]");
  return {
    outcome: "played",
    reason: `It confirmed held mail ${mails.join(", ")}.`,
    duplicateKey,
    hasReleased: true,
  };
}
