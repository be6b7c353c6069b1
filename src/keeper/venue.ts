import { createHmac } from "node:crypto";
import { Game } from "../engine/game.ts";
import { lifetime } from "../engine/lifetime.ts";
import type { Venue } from "../engine/venue.ts";
import { registry } from "../mechanics/registry.ts";
import { SEED } from "../store/facts.ts";
import { Store } from "../store/store.ts";
import type { Config } from "../config/schema.ts";
import { UserError } from "../config/user-error.ts";
import { correspondenceIn } from "./outbox/reminders.ts";

/** The config and the store, as the engine may know them. `isLive` is whether letters take time to go out. */
export function venueOf(config: Config, store: Store, isLive = false): Venue {
  const [hour = 0, minute = 0] = config.digest.at.split(":").map(Number);
  const seed = store.facts.get(SEED);
  if (seed === undefined)
    throw new UserError(`There is no game in ${config.database} yet. Start one with "nomicbot run".`);
  return {
    archive: store.events,
    secret: (label) => createHmac("sha256", seed).update(label).digest("hex"),
    timezone: config.timezone,
    digest: {
      minute: hour * 60 + minute,
      skipQuietDays: config.digest.skipQuietDays,
      hasRulesDaily: config.digest.rules === "daily",
    },
    isDigestUnsent: () => isLive && store.outbox.hasUntriedDigest(),
    correspondence: correspondenceIn(store, isLive),
    limits: config.limits,
    addresses: {
      bot: config.site.address,
      list: config.site.list ?? config.site.address,
      isBotCopied: config.site.strict && config.site.list !== null,
    },
    siteUrl: config.web?.url ?? null,
    hasDrafter: config.drafter !== null,
  };
}

function gameIn(config: Config, store: Store): Game {
  const game = new Game(
    registry,
    venueOf(config, store),
    store.events.catchUp(store.events.lastSnapshot()).state,
  );
  if (game.get(lifetime).foundedAt === null)
    throw new UserError(
      'The game has not begun. It does once "nomicbot run" is running and "starts" has come.',
    );
  return game;
}

/** Looks at the game as it stands, beside its bot or without one. It fires no deadline. */
export function readGame<T>(config: Config, look: (game: Game, store: Store) => T): T {
  const store = Store.openToRead(config.database, registry);
  try {
    return store.snapshot(() => look(gameIn(config, store), store));
  } finally {
    store.close();
  }
}

/** For a look that waits on something. It holds no transaction meanwhile, so the archive may run ahead of the state. */
export async function readGameAtLength(config: Config, look: (game: Game) => Promise<void>): Promise<void> {
  const store = Store.openToRead(config.database, registry);
  try {
    await look(store.snapshot(() => gameIn(config, store)));
  } finally {
    store.close();
  }
}
