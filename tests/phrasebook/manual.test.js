// The games, rules and tables of parts in the manual, and more in the same form, are adopted and played.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  asRules,
  CURSED,
  emptyWorld,
  GROUND,
  OVERDRAWN,
  POOR_BOX,
  TIDE,
  TRADE,
  world,
} from "../language/world.js";
import { DAY } from "../support/game.js";

const PAGE = ["docs/phrasebook", "docs/worlds", "tests/fixtures/phrasebook/more-examples"]
  .map((name) => readFileSync(new URL(`../../${name}.md`, import.meta.url), "utf8"))
  .join("\n");
const games = [...PAGE.matchAll(/```text rules\n([^`]*)\n```\n\n```text play\n([^`]*)\n```/g)];

test("every block of rules is followed by its play", () => {
  expect(games).toHaveLength(PAGE.match(/```text rules/g).length);
});

test.each(games.map(([, rules, play]) => [rules, play]))("%j", async (rules, play) => {
  const game = emptyWorld();
  await game.adopt(asRules([rules]));
  const exact = rules.split("For the bot:").at(-1);
  expect(game.rule(4).sentences.filter(({ text, enforced }) => !enforced && exact.includes(text))).toEqual(
    [],
  );
  let letters = [];
  for (const line of play.split("\n")) {
    const [, days] = /^\((\d+) days? pass(?:es)?\)$/.exec(line) ?? [];
    const [, speaker, isPrivate, title, words] =
      /^(\w+)(?:(, to the bot)| proposes (\w+))?: (.*)/.exec(line) ?? [];
    if (days) letters = game.wait(days * DAY);
    else if (speaker === "Bot") expect(letters.map(({ text }) => text).join(" ")).toContain(words);
    else {
      const send = title ? "propose" : isPrivate ? "whisper" : "say";
      ({ letters } = await game[send](speaker, words, title));
    }
  }
});

const NAMES = `${TRADE} ${TIDE} ${CURSED} ${OVERDRAWN} ${POOR_BOX} Each player has a Patron, which is a player.
A player may rob another player. A player may dance. A player may sing. A player may knock. Players take turns.
A ship is a kind of thing. Each ship has a Hull, which is a number. There is a ship called Petrel. There is a place called the Reef.`;

/** `world` makes sure that each sentence is enforced. */
const adopted = async (rules) => (await world([NAMES, ...rules])).status().rules.slice(GROUND.length + 1);

test.each([...PAGE.matchAll(/```text\n([^`]*)\n```/g)].map(([, rule]) => rule))(
  "%j is enforced",
  async (rule) => {
    expect(await adopted([rule])).toHaveLength(1);
  },
);

/** A sentence for the examples in each table of parts, by the table's first heading. */
const FRAMES = {
  When: (part) => `${part}, Bo gains 1 shell.`,
  What: (part) => `Every day, ${part}.`,
  Who: (part) => `Every day, Bo pays 1 shell to ${part}.`,
  Amount: (part) => `Every day, each player gains ${part}.`,
  Number: (part) => `Every day, Bo gains shells equal to ${part}.`,
  "With things": (part) => `Every day, ${part}.`,
  "A wait": (part) => `Every day, ${part}.`,
  "A step can": (part) => `Every day, ${part}.`,
  Condition: (part) => `Every day, Bo gains 1 shell if ${part}.`,
  To: (sentence) => sentence,
};

test.each(Object.keys(FRAMES))("each part under %j fits into a sentence", async (heading) => {
  const tables = PAGE.match(new RegExp(String.raw`^\| ${heading} +\| For example[^]*?\n\n`, "gm")).join("");
  const sentences = [...tables.matchAll(/`([^`]+)`/g)].map(([, part]) => FRAMES[heading](part));
  expect(await adopted(sentences)).toHaveLength(sentences.length);
});
