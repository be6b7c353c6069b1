import { expect, test } from "vitest";
import { DAY, newGame } from "../support/game.js";
import { holder, move, names, nogWith, report } from "./helpers.js";

async function rangeOf(game, name) {
  const { reason } = await game.say(name, "I move to (99, 0, 0).");
  return Number(/you have (\d+) left today/.exec(reason)[1]);
}

test("everyone starts at the origin, and distance is the sum along the axes", async () => {
  const game = newGame();
  await game.adopt('Amend rule 58 by replacing "1d6" with "5".');
  game.wait(DAY);
  expect((await game.say("Cy", "I move to (2, -2, 2).")).reason).toContain(
    "6 units from (0, 0, 0), and you have 5 left today (rule 58)",
  );
  await game.say("Cy", "I move to (1, 0, -2).");
  expect((await game.say("Cy", "I move to (1, 1, -1).")).receipt).toContain("0 units left today");
  expect(await report(game)).toContain("at (1, 1, -1)");
});

test("each day's range is that day's die, the Player of the Day has two, and nothing carries over", async () => {
  const game = newGame();
  for (let day = 0; day < 3; day++) {
    game.wait(DAY);
    const today = game
      .events()
      .flatMap(({ type, data }) => (type === "dice-rolled" ? [data] : []))
      .slice(-4);
    for (const name of names(game)) {
      const faces = today
        .filter(({ purpose }) => purpose === `${name}'s range`)
        .flatMap((roll) => roll.faces);
      expect(faces).toHaveLength(name === holder(game, "Player of the Day") ? 2 : 1);
      expect(await rangeOf(game, name)).toBe(faces.reduce((a, b) => a + b));
    }
  }
});

test("a range does not wait for a player who leaves and comes back", async () => {
  const game = nogWith("Di");
  await game.say("Di", "I leave the game.");
  await move(game, "Di", "I ask to join as Di.");
  game.wait(DAY);
  expect(await rangeOf(game, "Di")).toBe(0);
});

test("without its rules there is no moving", async () => {
  const game = newGame();
  await game.adopt("Repeal rules 58 and 59.");
  expect((await game.say("Cy", "I move to (1, 0, 0).")).reason).toContain("No rule lets");
});
