import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { loadConfig } from "../../src/config/load.ts";
import { DEFAULT_LIMITS } from "../../src/config/schema.ts";
import { configWith, writeConfig } from "./write-config.js";

const TEXT = `ruleset: nog
starts: 2026-01-06T09:00:00Z
timezone: Europe/London
address: bot@example.org
list: game@lists.example.org
players:
  - { name: Zoë, email: zoe@example.org, positions: [Record Keeper] }
  - { name: Bo, email: [bo@example.org, bo@work.example] }
digest: { at: "08:00" }
imap: { host: imap.example.org, port: 993, tls: implicit, user: bot, password: "\${IMAP_PASSWORD}" }
smtp:
  host: smtp.example.org
  password: hunter2
`;

const meaning = (contents) => ({
  ...loadConfig(writeConfig(contents)),
  path: null,
  backups: null,
  database: null,
});
const edited = (before, after) => {
  expect(TEXT).toContain(before);
  return TEXT.replace(before, () => after);
};

function complaintAbout(contents) {
  const path = writeConfig(contents);
  try {
    loadConfig(path);
  } catch (error) {
    expect(error.name).toBe("UserError");
    return error.message.replaceAll(path, "F");
  }
  throw new Error("The config was accepted");
}

test("the smallest config gets every default", () => {
  const config = configWith({});
  expect(config).toEqual({
    path: config.path,
    ruleset: "nog",
    starts: null,
    timezone: "UTC",
    site: { address: "bot@example.org", list: null, trustedServer: null, strict: true },
    players: [{ name: "Ada", emails: ["ada@example.org"], positions: [] }],
    digest: { at: "08:00", skipQuietDays: false, rules: "weekly" },
    backups: { keep: 7, folder: join(dirname(config.path), "backups") },
    alerts: null,
    heartbeat: null,
    drafter: null,
    database: join(dirname(config.path), "game.sqlite"),
    limits: DEFAULT_LIMITS,
    web: null,
    imap: null,
    smtp: null,
  });
});

test("what is set is kept, and paths start from the config's folder", () => {
  const config = configWith({
    ruleset: "rules/ours.md",
    timezone: "America/New_York",
    starts: "2026-01-06 09:00",
    digest: { at: "6:30 pm", skipQuietDays: "yes" },
    trust: { server: "MX.example.org", strict: false },
    limits: { postBytes: "20,000" },
    web: { url: "https://nomic.example.org/" },
  });
  expect(config).toMatchObject({
    ruleset: join(dirname(config.path), "rules/ours.md"),
    starts: Date.parse("2026-01-06T14:00:00Z"),
    digest: { at: "18:30", skipQuietDays: true, rules: "weekly" },
    site: { trustedServer: "mx.example.org", strict: false },
    limits: { ...DEFAULT_LIMITS, postBytes: 20_000 },
    web: { host: "127.0.0.1", port: 8080, url: "https://nomic.example.org" },
  });
});

