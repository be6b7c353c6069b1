// For a longer hunt: MUTATIONS=5000 npx vitest run tests/phrasebook/hostile-text
import fc from "fast-check";
import { expect, test } from "vitest";
import { exportsOf } from "../../src/engine/exports.ts";
import { phrasebookOf } from "../../src/engine/law/phrasebook.ts";
import { ordersOf } from "../../src/engine/law/order-type.ts";
import { clausesOf } from "../../src/engine/law/forms.ts";
import { readTexts } from "../../src/engine/law/read-rules.ts";
import { movesOf } from "../../src/engine/wording.ts";
import { readMoves } from "../../src/hearing/reading/read-moves.ts";
import { compile } from "../../src/procedure/proposals/compile.ts";
import { preview } from "../../src/procedure/proposals/preview.ts";
import { registry } from "../../src/mechanics/registry.ts";
import { newGame } from "../support/game.js";
import { HOSTILE_SENTENCES, HOSTILE_TEXTS } from "./hostile-texts.js";
import { law, NAMES, vocabulary } from "./vocabulary.js";

const MUTATIONS = Number(process.env.MUTATIONS ?? 150);

const examples = (...indexes) =>
  indexes.flatMap(({ all }) => all.flatMap((part) => (part.wording ?? part).examples));
const SENTENCES = examples(clausesOf(registry), { all: exportsOf(registry).occasions }, ordersOf(registry));
const CHANGES = [
  'Amend rule 5 by replacing "48" with "2".',
  "Create a new rule with the following text:",
  "Repeal rules 1, 2 and 3.",
  'Amend rule 6 to read: "{x}"',
  'Amend rule 2 by inserting "a" before "position".',
];
const ODDITIES = [
  "0",
  "-1",
  "1/0",
  "0d0",
  "99999999999999999999",
  "1e9",
  "1,000,000,000,000,000,000",
  "%",
  '"',
  "{",
  "\n",
  "\n\n",
  "constructor",
  "__proto__",
  "\u0000",
  "\ud800",
  "😀",
  "and",
  "not",
  ".",
];

/** Real sentences, with words dropped, doubled, swapped in and joined on. */
function mutated(sentences) {
  const word = fc.oneof(
    fc.constantFrom(...ODDITIES),
    fc.constantFrom(...sentences.flatMap((sentence) => sentence.split(" "))),
    fc.string({ unit: "binary", maxLength: 5 }),
  );
  const edit = fc.tuple(fc.nat(), fc.nat(2), fc.array(word, { maxLength: 2 }));
  const sentence = fc
    .tuple(fc.constantFrom(...sentences), fc.array(edit, { maxLength: 3 }))
    .map(([text, edits]) =>
      edits
        .reduce(
          (words, [at, cut, added]) => words.toSpliced(at % (words.length + 1), cut, ...added),
          text.split(" "),
        )
        .join(" "),
    );
  return fc.array(sentence, { minLength: 1, maxLength: 3 }).map((some) => some.join(" "));
}

const post = (words) => ({
  player: "Cy",
  displayName: "Cy",
  subject: "Re: Hats",
  isReply: true,
  words,
  body: words,
  topic: null,
});

test("whatever is read of a mutated sentence can be stored and said back", () => {
  let read = 0;
  fc.assert(
    fc.property(mutated(SENTENCES), (text) => {
      for (const clause of readTexts(registry, [{ text, before: [] }], vocabulary)[0].flatMap(
        ({ clauses }) => clauses,
      )) {
        read += 1;
        expect(
          clausesOf(registry)
            .get(clause.type)
            .schema.parse(JSON.parse(JSON.stringify(clause.data))),
        ).toEqual(clause.data);
        expect(law.says(clause)).not.toMatch(/undefined|NaN/);
      }
    }),
    { seed: 1, numRuns: 10 * MUTATIONS },
  );
  expect(read).toBeGreaterThan(300);
});

test("a negated sentence is never read as the sentence itself", () => {
  for (const sentence of SENTENCES) {
    const meaning = phrasebookOf(registry).read(sentence, vocabulary);
    const words = sentence.split(" ");
    for (const at of meaning.length === 0 ? [] : words.keys()) {
      const negated = words.toSpliced(at, 0, "not").join(" ");
      expect(phrasebookOf(registry).read(negated, vocabulary), negated).not.toEqual(meaning);
    }
  }
});

test("a mutated proposal always has a preview", () => {
  const { game } = newGame({ rules: NAMES }).keeper;
  fc.assert(
    fc.property(mutated([...CHANGES, ...CHANGES, ...SENTENCES.slice(0, 30)]), (body) => {
      expect(
        preview(game, compile(game, body, "Ada"), { text: body, proponent: "Ada" }).length,
      ).toBeGreaterThan(0);
    }),
    { seed: 2, numRuns: MUTATIONS },
  );
});

test("a mutated move is played, refused or passed over, but never fails", async () => {
  const game = newGame({ rules: NAMES, limits: { mailsPerHour: 1000 } });
  await game.propose("Ada", "Be kind.", "Hats");
  const moves = examples(movesOf(registry)).filter((move) => !move.includes("leave"));
  await fc.assert(
    fc.asyncProperty(mutated(moves), async (text) => {
      const { outcome, reason } = await game.say("Bo", text);
      expect(outcome, reason).not.toBe("failed");
    }),
    { seed: 3, numRuns: MUTATIONS },
  );
});

test.each(Object.entries(HOSTILE_TEXTS))("the readers get to the end of %s at the size limit", (_, build) => {
  const { game } = newGame({ rules: NAMES }).keeper;
  const text = build(100_000);
  expect(preview(game, compile(game, text, "Ada"), { text, proponent: "Ada" }).length).toBeGreaterThan(0);
  expect(readMoves(game, post(text)).finds.length).toBeLessThanOrEqual(game.venue.limits.movesPerMail + 1);
});

test.each(Object.entries(HOSTILE_SENTENCES))("the reading of %s ends at any depth", (_, build) => {
  for (const depth of [2, 8, 20, 70]) {
    const { clauses } = phrasebookOf(registry).readSentence(build(depth), vocabulary);
    expect(clauses.map((clause) => law.says(clause)).join(" ")).not.toMatch(/undefined|NaN/);
  }
  expect(phrasebookOf(registry).readSentence(build(200), vocabulary).problem).toBe(
    "it has more than 160 words",
  );
});
