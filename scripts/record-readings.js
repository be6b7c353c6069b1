// Records how this release reads the examples, and the rules of the manual and of the tests' scripts.
// Run it once for each release, after `npm run build`.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { exportsOf } from "../dist/engine/exports.js";
import { clausesOf } from "../dist/engine/law/forms.js";
import { ordersOf } from "../dist/engine/law/order-type.js";
import { registry } from "../dist/mechanics/registry.js";
import { packageVersion } from "../dist/package-files.js";
import { readNow } from "../tests/releases/reader.js";
import { asLines, RECORDS } from "../tests/releases/records.js";

const textOf = (path) => readFileSync(new URL(`../${path}`, import.meta.url), "utf8");
const blocksIn = (paths, pattern) =>
  paths.flatMap((path) => [...textOf(path).matchAll(pattern)].map(([, block]) => block));
const examplesOf = (parts) => parts.flatMap(({ examples }) => examples);

const SCRIPTS = "tests/fixtures/scripts";
const GROUND =
  "There are currencies called shells, hats, biscuits, seals and relics. There is a position called the Captain.";
const worlds = [
  ...blocksIn(
    ["docs/phrasebook.md", "docs/worlds.md", "tests/fixtures/phrasebook/more-examples.md"],
    /```text rules\n([^`]*)\n```/g,
  ),
  ...blocksIn(
    readdirSync(new URL(`../${SCRIPTS}`, import.meta.url)).map((name) => `${SCRIPTS}/${name}`),
    /^# .*\n([^]*?)\n---\n/gm,
  ),
].map((text) => `${GROUND}\n\n${text}`);
const { occasions, acts } = exportsOf(registry);
const sentences = examplesOf([...clausesOf(registry).all, ...occasions, ...acts]);

const readings = [
  ...sentences.map((sentence) => ({ sentence })),
  ...examplesOf(ordersOf(registry).all).map((order) => ({ order })),
  ...worlds.map((sentence) => ({ sentence, isAlone: true })),
]
  .map((text) => ({ ...text, clauses: readNow(text) }))
  .filter(({ clauses }) => clauses.length > 0);
const folder = join(RECORDS, packageVersion());
mkdirSync(folder, { recursive: true });
writeFileSync(join(folder, "readings.jsonl"), asLines(readings), { flag: "wx" });
console.log(`${readings.length} readings, of ${readings.flatMap(({ clauses }) => clauses).length} clauses`);
