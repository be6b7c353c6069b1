import { describe, expect, test } from "vitest";
import { waitUntil } from "../games/helpers.js";
import { BOT, DAY, newGame } from "../support/game.js";
import { busyGame, fromBo } from "./table.js";

const RULES = `
1. Any player may make a proposal. Voting lasts 3 days. A proposal passes if a majority of the players vote for it. A proponent may withdraw their proposal.
2. There is a currency called the Nog. Each player starts with 50 Nogs. Players may give Nogs to each other. There is a currency called the Doubloon. One Doubloon is worth 12 Nogs.
3. There is a currency called ore. Each player starts with 7 ore. A player may sell 1 ore for 2 Nogs. A player may buy a hat for 5 Nogs. Players may give hats to each other.
4. A player may compliment another player. A player may mine 3 times a day. Whenever a player mines, they gain 1 ore. A player may wager an amount of Nogs.
5. There are places called Earth and Vulcan. Every player starts at Earth. A player may fly to a place. A player may claim a place.
6. There is a position called the Banker. There is a fund called the Jackpot. A player may donate an amount of Nogs to the Jackpot. The Banker may adjust holdings, in public and with a reason.
7. Players may make deals. Players may make loans. Players may make bets. A player may declare themselves active or inactive.
8. A ship is a kind of thing. A player may build a ship. Players may give ships to each other.
`;

const world = (more = "", options = {}) =>
  newGame({ rules: `${RULES}${more}`, players: { Ada: ["Banker"], Bo: [], Cy: [] }, ...options });
const recorded = (game, type) => game.events().flatMap((event) => (event.type === type ? event.data : []));
const deeds = (game) =>
  recorded(game, "acted").map(({ action, given, target }) =>
    `${action} ${given?.words ?? target ?? ""}`.trim(),
  );

test.each([
  ["I sell all my ore.", "You sold 7 ore"],
  ["I sell half of my ore.", "You sold 3 ore"],
  ["I sell all my ore and give Bo all my Nogs.", "You gave Bo 64 Nogs"],
  ["I donate all the Nogs I have to the Jackpot.", "You gave the Jackpot 50 Nogs"],
  ["I convert all my Nogs to Doubloons.", "You converted 48 Nogs to 4 Doubloons"],
  ["I offer Bo all my ore for 3 Nogs.", "7 ore for 3 Nogs"],
  ["I offer to lend Bo all my Nogs for 60 Nogs in 7 days.", "a loan of 50 Nogs"],
  ["I wager all my Nogs.", "You wager 50 Nogs"],
  ["I give Bo all my hats.", "Refused: You have no hats."],
  ["I buy 2 hats and give them to Bo.", "You gave Bo 2 hats"],
  ["I buy a hat for 5 Nogs and give it to Bo.", "You gave Bo 1 hat"],
  ["I buy a hat. I give it to Bo.", "You gave Bo 1 hat"],
  ["I compliment Bo and give him 3 Nogs.", "You gave Bo 3 Nogs"],
  ["I give Bo 3 Nogs, and then compliment them.", "You compliment Bo"],
  ["I build a ship named Wren and give it to Bo.", "You gave Bo Wren"],
  ["I build a ship and give it to Bo.", "You gave Bo ship 1"],
  ["I buy a hat and move that we meet for lunch.", "Cy moves that we meet for lunch"],
  ["I go mining!", "You mine, and it is logged"],
])("%j comes to %j", async (text, result) => {
  const { receipt, heard } = await world().say("Cy", text);
  expect(`${receipt} ${heard}`).toContain(result);
});

test("a move is made on what the last one named", async () => {
  const game = world();
  await game.say("Cy", "I fly to Vulcan and claim it.");
  expect(deeds(game)).toEqual(["fly to Vulcan", "claim Vulcan"]);
});

test.each([
  ["A player may pass the goat to another player.", "You pass the goat to Bo"],
  ["A player may pass the goat.", "I pass the goat."],
  [
    "A goat is a kind of thing. A player may build a goat. Players may give goats to each other.",
    "You gave Bo goat 1",
  ],
  [
    "A goat is a kind of thing. A player may build a goat. Players may give goats to each other. A player may pass a goat to another player.",
    "You pass goat 1 to Bo",
  ],
  ["There is a currency called the goat. Players may give goats to each other.", "I give <player> 3 goats."],
])("under %j, passing the goat comes to %j", async (rule, result) => {
  const game = world(`9. ${rule}`);
  await game.say("Cy", "I build a goat.");
  expect((await game.say("Cy", "I pass the goat to Bo")).receipt).toContain(result);
});

