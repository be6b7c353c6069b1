import { expect, onTestFinished, test } from "vitest";
import { loadConfig } from "../../src/config/load.ts";
import { readGame } from "../../src/keeper/venue.ts";
import { statusJson } from "../../src/reports/views/status.ts";
import { asRules, CURSED, GROUND, POOR_BOX, ROB, TIDE, TRADE } from "../language/world.js";
import { DAY, unwrapped } from "../support/game.js";
import { about, PLAYERS, runBot, writeStackConfig } from "./stack/game.js";
import { startStack } from "./stack/stack.js";

const HARBOUR = asRules([
  `${TRADE} ${TIDE} ${CURSED} ${POOR_BOX}`,
  "A player may change their Trade once a week, for 20 shells. Every day, each Sailor gains 2 seals.",
  "The price of a hat is 5 shells plus the Tide. Every day, the Tide goes up by 1. No player may hold more than 3 hats.",
  "Three days after a player buys a hat, they gain 10 shells.",
  "A player may donate an amount of shells to the Poor Box.",
  "A player who has at least 1 biscuit may eat a biscuit. Whenever a player eats a biscuit, they lose 1 biscuit and become Cursed for 24 hours.",
  "A player may buy a hat only if they are not Cursed.",
  ROB,
  "Whenever a player's seals reach 6, they gain 3 relics. A player who has at least 3 relics and is not Cursed wins.",
]);

test("a game of invented rules is played through the mail servers, and goes on after a restart", async () => {
  const stack = await startStack({ members: ["bot", ...PLAYERS] });
  onTestFinished(() => stack.stop());
  // The servers stamp mail by the real clock, so the game's clock leaps ahead only once the last move is in.
  let leap = 0;
  const now = () => Date.now() + leap;
  const config = writeStackConfig(stack, {
    rules: GROUND.map((text, index) => `${index + 1}. ${text}`).join("\n"),
    imap: { ...stack.imapConfig(), pollSeconds: 1 },
  });
  const status = () => readGame(loadConfig(config), statusJson);
  const player = (name) => status().players.find((one) => one.name === name);
  const answerTo = async (name, sent) => {
    const id = await sent;
    return unwrapped(
      (await stack.waitFor(name, (mail) => mail.inReplyTo === id && mail.headers.has("x-nomicbot"))).text,
    );
  };
  const say = (name, text) => answerTo(name, stack.send(name, { subject: "A move", text }));
  let stop = runBot(config, now);
  await stack.waitFor("ada", about(/Welcome/));

  await stack.send("ada", {
    subject: "Proposal: Harbour",
    text: `Give each player 40 shells. Give Cy 1 biscuit.\n\n${HARBOUR}`,
  });
  for (const name of PLAYERS)
    await answerTo(name, stack.reply(name, await stack.waitFor(name, about(/Vote.*Harbour/)), "FOR"));
  await stack.waitFor("bo", about(/Accepted.*Harbour/));
  expect(await say("bo", "I change my Trade to Sailor.")).toContain("20 shells");
  expect(await say("bo", "I buy a hat.")).toContain("5 shells");
  await say("cy", "I eat a biscuit.");
  expect(await say("ada", "I rob Cy.")).toContain("The roll of 1d6");

  await stop();
  stop = runBot(config, now);
  expect(await say("cy", "I buy a hat.")).toMatch(/Refused.*Cursed/);
  expect(await say("ada", "I rob Cy.")).toMatch(/Refused.*once a day/);
  await say("bo", "I donate 4 shells to the Poor Box.");
  expect(status().things).toMatchObject([{ name: "Poor Box", holdings: { shell: 4 } }]);

  leap = 2 * DAY;
  await stack.waitFor("cy", (mail) => /digest/.test(mail.subject) && /Tide\D{1,6}[12]/.test(mail.text));
  expect(player("Cy").attributes).toMatchObject({ Cursed: false });
  leap = 4 * DAY;
  await stack.waitFor("cy", (mail) => unwrapped(mail.text).includes("Bo won"));
  expect(player("Bo")).toMatchObject({
    attributes: { Trade: "Sailor" },
    holdings: { hat: 1, seal: 6, relic: 3 },
  });
  await stop();
});
