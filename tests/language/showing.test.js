// Players see what the rules have made.
import { expect, test } from "vitest";
import { isDigest, move, report } from "../games/helpers.js";
import { DAY } from "../support/game.js";
import {
  asRules,
  attribute,
  CURSED,
  emptyWorld,
  plays,
  POOR_BOX,
  refusal,
  ROB,
  shells,
  TIDE,
  TRADE,
  waitFor,
  world,
} from "./world.js";

const draft = async (game, text) => (await game.whisper("Bo", text, "Draft: Try")).receipt;

test("help gives each invented move's wording, cost and conditions", async () => {
  const game = await world([
    CURSED,
    TRADE,
    ROB,
    "A player may change their Trade once a week, for 20 shells.",
    "Cursed players may not rob.",
  ]);
  const { receipt } = await game.whisper("Bo", "help");
  expect(receipt).toMatch(/I rob <player>\..*once a day.*at least 5 shells.*Cursed/i);
  expect(receipt).toMatch(/I change my Trade to .*once a week.*20 shells/i);
});

test("attributes and funds are in status, the digest and the JSON", async () => {
  const game = await world([
    TRADE,
    TIDE,
    CURSED,
    POOR_BOX,
    "Every day, the Tide goes up by 7 and Bo becomes Cursed and the Poor Box gains 3 shells.",
  ]);
  const digest = game.wait(DAY).find(isDigest).text;
  for (const text of [digest, await report(game)]) {
    expect(text).toMatch(/Tide\D{1,6}7/);
    expect(text).toMatch(/Poor Box\D{1,12}3 shells/);
    expect(text).toMatch(/Bo: Cursed/);
  }
  expect(await report(game)).toMatch(/Bo [^.]*Baker[^.]*Cursed/);
  expect(game.status()).toMatchObject({
    attributes: { Tide: 7 },
    things: [{ name: "Poor Box", holdings: { shell: 3 } }],
  });
  expect(game.player("Bo").attributes).toEqual({ Trade: "Baker", Cursed: true });
});

test("a change names its rule and the move that caused it, through a cascade too", async () => {
  const game = await world([
    "A player may forage. Whenever a player forages, they gain 12 hats.",
    "Whenever a player's hats reach 12, they gain 1 relic.",
  ]);
  const { receipt } = await plays(game, "Bo", "I forage.");
  expect(receipt).toMatch(/Bo forages.*12 hats.*rule 4.*Bo's hats reach 12.*Bo forages.*1 relic.*rule 5/);
});

test("orders and the officer set attributes", async () => {
  const game = await world([TRADE, TIDE, CURSED]);
  await game.adopt("Set the Tide to 4. Make Bo a Sailor.");
  await move(game, "Bo", "I move to correct the game: Make Cy Cursed.");
  await plays(game, "Ada", "I set Di's Trade to Tinker: she asked.");
  await refusal(game, "Bo", "I set Di's Trade to Sailor: I said so.");
  expect(game.status().attributes.Tide).toBe(4);
  expect(attribute(game, "Trade")).toEqual(["Baker", "Sailor", "Baker", "Tinker"]);
  expect(attribute(game, "Cursed")).toEqual([false, false, true, false]);
});

test("an attribute's values return with its rule", async () => {
  const game = await world([TRADE, "Every day, each Sailor gains 1 shell."]);
  await game.adopt("Make Bo a Sailor.");
  await game.adopt("Repeal rule 4.");
  expect([game.rule(5).sentences[0].status, game.player("Bo").attributes]).toEqual(["dormant", {}]);
  await game.adopt(TRADE);
  waitFor(game);
  expect(shells(game)).toEqual([0, 1, 0, 0]);
});

test('above "For the bot:" all is prose, whatever it says', async () => {
  const game = emptyWorld();
  await game.adopt(
    asRules([
      "Every day, each player gains 9 shells. However, not really.\n\nFor the bot:\nEvery day, Bo gains 1 shell.",
    ]),
  );
  waitFor(game);
  expect(shells(game)).toEqual([0, 1, 0, 0]);
});

test('below "For the bot:" all must be read before there is a vote', async () => {
  const game = emptyWorld();
  const { receipt } = await game.propose(
    "Bo",
    asRules(["Be rich.\n\nFor the bot:\nEvery day, each player gains 1 florin."]),
  );
  await game.say("Bo", "I start the vote.");
  expect(receipt).toContain("florin");
  expect(game.proposal()?.status).not.toBe("voting");
});

test.each([
  ["Every day, Bo's Trade goes up by 1.", "Trade"],
  ["Every day, Bo gains shells equal to the roll.", 'nothing rolls dice for "the roll" to mean'],
  ["Every day, the Captain pays 1 shell to the proponent.", "has no part in this"],
  [
    "Every day, one of these happens at random:\n- 50%: Bo gains 1 shell.\n- 40%: Nothing happens.",
    "add up to exactly 100%",
  ],
  ["Every day, each player who has a hat and has a seal or has a relic gains 1 shell.", "stopped"],
  [
    `Every day, ${"if it is Monday, ".repeat(14)}roll 1d6${"; otherwise roll 1d6".repeat(14)}.`,
    "too tangled",
  ],
])("%j is prose, and the preview says why", async (text, why) => {
  const game = await world([TRADE, CURSED]);
  expect(await draft(game, text)).toContain(why);
  await game.adopt(asRules([text]));
  expect(game.rule(6).sentences.map(({ status }) => status)).not.toContain("enforced");
});
