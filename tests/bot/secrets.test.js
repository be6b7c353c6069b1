import { pino } from "pino";
import { describe, expect, test } from "vitest";
import { Intake } from "../../src/keeper/intake/intake.ts";
import { BOT, newGame } from "../support/game.js";
import { FORGED, SERVER } from "./mails.js";

const RULES = `1. A proposal passes if a majority of all players vote for it.

2. A tie is settled by Rock Paper Scissors between one champion from each side.`;

/** A game in which Ada and Bo must throw against Cy and Di, and the letter that says so. */
async function tiedGame(options) {
  const game = newGame({
    rules: RULES,
    players: ["Ada", "Bo", "Cy", "Di"],
    trust: { server: SERVER, strict: false },
    ...options,
  });
  const votes = { Ada: "FOR", Bo: "FOR", Cy: "AGAINST", Di: "AGAINST" };
  const { announcements } = await game.vote(await game.putToVote("Ada", "Everyone wears a hat."), votes);
  return { game, call: announcements.at(-1) };
}

const confirm = (game, held) => game.reply("Ada", held.answer, "Yes.", { to: BOT });

const WAYS_TO_THROW = {
  "in reply": (game, call, shape) => game.reply("Ada", call, `I throw ${shape}.`, { to: BOT }),
  "as a bare word": (game, _, shape) => game.whisper("Ada", shape),
  "in the subject": (game, _, shape) => game.whisper("Ada", "", `I throw ${shape}`),
  "beside a public move": (game, _, shape) => game.whisper("Ada", `I throw ${shape}. I roll 2d6.`, shape),
  "with a condition": (game, _, shape) => game.whisper("Ada", `I throw ${shape} if Bo has not.`),
  "as mere talk": (game, _, shape) => game.whisper("Ada", `Put me down for ${shape}, would you?`),
  "held and confirmed": async (game, _, shape) =>
    confirm(game, await game.mail("Ada", shape, `I throw ${shape}.`, { to: BOT, ...FORGED })),
  twice: async (game, _, shape) => {
    await game.whisper("Ada", `I throw ${shape}.`);
    return game.whisper("Ada", `I throw ${shape}.`);
  },
};

describe.each([
  ["a list", {}],
  ["no list", { list: undefined }],
])("with %s", (_, options) => {
  /** All that anyone but the database's owner can see once Ada has thrown. */
  async function traceOf(send, shape) {
    const { game, call } = await tiedGame(options);
    const log = [];
    game.intake = new Intake(
      game.keeper,
      pino({ level: "trace", base: null, timestamp: false }, { write: (line) => log.push(line) }),
    );
    const known = game.letters.length;
    const { reason, answer } = await send(game, call, shape);
    await game.whisper("Cy", "status");
    const events = JSON.stringify(game.events()).replace(/"commitment":"\w+"/g, "");
    return { letters: game.letters.slice(known), reason, answer, log, events, status: game.status() };
  }

  test.each(Object.entries(WAYS_TO_THROW))(
    "a throw sent %s leaves the same trace whatever its shape",
    async (_way, send) => {
      const trace = await traceOf(send, "rock");
      expect(await traceOf(send, "paper")).toEqual(trace);
      expect(trace.letters.filter(({ kind }) => kind === "relay")).toEqual([]);
    },
  );
});

test("a throw in a player's name sends them a receipt", async () => {
  const { game } = await tiedGame();
  expect((await game.whisper("Ada", "I throw rock.")).letters).toMatchObject([
    { to: ["ada@example.org"], text: expect.stringContaining("Your throw is in") },
  ]);
});

test("with no list, talk is passed on, and the author of talk that is not is told so", async () => {
  const { game } = await tiedGame({ list: undefined });
  expect((await game.say("Ada", "Good luck, all.")).letters).toMatchObject([
    { kind: "relay", to: ["bo@example.org", "cy@example.org", "di@example.org"] },
  ]);
  expect((await game.say("Ada", "Put me down for rock, would you?")).letters).toMatchObject([
    { to: ["ada@example.org"], subject: "Your mail was not passed on" },
  ]);
  expect((await game.say("Zed", "Buy my hats.")).letters).toEqual([]);
});
