// Upgrades the game at a path, and is killed as it writes the fact that is named.
import Database from "better-sqlite3";
import { registry } from "../../dist/mechanics/registry.js";
import { Store } from "../../dist/store/store.js";

const [database, fact] = process.argv.slice(2);
const statements = Object.getPrototypeOf(new Database(":memory:").prepare("select 1"));
const { run } = statements;
statements.run = function (...values) {
  if (values.includes(fact)) process.kill(process.pid, "SIGKILL");
  return run.apply(this, values);
};
Store.openToWrite(database, registry);
