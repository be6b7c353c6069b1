import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { createTransport } from "nodemailer";
import { onTestFinished } from "vitest";
import { startSandbox } from "../../src/sandbox/start.ts";
import { statusJson } from "../../src/reports/views/status.ts";
import { FOUNDING, silentLog } from "../support/game.js";
import { SHORT_LIVED } from "../support/node-flags.js";

export const LIST = "game@sandbox.test";
export const BOT = "bot@sandbox.test";
export const [ALICE, HATTER, DORMOUSE] = ["alice", "hatter", "dormouse"].map(
  (name) => `${name}@sandbox.test`,
);

/** Sends as an outside mail client would. `settings` and `mail` are nodemailer's. */
export function sendMail(port, mail, settings = {}) {
  return createTransport({ host: "127.0.0.1", port, ...settings }).sendMail(mail);
}

/** A sandbox on free ports, whose real time is `clock.now`. */
export async function openSandbox(options = {}) {
  const clock = { now: FOUNDING };
  const mails = [];
  const { sandbox, url, close } = await startSandbox({
    game: "nog",
    log: silentLog,
    seed: "test",
    now: () => clock.now,
    onMail: (mail) => mails.push(mail),
    ports: { page: 0, smtp: 0 },
    ...options,
  });
  onTestFinished(close);
  return {
    sandbox,
    url,
    clock,
    mails,
    status: () => statusJson(sandbox.sample.game),
    mail: (mail, settings) => sendMail(sandbox.smtpPort, { to: LIST, subject: "A move", ...mail }, settings),
    page: async (path) => (await fetch(url + path)).text(),
    post: (path, form, headers = { origin: url }) =>
      fetch(url + path, { method: "POST", body: new URLSearchParams(form), headers }),
  };
}

/** Runs the built command with stdin closed, until it has printed its invitation. */
export async function spawnSandbox(args, cwd) {
  const main = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));
  const child = spawn(process.execPath, [...SHORT_LIVED, main, ...args], {
    cwd,
    stdio: ["ignore", "pipe", "pipe"],
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) child[name].on("data", (chunk) => (output[name] += chunk));
  const closed = once(child, "close");
  onTestFinished(() => child.kill("SIGKILL"));
  const printed = async (text) => {
    while (!output.stdout.includes(text)) {
      if (child.exitCode !== null) throw new Error(`It exited with ${child.exitCode}: ${output.stderr}`);
      await Promise.race([once(child.stdout, "data"), closed]);
    }
  };
  await printed("Ctrl-C");
  return {
    output,
    printed,
    url: /http:\/\/\S+/.exec(output.stdout)[0],
    smtpPort: Number(/SMTP at 127\.0\.0\.1:(\d+)/.exec(output.stdout)[1]),
    stop: async (signal) => {
      child.kill(signal);
      return (await closed)[0];
    },
  };
}
