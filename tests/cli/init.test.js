import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { sayWhoIsAsked } from "../../src/checkup/trust.ts";
import { DRAFTER_VARIABLE } from "../../src/cli/init/drafter.ts";
import { PASSWORD_VARIABLE } from "../../src/cli/init/template.ts";
import { drafterSettings } from "../../src/config/drafter.ts";
import { loadConfig } from "../../src/config/load.ts";
import { PROVIDERS } from "../../src/config/providers.ts";
import { imapSettings, smtpSettings } from "../../src/config/settings.ts";
import { scratchFolder } from "../support/game.js";
import { commandIn, mistake } from "./nomicbot.js";

const PLAYERS = ["--player", "Ada <ada@example.org>", "--player", "Bo bo@example.org, bo@work.example"];
const SERVERS = ["--imap", "127.0.0.1", "--smtp", "127.0.0.1:587"];
const USUAL = ["init", "--address", "bot@example.org", ...PLAYERS, ...SERVERS];

function emptyFolder(options) {
  const folder = scratchFolder();
  const path = (name = "nomicbot.yaml") => join(folder, name);
  return { folder, path, nomicbot: commandIn(folder, options), config: (name) => loadConfig(path(name)) };
}

test("from flags, it writes a game that begins with every position held", async () => {
  const { nomicbot, config, folder } = emptyFolder();
  await commandIn(folder, { env: { TZ: "Europe/Paris" }, isOwnProcess: true }).ok(...USUAL);
  expect(config()).toMatchObject({ ruleset: "nog", timezone: "Europe/Paris", site: { list: null } });
  expect(config().players[1].emails).toEqual(["bo@example.org", "bo@work.example"]);
  expect(smtpSettings(config(), { MAIL_PASSWORD: "hush" })).toMatchObject({
    tls: "starttls",
    login: { password: "hush" },
  });
  const { players } = await nomicbot.json("replay", ".");
  expect(players.flatMap(({ positions }) => positions).toSorted()).toEqual([
    "Banker",
    "Head of Building Permits",
    "Player of the Day",
    "Record Keeper",
    "Rule Judge",
  ]);
});

test("it asks, and asks again after an answer that will not do", async () => {
  const answers = [
    "classic",
    "the bot",
    "bot@example.org",
    "game@example.org",
    "Ada ada@example.org",
    "Bo",
    "Bo <bo@example.org>",
    "",
    "BST",
    "Europe/London",
    "",
    "localhost",
    "localhost:587",
    "password.txt",
  ];
  const { nomicbot, config } = emptyFolder({ input: `${answers.join("\n")}\n` });
  expect(await nomicbot.ok("init")).toContain('"the bot" is not a mail address');
  expect(config()).toMatchObject({
    ruleset: "classic",
    timezone: "Europe/London",
    site: { address: "bot@example.org", list: "game@example.org" },
    players: [{ name: "Ada" }, { name: "Bo" }],
    smtp: { host: "localhost", port: 587, passwordFile: "password.txt" },
  });
});

const ANSWERS_TO_THE_LOGIN = ["", "bot@gmail.com", "", "Ada ada@example.org", "", "UTC", "", "password"];
const piping = (...more) => emptyFolder({ input: `${[...ANSWERS_TO_THE_LOGIN, ...more].join("\n")}\n` });

