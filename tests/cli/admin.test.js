import { expect, test } from "vitest";
import { LIST, unwrapped } from "../support/game.js";
import { eml, gameFolder, liveGame, mistake } from "./nomicbot.js";

const HATS = "Create a new rule with the following text:\nHats are welcome.";
const playerIn = ({ players }, name) => players.find((player) => player.name === name);

async function gameInVoting() {
  const game = await liveGame();
  game.imap.deliver(eml("Ada", "Proposal: Hats", HATS));
  game.imap.deliver(eml("Ada", "Re: Proposal: Hats", "I start the vote."));
  await game.nomicbot.ok("run", "--once");
  return game;
}

const announced = (smtp, words) => smtp.waitFor(({ text }) => unwrapped(text).includes(words));

test("a running bot makes each change, and announces it to the list with its reason", async () => {
  const { nomicbot, smtp, run } = await gameInVoting();
  await run();
  const change = async (name, ...args) => {
    expect(await nomicbot.ok("admin", name, ...args, "--reason", `Cause of ${name}`)).not.toContain("No bot");
    expect((await announced(smtp, `Cause of ${name}`)).to).toEqual([LIST]);
  };
  await change("vote", "Hats", "bo", "against");
  await change("seat", "Di", "di@example.org");
  await change("inactive", "Di");
  await change("rule", "53", "A Noggle is 72 hours.");
  await change("order", "Give Di 5 Nogs.");

  const game = await nomicbot.json("status");
  expect(game.proposals[0].votes).toEqual({ Bo: "against" });
  expect(playerIn(game, "Di")).toMatchObject({ active: false, holdings: { Nog: 5 } });
  expect(game.rules.find(({ number }) => number === 53).sentences).toMatchObject([
    { text: "A Noggle is 72 hours.", enforced: true },
  ]);
  await change("active", "Di");
});

test("with no bot running, the change is made at once and announced at the next run", async () => {
  const { nomicbot, smtp } = await gameInVoting();
  const closesAt = async () => (await nomicbot.json("status")).proposals[0].closesAt;
  expect(await nomicbot.ok("admin", "suspend", "--reason", "Summer")).toContain("No bot is running");
  expect(await closesAt()).toBeNull();
  await nomicbot.ok("admin", "resume", "--reason", "Autumn");
  expect(Date.parse(await closesAt())).toBeGreaterThan(Date.now());
  await nomicbot.ok("run", "--once");
  for (const reason of ["Summer", "Autumn"]) expect((await announced(smtp, reason)).to).toEqual([LIST]);
});

test("a player's mail counts from their new address", async () => {
  const { nomicbot, imap } = await gameInVoting();
  await nomicbot.ok(
    "admin",
    "--config",
    "nomicbot.yaml",
    "addresses",
    "Bo",
    "Robert@example.org",
    "--reason",
    "Moved",
  );
  imap.deliver(eml("Robert", "Re: Proposal: Hats", "FOR"));
  imap.deliver(eml("Bo", "Re: Proposal: Hats", "AGAINST"));
  await nomicbot.ok("run", "--once");
  expect((await nomicbot.json("status")).proposals[0].votes).toEqual({ Bo: "for" });
});

test("a change that cannot be made is refused with the reason", async () => {
  const { nomicbot } = await liveGame();
  expect(await nomicbot("admin", "inactive", "Zed", "--reason", "Why")).toEqual(
    mistake("no player called Zed"),
  );
});

test.each([
  [["suspend"], "--reason"],
  [["suspend", "--reason", " "], "must not be empty"],
  [["seat", "Di", "nowhere", "--reason", "Why"], "must be a mail address"],
  [["rule", "one", "Hats.", "--reason", "Why"], "must be a whole number"],
])("admin %j is a mistake in the command line", async (args, message) => {
  expect(await gameFolder().nomicbot("admin", ...args)).toEqual(mistake(message, 2));
});

