import { join } from "node:path";
import { pino } from "pino";
import { addressOf, BOT, LIST } from "./engine.js";

function mimeOf({ at, from, subject, text, isPrivate }) {
  const lines = [
    `From: ${from} <${addressOf(from)}>`,
    `To: ${isPrivate ? BOT : LIST}`,
    `Subject: ${subject}`,
    `Date: ${new Date(at).toUTCString()}`,
    `Message-ID: <${Date.parse(at)}@example.org>`,
  ];
  return Buffer.from([...lines, "", ...text.split("\n"), ""].join("\r\n"));
}

/** Opens the game whose nomicbot.yaml is in `folder`. Only a game that is yet to be founded needs a `seed`. */
export function openGame(engine, folder, seed) {
  const config = engine.loadConfig(join(folder, "nomicbot.yaml"));
  const store = engine.Store.openToWrite(config.database, engine.registry);
  const keeper = new engine.Keeper(config, store, engine.REPLAYED, seed);
  const intake = new engine.Intake(keeper, pino({ level: "silent" }));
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
      Object.fromEntries(
        engine.statusJson(keeper.game).players.map(({ name, holdings }) => [name, holdings]),
      ),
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
