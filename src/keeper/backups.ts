import { createHmac } from "node:crypto";
import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { basename, join, parse } from "node:path";
import type { Config } from "../config/schema.ts";
import { UserError } from "../config/user-error.ts";
import { backUp } from "../store/backup.ts";
import { SEED } from "../store/facts.ts";
import type { Store } from "../store/store.ts";
import type { Understudy } from "../store/understudy.ts";

/** What follows the database's name in a daily backup, in one that `nomicbot backup` named, and in a standby. */
const DAILY = /^-\w{6}-\d{4}-\d\d-\d\d\.sqlite$/;
const ON_DEMAND = /^-\d{8}T\d{6}Z\.sqlite$/;
const STANDBY = /^-\w{6}\.sqlite$/;

function filesIn(folder: string, prefix: string, ...endings: RegExp[]): string[] {
  if (!existsSync(folder) || !statSync(folder).isDirectory()) return [];
  return readdirSync(folder)
    .filter((name) => name.startsWith(prefix) && endings.some((end) => end.test(name.slice(prefix.length))))
    .toSorted()
    .map((name) => join(folder, name));
}

/** Hidden, so that the last name in a listing is still the newest backup. */
function standbyFolder({ backups }: Config): string {
  return join(backups.folder, ".standby");
}

export function backupsOf({ backups, database }: Config): string[] {
  return filesIn(backups.folder, parse(database).name, DAILY, ON_DEMAND);
}

export function standbysOf(config: Config): string[] {
  return filesIn(standbyFolder(config), parse(config.database).name, STANDBY);
}

export function hasBackups(config: Config): boolean {
  return backupsOf(config).length + standbysOf(config).length > 0;
}

/** Keeps one game's daily backups and its standby. */
export class Backups {
  readonly #config: Config;
  readonly #store: Store;
  /** The tag keeps a new game from removing the backups of an old one with the same file name. */
  readonly #name: string;
  #understudy: Understudy | null = null;
  #fault: unknown = null;

  constructor(config: Config, store: Store) {
    const tag = createHmac("sha256", store.facts.get(SEED) ?? "")
      .update("backups")
      .digest("hex");
    this.#config = config;
    this.#store = store;
    this.#name = `${parse(config.database).name}-${tag.slice(0, 6)}`;
  }

  /** Brings the standby up to date. The game goes on if it cannot be, and `keepDaily` reports that. */
  record(): void {
    const config = this.#config;
    const path = config.backups.keep === 0 ? null : join(standbyFolder(config), `${this.#name}.sqlite`);
    try {
      (this.#understudy ??= this.#store.understudy(path)).catchUp();
      this.#fault = null;
    } catch (error) {
      this.#store.doubt();
      this.#fault = error;
    }
  }

  /** Makes today's backup if there is none, and then removes the oldest beyond the number to keep. */
  async keepDaily(now: number): Promise<void> {
    const { database, backups } = this.#config;
    const { keep, folder } = backups;
    const target = join(folder, `${this.#name}-${new Date(now).toISOString().slice(0, 10)}.sqlite`);
    if (keep === 0) return;
    try {
      if (!existsSync(target)) {
        for (const path of filesIn(folder, this.#name, /\.partial/)) rmSync(path);
        await backUp(this.#store, database, target);
        this.#store.noteSound();
        const own = backupsOf(this.#config).filter((path) => basename(path).startsWith(`${this.#name}-`));
        for (const path of own.slice(0, -keep)) rmSync(path);
        this.#understudy?.renew();
      }
    } catch (error) {
      this.#store.doubt();
      throw cannotKeep("Today's backup could not be made", error, folder);
    }
    if (this.#fault !== null)
      throw cannotKeep("The standby copy could not be kept up to date", this.#fault, folder);
  }

  close(): void {
    this.#understudy?.close();
  }
}

function cannotKeep(what: string, error: unknown, folder: string): UserError {
  const cause = error instanceof Error ? error.message : String(error);
  return new UserError(
    `${what} (${cause}). Check that there is room in ${folder}, and that this user may write there.`,
  );
}
