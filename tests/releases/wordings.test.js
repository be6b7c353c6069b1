// The wordings that the manual of 0.2.0 showed in passing, and what that release made of each.
import { expect, test } from "vitest";
import { DAY, newGame } from "../support/game.js";

const RULES = `
1. A proposal passes if at least two thirds of the players vote for it. Any player may make a proposal. A proposal goes on the table when it is made. A proponent may revise their proposal. A proponent may withdraw their proposal.
2. There are currencies called Nogs, shells, hats and points. Each player starts with 50 shells. Each player starts with 9 hats. A player who has at least 40 points wins.
3. There is a position called the Banker. The Banker may adjust holdings. There is a position called the Referee. Any other player may ask the Referee for a judgement.
4. Be kind to the other players.
5. Wear a red cap, and a red scarf.
6. Tea is hot.

Cake is cold.
7. Sing. Bow.
8. Players may make deals. Players may make loans. Players may make bets. A proponent may offer another player shells to vote a certain way. A player may buy extra votes for 1 hat each.
9. Each player has a Trade, which is one of Baker, Tinker or Sailor, and starts as Baker. The game has a Tide, which is a number, and starts at 0. A player can be Cursed.
11. A ship is a kind of thing. A player may build a ship. Players may give ships to each other. A player may salute another player. A player may dig.
16. Hum.
20. A player may declare themselves active or inactive. A violation of the rules is found by at least two thirds of all players. A newcomer is admitted by a majority of all players.
35. Skip.
40. Whisper.
62. Wave.
80. Pay for the meal.
105. (Immutable) Obey.
`;

const founded = () =>
  newGame({
    rules: RULES,
    players: { Ada: ["Banker"], Bo: [], Cy: ["Referee"] },
    limits: { mailsPerHour: 1000 },
  });

const CORRECT = "I move to correct the game:";
const THREE_FOR = { Ada: "FOR", Bo: "FOR", Cy: "FOR" };

