/** What a mailbox shows of a game's earlier life. */

import type { Config } from "../config/schema.ts";
import { isLetterId } from "../keeper/lost-letters.ts";
import type { Recovery } from "../keeper/recovery.ts";
import { DAY } from "../english/durations.ts";
import { parseHead } from "../mail/reading/mime.ts";
import { readMail } from "../mail/reading/read-mail.ts";
import type { Cursor, Mailbox } from "../mail/transport/mailbox.ts";

/** Long enough to hold a post of any game that is still being played. */
const LOOK_BACK = 30 * DAY;

type Source = Pick<Mailbox, "fetch">;

interface Trace {
  readonly receivedAt: number;
  /** When the bot wrote it, if it is one of the bot's posts to the list. */
  readonly postedAt: number | null;
  /** It is a letter of the bot's, or a reply to one. */
  readonly isOfGame: boolean;
}

async function* tracesSince(mailbox: Source, { site, limits }: Config, since: number): AsyncGenerator<Trace> {
  let cursor: Cursor | null = null;
  for (let isComplete = false; !isComplete;) {
    const batch = await mailbox.fetch(cursor, since);
    [cursor, isComplete] = [batch.cursor, batch.complete];
    for (const { raw, receivedAt } of batch.mails) {
      const { headers } = await parseHead(raw);
      const reading = await readMail(raw, site, { ...limits, mailBytes: 0 });
      const isLetter = reading.kind === "own" && isLetterId(reading.messageId ?? "", site);
      const isPost = isLetter && headers.addresses("to").some(({ address }) => address === site.list);
      yield {
        receivedAt,
        postedAt: isPost ? Math.min(receivedAt, Date.parse(headers.first("date")) || receivedAt) : null,
        isOfGame: isLetter || headers.thread().some((id) => isLetterId(id, site)),
      };
    }
  }
}

/** Whether the mailbox has a game's letters, or replies to them. */
export async function holdsAGame(mailbox: Source, config: Config, now: number): Promise<boolean> {
  for await (const { isOfGame } of tracesSince(mailbox, config, now - LOOK_BACK)) if (isOfGame) return true;
  return false;
}

/**
 * Where the list sends the bot's posts back, the last of them shows how long the lost bot lived.
 * Elsewhere it is taken to have lived until the last mail.
 */
export async function traceLostBot(
  mailbox: Source,
  config: Config,
  { from, until }: Recovery,
): Promise<NonNullable<Recovery["traces"]>> {
  const posts: number[] = [];
  let [lastPost, lastMail] = [0, 0];
  for await (const { receivedAt, postedAt } of tracesSince(mailbox, config, from - LOOK_BACK)) {
    if (receivedAt > until) continue;
    lastMail = Math.max(lastMail, receivedAt);
    if (postedAt === null) continue;
    lastPost = Math.max(lastPost, receivedAt);
    posts.push(postedAt);
  }
  // The server's times leave out the fraction of a second.
  const toldUntil = (lastPost || lastMail) + 999;
  return { toldUntil, posts: posts.filter((at) => at >= from - 999).toSorted((a, b) => a - b) };
}
