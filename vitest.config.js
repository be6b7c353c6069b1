import { existsSync, statfsSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

const DIST = fileURLToPath(new URL("dist/", import.meta.url));

const RAM_DISK = "/dev/shm";

/** A game waits for the disk at every commit, so scratch files go in memory if it has a gigabyte for them. */
function scratchRoot() {
  if (!existsSync(RAM_DISK)) return tmpdir();
  const { bavail, bsize } = statfsSync(RAM_DISK);
  return bavail * bsize >= 2 ** 30 ? RAM_DISK : tmpdir();
}

/** The workers leave no core free for V8's own threads, and most of the code runs too seldom to repay much compiling. */
const BUSY_CORES = ["--no-turbo-inlining", "--single-threaded-gc", "--max-semi-space-size=64"];

/** With no times from an earlier run, vitest begins with the largest files. These are slow for their size. */
const SLOW = [
  "language/secrets",
  "phrasebook/hostile-text",
  "releases/sentences",
  "faults/crash",
  "language/properties",
  "sandbox/command",
  "faults/storage",
  "faults/volume",
  "faults/imap",
  "language/mechanics",
  "mail/reading/properties",
  "language/workload",
  "games/themed",
  "games/properties",
];

/** So that the workers finish together. */
class SlowFirst extends BaseSequencer {
  async sort(files) {
    const isSlow = ({ moduleId }) => SLOW.some((name) => moduleId.endsWith(`/tests/${name}.test.js`));
    return (await super.sort(files)).toSorted((a, b) => isSlow(b) - isSlow(a));
  }
}

/** Tests name the source and run its build, which Node loads once for each worker and runs at full speed. */
function project(test) {
  return {
    resolve: { alias: [{ find: /^(?:\.\.\/)+src\/(.*)\.tsx?$/, replacement: `${DIST}$1.js` }] },
    test: { server: { deps: { external: [new RegExp(`^${DIST.replace(/\W/g, "\\$&")}`)] } }, ...test },
  };
}

export default defineConfig({
  test: {
    // Many tests wait on sockets and processes, so even a small machine is worth two workers.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    sequence: { sequencer: SlowFirst },
    projects: [
      project({
        name: "unit",
        isolate: false,
        execArgv: BUSY_CORES,
        env: { TMPDIR: scratchRoot(), DISK_TMPDIR: tmpdir() },
        include: ["tests/**/*.test.js"],
        exclude: ["tests/system/**"],
        testTimeout: 120_000,
        chaiConfig: { truncateThreshold: 700 },
        hookTimeout: 60_000,
      }),
      project({
        name: "system",
        include: ["tests/system/**/*.test.js"],
        fileParallelism: false,
        testTimeout: 600_000,
        hookTimeout: 300_000,
      }),
    ],
  },
});
