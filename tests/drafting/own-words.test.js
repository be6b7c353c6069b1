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

describe("an everyday construction", () => {
  test.each([
    ["you can nap once a day and you get 1 point", "naps, that player gains 1 point"],
    ["anyone can work once per day to get 5 nogs", "works, that player gains 5 Nogs"],
    ["you can work once a day and it pays 6 nogs", "works, that player gains 6 Nogs"],
    ["you can dig once a day, it costs 2 nogs and you get 1 point", "dig, once a day, for 2 Nogs"],
    ["You can salute someone once a day and they get a point.", "the target gains 1 point"],
    ["You can salute someone once a day and you get a point.", "the player who acts gains 1 point"],
    ["you can give nogs to other people", "may give Nogs to another player"],
    ["if you have more than 50 nogs you are Rich", "Rich while they have more than 50 Nogs"],
    ["new players get 10 nogs when they join", "the newcomer gains 10 Nogs"],
    ["you need 5 nogs to make a proposal", "unless they have at least 5 Nogs"],
    ["nobody can go below 0 nogs", "Nogs cannot go below 0"],
    ["everyone gets 10% interest on their nogs every week", "gains 10% of their Nogs"],
    [
      "whoever has the most points on sundays gets 5 nogs",
      "each Sunday, the player with the most points gains",
    ],
  ])("%j runs as written", (text, meaning) => {
    expect(meaningOf(smallGame(), text)).toContain(meaning);
  });

  test.each([
    "A player may salute another player and they get 1 point.",
    "You can try to get 5 Nogs.",
    "You can dig once a day and you get 1 Nog unless it rains.",
    "You cannot dig and you get 1 Nog.",
  ])("%j has no one meaning that the bot could keep, and is prose", (text) => {
    expect(report(smallGame(), text).sentences.map(({ enforced }) => enforced)).toEqual([false]);
  });

  test("a theft moves the sum from its victim to the thief, as often as it is allowed", async () => {
    const game = smallGame();
    await game.adopt("you can steal 2 nogs from someone once a week");
    await game.say("Cy", "I steal from Bo.");
    await game.say("Cy", "I steal from Ada.");
    expect(["Ada", "Bo", "Cy"].map((name) => game.holdings(name).Nog)).toEqual([20, 18, 22]);
  });
});

describe("a suggestion", () => {
  test.each([
    ["Everyone gets 5 Nogz every day.", "Everyone gets 5 Nogs every day."],
    ["Every day each activ player gains 1 Nog.", "Every day each active player gains 1 Nog."],
    ["The Banker should get 5 Nogs a week.", "The Banker gets 5 Nogs a week."],
    ["Let's give everyone 5 Nogs.", "Give everyone 5 Nogs."],
    [
      "I think the leader should lose 2 points every week",
      "The player with the most points loses 2 points every week",
    ],
    ["lets make voting last 1 day", 'Amend rule 2 by replacing "2 days" with "1 day".'],
    ["Voting should last 1 day.", 'Amend rule 2 by replacing "2 days" with "1 day".'],
    [
      "Voting lasts 1 day. Everyone gets 1 Nog a day.",
      'Amend rule 2 by replacing "2 days" with "1 day".\n\nCreate a new rule: {Everyone gets 1 Nog a day.}',
    ],
    [
      'Amend rule 3 by appending "Everyone gets 2 Acorns a day."',
      'Amend rule 3 by appending "There is a currency called the Acorn. Everyone gets 2 Acorns a day."',
    ],
  ])("for %j is %j, which is enforced in full", (text, offer) => {
    const game = smallGame();
    expect(report(game, text).suggestions).toEqual([offer]);
    meaningOf(game, offer);
  });

  test.each([
    ["Everyone gets 2 Acorns a day. If you vote you get 1 Acorn.", "There is a currency called the Acorn."],
    ["Give everyone 5 Acorns.", "There is a currency called the Acorn."],
    ["Every day each player pays 1 Nog to the pot.", "There is a fund called the pot."],
    ["Whenever a player votes, they become Tired.", "A player can be Tired."],
    ["Each ship has a Speed, which starts at 3.", "A ship is a kind of thing."],
    ["Whenever a player prays, they gain 1 Nog.", "A player may pray."],
  ])("for %j only adds %j", (text, definition) => {
    expect(report(smallGame(), text).suggestions).toEqual([`${definition} ${text}`]);
  });

  test.each([
    "Everyone gets 5 Nogs a day unless it rains.",
    "Everyone gets 5 Nogs a day for wearing a hat.",
    "Everyone gets 5 Nogs a day, but not on their birthday.",
    "Everyone gets 5 Nogs a day, and the Banker sings.",
    "Everyone gets 5 Nogz a day. Whoever sings best gets 2 more.",
    "Everyone gets 5 Nogz a day. Just kidding.",
    "You can buy the Banker job for 100 Nogs",
    "Everyone gets 5 Nogs a day, so long as they are polite.",
    "Every day, each player who is rude loses 1 Nog.",
    "Every day, each unactive player gains 1 Nog.",
    "Nobody should get 5 Nogs a day.",
    "The Banker should not get 5 Nogs a day.",
    "Be kind.",
  ])("is not made for %j, since it would mean something else", (text) => {
    expect(report(smallGame(), text).suggestions).toEqual([]);
  });

  test("keeps talk word for word, and says what it changed and what would not run", async () => {
    const game = smallGame();
    const text = "Long live the Nog! Everyone gets 5 Nogz every day.";
    expect(report(game, text).suggestions).toEqual(["Long live the Nog! Everyone gets 5 Nogs every day."]);
    const receipt = await drafted(game, text);
    expect(receipt).toContain('It has "Nogs" for your "Nogz".');
    expect(receipt).toContain('This stays as prose, and would not run: "Long live the Nog!"');
  });

  test('is taken up by "Use that.", from its proponent alone', async () => {
    const game = smallGame();
    const { answer, announcements } = await game.propose(
      "Ada",
      "you should be able to work once a day and it pays 6 nogs",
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

test("a cost for a move that the game has is added to it, and makes no second move", async () => {
  const game = smallGame();
  await game.adopt("A player may toast another player. Whenever a player is toasted, they gain 1 Nog.");
  expect(report(game, "Toasting should cost 2 Nogs").suggestions).toEqual(["Toasting costs 2 Nogs"]);
});
