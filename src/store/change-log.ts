/** Which rows have changed, noted by triggers, so that it holds for every table and every writer. */

import type { Database } from "better-sqlite3";
import { z } from "zod";

/** How many changes may pile up before those that have been dealt with are cleared. */
const BACKLOG = 2000;

/** The snapshot is only a short cut, and an old one serves. */
export function watchedTables(sqlite: Database): string[] {
  const query = `select name from main.sqlite_master where type = 'table'
    and name not in ('changes', 'snapshot') and name not like 'sqlite%'`;
  return z.array(z.string()).parse(sqlite.prepare(query).pluck().all());
}

/** The nonce tells two games that have gone different ways from one copy. */
export function watchChanges(sqlite: Database): void {
  const triggers = watchedTables(sqlite).flatMap((table) =>
    Object.entries({ insert: "new", update: "new", delete: "old" }).map(
      ([
        change,
        row,
      ]) => `create trigger if not exists "watch ${change} ${table}" after ${change} on "${table}"
        begin insert into changes (name, row, nonce) values ('${table}', ${row}.rowid, random()); end;`,
    ),
  );
  sqlite
    .transaction(() =>
      sqlite.exec(`
      create table if not exists changes (id integer primary key, name text, row integer, nonce integer);
      insert into changes (nonce) select random() where not exists (select 1 from changes);
      ${triggers.join("\n")}`),
    )
    .immediate();
}

export function stopWatching(sqlite: Database): void {
  const names = sqlite.prepare("select name from sqlite_master where type = 'trigger'").pluck().all();
  sqlite.transaction(() => {
    for (const name of z.array(z.string()).parse(names)) sqlite.exec(`drop trigger "${name}"`);
  })();
}

/** The number of the latest change; 0 in a game that has never been watched. */
export function serialOf(sqlite: Database): number {
  if (!sqlite.prepare("select 1 from main.sqlite_master where name = 'changes'").get()) return 0;
  return z.number().parse(sqlite.prepare("select max(id) from main.changes").pluck().get());
}

export function forgetChangesBefore(sqlite: Database, serial: number): void {
  if (sqlite.prepare("select 1 from changes where id < ?").get(serial - BACKLOG))
    sqlite.prepare("delete from changes where id < ?").run(serial);
}
