/** What incoming mail shows of the fate of the bot's letters. */

import type { Play } from "../../engine/play.ts";
import { HOUR, MINUTE } from "../../english/durations.ts";
import { isServiceAddressOf } from "../../mail/reading/list-servers.ts";
import { type Bounce, readBounce } from "../../mail/transport/bounce.ts";
import { headerValue, splitMail } from "../../mail/transport/header-block.ts";
import type { Reading } from "../../mail/types.ts";
import type { MailRecord } from "../../store/inbox.ts";
import type { QueuedLetter } from "../../store/outbox.ts";
import type { Store } from "../../store/store.ts";
import { notePostReturned } from "../health.ts";
import type { Keeper } from "../keeper.ts";
import { holdAgain, journeyOf, noteJourney } from "./calls.ts";
import {
  goRoundList,
  goRoundListWithAll,
  isPost,
  noteAnswered,
  noteReturned,
  stopWatching,
} from "./watch.ts";

const FIRST_PAUSE = 15 * MINUTE;
/** Each try is counted against the mailbox, so only calls are tried often. */
const LONGEST_PAUSE = { call: HOUR, other: 12 * HOUR };
/** About five days, for a letter on which nothing waits. */
const MOST_BOUNCES = 15;
/** A bound on the look-ups that one mail can cause. */
const MOST_IDS = 10;

/** Call for every mail, before it is played. */
export function hearOfLetters(keeper: Keeper, play: Play, stored: MailRecord, reading: Reading): void {
  const { store, time } = keeper;
  if (!time.isLive) return;
  if (reading.kind === "message") noteAnswered(keeper, reading.message.thread);
  if (reading.kind === "own") {
    const letter = store.outbox.withMessageId(reading.messageId ?? "");
    if (letter === undefined || letter.kind === "private") return;
    notePostReturned(store);
    noteReturned(keeper, play, letter);
  }
  if (reading.kind !== "automatic") return;
  const raw = store.inbox.raw(stored.id);
  const isFromList = isListNotice(keeper, raw);
  if (!isFromList && !reading.isBounce) return;
  const bounce = readBounce(raw);
  const letter = letterBehind(store, bounce);
  if (bounce.isGoodNews) return;
  if (letter === undefined) {
    if (isFromList) goRoundListWithAll(keeper);
  } else if (isPost(keeper, letter)) {
    // Once a post has arrived, a bounce of it is only some subscriber's.
    if (stopWatching(store, letter.id)) goRoundList(keeper, letter.id);
  } else if (!isFromList) noteBounce(keeper, play, letter, bounce);
}

/** Message-IDs cannot be guessed, so an outsider cannot make up a bounce that counts. */
export function letterBehind({ outbox }: Store, { letterIds }: Bounce): QueuedLetter | undefined {
  for (const id of letterIds.slice(0, MOST_IDS)) {
    const letter = outbox.withMessageId(id);
    if (letter) return letter;
  }
  return undefined;
}

export function isListNotice({ config: { site } }: Keeper, raw: Buffer): boolean {
  const from = headerValue(splitMail(raw).fields, "from").toLowerCase();
  const address = /<([^<>]*)>$/.exec(from)?.[1] ?? from;
  if (site.list === null) return false;
  return isServiceAddressOf(site.list, address) || address === site.list.replace(/^[^@]*/, "sympa");
}

/** A dead mailbox among live ones changes nothing. A letter that reached nobody, or that the account cost, is sent again. */
function noteBounce({ store, config }: Keeper, play: Play, letter: QueuedLetter, bounce: Bounce): void {
  const journey = journeyOf(store, letter.id);
  const sentTo = journey.sentTo.length > 0 ? journey.sentTo : letter.recipients;
  const named = bounce.failedAmong(sentTo);
  // It is about the post, which has been sent to the players since.
  if (named.includes(config.site.list ?? "")) return;
  const bouncedFrom = [...new Set([...journey.bouncedFrom, ...(named.length > 0 ? named : sentTo)])];
  const hasReachedNobody = bouncedFrom.length >= sentTo.length;
  if (!hasReachedNobody && !bounce.blamesAccount) return noteJourney(store, letter.id, { bouncedFrom });

  const isOneDeadMailbox = sentTo.length === 1 && named.length > 0 && !bounce.blamesAccount;
  holdAgain(store, play, letter);
  const isCall = store.outbox.isAwaited(letter.id);
  if (isOneDeadMailbox && !isCall) return noteJourney(store, letter.id, { bouncedFrom });
  const isWaiting = letter.status === "queued";
  const missed = hasReachedNobody ? sentTo : sentTo.filter((address) => bouncedFrom.includes(address));
  const pause = Math.min(FIRST_PAUSE * 2 ** letter.tries, LONGEST_PAUSE[isCall ? "call" : "other"]);
  stopWatching(store, letter.id);
  noteJourney(store, letter.id, { sentTo, bouncedFrom, trouble: bounce.diagnosis });
  store.outbox.update(letter.id, {
    // The next digest tells everyone of a call that has failed.
    status: isOneDeadMailbox || (!isCall && letter.tries >= MOST_BOUNCES) ? "failed" : "queued",
    recipients: [
      ...new Set([...(isWaiting ? letter.recipients : []), ...(missed.length > 0 ? missed : sentTo)]),
    ],
    ...(!isWaiting && { tries: letter.tries + 1, nextTryAt: play.at + pause }),
    error: `It bounced: ${bounce.diagnosis}`,
  });
}
