import { describe, expect, test } from "vitest";
import { STAND_IN } from "../../src/procedure/table/stand-in.ts";
import { DAY, HOUR, newGame } from "../support/game.js";

const HATS = "Create a new rule with the following text:\nEveryone wears a hat.";

describe("a proposal's life", () => {
  test("it is tabled, revised, voted on and enacted", async () => {
    const game = newGame();
    const proposal = await game.propose("Ada", HATS, "Hats");
    expect(proposal.heard).toContain("Ada has put proposal #1 (Hats) on the table.");

    await game.mail("Ada", "Amended Proposal: hats", "Everyone wears a tall hat.");
    const start = await game.reply("Ada", proposal, "I start the vote.");
    expect(start.receipt).toContain("Starting is not voting");
    expect(game.proposal()).toMatchObject({ status: "voting", votes: {} });

    const last = await game.vote(start.announcements[0], {
      Ada: "FOR",
      Bo: "AGAINST. Too costly.",
      Cy: "aye",
    });
    expect(last.heard).toContain(
      "It had 2 of 3 in favour. Passing takes 2: at least two thirds of the active players (rule 1).",
    );
    expect(game.proposal()).toMatchObject({
      status: "accepted",
      votes: { Ada: "for", Bo: "against", Cy: "for" },
    });
    expect(game.rule(79)).toMatchObject({ text: "Everyone wears a tall hat.", creator: "Ada" });
    expect(game.holdings("Ada")).toEqual({ Nog: 1, Noggin: 20 });
  });

  test("an abstention weighs as a no, and rejection costs the proponent", async () => {
    const game = newGame();
    await game.vote(await game.putToVote("Ada", HATS), { Ada: "FOR", Bo: "ABSTAIN", Cy: "ABSTAIN" });
    expect(game.proposal().status).toBe("rejected");
    expect(game.holdings("Ada").Nog).toBe(-2);
  });

  test("the vote runs a Noggle though its result is certain, and the silent are reminded and then abstain", async () => {
    const game = newGame();
    const proposal = await game.putToVote("Ada", HATS);
    const closesAt = game.now + 48 * HOUR;
    await game.vote(proposal, { Ada: "FOR", Bo: "FOR" });
    expect(game.proposal()).toMatchObject({ status: "voting", closesAt: new Date(closesAt).toISOString() });

    const reminders = game
      .wait(closesAt - 1 - game.now)
      .filter(({ subject }) => subject.startsWith("Reminder"));
    expect(reminders.map(({ to }) => to)).toEqual([["cy@example.org"]]);
    expect(game.proposal().status).toBe("voting");
    game.wait(1);
    expect(game.proposal()).toMatchObject({ status: "accepted", votes: { Cy: "abstain" } });
  });

  test("amending the Noggle changes the next vote's length, and amending rule 1 its threshold", async () => {
    const game = newGame();
    await game.adopt(
      'Amend rule 53 by replacing "48 hours" with "6 hours".\n\nAmend rule 1 by replacing "two\nthirds" with "three quarters".',
    );
    await game.vote(await game.putToVote("Bo", HATS), { Ada: "FOR", Bo: "FOR" });
    game.wait(6 * HOUR);
    expect(game.proposal().status).toBe("rejected");
  });

  test("the last vote before the close counts", async () => {
    const game = newGame();
    const proposal = await game.putToVote("Ada", HATS);
    await game.reply("Bo", proposal, "FOR");
    expect((await game.reply("Bo", proposal, "AGAINST")).receipt).toContain("It replaces your vote FOR.");
    expect(game.proposal().votes).toEqual({ Bo: "against" });
  });

  test("an early vote is kept for its version, and a revision clears it and tells the voter", async () => {
    const game = newGame();
    const proposal = await game.propose("Ada", HATS, "Hats");
    await game.reply("Bo", proposal, "FOR");
    await game.mail("Ada", "Amended Proposal: Hats", "Everyone wears two hats.");
    expect(game.inbox("Bo").at(-1).text).toContain("your early vote on it is cleared");
    await game.reply("Cy", proposal, "AGAINST");
    await game.reply("Ada", proposal, "I start the vote.");
    expect(game.proposal().votes).toEqual({ Cy: "against" });
  });

  test("a blocked start waits its turn", async () => {
    const game = newGame();
    const first = await game.putToVote("Ada", HATS, "Hats");
    await game.propose("Bo", "Everyone wears a scarf.", "Scarves");
    await game.say("Bo", "I start the vote on Scarves.");
    expect(game.proposal("Scarves").status).toBe("tabled");
    await game.vote(first, { Ada: "FOR", Bo: "FOR", Cy: "FOR" });
    expect(game.proposal("Scarves").status).toBe("voting");
  });

  test("withdrawal is free from the table, and costs 2 Nogs and no more in voting", async () => {
    const game = newGame();
    await game.propose("Ada", HATS, "Hats");
    await game.say("Ada", "I withdraw Hats.");
    expect(game.holdings("Ada").Nog).toBe(0);
    await game.reply("Ada", await game.putToVote("Ada", HATS, "Hats"), "I hereby withdraw my proposal.");
    expect(game.status().proposals.map(({ status }) => status)).toEqual(["withdrawn", "withdrawn"]);
    expect(game.holdings("Ada").Nog).toBe(-2);
  });

  test("when a targeted rule changes under a tabled proposal, its proponent is told", async () => {
    const game = newGame();
    await game.propose("Bo", 'Amend rule 53 by replacing "48 hours" with "3 days".', "Slow");
    await game.adopt('Amend rule 53 by replacing "48" with "24".');
    expect(game.inbox("Bo").find(({ subject }) => subject.startsWith("Check")).text).toContain(
      '"48 hours" is not in rule 53',
    );
    expect((await game.say("Bo", "I start the vote on Slow.")).outcome).toBe("refused");
  });

  test("numbers are never reused, an amended rule keeps its creator, and old versions stay in its history", async () => {
    const game = newGame();
    await game.adopt(HATS, "Bo");
    await game.adopt('Amend rule 79 by replacing "hat" with "cap".', "Cy");
    expect(game.rule(79).creator).toBe("Bo");
    await game.adopt("Repeal rule 79.\n\nCreate a new rule: Everyone wears a wig.");
    expect(game.rule(79)).toBeUndefined();
    expect(game.rule(80).text).toBe("Everyone wears a wig.");
    const history = await game.whisper("Cy", "history of rule 79");
    expect(history.receipt).toMatch(
      /Created by Bo's proposal #1.*Everyone wears a hat\..*Amended by Cy's.*\[-hat-\]\[\+cap\+\].*Repealed by Ada's/,
    );
  });
});

