import { expect, test } from "vitest";
import { newGame } from "../support/game.js";

const RULES = `1. A proposal passes if a majority of all players vote for it.

2. Shells are a currency. Each player starts with 20 shells. Players may give shells to other players.
A player may compliment another player. Whenever a player compliments another player, the target gains 1 shell.`;

async function shellsAfter(words) {
  const game = newGame({ rules: RULES });
  const { receipt } = await game.say("Ada", words);
  return { receipt, shells: ["Bo", "Cy"].map((name) => Object.values(game.holdings(name))[0] - 20) };
}

test.each([
  ["I give Bo 3 shells towards his new roof.", [3, 0]],
  ["I compliment Cy on a well-made draft.", [0, 1]],
  ["I compliment Bo and Cy, who were both kind.", [1, 1]],
  ["Please be advised that I give Bo 3 shells.", [3, 0]],
  ["I compliment Cy. After that I give Bo 3 shells, since he asked.", [3, 1]],
])("%j is played", async (words, shells) => {
  expect((await shellsAfter(words)).shells).toEqual(shells);
});

test.each([
  "I give Bo 3 shells in return for his vote.",
  "I give Bo 3 shells on behalf of Cy.",
  "I give 3 shells to Bo and Cy.",
  "I give Bo 3 shells. That is mean of me. 5.",
  "I give Bo 3 shells. Lend, not give.",
  "I roll the dice.",
  "I compliment Bo as often as I can.",
])("%j is not played, and its author is told", async (words) => {
  expect(await shellsAfter(words)).toEqual({
    shells: [0, 0],
    receipt: expect.stringContaining("Not counted"),
  });
});

test("a vote counts beside a question that is put to the judge", async () => {
  const game = newGame();
  const hats = await game.putToVote("Ada", "Everyone wears a hat.", "Hats");
  await game.reply("Bo", hats, "I vote AGAINST, and I ask for a judgement: is a cap a hat?");
  expect(game.proposal().votes).toEqual({ Bo: "against" });
});

test("an unread move in a list of moves is not passed over in silence", async () => {
  const { receipt, shells } = await shellsAfter(
    "I compliment Bo twice, give Cy most of those shells, and go home.",
  );
  expect(shells).toEqual([2, 0]);
  expect(receipt).toMatch(/Not counted.*give Cy/);
});

test("a vote on a player's proposal is not counted on another's, in whose thread it stands", async () => {
  const game = newGame({ rules: RULES });
  await game.propose("Ada", "Everyone wears a hat.", "Hats");
  await game.reply(
    "Cy",
    await game.propose("Bo", "Everyone wears boots.", "Boots"),
    "I vote for Ada's proposal.",
  );
  expect(game.status().proposals.map(({ votes }) => votes)).toEqual([{ Cy: "for" }, {}]);
});
