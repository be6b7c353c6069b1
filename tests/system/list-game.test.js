import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { beforeEach, expect, onTestFinished, test } from "vitest";
import { loadConfig } from "../../src/config/load.ts";
import { readGame } from "../../src/keeper/venue.ts";
import { statusJson } from "../../src/reports/views/status.ts";
import { DAY, HOUR, MINUTE, unwrapped } from "../support/game.js";
import { about, PLAYERS, runBot, writeStackConfig } from "./stack/game.js";
import { startStack } from "./stack/stack.js";

const CLI = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

let stack;

beforeEach(async () => {
  stack = await startStack({ members: ["bot", ...PLAYERS] });
  return () => stack.stop();
});

const nomicbot = (...args) => promisify(execFile)(process.execPath, [CLI, ...args]);
const everyoneGets = (predicate) => Promise.all(PLAYERS.map((player) => stack.waitFor(player, predicate)));
const saying = (words) => (mail) => unwrapped(mail.text).includes(words);
const answering = (messageId) => (mail) => mail.inReplyTo === messageId && mail.headers.has("x-nomicbot");
const noggleOf = (length) => `Amend rule 53 by replacing "48 hours" with "${length}".`;

test("three players shorten the Noggle, and the next vote times out at the new length", async () => {
  // The servers stamp mail by the real clock, so the game's clock leaps ahead only once the last move is in.
  let leap = 0;
  const now = () => Date.now() + leap;
  const digestAt = new Date(now() + 2 * HOUR).toISOString().slice(11, 16);
  const config = writeStackConfig(stack, {
    digest: { at: digestAt },
    imap: { ...stack.imapConfig(), pollSeconds: 1 },
  });
  const proposals = () => readGame(loadConfig(config), statusJson).proposals;
  let stop = runBot(config, now);
  await everyoneGets(about(/Welcome/));

  await stack.send("ada", { subject: "Proposal: Haste", text: noggleOf("12 hours") });
  await everyoneGets(saying("Ada has put proposal #1 (Haste) on the table."));
  await stack.send("ada", { subject: "Amended Proposal: Haste", text: noggleOf("6 hours") });
  const revision = await stack.waitFor(
    "ada",
    (mail) => mail.headers.has("x-nomicbot") && saying("6 hours")(mail),
  );
  await stack.reply("ada", revision, "I start the vote.");
  const calls = await everyoneGets(about(/Vote.*Haste/));
  for (const [seat, vote] of ["FOR", "I vote for.", "AGAINST. Too hasty."].entries()) {
    const receipt = await stack.waitFor(
      PLAYERS[seat],
      answering(await stack.reply(PLAYERS[seat], calls[seat], vote)),
    );
    expect(unwrapped(receipt.text)).toContain("is counted");
  }
  await everyoneGets(about(/Accepted.*Haste/));
  expect(proposals()[0].votes).toEqual({ Ada: "for", Bo: "for", Cy: "against" });

  const hats = await stack.send("bo", { subject: "Proposal: Hats", text: "Everyone wears a hat." });
  await stack.reply("bo", await stack.waitFor("bo", answering(hats)), "I start the vote.");
  const [call] = await everyoneGets(about(/Vote.*Hats/));
  await stack.waitFor("ada", answering(await stack.reply("ada", call, "FOR")));

  await stop();
  const whileDown = await stack.reply("bo", call, "FOR");
  await stack.waitFor("bot", ({ messageId }) => messageId === whileDown);
  leap = 3 * HOUR;
  stop = runBot(config, now);
  for (const digest of await everyoneGets(about(/digest/)))
    expect(unwrapped(digest.text)).toContain("A Noggle is 6 hours.");

  leap = 6 * HOUR - 10 * MINUTE;
  await stack.waitFor("cy", about(/Reminder/));
  expect(proposals()[1].status).toBe("voting");
  leap = 6 * HOUR + 2 * MINUTE;
  await everyoneGets(about(/Accepted.*Hats/));
  expect(proposals()[1]).toMatchObject({
    status: "accepted",
    votes: { Ada: "for", Bo: "for", Cy: "abstain" },
  });
  await stop();
});

test("nomicbot run is woken by IDLE, lets status look on, stops on SIGTERM, and resumes with --once", async () => {
  // With an hour between polls, only IDLE can bring an answer in time.
  const config = writeStackConfig(stack, {
    imap: { ...stack.imapConfig(), pollSeconds: 3600 },
    digest: { at: new Date(Date.now() + DAY / 2).toISOString().slice(11, 16) },
  });
  const status = async () => JSON.parse((await nomicbot("status", "--config", config, "--json")).stdout);
  const bot = spawn(process.execPath, [CLI, "run", "--config", config]);
  onTestFinished(() => bot.kill("SIGKILL"));
  let log = "";
  bot.stderr.on("data", (text) => (log += text));
  await everyoneGets(about(/Welcome/));
  // The poll at start-up may find the first mail.
  await stack.waitFor("bo", answering(await stack.send("bo", { to: stack.address("bot"), text: "help" })));

  await stack.waitFor(
    "ada",
    answering(await stack.send("ada", { subject: "Proposal: Hats", text: "Hats are worn." })),
  );
  expect((await status()).proposals).toMatchObject([{ name: "Hats", status: "tabled" }]);
  await expect(nomicbot("run", "--config", config, "--once")).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining("already running"),
  });

  bot.kill("SIGTERM");
  expect(await once(bot, "close")).toEqual([0, null]);
  expect(
    log
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line))
      .filter(({ level }) => level > 30),
  ).toEqual([]);

  const start = await stack.send("ada", { subject: "Re: Proposal: Hats", text: "I start the vote." });
  await stack.waitFor("bot", ({ messageId }) => messageId === start);
  await nomicbot("run", "--config", config, "--once");
  await everyoneGets(about(/Vote.*Hats/));
  expect((await status()).proposals).toMatchObject([{ status: "voting" }]);
});
