// Fits the weights of src/engine/post/hunch-model.ts to remarks/*.txt, whose lines are `intent|setting|text`.
// Each file was written and labelled by a language model, in the voice of one kind of player.
// With --check it writes nothing, and scores each file by a model fitted to the others.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import {
  featuresOf,
  INTENTS,
  oddsOf,
  scaleOf,
  WEIGHTS_FILE,
  wordsOf,
} from "../../dist/engine/post/hunch-model.js";
import { Vocabulary } from "../../dist/language/vocabulary.js";
import { packageFile } from "../../dist/package-files.js";

const PASSES = 12;
const RATE = 1;
const DECAY = 1e-4;
/** A feature that is rarer or weaker than this is left out. */
const FEWEST_USES = 2;
const LEAST_WEIGHT = 0.5;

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
      intent: INTENTS.indexOf(intent),
      features: featuresOf(wordsOf(text.join("|"), names), setting),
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
  const scored = files.flatMap((held) => {
    const weights = fit(remarks.filter(({ file }) => file !== held));
    return remarks
      .filter(({ file }) => file === held)
      .map(({ intent, features }) => ({ isMove: intent > 0, odds: 1 - oddsOf(features, weights)[0] }));
  });
  for (const bar of [0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8]) {
    const [moves, talk] = [true, false].map((wanted) => {
      const all = scored.filter(({ isMove }) => isMove === wanted);
      return ((100 * all.filter(({ odds }) => odds > bar).length) / all.length).toFixed(1);
    });
    console.log(`Over ${bar}: ${moves}% of moves, ${talk}% of talk`);
  }
}

const files = readdirSync(new URL("remarks", import.meta.url)).toSorted();
const remarks = files.flatMap(remarksIn);
if (process.argv.includes("--check")) check(files, remarks);
else {
  const lines = [...fit(remarks)].map(([feature, row]) =>
    [feature, ...Array.from(row, (weight) => Math.round(10 * weight) || "")].join("\t").trimEnd(),
  );
  writeFileSync(packageFile(WEIGHTS_FILE), `${lines.toSorted().join("\n")}\n`);
}
