import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { newGame, scratchFolder } from "../support/game.js";

const MAIN = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));
const draft = (args, input) =>
  spawnSync(process.execPath, [MAIN, "draft", ...args], { input, encoding: "utf8" });

test("previews standard input against a ruleset, and exits 0 although it reads nothing", () => {
  const { status, stdout } = draft(["-", "--ruleset", "classic", "--json"], "Everyone gets 2 Acorns a day.");
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    sentences: [
      {
        text: "Everyone gets 2 Acorns a day.",
        enforced: false,
        meaning: null,
        reason: expect.stringContaining("Acorn"),
      },
    ],
    suggestions: ["There is a currency called the Acorn. Everyone gets 2 Acorns a day."],
    offer: { differences: ['It adds "There is a currency called the Acorn."'] },
  });
});

test("previews a file as Windows saves it against a live game, and changes nothing", async () => {
  const game = newGame({ ruleset: "classic", onDisk: true });
  await game.adopt("There is a currency called the Acorn.");
  const [file, before] = [join(scratchFolder(), "idea.txt"), game.events().length];
  writeFileSync(file, "\ufeffLet’s all get 2 Acorns a day.\r\n-- \r\nAda\r\n", "utf16le");
  expect(draft([file, "--config", game.keeper.config.path]).stdout).toMatch(
    /^The bot would enforce all of this\.[^]*gain 14 Acorns/,
  );
  expect(game.events()).toHaveLength(before);
});

test("says what to give in place of a file that is not there", () => {
  expect(draft(["nowhere.txt", "--ruleset", "nog"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("nowhere.txt cannot be read"),
  });
});

test("says how to save a draft that is in a code page", () => {
  const file = join(scratchFolder(), "idea.txt");
  writeFileSync(file, "Hats are worn.\nZo\xeb is the Banker.", "latin1");
  expect(draft([file, "--ruleset", "nog"])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/idea\.txt, line 2: .*plain text in UTF-8/),
  });
});
