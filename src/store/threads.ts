import { and, desc, eq, gte, sql } from "drizzle-orm";
import type { BetterSQLite3Database } from "drizzle-orm/better-sqlite3";
import { firstBy } from "./first-by.ts";
import { onDemand } from "./on-demand.ts";
import { outbox, threads } from "./schema.ts";

type Thread = typeof threads.$inferSelect;

/** Ancestors further up than this do not say what a reply is about. */
const MOST_ANCESTORS = 50;

/** What each mail was about, so that a reply can be read as being about the same. */
export class Threads {
  readonly #db: BetterSQLite3Database;
  readonly #add;
  readonly #byId;
  readonly #first;

  constructor(db: BetterSQLite3Database) {
    const [messageId, topic] = [sql.placeholder("messageId"), sql.placeholder("topic")];
    this.#db = db;
    this.#add = onDemand(() =>
      db
        .insert(threads)
        .values({
          messageId,
          topic,
          writtenAt: sql.placeholder("writtenAt"),
          subject: sql.placeholder("subject"),
        })
        .onConflictDoNothing(),
    );
    this.#byId = onDemand(() => db.select().from(threads).where(eq(threads.messageId, messageId)));
    this.#first = onDemand(() =>
      db
        .select({ messageId: threads.messageId })
        .from(threads)
        .where(eq(threads.topic, topic))
        .orderBy(firstBy(sql`rowid`, MOST_ANCESTORS)),
    );
  }

  add(thread: typeof threads.$inferInsert): void {
    this.#add().run({ subject: null, ...thread });
  }

  /** The nearest of these ancestors that was about something. */
  nearest(ancestors: readonly string[]): Thread | undefined {
    for (const messageId of ancestors.slice(0, MOST_ANCESTORS)) {
      const thread = this.#byId().get({ messageId });
      if (thread) return thread;
    }
    return undefined;
  }

  /** The Message-IDs of the first mails on a topic. */
  earliest(topic: string): string[] {
    return this.#first()
      .all({ topic })
      .map(({ messageId }) => messageId);
  }

  /** What a letter with this subject was about: the first since a time, or else the latest. */
  ofLetterTitled(subject: string, since?: number): Thread | undefined {
    const title = sql`${outbox.content} ->> 'subject'`;
    return this.#db
      .select({ thread: threads })
      .from(outbox)
      .innerJoin(threads, eq(threads.messageId, outbox.messageId))
      .where(and(sql`${title} in (${subject}, ${`Re: ${subject}`})`, gte(threads.writtenAt, since ?? 0)))
      .orderBy(since === undefined ? desc(outbox.id) : outbox.id)
      .get()?.thread;
  }
}
