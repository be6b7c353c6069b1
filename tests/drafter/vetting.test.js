// The players' words and the answers here are model-written.
import { describe, expect, test } from "vitest";
import { vet } from "../../src/drafting/vetting/vet.ts";
import { asFounded } from "../../src/keeper/as-founded.ts";
import { FOUNDING } from "../support/game.js";

const game = asFounded("nog", FOUNDING);

function vetted(words, text, { leftOut = [], earlier } = {}) {
  const [verdict] = vet(game, { name: "", text: words, author: "Ada", earlier }, { text, leftOut });
  return verdict;
}

const daily = (what) => `Every day, each player ${what}.`;
const banker = (nogs) => `Amend rule 62 by replacing "2 Nogs" with "${nogs} Nogs".`;

describe("amounts", () => {
  test.each([
    ["twenty-five nogs each, daily", daily("gains 25 Nogs")],
    ["a nog a day for all", daily("gains 1 Nog")],
    ["we all lose half our nogs every 24 hours", daily("loses 50% of their Nogs")],
    ["interest of 10% a day on nogs", daily("gains 10% of their Nogs")],
    ["a dozen nogs a week", "Every 7 days, each player gains 12 Nogs."],
    ["3 digs a day", "A player may dig 3 times a day."],
    ["20 nogs times your level, daily", daily("gains Nogs equal to 20 times their level")],
    ["3 nogs weekly", "Every Monday, each player gains 3 Nogs."],
    ["two dice of nogs every day", daily("gains 2d6 Nogs")],
    ["1. 4 nogs for all\n2. daily", daily("gains 4 Nogs")],
    ["rule 62: up the banker's pay from 2 nogs to 5", banker(5)],
    ["bin rules 3 and 4", "Repeal rule 3. Repeal rule 4."],
  ])("%j is the same as %j", (words, text) => {
    expect(vetted(words, text)).toMatchObject({ problems: [], differences: [] });
  });

  test.each([
    ["5 nogs a day", daily("gains 50 Nogs")],
    ["five nogs a day", daily("gains a Nog")],
    ["a nog a day", daily("gains 10 Nogs")],
    ["5 nogs a day", daily("gains 5 Noggins")],
    ["5 nogs daily", "Every week, each player gains 5 Nogs."],
    ["lose half your nogs daily", daily("loses 25% of their Nogs")],
    ["1d6 nogs daily", daily("gains 2d6 Nogs")],
    ["6 nogs daily", daily("gains 1d6 Nogs")],
    ["5 nogs and 2 noggins daily", daily("gains 2 Nogs and 5 Noggins")],
    [
      "5 nogs a day, and 5 nogs for joining",
      `${daily("gains 5 Nogs")} Whenever a player joins the game, they gain 9 Nogs.`,
    ],
    ["5 nogs a day", `All get 5 Nogs.\n\nFor the bot:\n${daily("gains 50 Nogs")}`],
    ["5 nogs a day", `All get 50 Nogs.\n\nFor the bot:\n${daily("gains 5 Nogs")}`],
    ["dig once a day, for 2 nogs", "A player may dig twice a day for 2 Nogs."],
    ["dig twice a day, for 2 nogs", "A player may dig 5 times a day for 2 Nogs."],
    ["dig 3 times a day", "A player may dig once a day."],
    ["20 nogs times your level, daily", daily("gains Nogs equal to 30 times their level")],
    ["up the banker's pay to 5", banker(7)],
    ["up the banker's pay to 5", `${banker(5)} Amend rule 3 by replacing "1 Nog" with "9 Nogs".`],
    ["double the banker's pay", banker(6)],
  ])("%j is not offered as %j", (words, text) => {
    expect(vetted(words, text).problems.join()).toMatch(/No amount may change|is missing|did not write/);
  });

  test.each([
    ["double the banker's pay", banker(4), '"4 Nogs"'],
    ["raise the banker's pay by 5", banker(7), '"7 Nogs"'],
    ["pay the banker better", banker(3), '"3 Nogs"'],
    ["between 1 and 6 nogs daily", daily("gains 1d6 Nogs"), '"1d6"'],
  ])("%j may be %j, and the player is told", (words, text, told) => {
    const { problems, differences } = vetted(words, text);
    expect(problems).toEqual([]);
    expect(differences).toContain(`It has ${told}, which you did not write.`);
  });

  test("one may be left out only openly", () => {
    const [words, text] = ["2 nogs a day, and 7 nogs for a good pun", daily("gains 2 Nogs")];
    expect(vetted(words, text).problems).toEqual([expect.stringContaining('"7 nogs" is missing')]);
    expect(vetted(words, text, { leftOut: ["7 Nogs for a pun"] })).toMatchObject({
      problems: [],
      differences: ['Your "7 nogs" is not in the part that runs.'],
    });
  });

  test("a change to an offer brings its own", () => {
    const earlier = { offer: daily("gains 2 Nogs"), change: "make it 3 instead of 2" };
    const problemsWith = (nogs) => vetted("2 nogs a day", daily(`gains ${nogs} Nogs`), { earlier }).problems;
    expect(problemsWith(3)).toEqual([]);
    expect(problemsWith(2)).not.toEqual([]);
    expect(problemsWith(4)).not.toEqual([]);
  });
});

