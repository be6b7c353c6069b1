// Node takes longer to find and link hundreds of modules than to run a command, and keeps a record of each in memory.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { buildSync } from "esbuild";

const escape = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Writes each entry under its name in `outdir`, which must be a folder in the package's root. */
export function bundle(entryPoints, outdir) {
  const { outputFiles } = buildSync({
    entryPoints,
    outdir,
    chunkNames: "[name]-[hash]",
    allowOverwrite: true,
    write: false,
    bundle: true,
    splitting: true,
    packages: "external",
    platform: "node",
    format: "esm",
    // A process keeps its source in memory. Names stay, for stack traces.
    minifyWhitespace: true,
    lineLimit: 200,
    supported: { "template-literal": false },
  });
  for (const { path, text } of outputFiles) {
    mkdirSync(dirname(path), { recursive: true });
    // One character beyond Latin-1 doubles that memory. With no comments or templates, only regular expressions have any.
    writeFileSync(path, text.replace(/[\u0080-\uffff]/g, escape));
  }
}
