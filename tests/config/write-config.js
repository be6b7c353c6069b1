import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { stringify } from "yaml";
import { loadConfig } from "../../src/config/load.ts";

/** Writes a config, and any files beside it, in a folder that lasts for the current test. Returns its path. */
export function writeConfig(contents, besideIt = {}) {
  const folder = mkdtempSync(join(tmpdir(), "nomicbot-config-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, data] of Object.entries({ ...besideIt, "game.yaml": contents })) {
    writeFileSync(join(folder, name), data);
  }
  return join(folder, "game.yaml");
}

/** Loads the smallest config, with these keys added or changed. */
export function configWith(keys, besideIt) {
  const smallest = {
    ruleset: "nog",
    address: "bot@example.org",
    players: [{ name: "Ada", email: "ada@example.org" }],
  };
  return loadConfig(writeConfig(stringify({ ...smallest, ...keys }), besideIt));
}
