import { DateTime } from "luxon";
import { loadConfig } from "../../config/load.ts";
import type { Config } from "../../config/schema.ts";
import { failedDeadlines, type FailedDeadline } from "../../keeper/failed-deadlines.ts";
import { UserError } from "../../config/user-error.ts";
import { list, section } from "../../engine/document.ts";
import { shorten } from "../../english/inflection.ts";
import { headerValue, splitMail } from "../../mail/transport/header-block.ts";
import { registry } from "../../mechanics/registry.ts";
import type { MailRecord } from "../../store/inbox.ts";
import type { QueuedLetter } from "../../store/outbox.ts";
import { Store } from "../../store/store.ts";
import { textOfMail } from "../mail.ts";
import { print, printBlocks } from "../output.ts";

const MOST_LISTED = 100;
const MOST_SHOWN = 100_000;
const SHOWN_HEADERS = ["from", "to", "cc", "date", "subject", "message-id", "authentication-results"];

async function withStore(
  path: string,
  look: (store: Store, config: Config) => Promise<void> | void,
): Promise<void> {
  const config = loadConfig(path);
  const store = Store.openToRead(config.database, registry);
  try {
    await look(store, config);
  } finally {
    store.close();
  }
}

function sayTime(time: number, { timezone }: Config): string {
  return DateTime.fromMillis(time, { zone: timezone }).toFormat("yyyy-MM-dd HH:mm");
}

/** Subjects and words stay out of a listing, since they may hold a throw, and the organiser may be playing. */
function sayMail(
  { id, outcome, isBounce, receivedAt, reason }: MailRecord,
  raw: Buffer,
  config: Config,
): string {
  const from = shorten(headerValue(splitMail(raw).fields, "From"), 100) || "nobody";
  return `mail ${id}, ${isBounce ? "a bounce" : (outcome ?? "waiting")}, ${sayTime(receivedAt, config)}, from ${from}. ${reason ?? ""}`;
}

function sayLetter(
  { id, kind, content, status, queuedAt, nextTryAt, recipients, error }: QueuedLetter,
  config: Config,
): string {
  const state = status === "queued" ? "waiting" : status;
  const untried =
    nextTryAt > 0
      ? `It gathers mail until ${sayTime(nextTryAt, config)}.`
      : "It waits for the bot, or for room under the cap.";
  const about = kind !== "private" && "subject" in content ? `"${content.subject}". ` : "";
  return `letter ${id}, ${state}, ${sayTime(queuedAt, config)}, to ${recipients.join(", ")}. ${about}${error ?? untried}`;
}

function sayDeadline({ what, at, error }: FailedDeadline, config: Config): string {
  return `${sayTime(at, config)}, ${what}. ${shorten(error.replace(/\s+/g, " "), 300)}`;
}

function capped(lines: readonly string[]): string[] {
  return lines.length > MOST_LISTED
    ? [...lines.slice(0, MOST_LISTED), "Older ones are left out."]
    : [...lines];
}

export function listTrouble(configPath: string): Promise<void> {
  return withStore(configPath, ({ inbox, outbox, facts }, config) => {
    const mail = inbox
      .troubled(MOST_LISTED + 1)
      .map((record) => sayMail(record, inbox.raw(record.id), config));
    const letters = outbox.unsent(MOST_LISTED + 1).map((letter) => sayLetter(letter, config));
    const deadlines = failedDeadlines({ facts }).map((failure) => sayDeadline(failure, config));
    printBlocks([
      ...section("Deadlines that were set aside", list(deadlines)),
      ...section("Mail that was not played", list(capped(mail))),
      ...section("Letters that have not gone out", list(capped(letters))),
      mail.length + letters.length === 0
        ? "No mail is held, has failed or has bounced, and every letter has gone out."
        : 'To look at one, use "nomicbot admin show", with "mail" or "letter" and its number.',
    ]);
  });
}

async function showMail({ inbox }: Store, config: Config, id: number): Promise<string> {
  const record = inbox.get(id);
  if (!record) throw new UserError(`There is no mail ${id}. The bot's log gives each mail's number.`);
  const raw = inbox.raw(id);
  const isTroubled = record.isBounce || record.outcome === "held" || record.outcome === "failed";
  if (!isTroubled) return sayMail(record, raw, config);
  const headers = splitMail(raw).fields.flatMap(({ name, source }) =>
    SHOWN_HEADERS.includes(name) ? [source] : [],
  );
  return [sayMail(record, raw, config), headers.join("\n"), await textOfMail(raw, config.limits)].join(
    "\n\n",
  );
}

async function showLetter({ inbox, outbox }: Store, config: Config, id: number): Promise<string> {
  const letter = outbox.get(id);
  if (!letter || letter.status === "sent")
    throw new UserError(`Letter ${id} is neither waiting nor failed. See "nomicbot admin list".`);
  const { content } = letter;
  const words =
    "mailId" in content
      ? [
          `It passes on a mail from ${content.authorName}:`,
          await textOfMail(inbox.raw(content.mailId), config.limits),
        ]
      : [`Subject: ${content.subject}`, content.text];
  return [sayLetter(letter, config), ...words].join("\n\n");
}

export function showTrouble(configPath: string, kind: "mail" | "letter", id: number): Promise<void> {
  return withStore(configPath, async (store, config) => {
    const text = await (kind === "mail" ? showMail : showLetter)(store, config, id);
    print(`${shorten(text.trimEnd(), MOST_SHOWN)}\n`);
  });
}
