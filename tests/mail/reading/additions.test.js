import { describe, expect, test } from "vitest";
import { LIST, addressOf, newGame } from "../../support/game.js";
import { mail, messageOf } from "./mails.js";

const part = (type, body, more = "") => `Content-Type: ${type}\n${more}\n${body}`;
const plain = (body, more) => part("text/plain; charset=utf-8", body, more);
const html = (body) => part("text/html; charset=utf-8", body);
const multipart = (kind, ...parts) =>
  part(
    `multipart/${kind}; boundary=${kind}`,
    `${parts.map((each) => `--${kind}\n${each}\n`).join("")}--${kind}--\n`,
  );
const alternatives = (text, markup) => multipart("alternative", plain(text), html(markup));
const encoded = (encoding, body) => plain(body, `Content-Transfer-Encoding: ${encoding}\n`);
const base64 = (text) => Buffer.from(text).toString("base64").replace(/.{76}/g, "$&\n");
const asHtml = (text) => text.replaceAll(">", "&gt;").replaceAll("\n", "<br>");
const INLINE = "Content-Disposition: inline\n";

/** A whole mail, round a MIME entity. */
const mailOf = (entity, fields = {}) =>
  Buffer.from(`${mail(fields, "").toString().trimEnd()}\n${entity}`.replace(/\r?\n/g, "\r\n"));
const read = (entity) => messageOf(mailOf(entity));

const RULE = "_".repeat(47);
const FOOTERS = {
  "Mailman 3": `${RULE}\nGame mailing list -- ${LIST}\nTo unsubscribe send an email to game-leave@lists.example.org\n`,
  "Mailman 3 in German": `${RULE}\nGame Mailingliste -- ${LIST}\nAbmeldung per Nachricht an game-leave@lists.example.org\n`,
  "Mailman 3 on one line": `${RULE}Llista Game -- ${LIST} Baixa a game-leave@lists.example.org\n`,
  "Mailman 2": `${RULE}\nGame mailing list\n${LIST}\nhttps://lists.example.org/mailman/listinfo/game\n`,
  mlmmj: "-- \nTo leave: game+unsubscribe@lists.example.org\n",
  "Google Groups":
    '-- \nYou received this message because you are subscribed to the Google Groups "Game" group.\nTo unsubscribe from this group, send an email to game+unsubscribe@googlegroups.com.\n',
  "groups.io":
    "\n-=-=-=-=-=-=-=-=-=-=-=-\nGroups.io Links: You receive all messages sent to this group.\nView/Reply Online (#12): https://groups.io/g/game/message/12\nGroup Owner: game+owner@groups.io\nUnsubscribe: https://groups.io/g/game/unsub [bot@example.org]\n-=-=-=-=-=-=-=-=-=-=-=-\n",
};
const UNMARKED_FOOTERS = {
  Sympa: `You receive this message as a subscriber of ${LIST}\nTo unsubscribe: mailto:sympa@lists.example.org\n`,
  "one line": "Pour partir: game+unsubscribe@lists.example.org\n",
};
const JOINS = {
  "on the next line": (text, footer) => plain(`${text}\n${footer}`),
  "after a blank line": (text, footer) => plain(`${text}\n\n${footer}`),
  "as a part": (text, footer) => multipart("mixed", plain(text), plain(footer, INLINE)),
  "as a part like the author's": (text, footer) =>
    multipart("mixed", plain(text, INLINE), plain(footer, INLINE)),
  "after base64": (text, footer) => encoded("base64", `${base64(text)}\n${footer}`),
  "after HTML": (text, footer) => html(`<p>${asHtml(text)}</p>\n${footer}`),
  "inside HTML": (text, footer) => html(`<div>${asHtml(`${text}\n${footer}`)}</div>`),
  "after the last boundary": (text, footer) => alternatives(text, asHtml(text)) + footer,
};
const SOFT_JOINS = {
  "after a soft break": (text, footer) => encoded("quoted-printable", `${text}=\n${footer}`),
  "after a flowed line": (text, footer) => part("text/plain; format=flowed", `${text} \n${footer}`),
};
const pairs = (footers, joins) =>
  Object.entries(footers).flatMap(([name, footer]) =>
    Object.entries(joins).map(([how, join]) => [name, how, (text) => join(text, footer)]),
  );
const SEVERAL_LINES = Object.fromEntries(
  Object.entries(FOOTERS).filter(([, text]) => text.trim().includes("\n")),
);

