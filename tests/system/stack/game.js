import { readFileSync, writeFileSync } from "node:fs";
import { pino } from "pino";
import { onTestFinished, vi } from "vitest";
import { Bot } from "../../../src/bot/bot.ts";
import { loadConfig } from "../../../src/config/load.ts";
import { Mailbox } from "../../../src/mail/transport/mailbox.ts";
import { writeGameConfig } from "../../support/game.js";

export const PLAYERS = ["ada", "bo", "cy"];

export const about = (pattern) => (mail) => pattern.test(mail.subject);

/**
 * Writes the config of a game that Ada, Bo and Cy play on the stack, from its first run. Returns its path.
 * Nothing on the stack proves who wrote a mail, so From is believed.
 */
export function writeStackConfig(stack, keys = {}) {
  const path = writeGameConfig({
    starts: undefined,
    address: stack.address("bot"),
    list: stack.list,
    smtp: stack.smtpConfig(),
    imap: stack.imapConfig(),
    trust: { strict: false },
    ...keys,
  });
  writeFileSync(path, readFileSync(path, "utf8").replaceAll("@example.org", "@game.test"));
  return path;
}

// oxlint-disable-next-line typescript/unbound-method -- It is called with its mailbox.
const serverTime = Mailbox.prototype.time;

/** The bot would not believe a leap of its own clock alone, so Dovecot's is read as having leapt as far. */
function leapServerClock(now) {
  const spy = vi.spyOn(Mailbox.prototype, "time").mockImplementation(async function () {
    return (await serverTime.call(this)) + now() - Date.now();
  });
  onTestFinished(() => spy.mockRestore());
}

/** Runs the bot in this process until the returned function is called, or the test ends. */
export function runBot(configPath, now = Date.now) {
  leapServerClock(now);
  const bot = new Bot(loadConfig(configPath), { now, seed: "test", log: pino({ level: "error" }) });
  const stopping = new AbortController();
  const stopped = bot.run(stopping.signal).finally(() => bot.close());
  const stop = () => {
    stopping.abort();
    return stopped;
  };
  onTestFinished(stop);
  return stop;
}
