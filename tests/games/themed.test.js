import { expect, test } from "vitest";
import { DAYS, playThemedGame, receivedBy } from "../support/themed-game.js";

test("four weeks of pirates run as written, and the casual player keeps her seat and hears every day", async () => {
  const { game, post } = await playThemedGame();
  expect(game.status().rules.filter(({ number }) => number >= 79)).toHaveLength(15);
  expect(game.player("Flo").active).toBe(true);
  expect(game.status().things).toContainEqual(expect.objectContaining({ name: "Polly", owner: "Flo" }));
  expect(receivedBy("Flo", post).filter(({ kind }) => kind === "digest")).toHaveLength(DAYS);
});
