import { expect, test } from "vitest";
import { shortfallOf } from "../../src/drafting/coverage.ts";
import { manualOf, sectionsOf } from "../../src/drafting/manual/manual.ts";
import { PHRASES } from "../../src/drafting/manual/phrases.ts";
import { GAP, isWhole } from "../../src/drafting/manual/section.ts";
import { clausesOf } from "../../src/engine/law/forms.ts";
import { ordersOf } from "../../src/engine/law/order-type.ts";
import { phrasebookOf } from "../../src/engine/law/phrasebook.ts";
import { readTexts } from "../../src/engine/law/read-rules.ts";
import { isStatement } from "../../src/engine/law/statements.ts";
import { beatSchema } from "../../src/english/beats.ts";
import { statementSchema } from "../../src/language/syntax/statements.ts";
import { registry } from "../../src/mechanics/registry.ts";
import { compile } from "../../src/procedure/proposals/compile.ts";
import { UNIONS } from "../language/programs.js";
import { shapesOf, walk } from "../language/shapes.js";
import { law, NAMES, vocabulary } from "../phrasebook/vocabulary.js";
import { newGame } from "../support/game.js";

const filled = (frame, example) => (frame && !isWhole(example) ? frame.replace(GAP, example) : example);
const textsOf = ({ frame, rows }) =>
  rows.flatMap(({ examples }) => examples.map((text) => filled(frame, text)));
const sentencesIn = (text) => readTexts(registry, [{ text, before: [] }], vocabulary)[0];
const clausesIn = (text) => sentencesIn(text).flatMap(({ clauses }) => clauses);

const sections = sectionsOf(registry);
const proposals = sections.filter(({ isOfProposals }) => isOfProposals).flatMap(textsOf);
const rules = sections.filter(({ isOfProposals }) => !isOfProposals).flatMap(textsOf);
const NAMES_OF_UNIONS = new Map(Object.entries(UNIONS).map(([name, schema]) => [schema, name]));

/** The members of the unions that some clauses use, such as "effect: pay". */
function membersIn(clauses) {
  const members = new Set();
  for (const { data } of clauses.filter((clause) => isStatement(clausesOf(registry).typeOf(clause))))
    walk(statementSchema, data, ({ schema, data: part }) => {
      if (NAMES_OF_UNIONS.has(schema)) members.add(`${NAMES_OF_UNIONS.get(schema)}: ${part.kind}`);
    });
  return members;
}

function faultIn({ text, clauses, problem }) {
  if (clauses.length === 0) return [problem ?? phrasebookOf(registry).sayStop(text, vocabulary)];
  return clauses.flatMap((clause) => clausesOf(registry).typeOf(clause).flaw?.(clause.data, law) ?? []);
}

test("each example of a rule is enforced in full", () => {
  const faults = rules.flatMap((text) =>
    sentencesIn(text)
      .flatMap(faultIn)
      .map((fault) => `${text} ${fault}`),
  );
  expect(faults).toEqual([]);
});

test("each example of a proposal is carried out in full", () => {
  const { game } = newGame({ rules: NAMES }).keeper;
  const faults = proposals.flatMap((text) => {
    const draft = compile(game, text, "Ada");
    const isIdle = draft.changes.length + draft.orders.length === 0 && !draft.renamed;
    const found = [...draft.problems, shortfallOf(draft), isIdle && "It does nothing."];
    return found.filter(Boolean).map((fault) => `${text} ${fault}`);
  });
  expect(faults).toEqual([]);
});

test("each phrase is of the kind that it is listed under", () => {
  const strays = Object.entries(PHRASES).flatMap(([union, { frame, kinds }]) =>
    Object.entries(kinds).flatMap(([kind, examples]) =>
      examples.filter((text) => !membersIn(clausesIn(filled(frame, text))).has(`${union}: ${kind}`)),
    ),
  );
  expect(strays).toEqual([]);
});

test("each member of each union has an example", () => {
  const shown = membersIn(rules.flatMap(clausesIn));
  const members = Object.entries(UNIONS).flatMap(([name, schema]) =>
    shapesOf(schema._zod.innerType ?? schema, name),
  );
  expect(members).toContain("effect: pay");
  // "Nobody" has no words: it stands for an attribute that names no player.
  expect(members.filter((member) => !shown.has(member))).toEqual(["description: nobody"]);
});

test("each setting, order, beat and export of a mechanic has an example", () => {
  const orders = proposals.map((text) => phrasebookOf(registry).readOrder(text, vocabulary));
  const read = JSON.stringify([rules.flatMap(clausesIn), orders]);
  const { occasions, facts, figures, pasts, deeds, acts } = registry.natives;
  const wanted = Object.entries({
    type: [
      ...clausesOf(registry).all.filter(({ examples }) => examples.length > 0),
      ...ordersOf(registry).all,
    ],
    of: beatSchema.options.map((name) => ({ name })),
    occasion: occasions,
    fact: facts,
    figure: figures,
    past: pasts,
    move: deeds,
    act: acts,
  }).flatMap(([field, parts]) => parts.map(({ name }) => `"${field}":"${name}"`));
  expect(wanted.filter((part) => !read.includes(part))).toEqual([]);
});

test("a setting shows the types of its slots", () => {
  expect(manualOf(registry)).toContain("Nominations last 2 days. <period>\n");
});
