import { hash } from "node:crypto";
import { existsSync, mkdirSync, renameSync, rmSync, statSync } from "node:fs";
import { dirname } from "node:path";
import Database from "better-sqlite3";
import { z } from "zod";
import { stopWatching, watchedTables } from "./change-log.ts";
import { copyInto } from "./files.ts";
import { limitCache } from "./page-cache.ts";

/** Differs in any copy of the file. */
function identityOf(path: string): number {
  const { ino, birthtimeNs } = statSync(path, { bigint: true });
  return hash("sha256", `${ino} ${birthtimeNs}`, "buffer").readInt32BE();
}

/** Whether this is the very file that a bot kept up to date. A copy of it may be of any age. */
export function isOriginalStandby(sqlite: Database.Database): boolean {
  return sqlite.pragma("user_version", { simple: true }) === identityOf(sqlite.name);
}

const UNCOPIED = "from game.changes where id > (select max(id) from main.changes)";

/** A second copy of a game, brought up to date row by row, so that damage to the game's file does not reach it. */
export class Standby {
  readonly #sqlite: Database.Database;
  readonly #uncopiedTables: Database.Statement;
  readonly #copiers = new Map<string, Database.Statement[]>();

  private constructor(sqlite: Database.Database) {
    this.#sqlite = sqlite;
    limitCache(sqlite);
    limitCache(sqlite, "game");
    this.#uncopiedTables = sqlite.prepare(`select distinct name ${UNCOPIED}`).pluck();
    for (const table of watchedTables(sqlite)) {
      const names = sqlite.prepare("select name from pragma_table_info(?)").pluck().all(table);
      const columns = [
        "rowid",
        ...z
          .array(z.string())
          .parse(names)
          .map((name) => `"${name}"`),
      ].join();
      const changed = `rowid in (select row ${UNCOPIED} and name = '${table}')`;
      this.#copiers.set(table, [
        sqlite.prepare(`delete from main."${table}" where ${changed}`),
        sqlite.prepare(
          `insert or replace into main."${table}" (${columns}) select ${columns} from game."${table}" where ${changed}`,
        ),
      ]);
    }
  }

  /** The standby at `path`, if the game's changes lead on from it. */
  static resume(game: Database.Database, path: string): Standby | null {
    if (!existsSync(path)) return null;
    const sqlite = new Database(path);
    try {
      sqlite.prepare("attach ? as game").run(game.name);
      const leadsOn = sqlite.prepare(`select 1 from main.changes join game.changes using (id, nonce)
        where not exists (select sql from game.sqlite_master where type <> 'trigger' except select sql from main.sqlite_master)`);
      if (isOriginalStandby(sqlite) && leadsOn.get()) return new Standby(sqlite);
    } catch (error) {
      // One that cannot be read is made again.
      if (!(error instanceof Database.SqliteError)) throw error;
    }
    sqlite.close();
    return null;
  }

  /** Makes it afresh. It takes the old one's place only when it is whole. */
  static create(game: Database.Database, path: string): Standby {
    const partial = `${path}.partial`;
    mkdirSync(dirname(path), { recursive: true });
    copyInto(game, partial, (copy) => {
      stopWatching(copy);
      copy.exec("delete from changes where id < (select max(id) from changes)");
      copy.pragma(`user_version = ${identityOf(partial)}`);
      copy.pragma("journal_mode = WAL");
    });
    for (const log of [`${path}-wal`, `${path}-shm`]) rmSync(log, { force: true });
    renameSync(partial, path);
    const sqlite = new Database(path);
    sqlite.prepare("attach ? as game").run(game.name);
    return new Standby(sqlite);
  }

  catchUp(): void {
    const sqlite = this.#sqlite;
    const uncopied = (): string[] => z.array(z.string()).parse(this.#uncopiedTables.all());
    // What happened in the game must outlast a power cut. That a letter went is not worth a wait for the disk.
    sqlite.pragma(`main.synchronous = ${uncopied().includes("events") ? "FULL" : "NORMAL"}`);
    sqlite.transaction(() => {
      for (const table of uncopied()) for (const step of this.#copiers.get(table) ?? []) step.run();
      sqlite.exec(`delete from main.changes;
        insert into main.changes select * from game.changes order by id desc limit 1`);
    })();
  }

  close(): void {
    this.#sqlite.close();
  }
}
