import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readRuleset } from "../../src/rulesets/read.ts";
import { awkwardText } from "./arbitraries.js";
import { fixture, read, texts } from "./helpers.js";

const titles = (content) => read(content).rules.map((rule) => rule.versions[0].title);
const LONG = "A player who forgets to vote before the week is out must read rule";

describe("a graveyard", () => {
  const { heading, rules, nextNumber } = read(fixture("graveyard.txt"));
  const rule = (number) => rules.find((each) => each.number === number);

  test("has a heading, a preamble and a next number", () => {
    expect(heading).toBe("Lighthouse Nomic\nKept by Zoë since the winter.");
    expect(rules.map((each) => each.number)).toEqual([null, null, 1, 4, 7, 9]);
    expect(nextNumber).toBe(20);
  });

  test("keeps every version", () => {
    expect(rule(1)).toEqual({
      number: 1,
      creator: null,
      line: 11,
      versions: [
        {
          change: "initial",
          title: "Changing the rules",
          text: "A proposal passes when everyone agrees.",
          by: null,
          on: null,
        },
        {
          change: "amended",
          title: null,
          text: `A proposal passes when most players agree, and the count of objections is reset to 0. The keeper's word is "final".`,
          by: "Zoë Marsh",
          on: "2002-01-11",
        },
      ],
    });
  });

  test("gives a repeal the rule's last text", () => {
    expect(rule(4).versions[1]).toMatchObject({
      change: "repealed",
      by: "Cy",
      text: "The lamp is lit at dusk.",
    });
  });

  test("credits a rule to whoever created it", () => {
    expect([rule(4).creator, rule(7).creator, rule(9).creator]).toEqual(["Bo", null, "Cy"]);
  });

  test("tells a bare rule from a list within a rule", () => {
    expect(rule(7).versions[0].text).toBe("Gulls may not vote.");
    expect(rule(9).versions[0].text).toBe("The keeper must:\n1. trim the wick;\n2. wind the clock.");
  });
});

describe("a numbered list", () => {
  test("leaves out empty numbers, captions and the repeated title", () => {
    expect(texts(fixture("handout.txt"))).toEqual({
      1: "The youngest player starts",
      2: "On a turn, a player may:\n- add a rule\n- strike a rule out",
      3: "A tie is settled by a coin.",
    });
    expect(read(fixture("handout.txt")).nextNumber).toBe(4);
  });

  test.each([
    ["brackets and bold", "1) Sing.\n**2.** Bow.", { 1: "Sing.", 2: "Bow." }],
    ["aligned numbers", " 9. Sing.\n10. Bow.", { 9: "Sing.", 10: "Bow." }],
    ["text below its number", "1.\nSing.\n\n2.\n\nObey the rules", { 1: "Sing.", 2: "Obey the rules" }],
    ["an indented list", "1. Do:\n   1. a\n   2. b\n2. Bow.", { 1: "Do:\n1. a\n2. b", 2: "Bow." }],
    ["a flush list", "7. Do:\n1. a\n2. b\n8. Bow.", { 7: "Do:\n1. a\n2. b", 8: "Bow." }],
    ["a wrapped number", `1. ${LONG}\n40. Aloud.\n2. Bow.`, { 1: `${LONG} 40. Aloud.`, 2: "Bow." }],
    ["a wrapped last word", "1. Play to\n50.", { 1: "Play to 50." }],
    ["a section caption", "101. Sing.\n\nMutable Rules\n\n201. Bow.", { 101: "Sing.", 201: "Bow." }],
    ["a name set apart", "1. It is called:\n\nHat Nomic", { 1: "It is called:\n\nHat Nomic" }],
  ])("may have %s", (_name, content, expected) => {
    expect(texts(content)).toEqual(expected);
  });
});

describe("headings", () => {
  test("in Markdown give titles, and sections are not text", () => {
    expect(texts(fixture("headings.md"))).toEqual({
      101: "Players keep to the rules in force.",
      201: "Each autumn a player picks one:\n\n1. apples\n2. pears",
    });
    expect(titles(fixture("headings.md"))).toEqual(["Immutable", "Harvest"]);
  });

  test.each([
    ["Rule 5\nSing, as in\nRule 9.\nRule 9 applies.", null, "Sing, as in Rule 9. Rule 9 applies."],
    ["Rule 5\n------\nSing.", null, "Sing."],
    ["# 2026 Nomic\n## 1. Basics\n### Rule 5: Song\nSing.", "Song", "Sing."],
    ["**Rule 5 - Song**\n\nSing.", "Song", "Sing."],
    ["Rule 5: Players sing\nevery day.", null, "Players sing every day."],
  ])("%j is rule 5", (content, title, text) => {
    expect(texts(content)).toEqual({ 5: text });
    expect(titles(content)).toEqual([title]);
  });
});

test("Agora's contents, categories, history and annotations are not rule text", () => {
  const listing = fixture("agora-full.txt");
  expect(texts(listing)).toEqual({
    101: "This is a game of changing the rules.\n\nBe kind to it.",
    2139: "The Clerk's report lists:\n\n1. the players, as described in Rule 101.",
  });
  expect(titles(listing)).toEqual(["The Game", "The Clerk"]);
  expect(read(listing).nextNumber).toBe(2701);
});

