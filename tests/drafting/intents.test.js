import { expect, test } from "vitest";
import { DAY, newGame } from "../support/game.js";
import { report, smallGame } from "./helpers.js";

const RULES = `1. Any player may make a proposal. A proposal goes on the table when it is made. A proponent may revise their proposal.
2. A proposal passes if it has more votes for than against. Voting lasts 2 days. When two rules conflict, the older rule wins.
3. There is a currency called the Nog. Each player starts with 20 Nogs. There is a position called the Banker.
4. Every week, each player with fewer than 100 Nogs gains 10 Nogs.
5. A player may buy a Lantern for 5 Nogs. A player may sell a Lantern for 2 Nogs. A player with a Lantern may buy a Sword for 5 Nogs.
6. A goat lives in the yard. Whenever a proposal is rejected, its proponent loses 3 Nogs.
7. There is a title called the Goat. Every day, the Goat loses 1 Nog.
8. A player may pray twice a day for 4 Nogs. No player may have more than 6 Swords.
9. A player with at least 200 Nogs wins.
10. Whenever a player votes against a proposal, they lose 1 Nog.`;

const invented = () => smallGame({ rules: RULES });
const swap = (rule, old, fresh) => `Amend rule ${rule} by replacing "${old}" with "${fresh}".`;
const STIPEND = swap(4, "10 Nogs", "15 Nogs");
const LANTERN = swap(5, "Lantern for 5 Nogs", "Lantern for 9 Nogs");

/** Each case is a body and then its offers. This gives the same, with the offers that are really made. */
const answered = (game, cases) => cases.map(([text]) => [text, ...report(game, text).suggestions]);

test("a wish finds its figure by what the rule does", () => {
  const cases = [
    ["Raise the weekly stipend to 15 Nogs.", STIPEND],
    ["let's bump the stipend from 10 to 15", STIPEND],
    ["Increase the weekly income by 5.", STIPEND],
    ["Raise the stipend by 50%.", STIPEND],
    ["The stipend should be 15 Nogs a week instead of 10.", STIPEND],
    ["Double the stipend.", swap(4, "10 Nogs", "20 Nogs")],
    ["Change rule 4 from 100 Nogs to 50 Nogs.", swap(4, "100 Nogs", "50 Nogs")],
    ["Change 10 Nogs to 15 Nogs in the stipend rule.", STIPEND],
    ["Raise Lanterns to 9 Nogs.", LANTERN],
    ["Make Lanterns cost 9 Nogs.", LANTERN],
    ["Lanterns should cost 9.", LANTERN],
    ["A Lantern now costs 9 Nogs.", LANTERN],
    ["Can we set the price of a Lantern to nine Nogs?", LANTERN],
    ["Cut the sale price of Lanterns to 1.", swap(5, "2 Nogs", "1 Nog")],
    ["Halve the cost of praying.", swap(8, "4 Nogs", "2 Nogs")],
    ["Raise the Sword limit to 8.", swap(8, "6 Swords", "8 Swords")],
    ["make voting last 3 days", swap(2, "2 days", "3 days")],
    ["Lower the starting Nogs to 5.", swap(3, "20 Nogs", "5 Nogs")],
    ["Lower the winning threshold to 150.", swap(9, "200 Nogs", "150 Nogs")],
    ["Raise the penalty to 4 Nogs.", swap(6, "3 Nogs", "4 Nogs"), swap(10, "1 Nog", "4 Nogs")],
  ];
  expect(answered(invented(), cases)).toEqual(cases);
});

test("a wish finds its figure among nog's rules", () => {
  const cases = [
    ["Raise the Banker's pay to 5 Nogs.", swap(62, "2 Nogs", "5 Nogs")],
    ["The Banker now gets 5 Nogs a day.", swap(62, "2 Nogs", "5 Nogs")],
    ["Raise the reward to 3 Nogs.", swap(3, "1 Nog", "3 Nogs")],
    ["Reduce the penalty for withdrawing to 1 Nog.", swap(57, "2 Nogs", "1 Nog")],
    ["Halve the judgement fee.", swap(70, "50 Noggins", "25 Noggins")],
    ["Shield points cost 9 Nogs.", swap(47, "10 Nogs", "9 Nogs")],
    ["Voting lasts 3 days.", swap(54, "one Noggle", "3 days")],
    ["Double the voting time.", swap(54, "one Noggle", "2 Noggles")],
    ["Shorten the Noggle to 24 hours.", swap(53, "48 hours", "24 hours")],
    ["Change movement to 2d6.", swap(58, "1d6", "2d6")],
    [
      "The Banker earns too much. Drop it to 1 Nog a day.",
      `${swap(62, "2 Nogs", "1 Nog")}\n\n[Comment, not proposed: The Banker earns too much.]`,
    ],
    ["Get rid of the grid.", "Repeal rule 51."],
    ["Raise the stipend to 15 Nogs."],
    ["Raise the Record Keeper's pay to 30 Nogs."],
  ];
  expect(answered(newGame(), cases)).toEqual(cases);
});

