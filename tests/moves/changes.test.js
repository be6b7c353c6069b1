import { describe, expect, test } from "vitest";
import { newGame } from "../support/game.js";

const RULES = `
1. Any player may make a proposal. A proposal goes on the table when it is made. A proposal passes if a majority of the players vote for it.
2. Every player starts with 0 points.
5 - Initial Rule
Title: Hats
Everyone wears a red hat. A red hat is a mark of "good taste" in a player.
6 - Initial Rule
Title: Shoes
Shoes are optional.
7. Socks are not.
`;
const HATS = 'Everyone wears a red hat. A red hat is a mark of "good taste" in a player.';

/** The rules that differ once the proposal is adopted; null for a repeal. */
async function changesOf(body) {
  const game = newGame({ rules: RULES });
  const before = game.status().rules;
  await game.adopt(body);
  const numbers = new Set([...before, ...game.status().rules].map(({ number }) => number));
  const texts = [...numbers].map((number) => [number, game.rule(number)?.text ?? null]);
  const changed = texts.filter(
    ([number, text]) => before.find((rule) => rule.number === number)?.text !== text,
  );
  return { game, changed: Object.fromEntries(changed) };
}

describe("the forms of a change", () => {
  test.each([
    ["Create a new rule with the following text:\nBe kind.", { 8: "Be kind." }],
    ["Create a new rule with the following text: Be kind.", { 8: "Be kind." }],
    ["Hi all, I think we are too rude.\n\nBe kind.", { 8: "Be kind." }],
    ["Be kind.\n\nWhat do you all think?\n\nA.", { 8: "Be kind." }],
    ["The best grade is:\n\nA", { 8: "The best grade is:\n\nA" }],
    ["create a new rule with the\nfollowing text:\n\nBe\nkind.\n\nBe brief.", { 8: "Be kind.\n\nBe brief." }],
    ['Enact a new rule: "Be kind."\nI think we need this.', { 8: "Be kind." }],
    ["Add a new rule that reads {Be kind.} Thanks for reading!", { 8: "Be kind." }],
    [
      "Hi all,\n\nThis has bothered me for days.\n\nI propose the following rule:\n\n    Be kind.\n\n    Be brief.\n\nWho is with me?",
      { 8: "Be kind.\n\nBe brief." },
    ],
    ['Create a new rule:\n"Hat" means any headwear.', { 8: '"Hat" means any headwear.' }],
    ['Create a new rule: "Say "please" and "thanks"."', { 8: 'Say "please" and "thanks".' }],
    ["[This is only a comment.]\n\nBe kind.\n\n[So is this.]", { 8: "Be kind." }],
    ["Be kind.", { 8: "Be kind." }],
    ["Hi all,\n\nI propose that everyone be kind.", { 8: "Everyone be kind." }],
    [
      "Be kind.\n\n---\n\nOn Fridays, be kinder.\n\n> Kindness is free.",
      { 8: "Be kind.\n\n---\n\nOn Fridays, be kinder.\n\n> Kindness is free." },
    ],
    ["Create a new rule: I vote against. I withdraw this.", { 8: "I vote against. I withdraw this." }],
    ["Amend rule 6 to read as follows:\nShoes are banned.", { 6: "Shoes are banned." }],
    ["Amend rule 6 to read: Shoes are banned.", { 6: "Shoes are banned." }],
    ['Amend Rule 6 (Shoes) to read, in full, "Shoes are banned."', { 6: "Shoes are banned." }],
    ["Amend rule 6 to read in full:\n\n{\nShoes are banned.\n}", { 6: "Shoes are banned." }],
    ["Rule 6 is amended to: Shoes are banned.", { 6: "Shoes are banned." }],
    ["Rule 6 is hereby amended to read as follows:\n\n  Shoes are banned.", { 6: "Shoes are banned." }],
    ['Amend rule 6 by replacing "optional" with "required".', { 6: "Shoes are required." }],
    ["Amend rule 6 by replacing “optional” with “required.”", { 6: "Shoes are required." }],
    ["amend rule 6 by replacing 'are\noptional' with 'are a\nmust'", { 6: "Shoes are a must." }],
    ['In rule 6, replace "optional" with "required".', { 6: "Shoes are required." }],
    ['Replace "optional" with "required" in rule 6.', { 6: "Shoes are required." }],
    [
      'Amend rule 6 by replacing "Shoes" with "Boots" and by appending "Clogs too."',
      { 6: "Boots are optional. Clogs too." },
    ],
    ['Amend rule 5 by replacing each instance of "red" with "blue".', { 5: HATS.replaceAll("red", "blue") }],
    [
      'Amend rule 5 by replacing "of "good taste" in" with "of shame in".',
      { 5: HATS.replace('"good taste"', "shame") },
    ],
    [
      'Amend rule 5 by deleting "Everyone wears a red hat."',
      { 5: HATS.replace("Everyone wears a red hat. ", "") },
    ],
    ['Amend rule 5 by deleting "in a player".', { 5: HATS.replace(" in a player", "") }],
    ['Amend rule 6 by inserting "strictly" before "optional".', { 6: "Shoes are strictly optional." }],
    ['Amend rule 6 by inserting "and boots" after "Shoes".', { 6: "Shoes and boots are optional." }],
    ['Amend rule 6 by appending "So are boots.".', { 6: "Shoes are optional. So are boots." }],
    [
      "Amend rule 6 by appending the following paragraph:\n\nSo are boots.",
      { 6: "Shoes are optional.\n\nSo are boots." },
    ],
    ["Add the following sentence to rule 6: So are boots.", { 6: "Shoes are optional. So are boots." }],
    ['Amend rule 6: add "So are boots."', { 6: "Shoes are optional. So are boots." }],
    ['Rule 6: change "optional" to "required"', { 6: "Shoes are required." }],
    ["Amend rule 6: Shoes are banned.", { 6: "Shoes are banned." }],
    [
      "Hi all,\n\nWe are all rude, so here's a new rule:\n\nBe kind.\n\nWhat do you think?",
      { 8: "Be kind." },
    ],
    ["Let's scrap rule 7.", { 7: null }],
    ["Repeal rule 7.", { 7: null }],
    ["Repeal rules 5, 6 and 7.", { 5: null, 6: null, 7: null }],
    ["Rule 7 is repealed.", { 7: null }],
    ["I propose to repeal rule 7, because nobody likes it.", { 7: null }],
    [
      "1. Repeal rule 7\n2. Amend rule 6 to read: Shoes are banned.\n3. Create a new rule: Be kind.",
      { 6: "Shoes are banned.", 7: null, 8: "Be kind." },
    ],
    [
      "Create a new rule: Be kind.\nCreate a new rule: Be brief.\nRepeal rule 7.",
      { 7: null, 8: "Be kind.", 9: "Be brief." },
    ],
    [
      'Amend rule 6 by replacing "optional" with "dull". Amend rule 6 by replacing "dull" with "fun".',
      { 6: "Shoes are fun." },
    ],
    ['Create a new rule: "Be kind. Repeal rule 7."', { 8: "Be kind. Repeal rule 7." }],
  ])("%j", async (body, expected) => {
    expect((await changesOf(body)).changed).toEqual(expected);
  });

  test.each([
    'Create a new rule titled "Manners" with the following text: Be kind.',
    "Create a new rule called Manners: Be kind.",
    "Title: Manners\nBe kind.",
  ])("a title: %j", async (body) => {
    expect((await changesOf(body)).game.rule(8)).toMatchObject({ title: "Manners", text: "Be kind." });
  });
});

