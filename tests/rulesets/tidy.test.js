import fc from "fast-check";
import { expect, test } from "vitest";
import { tidy } from "../../src/english/tidy.ts";
import { awkwardText } from "./arbitraries.js";

test.each([
  ["joins wrapped lines", "One\r\n   two  three\rfour", "One two three four"],
  ["separates paragraphs by one blank line", "\n\nOne.\n \n\n\nTwo.\n", "One.\n\nTwo."],
  ["straightens quotes and spaces", "“Bo’s”\u00a0hat\u200b\tfits", `"Bo's" hat fits`],
  ["drops terminal colours", "\x1b[1;32mHats\x1b[0m", "Hats"],
  ["composes accents", "Zoe\u0308", "Zoë"],
  ["keeps bullets", "Pick\n - a long\n   hat\n - a cap", "Pick\n- a long hat\n- a cap"],
  ["keeps lettered items", "Either\na) sing, or\nb) dance", "Either\na) sing, or\nb) dance"],
  ["keeps roman items", "Either\n(iv) sing, or\n(v) dance", "Either\n(iv) sing, or\n(v) dance"],
  ["keeps numbered items", "Steps\n1. sing\n2. dance", "Steps\n1. sing\n2. dance"],
  ["keeps a lone item after a colon", "Do this:\n1. sing", "Do this:\n1. sing"],
  ["joins a wrapped number", "It is reset to\n0. Play goes on.", "It is reset to 0. Play goes on."],
  [
    "joins a wrapped number in a list",
    "1. See rule\n40. Then sing\n2. Bow",
    "1. See rule 40. Then sing\n2. Bow",
  ],
  ["joins a wrapped dash", "Bo gains 2 points\n- unless it rains.", "Bo gains 2 points - unless it rains."],
  ["leaves quotations alone", "Bo wrote\n> one\n> two\nand left", "Bo wrote\n> one\n> two\nand left"],
  ["leaves dividers alone", "Above\n---\nbelow", "Above\n---\nbelow"],
])("%s", (_name, text, tidied) => {
  expect(tidy(text)).toBe(tidied);
});

test("tidying twice changes nothing more", () => {
  fc.assert(
    fc.property(awkwardText, (text) => {
      expect(tidy(tidy(text))).toBe(tidy(text));
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test.each([" ", "\n", "- a\n", "7. a\n", "-", "\u0301\u0323"])("keeps up with a flood of %j", (piece) => {
  const started = performance.now();
  tidy(`a${piece.repeat(200_000)}a`);
  expect(performance.now() - started).toBeLessThan(10_000);
});
