import { loadConfig } from "../../config/load.ts";
import type { Config } from "../../config/schema.ts";
import { healthOf } from "../../keeper/health.ts";
import { readGame } from "../../keeper/venue.ts";
import { heading, type Block } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import { registry } from "../../mechanics/registry.ts";
import { agenda } from "../../procedure/ballots/agenda.ts";
import { fallbackWarning } from "../../procedure/rulebook/listing.ts";
import { standings } from "../../reports/asked/listings.ts";
import { lately } from "../../reports/chronicle/lately.ts";
import { gameName } from "../../procedure/renaming/game-name.ts";
import { Store } from "../../store/store.ts";
import { statusJson } from "../../reports/views/status.ts";
import { EXIT } from "../exit.ts";
import { printBlocks, printJson } from "../output.ts";

export function overview(game: Game): Block[] {
  return [
    heading(gameName(game)),
    ...agenda(game),
    ...lately(game),
    heading("Standings"),
    ...standings(game),
    ...fallbackWarning(game.law),
  ];
}

function health({ database }: Config): void {
  const store = Store.openToRead(database, registry);
  try {
    const { faults, warnings } = healthOf(store, Date.now());
    printBlocks([
      ...(faults.length > 0
        ? faults
        : [
            `The bot has run within the last five minutes, ${warnings.length > 0 ? "but needs a look." : "with no fault."}`,
          ]),
      ...warnings,
    ]);
    if (faults.length > 0) process.exitCode = EXIT.failed;
  } finally {
    store.close();
  }
}

export function status(options: { config: string; json?: boolean; health?: boolean }): void {
  const config = loadConfig(options.config);
  if (options.health) return health(config);
  readGame(config, (game) => (options.json ? printJson(statusJson(game)) : printBlocks(overview(game))));
}