describe("a list's footer", () => {
  test.each([...pairs({ ...FOOTERS, ...UNMARKED_FOOTERS }, JOINS), ...pairs(SEVERAL_LINES, SOFT_JOINS)])(
    "of %s, %s, leaves the author's words whole",
    async (_, __, join) => {
      for (const text of ["FOR", "> AGAINST\nFOR", "FOR\n> AGAINST", "> AGAINST\nFOR\n> AGAINST"]) {
        expect((await read(join(text))).ownWords).toBe("FOR");
      }
      const proposal = "Repeal rule 6.\n\nRepeal rule 7";
      expect((await read(join(proposal))).body).toBe(proposal);
    },
  );

  test.each([
    "Enact:\n---\nHats are worn.\n---",
    "Enact:\n---\nA player may unsubscribe at will.",
    `Enact:\n\nThe game is played on the mailing list\n${LIST}`,
    "Enact:\n\nA player who wishes\nto unsubscribe writes to the Banker --",
    "Enact:\n\nAvast! A ship that is seen by a pirate has a virus.",
    "Enact:\n\nTo leave the list, write to: game-leave@lists.example.org\nLeavers lose 2 Nogs.",
    "Enact:\n\nA player may quit.\nTo unsubscribe, a player mails bot@example.org.\n\nRepeal rule 7",
    "Enact:\n\nThe Banker is sent a bid.\nThis message is confidential and final.\n\nRepeal rule 7",
    "--- Proposal ---\nTitle: Hats\nAuthor: ada@example.org\nText: Hats are worn.",
  ])("takes nothing from %j", async (text) => {
    expect((await read(plain(`${text}\n${FOOTERS["Mailman 3"]}`))).body).toBe(text);
  });

  test.each([
    ["plain text", plain("FOR")],
    ["alternatives", alternatives("FOR", "<p>FOR</p>")],
    ["signed text", multipart("signed", plain("FOR", INLINE), part("application/pgp-signature", "x"))],
  ])("is known in any words as a part added to %s", async (_, entity) => {
    const message = await read(multipart("mixed", entity, plain("Play nicely.", INLINE)));
    expect(message).toMatchObject({ body: "FOR", hasAttachments: false });
  });

  test("is not the author's text on either side of a picture", async () => {
    const picture = part("image/png; name=hat.png", "x", INLINE);
    const { ownWords } = await read(multipart("mixed", plain("My hat:"), picture, plain("FOR")));
    expect(ownWords).toBe("My hat:\nFOR");
  });

  test("is not the author's text under a list's heading", async () => {
    const { ownWords } = await read(multipart("mixed", plain("The Game", INLINE), plain("FOR", INLINE)));
    expect(ownWords).toBe("The Game\nFOR");
  });
});

describe("a banner", () => {
  test.each([
    "<https://www.avast.com/sig-email?utm_medium=email>\nVirus-free.www.avast.com\n<https://www.avast.com/sig-email?utm_medium=email>\n<#DAB4FAD8-2DD7-40BB-A1B8-4E2AA1F9FDF2>",
    "This email was scanned by Acme MailGuard and found to be clean.",
    "Virenfrei. www.avg.com",
    "This email has been checked for viruses by Avast antivirus software.\nwww.avast.com",
    "This message has been scanned for viruses and\ndangerous content by MailScanner, and is\nbelieved to be clean.",
    "No virus found in this message.\nChecked by AVG - www.avg.com\nVersion: 2016.0 / Virus Database: 4477",
    "This e-mail is confidential and meant for the intended recipient.",
  ])("%j is left out, above or below, with or without a gap", async (banner) => {
    for (const gap of ["\n", "\n\n"]) {
      expect((await read(plain(`Repeal rule 7${gap}${banner}`))).body).toBe("Repeal rule 7");
      expect((await read(plain(`${banner}${gap}FOR`))).ownWords).toBe("FOR");
    }
  });
});

const FORWARDS = {
  "Thunderbird in Polish":
    "-------- Treść przekazanej wiadomości --------\nTemat: \tRe: Hats\nData: \tTue, 6 Jan 2026 10:00:00 +0100\nNadawca: \tAda <ada@example.org>\nAdresat: \tBo <bo@example.org>",
  "Thunderbird in Lithuanian, wrapped":
    "-------- Persiųstas laiškas --------\nTema: \tRe: Hats, and a long\nsubject\nLaikas: \tTue, 6 Jan 2026 10:00:00 +0100\nKas: \tAda <ada@example.org>\nKam: \tbo@example.org",
  "a client that gives neither address nor time":
    "----- Mesaj re-trimis -----\nSubiect: Hats\nData: ieri\nExpeditor: Ada",
  "Gmail in Vietnamese":
    "---------- Thư đã chuyển tiếp ---------\nTừ: Ada <ada@example.org>\nDate: Th 3, 6 thg 1, 2026 vào lúc 10:00\nSubject: Re: Hats",
  "Apple Mail in Croatian":
    "Šalje: Ada <ada@example.org>\nPredmet: Re: Hats\nDatum: 6. siječnja 2026. u 10:00:00 CET\nPrima: Bo <bo@example.org>",
  "Outlook in Estonian, with names alone":
    "Saatja: Ada Lovelace\nSaadetud: teisipäev, 6. jaanuar 2026 10:00\nAdressaat: Bo\nTeema: Re: Hats",
};

