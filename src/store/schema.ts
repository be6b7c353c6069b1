import { sql } from "drizzle-orm";
import { blob, index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";

/** Single facts about the installation, as JSON. The seed is here, and so never in the log. */
export const facts = sqliteTable("facts", {
  name: text("name").primaryKey(),
  value: text("value").notNull(),
});

/** The record of the game. Rows are only ever added, except by an upgrade. */
export const events = sqliteTable(
  "events",
  {
    seq: integer("seq").primaryKey(),
    at: integer("at").notNull(),
    type: text("type").notNull(),
    version: integer("version").notNull(),
    key: text("key"),
    rule: integer("rule"),
    mailId: integer("mail_id"),
    data: text("data").notNull(),
  },
  (table) => [
    index("events_by_type").on(table.type),
    index("events_by_key")
      .on(table.type, table.key)
      .where(sql`key is not null`),
  ],
);

/** The state as of one event, so that start-up need not fold the whole log. It can always be thrown away. */
export const snapshot = sqliteTable("snapshot", {
  id: integer("id").primaryKey(),
  seq: integer("seq").notNull(),
  seal: text("seal").notNull(),
  state: blob("state", { mode: "buffer" }).notNull(),
});

export const OUTCOMES = ["played", "answered", "refused", "unclear", "held", "ignored", "failed"] as const;

export const mail = sqliteTable(
  "mail",
  {
    id: integer("id").primaryKey(),
    receivedAt: integer("received_at").notNull(),
    /** Of the raw bytes, to know the mail again when a mailbox is renumbered. */
    hash: text("hash").notNull(),
    /** The size of a mail that was too large to download. */
    oversize: integer("oversize"),
    /** Null until it has been dealt with. */
    outcome: text("outcome", { enum: OUTCOMES }),
    reason: text("reason"),
    tries: integer("tries").notNull().default(0),
    messageId: text("message_id"),
    author: text("author"),
    duplicateKey: text("duplicate_key"),
    isBounce: integer("is_bounce", { mode: "boolean" }).notNull().default(false),
    /** The single-use code that releases it while it is held. */
    token: text("token"),
    /** It was held, and its author or the organiser has vouched for it since. */
    isReleased: integer("is_released", { mode: "boolean" }).notNull().default(false),
    /** Once it has been held or set aside: what was open at the time, as JSON. */
    openTopics: text("open_topics"),
  },
  (table) => [
    index("mail_pending")
      .on(table.id)
      .where(sql`outcome is null`),
    index("mail_by_hash").on(table.hash),
    index("mail_by_author").on(table.author, table.receivedAt),
    index("mail_by_duplicate_key")
      .on(table.duplicateKey)
      .where(sql`duplicate_key is not null`),
    index("mail_by_token")
      .on(table.token)
      .where(sql`token is not null`),
  ],
);

/** Apart from `mail`, so that marking a mail does not rewrite its bytes. */
export const rawMail = sqliteTable("raw_mail", {
  id: integer("id").primaryKey(),
  raw: blob("raw", { mode: "buffer" }).notNull(),
});

/** What each mail, the bot's or a player's, was about. */
export const threads = sqliteTable(
  "threads",
  {
    messageId: text("message_id").primaryKey(),
    topic: text("topic").notNull(),
    writtenAt: integer("written_at").notNull(),
    /** By which a reply that has changed the subject is known. */
    subject: text("subject"),
  },
  (table) => [index("threads_by_topic").on(table.topic)],
);

export const outbox = sqliteTable(
  "outbox",
  {
    id: integer("id").primaryKey(),
    messageId: text("message_id").notNull(),
    kind: text("kind", { enum: ["announcement", "digest", "private", "relay"] }).notNull(),
    /** Those who have yet to be sent it, as JSON. */
    recipients: text("recipients").notNull(),
    /** All that is needed to build its MIME, as JSON. */
    content: text("content").notNull(),
    queuedAt: integer("queued_at").notNull(),
    status: text("status", { enum: ["queued", "sent", "failed"] }).notNull(),
    tries: integer("tries").notNull().default(0),
    nextTryAt: integer("next_try_at").notNull().default(0),
    error: text("error"),
  },
  (table) => [
    index("outbox_unsent")
      .on(table.id)
      .where(sql`status <> 'sent'`),
  ],
);

/** Windows that cannot expire, because the letter that announces them has not gone out. */
export const unannounced = sqliteTable(
  "unannounced",
  { window: text("window").primaryKey(), letterId: integer("letter_id").notNull() },
  (table) => [index("unannounced_by_letter").on(table.letterId)],
);

/** When each kind of notice last went to an address, for those that must not repeat. */
export const notices = sqliteTable("notices", {
  key: text("key").primaryKey(),
  sentAt: integer("sent_at").notNull(),
});

/** What the organiser has asked of whichever process holds the game's lock. */
export const requests = sqliteTable(
  "requests",
  {
    id: integer("id").primaryKey(),
    request: text("request").notNull(),
    /** Null until it has been played. */
    result: text("result"),
  },
  (table) => [
    index("requests_pending")
      .on(table.id)
      .where(sql`result is null`),
  ],
);
