import { describe, expect, test } from "vitest";
import { holder, move, nogWith } from "../games/helpers.js";
import { newGame } from "../support/game.js";
import { fromBo } from "./table.js";

test.each([
  "I leave the game. Just kidding!",
  "I resign as Banker. Oh wait, no, I have an idea!",
  "I resign as Banker. Actually no, hold on.",
  "I resign as Banker.\n\nUnless Cy objects.",
  "I roll 2d6. Sorry, I meant three.",
  "I leave the game. Only joking!",
  "I resign as Banker. Wait, no.",
  "I resign as Banker. No wait that was a mistake",
  "I resign as Banker. Hang on I misread the rule.",
  "I resign as Banker. Scratch that I will stay.",
  "I resign as Banker. Never mind I will stay.",
  "I roll 2d6. Oops, I mean, three of them.",
  "I roll 2d6. Correction - three dice.",
  "I resign as Banker. Actually, no. Too much work.",
  "I resign as Banker. No, keep me on.",
  "I resign as Banker. It was fun. Thanks to you all.\n\nBo\n\nPS Scratch that.",
  "I am inactive. Not until next week though.",
  "I roll 2d6. I mean 3.",
  "I roll 2d6. Sorry, 3d6.",
  "I roll 2d6. Oops, three.",
  "I roll 2d6. Make it 3.",
  "I roll 2d6. Three, I mean.",
  "I roll 2d6. That should be 3.",
  "I roll 2d6. Oops, that should be three dice.",
  "I leave the game. Ok not really.",
  "I leave the game.\n\nOk not really, but that last vote hurt.",
  "I resign as Banker. Never mind what I just said.",
  "I resign as Banker. Ok fine, I'll stay.",
  "I resign as Banker. Actually, let's leave it and see what happens.",
])("%j is not played, and its author is told", async (text) => {
  const game = newGame();
  const before = game.events();
  expect((await game.say("Bo", text)).receipt).toContain("seems to take it back");
  expect(game.events()).toEqual(before);
});

test.each([
  "Sorry, all!",
  "I meant to do it last week.",
  "If anyone wants it, it is theirs.",
  "Wait till you see who takes over.",
  "Wait, is it Friday already?",
  "Hold on to your hats!",
  "Never mind the haters.",
  "I mean, who would want it?",
  "I shall take up fishing instead.",
  "Unless I'm mistaken, that is a first.",
  "That should be fun to watch.",
  "I'll stay in the game, of course.",
])("%j takes nothing back", async (sequel) => {
  const game = newGame();
  await game.say("Bo", `I resign as Banker. ${sequel}`);
  expect(holder(game, "Banker")).toBe(null);
});

test.each(["I throw paper. Oops, I mean rock.", "Scissors. Hm. Rock is better, really."])(
  "%j throws nothing, and its answer names no shape",
  async (text) => {
    const game = nogWith("Di");
    await move(game, "Ada", "I move that we meet.", { Ada: "FOR", Bo: "FOR", Cy: "AGAINST", Di: "AGAINST" });
    const { outcome, receipt } = await game.whisper("Cy", text);
    expect(outcome).toBe("unclear");
    expect(receipt).not.toMatch(/rock|paper|scissors/i);
    expect((await game.whisper("Cy", "I throw rock.")).outcome).toBe("played");
  },
);

test("a receipt gives what was done before any hint", async () => {
  const game = newGame();
  const proposal = await game.propose("Ada", "Be kind.");
  const { receipt } = await game.reply("Ada", proposal, "I roll 2d6 somehow. I start the vote.");
  expect(receipt).toMatch(/^The vote on .* has started.*Not counted/);
});

test("a move that corrects the one before it is played alone", async () => {
  const game = newGame();
  const { announcements, receipt } = await game.say("Bo", "I roll 2d6. Scratch that, I roll 3d6.");
  expect(announcements).toHaveLength(1);
  expect(receipt).toMatch(/3d6.*Not counted/);
  expect(receipt).not.toContain("2d6");
});

