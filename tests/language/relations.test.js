import { expect, test } from "vitest";
import { DAY } from "../../src/english/durations.ts";
import { asRules, emptyWorld } from "./world.js";

const ALLY = `Each player has an Ally, which is a player, and starts as nobody.
A player may befriend another player. Whenever a player (the suitor) befriends another player, the suitor's Ally becomes the target.`;

async function withRule(text) {
  const game = emptyWorld();
  await game.adopt(asRules([ALLY, text]));
  return { game, sentence: game.status().rules.at(-1).sentences.at(-1) };
}

const shootingIf = (condition) => withRule(`A player may shoot another player, if ${condition}.`);

test.each([
  ["that player is not their Ally", ["Ada", "Di"]],
  ["the target is not the player's Ally", ["Ada", "Di"]],
  ["that player is their Ally", ["Cy"]],
  ["that player is their Ally's Ally", ["Di"]],
  ["the target's Ally is the player", ["Di"]],
  ["that player's Ally is their Ally", ["Ada"]],
  ["they are not that player's Ally", ["Ada", "Cy"]],
  ["that player is their own Ally", []],
])("if %s, Bo may shoot %j", async (condition, targets) => {
  const { game, sentence } = await shootingIf(condition);
  expect(sentence.enforced).toBe(true);
  for (const [player, ally] of Object.entries({ Ada: "Cy", Bo: "Cy", Cy: "Di", Di: "Bo" }))
    await game.say(player, `I befriend ${ally}.`);
  const shot = [];
  for (const target of ["Ada", "Cy", "Di"])
    if ((await game.say("Bo", `I shoot ${target}.`)).receipt.includes("You shoot")) shot.push(target);
  expect(shot).toEqual(targets);
});

test("the reading says whose Ally is meant", async () => {
  const meaningOf = async (condition) => (await shootingIf(condition)).sentence.meaning;
  expect(await meaningOf("that player is not their Ally")).toContain("the Ally of the player who acts");
  expect(await meaningOf("that player is not their own Ally")).toContain("is not their own Ally");
});

test('"the player" is not guessed at where there are two', async () => {
  const { sentence } = await shootingIf("the player has a hat");
  expect(sentence).toMatchObject({ enforced: false, reason: expect.stringContaining("either of two") });
});

test("a bar holds even where taking the seat would lift it", async () => {
  const { game } = await withRule(`There is an elected position called the Sheriff.
A player is Retired while they have an Ally and they are not the Sheriff. A Retired player may not be the Sheriff.`);
  await game.say("Di", "I befriend Bo.");
  expect((await game.say("Di", "I run for Sheriff.")).receipt).toContain("may not be the Sheriff");
  await game.say("Cy", "I run for Sheriff.");
  game.wait(7 * DAY);
  expect(game.player("Cy").positions).toEqual(["Sheriff"]);
});
