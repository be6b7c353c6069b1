// The built bot in a process of its own, with the clock, the seed and the moment of its death in a test's hands.
import { writeSync } from "node:fs";
import { Socket } from "node:net";
import Database from "better-sqlite3";
import { commandsOf } from "./bot-commands.js";

const { doom, ...options } = JSON.parse(process.argv[2]);

/** Dies by SIGKILL at the `count`th step that matches `pattern`: a write to SQLite or a socket, or a commit's end. */
function awaitDoom({ pattern, count }) {
  const matcher = new RegExp(pattern);
  let left = count;
  let written = [];
  const step = (name, inTransaction = false) => {
    if (!matcher.test(name) || --left > 0) return;
    writeSync(1, JSON.stringify({ step: name, inTransaction }));
    process.kill(process.pid, "SIGKILL");
  };
  const statements = Object.getPrototypeOf(new Database(":memory:").prepare("select 1"));
  const [run, write] = [statements.run, Reflect.get(Socket.prototype, "write")];
  statements.run = function (...values) {
    step(this.source, this.database.inTransaction);
    const result = run.apply(this, values);
    if (this.source === "COMMIT") step(`committed ${written.join("; ")}`);
    written = this.database.inTransaction ? [...written, this.source] : [];
    return result;
  };
  Socket.prototype.write = function (...chunk) {
    if (this.remotePort) step("socket write");
    return write.apply(this, chunk);
  };
}

const ask = commandsOf(options, (line) => process.send({ line }));

if (doom) awaitDoom(doom);
process.on("disconnect", () => process.exit());
process.on("message", async (message) => {
  try {
    process.send({ result: await ask(message.command, message.now) });
  } catch (error) {
    process.send({ error: error.message });
  }
});
