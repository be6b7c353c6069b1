import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { bundle } from "../scripts/bundle.js";
import { startImapServer } from "../tests/support/imap-server.js";
import { startSmtpServer } from "../tests/support/smtp-server.js";
import { figure, scratchFolder } from "./harness.js";
import { LARGE_GAME, OLD_AGE, writeConfig } from "./workload.js";

/** V8 can take 100 s to notice that a process is idle, and to give back what it does not need. */
const REST = 130_000;

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));

/** The resident MiB of a process that has got ready, and then rested. */
async function atRest(script, args, isReady = (child) => once(child.stdout, "data")) {
  const child = spawn(process.execPath, [pathOf(script), ...args], { stdio: ["pipe", "pipe", "ignore"] });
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

/** Its process is bundled as the command is, and does not load the modules one by one. */
async function wornBot() {
  bundle({ process: pathOf("process.js") }, pathOf("../.bench"));
  try {
    return await atRest("../.bench/process.js", ["play", writeConfig(scratchFolder(), LARGE_GAME)]);
  } finally {
    rmSync(pathOf("../.bench"), { recursive: true });
  }
}

export async function* memory() {
  const [packages, idle, worn] = await Promise.all([
    atRest("process.js", ["packages"]),
    idleBot(),
    wornBot(),
  ]);
  yield figure("Memory when idle", idle, "the required packages", packages, "MiB", 1.4);
  const measure = `Memory after ${OLD_AGE.toLocaleString("en")} mails`;
  yield figure(measure, worn, "the required packages", packages, "MiB", 1.8);
}
