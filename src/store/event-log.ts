import { createHash } from "node:crypto";
import { deserialize, serialize } from "node:v8";
import { and, asc, count, desc, eq, gt, isNotNull, max, sql } from "drizzle-orm";
import type { BetterSQLite3Database } from "drizzle-orm/better-sqlite3";
import { z } from "zod";
import type { Registry } from "../engine/registry.ts";
import { BEFORE_FOUNDING, isEvent, type EventType, type GameEvent, type State } from "../engine/state.ts";
import type { Archive, ArchiveQuery } from "../engine/venue.ts";
import { buildId } from "../package-files.ts";
import { SEED } from "./facts.ts";
import { firstBy } from "./first-by.ts";
import { SHAPES } from "./release.ts";
import { onDemand } from "./on-demand.ts";
import { events, facts, snapshot } from "./schema.ts";
import { StoreError } from "./store-error.ts";

const PAGE = 2000;

interface StoredEvent extends GameEvent {
  readonly seq: number;
  /** The mail that caused it. */
  readonly mailId: number | null;
}

/** A state, and the last event folded into it. */
export interface Position {
  readonly state: State;
  readonly seq: number;
}

const stateSchema = z.object({ time: z.number(), slices: z.record(z.string(), z.unknown()) });

function prepareQueries(db: BetterSQLite3Database) {
  const [type, key, seq] = [sql.placeholder("type"), sql.placeholder("key"), sql.placeholder("seq")];
  const [ofType, withKey] = [eq(events.type, type), and(eq(events.type, type), eq(events.key, key))];
  const page = (where: typeof withKey, order: typeof asc) =>
    onDemand(() =>
      db
        .select()
        .from(events)
        .where(where)
        .orderBy(firstBy(order(events.seq), sql.placeholder("limit"), sql.placeholder("offset"))),
    );
  return {
    append: onDemand(() =>
      db.insert(events).values({
        type,
        key,
        version: SHAPES,
        at: sql.placeholder("at"),
        rule: sql.placeholder("rule"),
        mailId: sql.placeholder("mailId"),
        data: sql.placeholder("data"),
      }),
    ),
    after: onDemand(() =>
      db.select().from(events).where(gt(events.seq, seq)).orderBy(firstBy(events.seq, PAGE)),
    ),
    timeAfter: onDemand(() =>
      db
        .select({ seq: events.seq, at: events.at })
        .from(events)
        .where(gt(events.seq, seq))
        .orderBy(firstBy(events.seq, 1)),
    ),
    countOfType: onDemand(() => db.select({ count: count() }).from(events).where(ofType)),
    countWithKey: onDemand(() => db.select({ count: count() }).from(events).where(withKey)),
    latestOfType: onDemand(() =>
      db
        .select({ seq: max(events.seq) })
        .from(events)
        .where(ofType),
    ),
    ofType: { oldest: page(ofType, asc), newest: page(ofType, desc) },
    withKey: { oldest: page(withKey, asc), newest: page(withKey, desc) },
  };
}

/** The game's events. History needs no tables of its own: it is this log, found by type and key. */
export class EventLog implements Archive {
  readonly #db: BetterSQLite3Database;
  readonly #registry: Registry;
  readonly #queries: ReturnType<typeof prepareQueries>;

  constructor(db: BetterSQLite3Database, registry: Registry) {
    this.#db = db;
    this.#registry = registry;
    this.#queries = prepareQueries(db);
  }

  /** Returns the number of the last one. Each is checked, so that nothing is written that cannot be read. */
  append(added: readonly GameEvent[], mailId: number | null): number | undefined {
    let seq: number | undefined;
    for (const { type: name, at, rule, data } of added) {
      const type = this.#registry.events.get(name);
      const key = type.key === undefined ? null : String(type.key(data));
      // The schema's copy has its keys in one order, whether or not the bot has restarted since they were made.
      const json = JSON.stringify(type.schema.parse(data));
      seq = Number(
        this.#queries.append().run({ type: name, key, at, rule, mailId, data: json }).lastInsertRowid,
      );
    }
    return seq;
  }