describe("however a file was saved", () => {
  const clean = fixture("graveyard.txt");

  test.each([
    ["CRLF", clean.replaceAll("\n", "\r\n")],
    ["CR", clean.replaceAll("\n", "\r")],
    ["a byte-order mark", `\ufeff${clean}`],
    ["UTF-16LE", Buffer.from(`\ufeff${clean}`, "utf16le")],
    ["UTF-16BE", Buffer.from(`\ufeff${clean}`, "utf16le").swap16()],
    ["an indent", clean.replace(/^/gm, "\t")],
    ["non-breaking spaces", clean.replaceAll(" ", "\u00a0")],
  ])("with %s it reads the same", (_name, content) => {
    expect(read(content)).toEqual(read(clean));
  });
});

test.each([
  ["nothing", " \n", null, "The file is empty"],
  ["a PDF", "%PDF-1.7\n1. Sing.", null, "Save the rules as plain text"],
  ["binary data", "1. Sing.\n2. B\0w.", 2, "plain text in UTF-8"],
  ["Windows-1250", Buffer.from("1. Sing.\r\n2. \xa3ukasz bows.", "latin1"), 2, "plain text in UTF-8"],
  ["Windows-1252", Buffer.from("1. Sing.\r2. Bow.\r3. Don\x92t.", "latin1"), 3, "plain text in UTF-8"],
  ["UTF-16 and no mark", Buffer.from("1. Sing.", "utf16le"), 1, "plain text in UTF-8"],
  ["half a character", Buffer.from("\ufeff1. Sing.\n2. Bow.", "utf16le").subarray(0, -1), 2, "UTF-8"],
  ["no numbers", "\nWe sing.", 2, "Start each rule on a new line"],
  ["only numbers", "1.\n2.", 1, "None of the numbers"],
  ["a repeated number", "1. Sing\n1. Dance\n2. Bow", 2, "Rule 1 is already on line 1"],
  ["an item or a rule", "2. Do:\n1. a\n2. b\n3. c", 4, "Indent the items"],
  ["a rule or a wrapped line", `1. ${LONG}\n40. Sing.`, 2, "Put a blank line before it"],
  ["a misspelt header", "1 - Initial Rule\nSing.\n2 - Craeted by Bo on 1/2/2002", 3, "header cannot be read"],
  ["a day-first date", "1 - Created by Bo on 18/1/2002\nSing.", 1, "month first"],
  ["versions newest first", "1 - Amended by Bo\nBow.\n1 - Initial Rule\nSing.", 3, "oldest first"],
  ["life after repeal", "1. Sing.\n1 - Repealed by Bo\n1 - Amended by Bo\nBow.", 3, "was repealed above"],
  ["a used next number", "Next rule number: 3\n3. Sing.", 1, "Make it 4 or more"],
  ["two next numbers", "Next rule number: 8\nNext rule number: 9\n3. Sing.", 2, "given twice"],
])("a file with %s gets the line and the fix", (_name, content, line, fix) => {
  expect(readRuleset(Buffer.from(content))).toEqual({
    ok: false,
    line,
    problem: expect.stringContaining(fix),
  });
});

test("any file gives rules or a problem", () => {
  const file = fc.oneof(
    fc.uint8Array(),
    awkwardText.map((text) => Buffer.from(text)),
  );
  fc.assert(
    fc.property(file, (bytes) => {
      const reading = readRuleset(bytes);
      expect((reading.ok ? reading.ruleset.rules : reading.problem).length).toBeGreaterThan(0);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test.each([
  [
    "bold numbers, after a list of players",
    "Players\n\n1. Ada\n2. Bo\n\n**101** *Obey*\n\nObey the rules.\n\n**102** *Turns*\n\nTake turns.\n",
    ["Obey the rules.", "Take turns."],
  ],
  [
    "bulleted headings",
    "* **Rule 101**\n\n  Obey the rules.\n\n* **Rule 102**\n\n  Take turns.\n",
    ["Obey the rules.", "Take turns."],
  ],
  [
    "bulleted headings over numbered lists",
    "* **Rule 101**\n\nA turn:\n\n1. Propose.\n2. Vote.\n\n* **Rule 102**\n\n1. Roll.\n",
    [expect.stringContaining("2. Vote."), "1. Roll."],
  ],
  [
    "numbered lists under Markdown headings",
    "## 101\n\nA turn:\n\n1. Propose.\n2. Vote.\n\n## 102\n\n1. Roll.\n2. Score.\n",
    [expect.stringContaining("2. Vote."), expect.stringContaining("2. Score.")],
  ],
])("rules with %s are read", (_, file, expected) => {
  expect(readRuleset(Buffer.from(file))).toMatchObject({
    ruleset: { rules: expected.map((text, index) => ({ number: 101 + index, versions: [{ text }] })) },
  });
});
