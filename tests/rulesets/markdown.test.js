import { describe, expect, test } from "vitest";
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
