// A text that a release read must still mean what its stored clauses do. Never remake a release's records.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { clausesOf } from "../../src/engine/law/forms.ts";
import { ordersOf } from "../../src/engine/law/order-type.ts";
import { registry } from "../../src/mechanics/registry.ts";
import { readNow } from "./reader.js";
import { readLines, RECORDS } from "./records.js";

// sentences.test.js holds the records of 0.1.0, which had no programs.
test.each(readdirSync(RECORDS).filter((version) => version !== "0.1.0"))(
  "as release %s read it",
  (version) => {
    for (const { sentence, order, isAlone, clauses } of readLines(join(RECORDS, version, "readings.jsonl"))) {
      const forms = (order ? ordersOf : clausesOf)(registry);
      const meaning = (clause) => {
        const { type, value } = forms.meaningOf(clause);
        return [type.name, value];
      };
      const now = readNow({ sentence, order, isAlone });
      expect(now.map(meaning), sentence ?? order).toMatchObject(clauses.map(meaning));
    }
  },
);
