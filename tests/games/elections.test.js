import { describe, expect, test } from "vitest";
import { DAY, HOUR, newGame } from "../support/game.js";
import {
  each,
  heard,
  holder,
  isDigest,
  move,
  NOGGLE,
  nogWith,
  outcomes,
  reminded,
  subjects,
} from "./helpers.js";

/** Answers a call for nominations: these players run, and the rest do not. Returns the last answer. */
function nominate(game, position, runners) {
  const answers = game
    .status()
    .players.map(({ name }) => [name, `I ${runners.includes(name) ? "" : "do not "}run for ${position}.`]);
  return game.vote(game.letter(/^Nominations|^Result|^Accepted|^Carried/), Object.fromEntries(answers));
}

async function raceFor(position, runners, game = nogWith("Di")) {
  await game.say(holder(game, position), `I resign as ${position}.`);
  const [ballot] = (await nominate(game, position, runners)).announcements;
  return { game, ballot };
}

describe("nominations", () => {
  test("a resignation opens them, and a sole nominee wins outright once all have answered", async () => {
    const game = newGame();
    const resignation = await game.say("Bo", "I resign as Banker.");
    expect(resignation.heard).toMatch(/nominations are open.*by Thu 8 Jan, 09:01 UTC.*Bo resigns as Banker/);
    await game.say("Cy", "I run for Banker.");
    await game.say("Ada", "I do not run for Banker.");
    expect(holder(game, "Banker")).toBe(null);
    await game.reply("Bo", resignation.announcements[0], "I'm not running.");
    expect(game.player("Cy").positions).toEqual(["Banker", "Head of Building Permits"]);
  });

  test("they close after a Noggle, and only the silent are reminded", async () => {
    const game = newGame();
    await game.say("Bo", "I resign as Banker.");
    await game.say("Cy", "I run for Banker.");
    const letters = game.wait(NOGGLE);
    expect(reminded(letters)).toEqual(["ada@example.org", "bo@example.org"]);
    expect(heard(letters)).toContain("Cy is now Banker.");
  });

  test("a position that the config leaves empty is open from the founding", async () => {
    const game = newGame({ players: { Ada: ["Record Keeper", "Head of Building Permits"], Bo: [] } });
    expect(subjects(game.letters)).toContain("Nominations: Banker");
    await game.say("Bo", "I run for Banker.");
    game.wait(NOGGLE);
    expect(holder(game, "Banker")).toBe("Bo");
  });

  test("an empty round lasts its Noggle, adds 5 Nogs to the bonus, and repeats with no mail but the digest", async () => {
    const { game, ballot } = await raceFor("Banker", []);
    expect(ballot).toBeUndefined();
    const letters = game.wait(2 * NOGGLE + DAY);
    expect(subjects(letters)).toEqual([]);
    expect(letters.findLast(isDigest).text).toMatch(/bonus of 10 Nogs.*Nobody ran for Banker/);
    await nominate(game, "Banker", ["Di"]);
    expect(game.holdings("Di").Nog).toBe(10);
  });

  test("a nominee may change their mind, and one who leaves is no longer running", async () => {
    const game = nogWith("Di");
    await game.say("Bo", "I resign as Banker.");
    for (const name of ["Ada", "Cy", "Di"]) await game.say(name, "I run for Banker.");
    await game.say("Ada", "I do not run for Banker.");
    await game.say("Di", "I leave the game.");
    game.wait(NOGGLE);
    expect(holder(game, "Banker")).toBe("Cy");
  });

  test("nobody can run for a position that is held", async () => {
    const run = await newGame().say("Ada", "I run for Banker.");
    expect(run).toMatchObject({ outcome: "refused", reason: expect.stringContaining("Bo holds it") });
  });

  test("an appointment ends them", async () => {
    const game = newGame();
    await game.say("Bo", "I resign as Banker.");
    await game.say("Ada", "I run for Banker.");
    await move(game, "Cy", "I move to appoint Cy as Banker.");
    expect(subjects(game.wait(NOGGLE))).toEqual([]);
    expect(holder(game, "Banker")).toBe("Cy");
  });
});