test.each(["hc-ping.com/hush", "ftp://example.org/hush", "https://ada:hush@example.org/ping"])(
  "the heartbeat %s is refused, and not shown",
  (heartbeat) => {
    expect(() => configWith({ heartbeat })).toThrow(/heartbeat must be a monitor's URL(?!.*hush)/);
  },
);

test("a name's apostrophe is the one on a keyboard", () => {
  expect(meaning(edited("name: Bo", "name: O’Neil")).players[1].name).toBe("O'Neil");
});

describe("a config means the same", () => {
  test.each([
    ["with a BOM and CRLF", `\ufeff${TEXT.replaceAll("\n", "\r\n")}`],
    ["in UTF-16", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
    ["in big-endian UTF-16", Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16()],
    ["with no-break spaces", TEXT.replaceAll(" ", "\u00a0")],
    ["with curly quotes", TEXT.replace(/"(.*?)"/g, "“$1”")],
    ["in a code fence", ["```yaml", TEXT, "```"].join("\n")],
    ["with a key left empty", `${TEXT}database:\n`],
  ])("%s", (_, contents) => expect(meaning(contents)).toEqual(meaning(TEXT)));

  test.each([
    ['"08:00"', "08:00"],
    ['"08:00"', "8am"],
    ["993", '"993"'],
    ["nog", "Nog."],
    ["2026-01-06T09:00:00Z", "2026/01/06 09:00"],
    ["Europe/London", "europe/london"],
    ["2026-01-06T09:00:00Z", "2026-01-06 10:00 +01:00"],
    ["bot@example.org", "The Bot <Bot@Example.ORG>"],
    ["[Record Keeper]", "Record Keeper"],
    ["[bo@example.org, bo@work.example]", '"bo@example.org, bo@work.example"'],
  ])("with %s written as %s", (before, after) =>
    expect(meaning(edited(before, after))).toEqual(meaning(TEXT)),
  );
});

describe("a mistake is named with its line, key and fix", () => {
  test.each([
    ["timezone:", "timeZone:", "F:3: timeZone is not a setting. Did you mean timezone?"],
    ["email: [", "emails: [", "F:8: players[1].emails is not a setting. Did you mean email?"],
    [
      "{ at:",
      "{ hour:",
      "F:9: digest.hour is not a setting. The settings here are at, skipQuietDays, rules.",
    ],
    ["address: bot@example.org\n", "", "address is missing. Set it to a mail address"],
    [
      "Europe/London",
      "BST",
      'F:3: timezone must be UTC or a zone\'s full name, such as Europe/London. It is "BST".',
    ],
    ["Europe/London", "Europe/Londres", "F:3: timezone must be"],
    ["2026-01-06T09:00:00Z", "01/06/2026", "F:2: starts must be a date and time such as"],
    ["08:00", "25:00", "F:9: digest.at must be a time of day"],
    ["zoe@example.org", "zoe", "F:7: players[0].email must be a mail address"],
    ["name: Bo", "name: ZOË", "F:8: players[1].name is ZOË, as is an earlier player's"],
    ["bo@work.example", "Zoe@example.org", "F:8: players[1].email has zoe@example.org, which belongs to Zoë"],
    ["zoe@example.org", "bot@example.org", "belongs to the bot"],
    ["zoe@example.org", "game@lists.example.org", "belongs to the list"],
    ["game@lists.example.org", "bot@example.org", "F:5: list is the bot's own address"],
    ['digest: { at: "08:00" }', "trust: { strict: very }", "F:9: trust.strict must be true or false"],
    ["tls: implicit", "tls: ssl", "F:10: imap.tls must be implicit, starttls or none."],
    ["tls: implicit", "tls: none", "F:10: imap.tls is none, which would send"],
    ["993", "99999", "F:10: imap.port must be a port number"],
    ["  password: hunter2", "  user: bot", "F:11: smtp.password is missing"],
    ["  password:", "  passwordFile: p\n  password:", "F:13: smtp.passwordFile cannot be used with password"],
    ["  host: smtp", "\thost: smtp", "F:12: this is not valid YAML. Indent with spaces"],
    ['"${IMAP_PASSWORD}"', "${IMAP_PASSWORD}", "F:10: this is not valid YAML."],
    ["list:", "address:", "F:5: this is not valid YAML. This key is set twice"],
  ])("%j changed to %j", (before, after, complaint) => {
    expect(complaintAbout(edited(before, after))).toContain(complaint);
  });

  test("several are named at once", () => {
    expect(complaintAbout("").match(/\w+(?= is missing)/g)).toEqual(["ruleset", "address", "players"]);
  });

  test("a game needs a player", () => {
    expect(() => configWith({ players: [] })).toThrow("players must be a list of one or more");
  });

  test("a missing file points to init", () => {
    expect(() => loadConfig(`${writeConfig("")}.gone`)).toThrow(/does not exist.*nomicbot init/);
  });
});

test.each([
  "  password: *hunter2",
  "  password: !hunter2",
  "  password: &hunter2\n  user: bot",
  "  password: @hunter2",
  "  password: |hunter2",
  '  password: "hunter2',
  '  password: "\\hunter2"',
  "  password: [hunter2]",
  "  password: {hunter2}",
  "  password: a: hunter2",
  "  password:hunter2",
  "  pasword: hunter2",
  "password: hunter2",
  "  oauth2: { clientId: a, clientSecret: b,hunter2 }",
  "  oauth2: { clientId: a, clientSecret:hunter2 }",
])("the complaint about %j does not show the secret", (line) => {
  expect(complaintAbout(edited("  password: hunter2", line))).not.toContain("unter2");
});

test.each([
  ["Windows-1252", Buffer.from(TEXT, "latin1"), 7],
  ["UTF-16 with no mark", Buffer.from(TEXT, "utf16le"), 1],
])("a config in %s gets the line and how to save it", (_, bytes, line) => {
  expect(complaintAbout(bytes)).toMatch(
    new RegExp(`^F, line ${line}: .*Save the file as plain text in UTF-8`),
  );
});