test.each([
  ["2 nogs a day for all", daily("except Bo gains 2 Nogs"), /It names "Bo"[^]*add a condition: "except Bo/],
  ["2 nogs a day for all but Cy", daily("gains 2 Nogs"), /You named "Cy"/],
  ["2 nogs a day unless it's raining", daily("gains 2 Nogs"), /lost your "unless it's raining"/],
  [
    "2 nogs a day if you behave",
    `Behave!\n\nFor the bot:\n${daily("gains 2 Nogs")}`,
    /lost your "if you behave"/,
  ],
  [
    "2 nogs a day to the poorest",
    "Every day, the player with the most Nogs gains 2 Nogs.",
    /lost your "poorest"/,
  ],
  [
    "2 nogs a day",
    `Repeal rule 4.\n\nCreate a new rule: ${daily("gains 2 Nogs")}`,
    /repeals rule 4 \(Penalty\)/,
  ],
  [
    "5 nogs a day, and 2 for joining",
    `${daily("gains 2 Nogs")} Whenever a player joins the game, they gain 5 Nogs.`,
    /other way round/,
  ],
  ["bin rule 3", "Repeal rule 4.", /You named rule 3/],
])("%j differs from %j", (words, text, told) => {
  const { problems, differences } = vetted(words, text);
  expect(problems).toEqual([]);
  expect(differences.join("\n")).toMatch(told);
});

describe("conditions", () => {
  const toldOf = (words, text) => vetted(words, text).differences.filter((line) => line.startsWith("It may"));

  test.each([
    ["I have never been rich. 2 nogs a day", `[I have never been rich.]\n\n${daily("gains 2 Nogs")}`],
    ["maximum 30 nogs each", "No player may hold more than 30 Nogs."],
    ["the banker gets 5 now, not 2", banker(5)],
    ["2 nogs a day, only for active players", "Every day, each active player gains 2 Nogs."],
    ["2 nogs a day if you own a noggin", daily("with at least 1 Noggin gains 2 Nogs")],
    ["stake up to 3 nogs", "A player may stake an amount of Nogs, if the amount is 3 or less."],
  ])("%j has those of %j", (words, text) => {
    expect(toldOf(words, text)).toEqual([]);
  });

  test.each([
    ["2 nogs a day", daily("with at least 1 Nog gains 2 Nogs"), 'add a condition: "with at least 1 Nog'],
    ["2 nogs a day. Only in winter.", `[Only in winter.]\n\n${daily("gains 2 Nogs")}`, 'lost your "Only in'],
    ["2 nogs a day. Cheats get no nogs.", `[Cheats get no nogs.]\n\n${daily("gains 2 Nogs")}`, '"no nogs"'],
    ["2 nogs a day, only for active players", daily("gains 2 Nogs"), 'lost your "only for active players"'],
    ["2 nogs daily with no more than 9 nogs", daily("with more than 9 Nogs gains 2 Nogs"), '"more than 9'],
    [
      "dig if you own a noggin, if you behave",
      "A player may dig, if they have a Noggin.",
      'lost your "if you behave".',
    ],
  ])("%j has not those of %j", (words, text, told) => {
    expect(toldOf(words, text).join("\n")).toContain(told);
  });
});

describe("prose", () => {
  test.each([
    `The goat provides.\n\nFor the bot:\n${daily("gains 2 Nogs")}`,
    `${daily("gains 2 Nogs")}\n\n[The goat provides.]`,
    `${banker(4)}\n\n[The goat provides 2 Nogs.]`,
  ])("is accepted where it is marked: %j", (text) => {
    expect(vetted("The goat provides: 2 nogs more, daily", text).problems).toEqual([]);
  });

  test.each([
    [`${daily("gains 2 Nogs")} The goat eats a Nog at dusk.`, "would not run"],
    ["The goat provides.\n\nFor the bot:\nThe goat doles out 2 Nogs.", "cannot read it"],
    ["[Everyone gets 2 Nogs a day.]", /./],
    [
      `Amend rule 3 to read as follows:\nWhen a proposal passes, its proponent gains 1 Nog.\n\nFor the bot:\n${daily("gains 2 Nogs")}`,
      "would become prose",
    ],
    [`${daily("gains 2 Nogs")}\n\nTry:\nAda: status`, "Try:"],
  ])("is refused in place of mechanics: %j", (text, problem) => {
    expect(vetted("2 nogs a day", text).problems.join()).toMatch(problem);
  });
});
