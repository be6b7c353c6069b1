import { describe, expect, test } from "vitest";
import { BOT } from "../support/game.js";
import { busyGame, changesBy, fromBo } from "./table.js";

const BLUE = { 5: "Players wear blue hats on Fridays." };
const BLUE_MONDAYS = { 5: "Players wear blue hats on Mondays." };
const REWRITTEN = { 5: "Hats are blue." };
const CAPS = { new: ["Caps are hats."] };

const changesOf = async (body) => changesBy((await busyGame()).game, body);

test.each([
  ['Amend rule 5 as follows:\n\nReplace "red" with "blue".', BLUE],
  [
    'Amend rule 5 as follows:\n\na) Replace "red" with "blue".\nb) Replace "Fridays" with "Mondays".',
    BLUE_MONDAYS,
  ],
  [
    'Amend rule 5 by:\n(a) replacing "red" with "blue"; and\n(b) replacing "Fridays" with "Mondays".',
    BLUE_MONDAYS,
  ],
  [
    '1. Amend rule 5:\n  i. replace "red" with "blue"\n  ii. replace "Fridays" with "Mondays"\n2. Repeal rule 8.',
    { ...BLUE_MONDAYS, 8: null },
  ],
  ['In R5, replace "red" with "blue".', BLUE],
  ['Amend Rule 5, "Hats", by replacing "red" with "blue".', BLUE],
  ['Amend R5 by replacing "red" with "blue".', BLUE],
  ['Amend the Hats rule by replacing "red" with "blue".', BLUE],
  ['Replace "red" in rule 5 with "blue".', BLUE],
  ["Amend rule 5: replace red with blue", BLUE],
  ["Amend rule 5 by replacing this text:\n\n    red hats\n\nwith this text:\n\n    blue hats", BLUE],
  ["Amend rule 5 to read, in whole:\n\n{\nHats are blue.\n}", REWRITTEN],
  ["Amend rule 5 to read as follows:\n\n> Hats are blue.\n\nThat seems fairer.", REWRITTEN],
  ["Amend rule 5 to read as follows:\n\nHats are blue.\n\nRationale: red is dear.", REWRITTEN],
  ['Enact a new power-1 rule entitled "Caps" with the following text:\n\nCaps are hats.', CAPS],
  ["Enact a new mutable rule with the following text:\n\nCaps are hats.", CAPS],
  ["Retitle rule 5 to Caps.", { "title 5": "Caps" }],
  ['Amend rule 5 by replacing "red" with "blue", and retitle it "Caps".', { ...BLUE, "title 5": "Caps" }],
  [
    "Amend rule 6 by replacing the first paragraph with:\n\nTea is cold.",
    { 6: "Tea is cold.\n\nBiscuits are optional." },
  ],
  ["Delete the second paragraph of rule 6.", { 6: "Tea is served at four. It is always hot." }],
  ["Amend rule 7: delete the last sentence", { 7: "Players say please. Players say thank you." }],
  ["Amend rule 7 by deleting the first two sentences.", { 7: "Nobody shouts." }],
  [
    'In rule 7, insert "Players bow." after the first sentence.',
    { 7: "Players say please. Players bow. Players say thank you. Nobody shouts." },
  ],
  [
    'In the second sentence of rule 7, replace "say" with "sing".',
    { 7: "Players say please. Players sing thank you. Nobody shouts." },
  ],
  [
    'Add "It is free." to the end of the first paragraph of rule 6.',
    { 6: "Tea is served at four. It is always hot. It is free.\n\nBiscuits are optional." },
  ],
  ["Repeal rules 5 to 7.", { 5: null, 6: null, 7: null }],
])("%j", async (body, expected) => {
  expect(await changesOf(body)).toEqual(expected);
});

test.each([
  ["Amend rule 5 as follows:\n\nMake the hats nicer.", "cannot follow it"],
  [
    'Amend rule 5 as follows:\na) Replace "red" with "blue".\nb) Something about scarves.',
    "cannot follow it",
  ],
  ['Replace "red" with "blue".', "cannot follow it"],
  ["Amend rule 5: change red to something nicer", "cannot follow it"],
  ["Enact a new immutable rule: Be kind.", "cannot follow it"],
  ["Retitle rule 5 to something shorter.", "cannot follow it"],
  ["Delete the fourth sentence of rule 7.", "which has 3 sentences"],
  ["Amend rule 7 by deleting the first sentence and deleting the second sentence.", "An earlier step moves"],
])("%j is refused, and is no rule's text", async (body, problem) => {
  expect((await changesOf(body)).problems.join(" ")).toContain(problem);
});

describe("a sentence that reads like a rule and stands outside every change", () => {
  const RULE = "If a player has 100 Nogs, they win.";

  test("is asked about, and proposed with the rest on a yes", async () => {
    const { game, answer, moves, question } = await fromBo(`${RULE}\n\nRepeal rule 8.`, {
      subject: "Proposal: Win",
    });
    expect({ moves, question }).toEqual({ moves: [], question: expect.stringContaining(RULE) });
    await game.reply("Bo", answer, "yes", { to: BOT });
    expect(changesBy(game, game.proposal("Win").text)).toEqual({ new: [RULE], 8: null });
  });

  test("is comment in square brackets", async () => {
    expect((await fromBo(`[${RULE}]\n\nRepeal rule 8.`, { subject: "Proposal: Win" })).moves).toEqual([
      "propose",
    ]);
  });
});
