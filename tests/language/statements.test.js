import { expect, test } from "vitest";
import { readTexts } from "../../src/engine/law/read-rules.ts";
import { registry } from "../../src/mechanics/registry.ts";
import { print } from "../../src/language/print/statements.ts";
import { plainVoice } from "../../src/language/print/voice.ts";
import { vocabulary } from "../phrasebook/vocabulary.js";
import {
  all,
  asRules,
  attribute,
  CURSED,
  plays,
  refusal,
  shells,
  SHOP,
  TIDE,
  TRADE,
  waitFor,
  world,
} from "./world.js";

const SHIPS = "A ship is a kind of thing. A player may build a ship. Players may give ships to each other.";

function read(text) {
  const [sentences] = readTexts(registry, [{ text, before: [] }], vocabulary);
  return sentences.flatMap(({ clauses }) => clauses.map(({ data }) => data));
}

test.each([
  "No player may hold more than 3 hats if it is Sunday.",
  "If they are Cursed, no player may own more than 1 ship.",
  "No player may own more ships than their Luck.",
  "No ship may hold more points than its Hull.",
  "The Poor Box may hold at most 9 points unless the Season is Winter.",
  "The Tide cannot go above the number of players.",
  "A player's Luck cannot go above their hats, while they are Cursed.",
  "A ship's Hull cannot go below the Tide if it is Leaky.",
  "Cursed players may make at most 2 proposals a day.",
  "No Sailor may build more than 2 ships a week if it is Sunday.",
  "On a Sunday, a player may buy at most 2 hats a day.",
  "A player may sell a hat for 2 points, 4 Nogs and 3 Doubloons.",
  "A player may change their Trade for 2 points and hats equal to the Tide.",
  "Each Sailor starts with 2d6 points and 1 hat.",
  "Each player starts with 1d3 ships.",
  "Hats and ships are cargo.",
  "A player may tidy up.",
  "A player may pick up a card.",
  "The Treasurer may proclaim Harvest Festival once a week.",
  "The first team to reach 50 points wins.",
  "A team wins when it has 50 points.",
  "The first ship whose Hull reaches 9 wins.",
])("%s is printed as it is read", (text) => {
  const [statement] = read(text);
  expect(statement).toHaveProperty("kind");
  const printed = print(statement, plainVoice(registry.natives, vocabulary));
  expect(read(printed), printed).toEqual([statement]);
});

test.each([
  "Hats and points are worthless.",
  "A player may give up.",
  "A player may vote Maybe Not.",
  "A player may dance for 2 points and 3 points.",
  "No team may own more than 2 ships.",
])("%s stays prose", (text) => expect(read(text)).toEqual([]));

test("a cap with a condition holds only then, in place of the plain one", async () => {
  const game = await world(
    [SHOP, "No player may hold more than 5 hats.", "No player may hold more than 3 hats if it is Sunday."],
    { shell: [0, 20, 20, 0] },
  );
  await plays(game, "Bo", "I buy 4 hats.");
  await waitFor(game, "Sunday");
  expect(await refusal(game, "Cy", "I buy 4 hats.")).toContain("at most 3 hats");
  expect(all(game, "hat")).toEqual([0, 4, 0, 0]);
});

test("a cap on things stops building, gifts and deals, but not a swap of like for like", async () => {
  const game = await world([SHIPS, "Players may make deals. No player may own more than 1 ship."]);
  await plays(game, "Bo", "I build a ship named Wren.");
  await plays(game, "Cy", "I build a ship named Tern.");
  expect(await refusal(game, "Bo", "I build a ship.")).toContain("You may hold at most 1 ship");
  expect(await refusal(game, "Cy", "I give Tern to Bo.")).toContain("Bo may hold at most 1 ship");
  await plays(game, "Bo", "I offer Cy Wren for Tern.");
  await plays(game, "Cy", "I accept offer 1.");
  await plays(game, "Cy", "I give Wren to Di.");
});

test("a group is capped member by member, or in all", async () => {
  const game = await world(
    [
      `${SHOP} A player may buy a seal for 1 shell.`,
      "Hats and seals are cargo. No player may hold more than 3 of any cargo.",
      "No player may hold more than 5 cargo in all.",
    ],
    { shell: [0, 20, 0, 0] },
  );
  expect(await refusal(game, "Bo", "I buy 4 seals.")).toContain("at most 3 seals");
  await plays(game, "Bo", "I buy 3 hats.");
  expect(await refusal(game, "Bo", "I buy 3 seals.")).toContain("at most 5 cargo in all");
  await plays(game, "Bo", "I buy 2 seals.");
});

test("a bound is worked out for whoever has the attribute", async () => {
  const game = await world(
    [
      `${TIDE} The Tide cannot go above the number of players.`,
      "Each player has a Luck, which is a number. A player's Luck cannot go above their hats.",
      "Every day, the Tide goes up by 9. Every day, each player's Luck goes up by 2.",
      "Every day, each player gains shells equal to the Tide.",
    ],
    { hat: [0, 1, 5, 0] },
  );
  await waitFor(game);
  expect(shells(game)).toEqual([4, 4, 4, 4]);
  expect(attribute(game, "Luck")).toEqual([0, 1, 2, 0]);
});

