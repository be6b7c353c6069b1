// Builds on npm's behalf: after an install in a clone, before packing, and on installing from a git URL.
import { execSync } from "node:child_process";
import { lstatSync, mkdirSync, unlinkSync } from "node:fs";
import { join } from "node:path";

const root = new URL("../", import.meta.url);
// npm takes --allow-scripts only with --global, and nothing that is installed here runs a script.
const env = { ...process.env, npm_config_allow_scripts: undefined };
const npm = (command) => execSync(`npm ${command}`, { cwd: root, env, encoding: "utf8" }).trim();

/**
 * For a git URL, npm runs "npm install" in a temporary clone, and lets it inherit --global
 * (https://github.com/npm/cli/issues/3692). That installs no build tools, and puts a link to the clone where
 * the package is about to be unpacked. Dependencies that were being unpacked there would be lost with it, so
 * package.json bundles a small one: npm unpacks a package that has a bundle before any other.
 */
function mendGlobalInstall() {
  const destination = join(npm("root --global"), process.env.npm_package_name);
  if (lstatSync(destination, { throwIfNoEntry: false })?.isSymbolicLink()) {
    unlinkSync(destination);
    mkdirSync(destination);
  }
  npm("ci --global=false --location=project --include=dev --ignore-scripts --no-audit --no-fund");
}

const { _PACOTE_NO_PREPARE_: gitUrl, npm_config_global: global, npm_config_location: location } = process.env;
if (gitUrl && (global === "true" || location === "global")) mendGlobalInstall();
await import("./build.js");
