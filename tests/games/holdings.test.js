import { describe, expect, test } from "vitest";
import { DAY, newGame } from "../support/game.js";
import { HATS, isDigest, nogWith, report, subjects, waitUntil } from "./helpers.js";

/** Di, who holds no position, has been given these sums by the Banker. */
async function endowed(...sums) {
  const game = nogWith("Di");
  for (const sum of sums) await game.say("Bo", `I adjust Di by ${sum}: a present.`);
  return game;
}

describe("Nogs and Noggins", () => {
  test("everyone starts with none", () => {
    expect(newGame().holdings("Ada")).toEqual({ Nog: 0, Noggin: 0 });
  });

  test.each([
    [["100 Noggins"], { Nog: 0, Noggin: 100 }],
    [["101 Noggins"], { Nog: 1, Noggin: 1 }],
    [["100 Noggins", "200 Noggins"], { Nog: 3, Noggin: 0 }],
    [["2 Nogs", "-30 Noggins"], { Nog: 1, Noggin: 70 }],
    [["-230 Noggins"], { Nog: -3, Noggin: 70 }],
  ])("%j leaves %j", async (sums, holdings) => {
    expect((await endowed(...sums)).holdings("Di")).toEqual(holdings);
  });

  test("a player converts a Nog that they have, and no other", async () => {
    const game = await endowed("1 Nog");
    await game.say("Di", "I convert 1 Nog to Noggins.");
    expect(game.holdings("Di")).toEqual({ Nog: 0, Noggin: 100 });
    expect((await game.say("Di", "I convert 1 Nog to Noggins.")).outcome).toBe("refused");
  });

  test("a gift needs a rule and the funds", async () => {
    const game = await endowed("4 Nogs");
    expect((await game.say("Di", "I give Cy 3 Nogs.")).reason).toContain("No rule lets");
    await game.adopt("Players may give Nogs to each other.");
    await game.say("Di", "I give Cy 3 Nogs.");
    expect((await game.say("Di", "I give Cy 3 Nogs.")).outcome).toBe("refused");
    expect([game.holdings("Di").Nog, game.holdings("Cy").Nog]).toEqual([1, 3]);
  });
});

describe("rewards", () => {
  test("the Record Keeper gains 20 Noggins for each rule created or amended, and none for a repeal or an order", async () => {
    const game = newGame();
    await game.adopt(
      'Create a new rule: Hats are good.\n\nAmend rule 7 by replacing "meal" with "feast".\n\nRepeal rule 12.\n\nGive Bo 5 Nogs.',
      "Cy",
    );
    expect(["Ada", "Bo", "Cy"].map((name) => game.holdings(name))).toEqual([
      { Nog: 0, Noggin: 40 },
      { Nog: 5, Noggin: 0 },
      { Nog: 1, Noggin: 0 },
    ]);
    expect(game.rule(80)).toBeUndefined();
  });

  test("a repealed rule's creator loses a Nog", async () => {
    const game = newGame();
    await game.adopt(HATS, "Cy");
    await game.adopt("Repeal rules 6, 79 and 35.", "Ada");
    expect(game.holdings("Cy").Nog).toBe(0);
  });

  test("they follow the rules as the proposal leaves them", async () => {
    const game = newGame();
    await game.adopt('Amend Rule 3 (Reward) by replacing "1 Nog" with "7 Nogs".', "Cy");
    await game.adopt("Repeal rule 3.", "Cy");
    expect(game.holdings("Cy").Nog).toBe(7);
  });
});

describe("pay", () => {
  test("the Banker gains 2 Nogs at the start of each day, which only the digest reports", () => {
    const game = newGame();
    waitUntil(game, "2026-01-06T23:59:59Z");
    expect(game.holdings("Bo").Nog).toBe(0);
    const letters = game.wait(3 * DAY);
    expect(game.holdings("Bo").Nog).toBe(6);
    expect([letters.filter(isDigest).length, subjects(letters)]).toEqual([3, []]);
  });

  test("the Head of Building Permits gains a tenth of a day's purchases the next day (rounded down)", async () => {
    const game = await endowed("11 Nogs");
    await game.adopt("A player may buy a hat for 39 Noggins.");
    await game.say("Di", "I buy 1 shield point. I buy a hat. I ask for a judgement: Is it a hat?");
    expect(game.holdings("Cy")).toMatchObject({ Nog: 0, Noggin: 0 });
    game.wait(DAY);
    expect(game.holdings("Cy")).toMatchObject({ Nog: 1, Noggin: 3 });
    game.wait(DAY / 2 + DAY / 4);
    expect(game.holdings("Cy")).toMatchObject({ Nog: 1, Noggin: 3 });
  });
});

describe("shield points", () => {
  test("one costs 10 Nogs, which the buyer must have", async () => {
    const game = await endowed("19 Nogs");
    await game.say("Di", "I buy 1 shield point.");
    expect((await game.say("Di", "I buy 1 shield point.")).outcome).toBe("refused");
    expect(game.holdings("Di")).toEqual({ Nog: 9, Noggin: 0, "shield point": 1 });
  });

  test("they are for level 1 only", async () => {
    const game = await endowed("10 Nogs", "1 level");
    expect((await game.say("Di", "I buy 1 shield point.")).reason).toContain("(rule 47)");
    expect(game.holdings("Di").Nog).toBe(10);
  });
});

describe("the Banker carries out prose", () => {
  test("which the bot leaves alone", () => {
    const game = newGame();
    const sentences = [6, 7, 12, 35].flatMap((number) => game.rule(number).sentences);
    expect(sentences.filter(({ enforced }) => enforced)).toEqual([]);
  });

  test("in public and with a reason, and nobody else may", async () => {
    const game = newGame();
    expect((await game.say("Bo", "I adjust Cy by -3 Nogs.")).reason).toContain("needs a reason");
    expect((await game.say("Ada", "I adjust Cy by -3 Nogs: rule 6.")).reason).toContain("(rule 62)");
    const adjustment = await game.whisper("Bo", "I adjust Cy by -3 Nogs: she forgot.");
    expect(adjustment.heard).toContain("Bo adjusts Cy by -3 Nogs: she forgot.");
    expect(game.holdings("Cy").Nog).toBe(-3);
  });

  test("and keeps notes in the standings", async () => {
    const game = newGame();
    expect((await game.say("Ada", "I record hat for Cy: none")).outcome).toBe("refused");
    await game.say("Bo", "I record hat for Cy: a bowler");
    expect(await report(game)).toContain("hat: a bowler");
  });
});
