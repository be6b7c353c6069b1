import { Bot } from "../../bot/bot.ts";
import { loadConfig } from "../../config/load.ts";
import { createLog } from "../log.ts";
import { untilTerminated } from "../signals.ts";

export async function run({ config: path, once }: { config: string; once?: boolean }): Promise<void> {
  const config = loadConfig(path);
  const log = createLog();
  const signal = untilTerminated();
  const bot = new Bot(config, { log });
  try {
    if (once) {
      if ((await bot.once()).length > 0) process.exitCode = 1;
      return;
    }
    const site =
      config.web && (await (await import("../../bot/site.ts")).serveSite(bot.keeper, config.web, log));
    log.info({ database: config.database }, "Running");
    await bot.run(signal).finally(() => site?.close());
    log.info("Stopped");
  } finally {
    bot.close();
  }
}
