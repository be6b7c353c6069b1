import { expect, onTestFinished, test } from "vitest";
import { loadConfig } from "../../src/config/load.ts";
import { readGame } from "../../src/keeper/venue.ts";
import { statusJson } from "../../src/reports/views/status.ts";
import { about, PLAYERS, runBot, writeStackConfig } from "./stack/game.js";
import { startStack } from "./stack/stack.js";

test("a game is played through Sympa, which lets the bot's posts by", async () => {
  const stack = await startStack({ sympa: true, rewritesFrom: true, members: ["bot", ...PLAYERS] });
  onTestFinished(() => stack.stop());
  const config = writeStackConfig(stack, { imap: { ...stack.imapConfig(), pollSeconds: 1 } });
  runBot(config);
  await stack.waitFor("ada", about(/Welcome/));

  await stack.send("ada", { subject: "Proposal: Hats", text: "Everyone wears a hat." });
  const post = await stack.waitFor("ada", ({ subject }) => subject === "[Game] Proposal: Hats");
  expect(post.from.value).toMatchObject([{ address: stack.list }]);
  expect(post.raw.toString()).toMatch(/^Return-Path: <bounce\+.*==game@/);
  await stack.reply("ada", post, "I start the vote.");
  for (const [player, vote] of Object.entries({ ada: "FOR", bo: "AGAINST", cy: "FOR" }))
    await stack.reply(player, await stack.waitFor(player, about(/^\[Game\] Vote.*Hats/)), vote);
  await stack.waitFor("bo", about(/Accepted.*Hats/));
  expect(readGame(loadConfig(config), statusJson).proposals).toMatchObject([
    { proponent: "Ada", votes: { Ada: "for", Bo: "against", Cy: "for" } },
  ]);
});
