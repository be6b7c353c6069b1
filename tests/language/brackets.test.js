import { expect, test } from "vitest";
import { emptyWorld, plays, refusal, shells, waitFor, world } from "./world.js";

async function fleet(rule) {
  const game = await world([
    `A ship is a kind of thing. Each ship has a Hull, which is a number, and starts at 2. A ship can be Sunk.
A player may build a ship.`,
    rule,
  ]);
  await plays(game, "Bo", "I build a ship named Wren.");
  await plays(game, "Cy", "I build a ship named Lark.");
  return game;
}

test("a permission and a cue name their things", async () => {
  const game = await fleet(`A player may ram a ship (the prize) with a ship, if the prize's Hull is 2.

Whenever a player rams a ship (the wreck) with a ship (the rammer):
- The wreck's Hull goes down by 1.
- The rammer's owner gains 3 shells.
- The wreck becomes Sunk.

Whenever a ship (the hulk) becomes Sunk, the hulk's owner gains 1 shell.`);
  await plays(game, "Cy", "I ram Wren with Lark.");
  expect(shells(game)).toEqual([0, 1, 3, 0]);
  expect(await refusal(game, "Cy", "I ram Wren with Lark.")).toContain("Hull");
});

test.each([
  ["for each ship (the vessel): the vessel's owner gains shells equal to the vessel's Hull", [0, 2, 2, 0]],
  ["for each ship (the vessel) whose owner is Bo: the vessel's owner gains 1 shell", [0, 1, 0, 0]],
  ["for each player (the heir): for each ship whose owner is the heir: the heir gains 1 shell", [0, 1, 1, 0]],
  ["each ship whose Hull is 2 and whose owner is Cy pays its owner 4 shells", [0, 0, 4, 0]],
])("every day, %s", async (steps, expected) => {
  const game = await fleet(`Every day, ${steps}.`);
  await waitFor(game);
  expect(shells(game)).toEqual(expected);
});

test('"that proposal" is the one on which a player voted', async () => {
  const game = emptyWorld();
  await game.adopt("Whenever a player votes against a proposal, the owner of that proposal gains 1 shell.");
  await game.vote(await game.putToVote("Bo", "Be kind."), {
    Di: "AGAINST",
    Ada: "FOR",
    Bo: "FOR",
    Cy: "FOR",
  });
  expect(shells(game)).toEqual([0, 1, 0, 0]);
});
