import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { z } from "zod";

/** A file that ships with the package, wherever that is installed. */
export function packageFile(path: string): string {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}

export function packageVersion(): string {
  return z
    .object({ version: z.string() })
    .parse(JSON.parse(readFileSync(packageFile("package.json"), "utf8"))).version;
}

export function stylesheet(name: string): string {
  return readFileSync(packageFile(`dist/styles/${name}.css`), "utf8");
}

/** A hash of the source that this copy was built from. */
export function buildId(): string {
  return readFileSync(packageFile("dist/build-id"), "utf8");
}