  #decode({ seq, type, version, at, rule, mailId, data }: typeof events.$inferSelect): StoredEvent {
    try {
      if (version !== SHAPES) throw new RangeError(`Version ${version}`);
      return {
        seq,
        type,
        at,
        rule,
        mailId,
        data: this.#registry.events.get(type).schema.parse(JSON.parse(data)),
      };
    } catch (cause) {
      throw new StoreError(
        `Event ${seq} (${type}) is damaged, or from a newer release. Restore a backup, or upgrade nomicbot.`,
        { cause },
      );
    }
  }

  *after(seq: number): Generator<StoredEvent> {
    for (
      let rows = this.#queries.after().all({ seq });
      rows.length > 0;
      rows = this.#queries.after().all({ seq: rows.at(-1)?.seq })
    ) {
      for (const row of rows) yield this.#decode(row);
    }
  }

  find<T>(
    type: EventType<T>,
    { key, newestFirst = false, limit = -1, offset = 0 }: ArchiveQuery = {},
  ): GameEvent<T>[] {
    const query = this.#queries[key === undefined ? "ofType" : "withKey"][newestFirst ? "newest" : "oldest"];
    return query()
      .all({ type: type.name, key: String(key), limit, offset })
      .map((row): GameEvent => this.#decode(row))
      .filter((event) => isEvent(type, event));
  }

  count(type: EventType, key?: string | number): number {
    const query = this.#queries[key === undefined ? "countOfType" : "countWithKey"];
    return query().get({ type: type.name, key: String(key) })?.count ?? 0;
  }

  #latest({ name }: EventType): number {
    return this.#queries.latestOfType().get({ type: name })?.seq ?? 0;
  }

  since(type: EventType): Iterable<GameEvent> {
    return this.after(this.#latest(type));
  }

  /** The number of the last event up to a moment. Time never runs backwards, so the log is its own index. */
  #lastBy(time: number): number {
    let [low, high] = [
      0,
      this.#db
        .select({ seq: max(events.seq) })
        .from(events)
        .get()?.seq ?? 0,
    ];
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      const next = this.#queries.timeAfter().get({ seq: middle });
      if (next && next.at <= time) low = next.seq;
      else high = middle;
    }
    return low;
  }

  *between(from: number, to: number): Generator<GameEvent> {
    for (const event of this.after(this.#lastBy(from))) {
      if (event.at > to) return;
      yield event;
    }
  }

  /** When the latest event happened. */
  lastTime(): number {
    return this.#db.select({ at: events.at }).from(events).orderBy(desc(events.seq)).limit(1).get()?.at ?? 0;
  }

  hasMoveSince(type: EventType): boolean {
    const where = and(gt(events.seq, this.#latest(type)), isNotNull(events.mailId));
    return this.#db.select({ seq: events.seq }).from(events).where(where).limit(1).get() !== undefined;
  }

  /** Folds in whatever has been appended since a position. */
  catchUp(from: Position): Position {
    let { state, seq } = from;
    for (const event of this.after(seq)) [state, seq] = [this.#registry.evolve(state, event), event.seq];
    return { state, seq };
  }

  /** Ties a snapshot's bytes to the build that folded them, to this game, and to the last event that they cover. */
  #seal(seq: number, state: Buffer): string {
    const game = this.#db.select().from(facts).where(eq(facts.name, SEED.name)).get();
    const last = this.#db.select().from(events).where(eq(events.seq, seq)).get();
    return createHash("sha256")
      .update(JSON.stringify([buildId(), process.versions.v8, game, last]))
      .update(state)
      .digest("hex");
  }

  /** The latest snapshot if it can be trusted, or else the beginning. */
  lastSnapshot(): Position {
    const row = this.#db.select().from(snapshot).get();
    return row && row.seal === this.#seal(row.seq, row.state)
      ? { seq: row.seq, state: stateSchema.parse(deserialize(row.state)) }
      : { seq: 0, state: BEFORE_FOUNDING };
  }

  saveSnapshot({ state, seq }: Position): void {
    const bytes = serialize(state);
    const row = { seq, seal: this.#seal(seq, bytes), state: bytes };
    this.#db
      .insert(snapshot)
      .values({ id: 1, ...row })
      .onConflictDoUpdate({ target: snapshot.id, set: row })
      .run();
  }
}