describe("a refused move changes nothing, and says why", () => {
  test.each([
    [
      "another's start",
      "Bo",
      "A move",
      "I start the vote on Hats.",
      "Only Ada may start the vote on proposal #1 (Hats) (rule 43).",
    ],
    ["another's revision", "Bo", "Amended Proposal: Hats", "No hats.", "Only Ada may revise"],
    ["another's withdrawal", "Bo", "A move", "I withdraw Hats.", "(rule 57)"],
    ["a taken name", "Bo", "Proposal:  HATS", "No hats.", "That name is taken"],
    ["no name", "Bo", "Proposal:", "No hats.", "needs a name"],
    ["a stranger's proposal", "Eve", "Proposal: Mine", "Eve wins.", "I ask to join as"],
    ["a vote on nothing", "Bo", "A move", "I vote for #7.", "There is no proposal or motion #7"],
    ["a text past the limit", "Bo", "Proposal: Long", "word ".repeat(20_001), "at most 100000 characters"],
  ])("%s", async (_, author, subject, text, why) => {
    const game = newGame();
    await game.propose("Ada", HATS, "Hats");
    const before = game.keeper.game.state;
    const mail = await game.mail(author, subject, text);
    expect(mail).toMatchObject({ outcome: "refused", announcements: [] });
    expect(mail.receipt).toContain(why);
    expect(game.keeper.game.state).toBe(before);
  });
});

describe("letters", () => {
  test("each founder gets one welcome, with the rules, a sample proposal and how to vote", () => {
    const game = newGame();
    expect(game.letters.map(({ to }) => to)).toEqual([
      ["ada@example.org"],
      ["bo@example.org"],
      ["cy@example.org"],
    ]);
    expect(game.letters[0].text).toMatch(
      /Subject: Proposal: .*FOR, AGAINST or ABSTAIN.*A Noggle is 48 hours\./,
    );
  });

  test("the digest has what is open, who has yet to vote, what changed, the standings and the rules", async () => {
    const game = newGame();
    await game.adopt(HATS);
    await game.reply("Bo", await game.putToVote("Cy", "Everyone wears a scarf.", "Scarves"), "FOR");
    const [digest, ...others] = game.wait(DAY);
    expect(others).toEqual([]);
    expect(digest.subject).toBe("Galactic Nog Nomic: the digest of 7 Jan 2026");
    expect(digest.text).toMatch(
      /Ada and Cy: vote on proposal #2 \(Scarves\) by Thu 8 Jan.*What happened.*[Rr]ule 79.*Bo gain\w+ 2 Nogs.*Ada 1 \(\+1\) 20 \(\+20\).*Everyone wears a hat\./,
    );
  });

  test("a setting skips the digest on days when nobody moved, and its news waits for the next", async () => {
    const game = newGame({ digest: { at: "18:30", skipQuietDays: true } });
    expect(game.wait(2 * DAY)).toEqual([]);
    await game.say("Ada", "I roll 1d6.");
    expect(game.wait(DAY)[0].text).toMatch(/Bo gained 4 Nogs.*Standings.*Bo 4 \(\+4\)/);
  });

  test.each([
    ["help", "I start the vote on <name>."],
    ["Rules", "A Noggle is 48 hours."],
    ["rule 53?", "One Noggle lasts 48 hours."],
    ["status", "Bo: Banker"],
  ])("%s is answered in private, as the subject or as the body", async (question, answer) => {
    const game = newGame();
    for (const mail of [
      await game.whisper("Ada", "", question),
      await game.whisper("Ada", `${question}\n\nThanks,\nAda`),
    ]) {
      expect(mail).toMatchObject({ outcome: "answered", announcements: [] });
      expect(mail.receipt).toContain(answer);
    }
  });

  test("a move sent to the bot alone is made public, and one sent to the list is not repeated", async () => {
    const game = newGame();
    const proposal = await game.putToVote("Ada", HATS, "Hats");
    expect((await game.whisper("Bo", "Hats: FOR")).heard).toBe("Bo votes FOR on proposal #1 (Hats).");
    expect((await game.reply("Cy", proposal, "FOR")).announcements).toEqual([]);
  });
});

test("nobody can propose the words that stand in for a lost wording, to get round a rule", async () => {
  const game = newGame();
  await game.adopt('Every proposal must begin with the words "I propose".');
  expect((await game.propose("Bo", STAND_IN)).receipt).toContain('must begin with the words "I propose"');
});
