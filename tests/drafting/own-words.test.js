import { describe, expect, test } from "vitest";
import { DAY } from "../support/game.js";
import { drafted, meaningOf, report, smallGame } from "./helpers.js";

describe("everyday wording", () => {
  test.each([
    "Let's all get 5 Nogs a day.",
    "I propose that each of us gets 5 Nogs every morning.",
    "We get 5 Nogs a day from now on",
    "Rule 1: Everyone gets 5 Nogs a day.",
    "Let's give everyone 5 Nogs every day.",
    "You get 5 Nogs a day",
    "ok so we each get 5 nogs everyday",
  ])("%j is an income", (text) => {
    expect(meaningOf(smallGame(), text)).toBe("At the start of each day, each player gains 5 Nogs.");
  });

  test.each([
    "Let's add a new currency called Acorns. Everyone gets 5 Acorns a day.",
    "There is a currency called the Acorn and everyone gets 5 Acorns a day.",
    "There is a currency called the Acorn\nEveryone gets 5 Acorns a day",
  ])("%j pays", async (text) => {
    const game = smallGame();
    await game.adopt(text);
    game.wait(DAY);
    expect(game.holdings("Cy").Acorn).toBe(5);
  });

  test("a wrapped sentence is not cut at its line break", () => {
    expect(meaningOf(smallGame(), "Every day, each player gains 5 Nogs\nif it is Monday.")).toContain(
      "Monday",
    );
    const { sentences } = report(smallGame(), "Every day, each player gains 5 Nogs\nUnless it rains.");
    expect(sentences.map(({ enforced }) => enforced)).toEqual([false]);
  });

  test("the richest has the most money, unless there are two kinds", async () => {
    const game = smallGame();
    const text = "Every day, the richest player loses 1 point.";
    expect(meaningOf(game, text)).toContain("the player with the most Nogs");
    await game.adopt("There is a currency called the Gem.");
    expect(report(game, text).sentences[0].enforced).toBe(false);
  });
});

describe("a suggestion", () => {
  test.each([
    ["Everyone gets 5 Nogz every day.", "each player gains 5 Nogs"],
    ["Every day, each player gains 2 Acorns.", "each player gains 2 Acorns"],
    [
      "if you don't vote on something you get fined 3 Nogs",
      "fails to vote on a proposal, that player loses 3 Nogs",
    ],
    ["The Banker should get paid, say 15 Nogs a week", "the Banker gains 15 Nogs"],
    ["You can salute another player once a day and they get a point.", "the target gains 1 point"],
    [
      "you can dig for 2 nogs, roll a die and on a 6 you get 10",
      "if the roll is exactly 6, that player gains 10 Nogs",
    ],
    ["i want a shop that sells swords for 30 and shields for 20", "shield for 20 Nogs"],
    ["Voting lasts 1 day.", "holds against rule 2"],
    ['Amend rule 3 by appending "Everyone gets 2 Acorns a day."', "each player gains 2 Acorns"],
  ])("for %j is enforced in full", (text, meaning) => {
    const game = smallGame();
    expect(meaningOf(game, report(game, text).suggestions[0])).toContain(meaning);
  });

  test.each([
    "Everyone gets 5 Nogs a day unless it rains.",
    "Everyone gets 5 Nogs a day for wearing a hat.",
    "Everyone gets 5 Nogs a day, but not on their birthday.",
    "Everyone gets 5 Nogs a day, and the Banker sings.",
    "You can buy the Banker job for 100 Nogs",
    "Everyone gets 5 Nogs a day, so long as they are polite.",
    "Nobody should get 5 Nogs a day.",
    "Be kind.",
  ])("is not made for %j, since it would mean less", (text) => {
    expect(report(smallGame(), text).suggestions).toEqual([]);
  });

  test("keeps a reason as comment", () => {
    expect(
      report(smallGame(), "let's all get 5 Nogs every day so there's something to spend").suggestions,
    ).toEqual(["Each player gets 5 Nogs every day.\n\n[so there's something to spend]"]);
  });

  test('is taken up by "Use that.", from its proponent alone', async () => {
    const game = smallGame();
    const { answer, announcements } = await game.propose(
      "Ada",
      "you can work once a day and it pays 6 nogs",
      "Work",
    );
    expect(answer.text).toContain('Reply "Use that."');
    expect((await game.reply("Bo", announcements[0], "Use that.")).receipt).toContain("Only Ada may revise");
    const revision = await game.reply("Ada", answer, "Use that.");
    expect(revision.heard).toContain("The bot would enforce all of this.");
    expect((await game.reply("Ada", revision.answer, "Use that.")).outcome).toBe("refused");
    await game.reply("Ada", revision.answer, "I start the vote.");
    await game.vote(revision.announcements[0], { Ada: "FOR", Bo: "FOR", Cy: "FOR" });
    await game.say("Cy", "I work.");
    expect(game.holdings("Cy").Nog).toBe(26);
  });

  test("is not taken up in reply to an earlier version", async () => {
    const game = smallGame();
    const { answer } = await game.propose("Ada", "Everyone gets 5 Nogz every day.", "Pay");
    await game.mail("Ada", "Amended Proposal: Pay", "Everyone gets 50 Nogz every day.");
    expect((await game.reply("Ada", answer, "Use that.")).receipt).toContain("earlier version");
  });
});

test("an unread sentence says where the reading stopped, and is shown others like it in the game's own names", async () => {
  const receipt = await drafted(
    smallGame(),
    "Tickets are 5 Nogs and every Friday one lucky ticket takes the pot.",
  );
  expect(receipt).toMatch(
    /^The bot would enforce none of this\..*The reading stopped at "5 Nogs.*"A lottery".*Ticket for 2 Nogs/,
  );
  expect(receipt).not.toMatch(/Treasurer|Doubloon/);
});

test("a hint on orders names nothing that the game lacks", async () => {
  const game = smallGame({
    rules: "1. Any player may make a proposal. There is a currency called the Gem.",
    players: ["Ann", "Ben"],
  });
  const receipt = await drafted(game, "Give Zed 5 things.", "Ann");
  expect(receipt).toContain("Give each player 5 Gems.");
  expect(receipt).not.toMatch(/Treasurer|points|turn|\bBo\b/);
});

test("a move that is spoken of again by its name is the same move", () => {
  const { suggestions } = report(
    smallGame(),
    "you can visit the zoo for 2 nogs and visiting gives you 1 point",
  );
  expect(suggestions).toEqual([
    "A player may visit the zoo for 2 Nogs. Whenever a player visits the zoo, they gain 1 point.",
  ]);
});

test("no wording is offered that would put a poorer move in place of the game's own", async () => {
  const game = smallGame();
  await game.adopt("A player may toast another player. Whenever a player is toasted, they gain 1 Nog.");
  expect(report(game, "Toasting should cost 2 Nogs").suggestions).toEqual([]);
});
