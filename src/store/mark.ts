/** A file beside the game says how far it has got, so an older copy that is put in its place gives itself away. */

import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";

export function markPath(database: string): string {
  return `${database}.mark`;
}

export function readMark(database: string): number | null {
  const path = markPath(database);
  return existsSync(path) ? Number(readFileSync(path, "utf8")) : null;
}

export function writeMark(database: string, serial: number): void {
  const partial = `${markPath(database)}.partial`;
  writeFileSync(partial, `${serial}\n`, { mode: 0o600 });
  renameSync(partial, markPath(database));
}
