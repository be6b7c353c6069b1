import { and, eq, isNull } from "drizzle-orm";
import type { BetterSQLite3Database } from "drizzle-orm/better-sqlite3";
import { onDemand } from "./on-demand.ts";
import { requests } from "./schema.ts";

/** The queue by which another process asks the game's one writer for a change. Requests and results are JSON. */
export class Requests {
  readonly #db: BetterSQLite3Database;
  readonly #next;

  constructor(db: BetterSQLite3Database) {
    this.#db = db;
    this.#next = onDemand(() =>
      db.select().from(requests).where(isNull(requests.result)).orderBy(requests.id),
    );
  }

  add(request: unknown): number {
    return Number(
      this.#db
        .insert(requests)
        .values({ request: JSON.stringify(request) })
        .run().lastInsertRowid,
    );
  }

  next(): { id: number; request: unknown } | undefined {
    const row = this.#next().get();
    return row && { id: row.id, request: JSON.parse(row.request) };
  }

  finish(id: number, result: unknown): void {
    this.#db
      .update(requests)
      .set({ result: JSON.stringify(result) })
      .where(and(eq(requests.id, id), isNull(requests.result)))
      .run();
  }

  /** Undefined until the request has been played. */
  resultOf(id: number): unknown {
    const result = this.#db.select().from(requests).where(eq(requests.id, id)).get()?.result;
    return typeof result === "string" ? JSON.parse(result) : undefined;
  }
}
