import { describe, expect, test } from "vitest";
import { DAY, newGame } from "../support/game.js";
import {
  each,
  HATS,
  heard,
  holder,
  move,
  names,
  NOGGLE,
  nogWith,
  outcomes,
  undecided,
  waitUntil,
} from "./helpers.js";

const JOIN = "I ask to join as Eve.";

describe("joining", () => {
  test.each(["UTC", "America/Los_Angeles"])(
    "a majority admits a newcomer, who joins at 08:00 GMT the next day (in %s)",
    async (timezone) => {
      const game = newGame({ timezone });
      await move(game, "Eve", JOIN, { Ada: "FOR", Bo: "FOR", Cy: "AGAINST" });
      waitUntil(game, "2026-01-07T07:59:59Z");
      expect(names(game)).not.toContain("Eve");
      expect(heard(game.wait(1000))).toContain("Eve has joined the game");
      expect(game.player("Eve")).toMatchObject({ active: true, holdings: { Nog: 0, Noggin: 0 } });
      expect((await game.propose("Eve", HATS)).outcome).toBe("played");
    },
  );

  test("they see no rule until then, and then get one welcome", async () => {
    const game = newGame();
    await move(game, "Eve", JOIN);
    await game.whisper("Eve", "rules");
    const withRules = () => game.inbox("Eve").filter(({ text }) => text.includes("A Noggle is 48 hours."));
    expect(withRules()).toEqual([]);
    game.wait(3 * DAY);
    expect(withRules().map(({ text }) => text)).toEqual([expect.stringMatching(/Proposal: .*FOR, AGAINST/)]);
  });

  test("one who is turned down is told", async () => {
    const game = newGame();
    await move(game, "Eve", JOIN, { Ada: "FOR" });
    game.wait(2 * NOGGLE);
    expect(game.inbox("Eve").at(-1).text).toContain("did not vote to admit you");
    expect(names(game)).toEqual(["Ada", "Bo", "Cy"]);
  });

  test("a newcomer has no vote on a ballot that opened before they came", async () => {
    const game = newGame();
    await move(game, "Eve", JOIN);
    const proposal = await game.putToVote("Ada", HATS);
    game.wait(DAY);
    expect((await game.reply("Eve", proposal, "FOR")).reason).toContain("not among its voters");
    expect(names(game)).toContain("Eve");
    expect(game.proposal().votes).toEqual({});
  });

  test("a name cannot be taken twice, in any case or spacing", async () => {
    const game = newGame();
    expect((await game.say("Eve", "I ask to join as a DA.")).reason).toContain("is taken");
    expect(undecided(game)).toEqual([]);
  });

  test("one who comes back finds their holdings", async () => {
    const game = nogWith("Di");
    await game.say("Bo", "I adjust Di by -3 Nogs: the bill.");
    await game.say("Di", "I leave the game.");
    await move(game, "Di", "I ask to join as di.");
    game.wait(DAY);
    expect(game.holdings("Di").Nog).toBe(-3);
  });
});

describe("leaving", () => {
  test("a leaver drops out of a ballot, which is counted again", async () => {
    const game = nogWith("Di");
    await game.vote(await game.putToVote("Ada", HATS), { Ada: "FOR", Bo: "FOR", Cy: "AGAINST" });
    expect((await game.say("Di", "I leave the game.")).heard).toContain("had 2 of 3");
    expect(game.proposal().status).toBe("accepted");
  });

  test("their proposals lapse, and their moves are a stranger's", async () => {
    const game = nogWith("Di");
    await game.propose("Di", HATS);
    await game.putToVote("Di", HATS);
    await game.say("Di", "I leave the game.");
    expect(game.status().proposals.map(({ status }) => status)).toEqual(["lapsed", "lapsed"]);
    expect((await game.say("Di", "I roll 1d6.")).outcome).toBe("refused");
  });

  test("the game goes on turning with nobody in it", async () => {
    const game = newGame();
    await game.putToVote("Ada", HATS);
    for (const name of names(game)) await game.say(name, "I leave the game.");
    game.wait(8 * DAY);
    expect(game.status()).toMatchObject({ players: [], over: false, proposals: [{ status: "lapsed" }] });
  });
});

describe("resting", () => {
  test("it counts from the next ballot, and the inactive cannot propose", async () => {
    const game = nogWith("Di");
    const proposal = await game.putToVote("Ada", HATS);
    await game.say("Di", "I am inactive.");
    await game.vote(proposal, { Ada: "FOR", Bo: "FOR", Cy: "AGAINST" });
    expect(heard(game.wait(NOGGLE))).toContain("had 2 of 4");
    const next = await game.vote(await game.putToVote("Ada", HATS), { Ada: "FOR", Bo: "FOR", Cy: "AGAINST" });
    expect(next.heard).toContain("had 2 of 3");
    expect((await game.propose("Di", HATS)).reason).toContain("Only active players may propose (rule 1)");
    expect(outcomes(game)).toEqual(["failed", "passed"]);
  });

  async function voteWithoutCy(game) {
    await game.vote(await game.putToVote("Ada", HATS), each(["Ada", "Bo"], "FOR"));
    game.wait(NOGGLE);
  }

  test("three missed votes make a player inactive, after a warning, until their next move", async () => {
    const game = newGame();
    await voteWithoutCy(game);
    await voteWithoutCy(game);
    expect(game.inbox("Cy").at(-1).subject).toBe("One more missed vote makes you inactive");
    await voteWithoutCy(game);
    expect(game.player("Cy").active).toBe(false);
    await game.whisper("Cy", "status");
    expect(game.player("Cy").active).toBe(false);
    expect((await game.propose("Cy", HATS)).receipt).toContain("you are active again");
    expect(game.proposal().proponent).toBe("Cy");
  });

  test("a vote in between starts the count again", async () => {
    const game = newGame();
    await voteWithoutCy(game);
    await voteWithoutCy(game);
    await game.adopt(HATS);
    await voteWithoutCy(game);
    expect(game.player("Cy").active).toBe(true);
  });

  test("so does leaving and coming back", async () => {
    const game = newGame();
    await voteWithoutCy(game);
    await voteWithoutCy(game);
    await game.say("Cy", "I leave the game.");
    expect((await move(game, "Cy", "I ask to join as cy.")).heard).toContain("Cy joins on");
    game.wait(DAY);
    await voteWithoutCy(game);
    expect(game.player("Cy").active).toBe(true);
  });

  test("the last one awake cannot take the game over", async () => {
    const game = newGame();
    await game.say("Bo", "I am inactive.");
    await game.say("Cy", "I am inactive.");
    const result = await game.reply("Ada", await game.putToVote("Ada", "Declare Ada the winner."), "FOR");
    expect(result.heard).toContain("at least 2 in favour (rule 75)");
    await move(game, "Ada", "I move to correct the game: Declare Ada the winner.", { Ada: "FOR" });
    expect(game.status().over).toBe(false);
  });

  test("when the last active player rests the titles wait, and go to the first one back", async () => {
    const game = newGame();
    for (const name of names(game)) await game.say(name, "I am inactive.");
    game.wait(8 * DAY);
    expect(holder(game, "Rule Judge")).toBe(null);
    await game.say("Bo", "I am active.");
    expect(game.player("Bo").positions).toEqual(expect.arrayContaining(["Rule Judge", "Player of the Day"]));
  });
});