describe("a gift", () => {
  async function nogsGivenBy(text) {
    const game = newGame({
      rules: `1. Any player may make a proposal. There is a currency called the Nog.
2. Each player starts with 20 Nogs. Players may give Nogs to each other.`,
    });
    const { receipt } = await game.say("Bo", text);
    return { given: 20 - game.holdings("Bo").Nog, isAsked: receipt?.includes("Not counted") };
  }

  test.each([
    ["I give Cy 5 Nogs. Actually, I give Cy 2 Nogs.", 2],
    ["I give Cy 5 Nogs. Actually, I give Ada 2 Nogs.", 2],
    ["I give Cy 5 Nogs. Hmm, that's too much. I give Cy 2 Nogs.", 2],
    ["I give Cy 5 Nogs. I give Cy 2 Nogs instead.", 2],
    ["I give Ada 2 Nogs and a half.", 0],
  ])("%j gives %i, and its author is told of the rest", async (text, given) => {
    expect(await nogsGivenBy(text)).toEqual({ given, isAsked: true });
  });

  test.each([
    "I'll give Cy 5 Nogs. Giving Ada 2 Nogs, as promised.",
    "I give Cy 5 Nogs. I give Ada 2 Nogs.",
    "I give Cy 5 Nogs and give Ada 2 Nogs. Actually, you both deserve more.",
    "I give Cy 5 Nogs. Thanks for the lift! I give Ada 2 Nogs. Hmm, I am nearly broke.",
  ])("is not undone by another: %j", async (text) => {
    expect(await nogsGivenBy(text)).toEqual({ given: 7, isAsked: false });
  });
});

test("a move that follows talk and a comma is played", async () => {
  const game = newGame();
  const { outcome } = await game.say("Bo", "Thanks for the fun, I resign as Banker, sorry.");
  expect(outcome).toBe("played");
  expect(holder(game, "Banker")).not.toBe("Bo");
});

test.each([
  "Give each player 5 Nogs. Except Cy.",
  "Give each player 5 Nogs.\n\nThis does not apply to Cy.",
  "Give each player 50 Nogs. Oops, 5.",
  "Repeal rule 7. Wait, no. Repeal rule 6.",
  "Repeal rule 7. Sorry, I mean rule 6.",
  "Repeal rule 7. Unless Bo objects.",
])("the proposal %j cannot go to the vote", async (text) => {
  const game = newGame();
  const proposal = await game.propose("Ada", text);
  expect(proposal.receipt).toContain("seems to correct the change before it");
  expect((await game.reply("Ada", proposal, "I start the vote.")).outcome).toBe("refused");
});

test("talk after an order is shown in the preview", async () => {
  const { announcements } = await newGame().propose("Ada", "Give each player 5 Nogs. Cy can go without.");
  expect(announcements[0].text).toContain("Cy can go without.");
});

test.each([
  [null, "I vote for #3. Actually no, scratch that, against.", [], "AGAINST on Capes"],
  ["Hats", "I vote for #3. Actually no, scratch that, against.", [], "AGAINST on Capes"],
  [null, "FOR on 1-3 except 2", [], undefined],
  [null, "#1: yes\n#2: no way\n#3: sure, why not", ["vote 1 FOR"], undefined],
  ["Hats", "AGAINST #2. And FOR.", ["vote 2 AGAINST", "vote 1 FOR"], undefined],
  ["Picnic", "Yes please, use that. Thanks!", [], "FOR on Picnic"],
])(
  "in the thread of %s, %j neither counts nor offers a vote on the wrong ballot",
  async (thread, body, moves, question) => {
    expect(await fromBo(body, { thread })).toMatchObject({ moves, question, receipt: expect.any(String) });
  },
);

test("an offered wording is not taken up with a change left out", async () => {
  expect((await fromBo("Use that, but make it 30.", { thread: "Picnic" })).receipt).toContain("as it stands");
});
