import { accessSync, constants, existsSync } from "node:fs";
import { dirname } from "node:path";
import { playerNames } from "../engine/roster.ts";
import { joinWords, quantity } from "../english/inflection.ts";
import { registry } from "../mechanics/registry.ts";
import { SEED } from "../store/facts.ts";
import { StoreError } from "../store/store-error.ts";
import { refuseIfDamaged, Store } from "../store/store.ts";
import { lossIn } from "../keeper/new-game.ts";
import type { Config } from "../config/schema.ts";
import { Keeper, REPLAYED } from "../keeper/keeper.ts";
import { UserError } from "../config/user-error.ts";
import type { Finding } from "./finding.ts";
import { type Outline, outlineOf, rehearseFounding } from "./rehearsal.ts";
import { examineVolume } from "./volume.ts";

interface Founded {
  outline: Outline;
  editedKeys: string[];
  players: number;
}

function readFounded(config: Config): Founded | null {
  if (!existsSync(config.database)) return null;
  refuseIfDamaged(config.database);
  const store = Store.openToRead(config.database, registry);
  try {
    return store.snapshot(() => {
      if (store.facts.get(SEED) === undefined) return null;
      const keeper = new Keeper(config, store, REPLAYED);
      return keeper.foundedAt === null
        ? null
        : {
            outline: outlineOf(keeper.game),
            editedKeys: keeper.editedSinceFounding(),
            players: playerNames(keeper.game).length,
          };
    });
  } finally {
    store.close();
  }
}

/** The bot makes any folders that are missing, so it is the nearest one that counts. */
function mayWriteIn(folder: string): boolean {
  if (!existsSync(folder)) return mayWriteIn(dirname(folder));
  try {
    accessSync(`${folder}/.`, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

function* aboutDatabase(config: Config, founded: Founded | null): Iterable<Finding> {
  const { database } = config;
  const name = "Database";
  const loss = founded ? null : lossIn(config);
  if (!mayWriteIn(dirname(database))) {
    const message = `This user cannot write in ${dirname(database)}. Change that, or "database" in the config.`;
    yield { name, status: "failed", message };
  } else if (loss) yield { name, status: "failed", message: loss.message };
  else {
    yield { name, status: "ok", message: `The game ${founded ? "is" : "will be founded"} in ${database}.` };
  }
  for (const key of founded?.editedKeys ?? []) {
    const message = `"${key}" has been edited since the founding, which has no effect. Use "nomicbot admin" to change the game.`;
    yield { name: "Config", status: "warning", message };
  }
}

function* aboutRules({ name: game, rules, sentences, enforced, assumptions }: Outline): Iterable<Finding> {
  const name = "Rules";
  yield {
    name,
    status: "ok",
    message: `${game} has ${quantity(rules, "rule")}. The bot enforces ${enforced} of their ${quantity(sentences, "sentence")}.`,
  };
  for (const assumption of assumptions)
    yield {
      name,
      status: "warning",
      message: `The rules do not say, so the bot goes by this: ${assumption}`,
    };
}

function* aboutFounding(config: Config): Iterable<Finding> {
  const outline = rehearseFounding(config);
  yield* aboutRules(outline);
  for (const message of outline.advice) yield { name: "Rules", status: "warning", message };
  if (outline.vacancies.length > 0) {
    const message = `Nobody would start as ${joinWords(outline.vacancies, "or")}. To seat someone, add it to a player's "positions".`;
    yield { name: "Rules", status: "warning", message };
  }
}

function failure(name: string, error: unknown): Finding {
  if (!(error instanceof UserError || error instanceof StoreError)) throw error;
  return { name, status: "failed", message: error.message };
}

/** Looks at the game as it stands, or else as it would be founded. It changes nothing. */
export function* examineGame(config: Config): Iterable<Finding> {
  let founded: Founded | null;
  try {
    founded = readFounded(config);
  } catch (error) {
    yield failure("Database", error);
    return;
  }
  yield* aboutDatabase(config, founded);
  yield examineVolume(config, founded?.players ?? config.players.length);
  try {
    yield* founded ? aboutRules(founded.outline) : aboutFounding(config);
  } catch (error) {
    yield failure("Rules", error);
  }
}
