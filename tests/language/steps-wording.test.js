import { expect, test } from "vitest";
import { readTexts } from "../../src/engine/law/read-rules.ts";
import { registry } from "../../src/mechanics/registry.ts";
import { print } from "../../src/language/print/statements.ts";
import { plainVoice } from "../../src/language/print/voice.ts";
import { vocabulary } from "../phrasebook/vocabulary.js";

const voice = plainVoice(registry.natives, vocabulary);
const read = (text) => readTexts(registry, [{ text, before: [] }], vocabulary)[0];
const programsIn = (text) => read(text).flatMap(({ clauses }) => clauses.map(({ data }) => data));

test.each([
  "When this rule takes effect, each player with a ship gains 5 points.",
  "Whenever a player dances or salutes another player, they gain 1 point.",
  "Whenever a player dances, becomes Cursed or robs another player while it is Sunday, they gain 1 point.",
  "Whenever a ship is made or a ship is destroyed, its owner gains 1 point.",
  "Whenever a player salutes another player, roll 1d6, and if the roll is 5 or more, the salute succeeds.",
  "Whenever a Cursed player's salute fails, the target gains 1 point.",
  'Whenever a player dances, the bot announces "The floor shakes. Mind your step..."',
  "Every Monday, the bot tells the Treasurer the number of Cursed players.",
  "Every Monday, the bot tells each player their Trade.",
  "Every Monday, the bot announces the names of the Cursed players and the Tide goes up by 1.",
  "Whenever a player salutes another player, the target chooses Swords, Pistols or a Duel of Wits within 2 days, and if the choice is Swords, the target gains 1 point.",
  "Every day, for each player: they choose rock, paper or scissors within 1 day; then if they chose rock, they gain 1 point.",
  "Every day, each player gains a ship with a Hull of 1.",
  "Every day, 2 ships with a Hull of 1d6 are made.",
  "Whenever a ship with a Hull of at least 2 is destroyed, its owner gains 2 points.",
  "Whenever a player dances, they take a random ship, and if that ship's Hull is 2 or more, they gain 1 point.",
  "Whenever a player dances, they gain a ship; then its Hull goes up by 1.",
  "Whenever a player dances, if they are Cursed, it fails; otherwise, it succeeds.",
  "Every day, each player's Trade is set at random.",
])("%s", (text) => {
  const programs = programsIn(text);
  expect(programs, read(text)[0].problem).not.toEqual([]);
  for (const program of programs)
    expect(programsIn(print(program, voice)), print(program, voice)).toEqual([program]);
});

test.each([
  ["a proposal passes or fails", "a proposal passes", "a proposal fails"],
  ["a ship is made or destroyed", "a ship is made", "a ship is destroyed"],
  ["a salute succeeds or fails", "a salute succeeds", "a salute fails"],
  ["a player robs or salutes Bo", "a player robs Bo", "a player salutes Bo"],
])("whenever %s is a trigger for each", (joined, ...cues) => {
  const on = (cue) => programsIn(`Whenever ${cue}, each player gains 1 point.`);
  expect(on(joined)).toHaveLength(cues.length);
  expect(on(joined)).toEqual(cues.flatMap(on));
});

test.each([
  ["Whenever a player dances, the salute succeeds.", "there is no salute here"],
  ["Every day, Bo chooses Tea or Tea within 1 day.", "the same choice twice"],
  [
    "Every day, Bo chooses Tea or Milk within 1 day; then if the choice is Gin, Bo gains 1 point.",
    "no choice of Gin",
  ],
  ["Whenever a player robs or salutes another player, that player gains 1 point.", "either of two players"],
  ["Every day, each player takes a random ship; then that ship is destroyed.", "no ship has a part"],
])("%s has no meaning", (text, why) => {
  expect(read(text)[0].problem).toContain(why);
});
