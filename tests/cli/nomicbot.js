// Runs the built command: in this process where that shows as much, since a new one takes a second to start.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { PassThrough } from "node:stream";
import { fileURLToPath } from "node:url";
import { simpleParser } from "mailparser";
import { expect, onTestFinished, vi } from "vitest";
import { Bot } from "../../src/bot/bot.ts";
import { runCommand } from "../../src/cli/program.ts";
import { loadConfig } from "../../src/config/load.ts";
import { addressOf, FOUNDING, LIST, MINUTE, silentLog, writeGameConfig } from "../support/game.js";
import { startImapServer } from "../support/imap-server.js";
import { SHORT_LIVED } from "../support/node-flags.js";
import { startSmtpServer } from "../support/smtp-server.js";

const BUILT = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));
const SIGNALS = ["SIGTERM", "SIGINT"];
export const PATIENTLY = { timeout: 90_000 };

/** Starts the command, and ends it with the test. `stdout` and `stderr` grow as it writes. */
export function start(cwd, args, { env = {}, program = BUILT } = {}) {
  const child = spawn(process.execPath, [...SHORT_LIVED, program, ...args], {
    cwd,
    env: { PATH: process.env.PATH, ...env },
  });
  const running = { child, stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"])
    child[stream].setEncoding("utf8").on("data", (text) => (running[stream] += text));
  running.finished = once(child, "close").then(([code]) => ({
    code,
    stdout: running.stdout,
    stderr: running.stderr,
  }));
  running.stop = (signal = "SIGTERM") => {
    child.kill(signal);
    return running.finished;
  };
  onTestFinished(() => running.stop("SIGKILL"));
  return running;
}

function inOwnProcess(cwd, args, options) {
  const { child, finished } = start(cwd, args, options);
  child.stdin.on("error", () => {}).end(options.input);
  return finished;
}

async function inThisProcess(cwd, args, { env = {}, input = "" }) {
  const [home, ownEnv, listeners] = [
    process.cwd(),
    process.env,
    SIGNALS.map((name) => process.listeners(name)),
  ];
  const result = { code: 0, stdout: "", stderr: "" };
  const spies = [
    vi.spyOn(process, "stdin", "get").mockReturnValue(new PassThrough().end(input)),
    ...["stdout", "stderr"].map((stream) =>
      vi.spyOn(process[stream], "write").mockImplementation((text) => Boolean((result[stream] += text))),
    ),
  ];
  process.chdir(cwd);
  process.env = { PATH: ownEnv.PATH, ...env };
  try {
    await runCommand(args);
    return { ...result, code: process.exitCode ?? 0 };
  } finally {
    for (const spy of spies) spy.mockRestore();
    for (const [at, name] of SIGNALS.entries())
      for (const added of process.listeners(name))
        if (!listeners[at].includes(added)) process.off(name, added);
    Object.assign(process, { env: ownEnv, exitCode: undefined });
    process.chdir(home);
  }
}

/** Commands borrow this process's folder and streams, so they take turns. */
let lastCommand = Promise.resolve();

/** The command in a folder. Call it with its arguments for `{ code, stdout, stderr }`. */
export function commandIn(cwd, options = {}) {
  const nomicbot = (...args) => {
    if (options.isOwnProcess || options.program) return inOwnProcess(cwd, args, options);
    const run = () => inThisProcess(cwd, args, options);
    return (lastCommand = lastCommand.then(run, run));
  };
  /** What it printed, given that it succeeds. */
  nomicbot.ok = async (...args) => {
    const { code, stdout, stderr } = await nomicbot(...args);
    expect(code, stdout + stderr).toBe(0);
    return stdout;
  };
  nomicbot.json = async (...args) => JSON.parse(await nomicbot.ok(...args, "--json"));
  return nomicbot;
}

/** Matches the result of a user's mistake: a message and an exit code, with no stack trace. */
export function mistake(message, code = 1) {
  return {
    code,
    stdout: "",
    stderr: expect.toSatisfy(
      (text) => text.includes(message) && !/^\s+at /m.test(text),
      `says "${message}", with no stack`,
    ),
  };
}

/** A folder with a nomicbot.yaml. Takes what `writeGameConfig` takes. */
export function gameFolder(options) {
  const folder = dirname(writeGameConfig(options));
  return { folder, nomicbot: commandIn(folder), path: (...names) => join(folder, ...names) };
}

/** A game that has been founded for real, on mail servers of its own. `run` starts its bot as a process, and `runHere` in this one. */
export async function liveGame(options) {
  const [imap, smtp] = [await startImapServer(), await startSmtpServer()];
  onTestFinished(() => Promise.all([imap.close(), smtp.close()]));
  const game = gameFolder({ starts: undefined, imap: imap.config, smtp: smtp.config, ...options });
  await game.nomicbot.ok("run", "--once");
  const run = async () => {
    const bot = start(game.folder, ["run"]);
    await expect.poll(() => bot.stderr, PATIENTLY).toContain("Running");
    return bot;
  };
  const runHere = () => {
    const [bot, stop] = [
      new Bot(loadConfig(game.path("nomicbot.yaml")), { log: silentLog }),
      new AbortController(),
    ];
    const running = bot.run(stop.signal).finally(() => bot.close());
    onTestFinished(() => (stop.abort(), running));
  };
  return { ...game, imap, smtp, run, runHere };
}

let mails = 0;

export function eml(name, subject, text, { at = Date.now(), headers = [] } = {}) {
  const fields = [`From: ${name} <${addressOf(name)}>`, `To: ${LIST}`, `Subject: ${subject}`];
  const stamps = [`Date: ${new Date(at).toUTCString()}`, `Message-ID: <cli-${++mails}@example.org>`];
  return [...headers, ...fields, ...stamps, "", text, ""].join("\n");
}

/** Writes [name, subject, text, time] mails as an mbox. They come a minute apart unless they give a time. */
export function writeMbox(path, posts) {
  const entries = posts.map(([name, subject, text, at], index) => {
    const time = at ?? FOUNDING + (index + 1) * MINUTE;
    const [weekday, day, month, year, clock] = new Date(time).toUTCString().split(/,? /);
    return `From ${addressOf(name)} ${weekday} ${month} ${day} ${clock} ${year}\n${eml(name, subject, text, { at: time })}\n`;
  });
  writeFileSync(path, entries.join(""));
}

/** The letters in an outbox folder, in name order, each with its `file`. */
export function lettersIn(folder) {
  const files = readdirSync(folder)
    .toSorted()
    .map((name) => join(folder, name));
  return Promise.all(files.map(async (file) => ({ ...(await simpleParser(readFileSync(file))), file })));
}
