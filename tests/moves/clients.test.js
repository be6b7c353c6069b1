import { describe, expect, test } from "vitest";
import { BOT, LIST, newGame } from "../support/game.js";
import { busyGame, changesBy, fromBo, observe } from "./table.js";

/** Bo's mail to the list, from the given content headers on. */
async function raw(subject, content) {
  const { game } = await busyGame();
  const head = `From: Bo <bo@example.org>\nTo: ${LIST}\nSubject: ${subject}\nMessage-ID: <raw@example.org>\nMIME-Version: 1.0\n`;
  return { game, ...(await observe(game, () => game.deliver(Buffer.from(head + content, "latin1")))) };
}

function multipart(kind, ...parts) {
  return `Content-Type: multipart/${kind}; boundary=b\n\n${parts.map((part) => `--b\nContent-Type: ${part}\n`).join("")}--b--\n`;
}

const VOTE = "Re: Proposal: Hats";
const PICTURE = "image/png\nContent-Transfer-Encoding: base64\n\niVBORw0KGgo=";

test.each([
  "----- Message transmis ----- De : Cy <cy@example.org>À : game <game@example.org>Envoyé : lundi 5 janvier 2026Objet : Hats",
  "Tiedoksi----- Välitetty viesti ----- Lähettäjä: Cy <cy@example.org>Vastaanottaja: Bo <bo@example.org>",
  "---------- Ujumbe uliosambazwa ----------\nKutoka: Cy <cy@example.org>\nMada: Hats",
  "Kutoka: Cy <cy@example.org>Kwa: Bo <bo@example.org>Mada: Hats",
  "Kutoka: Cy <cy@example.org>\nTarehe: 5 Januari 2026 09:30\nMada: Hats",
])("a vote in a forward under %j is not the forwarder's", async (block) => {
  expect((await fromBo(`${block}\nHats are dear.\n\nI vote AGAINST.`, { thread: "Hats" })).moves).toEqual([]);
});

describe("a proposal", () => {
  const textOf = async (content) => (await raw("Proposal: New", content)).game.proposal("New").text;

  test.each(["<s>red</s>", '<span style="text-decoration: line-through">red</span>'])(
    "loses %s",
    async (struck) => {
      const content = multipart(
        "alternative",
        "text/plain\n\nHats are red blue.",
        `text/html\n\nHats are ${struck} blue.`,
      );
      expect(await textOf(content)).toMatch(/^Hats are +blue\.$/);
    },
  );

  test("keeps an HTML part that follows plain text and a picture", async () => {
    const { game } = await raw(
      "Proposal: New",
      multipart("mixed", "text/plain\n\nRepeal rule 8.", PICTURE, "text/html\n\n<p>Repeal rule 9.</p>"),
    );
    expect(changesBy(game, game.proposal("New").text)).toEqual({ 8: null, 9: null });
  });

  test("loses Spark's tagline", async () => {
    expect(await textOf("\nBe kind.\n\nSent with Spark")).toBe("Be kind.");
  });

  test("in ISO-2022-JP is decoded", async () => {
    expect(
      await textOf("Content-Type: text/plain; charset=iso-2022-jp\n\nWear a \u001b$BK9;R\u001b(B."),
    ).toBe("Wear a 帽子.");
  });
});

test.each([
  [
    "after plain text and a picture",
    multipart("mixed", "text/plain\n\nLook at this.", PICTURE, "text/html\n\n<p>FOR</p>"),
  ],
  [
    "beside Samsung's plain part",
    multipart(
      "alternative",
      "text/plain\n\nFORSent from my Galaxy",
      "text/html\n\n<div>FOR</div><div><br></div><div>Sent from my Galaxy</div>",
    ),
  ],
])("a vote in HTML %s is counted", async (_, content) => {
  expect((await raw(VOTE, content)).moves).toEqual(["vote 1 FOR"]);
});

test.each([
  [
    "S/MIME signature",
    "Content-Type: application/pkcs7-mime; smime-type=signed-data\nContent-Transfer-Encoding: base64\n\nMIAG",
  ],
  [
    "winmail.dat",
    'Content-Type: application/ms-tnef; name="winmail.dat"\nContent-Transfer-Encoding: base64\n\neJ8+',
  ],
  [
    "encrypted",
    "Content-Type: application/pkcs7-mime; smime-type=enveloped-data\nContent-Transfer-Encoding: base64\n\nMIAG",
  ],
  [
    "encrypted",
    multipart("encrypted", "application/pgp-encrypted\n\nVersion: 1", "application/octet-stream\n\nhQEM"),
  ],
  ["encrypted", "\n-----BEGIN PGP MESSAGE-----\n\nhQEM\n-----END PGP MESSAGE-----"],
])("a mail that cannot be opened is told the cause: %s", async (cause, content) => {
  expect((await raw(VOTE, content)).receipt).toContain(cause);
});

describe("another spelling of a player's address", () => {
  test.each([
    ["bo.smith@gmail.com", "BoSmith+nomic@googlemail.com"],
    ["bo@xn--bcher-kva.example", "bo@bücher.example"],
  ])("is the player's where %s and %s are one mailbox", async (onFile, address) => {
    const game = newGame({ addresses: { Bo: onFile } });
    const { heard, answer } = await game.mail("Bo", "A move", "I roll 1d6.", { from: address });
    expect(heard).toContain("Bo rolls");
    expect(answer.to).toEqual([onFile]);
  });

  test("is confirmed at the address on file where that is a guess", async () => {
    const game = newGame();
    const from = "bo+nomic@example.org";
    const { outcome, answer } = await game.mail("Bo", "A move", "I roll 1d6.", { from });
    expect({ outcome, to: answer.to }).toEqual({ outcome: "held", to: ["bo@example.org"] });
    expect((await game.reply("Bo", answer, "yes", { from, to: BOT })).heard).toContain("Bo rolls");
  });

  test("may still join as someone else", async () => {
    const { receipt } = await newGame().mail("Kim", "Hello", "I ask to join as Kim.", {
      from: "bo+kim@example.org",
    });
    expect(receipt).toContain("admit you as Kim");
  });
});
