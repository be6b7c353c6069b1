// Prints the table of docs/measurements.md. Name measures to run only those: npm run bench -- backlog age
import { cpus } from "node:os";

const MEASURES = [
  "backlog",
  "latency",
  "age",
  "memory",
  "crowd",
  "scale",
  "growth",
  "watchers",
  "readers",
  "drafting",
];
const asked = process.argv.slice(2);
if (asked.some((name) => !MEASURES.includes(name))) {
  console.error(`The measures are ${MEASURES.join(", ")}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}\n`);
console.log("| Measure | nomicbot | Baseline | Ratio | Target |\n|---|---|---|---|---|");
for (const name of asked.length > 0 ? asked : MEASURES) {
  for await (const row of (await import(`./${name}.js`))[name]()) console.log(row);
}
