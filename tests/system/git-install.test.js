import { execFile } from "node:child_process";
import { cpSync, lstatSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { commandIn, gameFolder } from "../cli/nomicbot.js";
import { scratchFolder } from "../support/game.js";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const run = promisify(execFile);

/** A repository of the source as it stands, with whatever is not yet committed. */
async function makeRepository() {
  const cwd = scratchFolder();
  cpSync(ROOT, cwd, {
    recursive: true,
    filter: (path) => !["node_modules", "dist", ".git"].includes(relative(ROOT, path)),
  });
  const git = (...args) =>
    run("git", ["-c", "user.name=Ada", "-c", "user.email=ada@example.org", ...args], { cwd });
  await git("init");
  await git("add", ".");
  await git("commit", "--quiet", "--message", "Release");
  return `git+file://${cwd}`;
}

/** Offers better-sqlite3's installer the binary that is here, which it would take minutes to compile again. */
async function makePrebuilds() {
  const [folder, cwd] = [scratchFolder(), join(ROOT, "node_modules/better-sqlite3")];
  const { version } = JSON.parse(readFileSync(join(cwd, "package.json"), "utf8"));
  const name = `better-sqlite3-v${version}-node-v${process.versions.modules}-linux-${process.arch}.tar.gz`;
  await run("tar", ["-czf", join(folder, name), "build/Release/better_sqlite3.node"], { cwd });
  return folder;
}

test("it installs globally from a git URL, upgrades in the same way, and founds a game", async () => {
  const prefix = scratchFolder();
  const flags = ["--allow-scripts=better-sqlite3", "--engine-strict", "--prefer-offline", "--no-audit"];
  const env = { ...process.env, npm_config_better_sqlite3_local_prebuilds: await makePrebuilds() };
  const install = (url) => run("npm", ["install", "--global", "--prefix", prefix, ...flags, url], { env });
  await install(await makeRepository());
  await install(await makeRepository());

  expect(lstatSync(join(prefix, "lib/node_modules/nomicbot")).isDirectory()).toBe(true);
  const nomicbot = commandIn(gameFolder().folder, { program: join(prefix, "bin/nomicbot") });
  expect((await nomicbot.json("replay", ".")).players).toMatchObject([
    { name: "Ada" },
    { name: "Bo" },
    { name: "Cy" },
  ]);
});
