import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { scratchFolder } from "./game.js";
import { SHORT_LIVED } from "./node-flags.js";

const urlOf = (path) => new URL(path, import.meta.url);
let program;

/** As one file, with its libraries, it starts in half the time. */
function writeChild() {
  program ??= buildSync({
    entryPoints: [fileURLToPath(urlOf("bot-child.js"))],
    bundle: true,
    platform: "node",
    external: ["better-sqlite3"],
    define: { "import.meta.url": JSON.stringify(urlOf("../../dist/package-files.js")) },
    write: false,
  }).outputFiles[0].contents;
  const path = join(scratchFolder(), "bot.cjs");
  writeFileSync(path, program);
  return path;
}

/** The test's end of bot-child.js. With `fileBytes`, the child can write no file past that size. */
export class BotProcess {
  #child;
  #ended;
  #answer = null;

  constructor({ fileBytes, onLog, ...options }) {
    const command = [process.execPath, ...SHORT_LIVED, writeChild(), JSON.stringify(options)];
    const [file, ...args] =
      fileBytes === undefined
        ? command
        : ["sh", "-c", `ulimit -f ${fileBytes / 512} && exec "$@"`, "sh", ...command];
    let lastWords = "";
    this.#child = spawn(file, args, {
      env: { ...process.env, NODE_PATH: fileURLToPath(urlOf("../../node_modules")) },
      stdio: ["ignore", "pipe", "inherit", "ipc"],
    });
    this.#child.stdout.on("data", (text) => (lastWords += text));
    this.#child.on("message", (message) =>
      "line" in message ? onLog(JSON.parse(message.line)) : this.#answer(message),
    );
    this.#ended = once(this.#child, "close").then(([code, signal]) => ({
      death: { code, signal, ...JSON.parse(lastWords || "{}") },
    }));
  }

  /** The command's result. If the process dies instead, the error has a `death` that says how and where. */
  async ask(command, now) {
    const answered = new Promise((resolve) => (this.#answer = resolve));
    this.#child.send({ command, now }, () => {});
    const { result, error, death } = await Promise.race([answered, this.#ended]);
    if (death) throw Object.assign(new Error(`The bot died: ${JSON.stringify(death)}`), { death });
    if (error !== undefined) throw new Error(error);
    return result;
  }

  async kill() {
    this.#child.kill("SIGKILL");
    await this.#ended;
  }
}