test("a price that is a list is paid whole or not at all", async () => {
  const game = await world(
    [
      "A player may buy a relic for 2 shells and 1 hat. A player may sell a relic for 1 shell and 1 seal.",
      "A player may tidy up for 1 shell and 1 seal.",
    ],
    { shell: [0, 9, 9, 0], hat: [0, 2, 0, 0] },
  );
  expect(await refusal(game, "Cy", "I buy a relic.")).toContain("That takes 1 hat");
  expect(await refusal(game, "Cy", "I tidy up.")).toContain("That takes 1 seal");
  expect((await plays(game, "Bo", "I buy a relic.")).receipt).toContain("for 2 shells and 1 hat");
  await plays(game, "Bo", "I buy a relic for 1 hat and 2 shells.");
  await plays(game, "Bo", "I sell a relic.");
  await plays(game, "Bo", "I tidy up.");
  expect(["shell", "hat", "relic", "seal"].map((name) => all(game, name)[1])).toEqual([5, 0, 1, 0]);
});

test("a limit binds only those whom it describes", async () => {
  const game = await world([
    `${CURSED} A player may proclaim Carnival.`,
    "Whenever a player proclaims Carnival, they become Cursed.",
    "Cursed players may make at most 1 proposal a day.",
  ]);
  const propose = async (name, title) =>
    (await game.mail(name, `Proposal: ${title}`, "Create a new rule with the following text:\nBe kind."))
      .outcome;
  await plays(game, "Bo", "I proclaim Carnival.");
  expect([await propose("Bo", "Elm"), await propose("Bo", "Oak")]).toEqual(["played", "refused"]);
  expect([await propose("Cy", "Ash"), await propose("Cy", "Yew")]).toEqual(["played", "played"]);
});

test("a start is given once, when a player first fits it", async () => {
  const game = await world([
    `${TRADE} A player may change their Trade.`,
    "Each Sailor starts with 2d6 shells.",
  ]);
  expect(shells(game)).toEqual([0, 0, 0, 0]);
  await plays(game, "Bo", "I change my Trade to Sailor.");
  const [, rolled] = shells(game);
  expect(rolled).toBeGreaterThanOrEqual(2);
  await plays(game, "Bo", "I change my Trade to Baker.");
  await plays(game, "Bo", "I change my Trade to Sailor.");
  expect(shells(game)).toEqual([0, rolled, 0, 0]);
});

test("a team's members win by what it holds, which a cap can stop", async () => {
  const game = await world([
    "There are teams called Port and Starboard. A player may join a team.",
    "A player may row. Whenever a player rows, their team gains 30 shells.",
    "No team may hold more than 40 shells unless it is Sunday.",
    "The first team to reach 50 shells wins.",
  ]);
  await plays(game, "Bo", "I join Port. I row.");
  await plays(game, "Cy", "I join Port. I row.");
  await plays(game, "Di", "I join Starboard.");
  await waitFor(game, "Sunday");
  await plays(game, "Bo", "I row.");
  expect(game.events().findLast(({ data }) => data.winners).data.winners).toEqual(["Bo", "Cy"]);
});

test.each([
  [
    "Cursed players may not dance or make proposals on a Sunday.",
    "dance on a Sunday",
    "make proposals on a Sunday",
  ],
  ["Cursed players may not buy or sell hats.", "buy hats", "sell hats"],
  [
    "Cursed players may not dance, salute or rob the Treasurer.",
    "dance",
    "salute the Treasurer",
    "rob the Treasurer",
  ],
])("%s forbids each", (text, ...deeds) => {
  expect(read(text)).toHaveLength(deeds.length);
  expect(read(text)).toEqual(deeds.flatMap((deed) => read(`Cursed players may not ${deed}.`)));
});

test("one sentence forbids several deeds to several kinds of player", async () => {
  const game = await world([
    `${TRADE} A player may change their Trade. A player may dance. A player may sing.`,
    "Each Baker or Tinker may not dance or sing.",
  ]);
  for (const move of ["I dance.", "I sing."])
    expect(await refusal(game, "Bo", move)).toContain("You may not");
  await plays(game, "Bo", "I change my Trade to Sailor. I dance. I sing.");
});

test("a cap on things stops a rule's steps", async () => {
  const game = await world([
    `${SHIPS} No player may own more than 2 ships.`,
    "Every day, each player gains 3 ships. Every day, each ship pays its owner 1 shell.",
  ]);
  await waitFor(game);
  expect(shells(game)).toEqual([2, 2, 2, 2]);
});

test("a limit for some stands in place of the rate of proposals for all", async () => {
  const game = await world([
    "Each player may make at most 1 proposal a day. The Captain may make at most 3 proposals a day.",
  ]);
  const propose = async (name, title) =>
    (await game.mail(name, `Proposal: ${title}`, "Create a new rule with the following text:\nBe kind."))
      .outcome;
  expect([await propose("Bo", "Elm"), await propose("Bo", "Oak")]).toEqual(["played", "refused"]);
  expect([await propose("Ada", "Ash"), await propose("Ada", "Yew")]).toEqual(["played", "played"]);
});

test("no cap, bound, start or part of a price may turn on another's secret", async () => {
  const game = await world(["Each player has a Luck, which is a number. A player's Luck is secret.", TIDE]);
  const prying = [
    "The Tide cannot go above the Captain's Luck.",
    "A player may dance for 1 shell and hats equal to the Captain's Luck.",
    "Each player with a Luck of 3 starts with 2 shells.",
    "No player may hold more than 3 hats if the Captain's Luck is 2.",
  ];
  await game.adopt(asRules(prying));
  const sentences = game.status().rules.flatMap((rule) => rule.sentences);
  for (const text of prying)
    expect(sentences.find((one) => one.text === text).reason, text).toContain("depends on a secret");
});
