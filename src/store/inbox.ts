import { hash } from "node:crypto";
import { and, between, count, desc, eq, gt, inArray, isNull, lte, max, or, sql } from "drizzle-orm";
import type { BetterSQLite3Database } from "drizzle-orm/better-sqlite3";
import { firstBy } from "./first-by.ts";
import { onDemand } from "./on-demand.ts";
import { mail, rawMail, type OUTCOMES } from "./schema.ts";

export type Outcome = (typeof OUTCOMES)[number];
export type MailRecord = typeof mail.$inferSelect;

interface Arrival {
  raw: Buffer;
  receivedAt: number;
  /** Its size, if it was too large to download and `raw` is only its headers. */
  oversize?: number;
}

/** What became of a mail. */
export interface Disposal extends Partial<
  Pick<MailRecord, "messageId" | "author" | "duplicateKey" | "isBounce" | "token" | "openTopics">
> {
  outcome: Outcome;
  reason: string;
  /** It put a held mail back to be played. */
  hasReleased?: boolean;
}

/** How far back health looks, which it does too often to read the whole table. */
const RECENT = 2000;

const UNSET = {
  messageId: null,
  author: null,
  duplicateKey: null,
  isBounce: false,
  token: null,
  openTopics: null,
};

function prepareQueries(db: BetterSQLite3Database) {
  const given = (name: string) => sql`${sql.placeholder(name)}`;
  const id = sql.placeholder("id");
  return {
    add: onDemand(() =>
      db.insert(mail).values({
        receivedAt: sql.placeholder("receivedAt"),
        hash: sql.placeholder("hash"),
        oversize: sql.placeholder("oversize"),
      }),
    ),
    addRaw: onDemand(() => db.insert(rawMail).values({ id, raw: sql.placeholder("raw") })),
    get: onDemand(() => db.select().from(mail).where(eq(mail.id, id))),
    raw: onDemand(() => db.select().from(rawMail).where(eq(rawMail.id, id))),
    pending: onDemand(() =>
      db
        .select({ record: mail, size: sql<number>`length(${rawMail.raw})` })
        .from(mail)
        .innerJoin(rawMail, eq(rawMail.id, mail.id))
        .where(isNull(mail.outcome))
        .orderBy(firstBy(mail.id, sql.placeholder("limit"))),
    ),
    dispose: onDemand(() =>
      db
        .update(mail)
        .set({
          outcome: given("outcome"),
          reason: given("reason"),
          messageId: given("messageId"),
          author: given("author"),
          duplicateKey: given("duplicateKey"),
          isBounce: given("isBounce"),
          token: given("token"),
          openTopics: sql`coalesce(${mail.openTopics}, ${sql.placeholder("openTopics")})`,
        })
        .where(eq(mail.id, id)),
    ),
    trim: onDemand(() =>
      db
        .update(rawMail)
        .set({ raw: sql`substr(${rawMail.raw}, 1, ${given("bytes")})` })
        .where(and(eq(rawMail.id, id), gt(sql`length(${rawMail.raw})`, given("bytes")))),
    ),
    duplicate: onDemand(() =>
      db
        .select({ key: mail.duplicateKey })
        .from(mail)
        .where(between(mail.duplicateKey, given("prefix"), sql`${given("prefix")} || '~'`)),
    ),
    recent: onDemand(() =>
      db
        .select({ count: count() })
        .from(mail)
        .where(
          and(eq(mail.author, sql.placeholder("author")), gt(mail.receivedAt, sql.placeholder("since"))),
        ),
    ),
  };
}

function hashOf(raw: Buffer): string {
  return hash("sha256", raw, "base64url").slice(0, 22);
}

/** Every mail that has come, and what became of it. */
export class Inbox {
  readonly #db: BetterSQLite3Database;
  readonly #queries: ReturnType<typeof prepareQueries>;

  constructor(db: BetterSQLite3Database) {
    this.#db = db;
    this.#queries = prepareQueries(db);
  }

  add({ raw, receivedAt, oversize }: Arrival): number {
    const id = Number(
      this.#queries.add().run({ receivedAt, hash: hashOf(raw), oversize: oversize ?? null }).lastInsertRowid,
    );
    this.#queries.addRaw().run({ id, raw });
    return id;
  }

  has(raw: Buffer): boolean {
    return (
      this.#db
        .select({ id: mail.id })
        .from(mail)
        .where(eq(mail.hash, hashOf(raw)))
        .get() !== undefined
    );
  }

  raw(id: number): Buffer {
    return this.#queries.raw().get({ id })?.raw ?? Buffer.alloc(0);
  }

  /** The oldest mails that wait to be played: at least one, and up to either limit. */
  pending(most: number, mostBytes: number): MailRecord[] {
    const batch: MailRecord[] = [];
    let bytes = 0;
    for (const { record, size } of this.#queries.pending().all({ limit: most })) {
      if (bytes > mostBytes) break;
      batch.push(record);
      bytes += size;
    }
    return batch;
  }

  get(id: number): MailRecord | undefined {
    return this.#queries.get().get({ id });
  }

  dispose(id: number, disposal: Disposal): void {
    this.#queries.dispose().run({ id, ...UNSET, ...disposal, isBounce: Number(disposal.isBounce ?? false) });
  }

  /** Keeps only the beginning of a mail. */
  trim(id: number, bytes: number): void {
    this.#queries.trim().run({ id, bytes });
  }

  countFailed(since: number): number {
    const where = and(
      eq(mail.outcome, "failed"),
      gt(mail.receivedAt, since),
      gt(mail.id, sql`(select max(id) from mail) - ${RECENT}`),
    );
    return this.#db.select({ count: count() }).from(mail).where(where).get()?.count ?? 0;
  }

  setTries(id: number, tries: number): void {
    this.#db.update(mail).set({ tries }).where(eq(mail.id, id)).run();
  }

  /** Puts a held or failed mail back to be played. */
  requeue(id: number, openTopics: string): void {
    const kept = sql`coalesce(${mail.openTopics}, ${openTopics})`;
    const isReleased = sql`${mail.isReleased} or ${mail.outcome} is 'held'`;
    this.#db
      .update(mail)
      .set({ outcome: null, reason: null, token: null, tries: 0, openTopics: kept, isReleased })
      .where(eq(mail.id, id))
      .run();
  }

  heldWith(token: string): MailRecord | undefined {
    return this.#db.select().from(mail).where(eq(mail.token, token)).get();
  }

  /** The duplicate keys that begin so. */
  keysUnder(prefix: string): string[] {
    return this.#queries
      .duplicate()
      .all({ prefix })
      .flatMap(({ key }) => key ?? []);
  }

  countFrom(author: string, since: number): number {
    return this.#queries.recent().get({ author, since })?.count ?? 0;
  }

  lastFrom(author: string, by: number): number | null {
    const where = and(eq(mail.author, author), lte(mail.receivedAt, by));
    return (
      this.#db
        .select({ at: max(mail.receivedAt) })
        .from(mail)
        .where(where)
        .get()?.at ?? null
    );
  }

  /** What an organiser may want to look at: held, failed and bounced mail, newest first. */
  troubled(limit: number): MailRecord[] {
    const where = or(inArray(mail.outcome, ["held", "failed"]), eq(mail.isBounce, true));
    return this.#db.select().from(mail).where(where).orderBy(desc(mail.id)).limit(limit).all();
  }
}
