import { expect, test } from "vitest";
import { newGame } from "../support/game.js";
import { each, move, NOGGLE, outcomes, undecided } from "./helpers.js";

const CHARGE = "I accuse Cy of violating rule 40.";

test("two thirds of all players find a violation, and it costs 5 Nogs", async () => {
  const game = newGame();
  const result = await move(game, "Ada", CHARGE, { Ada: "FOR", Bo: "FOR", Cy: "AGAINST" });
  expect(result.heard).toMatch(/had 2 of 3.*\(rule 41\).*Cy loses 5 Nogs/);
  expect(game.holdings("Cy").Nog).toBe(-5);
});

test("the accused and the inactive count among them", async () => {
  const game = newGame();
  await game.say("Bo", "I am inactive.");
  await game.say("Cy", "I am inactive.");
  await move(game, "Ada", CHARGE, each(["Ada"], "FOR"));
  game.wait(NOGGLE);
  expect(game.holdings("Cy").Nog).toBe(0);
});

test("the list hears the grounds and the rule", async () => {
  const { heard } = await newGame().say("Ada", "I accuse Cy of violating rule 40: she told her cat.");
  expect(heard).toMatch(/she told her cat.*The rules are secret from non-players\./);
});

test("an accusation lapses when its rule goes, or the accused does", async () => {
  const game = newGame();
  await game.say("Ada", CHARGE);
  await game.say("Ada", "I accuse Cy of violating rule 7.");
  expect((await game.adopt("Repeal rule 40.")).heard).toContain("no penalty, since rule 40 has changed");
  expect((await game.say("Cy", "I leave the game.")).heard).toContain(
    "no penalty, since Cy has left the game",
  );
  expect(outcomes(game)).toEqual(["passed", "lapsed", "lapsed"]);
});

test("the same charge cannot run twice at once, nor one under no rule", async () => {
  const game = newGame();
  expect((await game.say("Ada", CHARGE)).heard).not.toContain("Ada says");
  expect((await game.say("Bo", CHARGE)).reason).toContain("already in voting");
  expect((await game.say("Bo", "I accuse Cy of violating rule 30.")).reason).toContain("no rule 30");
  expect(undecided(game)).toHaveLength(1);
});