describe("a repeated move", () => {
  test.each([
    ["I compliment Bo 30 times.", "acted", 30],
    ["I twice compliment Bo.", "acted", 2],
    ["I mine x2", "acted", 2],
    ["I mine twice and compliment Bo three times.", "acted", 5],
    ["I buy a hat twice.", "traded", 2],
    ["I give Bo 1 Nog 3 times.", "given", 3],
    ["I give Bo 5 Nogs for helping me twice.", "given", 1],
    ["I roll 1d6 4 times.", "dice-rolled", 4],
  ])("%j", async (text, type, times) => {
    const game = world();
    await game.say("Cy", text);
    expect(recorded(game, type)).toHaveLength(times);
  });

  test("stops at the rule's limit, and says so", async () => {
    const game = world();
    const { receipt } = await game.say("Cy", "I mine 5 times.");
    expect(game.holdings("Cy").ore).toBe(10);
    expect(receipt).toMatch(/played 3 times.*Not played, 2 of the 5: .*rule 4/);
  });

  test("shares the mail's limit with its other moves", async () => {
    const game = world("", { limits: { movesPerMail: 5 } });
    const { receipt } = await game.say("Cy", "I compliment Bo 1000000 times. I mine.");
    expect(deeds(game)).toEqual([...Array(4).fill("compliment Bo"), "mine"]);
    expect(receipt).toContain("at most 5 moves");
  });
});

describe("a rest", () => {
  test.each([
    ["until 27 January", "2026-01-27T05:00Z"],
    ["until Jan 27th, since I am travelling", "2026-01-27T05:00Z"],
    ["until Tuesday 27 January 2026", "2026-01-27T05:00Z"],
    ["till 2026-01-27", "2026-01-27T05:00Z"],
    ["until 27/1", "2026-01-27T05:00Z"],
    ["until the 9th", "2026-01-09T05:00Z"],
    ["until Monday", "2026-01-12T05:00Z"],
    ["for 3 days", "2026-01-09T09:01Z"],
  ])("%s ends at %s", async (term, end) => {
    const game = world("", { timezone: "America/New_York" });
    await game.say("Cy", `I am inactive ${term}.`);
    const changes = () => recorded(game, "activity-changed").map(({ isActive }) => isActive);
    game.wait(Date.parse(end) - game.now - 1);
    expect(changes()).toEqual([false]);
    waitUntil(game, end);
    expect(changes()).toEqual([false, true]);
  });

  test("loses its end when the player comes back early", async () => {
    const game = world();
    for (const text of ["I am inactive until Friday.", "I am active.", "I am inactive."])
      await game.say("Cy", text);
    game.wait(5 * DAY);
    expect(recorded(game, "activity-changed").at(-1).isActive).toBe(false);
  });

  test.each([
    ["until further notice", "has set no end"],
    ["until 3/4", "has set no end"],
    ["until 1 January 2020", "Refused"],
  ])("%s is answered with %j", async (term, answer) => {
    expect((await world().say("Cy", `I am inactive ${term}.`)).receipt).toContain(answer);
  });
});

describe("a bid", () => {
  async function bidIn(manner) {
    const game = world(
      `9. There is a currency called the relic. Every Wednesday, 1 relic is auctioned for Nogs, ${manner}for 2 days.`,
    );
    game.wait(DAY);
    await game.whisper("Bo", "I bid 3 Nogs.");
    await game.whisper("Cy", "I bid 5 Nogs.");
    return game;
  }

  test.each([
    ["by sealed bids, ", "I change my bid to 2 Nogs.", "You bid 2 Nogs", "Bo, for 3"],
    ["by sealed bids, ", "I withdraw my bid.", "withdrawn your bid", "Bo, for 3"],
    ["by sealed bids, ", "I bid all my Nogs.", "You bid 50 Nogs", "Cy, for 50"],
    ["", "I raise my bid by 2.", "You bid 7 Nogs", "Cy, for 7"],
    ["", "I change my bid to 2 Nogs.", "can only be raised", "Cy, for 5"],
    ["", "I withdraw my bid.", "cannot be withdrawn", "Cy, for 5"],
  ])("%s%j", async (manner, text, receipt, winner) => {
    const game = await bidIn(manner);
    expect((await game.whisper("Cy", text)).receipt).toContain(receipt);
    game.wait(3 * DAY);
    expect(recorded(game, "auction-closed")[0].outcome).toContain(`won by ${winner}`);
  });
});

