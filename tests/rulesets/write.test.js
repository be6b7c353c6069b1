import fc from "fast-check";
import { expect, test } from "vitest";
import { splitLines, tidy, tidyLine } from "../../src/english/tidy.ts";
import { writeRuleset } from "../../src/rulesets/write.ts";
import { awkwardName, awkwardText } from "./arbitraries.js";
import { fixture, read, withoutLines } from "./helpers.js";

const date = fc
  .date({ min: new Date("1982-01-01"), max: new Date("2200-01-01"), noInvalidDate: true })
  .map((day) => day.toISOString().slice(0, 10));

const version = (...changes) =>
  fc.record({
    text: awkwardText.map(tidy),
    title: fc.option(awkwardName),
    change: fc.constantFrom(...changes),
    by: fc.option(awkwardName),
    on: fc.option(date),
  });

const history = fc
  .tuple(version("initial", "created"), fc.array(version("amended"), { maxLength: 2 }), fc.boolean())
  .map(([first, amendments, isRepealed]) => {
    const versions = [first, ...amendments];
    return isRepealed ? [...versions, { ...versions.at(-1), change: "repealed" }] : versions;
  });

const heading = awkwardText.map((text) =>
  splitLines(text)
    .map(tidyLine)
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim(),
);

const ruleset = fc
  .tuple(
    heading,
    fc.array(fc.record({ creator: fc.option(awkwardName), versions: history }), {
      minLength: 1,
      maxLength: 4,
    }),
    fc.nat(2),
    fc.integer({ min: 1, max: 500 }),
  )
  .map(([text, rules, preambleLength, step]) => ({
    heading: text,
    rules: rules.map((rule, index) => ({ ...rule, number: index < preambleLength ? null : index * step })),
    nextNumber: rules.length * step,
  }));

test("any ruleset reads back the same", () => {
  fc.assert(
    fc.property(ruleset, (original) => {
      expect(withoutLines(read(writeRuleset(original)))).toEqual(original);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test.each(["graveyard.txt", "handout.txt", "headings.md", "agora-full.txt"])("%s survives export", (name) => {
  const original = read(fixture(name));
  expect(withoutLines(read(writeRuleset(original)))).toEqual(withoutLines(original));
});

test("the file is laid out for people", () => {
  const original = read(`Hat Nomic
4 - Created by Zoë on 1/11/2002
Title: Hats
Every player who has not voted by the end of the week is asked to wear a hat until the next vote.`);

  expect(writeRuleset(original)).toBe(`Hat Nomic

Next rule number: 5

4 - Created by Zoë on 2002-01-11 (Creator: Zoë)
Title: Hats
    Every player who has not voted by the end of the week is asked to wear a
    hat until the next vote.
`);
});
