import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { chronicle, chronicleOf } from "../../src/reports/chronicle/chronicle.ts";
import { asRules, CURSED, deal, emptyWorld, plays, SHOP, TIDE } from "../language/world.js";
import { RECORDS } from "../releases/records.js";
import { openGame, unpack } from "../releases/stored-game.js";
import { DAY, scratchFolder } from "../support/game.js";

const PIRACY = `A player may raid another player.
When a player (the raider) raids another player (the victim):
- Roll 1d6.
- If the roll is 1 or more, the victim pays 4 shells to the raider.`;
const WAGES = "Every day, each player gains 3 hats.";
const FLARE = `Every day:
- Roll 1d6.
- If the roll is 1 or more, each player loses 2 shells.`;

/** Adopts each rule under its name. `story` is what has happened since. */
async function playing(rules) {
  const game = emptyWorld();
  await deal(game, { shell: [50, 50, 50, 50] });
  for (const [name, text] of Object.entries(rules)) await adopt(game, name, asRules([text]));
  const sentences = game.status().rules.flatMap((rule) => rule.sentences);
  expect(sentences.filter(({ status }) => status !== "enforced")).toEqual([]);
  const start = game.now;
  const entries = () => chronicle(game.keeper.game, start);
  const faces = () => game.events().flatMap(({ type, data }) => (type === "dice-rolled" ? data.faces : []));
  return { game, entries, faces, story: () => entries().map(({ text }) => text) };
}

async function adopt(game, name, text, vote = "for") {
  const thread = await game.putToVote("Ada", text, name);
  for (const voter of ["Ada", "Bo", "Cy", "Di"]) await game.reply(voter, thread, `I vote ${vote}.`);
}

test("a raid is one entry: who, the roll, what came of it, and the rule by its name", async () => {
  const { game, entries, faces } = await playing({ Piracy: PIRACY });
  const before = game.events().length;
  await plays(game, "Ada", "I raid Bo.");
  const text = `Ada raided Bo, rolled a ${faces()[0]}, and took 4 shells (Piracy).`;
  expect(entries()).toMatchObject([
    { kind: "move", text, actor: "Ada", touches: ["Bo"], hasRoll: true, rules: [4] },
  ]);
  expect(chronicleOf(game.keeper.game, game.events().slice(before))).toEqual(entries());
});

test("two raids in one mail each keep their own roll and victim", async () => {
  const { game, story, faces } = await playing({ Piracy: PIRACY });
  await plays(game, "Ada", "I raid Bo. I raid Cy.");
  expect(story()).toEqual(
    ["Bo", "Cy"].map(
      (name, index) => `Ada raided ${name}, rolled a ${faces()[index]}, and took 4 shells (Piracy).`,
    ),
  );
});

test("a purchase, a making and a gift are one entry each, with the price", async () => {
  const { game, story } = await playing({
    Shop: `${SHOP} Hats are transferable.`,
    Shipyard: "A ship is a kind of thing. A player may build a ship for 10 shells.",
  });
  await plays(game, "Bo", "I buy a hat. I build a ship named Wren. I give Cy 1 hat.");
  expect(story()).toEqual([
    "Bo bought 1 hat for 2 shells (Shop).",
    "Bo built a ship named Wren for 10 shells (Shipyard).",
    "Bo gave Cy 1 hat (Shop).",
  ]);
});

test("a proposal's result and its changes are one entry, and a rejection is told", async () => {
  const { game, entries } = await playing({ Wages: WAGES, Tides: TIDE });
  await adopt(game, "Tidy", "Repeal rule 4.\n\nRepeal rule 5.");
  await adopt(game, "Folly", asRules([CURSED]), "against");
  expect(entries().filter(({ kind }) => kind !== "move")).toMatchObject([
    {
      kind: "rule",
      rules: [4, 5],
      text: "Ada's proposal #3 (Tidy) was accepted, with 4 for and 0 against. It repealed rule 4 (Wages) and rule 5 (Tides).",
    },
    { kind: "result", text: "Ada's proposal #4 (Folly) was rejected, with 0 for and 4 against." },
  ]);
});

