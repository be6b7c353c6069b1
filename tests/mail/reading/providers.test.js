// The fields have the shapes that each provider is recorded as writing. Names and values are made up.
import { describe, expect, test } from "vitest";
import { examineTrust } from "../../../src/checkup/trust.ts";
import { PROVIDERS } from "../../../src/config/providers.ts";
import { verdictFields } from "../../support/providers.js";
import { read as readRaw } from "./mails.js";

const raw = (...fields) => Buffer.from([...fields.flat(), "Subject: Hats", "", "FOR", ""].join("\r\n"));
const siteOf = (trustedServer, more) => ({
  address: "bot@example.org",
  list: null,
  trustedServer,
  strict: false,
  ...more,
});
const read = (site, ...fields) => readRaw(raw(...fields), site);
const FROM = "From: Ada <ada@example.org>";

describe.each(PROVIDERS)("$name", ({ id, trustedServer, imap }) => {
  const [passes, fails] = ["pass", "fail"].map((result) => verdictFields(id, result, "example.org"));

  test("mail that fails is doubted, whatever its forger writes below", async () => {
    const { message } = await read(siteOf(trustedServer), fails, "Received: by elsewhere", passes, FROM);
    expect(message.doubt).toContain("fails DMARC");
  });

  test("in strict mode, only the provider's own pass counts", async () => {
    const site = siteOf(trustedServer, { strict: true });
    expect((await read(site, passes, FROM)).message.doubt).toBeNull();
    const none = verdictFields(id, "none", "example.org");
    expect((await read(site, none, "Received: by elsewhere", passes, FROM)).message.doubt).toContain(
      "Nothing in it proves",
    );
  });

  test("a list post with a rewritten From is its author's", async () => {
    const site = siteOf(trustedServer, { list: "game@lists.example.net" });
    const post = [
      "Return-Path: <game-bounces@lists.example.net>",
      "From: Ada via Game <game@lists.example.net>",
      "Reply-To: Ada <ada@example.org>",
    ];
    const { message } = await read(site, verdictFields(id, "pass", "lists.example.net"), post);
    expect(message).toMatchObject({ author: { address: "ada@example.org" }, doubt: null });
  });

  test("check knows its name from its host, and warns of another server's verdict", async () => {
    const check = (fields) => examineTrust(siteOf(null, { strict: true }), raw(fields, FROM), imap.host);
    expect(await check(passes)).toMatchObject({
      status: "ok",
      message: expect.stringContaining("dmarc=pass"),
    });
    expect(await check(["Authentication-Results: mx.example.net; spf=pass"])).toMatchObject({
      status: "warning",
    });
  });
});

test("Microsoft's verdict is read under its name too", async () => {
  const [passes, fails] = ["pass", "fail"].map((result) =>
    verdictFields("microsoft365", result, "example.org").map((field) =>
      field.replace(": ", ": mx.microsoft.com 1; "),
    ),
  );
  const site = siteOf("outlook.com", { strict: true });
  expect((await read(site, passes, FROM)).message.doubt).toBeNull();
  expect(
    (await read(site, fails, verdictFields("microsoft365", "pass", "example.org"), FROM)).message.doubt,
  ).toContain("fails DMARC");
});

test.each([
  ["fastmail", "mx1.messagingengine.com"],
  ["icloud", "bimi.icloud.com"],
  ["yahoo", "atlas101.free.mail.gq1.yahoo.com"],
])("a config for %s that names %s is guarded under all of its names", async (id, name) => {
  const { message } = await read(siteOf(name), verdictFields(id, "fail", "example.org"), FROM);
  expect(message.doubt).toContain("fails DMARC");
});

describe("the author of a list post is found", () => {
  const viaList = ["From: Ada via Game <game@lists.example.net>", "Reply-To: Ada <ada@example.org>"];
  const viaGroups = [
    "Return-Path: <bounce+1234+56+789+1011@groups.io>",
    'From: "Ada via groups.io" <ada=example.org@groups.io>',
  ];
  test.each([
    ["groups.io", "game@groups.io", [...viaGroups, "List-Id: <game.groups.io>"]],
    ["a subgroup of groups.io", "main@game.groups.io", [...viaGroups, "List-Id: <main.game.groups.io>"]],
    [
      "groups.io on a domain of the group's own",
      "game@lists.example.net",
      [
        "Return-Path: <bounce+1234+56+789+1011@lists.example.net>",
        'From: "Ada via lists.example.net" <ada=example.org@lists.example.net>',
        "List-Id: <game.lists.example.net>",
      ],
    ],
    [
      "Sympa",
      "game@lists.example.net",
      ["Return-Path: <bounce+bot==a==example.org==game@lists.example.net>", ...viaList],
    ],
    [
      "a forwarder",
      "game@lists.example.net",
      ["Return-Path: <SRS0=a1B2=XY=lists.example.net=game-bounces@forwarder.example>", ...viaList],
    ],
    [
      "two forwarders",
      "game@lists.example.net",
      [
        "Return-Path: <SRS1=c3D4=forwarder.example==a1B2=XY=lists.example.net=game-bounces@second.example>",
        ...viaList,
      ],
    ],
  ])("through %s", async (_, list, fields) => {
    const verdict = verdictFields(
      "gmail",
      "pass",
      list.endsWith("groups.io") ? "groups.io" : "lists.example.net",
    );
    const { message } = await read(siteOf("mx.google.com", { list }), verdict, fields);
    expect(message).toMatchObject({
      author: { address: "ada@example.org", name: "Ada" },
      isPublic: true,
      doubt: null,
    });
  });

  test("but not through another group, or without the list's signature", async () => {
    const site = siteOf("mx.google.com", { list: "game@groups.io" });
    const other = await read(
      site,
      verdictFields("gmail", "pass", "groups.io"),
      viaGroups,
      "List-Id: <other.groups.io>",
    );
    expect(other.message.author.address).toBe("ada=example.org@groups.io");
    const forged = await read(
      site,
      verdictFields("gmail", "fail", "groups.io"),
      viaGroups,
      "List-Id: <game.groups.io>",
    );
    expect(forged.message).toMatchObject({
      author: { address: "ada@example.org" },
      doubt: expect.any(String),
    });
  });
});
