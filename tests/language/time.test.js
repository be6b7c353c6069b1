import { expect, test } from "vitest";
import { readTexts } from "../../src/engine/law/read-rules.ts";
import { registry } from "../../src/mechanics/registry.ts";
import { print } from "../../src/language/print/statements.ts";
import { plainVoice } from "../../src/language/print/voice.ts";
import { vocabulary } from "../phrasebook/vocabulary.js";
import { DAY } from "../support/game.js";
import { testScripts } from "./scripts.js";
import { emptyWorld, GROUND, plays, refusal, shells, world } from "./world.js";

testScripts("time");

const inDays = (game, days) =>
  new Date(game.now + days * DAY).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });

test("what is set for a date happens then, and once", async () => {
  const game = await world(["A player may dance."]);
  await game.adopt(
    `Create a new rule with the following text:\nOn ${inDays(game, 6)}, each player gains 5 shells.`,
  );
  await game.wait(2 * DAY);
  expect(shells(game)).toEqual([0, 0, 0, 0]);
  await game.wait(12 * DAY);
  expect(shells(game)).toEqual([5, 5, 5, 5]);
});

test("a founding rule's days are counted from the founding", async () => {
  const rules = [...GROUND, "A player may dance. No player may dance after Friday."];
  const game = emptyWorld({ rules: rules.map((text, index) => `${index + 1}. ${text}`).join("\n") });
  await plays(game, "Bo", "I dance.");
  await game.wait(4 * DAY);
  expect(await refusal(game, "Bo", "I dance.")).toContain("after 9 January 2026");
});

test("a random number keeps to its range, and is never above its top", async () => {
  const game = await world(
    [
      "A player may dance. Whenever a player dances, each player's shells are set to a random number from 2 to their hats.",
    ],
    { hat: [0, 2, 4, 0] },
  );
  const seen = new Set();
  for (let dances = 0; dances < 20; dances++) {
    await plays(game, "Bo", "I dance.");
    seen.add(shells(game).join(" "));
  }
  expect(seen).toEqual(new Set(["0 2 2 0", "0 2 3 0", "0 2 4 0"]));
});

test.each([
  "Every Monday, Thursday and Friday at 6pm, each player gains 1 point.",
  "Every weekday, each player gains 1 point.",
  "On the 22nd of each month, each player gains 1 point.",
  "On 1 March 2030, each player gains 5 points.",
  "Each player gains 5 points on 1 March 2030 at noon.",
  "At the end of 1 March 2030, each player gains 5 points.",
  "Every other vote, each Cursed or inactive player gains 1 point.",
  "Every turn, each Cursed Baker or Tinker gains 1 point.",
  "Each player at (2, 3, 0) gains 1 point every day.",
  "Whenever a player dances, each player at their grid cell gains 1 hat.",
  "Every day, each player gains points equal to a random number from 1 to their hats plus 1.",
  "Every round, each player who has danced in the last 2 rounds gains 1 point.",
  "Whenever a player dances, they become Cursed until Friday.",
  "Whenever a player dances, they become Cursed until noon.",
  "Whenever a player dances, they become Cursed until 18:00 on 1 March 2030.",
  "Whenever a player dances, they become Cursed until the end of the week.",
  "Whenever a player dances, they become Cursed until next month.",
  "Whenever a player dances, they become Cursed for the rest of the round.",
  "No player may dance after 1 March 2030.",
  "No player may dance between 1 March 2030 and 5 March 2030.",
  "A player may yodel until 1 March 2030.",
  "A player may yodel as many times a turn as they have hats.",
  "No player may dance more times a day than their hats plus 1, if it is Sunday.",
  "Whenever a player dances, they become Cursed until 1 March 2030.",
  "No player may dance if they are a Baker or Tinker.",
  "No player may dance on 1 March 2030.",
  "A player may yodel before noon.",
  "The Treasurer or a Baker may yodel once a turn.",
])("%s is said back in words that mean the same", (text) => {
  const programOf = (words) => {
    const [[sentence]] = readTexts(registry, [{ text: words, before: [] }], vocabulary);
    expect(sentence.clauses, `${words} ${sentence.problem}`).toHaveLength(1);
    return sentence.clauses[0].data;
  };
  const program = programOf(text);
  expect(programOf(print(program, plainVoice(registry.natives, vocabulary)))).toEqual(program);
});
