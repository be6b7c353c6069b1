import { expect, test } from "vitest";
import { testScripts } from "./scripts.js";
import { plays, shells, world } from "./world.js";

testScripts("things");

test("a payment that sets off payments without end is stopped", async () => {
  const game = await world(
    [
      "Players may give shells to each other. Whenever a player pays shells to another player, the payee pays 1 shell to the payer.",
    ],
    { shell: [0, 5, 5, 0] },
  );
  await game.say("Bo", "I give Cy 1 shell.");
  expect(shells(game).reduce((sum, held) => sum + held)).toBe(10);
  await plays(game, "Ada", "I adjust Di by +1 hats: play goes on.");
});
