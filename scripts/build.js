// Compiles src/ to dist/ and bundles the editor, leaving nothing behind from files that are gone.
import { execFileSync } from "node:child_process";
import { chmodSync, readFileSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const root = new URL("../", import.meta.url);
const compiler = fileURLToPath(new URL("node_modules/typescript/bin/tsc", root));

rmSync(new URL("dist", root), { recursive: true, force: true });
execFileSync(process.execPath, [compiler], { cwd: root, stdio: "inherit" });
chmodSync(new URL("dist/cli/main.js", root), 0o755);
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
