import { describe, expect, test } from "vitest";
import { SITE, mail, messageOf, read } from "./mails.js";

const ADA = "Ada <ada@example.org>";
const THROUGH_LIST = { "Return-Path": "<game-bounces@lists.example.org>" };
const REWRITTEN = { ...THROUGH_LIST, From: `Ada via Game <${SITE.list}>` };
const TRUSTING = { trustedServer: "mx.example.org" };
const LIST_PASSES = "spf=pass smtp.mailfrom=game-bounces@lists.example.org";

const results = (text) => ({ "Authentication-Results": `mx.example.org; ${text}` });

describe("a rewritten sender", () => {
  test.each([
    { "Reply-To": ADA, Cc: "bo@example.org" },
    { "Reply-To": SITE.list, Cc: "bo@example.org, ada@example.org" },
    { "Reply-To": `ada@example.org, ${SITE.list}`, Cc: SITE.address },
    { "Reply-To": SITE.list, "X-Original-Sender": "ADA@example.org" },
    { "Reply-To": "bo@example.org", "X-Original-From": ADA },
    { "Reply-To": ADA, "X-Original-From": "bo@example.org", "X-Mailman-Version": "3.3.8" },
  ])("is recovered from %j", async (fields) => {
    const { author } = await messageOf(mail({ ...REWRITTEN, ...fields }));
    expect(author).toEqual({ address: "ada@example.org", name: "Ada" });
  });

  test.each([LIST_PASSES, "dmarc=pass header.from=lists.example.org"])(
    "is recovered on %s",
    async (finding) => {
      const raw = mail({ ...REWRITTEN, "Reply-To": ADA, ...results(finding) });
      expect(await messageOf(raw, TRUSTING)).toMatchObject({
        author: { address: "ada@example.org" },
        doubt: null,
      });
    },
  );

  test.each([
    ["without the list's return path", { "Return-Path": "<eve@example.net>" }, {}],
    ["when only another domain passes", results("dkim=pass header.d=example.net"), TRUSTING],
  ])("is in doubt %s", async (_, fields, site) => {
    const raw = mail({ ...REWRITTEN, "Reply-To": ADA, ...fields });
    expect(await messageOf(raw, site)).toMatchObject({
      author: { address: "ada@example.org" },
      doubt: expect.any(String),
    });
  });

  test("is not looked for when From is a person", async () => {
    const { author } = await messageOf(mail({ ...THROUGH_LIST, "Reply-To": "bo@example.org" }));
    expect(author.address).toBe("ada@example.org");
  });
});

describe("a mail inside a list's mail", () => {
  const wrap = (inner, fields) =>
    mail({ ...REWRITTEN, "Reply-To": ADA, "Content-Type": "message/rfc822", ...fields }, inner.toString());

  test("is the author's if the list wrapped it", async () => {
    const raw = wrap(mail({ "Message-ID": "<inner@x>" }), {
      "Message-ID": "<outer@x>",
      Subject: "[game] Hats",
    });
    expect(await messageOf(raw)).toMatchObject({ messageId: "<inner@x>", ownWords: "FOR", isPublic: true });
  });

  test("is unread if it is someone else's, or was forwarded", async () => {
    expect((await messageOf(wrap(mail({ From: "bo@example.org" })))).ownWords).toBe("");
    expect((await messageOf(wrap(mail(), { Subject: "Fwd: Hats" }))).ownWords).toBe("");
  });

  test("is screened too", async () => {
    expect(await read(wrap(mail({ "Auto-Submitted": "auto-replied" })))).toMatchObject({ kind: "automatic" });
  });
});

describe("doubt", () => {
  const FAILS = "dmarc=fail header.from=example.org";
  const PASSES = "dmarc=pass header.from=example.org";

  test.each([
    ["a DMARC pass", results(PASSES), false, false],
    ["the author's own signature", results("dkim=pass header.i=@example.org; dmarc=none"), false, false],
    ["a DMARC failure", results(FAILS), true, true],
    ["no verdict", {}, false, true],
    ["another server's verdict", { "Authentication-Results": `mx.example.net; ${PASSES}` }, false, true],
    ["another domain's pass", results("dmarc=pass header.from=example.net"), false, true],
    [
      "a pass under a failure",
      { "Authentication-Results": [FAILS, PASSES].map((each) => `mx.example.org; ${each}`) },
      true,
      true,
    ],
    ["a pass in a comment", results(`spf=none (x; ${PASSES} )`), false, true],
    ["a pass in a quoted address", results(`spf=none smtp.mailfrom="; ${PASSES} "@example.net`), false, true],
    [
      "list mail with a broken signature",
      { ...THROUGH_LIST, ...results(`${LIST_PASSES}; ${FAILS}`) },
      false,
      true,
    ],
    [
      "list mail with an intact signature",
      { ...THROUGH_LIST, ...results(`${LIST_PASSES}; dkim=pass header.d=example.org; ${PASSES}`) },
      false,
      false,
    ],
    [
      "a pass that a list in the author's domain has earned",
      { ...THROUGH_LIST, ...results(`${LIST_PASSES}; ${PASSES}`) },
      false,
      true,
    ],
    ["a pass for a mail that was to someone else", { To: "bo@example.org", ...results(PASSES) }, false, true],
    ["a second Subject", { Subject: ["Hats", "Boots"], ...results(PASSES) }, true, true],
    ["a failure that only claims the list", { ...THROUGH_LIST, ...results(FAILS) }, true, true],
    ["two From fields", { From: [ADA, "eve@example.org"], ...results(PASSES) }, true, true],
  ])("on %s", async (_, fields, whenBelieving, whenStrict) => {
    const isDoubted = async (site) => (await messageOf(mail(fields), site)).doubt !== null;
    expect(await isDoubted(TRUSTING)).toBe(whenBelieving);
    expect(await isDoubted({ ...TRUSTING, strict: true })).toBe(whenStrict);
    expect(await isDoubted({ strict: true })).toBe(true);
    expect(await isDoubted({})).toBe(false);
  });
});

describe("the bot's own post", () => {
  const OWN = {
    "X-Nomicbot": "<letter@example.org>",
    "Message-ID": "<new@x>",
    "Auto-Submitted": "auto-generated",
  };

  test.each([
    { From: SITE.address },
    { ...REWRITTEN, "Reply-To": `${SITE.list}, ${SITE.address}` },
    { ...REWRITTEN, "Reply-To": SITE.list },
  ])("is known by its first Message-ID with %j", async (fields) => {
    expect(await read(mail({ ...OWN, ...fields }))).toMatchObject({
      kind: "own",
      messageId: "<letter@example.org>",
    });
  });

  test.each([{}, { ...REWRITTEN, "Reply-To": ADA, Cc: SITE.address }])(
    "is not a player's mail that carries its header, with %j",
    async (fields) => {
      const { author } = await messageOf(mail({ "X-Nomicbot": "<letter@example.org>", ...fields }));
      expect(author.address).toBe("ada@example.org");
    },
  );
});
