import { existsSync, readdirSync, rmSync } from "node:fs";
import { join, parse } from "node:path";
import { section } from "../engine/document.ts";
import { isOver } from "../engine/lifetime.ts";
import { SECOND } from "../language/durations.ts";
import { commitToNextSecret, cup } from "../mechanics/dice/cup.ts";
import { reveal, sayCommitment } from "../mechanics/dice/proof.ts";
import { backUp } from "../store/backup.ts";
import { IS_COPY } from "../store/facts.ts";
import type { Config } from "./config/schema.ts";
import type { Keeper } from "./keeper.ts";
import { UserError } from "./user-error.ts";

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

/** A backup's dice may have been revealed since it was made, so a restored game takes ones that no copy has used. */
export function renewDiceIfRestored(keeper: Keeper): void {
  if (!keeper.store.facts.get(IS_COPY)) return;
  keeper.atomically(() => {
    keeper.store.facts.set(IS_COPY, false);
    if (keeper.foundedAt === null || isOver(keeper.game)) return;
    keeper.decide(keeper.game.state.time, (play) => {
      // Secrets are otherwise numbered one a day at most, so none has had a number as high as this.
      const epoch = Math.max(play.get(cup).epoch + 1, Math.floor(play.now / SECOND));
      const proof = reveal(play, epoch);
      if (proof.length === 0) commitToNextSecret(play, epoch);
      play.announce({
        subject: "The game has been restored from a backup",
        blocks: [
          `The bot has gone back to ${play.sayTime(play.at)}, and plays all mail since then again, so some letters may come twice. Rolls since then are made afresh, since the old dice may be known.`,
          ...section("Dice", proof.length > 0 ? proof : sayCommitment(play.get(cup).hash)),
        ],
      });
    });
  });
}
