import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { pino } from "pino";
import { loadConfig } from "../../dist/config/load.js";
import { Intake } from "../../dist/keeper/intake/intake.js";
import { Keeper, REPLAYED } from "../../dist/keeper/keeper.js";
import { forReplay } from "../../dist/keeper/replay.js";
import { registry } from "../../dist/mechanics/registry.js";
import { Store } from "../../dist/store/store.js";
import { statusJson } from "../../dist/reports/views/status.js";
import { mimeOf } from "./records.js";

/** Puts a fixture's config and game into `folder`, which it returns. */
export function unpack(fixture, folder) {
  copyFileSync(join(fixture, "nomicbot.yaml"), join(folder, "nomicbot.yaml"));
  writeFileSync(join(folder, "game.sqlite"), gunzipSync(readFileSync(join(fixture, "game.sqlite.gz"))));
  return folder;
}

/** Opens the game whose nomicbot.yaml is in `folder`. Only a game that is yet to be founded needs a `seed`. */
export function openGame(folder, seed) {
  const config = forReplay(loadConfig(join(folder, "nomicbot.yaml")));
  const store = Store.openToWrite(config.database, registry);
  const keeper = new Keeper(config, store, REPLAYED, seed);
  const intake = new Intake(keeper, pino({ level: "silent" }));
  let seen = [...store.events.after(0)].at(-1)?.seq ?? 0;

  async function deliver(mail) {
    const id = store.inbox.add({ raw: mimeOf(mail), receivedAt: Date.parse(mail.at) });
    await intake.playPending();
    return store.inbox.get(id);
  }

  return {
    keeper,
    store,
    holdings: () =>
      Object.fromEntries(statusJson(keeper.game).players.map(({ name, holdings }) => [name, holdings])),
    /** A step with no sender is a wait until its time. */
    async play(step) {
      const { outcome, reason } = step.from ? await deliver(step) : {};
      keeper.advanceTo(Date.parse(step.at));
      for (const { id } of store.outbox.due(0, -1)) store.outbox.markSent(id);
      const events = [...store.events.after(seen)];
      seen = events.at(-1)?.seq ?? seen;
      return {
        outcome,
        reason,
        events: events.map(({ type, at, rule, data }) => ({ type, at, rule, data })),
      };
    },
  };
}
