import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { problemOf } from "../scripts/layers.js";

const inSource = (path) => fileURLToPath(new URL(`../src/${path}`, import.meta.url));

test.each([
  ["engine/play.ts", "../world/dice/cup.ts", "engine/ may not import world/"],
  ["engine/play.ts", "node:fs", "engine/ is pure"],
  ["reports/views/status.ts", "../../package-files.ts", "reports/ is pure"],
  ["web/site.tsx", "../store/store.ts", "web/ may not import store/"],
  ["world/trade/gifts.ts", "../../procedure/rota/rota.ts", "world/ may not import procedure/"],
  ["world/trade/gifts.ts", "../../mechanics/registry.ts", "world/ may not import mechanics/"],
  ["world/state/ledger.ts", "../scene/scene.ts", "world/state/ may not import scene/"],
  ["procedure/ballots/count.ts", "../rota/rota.ts", "procedure/ballots/ may not import rota/"],
  ["world/trade/gifts.ts", "../holdings/books.ts", "Value moves only through holdings/payments.ts"],
  ["world/weather/index.ts", "../dice/cup.ts", "Give world/weather/ a place"],
  ["plugins/index.ts", "zod", "Give plugins/ a row"],
])("%s may not import %s", (file, specifier, problem) => {
  expect(problemOf(inSource(file), specifier)).toContain(problem);
});

test.each([
  ["world/dice/cup.ts", "node:crypto"],
  ["world/dice/cup.ts", "../../english/dice.ts"],
  ["world/scene/scene.ts", "../state/ledger.ts"],
  ["world/holdings/payments.ts", "./books.ts"],
  ["procedure/ballots/count.ts", "../../world/state/ledger.ts"],
  ["mechanics/registry.ts", "../reports/asked/index.ts"],
])("%s may import %s", (file, specifier) => {
  expect(problemOf(inSource(file), specifier)).toBeNull();
});
