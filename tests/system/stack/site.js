import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { chmod, mkdir, mkdtemp, readdir, readFile, rm, utimes, writeFile } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { until } from "./until.js";

const PORT_NAMES = ["imap", "imaps", "lmtp", "sasl", "smtp", "submission", "submissions", "mailman"];

/** The folder, ports and processes of one stack. */
export class Site {
  #daemons = [];
  #killAll = () => this.#daemons.forEach(({ child }) => child.kill());

  static async create() {
    const root = await mkdtemp(join(tmpdir(), "nomicbot-stack-"));
    // Each server runs as a user of its own.
    await chmod(root, 0o755);
    await mkdir(join(root, "logs"));
    return new Site(root, await freePorts());
  }

  constructor(root, ports) {
    this.root = root;
    this.ports = ports;
    process.once("exit", this.#killAll);
  }

  path(...names) {
    return join(this.root, ...names);
  }

  async write(name, text) {
    await mkdir(dirname(this.path(name)), { recursive: true });
    await writeFile(this.path(name), text);
    // Postfix waits for a file that has only just been written.
    await utimes(this.path(name), 0, 0);
  }

  /** Fills in a template, and writes it into a folder under the same name. */
  async render(template, folder, more = {}) {
    const values = { root: this.root, ...this.ports, ...more };
    const text = await readFile(new URL(`templates/${template}`, import.meta.url), "utf8");
    await this.write(
      join(folder, template),
      text.replace(/\{\{(\w+)\}\}/g, (_, name) => values[name]),
    );
  }

  async giveTo(owner, folder) {
    await mkdir(this.path(folder), { recursive: true });
    await this.run("chown", "-R", owner, this.path(folder));
  }

  async run(program, ...args) {
    await promisify(execFile)(program, args, { cwd: this.root });
  }

  /** Starts a daemon in the foreground. */
  start(program, ...args) {
    const child = spawn(program, args, { cwd: this.root, stdio: ["ignore", "ignore", "pipe"] });
    const daemon = { child, exited: once(child, "exit"), complaints: "" };
    child.stderr.on("data", (text) => (daemon.complaints += text));
    this.#daemons.push(daemon);
    return child;
  }

  /** Starts a server, and waits until it listens. */
  async serve(port, program, ...args) {
    const child = this.start(program, ...args);
    await until(`${program} to listen`, 120_000, () => {
      if (child.exitCode !== null) throw new Error(`${program} exited with ${child.exitCode}`);
      return isListening(port);
    });
  }

  async logs() {
    const names = await readdir(this.path("logs"));
    const files = await Promise.all(names.map((name) => readFile(this.path("logs", name), "utf8")));
    return [...files, ...this.#daemons.map(({ complaints }) => complaints)].join("\n");
  }

  async remove() {
    process.off("exit", this.#killAll);
    this.#killAll();
    await Promise.allSettled(this.#daemons.map(({ exited }) => exited));
    await rm(this.root, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** All are held at once, so that no two are the same. */
async function freePorts() {
  const holders = PORT_NAMES.map(() => createServer().listen(0, "127.0.0.1"));
  await Promise.all(holders.map((holder) => once(holder, "listening")));
  const ports = Object.fromEntries(
    holders.map((holder, index) => [PORT_NAMES[index], holder.address().port]),
  );
  await Promise.all(holders.map((holder) => once(holder.close(), "close")));
  return ports;
}

function isListening(port) {
  const socket = connect(port, "127.0.0.1");
  return once(socket, "connect")
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}
