// Plays the games in tests/fixtures/scripts/ by mail. Each has a title, rules, a line of dashes, and then its play:
//
//   Bo: I rob Cy.              a mail to the list, which is played; "Bo whispers:" goes to the bot alone
//   Bo: I rob Cy. => no shells a mail that is not played, with words from its answer
//   Bo proposes Hats: Be kind. a proposal; "Hats passes" has everyone vote for it, and "Hats fails" against
//   deal shells 5 0 0 0        holdings, in the order of the seats
//   wait 2 days | wait Monday  time passes
//   shells 5 0 0 0             what the players hold or have; "-" is nothing
//   the Tide is 3 | Wren's Hull is 2 | there are 2 ships | Hats is accepted | heard "words" | Bo is told "words"
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { DAY, HOUR } from "../support/game.js";
import { all, deal, PLAYERS, plays, waitFor, world } from "./world.js";

const asWritten = (value) => String(value ?? "-");
const textOf = (letters) => letters.map(({ subject, text }) => `${subject} ${text}`).join(" ");
const published = (game) => game.letters.filter(({ kind }) => ["announcement", "digest"].includes(kind));

async function decide(game, name, vote) {
  for (const voter of PLAYERS)
    if (game.proposal(name).status === "voting") await game.say(voter, `I vote ${vote} ${name}.`);
}

function property(game, name, key) {
  const { owner, attributes, holdings } = game.status().things.find((thing) => thing.name === name);
  return { owner, ...attributes, ...holdings }[key];
}

const LINES = [
  [
    /^(\w+)( whispers)?: (.*) => (.*)$/,
    async (game, name, isPrivate, words, answer) => {
      const { outcome, receipt } = await (isPrivate ? game.whisper(name, words) : game.say(name, words));
      expect(receipt).toContain(answer);
      expect(outcome).not.toBe("played");
    },
  ],
  [/^(\w+): (.*)$/, plays],
  [
    /^(\w+) whispers: (.*)$/,
    async (game, name, words) => expect(await game.whisper(name, words)).toMatchObject({ outcome: "played" }),
  ],
  [
    /^(\w+) proposes (\w+): (.*) => (.*)$/,
    async (game, name, title, text, answer) =>
      expect((await game.propose(name, text, title)).receipt).toContain(answer),
  ],
  [
    /^(\w+) proposes (\w+): (.*)$/,
    async (game, name, title, text) =>
      expect(await game.propose(name, text, title)).toMatchObject({ outcome: "played" }),
  ],
  [
    /^(\w+) drafts: (.*) => (.*)$/,
    async (game, name, text, answer) =>
      expect((await game.whisper(name, text, "Draft: A try")).receipt).toContain(answer),
  ],
  [
    /^(\w+) (passes|fails)$/,
    async (game, name, end) => {
      await decide(game, name, end === "passes" ? "for" : "against");
      expect(game.proposal(name).status).toBe(end === "passes" ? "accepted" : "rejected");
    },
  ],
  [
    /^deal (\w+)s ([-\d ]+)$/,
    (game, resource, amounts) => deal(game, { [resource]: amounts.split(" ").map(Number) }),
  ],
  [/^wait (\d+) (day|hour)s?$/, (game, many, unit) => game.wait(many * (unit === "day" ? DAY : HOUR))],
  [/^wait (\w+day)$/, waitFor],
  [/^heard "(.*)"$/, (game, words) => expect(textOf(published(game))).toContain(words)],
  [/^never heard "(.*)"$/, (game, words) => expect(textOf(published(game))).not.toContain(words)],
  [/^(\w+) is told "(.*)"$/, (game, name, words) => expect(textOf(game.inbox(name))).toContain(words)],
  [
    /^there (?:is|are) (\d+) (\w+?)s?$/,
    (game, many, kind) =>
      expect(game.status().things.filter((thing) => thing.kind === kind)).toHaveLength(Number(many)),
  ],
  [
    /^rule (\d+) is (gone|in force)$/,
    (game, number, state) => expect(game.rule(Number(number)) === undefined).toBe(state === "gone"),
  ],
  [/^the winners are (.*)$/, (game, names) => expect(game.status().winners.join(" ") || "-").toBe(names)],
  [/^the turn is (\w+)'s$/, (game, name) => expect(game.status().turn).toBe(name)],
  [/^the Captain is (\w+)$/, (game, name) => expect(game.player(name).positions).toEqual(["Captain"])],
  [
    /^the (\w+) is (.+)$/,
    (game, name, value) => expect(asWritten(game.status().attributes[name])).toBe(value),
  ],
  [
    /^(.+)'s (\w+) is (.+)$/,
    (game, name, key, value) => expect(asWritten(property(game, name, key))).toBe(value),
  ],
  [
    /^(\w+) is (accepted|rejected|lapsed|voting|tabled)$/,
    (game, name, status) => expect(game.proposal(name).status).toBe(status),
  ],
  [/^([a-z]+)s (-?\d.*)$/, (game, resource, amounts) => expect(all(game, resource).join(" ")).toBe(amounts)],
  [
    /^(\w+) (\S+ \S+ \S+ \S+)$/,
    (game, name, values) =>
      expect(PLAYERS.map((player) => asWritten(game.player(player).attributes[name])).join(" ")).toBe(values),
  ],
];

export function testScripts(file) {
  const text = readFileSync(new URL(`../fixtures/scripts/${file}.txt`, import.meta.url), "utf8");
  const scripts = [...text.matchAll(/^# (.*)\n([^]*?)\n---\n([^]*?)(?=\n# |(?![^]))/gm)];
  test.each(scripts.map(([, ...parts]) => parts))("%s", async (_title, rules, play) => {
    const game = await world(rules.split("\n\n"));
    for (const line of play.trim().split("\n")) {
      const [pattern, run] = LINES.find(([one]) => one.test(line));
      try {
        await run(game, ...pattern.exec(line).slice(1));
      } catch (error) {
        error.message = `${line}: ${error.message}`;
        throw error;
      }
    }
    expect(game.events().filter(({ type }) => /set-aside|clause-failed/.test(type))).toEqual([]);
  });
}
