import { expect, test } from "vitest";
import { DAY } from "../support/game.js";
import { testScripts } from "./scripts.js";
import { attribute, TRADE, world } from "./world.js";

testScripts("steps");

test("an attribute is set at random for each player apart", async () => {
  const game = await world([TRADE, "Every day, each player's Trade is set at random."]);
  const days = [];
  for (let day = 0; day < 12; day++) {
    await game.wait(DAY);
    days.push(attribute(game, "Trade"));
  }
  expect(new Set(days.flat())).toEqual(new Set(["Baker", "Tinker", "Sailor"]));
  expect(days.some((trades) => new Set(trades).size > 1)).toBe(true);
});