/** Played in order, by Ada and to the list unless the row says otherwise. */
const MOVES = [
  ["FOR", "FOR on proposal #3", { thread: "Hats" }],
  ["AGAINST", "AGAINST on proposal #3", { thread: "Hats" }],
  ["ABSTAIN", "ABSTAIN on proposal #3", { thread: "Hats" }],
  ["I endorse Bo.", "with Bo on proposal #3", { thread: "Hats" }],
  ["FOR on both", /FOR on proposal #3.*FOR on proposal #4/],
  [
    "FOR if #3 passes, otherwise AGAINST.",
    "FOR if #3 passes, otherwise AGAINST on proposal #4",
    { thread: "Payday" },
  ],
  ["Be late.", "#5 (Boots) is now at version 2", { subject: "Amended Proposal: Boots" }],
  ["I start the vote.", "The vote on proposal #5 (Boots) has started", { thread: "Boots" }],
  ["I vote for Payday.", "FOR on proposal #4"],
  ["#3: AGAINST", "AGAINST on proposal #3"],
  ["FOR on 3-5", /FOR on proposal #3.*FOR on proposal #4.*FOR on proposal #5/],
  ["I buy 2 votes on Hats.", /2 (more |extra )?votes on proposal #3/],

  ["I build a ship named Wren. I offer Ada 2 shells for 1 hat.", "offer 1", { by: "Bo" }],
  ["I accept offer 1.", "Ada gains 2 shells"],
  ["I offer Bo 3 shells for Wren.", "3 shells for Wren"],
  ["I decline offer 2.", "Offer 2 is declined", { by: "Bo" }],
  ["I offer anyone 1 hat for 2 shells.", "anyone 1 hat for 2 shells"],
  ["I withdraw offer 3.", "Offer 3 is withdrawn"],
  ["I offer to lend Bo 10 shells for 12 shells in 7 days.", /loan of 10 shells.*12 shells.*7 days/],
  ["I bet Bo 5 shells that #3 passes.", /5 shells.*#3.*passes/],
  ["I bet Bo 5 shells to 1 hat that in 2 days the Tide is 3 or more.", /5 shells.*1 hat.*Tide is at least 3/],
  ["I offer Bo 3 shells to vote for #3.", /3 shells.*FOR.*#3/i],

  ["I roll 2d6.", "You rolled 2d6"],
  ["I salute Bo.", "You salute Bo"],
  ["I declare under rule 80: I have paid for the meal.", "on the record under rule 80"],
  ["I adjust Bo by -3 Nogs: rule 80.", "You adjusted Bo by -3 Nogs"],
  ["I set Bo's Trade to Tinker: rule 9.", "Bo's Trade to Tinker"],
  ["I record title for Bo: Duke", '"title: Duke" for Bo'],
  ["I ask for a judgement: Is a cap a hat?", "with Cy, as judgement 1"],
  ["I accuse Bo of violating rule 40.", /Bo.* rule 40.* is open/],
  ["I move that we meet for lunch.", "(We meet for lunch) is open"],
  [`${CORRECT} Give Bo 2 Nogs.`, "Bo gains 2 Nogs"],
  [`${CORRECT} Repeal rule 7.`, /== Repeal rule 7 ==.*all of the active players/, { by: "Bo" }],

  ["help", "To propose", { isPrivate: true }],
  ["", "Waiting for you", { isPrivate: true, subject: "status" }],
  ["rules", "Pay for the meal.", { isPrivate: true }],
  ["cookbook", "Proposals to copy and change", { isPrivate: true }],
  ["rule 11", "== Rule 11 ==", { isPrivate: true }],
  ["history of rule 11", "The history of rule 11", { isPrivate: true }],
  [
    "Whenever a player digs, they gain 1 hat.\n\nTry:\nBo: I dig.\n3 days pass\nI propose Hats: Be kind.",
    /Bo gains 1 hat.*3 days pass.*I propose Hats: Be kind. \* \w/,
    { isPrivate: true, subject: "Draft: Payday" },
  ],
  ["Send me less mail.", "no more receipts", { isPrivate: true }],
  ["Send me all mail.", "a receipt for every move", { isPrivate: true }],
  ["I ask to join as Robin.", /Robin.* join/, { isPrivate: true, by: "Robin" }],
  ["I withdraw Payday.", "You have withdrawn proposal #4"],
  ["I am inactive.", "You are now inactive"],
  ["I am active.", "You are now active"],
  ["I leave the game.", "You have left the game"],
];

/** After #3 Hats and #4 Payday are adopted, and #4 has made Bo the winner. */
const VOIDS = [
  ["Void proposal #3.", "voids the adoption of proposal #3 (Hats):"],
  ["Void the adoption of Hats.", "voids the adoption of proposal #3 (Hats):"],
  ["Undo proposals 3 and 4.", "voids the adoption of proposal #4 (Payday) and proposal #3 (Hats)"],
  ["Void the win.", /voids .*win/],
  ["Void Bo's win.", /voids .*win/],
  ["Void Bo's win. Take 40 points from Bo.", /voids .*win.*Bo loses 40 points/],
];

/** Adopted in order, each with what the list then hears. */
const CHANGES = [
  ['Create a new rule titled "Payday":\nBe rich.', /Rule 106 \(Payday\).*Be rich\./],
  ["Amend rule 16 to read as follows:\nDrum.", "now reads: Drum."],
  [
    'Amend rule 1 by replacing "two thirds" with "three quarters".',
    "at least three quarters of the players vote",
  ],
  ['Amend rule 4 by replacing "the other players" with "all players".', "Be kind to all players."],
  ['Amend rule 62 by appending "Smile."', "Wave. Smile."],
  ['Amend rule 5 by replacing each instance of "red" with "blue"', "Wear a blue cap, and a blue scarf."],
  ['Amend rule 5 by deleting ", and a blue scarf"', "Wear a blue cap."],
  ['Amend rule 5 by inserting "warm" after "Wear a"', "Wear a warm blue cap."],
  ["Delete the last sentence of rule 7.", /now reads: Sing\.$/],
  ['Replace the second paragraph of rule 6 with "Jam is sweet."', "Tea is hot. Jam is sweet."],
  ['Retitle rule 5 to "Headwear".', "Rule 5 (Headwear)"],
  ["Repeal rules 6, 7 and 35.", /Rule 6 is repealed.*Rule 7 is repealed.*Rule 35 is repealed/],
  ["Transmute rule 105.", "Rule 105 is now mutable"],
  ["Give each player 5 Nogs.", /Ada gains 5 Nogs.*Cy gains 5 Nogs/],
  ["Appoint Bo as Banker.", "Bo is now Banker"],
  ["Set the Tide to 4.", "The Tide is now 4"],
  ["Make Bo Cursed for 2 days.", "Bo becomes Cursed until Thu 8 Jan"],
];

const ENFORCED = [
  "Create a new rule with the following text:\nEach active player gains 1d6 Nogs every Friday.",
  "Let's all get 5 Nogs a day.",
  "Every day, each Sailor gains 1 hat.",
  'Whenever a proposal is made, its proponent gains 1 hat if it contains "seasonal".',
];

/** Ada's #3 Hats and #4 Payday are open, and her #5 Boots is tabled. */
async function underWay() {
  const game = founded();
  for (const text of ["Be merry.", "Be early."]) await game.adopt(text, "Cy");
  const Hats = await game.putToVote("Ada", "Be glad.", "Hats");
  const Payday = await game.putToVote("Ada", "Create a new rule: Be rich.\n\nGive Bo 40 points.", "Payday");
  return { game, threads: { Hats, Payday, Boots: await game.propose("Ada", "Be shod.", "Boots") } };
}

const told = ({ answer, receipt, heard }) => `${answer?.subject} ${receipt} ${heard}`;

test("moves are read as they were", async () => {
  const { game, threads } = await underWay();
  for (const [words, result, { by = "Ada", thread, isPrivate, subject = "A move" } = {}] of MOVES) {
    const send = () => (isPrivate ? game.whisper(by, words, subject) : game.mail(by, subject, words));
    const mail = await (thread ? game.reply(by, threads[thread], words) : send());
    expect.soft(mail.outcome, mail.receipt).toMatch(/played|answered/);
    expect.soft(told(mail), words).toMatch(result);
  }
});

test("voids are read as they were", async () => {
  const { game, threads } = await underWay();
  await game.vote(threads.Hats, THREE_FOR);
  await game.vote(threads.Payday, THREE_FOR);
  for (const [words, result] of VOIDS) {
    const motion = await game.say("Cy", `${CORRECT} ${words}`);
    expect.soft(told(motion), words).toMatch(result);
    game.wait(2 * DAY);
  }
});

test("changes are read as they were", async () => {
  const game = founded();
  for (const [words, result] of CHANGES) expect.soft((await game.adopt(words)).heard, words).toMatch(result);
  for (const words of ENFORCED) {
    await game.adopt(words);
    expect.soft(game.status().rules.at(-1).sentences, words).toMatchObject([{ status: "enforced" }]);
  }
});