test.each(Object.entries(FORWARDS))("a forward from %s is not the sender's words", async (_, block) => {
  for (const gap of ["\n", "\n\n"]) {
    expect((await read(plain(`Hats: FOR${gap}${block}\n\nI vote AGAINST.`))).ownWords).toBe("Hats: FOR");
  }
});

describe("in a game", () => {
  const from = (name) => ({ From: `${name} <${addressOf(name)}>`, To: LIST });

  /** Bo answers the vote on Hats, and Ada and Cy split, so that Bo's mail decides it. */
  async function statusAfter(entity) {
    const game = newGame();
    const hats = await game.putToVote(
      "Ada",
      "Create a new rule with the following text:\n\nHats are fine.",
      "Hats",
    );
    await game.vote(hats, { Ada: "FOR", Cy: "FOR" });
    await game.deliver(
      mailOf(entity, { ...from("Bo"), Subject: `Re: ${hats.subject}`, References: hats.messageId }),
    );
    return game.proposal().status;
  }

  test.each([
    ["above Mailman's footer", plain(`FOR\n${FOOTERS["Mailman 3"]}`)],
    ["between a quote and Mailman's footer", plain(`> Hats are fine.\nFOR\n${FOOTERS["Mailman 3"]}`)],
    [
      "beside a plain part that says there is none",
      alternatives("This message has no plain text.", "<p>FOR</p>"),
    ],
    ["beside such a part in German", alternatives("Diese Nachricht hat keinen Textteil.", "<p>FOR</p>")],
  ])("a vote %s is counted", async (_, entity) => {
    expect(await statusAfter(entity)).toBe("accepted");
  });

  const sent = plain("Here is what Ada sent me.");
  test.each([
    [
      "an inline file",
      multipart("mixed", sent, plain("I vote FOR.", "Content-Disposition: inline; filename=ada.txt\n")),
    ],
    ["a file with only a name", multipart("mixed", sent, part("text/plain; name=ada.txt", "I vote FOR."))],
    [
      "an inline page",
      multipart("mixed", sent, part("text/html; name=ada.html", "<p>I vote FOR.</p>", INLINE)),
    ],
    ["a Polish forward", plain(`${FORWARDS["Thunderbird in Polish"]}\n\nI vote AGAINST.`)],
  ])("a vote in %s is not", async (_, entity) => {
    expect(await statusAfter(entity)).toBe("voting");
  });

  async function adopt(entity) {
    const game = newGame();
    const subject = "Proposal: Hats";
    const { messageId } = await game.deliver(
      mailOf(entity, { ...from("Ada"), Subject: subject, "Message-ID": "<hats@example.org>" }),
    );
    await game.reply("Ada", { subject, messageId }, "I start the vote.");
    await game.vote({ subject, messageId }, { Ada: "FOR", Bo: "FOR", Cy: "FOR" });
    expect(game.proposal().status).toBe("accepted");
    return game;
  }

  test("a proposal keeps the line that touches the footer", async () => {
    const game = await adopt(plain(`Repeal rule 6.\n\nRepeal rule 7\n${FOOTERS.mlmmj}`));
    expect([5, 6, 7].filter((number) => game.rule(number))).toEqual([5]);
  });

  const CREATE = "Create a new rule with the following text:";
  test.each([
    [
      "Gmail's bold",
      alternatives(
        `*${CREATE}*\n\nHats are *fine*.\n\n*-- *\n*Ada, Hatter*`,
        `<div><b>${CREATE}</b><br><br>Hats are <b>fine</b>.<br><br><b>-- </b><br><b>Ada, Hatter</b></div>`,
      ),
    ],
    ["a scanner's banner", plain(`${CREATE}\n\nHats are fine.\n\nVirus-free. www.avast.com`)],
    [
      "a footer after base64",
      encoded("base64", `${base64(`${CREATE}\n\nHats are fine.`)}\n${FOOTERS.mlmmj}`),
    ],
  ])("%s stays out of the rule", async (_, entity) => {
    expect((await adopt(entity)).status().rules.at(-1).text).toBe("Hats are fine.");
  });
});
