import { describe, expect, test } from "vitest";
import { nogWith } from "../games/helpers.js";
import { newGame } from "../support/game.js";
import { observe } from "./table.js";

/** `nog`, with the vote on #1 Hats begun, and #2 Boots and #3 Gloves waiting their turn. `reply` is Eve's, in the thread of Hats. */
async function threeProposals() {
  const game = nogWith("Di", "Eve");
  const hats = await game.putToVote("Ada", "Be kind.", "Hats");
  await game.reply("Bo", await game.propose("Bo", "Be kind.", "Boots"), "I start the vote.");
  await game.reply("Cy", await game.propose("Cy", "Be kind.", "Gloves"), "I start the vote.");
  return { game, hats, reply: (text) => observe(game, () => game.reply("Eve", hats, text)) };
}

const SILENCE = { moves: [], letters: [] };

describe("talk gets silence", () => {
  test.each([
    "Could you send me the link to the spreadsheet? I can't find it. Thanks -Eve",
    "The notes are here [1].\n\n[1] https://example.org/notes-12",
    "https://example.org/notes-1",
    "Thanks, Ada, sorted.",
    "> Is the room booked?\n\nIt is.",
    "Yes. The spreadsheet is in the shared folder, under last year's minutes.",
    "We were up against it last week, and nobody would support the old printer.",
    "I love the game. It has made the winter go by much faster than usual.",
  ])("%j, from one who has not voted", async (text) => {
    expect(await (await threeProposals()).reply(text)).toMatchObject(SILENCE);
  });

  test.each(["Nope, wrong spreadsheet, try the blue tab", "Nope, wrong tab", "Sounds good"])(
    "%j, after a vote",
    async (text) => {
      const { reply } = await threeProposals();
      await reply("FOR");
      expect(await reply(text)).toMatchObject(SILENCE);
    },
  );

  test("a footnote, in a thread of its own", async () => {
    const { game } = await threeProposals();
    const text = "The notes are here [1].\n\n[1] https://example.org/notes-12";
    expect((await game.mail("Eve", "Notes", text)).letters).toEqual([]);
  });
});

test.each([
  ["Conditional: FOR if Boots passes, else AGAINST", ["vote 1 AGAINST if"], undefined],
  ["FOR, and the same on Boots.", ["vote 1 FOR"], "FOR on Boots"],
  ["AGAINST. Ditto for Gloves.", ["vote 1 AGAINST"], "AGAINST on Gloves"],
  ["1: FOR\n\n2: 3xAGAINST\n3: 3xFOR", ["vote 1 FOR"], "AGAINST on Boots and FOR on Gloves"],
  ["1: FOR\n2: 2 x FOR\n3: AGAINST", ["vote 1 FOR", "vote 3 AGAINST"], "FOR on Boots"],
  ["I consent.", [], "FOR on Hats"],
  ["+1 on doing 1.0.1 now.", [], "FOR on Hats"],
  ['I consent to "Hats". I object to "Boots".', [], "FOR on Hats and AGAINST on Boots"],
  ["AGAINST * 2", [], "AGAINST on Hats"],
])("%j counts %j, and asks about %s", async (text, moves, question) => {
  expect(await (await threeProposals()).reply(text)).toMatchObject({ moves, question });
});

test.each([
  ["I vote against any proposal that adds a tax, and for the rest", []],
  ["FOR everything. Except anything that adds a tax.", []],
  ["Sounds good to me", []],
  ["I can't support this.", []],
  ["1: FOR\n2: whatever Ada likes", ["vote 1 FOR"]],
])("%j counts %j, and its author is told of the rest with no guess", async (text, moves) => {
  expect(await (await threeProposals()).reply(text)).toMatchObject({
    moves,
    question: undefined,
    receipt: expect.stringContaining("Not counted"),
  });
});

test("a question that names no side does not hold up the close", async () => {
  const { game, hats, reply } = await threeProposals();
  await reply("FOR");
  expect((await reply("I have changed my mind.")).receipt).toContain('"I vote against #1."');
  await game.vote(hats, { Ada: "FOR", Bo: "FOR", Cy: "FOR", Di: "FOR" });
  expect(game.proposal("Hats").status).toBe("accepted");
});

test("a vote may follow the sentence that starts it", async () => {
  const game = newGame();
  await game.reply("Ada", await game.propose("Ada", "Be kind."), "I start the vote. FOR.");
  expect(game.proposal()).toMatchObject({ status: "voting", votes: { Ada: "for" } });
});

test("a candidate who answers an election with 'Myself.' is asked", async () => {
  const game = newGame({ players: { Ada: ["Record Keeper", "Head of Building Permits"], Bo: [], Cy: [] } });
  for (const name of ["Bo", "Cy"]) await game.say(name, "I run for Banker.");
  const [election] = (await game.say("Ada", "I do not run for Banker.")).announcements;
  const { answer } = await game.reply("Bo", election, "Myself.");
  expect(answer.subject).toBe("Did you mean a vote for Bo as Banker?");
});

test("a player is asked about mere talk once a ballot, and about a slip every time", async () => {
  const { game, hats, reply } = await threeProposals();
  expect((await reply("Sounds good")).outcome).toBe("unclear");
  expect(await reply("Fine by me")).toMatchObject(SILENCE);
  expect((await reply("AGIANST")).question).toBe("AGAINST on Hats");
  expect((await game.reply("Di", hats, "Sounds good")).outcome).toBe("unclear");
});
