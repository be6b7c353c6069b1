import { dirname } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { newGame } from "../support/game.js";
import { fenced, startModel } from "../support/model-server.js";
import { commandIn } from "./nomicbot.js";

const IDEA = "Mondays are grim, so chuck the lot of us 3 points to cheer us up.";
const WORDING = "Mondays are grim.\n\nFor the bot:\nEvery Monday, each player gains 3 points.";

async function commandWith(answers, { input = IDEA, env = { DRAFTER_KEY: "hush-hush-hush" } } = {}) {
  const model = await startModel(answers);
  onTestFinished(() => model.close());
  const drafter = { url: model.url, model: "small", apiKey: "${DRAFTER_KEY}" };
  const game = newGame({ ruleset: "classic", onDisk: true, drafter });
  return { model, nomicbot: commandIn(dirname(game.keeper.config.path), { input, env }) };
}

test("puts the drafter's wording first, and logs its cost", async () => {
  const { model, nomicbot } = await commandWith([fenced(WORDING, "the cheering up")]);
  const { stdout, stderr } = await nomicbot("draft", "-", "--json");
  const { suggestions, offer } = JSON.parse(stdout);
  expect(suggestions[0]).toBe(WORDING);
  expect(offer).toMatchObject({ text: WORDING, leftOut: ["the cheering up"] });
  expect(JSON.parse(stderr)).toMatchObject({ rounds: 1, tokensSent: 1000, tokensAnswered: 50 });
  expect(model.requests[0].headers.authorization).toBe("Bearer hush-hush-hush");
  expect(await nomicbot.ok("draft", "-")).toMatch(
    /take it to mean:[^]*3 points[^]*left out:[^]*the cheering up/,
  );
});

test("does not ask about a draft that runs whole", async () => {
  const { model, nomicbot } = await commandWith([], { input: WORDING });
  expect(await nomicbot.ok("draft", "-")).toContain("The bot would enforce all of this.");
  expect(model.requests).toEqual([]);
});

test.each([
  ["a server that fails", { answers: [{ status: 500 }] }, "answered 500"],
  ["nonsense", { answers: ["Wibble."] }, "no offer"],
  ["no key", { answers: [], env: {} }, "needs the environment variable DRAFTER_KEY"],
])("with %s, it prints what it would without a drafter", async (_, { answers, ...options }, logged) => {
  const plain = newGame({ ruleset: "classic", onDisk: true });
  const stdout = await commandIn(dirname(plain.keeper.config.path), { input: IDEA }).ok(
    "draft",
    "-",
    "--json",
  );
  const { nomicbot } = await commandWith(answers, options);
  expect(await nomicbot("draft", "-", "--json")).toEqual({
    code: 0,
    stdout,
    stderr: expect.stringContaining(logged),
  });
});