test("it asks who is to hear of trouble, and whether to believe From", async () => {
  const answers = [
    "bot@gmail.com",
    "Ada@example.org",
    "hush",
    "https://example.org/hush?a=1",
    "maybe",
    "yes",
  ];
  const { nomicbot, config } = piping(...answers);
  const said = await nomicbot.ok("init");
  expect(said).toMatch(/is not your own address[^]*Give a monitor's URL[^]*"maybe" is not yes or no/);
  expect(said).not.toContain("hush");
  expect(config()).toMatchObject({
    alerts: "ada@example.org",
    heartbeat: "https://example.org/hush?a=1",
    site: { strict: false },
  });
});

test("answers that end at the login give a game that wants proof, and a word that nobody would hear of trouble", async () => {
  const { nomicbot, config } = piping();
  const said = await nomicbot.ok("init");
  expect(config()).toMatchObject({ alerts: null, heartbeat: null, drafter: null, site: { strict: true } });
  expect(said).toContain("Nobody would hear of trouble");
  expect(said).toContain(sayWhoIsAsked(config()));
});

test.each([
  [["yes", ""], "hush", "in the environment variable DRAFTER_KEY"],
  [["", "key.txt"], "filed", 'in the file "key.txt"'],
  [["no"], null, "1. Put the mailbox's password"],
])("it offers the drafter, says what goes to it, and writes no key: %j", async (aboutKey, apiKey, step) => {
  const url = "http://127.0.0.1:11434/v1";
  const { nomicbot, config, path } = piping(
    "",
    "",
    "",
    "yes",
    `${url}?key=hush`,
    url,
    "small:8b",
    ...aboutKey,
  );
  writeFileSync(path("key.txt"), "filed\n");
  const said = await nomicbot.ok("init");
  expect(said).toMatch(
    /drafts and the game's rules are sent.*\nUse a drafter \(yes, no\) \[no\][^]*Give the base URL/,
  );
  expect(said).toContain(step);
  expect(said + readFileSync(path(), "utf8")).not.toMatch(/hush|filed/);
  expect(drafterSettings(config(), { DRAFTER_KEY: "hush" })).toMatchObject({
    url,
    model: "small:8b",
    apiKey,
  });
});

test.each([
  [[], { text: "${DRAFTER_KEY}" }],
  [["--drafter-api-key-file", "key.txt"], { file: "../key.txt" }],
  [["--drafter-keyless"], null],
])("flags set up the drafter: %j", async (flags, key) => {
  const { nomicbot, config } = emptyFolder();
  const drafter = ["--drafter-url", "http://127.0.0.1:8080/v1", "--drafter-model", "small", ...flags];
  expect(await nomicbot.ok(...USUAL, "--config", "games/a.yaml", ...drafter)).toContain("rules are sent");
  expect(config("games/a.yaml").drafter).toMatchObject({ model: "small", key });
});

test("flags say who is to hear of trouble, and that From is believed", async () => {
  const { nomicbot, config } = emptyFolder();
  const heartbeat = "https://example.org/api/push/hush?status=up&msg=OK&ping=";
  await nomicbot.ok(...USUAL, "--alerts", "ada@example.org", "--heartbeat", heartbeat, "--believe-from");
  expect(config()).toMatchObject({ alerts: "ada@example.org", heartbeat, site: { strict: false } });
});

test.each(PROVIDERS.filter(({ id }) => ["icloud", "microsoft365"].includes(id)))(
  "it writes the servers of $name",
  async ({ id, imap, smtp, needsOAuth2 }) => {
    const { nomicbot, config } = emptyFolder();
    const client = needsOAuth2 ? ["--client-id", "our-client"] : [];
    await nomicbot.ok("init", "--address", "bot@example.org", ...PLAYERS, "--provider", id, ...client);
    const env = { MAIL_PASSWORD: "hush" };
    const login = needsOAuth2 ? { oauth2: { clientId: "our-client" } } : { password: "hush" };
    expect([imapSettings(config(), env), smtpSettings(config(), env)]).toMatchObject([
      { ...imap, login },
      { ...smtp, login },
    ]);
  },
);

test("it knows a provider by the bot's address, and writes no secret", async () => {
  const { nomicbot, config, path } = emptyFolder({ env: { MAIL_PASSWORD: "hush-hush" } });
  expect(await nomicbot.ok("init", "--address", "example@gmail.com", ...PLAYERS)).toContain("app password");
  expect(config().imap.host).toBe("imap.gmail.com");
  expect(readFileSync(path(), "utf8")).not.toContain("hush-hush");
});

test("it says that the list counts as players only, if the rules are secret", async () => {
  const listed = [...USUAL, "--list", "game@example.org"];
  expect(await emptyFolder().nomicbot.ok(...listed)).toContain("counts the list as players only");
  expect(await emptyFolder().nomicbot.ok(...listed, "--ruleset", "classic")).not.toContain("players only");
});

test("a config elsewhere finds the files that were named, and has a database of its own", async () => {
  const { nomicbot, config, path } = emptyFolder();
  writeFileSync(path("our rules #1.txt"), "1. There is a position called the Clerk.\n");
  writeFileSync(path("password"), "hush\n");
  await nomicbot.ok(
    ...USUAL,
    "--config",
    "games/chess.yaml",
    "--ruleset",
    "our rules #1.txt",
    "--password-file",
    "password",
  );
  const written = config("games/chess.yaml");
  expect(written).toMatchObject({ ruleset: path("our rules #1.txt"), database: path("games/chess.sqlite") });
  expect([written.players[0].positions, imapSettings(written).login.password]).toEqual([["Clerk"], "hush"]);
});

test("names that mean something to YAML come back as they were typed", async () => {
  const { nomicbot, config } = emptyFolder();
  const names = ["O'Brien", "Null", "Zoë", "No: #1 [x]"];
  await nomicbot.ok(
    ...USUAL,
    ...names.flatMap((name, seat) => ["--player", `${name} <${seat}@example.org>`]),
  );
  expect(config().players.map(({ name }) => name)).toEqual(["Ada", "Bo", ...names]);
});

test("the settings that it leaves commented out load too", async () => {
  const { nomicbot, config, path } = emptyFolder();
  await nomicbot.ok(...USUAL);
  writeFileSync(path(), readFileSync(path(), "utf8").replace(/^( *)# (?=[a-z]+: )/gm, "$1"));
  expect(config()).toMatchObject({
    starts: expect.any(Number),
    web: { port: 8080 },
    imap: { tls: "starttls" },
    site: { strict: false },
    alerts: "you@example.org",
    heartbeat: expect.stringMatching(/^https:/),
  });
});

test.each(["nomicbot.yaml", "game.sqlite"])("it leaves an existing %s alone", async (name) => {
  const { nomicbot, path, folder } = emptyFolder();
  writeFileSync(path(name), "precious");
  expect(await nomicbot(...USUAL)).toEqual(mistake(`${name} exists`));
  expect([readdirSync(folder), readFileSync(path(name), "utf8")]).toEqual([[name], "precious"]);
});

test.each([
  [["--player", "Cy"], '--player: "Cy" is not a name and an address'],
  [["--player", "ada <other@example.org>"], "as is an earlier player's"],
  [["--list", "bot@example.org"], "is the bot's own address"],
  [["--ruleset", "gone.txt"], "gone.txt does not exist"],
  [["--imap", "127.0.0.1:imap"], "is not a server"],
])("with %j, it writes nothing", async (flags, message) => {
  const { nomicbot, path } = emptyFolder();
  expect(await nomicbot(...USUAL, ...flags)).toEqual(mistake(message));
  expect(existsSync(path())).toBe(false);
});

test("with nobody to answer, it names the flag", async () => {
  const { code, stderr } = await emptyFolder().nomicbot("init", "--address", "bot@example.org", ...PLAYERS);
  expect([code, stderr]).toEqual([1, expect.stringContaining("--imap or --provider")]);
});

test("Microsoft's tenant is kept", async () => {
  const { nomicbot, config } = emptyFolder();
  const microsoft = ["--provider", "microsoft365", "--client-id", "our-client", "--tenant", "example.org"];
  await nomicbot.ok("init", "--address", "bot@example.org", ...PLAYERS, ...microsoft);
  expect(imapSettings(config(), {}).login.oauth2.tokenUrl).toContain("/example.org/");
});

test("the container is passed each variable that init can put in a config", () => {
  const { services } = parse(readFileSync(new URL("../../deploy/compose.yaml", import.meta.url), "utf8"));
  expect(services.bot.environment).toEqual(expect.arrayContaining([PASSWORD_VARIABLE, DRAFTER_VARIABLE]));
});
