import { copyFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { drafterSettings } from "../../src/config/drafter.ts";
import { Drafter } from "../../src/drafter/drafter.ts";
import { backupsOf } from "../../src/keeper/backups.ts";
import { spendDraft } from "../../src/keeper/drafter-budget.ts";
import { Intake } from "../../src/keeper/intake/intake.ts";
import { Keeper, liveTime } from "../../src/keeper/keeper.ts";
import { restoreGame } from "../../src/keeper/restoring.ts";
import { smallGame } from "../drafting/helpers.js";
import {
  addressOf,
  BOT,
  DAY,
  desk,
  FOUNDING,
  MINUTE,
  newGame,
  scratchFolder,
  silentLog,
  withDrafter,
} from "../support/game.js";
import { liveGame } from "../support/live-game.js";
import { fenced, SILENCE, startModel } from "../support/model-server.js";

const WISH = "Sunrise showers 5 Nogs upon all and sundry.";
const DAILY = "Every day, each player gains 5 Nogs.";
const FRIDAYS = "Every Friday, each player gains 5 Nogs.";
const THIRTY = "Every day, each player gains 30 Nogs.";
const OFFER = /\(offer \w{6}\)$/;

async function modelSaying(answers) {
  const model = await startModel(answers);
  onTestFinished(() => model.close());
  return { model, drafter: { url: model.url, model: "stand-in" } };
}

function attachDrafter(game) {
  const drafter = new Drafter(drafterSettings(game.keeper.config), desk, silentLog);
  game.intake = new Intake(game.keeper, silentLog, desk, drafter);
}

/** Starts the game afresh from its store, as a running bot. */
function start(game) {
  const { config, store } = game.keeper;
  game.keeper = new Keeper(
    config,
    store,
    liveTime(() => game.now),
  );
  attachDrafter(game);
}

async function gameWith(answers, { budget, make = smallGame, ...options } = {}) {
  const { model, drafter } = await modelSaying(answers);
  let game = make(options);
  game = withDrafter(
    game,
    { ...drafter, ...budget },
    liveTime(() => game.now),
  );
  attachDrafter(game);
  return { game, model };
}

/** Does all that mail has left for later, and returns the letters. */
async function later(game) {
  const { drafts, offers } = game.intake;
  await drafts.answerAll();
  offers.begin();
  await offers.settled();
  await drafts.answerAll();
  return game.wait(0);
}

async function offerFor(game, subject = "Proposal: Pay", text = WISH) {
  await game.mail("Ada", subject, text, subject.startsWith("Draft") ? { to: BOT } : {});
  const letters = await later(game);
  expect(letters).toMatchObject([{ to: [addressOf("Ada")], subject: expect.stringMatching(OFFER) }]);
  return letters[0];
}

const answer = (game, letter, text, name = "Ada") => game.reply(name, letter, text, { to: BOT });
const proposed = (game) => game.events().findLast(({ type }) => type === "proposal-recorded")?.data;

describe("the model's reason why nothing can run", () => {
  const WHY = "The bot cannot see the sun.";

  test.each([
    ["Proposal: Pay", {}, /cannot see the sun.*stands as you wrote it/],
    ["Draft: Pay", { to: BOT }, /cannot see the sun.*only a preview/],
  ])("is told to the author of %j alone", async (subject, options, text) => {
    const { game } = await gameWith([fenced("", WHY)]);
    await game.mail("Ada", subject, WISH, options);
    expect(await later(game)).toMatchObject([{ to: [addressOf("Ada")], text: expect.stringMatching(text) }]);
  });

  test("is told after a change, and the earlier wording can still be taken", async () => {
    const { game } = await gameWith([fenced(DAILY), fenced("", WHY)]);
    await answer(game, await offerFor(game), "Only when it is sunny.");
    const [sorry] = await later(game);
    expect(sorry.text).toMatch(/cannot see the sun.*gains 5 Nogs.*Reply "Use that."/);
    await answer(game, sorry, "Use that.");
    expect(proposed(game).text).toBe(DAILY);
  });
});

describe("an offer for a proposal", () => {
  test('goes to the proponent alone, and "Use that." takes it as stored, after a restart', async () => {
    const { game, model } = await gameWith([fenced(DAILY, "the sunrise"), fenced(FRIDAYS)]);
    const offer = await offerFor(game);
    expect(offer.text).toMatch(/gains 5 Nogs.*the sunrise.*Reply "Use that." to revise/);
    expect(JSON.stringify([game.events(), game.status()])).not.toContain(DAILY);
    expect((await answer(game, offer, "Use that.", "Bo")).receipt).toContain("no record");
    start(game);
    expect((await answer(game, offer, "Yes, use that.\n\nThanks,\nAda")).outcome).toBe("played");
    expect(proposed(game)).toMatchObject({ text: DAILY, version: 2 });
    expect([await later(game), model.requests.length]).toEqual([[], 1]);
    expect((await answer(game, offer, "Use that.")).receipt).toContain("already has that wording");
    await game.mail("Ada", "Amended Proposal: Pay", THIRTY);
    expect((await answer(game, offer, "Use that.")).receipt).toContain("earlier version");
    expect(proposed(game).text).toBe(THIRTY);
  });

  test("that keeps a joke as prose brings no other once it is taken, but can still be changed", async () => {
    const { game, model } = await gameWith(({ messages }) =>
      fenced(
        JSON.stringify(messages).includes("Only on Fridays.")
          ? FRIDAYS
          : `Create a new rule:\nThe sun is a generous fellow.\nFor the bot:\n${DAILY}`,
      ),
    );
    const taken = await answer(
      game,
      await offerFor(game, "Proposal: Pay", `${WISH} The sun is a generous fellow.`),
      "Use that.",
    );
    expect([taken.outcome, await later(game)]).toEqual(["played", []]);
    const asked = model.requests.length;
    await answer(game, taken.answer, "Only on Fridays.");
    await answer(game, (await later(game))[0], "Use that.");
    expect([proposed(game).text, model.requests.length]).toEqual([FRIDAYS, asked + 1]);
  });

  test("is refused once the rules have changed", async () => {
    const { game } = await gameWith([fenced(DAILY)]);
    const offer = await offerFor(game);
    await game.adopt("Every Monday, each player gains 1 Nog.", "Bo");
    expect((await answer(game, offer, "Use that.")).receipt).toContain("The rules have changed");
  });

  test("is dropped if the proposal is revised first, and none is sought for what runs", async () => {
    const { game, model } = await gameWith([fenced(DAILY)]);
    await game.propose("Ada", WISH, "Pay");
    await game.mail("Ada", "Amended Proposal: Pay", FRIDAYS);
    expect([await later(game), model.requests]).toEqual([[], []]);
  });

  test("says what to do where it cannot be revised", async () => {
    const { game } = await gameWith([fenced(DAILY)]);
    const offer = await offerFor(game);
    await answer(game, offer, "I start the vote.");
    await game.say("Bo", "I vote FOR Pay.");
    expect(game.proposal().status).toBe("voting");
    expect((await answer(game, offer, "Use that.")).receipt).toMatch(
      /^Refused.*withdraw.*"Proposal: Pay".*gains 5/,
    );
  });

  test("is sought for one that is refused for want of mending, and then proposes it", async () => {
    const mended = "Every day, each player gains 5 points.";
    const { game } = await gameWith([fenced(mended)], {
      make: newGame,
      rules: "1. There is a currency called the point.",
    });
    const offer = await offerFor(
      game,
      "Proposal: Pay",
      "Repeal rule 77.\n\nEvery day, each player gains 5 points.",
    );
    expect(proposed(game)).toBeUndefined();
    await answer(game, offer, "Use that.");
    expect(proposed(game)).toMatchObject({ name: "Pay", text: mended });
  });
});

describe("a draft", () => {
  test('gets one letter, whose "Use that." proposes it once', async () => {
    const { game } = await gameWith([fenced(DAILY)]);
    const offer = await offerFor(game, "Draft: Pay");
    expect(offer.text).toContain('propose this wording to everyone as "Pay"');
    expect((await answer(game, offer, "Use that.")).heard).toContain(DAILY);
    expect((await answer(game, offer, "Use that.")).receipt).toContain("already has that wording");
    expect(game.status().proposals).toHaveLength(1);
  });

  test.each([[{ status: 401 }], ["I would rather not."]])(
    "gets its usual answer if the model says %j",
    async (said) => {
      const [{ game, model }, plain] = [await gameWith([said]), smallGame()];
      await game.whisper("Ada", WISH, "Draft: Pay");
      const { answer: usual } = await plain.whisper("Ada", WISH, "Draft: Pay");
      expect(await later(game)).toMatchObject([{ subject: usual.subject, text: usual.text }]);
      expect(model.requests.length).toBeGreaterThan(0);
    },
  );
});

describe("a reply in one's own words", () => {
  test.each([
    ["Use that, but make it 30", THIRTY],
    ["no, only on Fridays", FRIDAYS],
    ["Use that. Fridays only.", FRIDAYS],
  ])("%j brings a new offer, and the others hear nothing", async (change, text) => {
    const { game, model } = await gameWith([fenced(DAILY), fenced(text)], { list: undefined });
    const first = await offerFor(game);
    const events = game.events().length;
    expect((await answer(game, first, change)).letters).toEqual([]);
    const [second, ...others] = await later(game);
    expect([second.to, others, game.events().length]).toEqual([[addressOf("Ada")], [], events]);
    expect(second.text).toContain("for the change that you asked for");
    const asked = JSON.stringify(model.requests[1].messages);
    for (const words of [WISH, DAILY, change]) expect(asked).toContain(words);
    expect(JSON.stringify(game.wait(DAY))).not.toContain(change);
    await answer(game, second, "Use that.");
    expect(proposed(game).text).toBe(text);
  });

  test("that fails leaves the earlier wording to be taken", async () => {
    const { game } = await gameWith([fenced(DAILY), { status: 401 }]);
    await answer(game, await offerFor(game), "Only on Fridays.");
    const [sorry] = await later(game);
    expect(sorry.text).toMatch(/could not make that change.*gains 5 Nogs.*Amended Proposal: Pay/);
    await answer(game, sorry, "Use that.");
    expect(proposed(game).text).toBe(DAILY);
  });

  test("is played if it is a move, and a bare yes or no is no vote", async () => {
    const { game, model } = await gameWith([fenced(DAILY)]);
    const offer = await offerFor(game);
    expect((await answer(game, offer, "I start the vote.")).outcome).toBe("played");
    const events = game.events().length;
    for (const word of ["No.", "yes"])
      expect((await answer(game, offer, word)).receipt).toContain("Nothing has changed");
    expect(game.events()).toHaveLength(events);
    expect((await answer(game, offer, "I vote FOR.")).outcome).toBe("played");
    expect([await later(game), model.requests.length]).toEqual([[], 1]);
  });
});

test("the budgets are daily, for each player and for the game, and outlast a restart", async () => {
  const { game, model } = await gameWith([fenced(DAILY)], { budget: { perDay: 2, perPlayerPerDay: 1 } });
  const isOffered = async (name) => {
    await game.whisper(name, WISH, `Draft: At ${game.now}`);
    return (await later(game)).some(({ subject }) => OFFER.test(subject));
  };
  expect([await isOffered("Zed"), spendDraft(game.keeper, "Zed")]).toEqual([false, false]);
  expect([await isOffered("Ada"), await isOffered("Ada"), await isOffered("Bo")]).toEqual([
    true,
    false,
    true,
  ]);
  start(game);
  expect([await isOffered("Cy"), model.requests.length]).toEqual([false, 2]);
  game.wait(DAY);
  expect(await isOffered("Ada")).toBe(true);
});

test("a draft with no proof of its author spends nothing", async () => {
  const { game, model } = await gameWith([fenced(DAILY)], { trust: { strict: true } });
  await game.whisper("Ada", WISH, "Draft: Pay");
  expect([await later(game), model.requests]).toMatchObject([
    [{ subject: "Preview of your draft: Pay" }],
    [],
  ]);
});

test("a replay and a restore never ask the model, nor take another wording for a lost offer", async () => {
  const { model, drafter } = await modelSaying([fenced(DAILY)]);
  const [replayed, restored] = [smallGame({ drafter }), smallGame({ drafter })];
  start(restored);
  restored.keeper.retrace({
    from: FOUNDING,
    until: FOUNDING + DAY,
    traces: { toldUntil: FOUNDING, posts: [] },
  });
  for (const game of [replayed, restored]) {
    const { messageId } = await game.propose("Ada", "Everyone gets 5 Nogz every day.", "Pay");
    expect((await game.whisper("Ada", WISH, "Draft: Sun")).answer.subject).toBe("Preview of your draft: Sun");
    const lost = { subject: "A wording for Pay (offer 0a1b2c)", messageId };
    expect((await answer(game, lost, "Use that.")).receipt).toContain("no record");
    game.keeper.endRecovery();
    await later(game);
  }
  expect(model.requests).toEqual([]);
  expect(restored.letter(/restored/).text).toContain("drafter offered in that time are lost");
});

describe("a restore from a backup alone", () => {
  /** Lives through `play`, and then rebuilds the game from its founding backup and the mailbox. */
  async function restoredAfter(play, answers = [fenced(DAILY)]) {
    const { drafter } = await modelSaying(answers);
    const game = await liveGame({ drafter, trust: { strict: false } });
    await game.round();
    await game.kill();
    const backup = join(scratchFolder(), "backup.sqlite");
    copyFileSync(backupsOf(game.config)[0], backup);
    game.says = async (name, subject, text, fields) => {
      const id = await game.mail(name, subject, text, fields);
      game.now += 1234;
      await game.round();
      const letter = game.sentTo(name).at(-1);
      return { subject: letter?.subject, thread: [id, letter?.messageId] };
    };
    game.takes = ({ subject, thread }) =>
      game.says("Ada", `Re: ${subject}`, "Use that.", { to: BOT, inReplyTo: thread[1], references: thread });
    game.allVote = async (words, names = ["Ada", "Bo", "Cy"]) => {
      for (const name of names) await game.mail(name, "My vote", words);
      await game.round();
    };
    await play(game);
    const told = game.status();
    await game.kill();
    rmSync(game.config.backups.folder, { recursive: true });
    restoreGame(game.config, { backup, now: game.now });
    expect(await game.after(MINUTE)).toEqual([]);
    const notice = game.sent(/restored/)[0].text.replace(/\s+/g, " ");
    return { game, told, notice };
  }

  test.each([
    ["as it was", (offer) => offer],
    ["changed", (offer) => ({ ...offer, subject: "Pay" })],
  ])("adopts no earlier text for a lost wording, with the reply's subject %s", async (_how, edit) => {
    const { game, told, notice } = await restoredAfter(async ({ says, takes, allVote }) => {
      await takes(edit(await says("Ada", "Proposal: Pay", WISH)));
      await says("Ada", "Go", "I start the vote on Pay.");
      await allVote("I vote for Pay.");
    });
    expect(told.rules.at(-1).text).toBe(DAILY);
    expect(game.status().rules).toEqual(told.rules.slice(0, -1));
    expect(notice).toMatch(/#1 \(Pay\), and it is lost.*changed nothing.*"Proposal: Pay"/);
  });

  test("keeps the number of a draft that was taken up, and ends its vote", async () => {
    const { game, told, notice } = await restoredAfter(async ({ says, takes, allVote }) => {
      await takes(await says("Ada", "Draft: Pay", WISH, { to: BOT }));
      await says("Ada", "Go", "I start the vote on Pay.");
      await says("Bo", "Proposal: Fridays", FRIDAYS);
      await says("Bo", "Go", "I start the vote on Fridays.");
      await allVote("I vote for #1.", ["Bo"]);
      await allVote("I vote against #2.");
    });
    expect(game.status().proposals).toMatchObject([
      { number: 1, name: "Pay", status: "lapsed", votes: { Bo: "for" } },
      { number: 2, name: "Fridays", votes: told.proposals[1].votes },
    ]);
    expect(notice).toContain('"Proposal: Pay"');
  });

  test("numbers a draft only if no change of rules had overtaken its offer", async () => {
    const { game, told } = await restoredAfter(
      async ({ says, takes, allVote }) => {
        const offer = await says("Ada", "Draft: Pay", WISH, { to: BOT });
        await says("Bo", "Proposal: Fridays", FRIDAYS);
        await says("Bo", "Go", "I start the vote on Fridays.");
        await allVote("I vote for #1.");
        await takes(offer);
        await takes(await says("Ada", "Draft: Sun", WISH, { to: BOT }));
      },
      () => fenced(DAILY),
    );
    const numbered = [
      { number: 1, name: "Fridays", status: "accepted" },
      { number: 2, name: "Sun", status: "tabled" },
    ];
    expect([told.proposals, game.status().proposals]).toMatchObject([numbered, numbered]);
  });

  test("leaves a tabled proposal to be revised and voted on again", async () => {
    const { game, notice } = await restoredAfter(async ({ says, takes, allVote }) => {
      await takes(await says("Ada", "Proposal: Pay", WISH));
      await allVote("I vote for Pay.", ["Bo"]);
    });
    expect(notice).toContain('"Amended Proposal: Pay"');
    await game.says("Ada", "Amended Proposal: Pay", DAILY);
    expect(game.proposal().votes).toEqual({});
    await game.says("Ada", "Go", "I start the vote on Pay.");
    await game.allVote("I vote for Pay.");
    expect(game.status().rules.at(-1).text).toBe(DAILY);
  });

  test("takes the bot's own wording again, and refuses again a reply to an older letter", async () => {
    const { game, told } = await restoredAfter(
      async ({ says, takes }) => {
        await takes(await says("Ada", "Proposal: Pay", "Everyone gets 5 Nogz every day."));
        const older = await says("Ada", "Amended Proposal: Pay", "Everyone gets 6 Nogz every day.");
        await says("Ada", "Amended Proposal: Pay", "Everyone gets 7 Nogz every day.");
        await takes(older);
      },
      [{ status: 401 }],
    );
    const texts = game.events("proposal-recorded").map(({ data }) => JSON.parse(data).text);
    expect(texts.map((text) => /\d Nog\w/.exec(text)?.[0])).toEqual(["5 Nogz", "5 Nogs", "6 Nogz", "7 Nogz"]);
    expect(game.status().proposals).toEqual(told.proposals);
  });
});

test("the welcome tells of the model only where there is one", () => {
  const welcomeOf = (options) => smallGame(options).letter(/^Welcome/).text;
  expect(welcomeOf({ drafter: { url: "http://127.0.0.1:1/v1", model: "m" } })).toMatch(
    /drafts.*rules are sent to that model/,
  );
  expect(welcomeOf()).not.toContain("language model");
});

test("a silent model holds up no mail and no stop, and is asked again after the restart", async () => {
  const { model, drafter } = await modelSaying([SILENCE, fenced(FRIDAYS), fenced(DAILY)]);
  const game = await liveGame({ drafter });
  await game.round();
  await game.mail("Ada", "Proposal: Pay", WISH);
  await game.ask("run");
  await vi.waitUntil(() => model.requests.length === 1, MINUTE);
  await game.mail("Bo", "Draft: Sun", WISH, { to: BOT });
  await game.mail("Cy", "Draft: Plain", DAILY, { to: BOT });
  await game.mail("Cy", "Luck", "I roll 1d6.");
  const expected = [/^Re: Proposal: Pay/, /draft: Sun \(offer/, /draft: Plain$/, /^Re: Luck/];
  await vi.waitUntil(() => expected.every((subject) => game.sent(subject).length > 0), 20_000);
  await game.kill();
  expect(game.sent(/A wording/)).toEqual([]);
  await game.round();
  await game.round();
  expect(game.sent(/A wording for Pay/)).toMatchObject([{ to: [addressOf("Ada")] }]);
});
