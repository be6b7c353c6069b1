import { expect, test } from "vitest";
import { newGame } from "../support/game.js";
import { classic, move, nogWith } from "./helpers.js";

test("loose wording is read where it is sure, and gets a hint where it is not", async () => {
  const game = newGame();
  expect((await game.say("Ada", "roll 2d6")).outcome).toBe("played");
  expect((await game.say("Eve", "Can I join?")).receipt).toContain("I ask to join as");
  expect((await game.say("Cy", "I'm going inactive until Friday")).outcome).toBe("played");
  expect((await game.say("Cy", "sorry all, I'm back!")).receipt).toContain("I am active.");
  expect((await classic().say("Di", "I'll pass")).outcome).toBe("played");
});

test("in nominations", async () => {
  const game = newGame();
  const [call] = (await game.say("Bo", "I'm stepping down as banker.")).announcements;
  expect((await game.reply("Cy", call, "me!")).receipt).toContain("I run for Banker.");
  expect((await game.mail("Cy", "Re: Nominations for Banker", "I'll run!")).outcome).toBe("played");
});

test("in a judgement", async () => {
  const game = newGame();
  const [call] = (await game.say("Bo", "I ask for a judgement: Is a cap a hat?")).announcements;
  expect((await game.reply("Cy", call, "Surely a cap is a hat.")).outcome).toBe("ignored");
  expect((await game.reply("Ada", call, "Surely a cap is a hat.")).receipt).toContain("I judge:");
  await game.reply("Ada", call, "I judge: It is.");
  expect((await game.reply("Cy", call, "I object!")).receipt).toContain("I move to overrule judgement 1");
});

test("in a tie-break", async () => {
  const game = nogWith("Di");
  await move(game, "Ada", "I move that we meet.", { Ada: "FOR", Bo: "FOR", Cy: "AGAINST", Di: "AGAINST" });
  expect((await game.whisper("Cy", "scisors")).receipt).toContain("I throw scissors.");
  await game.whisper("Cy", "I throw rock.");
  expect((await game.whisper("Cy", "make that paper")).receipt).toContain("cannot be changed");
});

test("a move that names nothing, in the thread of nominations, leaves the one open proposal alone", async () => {
  const game = newGame();
  await game.putToVote("Cy", "Be kind.");
  const [call] = (await game.say("Bo", "I resign as Banker.")).announcements;
  await game.reply("Cy", call, "I run for Banker.");
  expect((await game.reply("Cy", call, "Actually I withdraw.")).receipt).toContain(
    "I do not run for Banker.",
  );
  expect((await game.reply("Ada", call, "FOR")).outcome).toBe("unclear");
  expect((await game.reply("Cy", call, "I withdraw from the race.")).receipt).toContain("not running");
  expect(game.proposal().status).toBe("voting");
  expect(game.proposal().votes).toEqual({});
});

test("in an election", async () => {
  const game = newGame();
  await game.say("Bo", "I resign as Banker.");
  for (const name of ["Ada", "Bo", "Cy"]) await game.say(name, "I run for Banker.");
  const ballot = game.letter(/^Election/);
  expect((await game.reply("Cy", ballot, "Cy")).receipt).toContain("I vote for Cy as Banker.");
  expect((await game.reply("Bo", ballot, "Ada for me. Sorry!")).receipt).toContain(
    "I vote for Ada as Banker.",
  );
  expect((await game.reply("Cy", ballot, "I vote for Adda")).receipt).toContain("(Ada, Bo or Cy)");
  expect((await game.reply("Cy", ballot, "I withdraw from the election.")).receipt).toContain(
    "candidates are fixed",
  );
  expect((await game.reply("Cy", ballot, "Ada\n\nCy")).receipt).toMatch(
    /^Your vote for Ada .* is counted\.$/,
  );
});

test("a proposal's heading in the body of a reply is offered as its subject", async () => {
  const game = newGame();
  const [tabled] = (await game.propose("Ada", "Be kind.", "Manners")).announcements;
  const { receipt } = await game.reply("Ada", tabled, "Amended Proposal: Manners\n\nBe brief.");
  expect(receipt).toContain('send it as "Amended Proposal: Manners"? Reply yes.');
});

test("a preview's advice can be followed", async () => {
  const draft = async (game, text) => (await game.whisper("Di", text, "Draft: Idea")).receipt;
  expect(await draft(classic(), "The first player to reach 30 points wins.")).toContain(
    "a separate proposal must say: Repeal rule 11.",
  );
  expect(await draft(nogWith("Di"), "A player may rob another player once a day.")).toContain(
    "No sentence says what it does to rob",
  );
});
