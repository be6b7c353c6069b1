import { appendFileSync, existsSync, lstatSync, mkdirSync, mkdtempSync, readFileSync } from "node:fs";
import { renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { UserError } from "../config/user-error.ts";
import type { SiteFile } from "../web/static-site.ts";

/** Lists what an export wrote, which is all that the next may replace or remove. */
const MANIFEST = ".nomicbot-export";
const EXPORTED_PATH = /^(?:[a-z0-9-]+\/)*[a-z0-9-]+\.[a-z0-9]+$/;

function readManifest(folder: string): Set<string> {
  const path = join(folder, MANIFEST);
  const lines = existsSync(path) ? readFileSync(path, "utf8").split(/\r?\n/) : [];
  return new Set(lines.filter((line) => EXPORTED_PATH.test(line)));
}

function writeManifest(folder: string, paths: Iterable<string>): void {
  writeFileSync(join(folder, MANIFEST), `${[...paths].join("\n")}\n`);
}

function stage(staging: string, sources: readonly Iterable<SiteFile>[]): Set<string> {
  const paths = new Set<string>();
  for (const source of sources) {
    for (const { path, content } of source) {
      mkdirSync(dirname(join(staging, path)), { recursive: true });
      appendFileSync(join(staging, path), content);
      paths.add(path);
    }
  }
  return paths;
}

function install(folder: string, staging: string, paths: ReadonlySet<string>): void {
  const earlier = readManifest(folder);
  for (const path of paths) {
    if (!earlier.has(path) && lstatSync(join(folder, path), { throwIfNoEntry: false }))
      throw new UserError(
        `${join(folder, path)} is in the way, and no export wrote it. Move it, or export to another folder. Nothing was changed.`,
      );
  }
  // Listed before they are moved, so that an export that is cut short can be run again.
  writeManifest(folder, new Set([...earlier, ...paths]));
  for (const path of paths) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    renameSync(join(staging, path), join(folder, path));
  }
  for (const path of earlier) if (!paths.has(path)) rmSync(join(folder, path), { force: true });
  writeManifest(folder, paths);
}

/** Writes files into a folder, sparing whatever else is there, and counts them. Pieces with one path are joined. */
export function writeExport(folder: string, sources: readonly Iterable<SiteFile>[]): number {
  let staging: string | undefined;
  try {
    mkdirSync(folder, { recursive: true });
    staging = mkdtempSync(join(folder, `${MANIFEST}-`));
    const paths = stage(staging, sources);
    install(folder, staging, paths);
    return paths.size;
  } catch (error) {
    if (!(error instanceof Error && "syscall" in error)) throw error;
    throw new UserError(
      `Cannot write to ${folder} (${error.message}). Check that it is a folder, that this user may write in it, and that the disk has room.`,
    );
  } finally {
    if (staging !== undefined) rmSync(staging, { recursive: true, force: true });
  }
}
