/** Too much mail from one author, and robots that no header gives away. */

import { hash } from "node:crypto";
import { z } from "zod";
import { DAY, HOUR } from "../../english/durations.ts";
import { defineFact } from "../../store/facts.ts";
import type { Disposal } from "../../store/inbox.ts";
import { consentIn } from "./consent.ts";
import type { Delivery } from "./delivery.ts";
import { openTopicsOf } from "./held-mail.ts";

/** People repeat a word or two, but not a whole sentence. */
const FEWEST_LETTERS_IN_A_FORM = 15;
const MOST_REPEATS = 2;
/** In an hour. Talk beyond this is gathered, which starves a loop and loses nothing. */
const MOST_QUICK_REPLIES = 8;

export function holdFlood(delivery: Delivery): Disposal | null {
  const { keeper, play, stored, author } = delivery;
  const { inbox, facts } = keeper.store;
  const limit = keeper.config.limits.mailsPerHour;
  if (inbox.countFrom(author, stored.receivedAt - HOUR) < limit) return null;
  if (facts.claimNotice(`flood ${author}`, stored.receivedAt, HOUR))
    delivery.answer({
      subject: "Your mail is being held",
      blocks: [
        `You have sent more than ${limit} mails within an hour, which is the limit. The rest are held and not played, with no further notice. Send again what matters once the hour has passed.`,
      ],
    });
  return {
    outcome: "held",
    reason: `Its author is past the limit of ${limit} mails an hour.`,
    openTopics: openTopicsOf(play),
  };
}

/** A form letter is the same each time, but for its numbers and the subject that it echoes. */
function formOf({ post: { words, subject } }: Delivery): string | null {
  const letters = words.replaceAll(subject, "").replace(/\P{L}/gu, "");
  return letters.length < FEWEST_LETTERS_IN_A_FORM ? null : hash("sha256", letters, "base64url").slice(0, 12);
}

function isReplyToBot({ post, message }: Delivery): boolean {
  return post.player !== null && !post.isPublic && (post.isReply || message.thread.length > 0);
}

function idleRepliesOf({ author }: Delivery) {
  return defineFact(
    `idle replies ${author}`,
    z.array(z.object({ at: z.number(), form: z.string().nullable() })),
  );
}

function idleRepliesWithin(span: number, delivery: Delivery): { at: number; form: string | null }[] {
  const { keeper, play } = delivery;
  return (keeper.store.facts.get(idleRepliesOf(delivery)) ?? []).filter(({ at }) => play.at - at < span);
}

/** Notes a mail that played nothing, and says whether its author is answering letters as fast as a robot. */
export function noteIdleMail(delivery: Delivery): boolean {
  if (!isReplyToBot(delivery)) return false;
  const isHasty = idleRepliesWithin(HOUR, delivery).length >= MOST_QUICK_REPLIES;
  const replies = [...idleRepliesWithin(DAY, delivery), { at: delivery.play.at, form: formOf(delivery) }];
  delivery.keeper.store.facts.set(idleRepliesOf(delivery), replies.slice(-MOST_QUICK_REPLIES));
  return isHasty;
}

export function dropRepeat(delivery: Delivery): Disposal | null {
  const { keeper, play, author, post } = delivery;
  const form = isReplyToBot(delivery) ? formOf(delivery) : null;
  if (
    form === null ||
    idleRepliesWithin(DAY, delivery).filter((one) => one.form === form).length < MOST_REPEATS
  )
    return null;
  if (delivery.read().finds.length > 0 || consentIn(post) !== null) return null;
  if (keeper.store.facts.claimNotice(`repeats ${author}`, play.at, 7 * DAY))
    delivery.answer({
      subject: "Your mail looks automatic",
      blocks: [
        "The same reply has come from you three times today, so the bot is ignoring it. Any other words are read as usual.",
      ],
    });
  return { outcome: "ignored", reason: "It repeats its author's last replies, as an autoresponder does." };
}
