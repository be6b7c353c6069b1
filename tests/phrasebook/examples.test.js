import { expect, test } from "vitest";
import { exportsOf } from "../../src/engine/exports.ts";
import { phrasebookOf } from "../../src/engine/law/phrasebook.ts";
import { ordersOf } from "../../src/engine/law/order-type.ts";
import { clausesOf } from "../../src/engine/law/forms.ts";
import { movesOf } from "../../src/engine/wording.ts";
import { readMoves } from "../../src/hearing/reading/read-moves.ts";
import { registry } from "../../src/mechanics/registry.ts";
import { newGame } from "../support/game.js";
import { law, NAMES, vocabulary } from "./vocabulary.js";

const examplesOf = (index) =>
  index.all.flatMap((part) => (part.wording ?? part).examples.map((example) => [example, part.name]));

test.each(examplesOf(clausesOf(registry)))("%j reads as a clause of the type %s", (example, type) => {
  const clauses = phrasebookOf(registry).read(example, vocabulary);
  expect(clauses.map((clause) => clause.type)).toEqual([type]);
  expect(clausesOf(registry).get(type).schema.parse(clauses[0].data)).toEqual(clauses[0].data);
  expect(clausesOf(registry).get(type).flaw?.(clauses[0].data, law) ?? null).toBeNull();
  expect(law.says(clauses[0])).not.toMatch(/undefined|null|\[object/);
});

test.each(examplesOf({ all: exportsOf(registry).occasions }))(
  "%j hangs on the occasion %s",
  (example, occasion) => {
    expect(phrasebookOf(registry).read(example, vocabulary)).toMatchObject([{ data: { cue: { occasion } } }]);
  },
);

test.each(examplesOf(ordersOf(registry)))("%j reads as the order %s", (example, type) => {
  expect(phrasebookOf(registry).readOrder(example, vocabulary)).toMatchObject({ type });
});

test("each example of a move reads as that move", async () => {
  const game = newGame({ rules: NAMES });
  await game.propose("Ada", "Be kind.", "Hats");
  for (const [example, type] of examplesOf(movesOf(registry))) {
    const [, subject = "A move"] = /^Subject: (.*)/.exec(example) ?? [];
    const words = example.startsWith("Subject:") ? "Be kind." : example;
    const post = {
      player: "Cy",
      displayName: "Cy",
      subject,
      isReply: false,
      words,
      body: words,
      topic: null,
    };
    expect
      .soft(
        readMoves(game.keeper.game, post).finds.map((find) => find.type.name),
        example,
      )
      .toEqual([type]);
  }
});
