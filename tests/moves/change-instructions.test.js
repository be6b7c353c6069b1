import { describe, expect, test } from "vitest";
import { BOT, newGame } from "../support/game.js";
import { changesBy } from "./table.js";

const RULES = `
1. Any player may make a proposal. A proposal goes on the table when it is made. A proposal passes if a majority of the players vote for it. A proponent may revise their proposal.
2. There is a currency called the Nog.
5 - Initial Rule
Title: Hats
Players wear red hats on Fridays.
6 - Initial Rule
Title: Tea
Tea is served at four. It is always hot. Biscuits cost 15 pence.
7 - Initial Rule
Title: Kit
Players carry:
- a map
- a torch

Nothing else is carried.
8 - Initial Rule
Title: Hats
Hats are doffed indoors.
`;
const HATS = "Players wear red hats on Fridays.";
const BLUE = { 5: "Players wear blue hats on Fridays." };
const SCARVES = { 5: `${HATS} Scarves are optional.` };
const REWRITTEN = { 5: "Hats are blue." };
const WARM = { new: ["Scarves are warm."] };
const kit = (items) => ({ 7: `Players carry:\n${items}\n\nNothing else is carried.` });

const MADE = [
  ['To the end of Rule 5, append: "Scarves are optional."', SCARVES],
  ['At the end of rule 5 add the sentence "Scarves are optional."', SCARVES],
  ["To rule 5, add:\n\n  Scarves are optional.", SCARVES],
  ['After "red" in rule 5, insert "felt".', { 5: "Players wear red felt hats on Fridays." }],
  ['From rule 5, delete "red".', { 5: "Players wear hats on Fridays." }],
  ["Title: Tidy up\nCo-authors:\nText: Repeal Rule 6.", { 6: null }],
  [
    "I submit this proposal:\n\nTitle: Tidy up\nAdoption index: 1\nSeconder: Cy\nAuthor: Bo\n\nRepeal Rule 6.",
    { 6: null },
  ],
  ["{\nTitle: Scarves\nAuthor: Bo\n\nScarves are warm.\n}", WARM],
  [
    'Amend rule 7 as follows:\n\n    After the first item insert the phrase "of the town"',
    kit("- a map of the town\n- a torch"),
  ],
  ["Amend rule 5 to read (in full):\n\nHats are blue.", REWRITTEN],
  ["Amend rule 5 by changing it to read in full:\n\n  Hats are blue.", REWRITTEN],
  ['Amend rule 5 by replacing its text with "Hats are blue."', REWRITTEN],
  ["{{{\nAmend rule 5 to read:\n\nHats are blue.\n}}}", REWRITTEN],
  ["{{{ Amend rule 5 to read: Hats are blue. }}}", REWRITTEN],
  ["Here it is:\n{{{\nAmend rule 5 to read:\nHats are blue.\n}}}", REWRITTEN],
  ["-----\nAmend rule 5 to read:\n\nHats are blue.\n-----", REWRITTEN],
  ['I propose: "Repeal rule 6."', { 6: null }],
  ['Create a new Rule entitled: "Scarves"\n\n    Scarves are warm.', WARM],
  ['Create a new rule: "Scarves"\n\n    Scarves are warm.', WARM],
  ['Enact a rule titled, "Scarves", reading: "Scarves are warm."', WARM],
  ["I propose a new rule. The rule is: Scarves are warm.", WARM],
  [
    "Amend rule 6 by removing the text:\n\n    Tea is served at four.\n\nand:\n\n    It is always hot.",
    { 6: "Biscuits cost 15 pence." },
  ],
  [
    "Amend rule 6 by removing the text:\n{\nTea is served at four.\n}\nand:\n{\nIt is always hot.\n}",
    { 6: "Biscuits cost 15 pence." },
  ],
  ['Amend rule 5 by deleting "red" and "on Fridays".', { 5: "Players wear hats." }],
  [
    'Amend rule 5 by replacing "red" with "blue", "wear" with "own" and "hats" with "caps".',
    { 5: "Players own blue caps on Fridays." },
  ],
  [
    "Amend rule 6 by removing:\n\n  It is always hot.\n\nand appending (to the end):\n\n  Cake is free.",
    { 6: "Tea is served at four. Biscuits cost 15 pence. Cake is free." },
  ],
  ['Amend Rule 5, "Hats", by replacing "red" with "blue".', BLUE],
  ['Repeal Rule 8, "Hats".', { 8: null }],
  ['Fix Hats\n\nAmend rule 5 by replacing "red" with "blue".', BLUE],
  ['Fix rule 5\nAmend rule 5 by replacing "red" with "blue".', BLUE],
  ['This amends rule 5 for the better.\n\nAmend rule 5 by replacing "red" with "blue".', BLUE],
  ['[Two remarks.\n\nFirst, change rule 6 later.]\n\nAmend rule 5 by replacing "red" with "blue".', BLUE],
  [
    "Amend rule 5 by inserting after this text:\n\n  wear red\n\nthe following text:\n\n  felt",
    { 5: "Players wear red felt hats on Fridays." },
  ],
  [
    'Amend rule 5 by inserting after this text: "red" the following text: "felt"',
    { 5: "Players wear red felt hats on Fridays." },
  ],
  ["Amend rule 7 by appending the following list item:\n  - a rope", kit("- a map\n- a torch\n- a rope")],
  ['Amend rule 7 by adding the following bullet point: "a rope"', kit("- a map\n- a torch\n- a rope")],
];

