// The README's steps, with the config that init writes. No server here signs or checks mail, so a player's word is the only proof.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { commandIn, PATIENTLY, start } from "../cli/nomicbot.js";
import { MINUTE, scratchFolder, unwrapped } from "../support/game.js";
import { about, PLAYERS } from "./stack/game.js";
import { startStack } from "./stack/stack.js";

const QUESTION = /^Did you send this\?/;
const quoted = ({ text }) => text.trimEnd().replace(/^/gm, "> ");

async function setUp(stack) {
  const folder = scratchFolder();
  const [imap, smtp] = [stack.imapConfig("implicit"), stack.smtpConfig("implicit")];
  const answers = {
    rules: "",
    bot: stack.address("bot"),
    list: stack.list,
    players: ["Ada", "Bo", "Cy"].map((name) => `${name} <${stack.address(name.toLowerCase())}>`),
    nextPlayer: "",
    timezone: "UTC",
    provider: "",
    imap: `${imap.host}:${imap.port}`,
    smtp: `${smtp.host}:${smtp.port}`,
    passwordFile: "",
    alerts: stack.address("ada"),
    heartbeat: "",
    believeFrom: "",
  };
  const options = {
    env: { MAIL_PASSWORD: imap.password, NODE_EXTRA_CA_CERTS: stack.caFile },
    input: `${Object.values(answers).flat().join("\n")}\n`,
    isOwnProcess: true,
  };
  const nomicbot = commandIn(folder, options);
  await nomicbot.ok("init");
  expect(await nomicbot.ok("check")).toContain("Ready to run.");
  return { nomicbot, config: join(folder, "nomicbot.yaml"), run: () => start(folder, ["run"], options) };
}

test.each([
  ["Mailman", { mailman: true }],
  ["mlmmj", {}],
  ["Sympa", { sympa: true }],
])(
  "through %s, a proposal gets its result and a digest, and a forged vote is not counted",
  async (_, list) => {
    const stack = await startStack({ ...list, members: ["bot", ...PLAYERS] });
    onTestFinished(() => stack.stop());
    const { nomicbot, config, run } = await setUp(stack);
    const toBot = { to: stack.address("bot") };
    const everyoneGets = (subject) =>
      Promise.all(PLAYERS.map((player) => stack.waitFor(player, about(subject))));
    const hats = async () => (await nomicbot.json("status")).proposals[0];
    const asked = new Set();
    async function questionTo(player) {
      const question = await stack.waitFor(
        player,
        (mail) => about(QUESTION)(mail) && !asked.has(mail.messageId),
      );
      asked.add(question.messageId);
      return question;
    }
    const saysYes = async (player) => stack.reply(player, await questionTo(player), "Yes", toBot);

    const bot = run();
    await everyoneGets(/Welcome/);
    await stack.send("ada", { subject: "Proposal: Hats", text: "Everyone wears a hat." });
    await saysYes("ada");
    await stack.reply("ada", await stack.waitFor("ada", about(/\[Game\] Tabled.*Hats/)), "I start the vote.");
    await saysYes("ada");
    const [adasCall, bosCall] = await everyoneGets(/\[Game\] Vote.*Hats/);
    expect(adasCall.raw.toString()).toMatch(/To (?:unsubscribe|leave it)/);

    await stack.reply("ada", adasCall, "FOR");
    await saysYes("ada");
    await stack.reply("bo", bosCall, "", { text: `${quoted(bosCall)}\n\nAGAINST\n` });
    await saysYes("bo");
    await expect.poll(async () => (await hats()).votes, PATIENTLY).toEqual({ Ada: "for", Bo: "against" });

    // Bo votes again as Cy, and says yes as Cy too. The question itself goes to Cy alone.
    const asCy = { from: `Cy <${stack.address("cy")}>` };
    await stack.reply("bo", bosCall, "AGAINST", asCy);
    expect((await questionTo("cy")).text).toContain("AGAINST");
    const bosQuestion = await stack.waitFor("bo", about(QUESTION));
    const forgedYes = await stack.reply("bo", bosQuestion, "Yes", { ...toBot, ...asCy });
    await stack.waitFor("bot", ({ messageId }) => messageId === forgedYes);
    // Mail is played in order, so this is answered after the forgeries have had their chance.
    const status = await stack.reply("ada", await stack.waitFor("ada", about(/Welcome/)), "status", toBot);
    await stack.waitFor("ada", ({ inReplyTo }) => inReplyTo === status);
    expect(await hats()).toMatchObject({ status: "voting" });
    expect((await hats()).votes).toEqual({ Ada: "for", Bo: "against" });

    // A reply to a private letter proves itself.
    await stack.reply("cy", await stack.waitFor("cy", about(/Welcome/)), "I vote for Hats.", toBot);
    await everyoneGets(/\[Game\] Accepted.*Hats/);
    const { proposals, rules } = await nomicbot.json("status");
    expect(proposals).toMatchObject([
      { status: "accepted", votes: { Ada: "for", Bo: "against", Cy: "for" } },
    ]);
    expect(rules.at(-1)).toMatchObject({ text: "Everyone wears a hat.", creator: "Ada" });
    expect((await bot.stop()).code).toBe(0);

    // The bot and the servers keep the real time, so the digest is brought forward.
    const nextMinute = new Date(Date.now() + MINUTE).toISOString().slice(11, 16);
    writeFileSync(config, readFileSync(config, "utf8").replace('"08:00"', `"${nextMinute}"`));
    run();
    for (const player of PLAYERS) {
      const isDigest = (mail) =>
        about(/\[Game\].*digest/)(mail) && /Hats.*accepted/i.test(unwrapped(mail.text));
      await stack.waitFor(player, isDigest, 3 * MINUTE);
    }
    expect((await stack.inbox("bot")).filter(about(/moderat|reject/i))).toEqual([]);
  },
);
