import {
  and,
  count,
  desc,
  eq,
  gt,
  inArray,
  lt,
  lte,
  max,
  min,
  ne,
  notInArray,
  sql,
  type SQL,
} from "drizzle-orm";
import type { BetterSQLite3Database } from "drizzle-orm/better-sqlite3";
import { z } from "zod";
import { firstBy } from "./first-by.ts";
import { onDemand } from "./on-demand.ts";
import { outbox, unannounced } from "./schema.ts";

const contentSchema = z.union([
  z.object({
    sender: z.string(),
    to: z.string(),
    replyTo: z.string().nullable(),
    subject: z.string(),
    text: z.string(),
    html: z.string().nullable(),
    thread: z.array(z.string()),
    isAnswer: z.boolean(),
  }),
  /** A player's mail, to be passed on. */
  z.object({ sender: z.string(), mailId: z.int(), authorName: z.string() }),
]);
export type Content = z.infer<typeof contentSchema>;

type Row = typeof outbox.$inferSelect;

export interface QueuedLetter extends Omit<Row, "recipients" | "content"> {
  recipients: string[];
  content: Content;
}

export type NewLetter = Pick<QueuedLetter, "messageId" | "kind" | "recipients" | "content" | "queuedAt"> & {
  nextTryAt?: number;
};
type Progress = Pick<QueuedLetter, "status"> &
  Partial<Pick<QueuedLetter, "recipients" | "tries" | "nextTryAt" | "error" | "content">>;

/** How many letters back a bounce or a returning post is looked for. */
const RECENT = 20_000;

const IS_UNSENT = sql`status <> 'sent'`;
const IS_QUEUED = and(IS_UNSENT, eq(outbox.status, "queued"));
const IS_FAILED = and(IS_UNSENT, eq(outbox.status, "failed"));

function decode(row: Row): QueuedLetter {
  return {
    ...row,
    recipients: z.array(z.string()).parse(JSON.parse(row.recipients)),
    content: contentSchema.parse(JSON.parse(row.content)),
  };
}

function prepareQueries(db: BetterSQLite3Database) {
  const given = sql.placeholder;
  return {
    lastId: onDemand(() => db.select({ id: max(outbox.id) }).from(outbox)),
    add: onDemand(() =>
      db.insert(outbox).values({
        messageId: given("messageId"),
        kind: given("kind"),
        recipients: given("recipients"),
        content: given("content"),
        queuedAt: given("queuedAt"),
        nextTryAt: given("nextTryAt"),
        status: "queued",
      }),
    ),
    due: onDemand(() =>
      db
        .select()
        .from(outbox)
        .where(and(IS_QUEUED, lte(outbox.nextTryAt, given("now")), gt(outbox.id, given("after"))))
        .orderBy(firstBy(outbox.id, given("limit"))),
    ),
    nextTry: onDemand(() =>
      db
        .select({ at: min(outbox.nextTryAt) })
        .from(outbox)
        .where(IS_QUEUED),
    ),
    markSent: onDemand(() =>
      db
        .update(outbox)
        .set({ status: "sent", error: null, nextTryAt: sql`${given("at")}` })
        .where(eq(outbox.id, given("id"))),
    ),
    hold: onDemand(() =>
      db
        .insert(unannounced)
        .values({ window: given("window"), letterId: given("letterId") })
        .onConflictDoUpdate({ target: unannounced.window, set: { letterId: sql`excluded.letter_id` } }),
    ),
    isHeld: onDemand(() =>
      db
        .select()
        .from(unannounced)
        .where(eq(unannounced.window, given("window"))),
    ),
    awaiting: onDemand(() =>
      db
        .select()
        .from(unannounced)
        .where(eq(unannounced.letterId, given("id"))),
    ),
    release: onDemand(() =>
      db
        .delete(unannounced)
        .where(eq(unannounced.letterId, given("id")))
        .returning(),
    ),
  };
}

/** Letters to send, and the windows that wait on them. */
export class Outbox {
  readonly #db: BetterSQLite3Database;
  readonly #queries: ReturnType<typeof prepareQueries>;

  constructor(db: BetterSQLite3Database) {
    this.#db = db;
    this.#queries = prepareQueries(db);
  }

