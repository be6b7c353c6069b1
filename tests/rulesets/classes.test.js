import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { commandIn, gameFolder } from "../cli/nomicbot.js";
import { newGame, scratchFolder } from "../support/game.js";

const VOTING = "Any player may make a proposal. A proposal passes if it has more votes for than against.";

test.each([
  ["captions", `Immutable Rules\n\n101. ${VOTING}\n\n102. Be kind.\n\nMutable Rules\n\n201. Be brief.`],
  [
    "marks on the text",
    `101. (Immutable) ${VOTING}\n\n102. (Immutable) Be kind.\n\n201. (Mutable) Be brief.`,
  ],
  [
    "marks on the headers",
    `Rule 101 (immutable)\n${VOTING}\n\nRule 102 (immutable)\nBe kind.\n\nRule 201 (mutable)\nBe brief.`,
  ],
])("a file that makes rules immutable by %s is believed", async (_how, rules) => {
  const game = newGame({ rules });
  expect(game.status().rules.map(({ immutable }) => immutable)).toEqual([true, true, false]);
  expect((await game.propose("Bo", "Repeal rule 102.")).receipt).toContain("Rule 102 is immutable");
  await game.adopt("Repeal rule 201.");
  expect(game.rule(201)).toBeUndefined();
});

test("a ruleset that looks like Suber's is pointed to the shipped one", async () => {
  const numbers = [100, 200].flatMap((base) => Array.from({ length: 12 }, (_, index) => base + index + 1));
  const { nomicbot } = gameFolder({
    rules: numbers.map((number) => `${number}. Transmutation is a grave matter.`).join("\n\n"),
  });
  const advice = async (ruleset) => Object.values(await nomicbot("rules", ruleset)).join();
  expect(await advice("rules.txt")).toContain('The ruleset "suber" is the same game');
  expect(await advice("suber")).not.toContain("is the same game");
});

test("an export keeps each rule's class, as it stands", async () => {
  const game = newGame({
    rules: `Immutable Rules\n\n101. ${VOTING}\n\n102. Be kind.\n\nMutable Rules\n\n201. Be brief.`,
    onDisk: true,
  });
  await game.adopt("Transmute rule 102.");
  await game.adopt("Transmute rule 201.");
  const folder = scratchFolder();
  await commandIn(folder).ok("export", "site", "--config", game.keeper.config.path);
  for (const file of ["ruleset.txt", "graveyard.txt"]) {
    const again = newGame({ rules: readFileSync(join(folder, "site", file), "utf8") });
    expect(
      again.status().rules.map(({ immutable }) => immutable),
      file,
    ).toEqual([true, false, true]);
  }
});
