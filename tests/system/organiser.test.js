import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { commandIn, start } from "../cli/nomicbot.js";
import { scratchFolder } from "../support/game.js";
import { startStack } from "./stack/stack.js";

const PLAYERS = { ada: "Ada", bo: "Bo", cy: "Cy" };
const newRule = (text) => `Create a new rule with the following text:\n${text}`;
const about = (words) => (mail) => mail.subject.includes(words);
const isRelayed = (mail) => mail.from.value[0].name.includes(" via ");

let stack;
beforeAll(async () => {
  stack = await startStack();
  return () => stack.stop();
});

/** Goes from an empty folder to a running bot, as the organiser's guide does. */
async function setUp() {
  const folder = scratchFolder();
  // Node reads this variable only as it starts.
  const options = { env: { NODE_EXTRA_CA_CERTS: stack.caFile }, isOwnProcess: true };
  const nomicbot = commandIn(folder, options);
  const [imap, smtp] = [stack.imapConfig("implicit"), stack.smtpConfig("implicit")];
  await nomicbot.ok(
    "init",
    `--address=${stack.address("bot")}`,
    `--imap=${imap.host}:${imap.port}`,
    `--smtp=${smtp.host}:${smtp.port}`,
    "--password-file=password",
    "--believe-from",
    ...Object.entries(PLAYERS).flatMap(([user, name]) => ["--player", `${name} <${stack.address(user)}>`]),
  );
  writeFileSync(join(folder, "password"), `${imap.password}\n`);
  expect(await nomicbot.ok("check", "--probe")).toMatch(/ok +Probe/);
  return { nomicbot, bot: start(folder, ["run"], options), password: imap.password };
}

test("from init to an adopted proposal, among friends with no list server", async () => {
  const { nomicbot, bot, password } = await setUp();
  const to = stack.address("bot");
  await stack.waitFor("ada", about("Welcome"));

  const privateMail = [
    ["ada", { subject: "Draft: Surprise", text: newRule("Surprises are welcome.") }],
    ["bo", { subject: "Just between us", text: "status" }],
    ["di", { subject: "From outside", text: "Buy my hats." }],
  ];
  for (const [user, mail] of privateMail) await stack.send(user, { to, ...mail });
  await stack.waitFor("ada", about("Surprise"));

  const original = await stack.send("ada", {
    to,
    subject: "Proposal: Hats",
    text: newRule("Hats are welcome."),
  });
  expect((await stack.waitFor("bo", about("Tabled"))).text).toContain("Hats are welcome.");
  await stack.send("ada", { to, subject: "Re: Proposal: Hats", inReplyTo: original, text: "Mine is a fez." });
  const relayed = await stack.waitFor("bo", isRelayed);
  expect(relayed.from.value).toEqual([{ name: "Ada via Galactic Nog Nomic", address: to }]);
  expect(relayed.headers.get("list")).toMatchObject({ id: expect.anything(), post: { mail: to } });
  expect([relayed.references].flat()).toContain(original);
  expect(relayed.text).toContain("Mine is a fez.");

  await stack.send("ada", {
    to,
    subject: "Re: Proposal: Hats",
    inReplyTo: original,
    text: "I start the vote. I vote for it.",
  });
  await stack.waitFor("bo", about("Vote on"));
  await stack.reply("bo", relayed, "FOR\n\nThe picnic is on Sunday.", {
    to: relayed.replyTo.value[0].address,
  });
  const vote = await stack.waitFor("cy", (mail) => isRelayed(mail) && mail.text.startsWith("FOR"));
  expect(vote.inReplyTo).toBe(relayed.messageId);
  expect(vote.references).toContain(original);
  await stack.reply("cy", vote, "FOR", { to });

  const adoption = (mail) =>
    !isRelayed(mail) && /Hats/.test(mail.subject) && /accepted|adopted|passe[sd]/i.test(mail.subject);
  for (const user of Object.keys(PLAYERS)) await stack.waitFor(user, adoption);
  const { proposals, rules } = await nomicbot.json("status");
  expect(proposals).toMatchObject([{ status: "accepted", votes: { Ada: "for", Bo: "for", Cy: "for" } }]);
  expect(rules.at(-1).text).toBe("Hats are welcome.");

  for (const [author, { subject }] of privateMail) {
    for (const user of Object.keys(PLAYERS).filter((other) => other !== author))
      expect((await stack.inbox(user)).filter(about(subject))).toEqual([]);
  }
  expect(
    (await stack.inbox("ada"))
      .filter(isRelayed)
      .map(({ from }) => from.text)
      .join(),
  ).not.toContain("Ada via");
  expect((await stack.inbox("di")).filter(about("Hats"))).toEqual([]);

  expect(await nomicbot.ok("status", "--health")).toContain("with no fault");
  const { code, stderr } = await bot.stop();
  expect(code).toBe(0);
  expect(await nomicbot("status", "--health")).toMatchObject({
    code: 1,
    stdout: "The bot has been stopped.\n",
  });
  expect(stderr).not.toContain(password);
});
