// A text that a release read must still mean what its stored clauses do. Never remake a release's records.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { meaningsOf, readNow, upgraded } from "./reader.js";
import { hasOlderShapes, readLines, RECORDS } from "./records.js";

/** The one exception: a secret that is adopted now is guarded. */
const guarded = (meanings) =>
  JSON.parse(JSON.stringify(meanings).replaceAll('"isGuarded":false', '"isGuarded":true'));

// sentences.test.js holds the records of 0.1.0, which had no programs.
const VERSIONS = readdirSync(RECORDS).filter((version) => version !== "0.1.0");
const readingsOf = (version) => readLines(join(RECORDS, version, "readings.jsonl"));

test.each(VERSIONS.filter(hasOlderShapes))("as release %s read it, once that is upgraded", (version) => {
  for (const reading of readingsOf(version))
    expect(meaningsOf(reading, readNow(reading)), reading.sentence ?? reading.order).toMatchObject(
      guarded(meaningsOf(reading, upgraded(reading))),
    );
});

// The clauses themselves are compared, since a meaning leaves out any field that today's schema has dropped.
test.each(VERSIONS.filter((version) => !hasOlderShapes(version)))("as release %s read it", (version) => {
  for (const reading of readingsOf(version)) {
    const text = reading.sentence ?? reading.order;
    expect(readNow(reading), text).toMatchObject(reading.clauses);
    expect(() => meaningsOf(reading, reading.clauses), text).not.toThrow();
  }
});
