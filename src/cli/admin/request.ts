import { setTimeout as pause } from "node:timers/promises";
import { loadConfig } from "../../config/load.ts";
import type { Config } from "../../config/schema.ts";
import { Backups } from "../../keeper/backups.ts";
import { Keeper, liveTime } from "../../keeper/keeper.ts";
import { RECOVERY } from "../../keeper/recovery.ts";
import { playRequests, type Request, resultSchema } from "../../keeper/requests.ts";
import { restoreIfCopied } from "../../keeper/restoring.ts";
import { UserError } from "../../config/user-error.ts";
import { registry } from "../../mechanics/registry.ts";
import { IS_LIVE } from "../../store/facts.ts";
import { LockedError } from "../../store/lock.ts";
import { Store } from "../../store/store.ts";
import { print } from "../output.ts";

const ASK_EVERY_MS = 100;
const PATIENCE_MS = 120_000;

/** Plays the waiting requests in the bot's place, unless a bot holds the game. Says whether it did. */
function playIfUnattended(config: Config): boolean {
  let store: Store;
  try {
    store = Store.openToWrite(config.database, registry);
  } catch (error) {
    if (error instanceof LockedError) return false;
    throw error;
  }
  try {
    const keeper = new Keeper(config, store, liveTime(Date.now));
    // No mail has been read, so nothing is known of the time since the bot last ran.
    const hasPlayed = playRequests(keeper, 0);
    if (store.facts.get(IS_LIVE) && keeper.foundedAt !== null) {
      const backups = new Backups(config, store);
      backups.record();
      backups.close();
    }
    return hasPlayed;
  } finally {
    store.close();
  }
}

function restoreIfUnattended(config: Config): void {
  try {
    restoreIfCopied(config, Date.now());
  } catch (error) {
    if (!(error instanceof LockedError)) throw error;
  }
}

/** Queues a request for the game's one writer, and waits for what came of it. */
export async function request(configPath: string, wanted: Request): Promise<void> {
  const config = loadConfig(configPath);
  restoreIfUnattended(config);
  const store = Store.openToRequest(config.database, registry);
  try {
    if (store.facts.get(RECOVERY))
      throw new UserError(
        'The restored game has yet to catch up with its mailbox. Let "nomicbot run" do that first.',
      );
    const id = store.requests.add(wanted);
    const deadline = performance.now() + PATIENCE_MS;
    let wasUnattended = false;
    // The lock is tried each time round, since a bot may stop before it comes to the request.
    while (store.requests.resultOf(id) === undefined) {
      if (performance.now() > deadline) {
        throw new UserError(
          "The running bot has not answered. The request stays queued, so do not repeat it. See the bot's log.",
        );
      }
      wasUnattended = playIfUnattended(config);
      if (!wasUnattended) await pause(ASK_EVERY_MS);
    }
    const result = resultSchema.parse(store.requests.resultOf(id));
    if ("problem" in result) throw new UserError(result.problem);
    print(`${result.done}\n`);
    if (wasUnattended) print("No bot is running, so mail and letters wait for its next run.\n");
  } finally {
    store.close();
  }
}
