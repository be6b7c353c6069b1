import { expect, test } from "vitest";
import { phrasebookOf } from "../../src/engine/law/phrasebook.ts";
import { registry } from "../../src/mechanics/registry.ts";
import { vocabulary } from "../phrasebook/vocabulary.js";
import { emptyWorld } from "./world.js";

const draft = async (text) => (await emptyWorld().whisper("Bo", text, "Draft: Try")).receipt;

test.each([
  ["Every day, each player gleefully gains 2 shells.", "gleefully", "Every day, each player gains 2 shells."],
  ["Every day, the Captain recieves 2 hats.", "recieves", "Every day, the Captain receives 2 hats."],
  ["Every day, each player gains 1 hat if the moon is full.", "moon", "Every day, each player gains 1 hat."],
])("%j is told its word, and the nearest wording that runs", async (text, word, nearest) => {
  const receipt = await draft(text);
  expect(receipt).toContain(`no way for "${word}" to follow`);
  expect(receipt).toContain(`The nearest wording that runs is: "${nearest}"`);
  expect(receipt).not.toMatch(/a number|a player's name|that a rule (defines|allows)/);
});

test("the nearest wording never says the opposite", async () => {
  const receipt = await draft("Every day, each player hardly never gains 2 shells.");
  expect(receipt).toContain('"hardly"');
  expect(receipt).not.toContain("nearest wording");
});

test("a fault in a list names its step", async () => {
  expect(await draft("Every day:\n- Each player gains 1 hat.\n- The Captain smugly gains 2 shells.")).toMatch(
    /in the step "The Captain smugly gains 2 shells\.".*"smugly".*runs is: "The Captain gains 2 shells\."/,
  );
});

test("a time limit of no turns is told the range", async () => {
  expect(await draft("Every day, if Bo agrees within 0 turns, Bo gains 1 hat.")).toContain(
    "a period is from 1 to 1000 turns",
  );
});

test("an order names its word", async () => {
  expect(await draft("Give Bo 5 shiny shells.")).toMatch(/no way for "shiny".*runs is: "Give Bo 5 shells\."/);
});

test("a sentence with two meanings is told both", async () => {
  const receipt = await draft(
    "Every day, each player with more hats than the number of players with 1 seal and 1 relic gains 1 shell.",
  );
  const [, one, other] = /more than one way: as "(.*?)" or as "(.*?)"/.exec(receipt) ?? [];
  expect(one, receipt).not.toBe(other);
  for (const reading of [one, other]) expect(await draft(reading)).toContain("== The bot would enforce ==");
});

test.each([
  ["a name that is being coined", "Each player has a Mood, % which is a number.", "%"],
  ["a name of two words", "Every day, the Poor Bax gains 1 point.", "Bax"],
  ["the words after a cue", "Whenever a player dances, hastily they gain 1 point.", "hastily"],
  ["a time of day", "No player may dance after dark.", "dark"],
  ["a counted move", "A player may not % vote on their own proposal.", "%"],
])("in %s, the word that is blamed is the first that is wrong", (_, text, word) => {
  expect(phrasebookOf(registry).sayStop(text, vocabulary)).toContain(`no way for "${word}"`);
});

test("a quotation that is left open is said to be", async () => {
  expect(await draft('Every day, the bot announces "Good morning.')).toContain("is never closed");
});
