import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const DIST = fileURLToPath(new URL("dist/", import.meta.url));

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
