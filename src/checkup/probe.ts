import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { composeMail } from "../mail/transport/compose.ts";
import type { Courier } from "../mail/transport/courier.ts";
import { headerValue, splitMail } from "../mail/transport/header-block.ts";
import type { Cursor, Mailbox } from "../mail/transport/mailbox.ts";
import { type Outgoing, OWN_HEADER } from "../mail/types.ts";
import { providerOf } from "../config/providers.ts";
import type { Config } from "../config/schema.ts";
import type { Finding } from "./finding.ts";

interface Connections {
  mailbox: Mailbox;
  courier: Courier;
  /** Emits "news" when the mailbox has some. */
  news: EventTarget;
}

const POLL_MS = 2000;

type Result = Omit<Finding, "name">;

/** Sends a mail through the list, or to the bot itself if there is none, and waits for it to come back. */
export async function sendProbe(
  config: Config,
  connections: Connections,
  timeoutMs: number,
): Promise<Result> {
  const { address, list } = config.site;
  const provider = providerOf(config);
  if (list === null || !provider?.hidesOwnPosts)
    return roundTrip(address, list ?? address, connections, timeoutMs);
  const result =
    (await refusalOf(probeLetter(address, list), connections)) ??
    (await roundTrip(address, address, connections, timeoutMs));
  const rest = `Another went to ${list}. ${provider.name} hides the bot's own posts from it, so ask a player whether that one came.`;
  return result.status === "ok" ? { ...result, message: `${result.message} ${rest}` } : result;
}

async function refusalOf(letter: Outgoing, { courier }: Connections): Promise<Result | null> {
  const { deferred, rejected } = await courier.send(
    letter.from.address,
    letter.to,
    await composeMail(letter),
  );
  const [refusal] = [...rejected, ...deferred];
  if (refusal === undefined) return null;
  const advice =
    rejected.length > 0
      ? "Check that address, and that the bot may write to it."
      : "Try again in a few minutes.";
  return {
    status: "failed",
    message: `The SMTP server would not take mail for ${refusal.address} (${refusal.reason}). ${advice}`,
  };
}

async function roundTrip(
  from: string,
  to: string,
  connections: Connections,
  timeoutMs: number,
): Promise<Result> {
  const letter = probeLetter(from, to);
  const { cursor } = await connections.mailbox.peek();
  const refusal = await refusalOf(letter, connections);
  if (refusal) return refusal;
  if (await comesBack(letter.messageId, cursor, connections, timeoutMs)) {
    return { status: "ok", message: `A mail to ${to} came back to the bot.` };
  }
  const advice =
    to === from
      ? "Check that imap is the mailbox of that address"
      : `Check that ${from} is subscribed, may post without moderation and gets its own posts`;
  return {
    status: "failed",
    message: `A mail to ${to} did not come back in ${Math.ceil(timeoutMs / 1000)} s. ${advice}, and look in its spam folder.`,
  };
}

function probeLetter(from: string, to: string): Outgoing {
  return {
    messageId: `<probe.${randomUUID()}${from.slice(from.lastIndexOf("@"))}>`,
    date: Date.now(),
    from: { address: from, name: "nomicbot" },
    to: [to],
    replyTo: null,
    subject: "A test from nomicbot",
    text: "The organiser is checking that the bot's mail gets through. There is nothing to do.\n",
    html: null,
    thread: [],
    isAnswer: false,
    isPost: to !== from,
    asList: null,
  };
}

async function comesBack(
  messageId: string,
  start: Cursor,
  { mailbox, news }: Connections,
  timeoutMs: number,
): Promise<boolean> {
  const deadline = performance.now() + timeoutMs;
  let cursor = start;
  for (;;) {
    const batch = await mailbox.fetch(cursor, 0);
    // Not by Message-ID, which some providers replace, nor by the body, since a bounce quotes the probe.
    if (batch.mails.some(({ raw }) => headerValue(splitMail(raw).fields, OWN_HEADER) === messageId))
      return true;
    const remaining = Math.ceil(deadline - performance.now());
    if (remaining <= 0) return false;
    cursor = batch.cursor;
    if (batch.complete) await nextNews(news, Math.min(remaining, POLL_MS));
  }
}

async function nextNews(news: EventTarget, atMostMs: number): Promise<void> {
  await once(news, "news", { signal: AbortSignal.timeout(atMostMs) }).catch(() => undefined);
}
