import { describe, expect, test } from "vitest";
import { readRuleset } from "../../src/rulesets/read.ts";
import { read, texts } from "./helpers.js";

const PLAYERS =
  "Player List\n-----------\n1. Ada (@ada, 3 points)\n2. Bo\n\nImmutable Rules\n---------------\n\n";
const TURN = "A turn has parts.\n\n1. Propose.\n2. Vote.\n3. Score.";

describe.each([
  "**N** ",
  "**N.** ",
  "**N**. ",
  "**N:** ",
  "**N** - ",
  "__N__ ",
  "- **N** ",
  "**Rule N** ",
  "**N**\n\n",
  "## N\n",
  "## N/2\n",
  "## N(Immutable)\n",
  "## [N](rules/N.md)\n",
  '### <a name="N"></a>N\n',
])("rules headed %j", (form) => {
  const rule = (number, text) => `${form.replaceAll("N", number)}${text}\n\n`;

  test("are found after a numbered list of players", () => {
    const file = PLAYERS + rule(101, "Obey the\nrules.") + rule(102, "Sing.");
    expect(texts(file)).toEqual({ 101: "Obey the rules.", 102: "Sing." });
    expect(read(file).heading).toContain("2. Bo");
  });

  test.each([1, 301])("keep their unindented lists, from rule %i", (first) => {
    const file = rule(first, TURN) + rule(first + 1, TURN) + rule(first + 2, "Sing.");
    expect(texts(file)).toEqual({ [first]: TURN, [first + 1]: TURN, [first + 2]: "Sing." });
  });
});

test.each([
  ["plain numbers after the players", `${PLAYERS}1. Sing.\n2\\. Bow.`, { 1: "Sing.", 2: "Bow." }],
  [
    "rules about players",
    "Players\n\n1. Players sing.\n\nTurns\n\n10. Bow.",
    { 1: "Players sing.", 10: "Bow." },
  ],
  ["a bold title", "**7. Song** Sing.\n\n**8** Bow.", { 7: "**Song** Sing.", 8: "Bow." }],
  ["an amount in bold", "1. Sing.\n\n**10** points are won.", { 1: "Sing.\n\n**10** points are won." }],
  ["bold numbers with and without titles", "**7** *Song*\n\nSing.\n\n**8** Bow.", { 7: "Sing.", 8: "Bow." }],
  ["numbered sections", "## 1. Basics\n\n**101** Sing.\n\n**102** Bow.", { 101: "Sing.", 102: "Bow." }],
  ["histories", "## 7/1\nSing.\n\n#### *History*\n\n1. Enacted\n\n## 8/0\nBow.", { 7: "Sing.", 8: "Bow." }],
  ["bold items", "## 7: Song\n**1.** Sing.\n\n**2.** Bow.", { 7: "**1.** Sing.\n\n**2.** Bow." }],
  [
    "numbered subheadings",
    "## 301\n### 1. Song\nSing.\n## 302\n### 1. Bow\nBow.",
    { 301: "### 1. Song\nSing.", 302: "### 1. Bow\nBow." },
  ],
  ['one heading that says "Rule"', "## 301\nSing.\n## Rule 302\nBow.", { 301: "Sing.", 302: "Bow." }],
  [
    "a line that cites a rule",
    "## 301\nSing.\n## 302\nRule 301: it is void.",
    { 301: "Sing.", 302: "Rule 301: it is void." },
  ],
])("a file with %s gives all its rules, and no others", (_, file, expected) => {
  expect(texts(file)).toEqual(expected);
});

test("a caption makes bold-numbered rules immutable", () => {
  const { rules } = read(`${PLAYERS}**101** Obey.\n\nMutable Rules\n-------------\n\n**201** Sing.`);
  expect(rules).toMatchObject([{ isImmutable: true, versions: [{ text: "Obey." }] }, { number: 201 }]);
  expect(rules[1].isImmutable).toBeFalsy();
});

describe("a file that mixes styles", () => {
  const HEADINGS = [
    "Rule N\n",
    "## N (Immutable)\n",
    "### Rule N: Hats\n",
    "**N** *Hats*\n",
    "* **Rule N**\n",
  ];
  const OTHERS = ["N. ", "**N** ", "Rule N: ", "N - Initial Rule\n", "Rule N/2 (Power=1)\n"];
  // The graveyard format has no bold titles, so there "*Hats*" opens the text.
  const TEXTS = ["Sing.", "Bow.", "Wave."];

  /** Three rules in every arrangement of the styles, each with the texts that it should give. */
  const filesIn = (styles) =>
    [1, 101].flatMap((first) =>
      styles
        .flatMap((a) => styles.flatMap((b) => styles.map((c) => [a, b, c])))
        .map((forms) => [
          forms.map((form, at) => form.replace("N", first + at) + TEXTS[at]).join("\n\n"),
          Object.fromEntries(
            TEXTS.map((text, at) => [first + at, expect.stringMatching(`^(\\*Hats\\* )?${text}$`)]),
          ),
        ]),
    );

  test("of heading gives every rule", () => {
    for (const [file, expected] of filesIn(HEADINGS)) expect(texts(file), file).toEqual(expected);
  });

  test("of any format gives every rule, or is refused", () => {
    const accepted = filesIn([...HEADINGS, ...OTHERS]).filter(([file]) => readRuleset(Buffer.from(file)).ok);
    for (const [file, expected] of accepted) expect(texts(file), file).toEqual(expected);
  });

  test.each([
    ["a section or a rule", "Rule 101\nSing.\n\n## 200 Hats\nBow.\n\nRule 201\nWave."],
    ["a number out of order", "Rule 101\nSing.\n\n## 99\nBow."],
    ["a number used twice", "Rule 101\nSing.\n\n## 101 (Immutable)\nBow."],
    ["a list above its one heading", "Hat Nomic\n\n\n1. Sing.\n2. Bow.\n\n## 20\nWave."],
    ["an item or a rule", "Rule 101\nSing.\n\n102. Bow."],
  ])("is refused for %s, with the line and the fix", (_, file) => {
    expect(readRuleset(Buffer.from(file))).toEqual({
      ok: false,
      line: 4,
      problem: expect.stringContaining("write its number as theirs are written"),
    });
  });

  test.each([
    "## 1. Basics\nRead these.\n\nRule 101\nSing.\n\n## 2. Hats\nAnd these.\n\nRule 201\nBow.",
    "## 100 Basics\n\nRule 101\nSing.\n\n## 200 Hats\n\nRule 201\nBow.",
  ])("keeps the sections of %j from being rules", (file) => {
    expect(Object.keys(texts(file))).toEqual(["101", "201"]);
  });
});
