import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { startImapServer } from "../tests/support/imap-server.js";
import { startSmtpServer } from "../tests/support/smtp-server.js";
import { figure, scratchFolder } from "./harness.js";
import { LARGE_GAME, OLD_AGE, writeConfig } from "./workload.js";

/** V8 can take 100 s to notice that a process is idle, and to give back what it does not need. */
const REST = 130_000;

/** The resident MiB of a process that has got ready, and then rested. */
async function atRest(script, args, isReady = (child) => once(child.stdout, "data")) {
  const path = fileURLToPath(new URL(script, import.meta.url));
  const child = spawn(process.execPath, [path, ...args], { stdio: ["pipe", "pipe", "ignore"] });
  const exit = once(child, "exit");
  try {
    await Promise.race([isReady(child).then(() => setTimeout(REST)), exit]);
    if (child.exitCode !== null) throw new Error(`${script} ${args.join(" ")} stopped`);
    return Number(execFileSync("ps", ["-o", "rss=", "-p", String(child.pid)])) / 1024;
  } finally {
    child.kill();
    await exit;
  }
}

async function idleBot() {
  const [imap, smtp] = [await startImapServer(), await startSmtpServer()];
  const keys = { starts: undefined, imap: imap.config, smtp: smtp.config };
  const config = writeConfig(scratchFolder(), { ...LARGE_GAME, keys });
  try {
    return await atRest("../dist/cli/main.js", ["run", "--config", config], () => smtp.waitFor());
  } finally {
    await Promise.all([imap.close(), smtp.close()]);
  }
}

export async function* memory() {
  const [packages, idle, worn] = await Promise.all([
    atRest("process.js", ["packages"]),
    idleBot(),
    atRest("process.js", ["play", writeConfig(scratchFolder(), LARGE_GAME)]),
  ]);
  yield figure("Memory when idle", idle, "the required packages", packages, "MiB", 1.4);
  const measure = `Memory after ${OLD_AGE.toLocaleString("en")} mails`;
  yield figure(measure, worn, "the required packages", packages, "MiB", 1.8);
}
