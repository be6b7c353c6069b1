import { expect, test } from "vitest";
import { wordsIn } from "../../src/reports/asked/digest/story.ts";
import { DAYS, playThemedGame, receivedBy } from "../support/themed-game.js";

test("four weeks of pirates run as written, and the casual player keeps her seat and hears every day", async () => {
  const { game, post } = await playThemedGame();
  expect(game.status().rules.filter(({ number }) => number >= 79)).toHaveLength(15);
  expect(game.player("Flo").active).toBe(true);
  expect(game.status().things).toContainEqual(expect.objectContaining({ name: "Polly", owner: "Flo" }));
  const digests = receivedBy("Flo", post).filter(({ kind }) => kind === "digest");
  expect(digests).toHaveLength(DAYS);

  const ordinary = digests.filter(({ plain }) => !plain.includes("The rules in force"));
  expect(ordinary).toHaveLength(24);
  expect(Math.max(...ordinary.map(({ plain }) => wordsIn(plain)))).toBeLessThan(300);
  const raidsIn = (letters) => letters.flatMap(({ text }) => text.match(/\w+ raided Flo/g) ?? []);
  const told = receivedBy("Flo", post).filter(({ kind }) => kind === "announcement");
  expect(raidsIn(told)).toHaveLength(10);
  expect(raidsIn(digests)).toEqual(raidsIn(told));
});
