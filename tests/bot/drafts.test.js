import { Worker } from "node:worker_threads";
import { expect, onTestFinished, test, vi } from "vitest";
import { Desk } from "../../src/desk/desk.ts";
import { Intake } from "../../src/keeper/intake/intake.ts";
import { Keeper, liveTime } from "../../src/keeper/keeper.ts";
import { drafted, smallGame } from "../drafting/helpers.js";
import { addressOf, BOT, desk, HOUR, MINUTE, mime, silentLog } from "../support/game.js";
import { liveGame } from "../support/live-game.js";

const PAY = "Every day, each player gains 1 Nog.";
const FLEET = `Create a new rule with the following text:
A ship is a kind of thing. Each ship has a Hull, which is a number. Every day, 2000 ships are made.
${[1, 2, 3, 4].map((by) => `Every hour, each ship's Hull goes up by ${by}.`).join(" ")}`;

const previews = (letters) => letters.filter(({ subject }) => subject.startsWith("Preview of your draft"));

/** Starts the game afresh from its store, as a running bot. */
function startLive(game, atDesk = desk) {
  game.keeper = new Keeper(
    game.keeper.config,
    game.keeper.store,
    liveTime(() => game.now),
  );
  game.intake = new Intake(game.keeper, silentLog, atDesk);
}

/** Has the next job get stuck after so many results, until its time is up. */
function stallAfter(results) {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  let heard = 0;
  const spy = vi.spyOn(Worker.prototype, "emit").mockImplementation(function (name, ...values) {
    if (name === "message" && heard === results) return true;
    const hadListeners = Object.getPrototypeOf(Worker.prototype).emit.call(this, name, ...values);
    if (values[0]?.kind === "result" && ++heard === results) vi.advanceTimersByTime(HOUR);
    return hadListeners;
  });
  const mend = () => {
    spy.mockRestore();
    vi.useRealTimers();
  };
  onTestFinished(mend);
  return mend;
}

test("mail is played while a draft of 2,000 ships is tried, and the draft gets what was done in its time", async () => {
  const game = smallGame();
  startLive(game);
  const draft = await game.whisper("Ada", FLEET, "Draft: Fleet");
  expect([draft.outcome, draft.letters]).toEqual(["answered", []]);
  const mend = stallAfter(1);
  const answering = game.intake.drafts.answerAll();
  const roll = await game.say("Bo", "I roll 1d6.");
  expect([roll.outcome, previews(roll.letters)]).toEqual(["played", []]);
  await answering;
  mend();
  const [letter, ...others] = previews(game.wait(0));
  expect(letter).toMatchObject({ to: [addressOf("Ada")], thread: [draft.messageId] });
  expect(letter.text).toMatch(/left untried what it would do.*Read as: Every hour.*Hull.*only a preview/);
  expect(others).toEqual([]);
});

test("a trial that runs out of time leaves the preview, and the next draft is answered in full", async () => {
  const game = smallGame();
  const mend = stallAfter(2);
  const cut = await drafted(game, PAY);
  mend();
  expect(cut).toMatch(/The trial was left untried.*would enforce/);
  expect(cut).not.toContain("1 day passes");
  const whole = await drafted(game, PAY);
  expect(whole).toContain("1 day passes");
  expect(whole).not.toContain("untried");
});

test("a draft is answered though its thread runs out of memory", async () => {
  const game = smallGame();
  game.intake = new Intake(game.keeper, silentLog, new Desk({ megabytes: 8 }));
  expect(await drafted(game, PAY)).toContain("all of it was left untried");
});

const NEVER_ANSWERS = { do: () => new Promise(() => {}) };

test.each([
  [1, "1 day passes"],
  [3, "all of it was left untried"],
])("a draft is answered once, after the bot has died of it %i times", async (deaths, answer) => {
  const game = smallGame();
  startLive(game);
  await game.whisper("Ada", PAY, "Draft: Pay");
  for (let death = 0; death < deaths; death++) {
    startLive(game, NEVER_ANSWERS);
    void game.intake.drafts.answerAll();
  }
  for (let start = 0; start < 2; start++) {
    startLive(game);
    await game.intake.drafts.answerAll();
  }
  expect(previews(game.wait(0)).map(({ text }) => text)).toEqual([expect.stringContaining(answer)]);
});

test("in a replay, each draft is answered before the next mail", async () => {
  const game = smallGame();
  for (const [subject, text] of [
    ["Draft: One", PAY],
    ["Luck", "I roll 1d6."],
    ["Draft: Two", PAY],
  ]) {
    const raw = await mime({ from: addressOf("Ada"), to: BOT, subject, text });
    game.keeper.store.inbox.add({ raw, receivedAt: (game.now += MINUTE) });
  }
  await game.intake.playPending();
  const answers = game.wait(0).filter(({ isAnswer }) => isAnswer);
  expect(answers.map(({ subject }) => subject)).toEqual([
    "Preview of your draft: One",
    "Re: Luck",
    "Preview of your draft: Two",
  ]);
});

test.each(["once", "run"])("the bot sends a draft's answer under %s", async (command) => {
  const game = await liveGame();
  await game.round();
  await game.mail("Ada", "Draft: Hats", "Everyone wears a hat.", { to: BOT });
  await game.ask(command);
  if (command === "run") await vi.waitUntil(() => game.sent(/Preview/).length > 0, MINUTE);
  expect(game.sent(/Preview of your draft: Hats/)).toHaveLength(1);
});