test("a repeal takes out what was named, and no more", () => {
  const cases = [
    ["repeal the goat", "Repeal rule 7."],
    ["Abolish the weekly stipend.", "Repeal rule 4."],
    ["Get rid of the Banker.", 'Amend rule 3 by deleting "There is a position called the Banker."'],
    ["Scrap the Sword limit.", 'Amend rule 8 by deleting "No player may have more than 6 Swords."'],
    ["Abolish the price of Lanterns."],
    ["Remove the Banker."],
    ["Repeal the unicorn."],
  ];
  expect(answered(invented(), cases)).toEqual(cases);
});

test("a sentence that would be overridden takes its rival's place", () => {
  const cases = [
    [
      "A player may buy a Lantern for 9 Nogs.",
      'Amend rule 5 by replacing "A player may buy a Lantern for 5 Nogs." with "A player may buy a Lantern for 9 Nogs."',
    ],
    ["A player may buy a Lantern for 9 Nogs. This rule takes precedence over rule 5."],
    ["Every week, each player gains 15 Nogs."],
  ];
  expect(answered(invented(), cases)).toEqual(cases);
});

test("the rest of the body is kept, as changes, as a rule or as marked comment", () => {
  const cases = [
    ["Raise the stipend to 15 and make Lanterns cost 9 Nogs.", `${STIPEND}\n\n${LANTERN}`],
    ["Raise the stipend to 15 and the Lantern price to 9.", `${STIPEND}\n\n${LANTERN}`],
    ["Raise the stipend to 15. Repeal rule 9.", `${STIPEND}\n\nRepeal rule 9.`],
    [
      "Hi all,\n\nLanterns are too cheap. Make them cost 9 Nogs.",
      `${LANTERN}\n\n[Comment, not proposed: Lanterns are too cheap.]`,
    ],
    [
      "Raise the stipend to 15 because we are all broke.",
      `${STIPEND}\n\n[Comment, not proposed: because we are all broke.]`,
    ],
    [
      "Raise the stipend to 15. Every day, the Banker gains 1 Nog.",
      `${STIPEND}\n\nCreate a new rule: {Every day, the Banker gains 1 Nog.}`,
    ],
  ];
  expect(answered(invented(), cases)).toEqual(cases);
});

test("no amendment is offered that would say something else", () => {
  const game = invented();
  for (const text of [
    "Raise the weekly stipend to 5 Nogs.",
    "Lower the stipend to 50 Nogs.",
    "Raise the stipend from 12 to 15.",
    "Raise the stipend to 15 Lanterns.",
    "Raise the stipend to 15 Nogs a day.",
    "Raise the Banker's stipend to 15 Nogs.",
    "Halve the price of Lanterns.",
    "Make voting last 3.",
    "Double everyone's Nogs.",
    "Don't raise the stipend to 15.",
    "Raise the stipend to 15, for the Banker.",
    "Raise the stipend to 15 if Bo agrees.",
    "Raise the stipend to 15. Only until March.",
    "Raise the stipend to 15. The Banker must wear a hat.",
    "Raise the stipend to 15. Newcomers are excluded.",
    "Set the Banker's Nogs to 5.",
    "Raise the stipend to 15 and the unicorn tax to 3.",
  ])
    expect.soft(report(game, text).suggestions.join(), text).not.toMatch(/Amend|Repeal/);
});

test("a letter that offers one of two amendments tells of the other", async () => {
  const { answer } = await invented().propose("Ada", "Raise the penalty to 4 Nogs.");
  expect(answer.text).toContain(swap(6, "3 Nogs", "4 Nogs"));
  expect(answer.text).toContain(`You may have meant this instead: ${swap(10, "1 Nog", "4 Nogs")}`);
});

async function useAndAdopt(game, text) {
  const { answer } = await game.propose("Ada", text);
  expect(answer.text).toContain("Use that.");
  const revision = await game.reply("Ada", answer, "Use that.");
  const started = await game.reply("Ada", revision.answer, "I start the vote.");
  await game.vote(started.announcements[0], { Ada: "FOR", Bo: "FOR", Cy: "FOR" });
  expect(game.proposal().status).toBe("accepted");
}

test("by mail, an invented rule is amended and then plays so", async () => {
  const game = invented();
  await useAndAdopt(game, "Raise the weekly stipend to 15 Nogs. Make Lanterns cost 9 Nogs. Repeal the goat.");
  await game.say("Cy", "I buy a Lantern.");
  game.wait(7 * DAY);
  expect(game.holdings("Cy").Nog).toBe(20 - 9 + 15);
  expect(game.rule(7)).toBeUndefined();
});

test("by mail in nog, a new price amends the old one, which would undercut it", async () => {
  const game = newGame();
  await useAndAdopt(game, "Shield points cost 12 Nogs.");
  expect(game.rule(47).text).toContain("A level 1 player may buy a shield point for 12 Nogs.");
});