test("held mail is listed without its words, shown, and played on retry", async () => {
  const { nomicbot, imap } = await liveGame({ trust: { server: "mx.example.org" } });
  expect(await nomicbot.ok("admin", "list")).toContain("No mail is held");
  const headers = ["Authentication-Results: mx.example.org; dmarc=fail header.from=example.org"];
  imap.deliver(eml("Ada", "Proposal: Hats", `${HATS}\n\n-- \n\u001b[2J`, { headers }));
  await nomicbot.ok("run", "--once");

  const listing = unwrapped(await nomicbot.ok("admin", "list"));
  expect(listing).toMatch(/mail 1, held, .*ada@example.org.*DMARC/);
  expect(listing).not.toContain("Hats");
  const shown = await nomicbot.ok("admin", "show", "mail", "1");
  expect(shown).toContain("Hats are welcome.");
  expect(shown).not.toContain("\u001b");

  await nomicbot.ok("admin", "retry", "mail", "1");
  await nomicbot.ok("run", "--once");
  expect((await nomicbot.json("status")).proposals).toMatchObject([{ name: "Hats" }]);
  expect(await nomicbot("admin", "retry", "mail", "1")).toEqual(mistake("neither held nor failed"));
  expect(await nomicbot.ok("admin", "show", "mail", "1")).toMatch(/^mail 1, played, /);
  expect(await nomicbot("admin", "show", "mail", "999")).toEqual(mistake("There is no mail 999"));
});

test("a refused letter is listed, shown, and sent on retry", async () => {
  const { nomicbot, smtp, runHere } = await liveGame();
  smtp.refuseRecipients({ [LIST]: 550 }, "No such list");
  await nomicbot.ok("admin", "inactive", "Bo", "--reason", "Away");
  await nomicbot("run", "--once");
  const [, id] = /letter (\d+), failed, .*No such list/.exec(unwrapped(await nomicbot.ok("admin", "list")));
  expect(await nomicbot.ok("admin", "show", "letter", id)).toContain(
    "Subject: The organiser marked Bo inactive",
  );

  smtp.recover();
  runHere();
  await nomicbot.ok("admin", "retry", "letter", id);
  expect((await smtp.waitFor(({ subject }) => subject.includes("Bo inactive"))).to).toEqual([LIST]);
  expect(await nomicbot("admin", "show", "letter", "999")).toEqual(mistake("neither waiting nor failed"));
});

test("a letter to a mistyped address goes to the corrected one on retry", async () => {
  const { nomicbot, smtp } = await liveGame();
  smtp.refuseRecipients({ "di@exmaple.org": 550 }, "No such domain");
  await nomicbot.ok("admin", "seat", "Di", "di@exmaple.org", "--reason", "Left out");
  await nomicbot("run", "--once");
  const [, id] = /letter (\d+), failed/.exec(await nomicbot.ok("admin", "list"));

  await nomicbot.ok("admin", "addresses", "Di", "di@example.org", "--reason", "A slip");
  await nomicbot.ok("admin", "retry", "letter", id);
  await nomicbot.ok("run", "--once");
  const toDi = smtp.mails.filter(({ to }) => to.includes("di@example.org"));
  expect(toDi.map(({ subject }) => subject)).toContain("Welcome to Galactic Nog Nomic");
  expect(await nomicbot.ok("admin", "list")).not.toContain(`letter ${id},`);
});

test("a bounce is listed and shown", async () => {
  const { nomicbot, imap } = await liveGame();
  imap.deliver(
    eml("Mailer-Daemon", "Undelivered Mail", "bo@example.org: no such user", {
      headers: ["Return-Path: <>"],
    }),
  );
  await nomicbot.ok("run", "--once");
  expect(await nomicbot.ok("admin", "list")).toContain("mail 1, a bounce");
  expect(await nomicbot.ok("admin", "show", "mail", "1")).toContain("no such user");
});
