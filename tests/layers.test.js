import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { problemOf } from "../scripts/layers.js";

const inSource = (path) => fileURLToPath(new URL(`../src/${path}`, import.meta.url));

test.each([
  ["engine/play.ts", "../mechanics/dice/cup.ts", "engine/ may not import mechanics/"],
  ["engine/play.ts", "node:fs", "engine/ is pure"],
  ["views/status.ts", "../package-files.ts", "views/ is pure"],
  ["web/site.tsx", "../store/store.ts", "web/ may not import store/"],
  ["mechanics/ballots/count.ts", "../holdings/ledger.ts", "ballots (basics) may not import holdings (world)"],
  ["mechanics/ballots/count.ts", "../turns/rota.ts", "ballots (basics) may not import turns"],
  ["mechanics/trade/gifts.ts", "../turns/index.ts", "trade (world) may not import turns (procedure)"],
  ["mechanics/trade/gifts.ts", "../registry.ts", "is given the registry"],
  ["mechanics/weather/index.ts", "../dice/cup.ts", "Give mechanics/weather/ a tier"],
  ["plugins/index.ts", "zod", "Give plugins/ a row"],
])("%s may not import %s", (file, specifier, problem) => {
  expect(problemOf(inSource(file), specifier)).toContain(problem);
});

test.each([
  ["mechanics/dice/cup.ts", "node:crypto"],
  ["mechanics/dice/cup.ts", "../../language/dice.ts"],
  ["mechanics/trade/gifts.ts", "../turns/rota.ts"],
  ["mechanics/registry.ts", "./reports/index.ts"],
])("%s may import %s", (file, specifier) => {
  expect(problemOf(inSource(file), specifier)).toBeNull();
});
