import { expect, test } from "vitest";
import { DAY } from "../support/game.js";
import { testScripts } from "./scripts.js";
import { attribute, emptyWorld, GROUND, plays, shells, TRADE, world } from "./world.js";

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

test("a founding rule takes effect at the founding, and a dated one on its date", async () => {
  const rules = [
    ...GROUND,
    "When this rule takes effect, each player gains 2 shells.",
    "This rule takes effect on 9 January 2026. When this rule takes effect, each player gains 5 shells.",
  ];
  const game = emptyWorld({ rules: rules.map((text, index) => `${index + 1}. ${text}`).join("\n") });
  expect(shells(game)).toEqual([2, 2, 2, 2]);
  await game.wait(5 * DAY);
  expect(shells(game)).toEqual([7, 7, 7, 7]);
});

test("a bare option answers in the question's own thread", async () => {
  const game = await world([
    "A player may order. Whenever a player orders, they choose Tea or Milk within 1 day, and if they chose Tea, they gain 1 shell.",
  ]);
  await plays(game, "Bo", "I order.");
  await game.mail("Bo", "Re: Question 1, under rule 4", "tea");
  expect(shells(game)).toEqual([0, 1, 0, 0]);
});
