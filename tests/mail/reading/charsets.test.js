import { describe, expect, test } from "vitest";
import { busyGame, observe } from "../../moves/table.js";
import { LIST } from "../../support/game.js";
import { messageOf } from "./mails.js";

/** Bo's mail to the list, with one byte for each character. */
function bytes(subject, type, body) {
  const head = `From: Bo <bo@example.org>\nTo: ${LIST}\nSubject: ${subject}\nMessage-ID: <bytes@example.org>`;
  return Buffer.from(`${head}\nContent-Type: ${type}\n\n${body}`, "latin1");
}

const UNDECODABLE = [
  ["no charset", "", "Zo\xeb"],
  ["an unknown charset", "; charset=x-martian", "Zo\xeb"],
  ["Windows-1252 called UTF-8", "; charset=utf-8", "Zo\xeb"],
  ["Windows-1252 called ASCII", "; charset=us-ascii", "Zo\xeb"],
  ["Windows-1250 called Latin-2", "; charset=iso-8859-2", "Milo\x9a"],
  ["ISO-2022-JP and no charset", "", "\x1b$BK9;R\x1b(B"],
];

describe.each(["text/plain", "text/html"])("in %s", (type) => {
  test.each(UNDECODABLE)("a body with %s shows what was lost", async (_, charset, name) => {
    const { body } = await messageOf(bytes("Hats", type + charset, `${name} wears a hat.`));
    expect(body).toMatch(/\uFFFD.* wears a hat\.$/);
  });

  test.each([
    ["windows-1250", "\xa3ukasz", "Łukasz"],
    ["iso-8859-1", "\x93Zo\xeb\x94", '"Zoë"'],
    ["koi8-r", "\xe1\xc4\xc1", "Ада"],
    ["x-martian", "Zo\xc3\xab", "Zoë"],
    ["utf-8", "\xc3\x83\xc2\xa9", "Ã©"],
  ])("a body in %s is read as it stands", async (charset, written, body) => {
    expect(await messageOf(bytes("Hats", `${type}; charset=${charset}`, written))).toMatchObject({ body });
  });
});

test.each(["Zo\xeb", "=?utf-8?Q?Zo=EB?=", "=?x-martian?Q?Zo=EB?=", "=?utf-8?B?Wm/r?="])(
  "the subject %j shows what was lost",
  async (subject) => {
    expect(await messageOf(bytes(subject, "text/plain", "Hats."))).toMatchObject({ subject: "Zo\uFFFD" });
  },
);

async function send(...mail) {
  const { game } = await busyGame();
  return { game, ...(await observe(game, () => game.deliver(bytes(...mail)))) };
}

describe("beside bytes that cannot be decoded", () => {
  test.each([
    "FOR\n\nIt\x92s a fine idea.",
    "It\x92s a fine idea. I vote FOR.",
    "FOR\n\xa0\nZo\xeb",
    "FOR\n\nLe 5 janv. 2026 \xe0 09:30, Cy <cy@example.org> a \xe9crit\xa0:\n> AGAINST",
  ])("the vote in %j counts", async (body) => {
    const { moves } = await send("Re: Proposal: Hats", "text/plain", body);
    expect(moves).toEqual((await send("Re: Proposal: Hats", "text/plain", "FOR")).moves);
    expect(moves).toHaveLength(1);
  });

  test.each([
    "I don\x92t vote FOR.",
    "I can\x92t vote FOR.",
    "Cy wrote \x93I vote FOR\x94.",
    "\x93I vote FOR\x94",
  ])("%j is no vote", async (body) => {
    expect((await send("Re: Proposal: Hats", "text/plain", body)).moves).toEqual([]);
  });
});

describe("a proposal with bytes that cannot be decoded is refused with the cause", () => {
  test.each([
    ["in plain text", "Tea", "text/plain", "Meet at the caf\xe9."],
    ["in HTML", "Tea", "text/html; charset=utf-8", "<p>Meet at the caf\xe9.</p>"],
    ["in an unknown charset", "Tea", "text/plain; charset=x-martian", "Meet at the caf\xe9."],
    ["in its subject", "Caf\xe9", "text/plain", "Be kind."],
  ])("%s", async (_, name, type, body) => {
    const { outcome, receipt } = await send(`Proposal: ${name}`, type, body);
    expect(outcome).toBe("refused");
    expect(receipt).toMatch(/could not be decoded.*UTF-8/);
  });

  test("unless they are only in its signature", async () => {
    const { game } = await send("Proposal: Tea", "text/plain", "Be kind.\n\n-- \nZo\xeb's phone");
    expect(game.proposal("Tea").text).toBe("Be kind.");
  });
});
