import { expect, test } from "vitest";
import { DAY } from "../support/game.js";
import { testScripts } from "./scripts.js";
import { plays, shells, world } from "./world.js";

testScripts("time");

const inDays = (game, days) =>
  new Date(game.now + days * DAY).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });

test("what is set for a date happens then, and once", async () => {
  const game = await world(["A player may dance."]);
  await game.adopt(
    `Create a new rule with the following text:\nOn ${inDays(game, 6)}, each player gains 5 shells.`,
  );
  await game.wait(2 * DAY);
  expect(shells(game)).toEqual([0, 0, 0, 0]);
  await game.wait(12 * DAY);
  expect(shells(game)).toEqual([5, 5, 5, 5]);
});

test("a random number keeps to its range, and is never above its top", async () => {
  const game = await world(
    [
      "A player may dance. Whenever a player dances, each player's shells are set to a random number from 2 to their hats.",
    ],
    { hat: [0, 2, 4, 0] },
  );
  const seen = new Set();
  for (let dances = 0; dances < 20; dances++) {
    await plays(game, "Bo", "I dance.");
    seen.add(shells(game).join(" "));
  }
  expect([...seen].toSorted()).toEqual(["0 2 2 0", "0 2 3 0", "0 2 4 0"]);
});
