// An error names its cause, and a fault in one sentence leaves its unrelated neighbours alone.
import { expect, test } from "vitest";
import { drafted, meaningOf, report } from "../drafting/helpers.js";
import { all, CURSED, emptyWorld, plays, shells, world } from "./world.js";

const unread = (text) => report(emptyWorld(), text).sentences.filter(({ enforced }) => !enforced);
const DIG = "A player may dig.";

test.each([
  ["When this rule takes effect:\n- Each player smugly gains 1 hat.", /in the step.*"smugly"/],
  [
    "Whenever a player digs:\n- If they are not Cursed, that player gains 1 hat.\n- Otherwise, they smugly lose 1 hat.",
    /in the step.*"smugly"/,
  ],
  [
    "Whenever a player smugly digs:\n- They gain 1 hat.\n- If they are Cursed, they gain 1 seal.\n- Otherwise, they gain 1 shell.",
    /in the heading.*"smugly"/,
  ],
  ["A player may not sniff at a hat that they own.", /reading stopped/],
  ["A player can be Retired. A player may retire. A Retired player may not become smug.", /"smug"/],
  ["A player may stand, if they are Cursed.", /its own use for "stand"/],
  ["A player may pay homage once a day.", /its own use for "pay".*needs another verb/],
  ...["go fishing", "go to sleep", "make tea", "set sail"].map((name) => [
    `A player may ${name} once a day.`,
    new RegExp(`^"${name}" cannot name a move`),
  ]),
])("%j is the only fault in its rule", (text, reason) => {
  const faults = unread(
    `${CURSED} ${DIG} Every day, each player gains 1 relic. ${text}\n\nA player may sing.`,
  );
  expect(faults.map((fault) => fault.reason)).toEqual([expect.stringMatching(reason)]);
});

test("a sentence that needs a name from a qualified one is told so", () => {
  const faults = unread(
    "A player can be Retired. A player may retire. Whenever a player retires, they become Retired.\n\nA Retired player may not retire smugly.",
  );
  expect(faults.map(({ reason }) => reason)).toEqual([
    expect.stringContaining("qualifies it"),
    expect.stringMatching(/qualifies it|needs "retire"/),
    expect.stringContaining('"smugly"'),
  ]);
});

test("a ban on becoming something still holds back what would make it so", () => {
  const [first] = unread(`${CURSED} Every day, Bo becomes Cursed.\n\nNobody may become Cursed in winter.`);
  expect(first.reason).toContain("qualifies it");
});

test("the names that are shown for a move all run", () => {
  const names = [
    ...unread("A player may go fishing.")[0]
      .reason.split(" as in ")[1]
      .matchAll(/"(.*?)"/g),
  ];
  expect(names).toHaveLength(3);
  for (const [, name] of names) expect(unread(`A player may ${name} once a day.`)).toEqual([]);
});

test.each([
  ["Each player gains 1 hat every Friday.", "\n"],
  ["They also gain 1 seal.", " "],
  ["What luck.", " "],
])("after a list, %j is shown where it runs", async (line, gap) => {
  const steps = "Whenever a player digs:\n- Roll 1d6.\n- If the roll is 6, they gain\n5 shells.";
  const { letters } = await emptyWorld().whisper(
    "Bo",
    `Create a new rule:\n${DIG} ${steps}\n${line}`,
    "Draft: Dig",
  );
  const shown = letters[0].plain.replace(/\n +/g, "\n");
  expect(shown).toContain(`- If the roll is 6, they gain 5 shells.${gap}${line}`);
});

test("a step with no cue is told so", () => {
  expect(unread("Create a new rule:\nThe Captain loses 2 shells.")[0].reason).toContain("but not when");
});

test.each([
  "they gain 1 hat, lose 2 shells, and become Cursed",
  "they gain 1 hat, they lose 2 shells, and they become Cursed",
  "they gain 1 hat, they lose 2 shells and become Cursed",
  "they gain 1 hat, that player loses 2 shells, they become Cursed",
])("%j is three effects", (steps) => {
  const meaning = (text) => meaningOf(emptyWorld(), `${CURSED} ${DIG} Whenever a player digs, ${text}.`);
  expect(meaning(steps)).toBe(meaning("they gain 1 hat and lose 2 shells and become Cursed"));
});

test('an "if" in a heading covers the whole list, and is tested once', async () => {
  const game = await world([
    `${DIG}\nWhenever a player digs, if they have fewer than 1 hat:\n- They gain 1 hat.\n- They gain 2 shells.`,
  ]);
  await plays(game, "Bo", "I dig.");
  await plays(game, "Bo", "I dig.");
  expect([all(game, "hat")[1], shells(game)[1]]).toEqual([1, 2]);
});

test('a player can "back" another, and be "Next"', async () => {
  const game = await world([
    "A player can be Next. A player may back another player. Whenever a player backs another player, the target becomes Next.",
    "Whenever a player becomes Next, they gain 1 shell.",
  ]);
  await plays(game, "Bo", "I back Cy.");
  expect(shells(game)).toEqual([0, 0, 1, 0]);
});

test("what is made below a mark, or destroyed above it, has not fallen", async () => {
  const game = await world([
    "A ship is a kind of thing. Each ship has a Hull, which is a number. A player may build a ship.",
    "A player may mend a ship. Whenever a player mends a ship, its Hull goes up by 3.",
    "A player may ram a ship. Whenever a player rams a ship, its Hull goes down by 1.",
    "A player may burn a ship. Whenever a player burns a ship, it is destroyed.",
    "Whenever a ship's Hull falls below 3, Di gains 1 shell.",
  ]);
  const paid = [];
  for (const move of [
    "build a ship",
    "mend ship 1",
    "ram ship 1",
    "ram ship 1",
    "mend ship 1",
    "burn ship 1",
  ]) {
    await plays(game, "Bo", `I ${move}.`);
    paid.push(shells(game)[3]);
  }
  expect(paid).toEqual([0, 0, 1, 1, 1, 1]);
});

test("a trial's step is played by the player whom it names, or by nobody", async () => {
  const receipt = await drafted(
    emptyWorld(),
    `${DIG} Whenever a player digs, they gain 7 hats.\n\nTry:\nBo, to the bot: I dig.\nZed: I dig.`,
  );
  expect(receipt).toContain('No player is called "Zed"');
  expect(receipt).toMatch(/By the end, [^.]*Bo[^.;]* 7 hats/);
  expect(receipt).not.toMatch(/Ada[^.;]* 7 hats/);
});