  nextId(): number {
    return (this.#queries.lastId().get()?.id ?? 0) + 1;
  }

  add(letter: NewLetter, windows: readonly string[] = []): void {
    const row = {
      nextTryAt: 0,
      ...letter,
      recipients: JSON.stringify(letter.recipients),
      content: JSON.stringify(letter.content),
    };
    const letterId = Number(this.#queries.add().run(row).lastInsertRowid);
    for (const window of windows) this.hold(window, letterId);
  }

  /** Keeps a window from running out until the letter is released. */
  hold(window: string, letterId: number): void {
    this.#queries.hold().run({ window, letterId });
  }

  withMessageId(messageId: string): QueuedLetter | undefined {
    const where = and(gt(outbox.id, this.nextId() - RECENT), eq(outbox.messageId, messageId));
    const row = this.#db.select().from(outbox).where(where).orderBy(desc(outbox.id)).limit(1).get();
    return row && decode(row);
  }

  get(id: number): QueuedLetter | undefined {
    const row = this.#db.select().from(outbox).where(eq(outbox.id, id)).get();
    return row && decode(row);
  }

  due(now: number, limit: number, after = 0): QueuedLetter[] {
    return this.#queries.due().all({ now, limit, after }).map(decode);
  }

  nextTryAt(): number | null {
    return this.#queries.nextTry().get()?.at ?? null;
  }

  /** Queued or failed, newest first. */
  unsent(limit: number): QueuedLetter[] {
    return this.#db
      .select()
      .from(outbox)
      .where(IS_UNSENT)
      .orderBy(desc(outbox.id))
      .limit(limit)
      .all()
      .map(decode);
  }

  /** How many recipients the queued letters have, in all. */
  owed(): number {
    const recipients = sql<number>`total(json_array_length(${outbox.recipients}))`;
    return this.#db.select({ recipients }).from(outbox).where(IS_QUEUED).get()?.recipients ?? 0;
  }

  /** Whether a digest is queued that no server has yet passed judgement on. */
  hasUntriedDigest(): boolean {
    const where = and(IS_QUEUED, eq(outbox.kind, "digest"), eq(outbox.tries, 0));
    return this.#db.select({ id: outbox.id }).from(outbox).where(where).get() !== undefined;
  }

  #count(where: SQL | undefined): number {
    return this.#db.select({ count: count() }).from(outbox).where(where).get()?.count ?? 0;
  }

  countFailed(since: number): number {
    return this.#count(and(IS_FAILED, gt(outbox.queuedAt, since)));
  }

  /** Whether a letter has failed without which some window cannot close. */
  hasFailedCall(): boolean {
    return this.#count(and(IS_FAILED, this.#isAwaited())) > 0;
  }

  /** The letters that a server has put off several times, while later ones have gone by. */
  countPutOff(): number {
    return this.#count(and(IS_QUEUED, gt(outbox.tries, 3)));
  }

  #isAwaited(): SQL {
    return inArray(outbox.id, this.#db.select({ id: unannounced.letterId }).from(unannounced));
  }

  isAwaited(id: number): boolean {
    return this.windowsAwaiting(id).length > 0;
  }

  windowsAwaiting(id: number): string[] {
    return this.#queries
      .awaiting()
      .all({ id })
      .map(({ window }) => window);
  }

  /** The letters on which windows wait. */
  awaited(): number[] {
    return this.#db
      .selectDistinct({ id: unannounced.letterId })
      .from(unannounced)
      .all()
      .map(({ id }) => id);
  }

  /** Its `nextTryAt` becomes the time at which it went, where that is known. */
  markSent(id: number, at: number = 0): void {
    this.#queries.markSent().run({ id, at });
  }

  update(id: number, { recipients, content, ...progress }: Progress): void {
    this.#db
      .update(outbox)
      .set({
        ...progress,
        ...(recipients && { recipients: JSON.stringify(recipients) }),
        ...(content && { content: JSON.stringify(content) }),
      })
      .where(eq(outbox.id, id))
      .run();
  }

  isUnannounced(window: string): boolean {
    return this.#queries.isHeld().get({ window }) !== undefined;
  }

  /** Lets the windows that waited on a letter run, and returns them. */
  release(id: number): string[] {
    return this.#queries
      .release()
      .all({ id })
      .map(({ window }) => window);
  }

  /** Makes the windows that wait on older letters, failed or dismissed, wait on this one. */
  takeOverFailedCalls(id: number, onTheirWay: number[]): void {
    const failed = this.#db
      .select({ id: outbox.id })
      .from(outbox)
      .where(
        and(
          this.#isAwaited(),
          lt(outbox.id, id),
          ne(outbox.status, "queued"),
          notInArray(outbox.id, onTheirWay),
        ),
      );
    this.#db.update(unannounced).set({ letterId: id }).where(inArray(unannounced.letterId, failed)).run();
  }
}
