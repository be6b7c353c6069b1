import { expect, test } from "vitest";
import { classic, each } from "../games/helpers.js";
import { DAY } from "../support/game.js";
import { all, plays, refusal, shells, world } from "./world.js";

const FLOOR = "Shells cannot go below 0.";
const RAID = `A player may raid another player.
Whenever a player (the raider) raids another player (the victim), the raider steals 5 shells from the victim.`;

test("a thief and a lender get only what the other has", async () => {
  const game = await world([FLOOR, RAID, "Players may make loans."], { shell: [0, 0, 3, 0] });
  await plays(game, "Bo", "I raid Di. I raid Cy.");
  expect(shells(game)).toEqual([0, 3, 0, 0]);
  await plays(game, "Bo", "I offer to lend Cy 2 shells for 50 shells in 1 day.");
  await plays(game, "Cy", "I accept offer 1.");
  game.wait(2 * DAY);
  expect(shells(game)).toEqual([0, 3, 0, 0]);
});

test.each(["they pay 2 shells and gain 1 hat", "they gain 1 hat and pay 2 shells to the Captain"])(
  "a price that cannot be paid buys nothing: %s",
  async (steps) => {
    const game = await world([FLOOR, `A player may shop. Whenever a player shops, ${steps}.`], {
      shell: [0, 3],
    });
    await plays(game, "Bo", "I shop.");
    expect(await refusal(game, "Bo", "I shop.")).toContain("You cannot pay for that");
    expect(game.holdings("Bo")).toMatchObject({ shell: 1, hat: 1 });
  },
);

test("a swap that a ration would cut short is refused", async () => {
  const rules = ["Nobody may gain more than 5 shells a day. Players may make deals."];
  const game = await world(rules, { hat: [0, 1], shell: [0, 0, 9] });
  await plays(game, "Bo", "I offer Cy 1 hat for 9 shells.");
  expect(await refusal(game, "Cy", "I accept offer 1.")).toContain("Bo may gain only 5 shells");
});

test("a shield goes in place of what would be stolen", async () => {
  const shield = "Whenever a player with a seal would lose shells, they lose 1 seal instead.";
  const game = await world([RAID, shield], { shell: [0, 0, 9], seal: [0, 0, 1] });
  await plays(game, "Bo", "I raid Cy.");
  expect([shells(game), game.holdings("Cy").seal]).toEqual([[0, 0, 9, 0], 0]);
  await plays(game, "Bo", "I raid Cy.");
  expect(shells(game)).toEqual([0, 5, 4, 0]);
});

test('"a hat" is each hat, and "hats" is the whole purchase', async () => {
  const rule = `A player may buy a hat for 3 shells. Whenever a player buys a hat, Di gains 2 seals.
Whenever a player buys hats, Cy gains 2 seals. Whenever a player buys a hat, Ada gains seals equal to the price.`;
  const game = await world([rule], { shell: [0, 15] });
  await plays(game, "Bo", "I buy 5 hats.");
  expect(all(game, "seal")).toEqual([15, 0, 2, 10]);
});

test("nobody pays to draw from an empty Deck", async () => {
  const rule = `A card is a kind of thing. There are piles called the Deck and the Discard.
Every card starts in the Deck. There are 2 cards called Copper.
A player may draw for 4 shells. Whenever a player draws, they draw a card from the Deck.`;
  const game = await world([rule], { shell: [0, 20] });
  await plays(game, "Bo", "I draw. I draw.");
  expect(await refusal(game, "Bo", "I draw.")).toContain("get nothing");
});

const SELF_50 = ["Ada", "I adjust Ada by 50 points: expenses."];
const BOTH_40 = ["Ada", "I adjust Ada by 40 points: expenses. I adjust Cy by 40 points: expenses."];
test.each([
  ["a gift", "Players may give points to each other.", [SELF_50, ["Ada", "I give Bo 50 points."]]],
  [
    "a fund",
    "There is a fund called the Pot. A player may scoop. Whenever a player scoops, they gain all the points in the Pot.",
    [
      ["Ada", "I add 80 points to the Pot: expenses."],
      ["Bo", "I scoop."],
    ],
  ],
  [
    "a rule's payment",
    "A player may tip another player. Whenever a player tips another player, they pay 30 points to the target.",
    [BOTH_40, ["Ada", "I tip Bo."], ["Cy", "I tip Bo."]],
  ],
  [
    "a deal",
    "Players may make loans.",
    [SELF_50, ["Ada", "I offer to lend Bo 50 points for 1 point in 7 days."], ["Bo", "I accept offer 1."]],
  ],
])("adjusted points that reach Bo by %s win only with the vote", async (_, rule, moves) => {
  const game = classic();
  await game.adopt(rule, "Di");
  for (const [name, text] of moves) await plays(game, name, text);
  expect(game.status().over).toBe(false);
  await game.vote(game.letter(/^Vote on .*Confirm Bo's win/), each(["Bo", "Cy", "Di"], "AGAINST"));
  game.wait(3 * DAY);
  expect([game.status().over, game.holdings("Bo").point]).toEqual([false, 0]);
});
