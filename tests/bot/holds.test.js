import { describe, expect, test } from "vitest";
import { playRequests } from "../../src/keeper/requests.ts";
import { BOT, DAY, newGame } from "../support/game.js";
import { FORGED, gameInVoting, GENUINE, rewritten, SERVER } from "./mails.js";

const TRUST = { trust: { server: SERVER, strict: true } };

/** The reply fails DMARC too, as it would from a player whose every mail does. */
const confirm = (game, name, held, words = "Yes.", fields = {}) =>
  game.reply(name, held.answer, words, { to: BOT, ...FORGED, ...fields });

async function heldVote() {
  const { game, hats } = await gameInVoting(TRUST);
  const held = await game.reply("Bo", hats, "AGAINST", { ...FORGED, replyTo: "mallory@example.net" });
  return { game, hats, held };
}

describe("what is held", () => {
  const KINDS = {
    "fails DMARC": FORGED,
    "has no verdict": {},
    "passes DMARC": GENUINE,
    "the list rewrote": rewritten("Bo"),
    "passes only at another server": { headers: { "Authentication-Results": "mx.example.net; dmarc=pass" } },
  };

  test.each([
    ["where From is believed", {}, []],
    [
      "where From is believed unless a server denies it",
      { trust: { server: SERVER, strict: false } },
      ["fails DMARC"],
    ],
    [
      "where proof is needed",
      TRUST,
      ["fails DMARC", "has no verdict", "the list rewrote", "passes only at another server"],
    ],
  ])("%s", async (_, options, heldKinds) => {
    const { game, hats } = await gameInVoting(options);
    for (const [kind, fields] of Object.entries(KINDS)) {
      const { outcome, answer } = await game.reply("Bo", hats, "FOR", fields);
      expect([kind, outcome, answer.to]).toEqual([
        kind,
        heldKinds.includes(kind) ? "held" : "played",
        ["bo@example.org"],
      ]);
    }
  });

  test("forged talk is ignored, and a forger's flood neither swamps nor silences the player", async () => {
    const { game, hats } = await gameInVoting({ ...TRUST, limits: { mailsPerHour: 5 } });
    expect(
      (await game.reply("Bo", hats, "The weather has been very nice here lately.", FORGED)).letters,
    ).toEqual([]);
    for (let count = 0; count < 30; count++) await game.reply("Bo", hats, "AGAINST", FORGED);
    expect(game.inbox("Bo").filter(({ subject }) => subject.startsWith("Did you"))).toHaveLength(20);
    expect((await game.reply("Bo", hats, "FOR", GENUINE)).outcome).toBe("played");
  });
});

