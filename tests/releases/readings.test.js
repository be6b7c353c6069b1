// A text that a release read must still mean what its stored clauses do. Never remake a release's records.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { meaningsOf, readNow, upgraded } from "./reader.js";
import { readLines, RECORDS } from "./records.js";

/** The one exception: a secret that is adopted now is guarded. */
const guarded = (meanings) =>
  JSON.parse(JSON.stringify(meanings).replaceAll('"isGuarded":false', '"isGuarded":true'));

// sentences.test.js holds the records of 0.1.0, which had no programs.
test.each(readdirSync(RECORDS).filter((version) => version !== "0.1.0"))(
  "as release %s read it",
  (version) => {
    for (const reading of readLines(join(RECORDS, version, "readings.jsonl")))
      expect(meaningsOf(reading, readNow(reading)), reading.sentence ?? reading.order).toMatchObject(
        guarded(meaningsOf(reading, upgraded(reading))),
      );
  },
);
