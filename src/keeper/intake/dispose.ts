import type { Play } from "../../engine/play.ts";
import { endHold } from "../../hearing/held-mail.ts";
import { playPost } from "../../hearing/play-post.ts";
import { areCopies, familyOf } from "../../mail/reading/copies.ts";
import type { Reading } from "../../mail/types.ts";
import { wantsLess } from "../../reports/asked/less-mail.ts";
import type { Disposal, MailRecord } from "../../store/inbox.ts";
import type { Keeper } from "../keeper.ts";
import { hearOfLetters } from "../outbox/returns.ts";
import { doubtOn, learnFromOwnLetter } from "../trust.ts";
import { aliasOf } from "./aliases.ts";
import { type Arrival, Delivery } from "./delivery.ts";
import { withOfferDoubted } from "./doubted-offers.ts";
import { errandFor, waitingDrafts } from "./errands.ts";
import { dropRepeat, holdFlood, noteIdleMail } from "./floods.ts";
import { cancelShownCodes, hearConfirmation, hold, SECOND_COPY, stopWaiting } from "./held-mail.ts";
import { offerAnsweredBy } from "./kept-offers.ts";
import { spendKeys, withKeysMadeSafe } from "./keys.ts";
import { hearChange, replyToOffer, seekOffer } from "./offer-mail.ts";
import type { Offers } from "./offers.ts";
import { spread } from "./spread.ts";
import { continueThread } from "./threading.ts";
import { keepForReminder } from "./unheard.ts";
import { disposeOfUnreadable } from "./unplayable.ts";
import { hearLeaveToPassOn, replyWithholding } from "./withholding.ts";

function deliveryOf(arrival: Arrival): Delivery {
  const asWritten = new Delivery(arrival, null);
  const alias = aliasOf(arrival.play, arrival.message.author.address);
  // Two players may share a mailbox, each with a tag of their own.
  const asksToJoin = (): boolean =>
    asWritten.read().finds.some(({ type }) => type.decideForStranger && !type.isInquiry);
  return alias === null || asksToJoin() ? asWritten : new Delivery(arrival, alias);
}

function isCopy({ keeper, message: { duplicateKey } }: Delivery): boolean {
  return keeper.store.inbox.keysUnder(familyOf(duplicateKey)).some((key) => areCopies(key, duplicateKey));
}

function played(delivery: Delivery, offers: Offers): Disposal {
  const { keeper, play, message, author } = delivery;
  const { store } = keeper;
  const offer = offerAnsweredBy(delivery);
  const post = offer ? replyToOffer(delivery.post, offer) : delivery.post;
  const answered = offer ? hearChange(delivery, { reply: post, offer }, offers) : hearLeaveToPassOn(delivery);
  if (answered) return answered;
  const heard = playPost(play, withOfferDoubted(delivery, post, offer));
  const result = offer ? { ...heard, isPrivate: true } : heard;
  const { outcome, reason, topic, isShrug, isMereReceipt } = result;
  const known = { duplicateKey: message.duplicateKey, author };
  const isHasty = outcome !== "played" && noteIdleMail(delivery);
  const lateReminder = outcome === "played" || outcome === "answered" ? null : keepForReminder(delivery);
  // Answering every one could keep up an endless exchange with an autoresponder.
  if (isShrug && isHasty) return { outcome: "ignored", reason: "There is no move in it.", ...known };
  // A ballot may have been waiting for this mail, and its close belongs in the same letter.
  stopWaiting(delivery);
  play.settle();
  continueThread(store, message, post, { topic, now: play.now });
  spread(delivery, result, { isHasty });
  const answer = replyWithholding(delivery, result) ?? lateReminder;
  const isUnwanted =
    result.reply !== null && isMereReceipt && post.player !== null && wantsLess(play, post.player);
  if (answer && !isUnwanted)
    delivery.answer({ ...(topic !== null && { topic }), ...answer }, { isReceipt: outcome === "played" });
  if (result.draft) waitingDrafts.add(store.facts, errandFor(delivery, result.draft, topic));
  else seekOffer(delivery, result, offers);
  return { outcome, reason, ...known };
}

/** The first guard with an answer decides. A mail that was held and released has passed them. */
function disposeOfMessage(delivery: Delivery, offers: Offers): Disposal {
  const { keeper, play, stored, message, alias } = delivery;
  const isReplyToPrivateLetter = spendKeys(delivery);
  if (isCopy(delivery)) return SECOND_COPY;
  if (stored.isReleased) return played(delivery, offers);
  const settled = hearConfirmation(delivery) ?? dropRepeat(delivery);
  if (settled) return settled;
  cancelShownCodes(delivery);
  const doubt = isReplyToPrivateLetter
    ? null
    : (doubtOn(keeper, message.credentials, play.at) ?? alias?.doubt);
  if (doubt) return hold(delivery, doubt);
  return holdFlood(delivery) ?? played(delivery, offers);
}

/** Decides what becomes of a mail, playing its moves if it has any. */
export function dispose(
  keeper: Keeper,
  play: Play,
  stored: MailRecord,
  reading: Reading,
  offers: Offers,
): Disposal {
  hearOfLetters(keeper, play, stored, reading);
  switch (reading.kind) {
    case "own":
      learnFromOwnLetter(keeper, reading, play.at);
      return { outcome: "ignored", reason: "It is the bot's own post." };
    case "automatic":
      return { outcome: "ignored", reason: reading.reason, isBounce: reading.isBounce };
    case "unreadable":
      return disposeOfUnreadable(keeper, play, reading);
    case "message": {
      const arrival = { keeper, play, stored, ...withKeysMadeSafe(play, reading.message) };
      const disposal = disposeOfMessage(deliveryOf(arrival), offers);
      if (stored.isReleased) endHold(play, stored.id);
      return disposal;
    }
  }
}