test("what the clock sets off stands apart from daily pay, and both are summed over a long stretch", async () => {
  const { game, entries, story, faces } = await playing({ Wages: WAGES, "Solar Flare": FLARE });
  game.wait(DAY);
  expect(entries()).toMatchObject([
    { kind: "routine", text: "Everyone gained 3 hats (Wages)." },
    { kind: "happening", text: `The bot rolled a ${faces()[0]}, and everyone lost 2 shells (Solar Flare).` },
  ]);
  game.wait(9 * DAY);
  expect(story()).toEqual([
    "Everyone gained 30 hats (Wages).",
    "The bot rolled 10 times, and everyone lost 20 shells (Solar Flare).",
  ]);
});

test("a rule's payment from one to another is told once", async () => {
  const { game, story } = await playing({ Tribute: "Every day, Bo pays 2 shells to the Captain." });
  game.wait(DAY);
  expect(story()).toEqual(["Bo paid Ada 2 shells (Tribute)."]);
});

test("what different rules do to a player in one move is not netted", async () => {
  const { game, story } = await playing({
    Mining: "A player may dig. Whenever a player digs, they gain 2 shells.",
    "The Sea Chest":
      "There is a fund called the Sea Chest. Whenever a player digs, they pay 2 shells to the Sea Chest.",
  });
  await plays(game, "Bo", "I dig.");
  expect(story()).toEqual(["Bo dug, gained 2 shells, and paid the Sea Chest 2 (Mining)."]);
});

test("several rules are cited apart", async () => {
  const { game, story } = await playing({
    "Pick and Shovel": "A player may dig. Whenever a player digs, they gain 3 shells.",
    Wear: "Whenever a player digs, they lose 1 shell.",
  });
  await plays(game, "Bo", "I dig.");
  expect(story()).toEqual(["Bo dug, gained 3 shells, and lost 1 shell (Pick and Shovel; Wear)."]);
});

test("a position that passes round is routine, and is summed up by where it ended", async () => {
  const { game, entries } = await playing({
    "The Lookout": "There is a position called the Lookout. The Lookout rotates every day.",
  });
  game.wait(7 * DAY);
  const { holder } = game.events().findLast(({ type }) => type === "seat-changed").data;
  expect(entries()).toMatchObject([
    { kind: "routine", text: `The position of Lookout changed hands 7 times, ending with ${holder}.` },
  ]);
});

test("a roll that changes nothing is routine", async () => {
  const { game, entries, faces } = await playing({ Calm: FLARE.replace("1 or more", "7 or more") });
  game.wait(DAY);
  expect(entries()).toMatchObject([
    { kind: "routine", text: `The bot rolled a ${faces()[0]}, to no visible effect (Calm).` },
  ]);
});

test.each([
  ["Hats", "Everyone gained 3 hats."],
  ["The Hat", "Everyone gained 3 hats."],
  ["Gain", "Everyone gained 3 hats (Gain)."],
])("the title %s is cited only if the sentence lacks it", async (title, text) => {
  const { game, story } = await playing({ [title]: WAGES });
  game.wait(DAY);
  expect(story()).toEqual([text]);
});

test("a target is not named twice running", async () => {
  const { game, story } = await playing({
    Spot: "A player can be Marooned. A player may maroon another player. Whenever a player maroons another player, the target becomes Marooned.",
  });
  await plays(game, "Ada", "I maroon Di.");
  expect(story()).toEqual(["Ada marooned Di, who became Marooned (Spot)."]);
});

test("a repealed rule keeps its name", async () => {
  const { game, story } = await playing({ Shop: SHOP });
  await plays(game, "Bo", "I buy a hat.");
  await adopt(game, "Close", "Repeal rule 4.");
  expect(story()[0]).toBe("Bo bought 1 hat for 2 shells (Shop).");
});

test("the same plain move by several players is one entry", async () => {
  const { game, entries } = await playing({
    Mining: "A player may dig. Whenever a player digs, they gain 2 relics.",
  });
  for (const name of ["Ada", "Bo", "Ada", "Cy"]) await plays(game, name, "I dig.");
  expect(entries()).toMatchObject([
    {
      kind: "routine",
      actor: null,
      text: "Ada (twice), Bo and Cy dug; Ada gained 4 relics; Bo and Cy each gained 2 relics (Mining).",
    },
  ]);
});

