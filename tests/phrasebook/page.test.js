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

The kinds of sentence that the bot enforces, each with what the bot takes it to mean, and every order and move. They are examples, not a list to match. [The phrasebook](phrasebook.md) shows how their parts combine.`;

const escaped = (text) => text.replaceAll("<", "\\<");
const examplesOf = (parts = []) => parts.flatMap(({ examples }) => examples);
function pair(sentence, meaning) {
  if (!meaning)
    throw new Error(
      `"${sentence}" is not read. Examples may use only the names in tests/fixtures/phrasebook/.`,
    );
  return `- **${escaped(sentence)}**<br>${escaped(meaning)}`;
}

const titled = (title, lines) => (lines.length > 0 ? [title, lines.join("\n")] : []);

function chapter({ name, clauses, exports: { occasions } = {}, orders, moves = [] }) {
  const parts = [
    ...titled(
      "In a rule:",
      [...examplesOf(clauses), ...examplesOf(occasions)].map((text) =>
        pair(text, meaningsOf(text).join(" ")),
      ),
    ),
    ...titled(
      "As an order:",
      examplesOf(orders).map((text) =>
        pair(text, sayOrder(phrasebookOf(registry).readOrder(text, vocabulary), law)),
      ),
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

test("the page of sentences is what the grammar's examples make", async () => {
  const page = [INTRODUCTION, ...mechanicsOf(registry).flatMap(chapter)].join("\n\n");
  await expect(await format(page, { parser: "markdown" })).toMatchFileSnapshot("../../docs/sentences.md");
});
