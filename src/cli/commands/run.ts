import type { Logger } from "pino";
import { Bot } from "../../bot/bot.ts";
import { Heartbeat } from "../../bot/heartbeat.ts";
import { loadConfig } from "../../config/load.ts";
import { EXIT } from "../exit.ts";
import { createLog } from "../log.ts";
import { favourMemory } from "../runtime.ts";
import { untilTerminated } from "../signals.ts";

interface RunOptions {
  config: string;
  once?: boolean;
  newGame?: boolean;
}

interface Running {
  log: Logger;
  heartbeat: Heartbeat | null;
  signal: AbortSignal;
}

async function runOnce(bot: Bot, { heartbeat, signal }: Running): Promise<void> {
  let isHealthy;
  try {
    if ((await bot.once(signal)).length > 0) process.exitCode = EXIT.failed;
    isHealthy = bot.isHealthy();
  } finally {
    bot.close();
  }
  // The game is unlocked by now, so a slow monitor cannot keep the next run out.
  if (isHealthy) await heartbeat?.beat(signal);
}

async function runUntilStopped(bot: Bot, { log, heartbeat, signal }: Running): Promise<void> {
  const { web, database } = bot.keeper.config;
  const ended = new AbortController();
  try {
    const site = web && (await (await import("../../bot/site.ts")).serveSite(bot.keeper, web, log));
    favourMemory();
    log.info({ database }, "Running");
    void heartbeat?.keepUp(() => bot.isHealthy(), ended.signal);
    await bot.run(signal).finally(() => site?.close());
    log.info("Stopped");
  } finally {
    ended.abort();
    bot.close();
  }
}

export async function run({ config: path, once, newGame }: RunOptions): Promise<void> {
  const config = loadConfig(path);
  const log = createLog();
  const signal = untilTerminated();
  const heartbeat = config.heartbeat === null ? null : new Heartbeat(config.heartbeat, { log });
  await (once ? runOnce : runUntilStopped)(new Bot(config, { log, newGame }), { log, heartbeat, signal });
}
