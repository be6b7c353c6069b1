import { existsSync, statSync } from "node:fs";
import { join, parse } from "node:path";
import { DateTime } from "luxon";
import { loadConfig } from "../../config/load.ts";
import { UserError } from "../../config/user-error.ts";
import { registry } from "../../mechanics/registry.ts";
import { backUp } from "../../store/backup.ts";
import { backUpInto } from "../../store/files.ts";
import { openAsStored } from "../../store/store.ts";
import { print } from "../output.ts";

function destination(path: string, database: string): string {
  const isFolder = /[\\/]$/.test(path) || statSync(path, { throwIfNoEntry: false })?.isDirectory();
  const stamp = DateTime.utc().toFormat("yyyyMMdd'T'HHmmss'Z'");
  return isFolder ? join(path, `${parse(database).name}-${stamp}.sqlite`) : path;
}

export async function backup(path: string, options: { config: string }): Promise<void> {
  const { database } = loadConfig(options.config);
  // An older game is copied as it is, so that its own release can still open the backup.
  const { sqlite } = openAsStored(database, registry);
  try {
    const target = destination(path, database);
    if (existsSync(target))
      throw new UserError(`${target} exists, and a backup never overwrites. Name a new file, or a folder.`);
    await backUp({ backup: (copy) => backUpInto(sqlite, copy) }, database, target);
    print(`${target}\n`);
  } finally {
    sqlite.close();
  }
}
