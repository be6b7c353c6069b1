/** A file beside the game says how far it has got, so an older copy that is put in its place gives itself away. */

import { closeSync, constants, existsSync, openSync, readFileSync, writeFileSync } from "node:fs";

export function markPath(database: string): string {
  return `${database}.mark`;
}

export function readMark(database: string): number | null {
  const path = markPath(database);
  return existsSync(path) ? Number(readFileSync(path, "utf8")) : null;
}

/** It is written over in place, at one width, since replacing a file makes the disk wait. */
export function writeMark(database: string, serial: number): void {
  const descriptor = openSync(markPath(database), constants.O_WRONLY | constants.O_CREAT, 0o600);
  try {
    writeFileSync(descriptor, `${String(serial).padStart(16)}\n`);
  } finally {
    closeSync(descriptor);
  }
}
