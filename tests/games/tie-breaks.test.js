import { describe, expect, test } from "vitest";
import { BOT, savedGame } from "../support/game.js";
import { each, HATS, heard, holder, move, NOGGLE, nogWith, outcomes, reminded, report } from "./helpers.js";

const LUNCH = "I move that we meet for lunch.";
const split = (inFavour, against) => ({ ...each(inFavour, "FOR"), ...each(against, "AGAINST") });

/** Ada, the Record Keeper, and Bo are for it; Cy and Di are against. */
const tied = savedGame(async () => {
  const game = nogWith("Di");
  await move(game, "Ada", LUNCH, split(["Ada", "Bo"], ["Cy", "Di"]));
  return game;
});

/** An election for Banker among all who get one of these votes. */
async function election(game, votes) {
  await game.say("Bo", "I resign as Banker.");
  for (const name of new Set(Object.values(votes))) await game.say(name, "I run for Banker.");
  game.wait(NOGGLE);
  for (const [voter, name] of Object.entries(votes)) await game.say(voter, `I vote for ${name} as Banker.`);
  return game;
}

async function play(game, throws) {
  let last;
  for (const [name, shape] of Object.entries(throws)) last = await game.whisper(name, `I throw ${shape}.`);
  return last;
}

describe("what is a tie", () => {
  test("a majority vote with half on each side", async () => {
    const game = await tied();
    expect(game.letter(/^Tie-break/).text).toMatch(
      /Rock Paper Scissors \(rule 22\).*Bo \(FOR\).*Cy or Di \(AGAINST\)/,
    );
    expect(outcomes(game)).toEqual([]);
  });

  test.each([
    ["an ignored motion", {}],
    ["one vote each way, of four", split(["Bo"], ["Cy"])],
    ["half in favour and half silent", split(["Bo", "Cy"], [])],
  ])("not %s", async (_, votes) => {
    const game = nogWith("Di");
    await move(game, "Ada", LUNCH, votes);
    expect(heard(game.wait(NOGGLE))).toContain("is rejected");
    expect(outcomes(game)).toEqual(["failed"]);
  });

  test("not a proposal short of two thirds", async () => {
    const game = nogWith("Di");
    await game.vote(await game.putToVote("Ada", HATS), split(["Ada", "Bo"], ["Cy", "Di"]));
    expect(game.proposal().status).toBe("rejected");
  });
});

describe("throwing", () => {
  test.each([
    ["rock", "scissors", "carried"],
    ["scissors", "paper", "carried"],
    ["paper", "rock", "carried"],
    ["rock", "paper", "rejected"],
  ])("%s for and %s against: %s", async (Bo, Cy, outcome) => {
    const game = await tied();
    const { heard: result } = await play(game, { Bo, Cy });
    expect(outcomes(game)).toEqual([outcome === "carried" ? "passed" : "failed"]);
    expect(result).toContain(`is ${outcome}`);
    expect(result).toContain(`Bo (FOR) threw ${Bo} and Cy (AGAINST) threw ${Cy}`);
  });

  test("a throw is in no letter or event until all are in", async () => {
    const game = await tied();
    const before = game.events().length;
    const { letters } = await play(game, { Bo: "scissors" });
    expect(letters.map(({ to }) => to)).toEqual([["bo@example.org"]]);
    expect(JSON.stringify([letters, game.events().slice(before), await report(game)])).not.toMatch(
      /scissors/i,
    );
  });

  test("one that the list has seen does not count", async () => {
    const game = await tied();
    expect((await game.say("Bo", "I throw rock.")).reason).toContain(`to ${BOT} alone`);
    expect((await play(game, { Bo: "paper", Cy: "rock" })).heard).toContain("is carried");
    expect(outcomes(game)).toEqual(["passed"]);
  });

  test("the first of a side to throw is its champion, and never the Record Keeper", async () => {
    const game = await tied();
    expect((await play(game, { Ada: "rock" })).reason).toContain("(rule 25)");
    expect((await play(game, { Di: "rock", Cy: "paper" })).reason).toContain("Di has already thrown");
    await play(game, { Bo: "paper" });
    expect(outcomes(game)).toEqual(["passed"]);
  });

  test("a draw is replayed by the same champions", async () => {
    const game = await tied();
    expect((await play(game, { Bo: "rock", Di: "rock" })).heard).toContain("Throw again.");
    expect((await play(game, { Cy: "paper" })).outcome).toBe("refused");
    expect((await play(game, { Bo: "paper", Di: "rock" })).heard).toContain("is carried");
  });

  test("the dice throw for a side that is silent for a Noggle, after a reminder", async () => {
    const game = await tied();
    await play(game, { Bo: "rock" });
    const letters = game.wait(NOGGLE);
    expect(reminded(letters)).toEqual(["cy@example.org", "di@example.org"]);
    expect(heard(letters)).toMatch(/threw rock and the bot's dice \(AGAINST\) threw/);
  });

  test("the dice throw at once for a side with nobody eligible", async () => {
    const game = await election(nogWith(), { Ada: "Ada", Bo: "Bo" });
    await game.say("Cy", "I abstain on Banker.");
    expect((await play(game, { Bo: "rock" })).heard).toMatch(
      /the bot's dice \(for Ada\) threw \w+ and Bo threw rock/,
    );
  });

  test("no vote can be changed meanwhile", async () => {
    const game = await tied();
    expect((await game.say("Cy", "I vote for #1.")).reason).toContain("only its tie-break remains");
    await play(game, { Bo: "rock", Cy: "paper" });
    expect(outcomes(game)).toEqual(["failed"]);
  });
});

describe("a tied election", () => {
  const THREE_WAYS = { Bo: "Bo", Cy: "Cy", Di: "Di" };

  async function tiedThreeWays() {
    const game = await election(nogWith("Di"), THREE_WAYS);
    await game.say("Ada", "I abstain on Banker.");
    return game;
  }

  test("with three sides, three shapes are a draw, and of two the beaten one drops out", async () => {
    const game = await tiedThreeWays();
    await play(game, { Bo: "rock", Cy: "paper", Di: "scissors" });
    await play(game, { Bo: "rock", Cy: "paper", Di: "paper" });
    expect((await play(game, { Bo: "rock" })).outcome).toBe("refused");
    await play(game, { Cy: "paper", Di: "scissors" });
    expect(holder(game, "Banker")).toBe("Di");
  });

  test("when a player leaves and it is still tied, the others throw again, under salts never yet shown", async () => {
    const game = await tiedThreeWays();
    await play(game, each(["Bo", "Cy", "Di"], "rock"));
    await game.say("Di", "I leave the game.");
    await play(game, { Bo: "rock", Cy: "paper" });
    expect(holder(game, "Banker")).toBe("Cy");
    const salts = game
      .events()
      .flatMap(({ type, data }) => (type === "throws-revealed" ? data.throws.map(({ salt }) => salt) : []));
    expect(new Set(salts).size).toBe(5);
  });
});

test("when a leaver undoes the tie, the vote is counted again and the tie-break is off", async () => {
  const game = await tied();
  await play(game, { Bo: "rock" });
  expect((await game.say("Di", "I leave the game.")).heard).toMatch(/is carried.*2 of 3/);
  expect((await play(game, { Cy: "paper" })).outcome).toBe("refused");
  expect(reminded(game.wait(NOGGLE))).toEqual([]);
});
