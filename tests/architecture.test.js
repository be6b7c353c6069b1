// Runs the example of docs/architecture.md, as it is written there.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { z } from "zod";
import { defineOccasion, plainly } from "../src/engine/exports.ts";
import { defineMove, played } from "../src/engine/post/move.ts";
import { defineEvent } from "../src/engine/state.ts";
import { phrase } from "../src/language/phrase.ts";
import { newGame } from "./support/game.js";

const page = readFileSync(new URL("../docs/architecture.md", import.meta.url), "utf8");

function exampleMechanic() {
  const tools = { z, defineEvent, defineMove, defineOccasion, phrase, plainly, played };
  const source = `${/```ts\n(.*?)```/s.exec(page)[1]}; return knockingMechanic;`;
  // oxlint-disable-next-line typescript/no-implied-eval -- the page's own code is what is tested
  return new Function(...Object.keys(tools), source)(...Object.values(tools));
}

test("the architecture's example adds a move that a rule can reward", async () => {
  const game = newGame({ mechanics: [exampleMechanic()] });
  await game.adopt("Whenever a player knocks, they gain 7 Nogs.");
  const before = game.holdings("Cy").Nog ?? 0;
  expect((await game.say("Cy", "I knock on the table.")).receipt).toContain("You knocked.");
  expect(game.holdings("Cy").Nog).toBe(before + 7);
  expect((await game.whisper("Cy", "help")).receipt).toContain("To knock on the table");
});
