// For a longer hunt: PROGRAMS=50000 SEED=7 npx vitest run tests/language/properties.test.js
import { expect, test } from "vitest";
import { readTexts } from "../../src/engine/law/read-rules.ts";
import { BEFORE_FOUNDING } from "../../src/engine/state.ts";
import { registry } from "../../src/mechanics/registry.ts";
import { print } from "../../src/language/print/statements.ts";
import { plainVoice } from "../../src/language/print/voice.ts";
import { NAMES, PLAYERS, vocabulary } from "../phrasebook/vocabulary.js";
import { HOUR, MINUTE, newGame } from "../support/game.js";
import { drawing, makers, NAMES_OF_SCHEMAS, UNIONS } from "./programs.js";
import { shapesOf, walk } from "./shapes.js";

const PROGRAMS = Number(process.env.PROGRAMS ?? 400);
const SEED = Number(process.env.SEED ?? 1983);
const voice = plainVoice(registry.natives, vocabulary);

const RULES_IN_A_GAME = 30;

/** The programs that first show each member of each union, and each optional field; and the shapes that none shows. */
function oneOfEachShape() {
  const { program } = makers(drawing(1982));
  const unmade = new Set([...NAMES_OF_SCHEMAS].flatMap(([schema, name]) => shapesOf(schema, name)));
  const shapes = [...unmade];
  const samples = [];
  for (let count = 0; unmade.size > 0 && count < 20_000; count++) {
    const [made, before] = [program(count % 5), unmade.size];
    walk(UNIONS.statement, made, ({ schema, shape }) =>
      unmade.delete(`${NAMES_OF_SCHEMAS.get(schema)}: ${shape}`),
    );
    if (unmade.size < before) samples.push(made);
  }
  return { samples, shapes, unmade };
}

const { samples, shapes, unmade } = oneOfEachShape();

test("every member of every union is made, with every optional field", () => {
  expect(shapes).toContain("effect: tell");
  expect([...unmade]).toEqual([]);
});

test("a printed program is read back as the same program", () => {
  const { program } = makers(drawing(SEED));
  const drawn = Array.from({ length: PROGRAMS }, (_, count) => program(count % 5));
  let tooLong = 0;
  for (const made of [...samples, ...drawn]) {
    const text = print(made, voice);
    const [sentences] = readTexts(registry, [{ text, before: [] }], vocabulary);
    if (/more than 160 words|gave up/.test(sentences[0].problem)) tooLong += 1;
    else
      expect(
        sentences.flatMap(({ clauses }) => clauses.map(({ data }) => data)),
        text,
      ).toEqual([made]);
  }
  expect(tooLong).toBeLessThan(PROGRAMS / 500);
});

const GROUND = [
  "Any player may make a proposal. A proposal passes if it has more votes for than against. Voting lasts 1 day.",
  "Each player starts with 20 points. Players may give points and hats to each other. A player may buy a hat for 2 points.",
  "A player may change their Trade. A player may change their Patron. The game never ends.",
];
const MOVES = [
  "I dance.",
  "I salute Bo.",
  "I salute Ada.",
  "I rob Cy.",
  "I wager 3 points on Red.",
  "I juggle.",
  "I juggle Bo.",
  "I buy 2 hats.",
  "I sell 1 hat.",
  "I give Cy 2 points.",
  "I give 1 hat to the Poor Box.",
  "I change my Trade to Sailor.",
  "I change my Patron to Bo.",
  "I roll 2d6.",
  "I build a ship.",
  "I ram Petrel.",
  "I bid 2 points.",
  "I say yes to question 1.",
];

/** The first games share out the samples, so that every shape is in the rules of one. */
const GAMES = Math.max(Math.ceil(samples.length / RULES_IN_A_GAME), PROGRAMS / 100);

test.each(Array.from({ length: GAMES }, (_, index) => [SEED + index, index * RULES_IN_A_GAME]))(
  "in a game of random programs, nothing throws, a refusal changes nothing and the log folds to the state (seed %i)",
  async (seed, firstSample) => {
    const draw = drawing(seed);
    const { program } = makers(draw);
    const pick = (options) => options[draw(options.length)];
    const invented = () => print(program(draw(5)), voice);
    const programs = Array.from(
      { length: RULES_IN_A_GAME },
      (_, at) => samples[firstSample + at] ?? program(draw(5)),
    );
    const rules = [...GROUND, ...programs.map((made) => print(made, voice))].map(
      (text, index) => `${index + 100}. ${text}`,
    );
    const game = newGame({
      rules: [NAMES, ...rules].join("\n"),
      players: { Ada: ["Treasurer"], Bo: [], Cy: [] },
      limits: { mailsPerHour: 1000 },
    });
    const outcomes = new Set();
    const send = async (subject, text) => {
      // What falls due before the mail arrives is not the mail's doing.
      game.wait(MINUTE);
      game.now -= MINUTE;
      // A question that the bot asks is no change to the game.
      const slices = () => ({ ...game.keeper.game.state.slices, queries: null });
      const before = slices();
      const { outcome, reason } = await game.mail(pick(PLAYERS), subject, text);
      outcomes.add(outcome);
      expect(outcome, reason).not.toBe("failed");
      if (outcome !== "played") expect(slices(), `${text} ${reason}`).toEqual(before);
    };
    for (let day = 0; day < 6; day++) {
      await send(`Proposal: Idea ${day}`, `Create a new rule with the following text:\n${invented()}`);
      for (let vote = 0; vote < 3; vote++)
        await send("A vote", `I vote ${pick(["FOR", "FOR", "AGAINST"])} on Idea ${day}.`);
      for (let move = 0; move < 8; move++) await send("A move", pick(MOVES));
      game.wait(pick([5, 24, 49]) * HOUR);
    }
    expect([...outcomes]).toEqual(expect.arrayContaining(["played", "refused"]));
    expect(game.events().filter(({ type }) => type.includes("set-aside"))).toEqual([]);
    expect(game.keeper.store.events.catchUp({ state: BEFORE_FOUNDING, seq: 0 }).state).toEqual(
      game.keeper.game.state,
    );
  },
);
