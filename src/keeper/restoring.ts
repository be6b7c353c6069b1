/** Chooses the file that a game goes on from. */

import { existsSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import type { Config } from "../config/schema.ts";
import { UserError } from "../config/user-error.ts";
import { registry } from "../mechanics/registry.ts";
import { compareHistories, type Copy, install, isSound, lookInto, refusalOf } from "../store/copies.ts";
import { takeLock } from "../store/lock.ts";
import { readMark } from "../store/mark.ts";
import { backupsOf, standbysOf } from "./backups.ts";
import { beginRecovery } from "./recovery.ts";

interface Restoration {
  /** The backup, or the copy that was found in the game's place. */
  readonly chosen: Copy;
  /** The furthest record of that game, which is what was restored. */
  readonly source: Copy;
  /** Nothing that the players were told of is missing. Otherwise the rest is to be rebuilt from the mailbox. */
  readonly isWhole: boolean;
  readonly setAsideIn: string | null;
}

function newestFirst(paths: readonly string[]): Copy[] {
  return paths
    .flatMap((path) => lookInto(path) ?? [])
    .toSorted((a, b) => compareHistories(b, a) || b.serial - a.serial);
}

/** What the players were told stays true, so any later record of the same game wins over the chosen one. */
function goOnFrom(chosen: Copy, config: Config, now: number): Restoration {
  const refusal = refusalOf(chosen, registry);
  if (refusal) throw refusal;
  const furthest = (paths: string[]): Copy | undefined =>
    newestFirst(paths).find(
      (copy) =>
        copy.seed === chosen.seed &&
        compareHistories(copy, chosen) >= 0 &&
        isSound(copy) &&
        !refusalOf(copy, registry),
    );
  const standby = furthest(standbysOf(config));
  const latest = furthest([chosen.path, ...backupsOf(config)]) ?? chosen;
  const source = standby && compareHistories(standby, latest) >= 0 ? standby : latest;
  const isWhole =
    config.backups.keep > 0 && source.isOriginalStandby && source.serial >= (readMark(config.database) ?? 0);
  const setAsideIn = install(source, config.database, (facts) => {
    if (!isWhole) beginRecovery(facts, source.at, now);
  });
  return { chosen, source, isWhole, setAsideIn };
}

function alone<T>({ database }: Config, work: () => T): T {
  mkdirSync(dirname(database), { recursive: true });
  const unlock = takeLock(database);
  try {
    return work();
  } finally {
    unlock();
  }
}

function namedBackup(path: string): Copy {
  if (!existsSync(path)) throw new UserError(`There is no file ${path}. Nothing has been changed.`);
  const copy = lookInto(path);
  if (copy && isSound(copy)) return copy;
  throw new UserError(
    `${path} is damaged, or holds no game. Nothing has been changed. Name another backup, or none to take the newest good one.`,
  );
}

function newestGoodBackup(config: Config, onDamaged: (path: string) => void): Copy {
  const paths = [...backupsOf(config), ...standbysOf(config)];
  for (const path of paths) if (!lookInto(path)) onDamaged(path);
  for (const copy of newestFirst(paths)) {
    if (isSound(copy)) return copy;
    onDamaged(copy.path);
  }
  throw new UserError(
    `${config.backups.folder} has no good backup of ${config.database}. Nothing has been changed. If you have one elsewhere, name it: "nomicbot restore PATH".`,
  );
}

export function restoreGame(
  config: Config,
  { backup, now, onDamaged }: { backup?: string; now: number; onDamaged: (path: string) => void },
): Restoration {
  return alone(config, () =>
    goOnFrom(backup === undefined ? newestGoodBackup(config, onDamaged) : namedBackup(backup), config, now),
  );
}

function isCopy(game: Copy, config: Config): boolean {
  const mark = readMark(config.database);
  if (game.isBackup || (mark === null ? game.serial > 0 : mark > game.serial)) return true;
  return newestFirst(standbysOf(config)).some(
    ({ seed, serial }) => seed === game.seed && serial > game.serial,
  );
}

/** Notices a copy that was put in the game's place by hand, and treats it as `restore` would have. */
export function restoreIfCopied(config: Config, now: number): Restoration | null {
  if (!lookInto(config.database)) return null;
  return alone(config, () => {
    const game = lookInto(config.database);
    return game && isCopy(game, config) && isSound(game) ? goOnFrom(game, config, now) : null;
  });
}
