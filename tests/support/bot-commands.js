// What a test can ask of the built bot, with the clock and the seed in its hands.
import { pino } from "pino";
import { Bot } from "../../dist/bot/bot.js";
import { loadConfig } from "../../dist/config/load.js";

export function commandsOf({ configPath, timeoutMs }, write) {
  const log = pino({ level: "debug" }, { write });
  const stop = new AbortController();
  let now, bot, running;
  const open = () =>
    (bot ??= new Bot(loadConfig(configPath), { log, timeoutMs, seed: "test", now: () => now }));
  const commands = {
    once: () => open().once(),
    run: () => void (running = open().run(stop.signal)),
    tick: () => null,
    async close() {
      stop.abort();
      await running;
      bot?.close();
      bot = undefined;
    },
  };
  return async (command, time = now) => {
    now = time;
    return commands[command]();
  };
}
