// docs/sentences.md is made from the mechanics' own examples. `npm run docs` writes it anew.
import { format } from "prettier";
import { expect, test } from "vitest";
import { mechanicsOf } from "../../src/engine/mechanic.ts";
import { phrasebookOf } from "../../src/engine/law/phrasebook.ts";
import { sayOrder } from "../../src/engine/law/orders.ts";
import { capitalise } from "../../src/english/inflection.ts";
import { registry } from "../../src/mechanics/registry.ts";
import { law, meaningsOf, vocabulary } from "./vocabulary.js";

const INTRODUCTION = `<!-- Made by \`npm run docs\` from the examples beside each mechanic. -->

# Every sentence and move

These are the kinds of sentence that the bot enforces, and every order and move. They are examples, not a list to match: [the phrasebook](phrasebook.md) shows how their parts combine. The bot's reading follows an example where it tells something new.`;

const GIVENS = "## True in every game\n\nThe bot does these things whether or not a rule says so.";

/** Words that a reading uses to restate its example. */
const FILLER = new Set(
  `an and any are as at be by can each for from has have if in is it its may of on one or than that the their
  there they this to up when whenever where who whoever whose with anyone someone player players proposal proponent
  rule more least most`.split(/\s+/),
);
const FEWEST_NEW_WORDS = 3;

const escaped = (text) => text.replaceAll("<", "\\<");
const isGiven = ({ name }) => name.endsWith("given");
const stemsOf = (text) =>
  (text.toLowerCase().match(/\p{L}{2,}/gu) ?? [])
    .filter((word) => !FILLER.has(word))
    .map((word) => word.replace(/(?:ing|ed|es|e|s)$/, ""));

const asRule = (text) => meaningsOf(text).join(" ");
const asOrder = (text) => sayOrder(phrasebookOf(registry).readOrder(text, vocabulary), law);
const ruleFormsOf = ({ clauses = [], exports: { occasions = [] } = {} }) => [...clauses, ...occasions];

/** Leaves out an example that means what an earlier one does, but for its figures. */
function withoutTwins(examples, read) {
  const shapes = examples.map((example) => read(example).replace(/\d+/g, "N"));
  return examples.filter((_, index) => shapes.indexOf(shapes[index]) === index);
}

/** A form's examples, each with the sentences of its reading that add to it and to the lines above it. */
function linesOf({ examples }, read) {
  const told = new Set();
  const isNews = (sentence) =>
    new Set(stemsOf(sentence).filter((stem) => !told.has(stem))).size >= FEWEST_NEW_WORDS;
  return withoutTwins(examples, read).map((example) => {
    for (const stem of stemsOf(example)) told.add(stem);
    const news = read(example)
      .split(/(?<=\."?) (?=\p{Lu})/u)
      .filter(isNews)
      .join(" ");
    for (const stem of stemsOf(news)) told.add(stem);
    return `- ${escaped(example)}${news && `<br>_${escaped(news)}_`}`;
  });
}

const titled = (title, lines) => (lines.length > 0 ? [title, lines.join("\n")] : []);

function chapter(mechanic) {
  const { name, orders = [], moves = [] } = mechanic;
  const parts = [
    ...titled(
      "In a rule:",
      ruleFormsOf(mechanic)
        .filter((form) => !isGiven(form))
        .flatMap((form) => linesOf(form, asRule)),
    ),
    ...titled(
      "As an order:",
      orders.flatMap((form) => linesOf(form, asOrder)),
    ),
    ...titled(
      "As a move:",
      moves
        .map(({ wording }) => wording)
        .filter(({ examples }) => examples.length > 0)
        .map(
          ({ purpose, examples }) =>
            `- ${capitalise(purpose)}: ${examples.map((text) => `\`${text}\``).join(", ")}`,
        ),
    ),
  ];
  return parts.length > 0 ? [`## ${name}`, ...parts] : [];
}

const mechanics = mechanicsOf(registry);

test("the page of sentences is what the grammar's examples make", async () => {
  const givens = mechanics
    .flatMap(ruleFormsOf)
    .filter(isGiven)
    .flatMap(({ examples }) => examples.map((example) => `- ${escaped(example)}`));
  const page = [INTRODUCTION, ...mechanics.flatMap(chapter), ...titled(GIVENS, givens)].join("\n\n");
  await expect(await format(page, { parser: "markdown" })).toMatchFileSnapshot("../../docs/sentences.md");
});

test("each example has its whole reading on record", async () => {
  const readings = (forms, read) =>
    forms.flatMap(({ examples }) => examples).map((example) => [example, read(example)]);
  const all = mechanics.flatMap((mechanic) => [
    ...readings(ruleFormsOf(mechanic), asRule),
    ...readings(mechanic.orders ?? [], asOrder),
  ]);
  expect(
    all.filter(([, reading]) => !reading),
    "Examples may use only the names in tests/fixtures/phrasebook/",
  ).toEqual([]);
  await expect(all.map((pair) => `${pair.join(" => ")}\n`).join("")).toMatchFileSnapshot(
    "../fixtures/phrasebook/examples.txt",
  );
});
