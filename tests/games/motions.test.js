import { describe, expect, test } from "vitest";
import { HOUR, newGame } from "../support/game.js";
import { classic, each, HATS, heard, holder, move, NOGGLE, nogWith, outcomes } from "./helpers.js";

const THREE_OF_FIVE = { ...each(["Ada", "Bo", "Cy"], "FOR"), ...each(["Di", "Ed"], "AGAINST") };

describe("a plain motion", () => {
  test("is carried by more than half of the players, and changes nothing", async () => {
    const game = nogWith("Di", "Ed");
    const before = game.status();
    expect((await move(game, "Ada", "I move that Ed gets 9 Nogs.", THREE_OF_FIVE)).heard).toContain(
      "is carried",
    );
    expect(game.status()).toEqual(before);
  });

  test("runs beside a proposal, and shares its numbering and time limit", async () => {
    const game = newGame();
    await game.putToVote("Ada", HATS);
    const motion = await game.say("Bo", "I hereby move that we\nmeet for lunch.");
    expect(motion.announcements[0].subject).toBe("Vote on #2: We meet for lunch");
    await game.say("Cy", "I vote for #1. I vote against #2.");
    expect(game.proposal().votes).toEqual({ Cy: "for" });
    expect(heard(game.wait(NOGGLE))).toMatch(/proposal #1.*is rejected.*motion #2.*is rejected/);
  });

  test("a rule can give it another time and threshold", async () => {
    const game = newGame();
    await game.adopt("Voting on a motion lasts 6 hours. A motion passes if all active players vote for it.");
    await move(game, "Ada", "I move that we meet.", each(["Ada", "Bo"], "FOR"));
    expect(heard(game.wait(6 * HOUR))).toContain("Passing takes 3");
    expect(outcomes(game)).toEqual(["passed", "failed"]);
  });

  test("can be made out of turn", async () => {
    const game = classic();
    expect((await move(game, "Ada", "I move that we meet.")).heard).toContain("is carried");
    expect([outcomes(game), game.status().turn]).toEqual([["passed"], "Di"]);
  });
});

describe("a correction", () => {
  const CORRECT = "I move to correct the game: Give Di 4 Nogs. Take 1 Nog from Ed. Appoint Di as Banker.";

  test("needs what a proposal needs, and then runs its orders with no reward", async () => {
    const game = nogWith("Di", "Ed");
    await move(game, "Ada", CORRECT, THREE_OF_FIVE);
    expect(game.holdings("Di").Nog).toBe(0);
    await move(game, "Ada", CORRECT, { ...THREE_OF_FIVE, Di: "FOR" });
    expect(["Ada", "Di", "Ed"].map((name) => game.holdings(name).Nog)).toEqual([0, 4, -1]);
    expect(holder(game, "Banker")).toBe("Di");
  });

  test("can set a holding and the turn", async () => {
    const game = classic();
    const text = "I move to correct the game: Set Bo's points to 7. Set the turn to Cy.";
    const result = await move(game, "Ada", text, each(["Bo", "Di"], "FOR"));
    expect(result.heard).toContain("It is Cy's turn.");
    expect([game.holdings("Bo").point, game.status().turn]).toEqual([7, "Cy"]);
  });

  test("is refused whole if the bot cannot read one of its orders", async () => {
    const mail = await newGame().say("Ada", "I move to correct the game: Give Bo 4 Nogs. Paint Cy blue.");
    expect(mail).toMatchObject({ outcome: "refused", reason: expect.stringContaining("Paint Cy blue") });
  });
});
