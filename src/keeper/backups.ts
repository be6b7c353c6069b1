import { existsSync, readdirSync, rmSync } from "node:fs";
import { join, parse } from "node:path";
import type { Config } from "../config/schema.ts";
import { UserError } from "../config/user-error.ts";
import { backUp } from "../store/backup.ts";
import type { Keeper } from "./keeper.ts";

export function hasBackups({ backups: { folder }, database }: Config): boolean {
  return (
    existsSync(folder) && readdirSync(folder).some((name) => name.startsWith(`${parse(database).name}-`))
  );
}

/** Makes today's backup if there is none, and then removes the oldest beyond the number to keep. */
export async function keepBackups({ config, store, game, foundedAt }: Keeper, now: number): Promise<void> {
  const { keep, folder } = config.backups;
  if (keep === 0 || foundedAt === null) return;
  // The tag keeps a new game from removing the backups of an old one with the same file name.
  const prefix = `${parse(config.database).name}-${game.world.secret("backups").slice(0, 6)}-`;
  const target = join(folder, `${prefix}${new Date(now).toISOString().slice(0, 10)}.sqlite`);
  if (existsSync(target)) return;
  const own = (): string[] =>
    existsSync(folder) ? readdirSync(folder).filter((name) => name.startsWith(prefix)) : [];
  try {
    for (const name of own()) if (name.includes(".partial")) rmSync(join(folder, name));
    await backUp(store, config.database, target);
    const dated = own().filter((name) => /-\d{4}-\d\d-\d\d\.sqlite$/.test(name));
    for (const name of dated.toSorted().slice(0, -keep)) rmSync(join(folder, name));
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    throw new UserError(
      `Today's backup could not be made (${cause}). Check that there is room in ${folder}, and that this user may write there.`,
    );
  }
}
