import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";

const RUNTIME = new URL("../../dist/cli/runtime.js", import.meta.url).href;

test("this Node knows each flag that the bot sets, so no complaint of V8's gets into the log", () => {
  const script = `import(${JSON.stringify(RUNTIME)}).then(({ favourMemory }) => favourMemory())`;
  const { status, stdout, stderr } = spawnSync(process.execPath, ["-e", script], { encoding: "utf8" });
  expect({ status, stdout, stderr }).toEqual({ status: 0, stdout: "", stderr: "" });
});
