import { describe, expect, test } from "vitest";
import { HOUR, newGame, savedGame } from "../support/game.js";
import { each, heard, holder, move, NOGGLE, nogWith, reminded, undecided, waitUntil } from "./helpers.js";

const QUESTION = "I ask for a judgement: Is a cap a hat?";
const OVERRULE = "I move to overrule judgement 1.";

/** Ada is the Rule Judge, and Di has asked her. */
async function asked(game = nogWith("Di")) {
  await game.say("Di", QUESTION);
  return game;
}

const ruled = savedGame(async () => {
  const game = await asked();
  await game.say("Ada", "I judge: It is.");
  return game;
});

const worth = (game, name) => game.holdings(name).Nog * 100 + game.holdings(name).Noggin;

describe("asking", () => {
  test("the asker pays 50 Noggins, into debt if need be, and the Judge has them a Noggle after ruling", async () => {
    const game = nogWith("Di");
    const question = await game.say("Di", QUESTION);
    expect(question.heard).toMatch(/Is a cap a hat\?.*Ada, reply with "I judge:".*by Thu 8 Jan/);
    expect(game.holdings("Di")).toEqual({ Nog: -1, Noggin: 50 });
    const ruling = await game.reply("Ada", question.announcements[0], "I judge: It is.\nA small one.");
    expect(ruling.heard).toContain("It is. A small one.");
    game.wait(NOGGLE - 1);
    expect(worth(game, "Ada")).toBe(0);
    game.wait(1);
    expect(worth(game, "Ada")).toBe(50);
  });

  test("the Judge may not ask, and nobody else may judge", async () => {
    const game = await asked();
    expect((await game.say("Ada", QUESTION)).reason).toContain("may not ask for a judgement (rule 70)");
    expect((await game.say("Bo", "I judge: No.")).reason).toContain("is with Ada (rule 70)");
    expect((await game.say("Ada", "I judge: No.")).outcome).toBe("played");
  });

  test("a Judge with two questions must say which", async () => {
    const game = await asked();
    await game.say("Bo", "I ask for a judgement: Is a wig a hat?");
    expect((await game.say("Ada", "I judge: No.")).outcome).toBe("unclear");
    expect((await game.say("Ada", "I judge 2: No.")).heard).toContain("Is a wig a hat?");
  });

  test("a question stays with its Judge over a Monday", async () => {
    const game = nogWith("Di");
    waitUntil(game, "2026-01-11T12:00Z");
    await asked(game);
    waitUntil(game, "2026-01-12T12:00Z");
    expect(holder(game, "Rule Judge")).toBe("Bo");
    expect((await game.say("Ada", "I judge: It is.")).outcome).toBe("played");
  });

  test("it passes on after a Noggle of silence, never to its asker, and at last lapses with the fee returned", async () => {
    const game = newGame();
    await game.say("Bo", QUESTION);
    const letters = game.wait(NOGGLE);
    expect(reminded(letters)).toEqual(["ada@example.org"]);
    expect(heard(letters)).toContain("Cy, reply with");
    expect(heard(game.wait(NOGGLE))).toMatch(/the question lapses.*Bo gains 50 Noggins/);
  });

  test.each([
    ["resigns", (game) => game.say("Ada", "I resign as Rule Judge.")],
    ["leaves", (game) => game.say("Ada", "I leave the game.")],
    ["rests", (game) => game.say("Ada", "I am inactive.")],
    ["is removed", (game) => move(game, "Cy", "I move to remove Ada as Rule Judge.")],
  ])("it passes on at once when its Judge %s", async (_, unseat) => {
    const game = await asked();
    expect((await unseat(game)).heard).toContain("Bo, reply with");
    expect((await game.say("Bo", "I judge: It is.")).outcome).toBe("played");
  });

  test.each(["Repeal rule 70.", "Repeal rule 69.", "Declare Bo the winner."])(
    "the fee goes back on %j",
    async (change) => {
      const game = await asked();
      await game.adopt(change);
      expect(worth(game, "Di")).toBe(0);
    },
  );
});

describe("overruling", () => {
  test("by all the others, it leaves the Judge unpaid and untitled, and the next Judge earns the fee", async () => {
    const game = await ruled();
    const result = await move(game, "Cy", OVERRULE, each(["Bo", "Cy", "Di"], "FOR"));
    expect(result.heard).toMatch(/Bo, reply with.*Bo is now Rule Judge/);
    await game.say("Bo", "I judge: It is not.");
    const before = worth(game, "Bo");
    game.wait(NOGGLE);
    const twoDaysAsBanker = 400;
    expect([worth(game, "Ada"), worth(game, "Bo") - before, worth(game, "Di")]).toEqual([
      0,
      twoDaysAsBanker + 50,
      -50,
    ]);
  });

  test("the Judge has no vote, the inactive are not needed, and one dissent saves the ruling", async () => {
    const game = await ruled();
    const saved = await move(game, "Cy", OVERRULE, { Ada: "FOR", Bo: "ABSTAIN", Cy: "FOR", Di: "FOR" });
    expect(saved.heard).toContain("Passing takes 3");
    expect(holder(game, "Rule Judge")).toBe("Ada");
    await game.say("Bo", "I am inactive.");
    await move(game, "Cy", OVERRULE, each(["Cy", "Di"], "FOR"));
    expect(holder(game, "Rule Judge")).toBe("Cy");
  });

  test("a rule can put a price on it", async () => {
    const game = await ruled();
    await game.adopt("When a judgement is overruled, the Rule Judge loses 3 Nogs.", "Cy");
    await move(game, "Cy", OVERRULE, each(["Bo", "Cy", "Di"], "FOR"));
    expect(game.holdings("Ada").Nog).toBe(-3);
  });

  test("a motion made in time holds the fee until its vote ends", async () => {
    const game = await ruled();
    game.wait(NOGGLE - HOUR);
    await game.say("Cy", OVERRULE);
    game.wait(NOGGLE - HOUR);
    expect(worth(game, "Ada")).toBe(0);
    game.wait(HOUR);
    expect(worth(game, "Ada")).toBe(50);
  });

  test("it is too early before the ruling, and too late a Noggle after", async () => {
    const game = await asked();
    expect((await game.say("Cy", OVERRULE)).reason).toContain("has not been given yet");
    await game.say("Ada", "I judge: It is.");
    game.wait(NOGGLE);
    expect((await game.say("Cy", OVERRULE)).reason).toContain("has passed (rule 70)");
    expect(undecided(game)).toEqual([]);
  });
});