test("a rule that fires a thousand times makes one line", async () => {
  const { game } = await playing({ Tides: `${TIDE} Every day, the Tide goes up by 1.` });
  const before = game.events().length;
  game.wait(DAY);
  const day = game.events().slice(before);
  const days = Array.from({ length: 1000 }, (_, index) =>
    day.map((event) => ({ ...event, at: event.at + index * DAY })),
  );
  expect(chronicleOf(game.keeper.game, days.flat()).map(({ text }) => text)).toEqual([
    "Over 1000 occasions, the Tide became 1.",
  ]);
});

function joinings(game, length) {
  return Array.from({ length }, (_, index) => ({
    type: "player-joined",
    at: game.now + index + 1,
    rule: null,
    data: { player: `P${index}`, addresses: [], isFounder: false },
  }));
}

test("too much to tell is cut down, and the results are kept", async () => {
  const { game } = await playing({ Tides: TIDE });
  const entries = chronicleOf(game.keeper.game, [...game.events(), ...joinings(game, 500)]);
  expect(entries).toHaveLength(200);
  expect(entries[0].text).toMatch(/^\d+ lesser or earlier entries are left out/);
  expect(entries[1].kind).toBe("rule");
});

test("routine pay gives way before a raid does", async () => {
  const { game } = await playing({ Piracy: PIRACY, Wages: WAGES });
  const before = game.events().length;
  await plays(game, "Ada", "I raid Bo.");
  game.wait(DAY);
  const kindsWith = (count) =>
    chronicleOf(game.keeper.game, [...game.events().slice(before), ...joinings(game, count)])
      .filter(({ text }) => /raided|hats/.test(text))
      .map(({ kind }) => kind);
  await plays(game, "Cy", "I roll 1d6.");
  expect([kindsWith(0), kindsWith(198)]).toEqual([["move", "routine"], ["move"]]);
});

test("a digest tells once of a proposal that was made and decided since the last", async () => {
  const game = emptyWorld();
  await adopt(game, "Wages", asRules([WAGES]));
  await adopt(game, "Tides", asRules([TIDE]), "against");
  await game.propose("Bo", asRules([FLARE]), "Flare");
  const { text } = game.wait(DAY).find(({ subject }) => subject.includes("digest"));
  expect(text).toMatch(/#1 \(Wages\) was accepted.*#2 \(Tides\) was rejected.*Bo made proposal #3/);
  expect(text).not.toContain("Ada made");
});

test("a secret move is not told, and its effect is not pinned on its maker's public move", async () => {
  const { game, entries } = await playing({
    Intrigue:
      "A player may dance. A player may poison another player. Poisoning is secret. Whenever a player poisons another player (the victim), the victim loses 3 shells.",
  });
  expect((await game.whisper("Ada", "I dance. I poison Bo.")).outcome).toBe("played");
  expect(entries()).toMatchObject([
    { text: "Ada danced (Intrigue).", touches: [] },
    { text: "Bo lost 3 shells (Intrigue).", actor: null },
  ]);
});

test("a stretch holds what came after its start, up to its end", async () => {
  const { game } = await playing({ Piracy: PIRACY });
  const times = [];
  for (const name of ["Bo", "Cy", "Di"]) {
    await plays(game, name, "I raid Ada.");
    times.push(game.now);
  }
  expect(chronicle(game.keeper.game, times[0], times[1]).map(({ actor }) => actor)).toEqual(["Cy"]);
});

test.each([
  ["0.1.0/games/harbour", /^Cy saluted Di, paid Di 2 points, and gained 1 penny/],
  ["0.2.0/games/isles", /^Bo travelled to the Reef and paid Ada 2 shells/],
])("the events of %s are told too", (name, line) => {
  const { keeper, store } = openGame(unpack(join(RECORDS, name), scratchFolder()));
  onTestFinished(() => store.close());
  expect(chronicle(keeper.game, 0).map(({ text }) => text)).toContainEqual(expect.stringMatching(line));
});

test("status tells what happened lately", async () => {
  const { game } = await playing({ Shop: SHOP });
  await plays(game, "Bo", "I buy a hat.");
  expect((await game.whisper("Cy", "status")).receipt).toMatch(
    /Lately.*Bo bought 1 hat for 2 shells \(Shop\)/,
  );
});
