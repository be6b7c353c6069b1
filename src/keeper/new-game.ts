import { existsSync } from "node:fs";
import type { Config } from "../config/schema.ts";
import { UserError } from "../config/user-error.ts";
import { markPath } from "../store/mark.ts";
import { hasBackups } from "./backups.ts";

/** There is no game in the database, and there are signs that there was one. */
export class LostGameError extends UserError {
  constructor({ database }: Config, sign: string) {
    super(
      `There is no game in ${database}, but ${sign}, so no new game has been founded. To go on with the old one, run "nomicbot restore", or "nomicbot restore PATH" with a backup from elsewhere. To begin a new game on purpose, run "nomicbot run --new-game" once.`,
    );
  }
}

/** For a database with no game in it. */
export function lossIn(config: Config): LostGameError | null {
  if (hasBackups(config)) return new LostGameError(config, `${config.backups.folder} has backups of one`);
  return existsSync(markPath(config.database))
    ? new LostGameError(config, "one has been played there")
    : null;
}

export function refuseIfLost(config: Config): void {
  const loss = lossIn(config);
  if (loss) throw loss;
}
