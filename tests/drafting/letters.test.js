import { describe, expect, test } from "vitest";
import { DAY, MINUTE } from "../support/game.js";
import { smallGame } from "./helpers.js";

const SLIP = "Everyone gets 5 Nogz every day.";
const CURSE = "A player can be Cursed. Every day, each Cursed player loses 1 Nog.";
const UNCURSED = "No rule makes anyone Cursed";
const revise = (game, text) => game.mail("Ada", "Amended Proposal: Idea", text);

describe("a proposal that would not run", () => {
  test("is explained to its proponent alone, and so is the offer", async () => {
    const game = smallGame();
    const proposal = await game.propose("Ada", SLIP, "Idea");
    expect(proposal.receipt).toMatch(
      /^Your proposal #1 \(Idea\) is on the table\. The bot would enforce none/,
    );
    expect(proposal.receipt).toMatch(
      /5 Nogs every day.*"Use that\.".*"I start the vote\.".*Left to the players/,
    );
    const call = await game.reply("Ada", proposal.answer, "I start the vote.");
    for (const { heard } of [proposal, call]) {
      expect(heard).toContain(`${SLIP} The bot would enforce none of this.`);
      expect(heard).not.toMatch(/Nogs|Use that|Left to the players/);
    }
  });

  test("has a short letter, however many sentences are unread", async () => {
    const text = Array.from({ length: 15 }, (_, index) => `Hat ${index} is sacred.`).join("\n\n");
    const { answer } = await smallGame().propose("Ada", text);
    expect(answer.text).toContain("And 12 more.");
    expect(answer.plain.split("\n").length).toBeLessThan(45);
  });
});

test("any player can ask for the full reading, and is answered in private", async () => {
  const game = smallGame();
  const { announcements, heard } = await game.propose("Ada", "Every day, Bo pays 2 Nogs to Cy.");
  expect(heard).toContain('"preview 1"');
  const asked = await game.reply("Bo", announcements[0], "preview 1");
  expect(asked.receipt).toMatch(/== The bot would enforce ==.*Bo would lose 14 Nogs/);
  expect(asked.heard).toBe("");
  expect((await game.whisper("Bo", "preview 2")).receipt).toContain("No proposal #2 is open.");
});

describe("of a revision, the list gets", () => {
  test.each([
    ["with a list", {}],
    ["with no list", { list: undefined }],
  ])("only the sentence that changed, %s", async (_, options) => {
    const game = smallGame(options);
    await game.propose("Ada", CURSE, "Idea");
    const { heard } = await revise(game, CURSE.replace("1 Nog", "1 point"));
    expect(heard).toContain("What has changed: … Every day, each Cursed player loses 1 [-Nog-][+point+].");
    expect(heard).toContain("One earlier caution still stands.");
    expect(heard).not.toMatch(new RegExp(`can be Cursed|${UNCURSED}`));
  });

  test("the cautions that came and went, and the call to vote has all that stand", async () => {
    const game = smallGame();
    await game.propose("Ada", "Every day, Bo gains 1 Nog.", "Idea");
    expect((await revise(game, CURSE)).heard).toContain(`== Take care == * ${UNCURSED}`);
    const mended = await revise(
      game,
      `${CURSE} Whenever a player votes against a proposal, they become Cursed.`,
    );
    expect(mended.heard).toContain(`== No longer a worry == * ${UNCURSED}`);
    const { answer, heard } = await revise(game, CURSE);
    expect(heard).toContain(`== Take care == * ${UNCURSED}`);
    const call = await game.reply("Ada", answer, "I start the vote.");
    expect(call.heard).toMatch(new RegExp(`${CURSE}.*${UNCURSED}`));
  });

  test("no reason why it cannot go to a vote", async () => {
    const game = smallGame();
    await game.propose("Ada", "Repeal rule 3.", "Idea");
    const { heard, receipt } = await revise(game, "Repeal rule 30.");
    expect(receipt).toContain("There is no rule 30");
    expect(heard).toContain("It cannot go to a vote until Ada mends it.");
    expect(heard).not.toContain("There is no rule");
  });
});

describe("the call to vote has the cautions of the moment", () => {
  const GOAL = "The first player to reach 30 Nogs wins.";

  test("after a move at the very instant of the tabling", async () => {
    const game = smallGame();
    await game.adopt("A player may give Nogs to another player.");
    const { answer, heard } = await game.mail("Ada", "Proposal: Goal", GOAL);
    expect(heard).not.toContain("would end the game");
    game.now -= MINUTE;
    await game.say("Bo", "I give 15 Nogs to Cy.");
    game.now -= MINUTE;
    const call = await game.reply("Ada", answer, "I start the vote.");
    expect(call.heard).toContain("would end the game at once, won by Cy");
  });

  test("after time alone has passed", async () => {
    const game = smallGame();
    await game.adopt("Every day, Cy gains 1 Nog.");
    const { answer, heard } = await game.propose("Ada", GOAL);
    expect(heard).not.toContain("would end the game");
    game.wait(4 * DAY);
    expect((await game.reply("Ada", answer, "I start the vote.")).heard).toContain("won by Cy");
  });
});

describe("a proposal's name", () => {
  async function adopted(game, text, name) {
    await game.vote(await game.putToVote("Ada", text, name), { Ada: "FOR", Bo: "FOR", Cy: "FOR" });
    return game.status().rules.slice(3);
  }

  test.each([
    ["Be kind.", ["Manners"]],
    ['Create a new rule titled "Kindness": Be kind.', ["Kindness"]],
    ["Create a new rule: {Be kind.}\nCreate a new rule: {Be brief.}", [null, null]],
  ])("titles only a sole new rule that has no title: %j", async (text, titles) => {
    expect((await adopted(smallGame(), text, "Manners")).map(({ title }) => title)).toEqual(titles);
  });

  test("stays with the rule when it is amended, until it is retitled", async () => {
    const game = smallGame();
    await adopted(game, "Be kind.", "Manners");
    const { heard } = await game.adopt('Amend rule 4 (Manners) by replacing "kind" with "brief".');
    expect(heard).toContain("Rule 4 (Manners) now reads");
    await game.adopt('Retitle rule 4 to "Brevity".');
    expect(game.rule(4).title).toBe("Brevity");
  });

  test("does not take a citation from the rule that has it as a title", async () => {
    const game = smallGame();
    await adopted(game, 'Create a new rule titled "Hats": Hats are blue.', "First");
    await adopted(game, "Hats are tall.", "Hats");
    expect(await adopted(game, "Repeal the Hats rule.", "Third")).toMatchObject([{ text: "Hats are tall." }]);
  });
});
