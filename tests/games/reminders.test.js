import { expect, test } from "vitest";
import { BOT, HOUR, newGame, playedOnce } from "../support/game.js";

const hats = playedOnce(async () => {
  const game = newGame();
  return { game, hats: await game.putToVote("Ada", "Everyone wears a hat.", "Hats") };
});

const MUSING = "Well, I have always looked rather fine in a trilby, as my grandmother used to tell me.";

test("the reminder quotes what a silent voter wrote in the thread, and nothing that others did", async () => {
  const { game, hats: thread } = await hats();
  expect((await game.reply("Bo", thread, MUSING)).letters).toEqual([]);
  game.wait(37 * HOUR);
  const [bo, cy] = ["Bo", "Cy"].map((name) => game.inbox(name).at(-1));
  expect(bo.text).toContain(`not counted as a vote: ${MUSING}`);
  expect(cy.text).toMatch(/^You have not yet voted(?!.*trilby)/);
  await game.reply("Bo", bo, "FOR", { to: BOT });
  expect(game.proposal().votes).toEqual({ Bo: "for" });
});

test("talk after the reminder has gone is answered at once, and once", async () => {
  const { game, hats: thread } = await hats();
  game.wait(37 * HOUR);
  expect((await game.reply("Bo", thread, MUSING)).receipt).toContain("trilby");
  expect((await game.reply("Bo", thread, `${MUSING} She was often right.`)).letters).toEqual([]);
});

test("every mail to the bot alone is answered", async () => {
  const { game, hats: thread } = await hats();
  for (const words of [
    MUSING,
    "Thanks!",
    "> FOR",
    "It has rained all week here, and the roof is leaking again.",
  ])
    expect((await game.reply("Bo", thread, words, { to: BOT })).answer.to).toEqual(["bo@example.org"]);
  expect(game.proposal().votes).toEqual({});
});
