import { describe, expect, onTestFinished, test, vi } from "vitest";
import { DRAFTER_DEFAULTS } from "../../src/config/drafter.ts";
import { IDEAS } from "../../src/sandbox/ideas.ts";
import { suggestionsFor } from "../../src/sandbox/suggestions.ts";
import { DAY, FOUNDING, HOUR } from "../support/game.js";
import { fenced, startModel } from "../support/model-server.js";
import { ALICE, BOT, DORMOUSE, HATTER, LIST, openSandbox } from "./helpers.js";

const subjectsOf = (sandbox, address) =>
  sandbox.sample.mailboxes.of({ address }).map(({ subject }) => subject);

describe.each(["nog", "classic"])("in %s", (game) => {
  test("the opening invents a move, makes it, and leaves Alice the deciding vote", async () => {
    const { mails, status, mail } = await openSandbox({ game });
    expect(mails.filter(({ fate }) => fate && fate.outcome !== "played")).toEqual([]);
    expect(Object.values(status().players[2].holdings)).toContain(2);
    expect(status().proposals.map((proposal) => proposal.status)).toEqual(["accepted", "voting"]);

    await mail({ from: ALICE, text: "FOR" });
    expect(status().rules.at(-1).sentences).toContainEqual(
      expect.objectContaining({ text: expect.stringContaining("gains 3d6"), enforced: true }),
    );
  });

  test("taking the first suggestion again and again adopts every idea, and nothing is refused", async () => {
    const { sandbox, status } = await openSandbox({ game });
    const next = () => suggestionsFor(sandbox.sample, { address: ALICE })[0];
    while (!status().over && next().draft.to === LIST) {
      expect((await sandbox.send(next().draft)).fate.outcome).toBe("played");
    }
    const [, , ...suggested] = status().proposals;
    expect(suggested.map(({ name }) => name)).toEqual(
      IDEAS[game].slice(0, status().over ? suggested.length : Infinity).map(({ name }) => name),
    );
    expect(new Set(suggested.map((proposal) => proposal.status))).toEqual(new Set(["accepted"]));
  });
});

describe("the listener", () => {
  test("plays the same words again when they come with no Message-ID", async () => {
    const { mail, status } = await openSandbox();
    for (const vote of ["FOR", "AGAINST", "FOR"]) {
      const raw = `From: ${HATTER}\r\nTo: ${LIST}\r\nSubject: My vote\r\n\r\n${vote}\r\n`;
      await mail({ raw, envelope: { from: HATTER, to: LIST } });
    }
    expect(status().proposals.at(-1).votes.Hatter).toBe("for");
  });
  test("gives list mail to every player, and mail for the bot to its author alone", async () => {
    const { sandbox, mail } = await openSandbox();
    await mail({ from: HATTER, subject: "A riddle", text: "Why is a raven like a writing desk?" });
    await mail({ from: HATTER, to: BOT, subject: "rule 53", text: "" });
    expect(subjectsOf(sandbox, DORMOUSE).at(-1)).toBe("A riddle");
    expect(sandbox.sample.mailboxes.of({ address: HATTER }).at(-1).text).toContain("A Noggle is 48 hours.");
  });

  test("refuses every recipient but the list and the bot, and still plays the mail", async () => {
    const { mail, status } = await openSandbox();
    const { accepted, rejected } = await mail({
      from: ALICE,
      cc: ["queen@example.org", HATTER],
      text: "FOR",
    });
    expect({ accepted, rejected }).toEqual({ accepted: [LIST], rejected: ["queen@example.org", HATTER] });
    expect(status().proposals[1].status).toBe("accepted");
  });

  test("takes any login, for clients that insist on one", async () => {
    const { mail, status } = await openSandbox();
    await mail({ from: ALICE, text: "AGAINST" }, { auth: { user: "me", pass: "anything" } });
    expect(status().proposals[1].status).toBe("rejected");
  });

  test("lets a visitor join from their own address, whose mail stays in memory", async () => {
    const { sandbox, mail, status, page } = await openSandbox();
    await mail({ from: "Me <me@example.org>", text: "I ask to join as Gryphon." });
    for (const from of [ALICE, HATTER, DORMOUSE]) await mail({ from, text: "I vote for #3." });
    await sandbox.skip(({ now }) => now + 2 * DAY);
    expect(status().players.map(({ name }) => name)).toContain("Gryphon");
    expect(await page("/inbox/me@example.org")).toContain("Welcome to Galactic Nog Nomic");
  });

  test("keeps a mail that makes no sense, and plays the next", async () => {
    const { mail, mails, status } = await openSandbox();
    await mail({ envelope: { from: ALICE, to: LIST }, raw: Buffer.from([0xff, 0xfe, 0, 1]) });
    expect(mails.at(-1).fate.outcome).toBe("failed");
    await mail({ from: ALICE, text: "FOR" });
    expect(status().proposals[1].status).toBe("accepted");
  });

  test("moves to free ports when the wanted ones are taken", async () => {
    const first = await openSandbox();
    const ports = { page: Number(new URL(first.url).port), smtp: first.sandbox.smtpPort };
    const second = await openSandbox({ ports, game: "classic" });
    expect(second.sandbox.smtpPort).not.toBe(ports.smtp);
    expect(await second.page("/")).toContain("Classic Nomic");
    expect(first.status().proposals).toHaveLength(2);
  });
});

