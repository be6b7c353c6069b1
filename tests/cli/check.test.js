import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { startImapServer } from "../support/imap-server.js";
import { startModel } from "../support/model-server.js";
import { startSmtpServer } from "../support/smtp-server.js";
import { startTokenServer } from "../support/token-server.js";
import { gameFolder, liveGame, PATIENTLY, start } from "./nomicbot.js";

/** What is sent comes back, as through a list. */
async function startServers() {
  const imap = await startImapServer();
  const smtp = await startSmtpServer({ onMail: ({ raw }) => imap.deliver(raw) });
  onTestFinished(() => Promise.all([imap.close(), smtp.close()]));
  return { imap, smtp, keys: { imap: imap.config, smtp: smtp.config } };
}

test("a sound game is ready, and only --probe sends anything", async () => {
  const { smtp, keys } = await startServers();
  const { nomicbot, folder } = gameFolder(keys);
  expect(await nomicbot.ok("check")).toMatch(/ok +Config[^]*ok +Rules[^]*ok +IMAP[^]*ok +SMTP[^]*Ready/);
  expect(smtp.mails).toEqual([]);
  expect(await nomicbot.ok("check", "--probe")).toMatch(/ok +Probe/);
  expect(readdirSync(folder)).toEqual(["nomicbot.yaml"]);
});

test("it warns of what the bot would assume, and of an empty position", async () => {
  const { keys } = await startServers();
  const report = await gameFolder({
    ...keys,
    rules: "1. There is a position called the Clerk.\n",
  }).nomicbot.ok("check");
  expect(report).toMatch(/warning +Rules: The rules do not say.*\(assumed\)/);
  expect(report).toMatch(/warning +Rules: Nobody would start as Clerk/);
});

test.each([
  [{}, /warning +Alerts: Nobody would hear of trouble/],
  [{ alerts: "bot@example.org" }, /warning +Alerts: Alerts go to the bot itself/],
  [{ alerts: "ada@example.org" }, /warning +Alerts: .*nobody would hear if the bot stopped/],
  [{ heartbeat: "http://127.0.0.1/hush" }, /warning +Alerts: .*nobody would hear of a lost letter/],
  [{ alerts: "ada@example.org", heartbeat: "http://127.0.0.1/hush" }, /ok +Alerts: .*127\.0\.0\.1.*ada@/],
])("with %j, it says who would hear of trouble", async (keys, finding) => {
  const { stdout } = await gameFolder(keys).nomicbot("check");
  expect(stdout).toMatch(finding);
  expect(stdout).not.toContain("hush");
});

test.each([
  ["nothing", () => ({}), /ok +Drafter: small answered at http:.*will be sent there/],
  ["the key", () => ({ apiKey: "wrong-hush" }), /FAILED +Drafter: .*401.*drafter\.apiKey/],
  ["the key's variable", () => ({ apiKey: "${UNSET}" }), /FAILED +Drafter: .*variable UNSET\. Set it/],
  ["the model", () => ({ model: "smal" }), /FAILED +Drafter: .*No model smal.*drafter\.model/],
  ["the path", ({ url }) => ({ url: `${url}0` }), /FAILED +Drafter: .*404.*drafter\.url/],
  ["the port", ({ close }) => close(), /FAILED +Drafter: .*ECONNREFUSED.*drafter\.url/],
])("with %s wrong with the drafter, it says so and goes on", async (_, spoil, finding) => {
  const server = await startModel(({ headers, model }) => {
    const { authorization } = headers;
    if (authorization !== "Bearer right-hush")
      return { status: 401, body: { error: `Bad ${authorization}` } };
    return model === "small" ? "ready" : { status: 404, body: { error: `No model ${model}` } };
  });
  onTestFinished(() => server.close());
  const drafter = { url: server.url, model: "small", apiKey: "right-hush", ...(await spoil(server)) };
  const { stdout } = await gameFolder({ drafter }).nomicbot("check");
  expect(stdout).toMatch(finding);
  expect(stdout).toMatch(/Drafter[^]*SMTP/);
  expect(stdout).not.toContain("hush");
});

test("it reports every failure, and no password", async () => {
  const { keys } = await startServers();
  const { nomicbot } = gameFolder({
    ...keys,
    smtp: { ...keys.smtp, password: "wrong-hush" },
    players: { Ada: ["Queen"] },
    database: "nomicbot.yaml/game.sqlite",
  });
  const { code, stdout, stderr } = await nomicbot("check");
  expect([code, stderr]).toEqual([1, ""]);
  expect(stdout).toMatch(
    /FAILED +Database[^]*FAILED +Rules.*Queen[^]*ok +IMAP[^]*FAILED +SMTP[^]*3 checks failed/,
  );
  expect(stdout).not.toContain("wrong-hush");
});

test("beside a running bot, it says which founding keys were edited in vain", async () => {
  const { nomicbot, path, runHere } = await liveGame();
  runHere();
  expect(await nomicbot.ok("check")).not.toContain("edited");
  writeFileSync(
    path("nomicbot.yaml"),
    readFileSync(path("nomicbot.yaml"), "utf8").replace("ruleset: nog", "ruleset: classic"),
  );
  const report = await nomicbot.ok("check");
  expect(report).toMatch(/warning +Config: "ruleset" has been edited/);
  expect(report).toContain("Galactic Nog Nomic");
});

test("after authorize, it logs in with OAuth2", async () => {
  const [{ imap, smtp }, provider] = [await startServers(), await startTokenServer()];
  onTestFinished(() => provider.close());
  const withToken = (server) => {
    server.acceptToken(() => provider.accessToken);
    return { ...server.config, password: undefined, oauth2: provider.config };
  };
  const { nomicbot, folder } = gameFolder({ imap: withToken(imap), smtp: withToken(smtp) });
  expect(await nomicbot("check")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("nomicbot authorize"),
  });

  const authorize = start(folder, ["authorize"]);
  await expect.poll(() => authorize.stdout, PATIENTLY).toContain("paste it here");
  await fetch(/http\S+/.exec(authorize.stdout)[0]);
  expect((await authorize.finished).code).toBe(0);
  expect(await nomicbot.ok("check")).toMatch(/ok +IMAP[^]*ok +SMTP/);
});
