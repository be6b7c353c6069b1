// Spells out breadth-templates.txt until each of its choices has been taken, and records a release's readings.
// Usage: node scripts/record-breadth.js <built checkout of the release>
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { asLines, loadEngine, readerOf, RECORDS } from "../tests/releases/engine.js";

if (!process.argv[2]) throw new Error("Give the path of a release's built checkout.");
const engine = await loadEngine(resolve(process.argv[2]));
const read = readerOf(engine);
const macros = new Map();

/** A choice is a list of options, each of whose parts is some text or a further choice. */
function parseChoice(symbols) {
  const options = [{ parts: [], uses: 0 }];
  for (let symbol = symbols.shift(); symbol && !")]".includes(symbol); symbol = symbols.shift()) {
    const { parts } = options.at(-1);
    if (symbol === "|") options.push({ parts: [], uses: 0 });
    else if (symbol === "(") parts.push(parseChoice(symbols));
    else if (symbol === "[") parts.push([{ parts: [], uses: 0 }, ...parseChoice(symbols)]);
    else if (!symbol.startsWith("$")) parts.push(symbol);
    else if (macros.has(symbol)) parts.push(macros.get(symbol));
    else throw new Error(`${symbol} is not defined.`);
  }
  return options;
}

const parse = (template) => parseChoice(template.match(/\$\w+|[()[\]|]|[^$()[\]|]+/g));
const isFresh = ({ parts, uses }) =>
  uses === 0 || parts.some((part) => Array.isArray(part) && part.some(isFresh));

function spell(choice) {
  if (typeof choice === "string") return choice;
  const option =
    choice.find(isFresh) ?? choice.reduce((least, next) => (next.uses < least.uses ? next : least));
  option.uses += 1;
  return option.parts.map(spell).join("");
}

function tidy(words) {
  const text = words
    .replace(/\s+/g, " ")
    .replace(/ ([,;])/g, "$1")
    .trim();
  return `${text[0].toUpperCase()}${text.slice(1)}.`.replaceAll("{", "(").replaceAll("}", ")");
}

const readings = new Map();
for (const line of readFileSync(new URL("breadth-templates.txt", import.meta.url), "utf8").split("\n")) {
  const [, head, template] = /^(\$\w+|[a-z-]+): (.*)/.exec(line) ?? [];
  if (!head) continue;
  const choice = parse(template);
  if (head.startsWith("$")) macros.set(head, choice);
  else {
    const kind = head === "change-holdings" ? "order" : "sentence";
    while (choice.some(isFresh)) {
      const text = tidy(spell(choice));
      const clauses = read[kind](text);
      if (clauses[0]?.type === head) readings.set(text, { [kind]: text, clauses });
      else {
        console.error(`Not read as ${head}: ${text}`);
        process.exitCode = 1;
      }
    }
  }
}

const all = [...readings.values()];
writeFileSync(join(RECORDS, engine.packageVersion(), "breadth.jsonl"), asLines(all));
const counts = {};
for (const { clauses } of all) counts[clauses[0].type] = (counts[clauses[0].type] ?? 0) + 1;
console.log(counts);