describe("time", () => {
  test("a skip fires each digest and deadline at its own time", async () => {
    const { sandbox, mails } = await openSandbox();
    mails.length = 0;
    await sandbox.skip(({ now }) => now + 3 * DAY);
    expect(mails.map(({ at, subject }) => [(at - FOUNDING) / HOUR, subject])).toEqual([
      [23, expect.stringContaining("digest")],
      [36, expect.stringContaining("Reminder")],
      [47, expect.stringContaining("digest")],
      [48, expect.stringContaining("Rejected #2")],
      [71, expect.stringContaining("digest")],
    ]);
  });

  test("real time adds to what was skipped, and fires deadlines by itself", async () => {
    const { sandbox, clock, status } = await openSandbox();
    await sandbox.skip(({ now }) => now + DAY);
    expect(status().proposals[1].status).toBe("voting");
    clock.now += DAY;
    await vi.waitFor(() => expect(status().proposals[1].status).toBe("rejected"), { timeout: 60_000 });
  });
});

describe("Try next", () => {
  async function opened(options) {
    const made = await openSandbox(options);
    const find = (label) =>
      suggestionsFor(made.sandbox.sample, { address: ALICE }).find((one) => label.test(one.label))?.draft;
    const take = async (label) => expect((await made.sandbox.send(find(label))).fate.outcome).toBe("played");
    const pass = async () => {
      await take(/^Start the vote/);
      while (find(/^Vote for/)) await take(/^Vote for/);
    };
    await take(/^Vote for/);
    const propose = (name, text) => made.mail({ from: ALICE, subject: `Proposal: ${name}`, text });
    return { ...made, find, take, pass, propose };
  }

  test("takes up an offered wording, once", async () => {
    const { propose, take, find, status } = await opened();
    await propose("Payday", "Every day, each player gains 2 Nogz.");
    await take(/wording/);
    expect(status().proposals.at(-1).text).toBe("Every day, each player gains 2 Nogs.");
    expect(find(/wording/)).toBeUndefined();
  });

  test("takes up the drafter's wording", async () => {
    const daily = "Every day, each player gains 5 Nogs.";
    const model = await startModel([fenced(daily)]);
    onTestFinished(() => model.close());
    const { sandbox, propose, take, find, status } = await opened({
      drafter: { ...DRAFTER_DEFAULTS, key: null, url: model.url, model: "stand-in" },
    });
    await propose("Pay", "Sunrise showers 5 Nogs upon all and sundry.");
    await vi.waitUntil(() => sandbox.sample.catchUp().then(() => find(/wording/)), 20_000);
    await take(/wording/);
    expect([status().proposals.at(-1).text, find(/wording/)]).toEqual([daily, undefined]);
  });

  test("sends secret votes and sealed bids to the bot alone", async () => {
    const { sandbox, propose, take, find, pass } = await opened();
    await propose(
      "Hush",
      "Votes on proposals are secret. Every day, 1 Biscuit is auctioned for Nogs, by sealed bids, for 20 hours.",
    );
    await pass();
    await sandbox.skip(({ now }) => now + 16 * HOUR);
    expect(find(/^Bid/).to).toBe(BOT);
    await take(/^Bid/);
    await propose("Manners", "Be kind.");
    await take(/^Start the vote/);
    expect(find(/^Vote for/).to).toBe(BOT);
    await take(/^Vote for/);
  });
});