describe("the vote", () => {
  test("the most votes win, though they are no majority", async () => {
    const { game, ballot } = await raceFor("Banker", ["Ada", "Di"]);
    expect(ballot.text).toContain("Ada and Di run for Banker.");
    await game.say("Cy", "I vote for Di as Banker.");
    expect(heard(game.wait(NOGGLE))).toContain("Di had the most votes: 1 of 4.");
    expect(holder(game, "Banker")).toBe("Di");
  });

  test("a bare FOR names no candidate, and an endorsement follows one", async () => {
    const { game, ballot } = await raceFor("Banker", ["Ada", "Di"]);
    expect((await game.reply("Bo", ballot, "FOR")).outcome).toBe("unclear");
    await game.vote(ballot, {
      Ada: "I vote for Ada.",
      Bo: "I endorse Di.",
      Cy: "ABSTAIN",
      Di: "I vote for Di",
    });
    expect(holder(game, "Banker")).toBe("Di");
  });

  test("with no votes, nominations reopen", async () => {
    const { game } = await raceFor("Banker", ["Ada", "Di"]);
    expect(heard(game.wait(NOGGLE))).toMatch(/No candidate had a vote.*nominations are open/);
    expect(holder(game, "Banker")).toBe(null);
  });

  test("the votes of and for a candidate who leaves are dropped, and can be cast again", async () => {
    const { game, ballot } = await raceFor("Banker", ["Ada", "Bo", "Di"]);
    await game.vote(ballot, { Ada: "I vote for Ada.", Cy: "I vote for Di.", Di: "I vote for Di." });
    expect((await game.say("Di", "I leave the game.")).heard).toMatch(/no longer count.*: Bo and Cy\./);
    await game.vote(ballot, each(["Bo", "Cy"], "I vote for Bo."));
    expect(holder(game, "Banker")).toBe("Bo");
  });

  test("it lapses when the position is repealed", async () => {
    const { game } = await raceFor("Banker", ["Ada", "Di"]);
    expect((await game.adopt("Repeal rule 62.")).heard).toContain("no longer a vacancy for Banker");
    expect(subjects(game.wait(2 * NOGGLE))).toEqual([]);
  });

  test("a position that players invent is elected like the others", async () => {
    const game = newGame();
    const adoption = await game.adopt("There is a position called the Harbour Master.");
    expect(adoption.heard).toContain("Harbour Master is vacant");
    await nominate(game, "Harbour Master", ["Bo"]);
    expect(holder(game, "Harbour Master")).toBe("Bo");
  });
});

describe.each(["Record Keeper", "Head of Building Permits"])("a %s needs two thirds", (position) => {
  test("so even a sole nominee faces a confirming vote", async () => {
    const { game, ballot } = await raceFor(position, ["Di"]);
    expect(holder(game, position)).toBe(null);
    await game.vote(ballot, { ...each(["Ada", "Bo", "Di"], "FOR"), Cy: "AGAINST" });
    expect(holder(game, position)).toBe("Di");
  });

  test("a winner with that many is seated at once", async () => {
    const { game, ballot } = await raceFor(position, ["Bo", "Di"]);
    await game.vote(ballot, { ...each(["Ada", "Cy", "Di"], "I vote for Di."), Bo: "I vote for Bo." });
    expect(holder(game, position)).toBe("Di");
  });

  test("a winner with fewer is put to the players, and nominations reopen if they refuse", async () => {
    const { game, ballot } = await raceFor(position, ["Bo", "Di"]);
    await game.vote(ballot, each(["Cy", "Di"], "I vote for Di."));
    expect(heard(game.wait(NOGGLE + HOUR))).toContain("Di won the election");
    const votes = { ...each(["Cy", "Di"], "FOR"), ...each(["Ada", "Bo"], "AGAINST") };
    expect((await game.vote(game.letter(/^Vote: Di/), votes)).heard).toContain("nominations are open");
    expect(holder(game, position)).toBe(null);
  });

  test("the confirming vote lapses if its nominee leaves", async () => {
    const { game } = await raceFor(position, ["Di"]);
    expect((await game.say("Di", "I leave the game.")).heard).toMatch(/has lapsed.*nominations are open/);
    expect([outcomes(game).at(-1), holder(game, position)]).toEqual(["lapsed", null]);
  });
});
