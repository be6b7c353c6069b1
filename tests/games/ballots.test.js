import { describe, expect, test } from "vitest";
import { DAY, HOUR, newGame } from "../support/game.js";
import { each, HATS, heard, NOGGLE, nogWith } from "./helpers.js";

describe("endorsing", () => {
  async function votesAfter(votes) {
    const game = nogWith("Di");
    await game.vote(await game.putToVote("Ada", HATS), votes);
    game.wait(NOGGLE);
    return game.proposal().votes;
  }

  test("a chain is followed to its end, as it stands at the close", async () => {
    const game = nogWith("Di");
    const proposal = await game.putToVote("Ada", HATS);
    await game.vote(proposal, { Ada: "AGAINST", Bo: "I endorse Ada.", Cy: "I endorse Bo." });
    await game.reply("Ada", proposal, "FOR");
    expect((await game.reply("Di", proposal, "AGAINST")).heard).toContain("Cy (following Bo)");
    expect(game.proposal()).toMatchObject({ status: "accepted", votes: each(["Ada", "Bo", "Cy"], "for") });
  });

  test("a cycle abstains, as does whoever follows it", async () => {
    expect(
      await votesAfter({ Ada: "FOR", Bo: "I endorse Cy.", Cy: "I endorse Bo.", Di: "I endorse Cy." }),
    ).toEqual({
      Ada: "for",
      ...each(["Bo", "Cy", "Di"], "abstain"),
    });
  });

  test("so does one who follows a non-voter", async () => {
    expect((await votesAfter({ Bo: "I endorse Di." })).Bo).toBe("abstain");
  });
});

describe("the procedure is fixed when a ballot opens", () => {
  test("a new threshold and a shorter Noggle do not reach it", async () => {
    const game = newGame();
    const [accusation] = (await game.say("Ada", "I accuse Cy of violating rule 7.")).announcements;
    await game.adopt(
      'Amend rule 41 by replacing "two thirds" with "three quarters".\n\nAmend rule 53 by replacing "48 hours" with "1 hour".',
    );
    game.wait(DAY);
    await game.vote(accusation, { Ada: "FOR", Bo: "FOR", Cy: "AGAINST" });
    expect(game.holdings("Cy").Nog).toBe(-5);
  });

  test("a proposal whose rule changes under its vote lapses with no penalty", async () => {
    const game = newGame();
    await game.adopt('Amend rule 43 by deleting "Only one proposal may be in voting at a time."');
    await game.putToVote("Cy", 'Amend rule 7 by replacing "meal" with "feast".', "Feast");
    await game.adopt("Repeal rule 7.");
    expect([game.proposal("Feast").status, game.holdings("Cy").Nog]).toEqual(["lapsed", 0]);
  });

  test.each([
    ["two thirds", "accepted"],
    ["66%", "accepted"],
    ["67%", "rejected"],
  ])("shares are exact: 2 of 3 against a bar of %s is %s", async (share, status) => {
    const game = newGame();
    await game.adopt(`Amend rule 1 by replacing "at least two thirds" with "at least ${share} or more".`);
    await game.vote(await game.putToVote("Ada", HATS), { Ada: "FOR", Bo: "FOR", Cy: "AGAINST" });
    expect(game.proposal().status).toBe(status);
  });
});

describe("the ways to write a move", () => {
  test.each([
    ["I vote for Hats.", "for"],
    ["hats: against", "against"],
    ["I HEREBY VOTE\nFOR #1", "for"],
    ["Nay", "against"],
    ["yes", "for"],
    ["No.", "against"],
    ["Present", "abstain"],
  ])("%j is a vote", async (text, vote) => {
    const game = newGame();
    await game.reply("Bo", await game.putToVote("Ada", HATS, "Hats"), text);
    expect(game.proposal().votes).toEqual({ Bo: vote });
  });

  test("the original game's words start a vote", async () => {
    const game = newGame();
    const proposal = await game.propose("Ada", HATS);
    await game.reply(
      "Ada",
      proposal,
      "I hereby remove my proposal from the table and start the\nvoting process.",
    );
    expect(game.proposal().status).toBe("voting");
  });

  test("a reply or a forward proposes nothing, and nothing in a proposal is a move", async () => {
    const game = newGame();
    await game.mail("Ada", "Re: Proposal: Hats", HATS);
    await game.mail("Ada", "Fwd: Proposal: Hats", HATS);
    expect(game.status().proposals).toEqual([]);
    await game.propose("Ada", "I leave the game.");
    expect(game.player("Ada")).toBeDefined();
  });

  test("a draft is previewed in private, and leaves no trace", async () => {
    const game = newGame();
    const before = game.keeper.game.state;
    const draft = await game.whisper("Ada", "Voting lasts 3 days. Hats are good.", "Draft: Slow");
    expect(draft).toMatchObject({ outcome: "answered", announcements: [] });
    expect(draft.receipt).toMatch(/rule 54.*only a preview/);
    expect(game.keeper.game.state).toBe(before);
  });

  test("an invented move is logged, limited by the day, and can be paid for", async () => {
    const game = newGame();
    expect((await game.say("Bo", "I salute Cy.")).outcome).toBe("ignored");
    await game.adopt(
      "A player may salute another player once a day. Whenever a player is saluted, they gain 10 Noggins.",
    );
    await game.say("Bo", "I salute Cy.");
    expect((await game.say("Bo", "I salute Ada.")).reason).toMatch(
      /once a day \(rule 79\).*Wed 7 Jan, 00:00/,
    );
    expect(game.wait(DAY)[0].text).toMatch(/Bo salute[sd] Cy/);
    await game.say("Bo", "I salute Cy.");
    expect(game.holdings("Cy").Noggin).toBe(20);
  });
});

describe("the rulebook", () => {
  test("the game's name is a rule", async () => {
    const game = newGame();
    await game.adopt('Amend rule 52 by replacing "Galactic" with "Cosmic".');
    expect(game.status().name).toBe("Cosmic Nog Nomic");
  });

  test("the older rule wins a conflict, and an amended rule keeps its age", async () => {
    const game = newGame();
    await game.adopt("This game is called Hat Nomic.");
    await game.adopt("Amend rule 52 to read: This game is called Cap Nomic.");
    expect(game.status().name).toBe("Cap Nomic");
    await game.adopt("Repeal rule 52.");
    expect(game.status().name).toBe("Hat Nomic");
  });

  test("a rule can repeal itself", async () => {
    const game = newGame();
    await game.adopt("Everyone wears a hat. This rule repeals itself after 7 days.");
    game.wait(7 * DAY - HOUR);
    expect(game.rule(79)).toBeDefined();
    expect(heard(game.wait(HOUR))).toContain("79");
    expect(game.rule(79)).toBeUndefined();
  });

  test("a proposal's changes apply all or none", async () => {
    const game = newGame();
    const proposal = await game.propose("Ada", "Repeal rule 7.\n\nRepeal rule 44.");
    expect(proposal.heard).toContain("rule 44");
    expect((await game.reply("Ada", proposal, "I start the vote.")).outcome).toBe("refused");
    expect([game.proposal().status, game.rule(7).number]).toEqual(["tabled", 7]);
  });

  test("the rules are for players only while rule 40 stands", async () => {
    const game = newGame();
    for (const question of ["rules", "rule 53", "history of rule 53", "status", "help"]) {
      expect((await game.whisper("Eve", question)).receipt ?? "").not.toContain("48 hours");
      game.wait(DAY);
    }
    await game.adopt("Repeal rule 40.");
    expect((await game.whisper("Eve", "rule 53")).receipt).toContain("48 hours");
  });
});