test("instructions are made, in whatever order and wrapping they come", () => {
  const game = newGame({ rules: RULES });
  for (const [body, expected] of MADE) expect.soft(changesBy(game, body), body).toEqual(expected);
});

const REFUSED = [
  "Somewhere near the middle of rule 5, put a word about scarves.",
  'The words "on Fridays" are struck from rule 5.',
  "The following is added to rule 5: Scarves are optional.",
  "If this proposal passes by a mile, repeal rule 6.",
  "This proposal amends rule 5 to allow scarves.",
  'Under the rule "Tea", swap four for five.',
  'Amend rule 5 as follows:\n\n  Next to the colour insert "felt".',
  'Amend rule 5 as follows:\n\n  The word "red" is deleted.',
  'Amend rule 5 as follows:\n{\nReplace "red" with "blue".\n}',
  'Amend rule 5 to read:\n\nWith care, replace "red" with "blue".',
  "Amend rule 5 to read (typo mended):\n\nHats are blue.",
  "Create a new rule: Scarves are warm. For balance, remove rule 6.",
  "Scarves are warm.\n\nTitle: Scarves\nAuthor: Bo",
  'Amend rule 5 by appending "Caps too." and "Berets too."',
  'Change rule 6 a bit\n\nAmend rule 5 by replacing "red" with "blue".',
];

test("an instruction that cannot be followed is refused, with the way to write it", () => {
  const game = newGame({ rules: RULES });
  for (const body of REFUSED)
    expect.soft(changesBy(game, body), body).toEqual({
      problems: expect.arrayContaining([expect.stringMatching(/cannot follow it.*Write, for example/)]),
    });
});

const OF_RULES = [
  "A proposal that repeals rule 5 needs the votes of all players.",
  "Whenever a player has 100 Nogs, rule 5 is repealed.",
  "If nobody wears a hat for a week, repeal rule 5.",
  "Nobody may amend, repeal or replace rule 5.",
  "Repealing rule 5 requires a unanimous vote.",
  "Changes to rule 5 need a unanimous vote.",
  "Fines under rule 5 are added to the pot.",
  'A player who says "repeal rule 5" must apologise.',
  "Trial: a hearing before three players.",
];

test("text that only speaks of changing rules is a rule", () => {
  const game = newGame({ rules: RULES });
  for (const text of OF_RULES)
    for (const body of [text, `Create a new rule:\n\n${text}`])
      expect.soft(changesBy(game, body), body).toEqual({ new: [text] });
});

describe("what stands outside every change", () => {
  test.each(["Everyone who owns a ship gets 5 Nogs back.", "Bo receives 5 Nogs for the trouble."])(
    "is asked about if it would do something: %s",
    async (sentence) => {
      const { receipt } = await newGame({ rules: RULES }).propose(
        "Ada",
        `In rule 6, change 15 to 10. ${sentence}`,
      );
      expect(receipt).toContain(sentence);
      expect(receipt).toContain("nothing is proposed yet");
    },
  );

  test("is otherwise the first thing in the receipt", async () => {
    const { receipt } = await newGame({ rules: RULES }).propose(
      "Ada",
      "Hi all,\n\nOld debts lapse.\n\nRepeal rule 6. The urn goes to Cy.",
    );
    expect(receipt).toMatch(
      /^Taken as comment, and not proposed: "Old debts lapse." "The urn goes to Cy." Your/,
    );
  });
});

test("a draft keeps a line that begins with Trial:", async () => {
  const { receipt } = await newGame({ rules: RULES }).mail(
    "Ada",
    "Draft: Courts",
    "Courts sit weekly.\n\nTrial: a hearing.\n\nAppeals are free.",
    { to: BOT },
  );
  expect(receipt).toMatch(/New rule\W+Courts sit weekly\W+Trial: a hearing\W+Appeals are free/i);
});

test.each([
  ["Proposal: Tea", "Be kind.\nMeet at the caf\uFFFD.", 'line 2: "Meet at the caf\uFFFD.'],
  ["Proposal: Caf\uFFFD", "Be kind.", "its subject"],
  ["Amended Proposal: Tea", "Caf\uFFFD.", "line 1"],
  ["Draft: Tea", "Caf\uFFFD.", "line 1"],
])("%s, with characters that were not decoded, is refused", async (subject, body, where) => {
  const { outcome, receipt } = await newGame({ rules: RULES }).mail("Ada", subject, body, { to: BOT });
  expect(outcome).toBe("refused");
  expect(receipt).toMatch(/character set could not be decoded.*UTF-8/);
  expect(receipt).toContain(where);
});
