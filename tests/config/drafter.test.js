import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { drafterSettings } from "../../src/config/drafter.ts";
import { loadConfig } from "../../src/config/load.ts";
import { writeGameConfig } from "../support/game.js";

const SERVER = { url: "https://models.example.org/v1", model: "small" };
const configWith = (keys) => loadConfig(writeGameConfig({ drafter: { ...SERVER, ...keys } }));

test("the drafter is off unless it is set, and needs only a URL and a model", () => {
  expect(drafterSettings(loadConfig(writeGameConfig()))).toBeNull();
  expect(drafterSettings(configWith({ url: `${SERVER.url}/chat/completions/` }))).toEqual({
    ...SERVER,
    apiKey: null,
    timeout: 120_000,
    perDay: 100,
    perPlayerPerDay: 20,
  });
});

test("the key is read from a variable or a file, and only when it is wanted", () => {
  expect(drafterSettings(configWith({ apiKey: "${KEY}" }), { KEY: "hush" }).apiKey).toBe("hush");
  const config = configWith({ apiKeyFile: "key.txt" });
  writeFileSync(join(dirname(config.path), "key.txt"), "hush\r\n");
  expect(drafterSettings(config).apiKey).toBe("hush");
});

test.each([
  [{ model: undefined }, "drafter.model is missing"],
  [{ url: "https://me:hush@example.org/v1" }, "drafter.url must be"],
  [{ url: "https://example.org/v1?key=hush" }, "drafter.url must be"],
  [{ apiKey: "hush", apiKeyFile: "key.txt" }, "cannot be used with apiKey"],
  [{ apiKey: "hush\nhush" }, "must hold the key alone"],
  [{ apiKey: "${KEY}" }, "needs the environment variable KEY"],
  [{ apiKeyFile: "hush" }, "drafter.apiKeyFile names a file that does not exist"],
  [{ timeoutSeconds: 0 }, "drafter.timeoutSeconds must be"],
])("%j is refused without showing the key", (keys, message) => {
  const read = () => drafterSettings(configWith(keys), {});
  expect(read).toThrow(message);
  expect(read).not.toThrow("hush");
});