test("a readable sentence outside every change is asked about", async () => {
  const { receipt } = await newGame({ rules: RULES }).propose(
    "Ada",
    "Each player gains 3 points every Monday.\n\nRepeal rule 7.",
  );
  expect(receipt).toMatch(/Each player gains 3 points every Monday.*Reply yes/);
});

describe("orders", () => {
  test.each(["Give each player 5 points.", "We all deserve it.\n\nGive each player\n5 points."])(
    "run once and take no number: %j",
    async (body) => {
      const { game, changed } = await changesOf(body);
      expect(changed).toEqual({});
      expect(game.holdings("Cy")).toEqual({ point: 5 });
    },
  );

  test.each([
    "Create a new rule with the following text:\nThere is a currency called the Gem.\n\nGive Bo 2 Gems.",
    "There is a currency called the Gem.\nGive Bo 2 Gems.",
  ])("may use what the proposal itself defines: %j", async (body) => {
    const { game, changed } = await changesOf(body);
    expect(changed).toEqual({ 8: "There is a currency called the Gem." });
    expect(game.holdings("Bo").Gem).toBe(2);
  });

  test("take, set, seat and declare", async () => {
    const { game } = await changesOf(
      "Create a new rule: There is a position called the Jester.\n\nTake 2 points from Ada. Set Bo's points to 7. Appoint Cy as Jester. Declare Bo the winner.",
    );
    expect(game.status()).toMatchObject({
      over: true,
      winners: ["Bo"],
      players: [{ holdings: { point: -2 } }, { holdings: { point: 7 } }, { positions: ["Jester"] }],
    });
  });
});

describe("a change that cannot be applied is tabled with its problem, and cannot go to a vote", () => {
  test.each([
    ["Repeal rule 99.", "There is no rule 99"],
    ['Amend rule 6 by replacing "boots" with "clogs".', '"boots" is not in rule 6'],
    ['Amend rule 6 by replacing "option" with "choice".', '"option" is not in rule 6'],
    ['Amend rule 5 by replacing "red hat" with "cap".', "is in rule 5 2 times"],
    ["Change rule 2 to 100 points", "cannot follow it"],
    ["Rule 2 should be 100 points.", "cannot follow it"],
    ["Amend rule 6 by adding a tax on boots.", "cannot follow it"],
    ["Repeal rule 7 if Bo agrees.", "cannot follow it"],
    ['Amend rule 6 by replacing "optional" with "required" on Fridays.', "cannot follow it"],
    ['Amend rule 6 (Hats) by appending "So there."', "is the title of rule 5"],
    ["Repeal rule 7.\nAmend rule 7 to read: Socks are fine.", "already repealed"],
    ['Amend rule 7 by deleting "Socks are not."', "Repeal rule 7."],
    ["Repeal rule 7.\n\nGive Zed 5 points.", "cannot follow the order"],
    ["Give Bo 5000000000 points.", "at most 1,000,000,000"],
    ["Amend rule 6: delete the last sentence", "would leave rule 6 empty"],
    ["Amend rule 2 to say 1 point instead of 0.", "cannot follow it"],
    ["Repeal rule 6. And 7.", "cannot follow it"],
    ["Repeal rule 6. Rule 7 too.", "cannot follow it"],
    ["Repeal rule 6. Only if Bo agrees.", "to set a condition on it"],
    ["Give me 5 points.", "cannot follow the order"],
    ["", "It has no text"],
  ])("%j", async (body, problem) => {
    const game = newGame({ rules: RULES });
    const proposal = await game.propose("Ada", body);
    expect(proposal.receipt).toContain(problem);
    expect(proposal.heard).toMatch(
      /on the table\.( == As written == .*)? It cannot go to a vote until Ada mends it\.$/,
    );
    expect(proposal.heard).not.toContain(problem);
    expect((await game.reply("Ada", proposal, "I start the vote.")).outcome).toBe("refused");
    expect(game.proposal().status).toBe("tabled");
  });
});
