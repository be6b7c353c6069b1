// A sentence that a release read must still be read, and do the same. Never remake a release's records.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { ordersOf } from "../../src/engine/law/order-type.ts";
import { clausesOf } from "../../src/engine/law/forms.ts";
import { registry } from "../../src/mechanics/registry.ts";
import { readNow } from "./reader.js";
import { readLines, RECORDS } from "./records.js";
import { hasBehaviour, scenarioIn } from "./scenario.js";

const textOf = ({ sentence, order }) => sentence ?? order;

/** What only a rule adopted since 0.2.0 is read to say: that "pays" is a price, and "a hat" each of several. */
const ADDED_SINCE = ["isPrice", "isOfEach"];

/** The one exception: 0.1.0 paid once for "a hat" however many were bought, and a rule adopted now pays for each. */
const forEachHat = (line) =>
  line.replace(/^(30 Ed: I buy 2 hats\. => played, Ed -80 Noggin, Ed \+2 hat)(, Ada \+\d+ \w+\*)$/, "$1$2$2");

let folder, scenario;
beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), "nomicbot-"));
  scenario = scenarioIn(folder);
});
afterAll(() => rmSync(folder, { recursive: true }));

describe("release 0.1.0", () => {
  const pathOf = (name) => join(RECORDS, "0.1.0", name);
  const { baseline, changes } = JSON.parse(readFileSync(pathOf("behaviour.json"), "utf8"));
  const acting = readLines(pathOf("sentences.jsonl")).filter(hasBehaviour);

  test.each(["sentences.jsonl", "breadth.jsonl"])("all of %s is still read", (name) => {
    const unread = readLines(pathOf(name)).filter((reading) => readNow(reading).length === 0);
    expect(unread.map(textOf)).toEqual([]);
  });

  test("the scenario goes as it did with no sentence", () => {
    expect(scenario.baseline).toEqual(baseline);
  });

  test.each(acting.map((reading) => [textOf(reading), reading]))("%s", (text, reading) => {
    expect(changes[text]).not.toHaveLength(0);
    expect(scenario.behaviourOf(reading)).toEqual(changes[text].map(forEachHat));
  });
});

test("a stored clause of 0.1.0 becomes the program that its sentence is now read as", () => {
  // Holdings are whole numbers, and "no hats" has come to take in debts.
  const plain = ({ type, value }) =>
    JSON.stringify([type.name, value], (key, field) => (ADDED_SINCE.includes(key) ? undefined : field))
      .replaceAll(
        '"exactly","value":{"kind":"number","number":0}',
        '"at most","value":{"kind":"number","number":0}',
      )
      .replace(
        /"more than"(,"value":\{"kind":"number","number":)(\d+)/g,
        (_, key, mark) => `"at least"${key}${Number(mark) + 1}`,
      );
  const readings = ["sentences.jsonl", "breadth.jsonl"].flatMap((name) =>
    readLines(join(RECORDS, "0.1.0", name)),
  );
  for (const { sentence, order, clauses } of readings) {
    const meaning = (clause) =>
      plain(order ? ordersOf(registry).meaningOf(clause) : clausesOf(registry).meaningOf(clause));
    const now = readNow({ sentence, order });
    // A title that 0.1.0 stored is a position like any other. One that is adopted now opens no election.
    const isTitle = sentence === "There is a title called the Jester.";
    const asNow = (clause) =>
      isTitle && clause.type === "position" ? { ...clause, data: { ...clause.data, isTitle } } : clause;
    expect(now.map(meaning), sentence ?? order).toEqual(clauses.map(asNow).map(meaning));
  }
});
