// Fits the weights of src/engine/post/hunch-model.ts to remarks/*.txt, whose lines are `intent|setting|text`.
// Each file was written and labelled by a language model, in the voice of one kind of player.
// With --check it writes nothing, and scores each third of the files by a model fitted to the rest.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { featuresOf, INTENTS, oddsOf, scaleOf } from "../../dist/engine/post/hunch-model.js";
import { Vocabulary } from "../../dist/language/vocabulary.js";

const PASSES = 12;
const RATE = 1;
const DECAY = 1e-4;
/** A feature that is rarer or weaker than this is left out. */
const FEWEST_USES = 3;
const LEAST_WEIGHT = 0.6;

const KINDS = { player: "player", proposal: "ballot", goods: "resource", money: "resource" };
const names = new Vocabulary(
  Object.entries(KINDS).map(([slot, kind]) => ({ kind, name: slot, spellings: [`{${slot}}`, `{${slot}}s`] })),
);

function remarksIn(file) {
  const lines = readFileSync(new URL(`remarks/${file}`, import.meta.url), "utf8")
    .trim()
    .split("\n");
  return lines.map((line) => {
    const [intent, setting, ...text] = line.split("|");
    if (!INTENTS.includes(intent)) throw new Error(`${file}: "${line}" does not begin with an intent.`);
    return {
      file,
      setting,
      intent: INTENTS.indexOf(intent),
      features: featuresOf(text.join("|"), names, setting),
    };
  });
}

/** Logistic regression by AdaGrad, in an order that is scattered but the same every time. */
function fit(remarks) {
  const uses = new Map();
  for (const feature of remarks.flatMap(({ features }) => features))
    uses.set(feature, (uses.get(feature) ?? 0) + 1);
  const common = [...uses.keys()].filter((feature) => uses.get(feature) >= FEWEST_USES);
  const zeros = () => new Map(common.map((feature) => [feature, new Float64Array(INTENTS.length)]));
  const [weights, squares] = [zeros(), zeros()];
  for (let step = 0; step < PASSES * remarks.length; step++) {
    const { intent, features } = remarks[(step * 1_000_003) % remarks.length];
    const errors = oddsOf(features, weights).map(
      (odds, at) => (odds - Number(at === intent)) * scaleOf(features),
    );
    for (const feature of features.filter((one) => weights.has(one))) {
      const [row, square] = [weights.get(feature), squares.get(feature)];
      for (const [at, error] of errors.entries()) {
        const slope = error + DECAY * row[at];
        square[at] += slope ** 2;
        row[at] -= (RATE * slope) / Math.sqrt(square[at] + 0.01);
      }
    }
  }
  const pruned = [...weights].map(([feature, row]) => [
    feature,
    row.map((one) => (Math.abs(one) < LEAST_WEIGHT ? 0 : one)),
  ]);
  return new Map(pruned.filter(([, row]) => row.some(Boolean)));
}

function check(files, remarks) {
  const scored = [0, 1, 2].flatMap((fold) => {
    const isHeld = ({ file }) => files.indexOf(file) % 3 === fold;
    const weights = fit(remarks.filter((remark) => !isHeld(remark)));
    return remarks
      .filter(isHeld)
      .map((remark) => ({ ...remark, odds: 1 - oddsOf(remark.features, weights)[0] }));
  });
  const shareOver = (bar, isAfter, isTalk) => {
    const all = scored.filter(
      ({ intent, setting }) => (setting === "after") === isAfter && (intent === 0) === isTalk,
    );
    return `${((100 * all.filter(({ odds }) => odds > bar).length) / all.length).toFixed(1)}%`;
  };
  console.table(
    [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8].map((bar) => ({
      over: bar,
      moves: shareOver(bar, false, false),
      talk: shareOver(bar, false, true),
      "second thoughts": shareOver(bar, true, false),
      "talk after a move": shareOver(bar, true, true),
    })),
  );
}

const files = readdirSync(new URL("remarks", import.meta.url)).toSorted();
const remarks = files.flatMap(remarksIn);
if (process.argv.includes("--check")) check(files, remarks);
else {
  const lines = [...fit(remarks)].map(([feature, row]) =>
    [feature, ...Array.from(row, (weight) => Math.round(10 * weight) || "")].join("\t").trimEnd(),
  );
  const table = lines
    .toSorted()
    .join("\n")
    .replace(/[\\`]|\$(?=\{)/g, "\\$&");
  writeFileSync(
    new URL("../../src/engine/post/hunch-weights.ts", import.meta.url),
    `// Written by \`npm run hunches\`.\nexport const WEIGHTS: string = \`${table}\`;\n`,
  );
}