test("only the officer adjusts a fund, and not into debt", async () => {
  const game = world();
  await game.say("Ada", "As Banker I add 8 Nogs to the Jackpot, because one of Bo's tickets was missed.");
  await game.say("Ada", "I adjust the Jackpot by -3 Nogs: that was too many.");
  expect((await game.say("Ada", "I take 9 Nogs from the Jackpot: rule 6.")).receipt).toContain("only 5 Nogs");
  expect((await game.say("Bo", "I add 8 Nogs to the Jackpot, because I can.")).outcome).toBe("refused");
  expect(recorded(game, "fund-changed").map(({ balance }) => balance)).toEqual([8, 5]);
  expect(game.holdings("Ada").Nog).toBe(50);
});

test("a status that the officer gives until a day ends on that day", async () => {
  const game = world("9. A player can be Cursed. A Cursed player may howl.");
  await game.say("Ada", "I make Bo Cursed until Friday: he broke a mirror.");
  waitUntil(game, "2026-01-08T23:00Z");
  expect((await game.say("Bo", "I howl.")).outcome).toBe("played");
  waitUntil(game, "2026-01-09T00:00Z");
  expect((await game.say("Bo", "I howl.")).outcome).toBe("refused");
});

describe("a judgement keeps all its text", () => {
  test("when it is asked for", async () => {
    const { game } = await busyGame();
    await game.say("Di", "I ask for a judgement: Is a cap a hat?\n\nBo wore one on Tuesday.");
    expect(recorded(game, "judgement-asked").at(-1).question).toBe(
      "Is a cap a hat?\n\nBo wore one on Tuesday.",
    );
  });

  test.each([
    "Is a beret a hat? Yes, it is.",
    "It is.\n\nOn Tuesday, Ada wrote:\n\nA fez has no brim.\n\nBut a hat needs none.",
    "It is.\n\nOn Tuesday, Ada wrote:\n> A fez has no brim.\n\nBut a hat needs none.",
    "It is. So this would be a valid move:\n\nI buy a Sword.\n\nNothing else follows.",
    "It is. Take an example: I buy a Sword. That would be valid.",
  ])("%j", async (ruling) => {
    const { game, moves } = await fromBo(`I judge: ${ruling}`, { thread: "judgement" });
    expect(moves).toEqual(["judge"]);
    expect(recorded(game, "ruling-given")[0].ruling).toBe(ruling);
  });

  test("but not the move or the quoted mail that follows it", async () => {
    const body = "I judge: It is.\n\nI buy a Sword.\n\n> Is a fez a hat?";
    const { game, moves } = await fromBo(body, { thread: "judgement" });
    expect(moves).toEqual(["judge", "buy 1 Sword"]);
    expect(recorded(game, "ruling-given")[0].ruling).toBe("It is.");
  });
});

test.each(["I start the vote. FOR.", "I start the vote and vote FOR.", "I start the vote.\nFOR"])(
  "%j does both",
  async (text) => {
    expect((await fromBo(text, { thread: "Picnic" })).moves).toEqual(["start 4", "vote 4 FOR"]);
  },
);

test("a question may be the subject alone", async () => {
  const { answer } = await newGame({ ruleset: "classic" }).mail("Bo", "Whose turn is it?", "", { to: BOT });
  expect(answer.subject).toContain("as it stands");
});

test.each([
  "I give the Nogs away.",
  "I sell some ore.",
  "I leave the game with a heavy heart",
  "I leave the game right away",
  "I fly home to Vulcan",
])("%j is played, or its author is told", async (text) => {
  expect((await world().say("Cy", text)).receipt).toBeDefined();
});

test.each([
  "I think so.",
  "I give up.",
  "I leave it to you.",
  "I'll add a test.",
  "I give Bo credit.",
  "I withdraw my remark.",
  "I am short of Nogs.",
])("%j is talk", async (text) => {
  expect((await world().say("Cy", text)).letters).toEqual([]);
});
