// Compiles src/ to dist/ with the editor and the stylesheets, leaving nothing behind from files that are gone.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { chmodSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { bundle } from "../scripts/bundle.js";

const root = new URL("../", import.meta.url);
const compiler = fileURLToPath(new URL("node_modules/typescript/bin/tsc", root));

rmSync(new URL("dist", root), { recursive: true, force: true });
execFileSync(process.execPath, [compiler], { cwd: root, stdio: "inherit" });
buildSync({
  entryPoints: [fileURLToPath(new URL("src/editor/main.ts", root))],
  outfile: fileURLToPath(new URL("dist/editor.js", root)),
  bundle: true,
  minify: true,
  target: "es2020",
  banner: {
    js: `/* Includes CodeMirror.\n${readFileSync(new URL("node_modules/@codemirror/view/LICENSE", root), "utf8")}*/`,
  },
});
// What starts a process or a thread is bundled over its own compiled file.
const dist = (path) => fileURLToPath(new URL(`dist/${path}`, root));
bundle({ "cli/main": dist("cli/main.js"), "desk/worker": dist("desk/worker.js") }, dist(""));
chmodSync(new URL("dist/cli/main.js", root), 0o755);
cpSync(new URL("src/styles", root), new URL("dist/styles", root), { recursive: true });

// A game's snapshot is trusted only by the build that made it.
const source = createHash("sha256");
for (const name of readdirSync(new URL("src", root), { recursive: true, encoding: "utf8" }).toSorted())
  if (/\.tsx?$/.test(name)) source.update(readFileSync(new URL(`src/${name}`, root)));
writeFileSync(new URL("dist/build-id", root), source.digest("hex"));