describe("a held vote", () => {
  test("is shown to the address on file alone, and counts once confirmed", async () => {
    const { game, held } = await heldVote();
    expect(held.letters).toMatchObject([
      { to: ["bo@example.org"], text: expect.stringContaining("AGAINST") },
    ]);
    expect(game.proposal().votes).toEqual({});
    expect((await confirm(game, "Bo", held)).receipt).toContain("AGAINST on proposal #1 (Hats) is counted");
    expect(game.proposal().votes).toEqual({ Bo: "against" });
  });

  test("has a code that works once, and a second yes is no vote", async () => {
    const { game, hats, held } = await heldVote();
    const inThread = { references: [hats.messageId, held.messageId, held.answer.messageId], ...GENUINE };
    await confirm(game, "Bo", held, "Yes", inThread);
    const events = game.events();
    expect((await confirm(game, "Bo", held, "Yes", inThread)).receipt).toContain("has been used");
    expect(game.events()).toEqual(events);
    expect(game.proposal().votes).toEqual({ Bo: "against" });
  });

  test("is released by neither a guessed code nor a vacation reply", async () => {
    const { game, held } = await heldVote();
    await game.mail("Bo", `Re: Did you send this? confirm-${"0".repeat(20)}`, "Yes.", FORGED);
    await confirm(game, "Bo", held, "Yes.", { headers: { "Auto-Submitted": "auto-replied" } });
    expect(game.proposal().votes).toEqual({});
  });

  test.each([
    "Thanks for your message. I am away until Monday.",
    "Right now I am not in the office.",
    "I do not have access to mail.",
    "No access to mail until Monday.",
    "OK, what is this about?",
    "Yes, but only the first.",
  ])("is neither released nor lost by the reply %j", async (words) => {
    const { game, held } = await heldVote();
    const { answer } = await confirm(game, "Bo", held, words);
    expect(game.proposal().votes).toEqual({});
    expect((await confirm(game, "Bo", { answer }, words)).letters).toEqual([]);
    await confirm(game, "Bo", { answer }, "Hi,\n\nYes, that was me.\n\nBo");
    expect(game.proposal().votes).toEqual({ Bo: "against" });
  });

  test.each(["I did, yes", "Of course I sent it.", "Yep, all mine. Thanks!"])(
    "is released by %j",
    async (words) => {
      const { game, held } = await heldVote();
      await confirm(game, "Bo", held, words);
      expect(game.proposal().votes).toEqual({ Bo: "against" });
    },
  );

  test("is cancelled once others have seen its code", async () => {
    const { game, held } = await heldVote();
    await game.mail("Bo", "Odd", `Look:\n\n> Subject: ${held.answer.subject}`, GENUINE);
    await confirm(game, "Bo", held);
    expect(game.proposal().votes).toEqual({});
  });

  test("keeps its ballot open until it is owned or disowned", async () => {
    for (const [words, bo] of [
      ["Yes", "against"],
      ["No", "for"],
    ]) {
      const { game, hats } = await gameInVoting(TRUST);
      await game.reply("Bo", hats, "FOR", GENUINE);
      const held = await game.reply("Bo", hats, "AGAINST", FORGED);
      for (const name of ["Ada", "Cy"]) await game.reply(name, hats, "FOR", GENUINE);
      expect(game.proposal().status).toBe("voting");
      await confirm(game, "Bo", held, words);
      expect(game.proposal()).toMatchObject({ status: "accepted", votes: { Bo: bo } });
    }
  });

  test("holds nothing up once its author has voted with proof", async () => {
    const { game, hats } = await heldVote();
    for (const name of ["Ada", "Bo", "Cy"]) await game.reply(name, hats, "FOR", GENUINE);
    expect(game.proposal().status).toBe("accepted");
  });

  test.each(["No.", "Nope", "That wasn’t me!", "I did not send this.", "Someone else wrote it."])(
    "stays unplayed for good after the reply %j",
    async (words) => {
      const { game, held } = await heldVote();
      expect((await confirm(game, "Bo", held, words)).answer.subject).toContain("will not be played");
      await confirm(game, "Bo", held);
      expect(game.proposal().votes).toEqual({});
    },
  );

  test("does not replace a vote that its author has cast since", async () => {
    const { game, hats, held } = await heldVote();
    await game.reply("Bo", hats, "FOR", GENUINE);
    expect((await confirm(game, "Bo", held)).receipt).toContain("out of date");
    expect(game.proposal().votes).toEqual({ Bo: "for" });
  });

  test.each([
    ["in its thread", (game, hats) => game.reply("Bo", hats, "AGAINST", FORGED)],
    ["that names it", (game) => game.mail("Bo", "A move", "I vote against Hats.", FORGED)],
    ["that names nothing", (game) => game.mail("Bo", "A move", "I vote against.", FORGED)],
  ])("%s never lands on a later ballot, even one of the same name", async (_, vote) => {
    const { game, hats } = await gameInVoting(TRUST);
    const held = await vote(game, hats);
    game.wait(3 * DAY);
    await game.reply(
      "Ada",
      await game.mail("Ada", "Proposal: Hats", "Everyone wears two hats.", GENUINE),
      "I start the vote.",
      GENUINE,
    );
    expect((await confirm(game, "Bo", held)).receipt).toMatch(/^(Refused|Not counted)/);
    expect(game.status().proposals.map(({ votes }) => votes.Bo)).toEqual(["abstain", undefined]);
  });

  test("does not suppress a good copy, and adds nothing to it when confirmed", async () => {
    const { game, hats, held } = await heldVote();
    await game.reply("Bo", hats, "AGAINST", { ...GENUINE, messageId: held.messageId });
    const events = game.events();
    await confirm(game, "Bo", held);
    expect(game.proposal().votes).toEqual({ Bo: "against" });
    expect(game.events()).toEqual(events);
  });
});

test("a held revision does not undo a later one", async () => {
  const game = newGame(TRUST);
  await game.mail("Ada", "Proposal: Hats", "Everyone wears a hat.", GENUINE);
  const held = await game.mail("Ada", "Amended Proposal: Hats", "Everyone wears a red hat.", FORGED);
  await game.mail("Ada", "Amended Proposal: Hats", "Everyone wears a blue hat.", GENUINE);
  await confirm(game, "Ada", held);
  expect(game.proposal().text).toBe("Everyone wears a blue hat.");
});

describe("one yes", () => {
  test("releases all that waits, in order and as of when it came", async () => {
    const game = newGame(TRUST);
    const hats = await game.mail("Ada", "Proposal: Hats", "Everyone wears a hat.");
    await game.mail("Ada", "Amended Proposal: Hats", "Everyone wears a red hat.");
    await game.reply("Ada", hats, "I start the vote.");
    await game.reply("Ada", hats, "I vote against.");
    const last = await game.reply("Ada", hats, "I vote for.");
    expect(last.receipt).toContain("5 mails");
    await confirm(game, "Ada", last);
    expect(game.proposal()).toMatchObject({
      text: "Everyone wears a red hat.",
      status: "voting",
      votes: { Ada: "for" },
    });
  });

  test("does not release what a forger has sent since the letter that it answers", async () => {
    const { game, held } = await heldVote();
    await game.mail("Bo", "Bye", "I leave the game.", FORGED);
    const { letters } = await confirm(game, "Bo", held);
    expect(game.proposal().votes).toEqual({ Bo: "against" });
    expect(game.player("Bo")).toBeDefined();
    expect(letters.find(({ subject }) => subject.startsWith("Did you")).text).toContain("I leave the game.");
  });
});

describe("the organiser's retry", () => {
  async function retry(game, id) {
    game.keeper.store.requests.add({ kind: "retry-mail", id });
    playRequests(game.keeper, game.now);
    await game.intake.playPending();
    return game.keeper.store.inbox.get(id).outcome;
  }

  test("releases a held mail", async () => {
    const { game, held } = await heldVote();
    expect(await retry(game, held.id)).toBe("played");
    expect(game.proposal().votes).toEqual({ Bo: "against" });
  });

  test("of a mail that was set aside still checks who wrote it", async () => {
    const { game, held } = await heldVote();
    game.keeper.store.inbox.dispose(held.id, { outcome: "failed", reason: "The bot could not play it." });
    expect(await retry(game, held.id)).toBe("held");
    expect(game.proposal().votes).toEqual({});
  });
});
