import { eq, sql } from "drizzle-orm";
import type { BetterSQLite3Database } from "drizzle-orm/better-sqlite3";
import { z, type ZodType } from "zod";
import { onDemand } from "./on-demand.ts";
import { facts, notices } from "./schema.ts";

interface Fact<T> {
  readonly name: string;
  readonly schema: ZodType<T>;
}

export function defineFact<T>(name: string, schema: ZodType<T>): Fact<T> {
  return { name, schema };
}

export const SEED = defineFact("seed", z.string());

/** Set once a game has been run for real, after which nothing may be replayed into it. */
export const IS_LIVE = defineFact("is-live", z.boolean());

/** Set in a backup, and cleared once a game has been restored from it. */
export const IS_COPY = defineFact("is-copy", z.boolean());

export class Facts {
  readonly #db: BetterSQLite3Database;
  readonly #read;
  readonly #write;

  constructor(db: BetterSQLite3Database) {
    const [name, value] = [sql.placeholder("name"), sql.placeholder("value")];
    this.#db = db;
    this.#read = onDemand(() => db.select().from(facts).where(eq(facts.name, name)));
    this.#write = onDemand(() =>
      db
        .insert(facts)
        .values({ name, value })
        .onConflictDoUpdate({ target: facts.name, set: { value: sql`excluded.value` } }),
    );
  }

  get<T>({ name, schema }: Fact<T>): T | undefined {
    const row = this.#read().get({ name });
    return row && schema.parse(JSON.parse(row.value));
  }

  set<T>({ name }: Fact<T>, value: T): void {
    this.#write().run({ name, value: JSON.stringify(value) });
  }

  /** Whether a notice may go out, given that it must not repeat within `gap`. A yes counts as sending it. */
  claimNotice(key: string, at: number, gap: number): boolean {
    const last = this.#db.select().from(notices).where(eq(notices.key, key)).get();
    if (last && Math.abs(at - last.sentAt) < gap) return false;
    this.#db
      .insert(notices)
      .values({ key, sentAt: at })
      .onConflictDoUpdate({ target: notices.key, set: { sentAt: at } })
      .run();
    return true;
  }

  /** The same for a notice of which `most` may go out within `gap`. */
  claimOneOf(most: number, key: string, at: number, gap: number): boolean {
    for (let slot = 0; slot < most; slot++) if (this.claimNotice(`${slot} ${key}`, at, gap)) return true;
    return false;
  }
}
