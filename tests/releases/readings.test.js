// A text that a release read must still mean what its stored clauses do. Never remake a release's records.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadEngine, readerOf, readLines, RECORDS } from "./engine.js";

const engine = await loadEngine();
const read = readerOf(engine);

// sentences.test.js holds the records of 0.1.0, which had no programs.
test.each(readdirSync(RECORDS).filter((version) => version !== "0.1.0"))(
  "as release %s read it",
  (version) => {
    for (const { sentence, order, isAlone, clauses } of readLines(join(RECORDS, version, "readings.jsonl"))) {
      const forms = (order ? engine.ordersOf : engine.clausesOf)(engine.registry);
      const meaning = (clause) => {
        const { type, value } = forms.meaningOf(clause);
        return [type.name, value];
      };
      const now = order ? read.order(order) : (isAlone ? read.alone : read.sentence)(sentence);
      expect(now.map(meaning), sentence ?? order).toMatchObject(clauses.map(meaning));
    }
  },
);
