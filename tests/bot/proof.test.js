import { describe, expect, test } from "vitest";
import { mimeOf } from "../../src/keeper/outbox/mime.ts";
import { testProvider } from "../../src/keeper/trust.ts";
import { BOT, DAY, mime, newGame } from "../support/game.js";
import { publishKeys, sealed, signed } from "../support/signing.js";

const LIST = "game@lists.example.net";
const NAMES = ["Ada", "Bo", "Cy", "Di", "Eve", "Flo"];
const PASSES = "dmarc=pass header.from=example.org";
const FAILS = "dmarc=fail header.from=example.org";
const SERVER = { trust: { server: "mx.example.com", strict: true } };

const under = (fields, raw) =>
  Buffer.concat([Buffer.from(fields.map((field) => `${field}\r\n`).join("")), raw]);

/** A game with its settings for trust as they come, in which Ada has opened a vote by answering her welcome. */
async function opened(options) {
  const game = newGame({
    trust: { strict: true },
    list: LIST,
    rules: "1. A proposal passes if a majority of all players vote for it.",
    players: NAMES,
    ...options,
  });
  const toWelcome = { to: BOT, references: game.inbox("Ada")[0].messageId };
  await game.mail("Ada", "Proposal: Hats", "Everyone wears a hat.", toWelcome);
  const { list } = game.keeper.config.site;
  let count = 0;
  const vote = (fields) =>
    mime({
      from: "bo@example.org",
      to: list ?? BOT,
      subject: "Re: Proposal: Hats",
      text: "FOR",
      messageId: `<vote-${++count}@example.org>`,
      ...fields,
    });
  const outcomeOf = async (raw) => (await game.deliver(await raw)).outcome;
  expect(game.proposal().status).toBe("voting");
  return { game, vote, outcomeOf };
}

function asSent({ keeper: { store, config } }, { messageId }) {
  return mimeOf(store.outbox.get(parseInt(messageId.slice(1), 36)), config, store);
}

test.each([
  ["a list", {}],
  ["no list", { list: undefined }],
])("with %s and no proof, nothing is played or passed on in anyone's name", async (_, options) => {
  const { game } = await opened(options);
  for (const name of NAMES.slice(1)) {
    const headers = { "Authentication-Results": `mx.example.org; ${PASSES}` };
    for (const text of ["Send me less mail.", "FOR"]) {
      const { outcome, letters } = await game.mail(name, "Re: Proposal: Hats", text, { headers });
      expect([outcome, letters.map(({ to }) => to)]).toEqual([
        "held",
        [[`${name.toLowerCase()}@example.org`]],
      ]);
    }
  }
  game.wait(4 * DAY);
  expect(game.proposal().status).toBe("rejected");
});

test("a question needs no proof, since its answer goes to the address on file", async () => {
  const { game } = await opened();
  expect(await game.whisper("Bo", "status")).toMatchObject({
    outcome: "answered",
    answer: { to: ["bo@example.org"] },
  });
});

describe("a signature", () => {
  test("of the author's domain is proof", async () => {
    publishKeys("example.org");
    const { game, vote } = await opened({ list: undefined });
    await game.deliver(await signed(await vote(), "example.org"));
    expect(game.proposal().votes).toEqual({ Bo: "for" });
  });

  test.each([
    ["of another domain", async (raw) => signed(raw, "example.net")],
    [
      "over other words",
      async (raw) => Buffer.from((await signed(raw, "example.org")).toString().replace("FOR", "AGAINST")),
    ],
    ["over part of the body", (raw) => signed(raw, "example.org", { maxBodyLength: 1 })],
    ["whose key cannot be found", (raw) => signed(raw, "org")],
    [
      "under a second subject",
      async (raw) => under(["Subject: Re: Proposal: Hats"], await signed(raw, "example.org")),
    ],
  ])("%s is not", async (_, spoil) => {
    publishKeys("example.org", "example.net");
    const { vote, outcomeOf } = await opened({ list: undefined });
    expect(await outcomeOf(spoil(await vote()))).toBe("held");
  });

  test("comes with a reply to a call, which names the bot beside the list", async () => {
    publishKeys("example.org");
    const { game, vote, outcomeOf } = await opened();
    const { replyTo, html } = game.letter(/Vote/);
    expect(html).toContain(`mailto:${LIST},${BOT}?`);
    const raw = await vote({ to: replyTo });
    expect(await outcomeOf(under(["Return-Path: <game-bounces@lists.example.net>"], raw))).toBe("held");
    expect(await outcomeOf(signed(raw, "example.org"))).toBe("played");
    expect(game.keeper.store.inbox.troubled(10)).toEqual([]);
  });
});

