import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { commandIn, mistake } from "../cli/nomicbot.js";
import { scratchFolder } from "../support/game.js";
import { fenced, startModel } from "../support/model-server.js";
import { ALICE, BOT, LIST, sendMail, spawnSandbox } from "./helpers.js";

test("with no command and no config, it prints the opening, plays a visitor's mail, and leaves nothing behind", async () => {
  const folder = scratchFolder();
  const { output, printed, url, smtpPort, stop } = await spawnSandbox([], folder);
  expect(output.stdout).toContain("Subject: Accepted #1: Tea Time");
  expect(output.stdout).not.toContain("Rule 62 (The Banker)");
  expect(output.stdout.trimEnd().split("\n").slice(-16).join("\n")).toContain(url);

  await sendMail(smtpPort, { from: ALICE, to: LIST, subject: "My vote", text: "FOR\n\n\u001b[2J" });
  await printed("Subject: Accepted #2: More Biscuits");
  expect(output.stdout).not.toContain("\u001b");
  expect(await (await fetch(url)).text()).toContain("Accepted #2: More Biscuits");
  await expect(sendMail(smtpPort, { from: ALICE, to: "queen@example.org", text: "Hello" })).rejects.toThrow(
    /550.*no mail outside/,
  );

  expect(await stop("SIGTERM")).toBe(0);
  expect(output.stderr).toBe("");
  expect(readdirSync(folder)).toEqual([]);
});

test("flags give it the classic game and a drafter, for its mail and for its drafting page, and Ctrl-C ends it", async () => {
  const [folder, model] = [
    scratchFolder(),
    await startModel([fenced("Every day, each player gains 6 points.")]),
  ];
  onTestFinished(() => model.close());
  writeFileSync(join(folder, "key"), "hush\n");
  const flags = ["--drafter-url", model.url, "--drafter-model", "small", "--drafter-api-key-file", "key"];
  const { output, printed, url, smtpPort, stop } = await spawnSandbox(
    ["sandbox", "--game", "classic", ...flags],
    folder,
  );
  expect(output.stdout).toContain("Welcome to Classic Nomic");
  await printed(`Drafts and rules go to the drafter at ${model.url}`);
  const text = "Come sunup, 6 points rain down on all and sundry.";
  const post = async (form) =>
    (
      await fetch(`${url}/game/draft`, { method: "POST", body: new URLSearchParams({ text, ...form }) })
    ).text();
  const [, ask] = /name="ask" value="(\w+)"/.exec(await post({}));
  expect(await post({ ask })).toContain('name="use" value="Every day, each player gains 6 points."');
  expect(model.requests[0]).toMatchObject({ model: "small", headers: { authorization: "Bearer hush" } });

  await sendMail(smtpPort, { from: ALICE, to: BOT, subject: "Draft: Rain", text });
  await printed("Every day, each player gains 6 points.");
  expect(await stop("SIGINT")).toBe(0);
});

const DRAFTER = ["--drafter-url", "http://127.0.0.1:11434/v1", "--drafter-model", "small"];

test.each([
  [DRAFTER.slice(0, 2), "--drafter-model is missing"],
  [["--drafter-api-key", "hush"], "--drafter-url is missing"],
  [[...DRAFTER, "--drafter-url", "localhost"], "--drafter-url must be the base URL"],
  [[...DRAFTER, "--drafter-api-key", "${UNSET}"], "--drafter-api-key needs the environment variable UNSET"],
  [[...DRAFTER, "--drafter-api-key-file", "gone"], "--drafter-api-key-file names a file that does not exist"],
])("with %j, it names the flag and does not start", async (flags, message) => {
  expect(await commandIn(scratchFolder())("sandbox", ...flags)).toEqual(mistake(message));
});
