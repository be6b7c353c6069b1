import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { loadConfig } from "../../src/config/load.ts";
import { healthOf } from "../../src/keeper/health.ts";
import { readGame } from "../../src/keeper/venue.ts";
import { statusJson } from "../../src/reports/views/status.ts";
import { DAY, MINUTE, unwrapped } from "../support/game.js";
import { about, PLAYERS, runBot, writeStackConfig } from "./stack/game.js";
import { startStack } from "./stack/stack.js";

const CUSTOMS = Array.from({ length: 120 }, (_, index) => ({
  number: 100 + index,
  text: `Custom ${index} is kept. ${"Its keepers meet at the café, and talk of hats until the lamps are lit. ".repeat(6)}Custom ${index} ends here.`,
}));
const RULES = [
  readFileSync(new URL("../../config/nog.txt", import.meta.url), "utf8").replace(
    /^Next rule number.*\n/m,
    "",
  ),
  ...CUSTOMS.map(({ number, text }) => `${number} - Initial Rule\n${text}\n`),
].join("\n");

test("a game is played through Mailman, and every part of a long digest arrives", async () => {
  const stack = await startStack({ mailman: true, rewritesFrom: true, members: ["bot", ...PLAYERS] });
  onTestFinished(() => stack.stop());
  let leap = 0;
  const now = () => Date.now() + leap;
  const config = writeStackConfig(stack, {
    rules: RULES,
    digest: { at: new Date(now() + DAY / 2).toISOString().slice(11, 16), rules: "daily" },
    imap: { ...stack.imapConfig(), pollSeconds: 1 },
  });
  const look = (at) => readGame(loadConfig(config), at);
  runBot(config, now);
  await stack.waitFor("ada", about(/Welcome/));

  await stack.send("ada", { subject: "Proposal: Hats", text: "Everyone wears a hat." });
  const post = await stack.waitFor("ada", ({ subject }) => subject === "[Game] Proposal: Hats");
  expect(post.from.value).toMatchObject([{ address: stack.list }]);
  expect(post.text).toContain("To unsubscribe");
  await stack.reply("ada", post, "I start the vote.");
  for (const [player, vote] of Object.entries({ ada: "FOR", bo: "AGAINST", cy: "FOR" })) {
    const call = await stack.waitFor(player, about(/^\[Game\] Vote.*Hats/));
    await stack.reply(player, call, vote, { cc: stack.address("bot") });
  }
  await stack.waitFor("bo", about(/Accepted.*Hats/));
  const { proposals, rules } = look(statusJson);
  expect(proposals).toMatchObject([{ proponent: "Ada", votes: { Ada: "for", Bo: "against", Cy: "for" } }]);
  expect(rules.at(-1)).toMatchObject({ text: "Everyone wears a hat.", creator: "Ada" });

  leap = DAY;
  const first = await stack.waitFor("bot", about(/digest.*\(part 1 of \d+\)/));
  const count = Number(/of (\d+)\)/.exec(first.subject)[1]);
  expect(count).toBeGreaterThan(2);
  for (const player of PLAYERS) {
    const parts = await Promise.all(
      Array.from({ length: count }, (_, index) =>
        stack.waitFor(player, about(new RegExp(`digest.*\\(part ${index + 1} of`))),
      ),
    );
    const whole = unwrapped(parts.map(({ text }) => text).join(" "));
    expect(CUSTOMS.filter(({ text }) => !whole.includes(text))).toEqual([]);
  }

  // The bot knows its own posts under the list's From, so it has no cause to warn that they are not coming back.
  await expect
    .poll(() => look((_, store) => healthOf(store, now() + DAY).warnings), { timeout: 60_000 })
    .toEqual([]);
  expect(look((_, store) => store.inbox.troubled(10))).toEqual([]);
  expect((await stack.inbox("bot")).filter(about(/moderator/))).toEqual([]);
});

test("a call that Mailman holds for its moderator goes to each player directly", async () => {
  // Mailman holds a stranger's posts, and nobody has subscribed the bot.
  const stack = await startStack({ mailman: true, members: PLAYERS });
  onTestFinished(() => stack.stop());
  let leap = 0;
  const config = writeStackConfig(stack, {
    ruleset: "classic",
    imap: { ...stack.imapConfig(), pollSeconds: 1 },
  });
  runBot(config, () => Date.now() + leap);
  await stack.waitFor("cy", about(/Welcome/));

  // The dice give Cy the first turn.
  await stack.send("cy", {
    to: stack.address("bot"),
    subject: "Proposal: Hats",
    text: "Everyone wears a hat.",
  });
  await stack.waitFor("bot", (mail) => /moderator/.test(mail.subject) && mail.raw.includes("Hats"));
  leap = 10 * MINUTE;
  for (const player of PLAYERS) {
    const call = await stack.waitFor(player, about(/^Vote.*Hats/));
    expect(call.text).toContain("Everyone wears a hat.");
  }
});
