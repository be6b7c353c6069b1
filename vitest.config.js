import { existsSync, statfsSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const DIST = fileURLToPath(new URL("dist/", import.meta.url));

const RAM_DISK = "/dev/shm";

/** A game waits for the disk at every commit, so scratch files go in memory if it has a gigabyte for them. */
function scratchRoot() {
  if (!existsSync(RAM_DISK)) return tmpdir();
  const { bavail, bsize } = statfsSync(RAM_DISK);
  return bavail * bsize >= 2 ** 30 ? RAM_DISK : tmpdir();
}

export default defineConfig({
  // Tests name the source and run its build, which Node loads once for each worker and runs at full speed.
  resolve: { alias: [{ find: /^(?:\.\.\/)+src\/(.*)\.tsx?$/, replacement: `${DIST}$1.js` }] },
  test: {
    server: { deps: { external: [new RegExp(`^${DIST.replace(/\W/g, "\\$&")}`)] } },
    // Many tests wait on sockets and processes, so even a small machine is worth two workers.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          isolate: false,
          env: { TMPDIR: scratchRoot(), DISK_TMPDIR: tmpdir() },
          include: ["tests/**/*.test.js"],
          exclude: ["tests/system/**"],
          testTimeout: 120_000,
          chaiConfig: { truncateThreshold: 700 },
          hookTimeout: 60_000,
        },
      },
      {
        extends: true,
        test: {
          name: "system",
          include: ["tests/system/**/*.test.js"],
          fileParallelism: false,
          testTimeout: 600_000,
          hookTimeout: 300_000,
        },
      },
    ],
  },
});
