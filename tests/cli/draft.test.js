import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { newGame, scratchFolder } from "../support/game.js";
import { commandIn } from "./nomicbot.js";

const draft = (args, input) => commandIn(scratchFolder(), { input })("draft", ...args);

test("previews standard input against a ruleset, and exits 0 although it reads nothing", async () => {
  const { code, stdout } = await draft(
    ["-", "--ruleset", "classic", "--json"],
    "Everyone gets 2 Acorns a day.",
  );
  expect(code).toBe(0);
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
  expect((await draft([file, "--config", game.keeper.config.path])).stdout).toMatch(
    /^The bot would enforce all of this\.[^]*gain 14 Acorns/,
  );
  expect(game.events()).toHaveLength(before);
});

test("says what to give in place of a file that is not there", async () => {
  expect(await draft(["nowhere.txt", "--ruleset", "nog"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("nowhere.txt cannot be read"),
  });
});

test("says how to save a draft that is in a code page", async () => {
  const file = join(scratchFolder(), "idea.txt");
  writeFileSync(file, "Hats are worn.\nZo\xeb is the Banker.", "latin1");
  expect(await draft([file, "--ruleset", "nog"])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/idea\.txt, line 2: .*plain text in UTF-8/),
  });
});
