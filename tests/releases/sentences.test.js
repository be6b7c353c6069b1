// What 0.1.0 stored must do the same once it is upgraded. Never remake a release's records.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { meaningsOf, readNow, upgraded } from "./reader.js";
import { readLines, RECORDS } from "./records.js";
import { hasBehaviour, scenarioIn } from "./scenario.js";
import { oneOfEachShape, shapesOf } from "./shapes.js";

const pathOf = (name) => join(RECORDS, "0.1.0", name);
const readJson = (name) => JSON.parse(readFileSync(pathOf(name), "utf8"));
const textOf = ({ sentence, order }) => sentence ?? order;

const CORPUS = readLines(pathOf("sentences.jsonl"));
/** The templates' sentences stand for all that 0.1.0 could store. Their wordings need not be read today. */
const ALL = [...CORPUS, ...readLines(pathOf("breadth.jsonl"))];

test("every clause of 0.1.0 has a meaning once it is upgraded", () => {
  for (const reading of ALL)
    expect(() => meaningsOf(reading, upgraded(reading)), textOf(reading)).not.toThrow();
});

describe("once upgraded, a clause does what it did under 0.1.0", () => {
  const { baseline, changes: ofCorpus } = readJson("behaviour.json");
  const changes = { ...ofCorpus, ...readJson("breadth-behaviour.json") };
  const played = oneOfEachShape(ALL.filter((reading) => textOf(reading) in changes));

  let folder, scenario;
  beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), "nomicbot-"));
    scenario = scenarioIn(folder);
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  test("in a scenario that goes as it did without one", () => {
    expect(scenario.baseline).toEqual(baseline);
  });

  test("and no shape is left out", () => {
    expect(new Set(played.flatMap(shapesOf))).toEqual(new Set(ALL.filter(hasBehaviour).flatMap(shapesOf)));
  });

  test.each(played.map((reading) => [textOf(reading), reading]))("%s", (text, reading) => {
    expect(scenario.behaviourOf(reading)).toEqual(changes[text]);
  });
});

/** What only a rule adopted now is read to say: that "pays" is a price, "a hat" each of several, and a title unelected. */
const ADDED_SINCE = ["isPrice", "isOfEach", "isTitle"];

/** Holdings are whole numbers, and "no hats" has come to take in debts. */
const plain = (meaning) =>
  JSON.stringify(meaning, (key, field) => (ADDED_SINCE.includes(key) ? undefined : field))
    .replaceAll(
      '"exactly","value":{"kind":"number","number":0}',
      '"at most","value":{"kind":"number","number":0}',
    )
    .replace(
      /"more than"(,"value":\{"kind":"number","number":)(\d+)/g,
      (_, key, mark) => `"at least"${key}${Number(mark) + 1}`,
    );

test("a sentence of 0.1.0's corpus is now read as what its stored clause becomes", () => {
  for (const reading of CORPUS)
    expect(meaningsOf(reading, readNow(reading)).map(plain), textOf(reading)).toEqual(
      meaningsOf(reading, upgraded(reading)).map(plain),
    );
});