describe("through a list", () => {
  const hop = (result = "pass") => [
    "Return-Path: <game-bounces@lists.example.net>",
    `Authentication-Results: mx.example.com; spf=${result} smtp.mailfrom=game-bounces@lists.example.net; ${FAILS}`,
  ];
  const saw = (findings) => `Authentication-Results: lists.example.net; ${findings}`;

  test.each([
    ["saw its author pass", [...hop(), saw(PASSES)], "played"],
    ["left no verdict", hop(), "held"],
    ["saw its author fail, whatever is written below", [...hop(), saw(FAILS), saw(PASSES)], "held"],
    ["is only claimed", [...hop("fail"), saw(PASSES)], "held"],
    [
      "is not Google's, though the mail has Google's field",
      [...hop(), `X-Original-Authentication-Results: gmr-mx.google.com; ${PASSES}`],
      "held",
    ],
  ])("that %s", async (_, fields, outcome) => {
    const { vote, outcomeOf } = await opened(SERVER);
    expect(await outcomeOf(under(fields, await vote()))).toBe(outcome);
  });

  test("that left no verdict on the bot's own post, a verdict in its name is a forger's", async () => {
    const { game, vote, outcomeOf } = await opened(SERVER);
    await game.deliver(under(hop(), await asSent(game, game.letter(/Vote/))));
    expect(await outcomeOf(under([...hop(), saw(PASSES)], await vote()))).toBe("held");
  });

  test("its ARC seal is proof, unless it is broken", async () => {
    publishKeys("lists.example.net");
    const { vote, outcomeOf } = await opened(SERVER);
    const seal = async (findings) =>
      under(hop(), await sealed(await vote(), "lists.example.net", `mx.hoster.example; ${findings}`));
    const altered = (await seal("dmarc=none header.from=example.org"))
      .toString()
      .replace("dmarc=none", "dmarc=pass");
    expect(await outcomeOf(Buffer.from(altered))).toBe("held");
    expect(await outcomeOf(seal(PASSES))).toBe("played");
  });

  test.each([
    ["its true author", "bo@example.org", "played"],
    ["another user of the same provider", "mallory@example.org", "held"],
  ])("Google Groups needs no setting, and vouches for %s", async (_, sender, outcome) => {
    publishKeys("googlegroups.com");
    const { vote, outcomeOf } = await opened({ list: "game@googlegroups.com" });
    const post = await vote({
      from: "'Bo' via Game <game@googlegroups.com>",
      headers: {
        "X-Original-From": "Bo <bo@example.org>",
        "X-Original-Authentication-Results": `gmr-mx.google.com; spf=pass smtp.mailfrom=${sender}; ${PASSES}`,
      },
    });
    const path = "Return-Path: <game+bncBAABB@googlegroups.com>";
    expect(await outcomeOf(under([path], await signed(post, "googlegroups.com")))).toBe(outcome);
  });
});

describe("the provider's name", () => {
  const judged = (findings) => [`Authentication-Results: mx.example.com; ${findings}`];
  const imap = { host: "127.0.0.1", password: "x" };

  test.each([
    ["is learnt from the bot's letter to itself", judged("spf=pass smtp.mailfrom=example.org"), "played"],
    ["is not learnt where that bears no verdict", [], "held"],
  ])("%s", async (_, fields, outcome) => {
    const { game, vote, outcomeOf } = await opened({ list: undefined, imap });
    testProvider(game.keeper, game.now);
    await game.deliver(under(fields, await asSent(game, game.wait(0)[0])));
    expect(await outcomeOf(under(judged(PASSES), await vote()))).toBe(outcome);
  });

  test("cannot be taught by mail that only claims to be the bot's", async () => {
    const { game, vote, outcomeOf } = await opened({ list: undefined, imap });
    await game.deliver(
      under(judged("spf=pass smtp.mailfrom=example.org"), await asSent(game, game.inbox("Cy")[0])),
    );
    expect(await outcomeOf(under(judged(PASSES), await vote()))).toBe("held");
  });

  test("is known for a large provider", async () => {
    const { vote, outcomeOf } = await opened({ list: undefined, imap: { ...imap, host: "imap.gmail.com" } });
    expect(await outcomeOf(under([`Authentication-Results: mx.google.com; ${PASSES}`], await vote()))).toBe(
      "played",
    );
  });
});

describe("a reply to a private letter", () => {
  const answering = (game, name, fields) => ({
    references: game.inbox(name)[0].messageId,
    to: BOT,
    ...fields,
  });

  test("is proof of the player to whom it went, and of no other", async () => {
    const { game, vote, outcomeOf } = await opened();
    expect(await outcomeOf(vote(answering(game, "Cy")))).toBe("held");
    expect(await outcomeOf(vote(answering(game, "Bo")))).toBe("played");
    expect(await outcomeOf(vote(answering(game, "Bo", { text: "AGAINST" })))).toBe("played");
  });

  test.each([[{ to: LIST }], [{ cc: "cy@example.org" }]])(
    "is proof no more once it has been sent %j",
    async (fields) => {
      const { game, vote, outcomeOf } = await opened();
      expect(await outcomeOf(vote(answering(game, "Bo", fields)))).toBe("played");
      expect(await outcomeOf(vote(answering(game, "Bo", { text: "AGAINST" })))).toBe("held");
    },
  );
});
