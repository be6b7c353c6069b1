// Records how a release reads its corpus and its examples, and what each does in the tests' fixed scenario.
// Usage: node scripts/record-sentences.js <built checkout of the release>
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { asLines, loadEngine, readerOf, RECORDS } from "../tests/releases/engine.js";
import { hasBehaviour, scenarioIn } from "../tests/releases/scenario.js";

if (!process.argv[2]) throw new Error("Give the path of a release's built checkout.");
const checkout = resolve(process.argv[2]);
const engine = await loadEngine(checkout);
const { clauses, occasions, orders } = engine.registry;
const read = readerOf(engine);

const examplesOf = ({ all }) => all.flatMap(({ examples }) => examples);
const corpus = readFileSync(join(checkout, "tests/fixtures/phrasebook/sentences.txt"), "utf8")
  .split("\n")
  .flatMap((line) => (line.includes(" => ") ? line.split(" => ")[0] : []));
const sentences = new Set([...corpus, ...examplesOf(clauses), ...examplesOf(occasions)]);
const readings = [
  ...[...sentences].map((sentence) => ({ sentence, clauses: read.sentence(sentence) })),
  ...examplesOf(orders).map((order) => ({ order, clauses: read.order(order) })),
].filter((reading) => reading.clauses.length > 0);

const scratch = mkdtempSync(join(tmpdir(), "nomicbot-sentences-"));
const { baseline, behaviourOf } = scenarioIn(engine, scratch);
const behaviours = readings
  .filter(hasBehaviour)
  .map((reading) => [reading.sentence ?? reading.order, behaviourOf(reading)]);
rmSync(scratch, { recursive: true });

const folder = join(RECORDS, engine.packageVersion());
mkdirSync(folder, { recursive: true });
writeFileSync(join(folder, "sentences.jsonl"), asLines(readings));
writeFileSync(
  join(folder, "behaviour.json"),
  `${JSON.stringify({ baseline, changes: Object.fromEntries(behaviours) }, null, 1)}\n`,
);
console.log(`${readings.length} readings, ${behaviours.length} with behaviour`);

const faults = [
  ...baseline.filter((line) => !/=> (played|waited|done)/.test(line)),
  ...behaviours.flatMap(([text, lines]) => (showsSomething(lines) ? [] : `${text} did nothing.`)),
];
if (faults.length > 0) throw new Error(faults.join("\n"));

/** A list of refusals would differ from the baseline even if the sentence were not read. */
function showsSomething(lines) {
  return lines.some((line) => /=> played|=> \w+, /.test(line));
}
