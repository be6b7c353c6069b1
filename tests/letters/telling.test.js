import { describe, expect, test } from "vitest";
import { waitFor, world } from "../language/world.js";
import { addressOf, HOUR, LIST } from "../support/game.js";

const RAID = `A player may raid another player.
When a player (the raider) raids another player (the victim):
- Roll 5d1.
- If the roll is 4 or more, the victim pays 4 shells to the raider.`;
const STORY = /Ada raided Bo, rolled .*5.*, and took 4 shells/;

const pirates = (more = [], options = {}) => world([RAID, ...more], { shell: [0, 90] }, options);
const readersOf = (letters) => letters.filter(({ text }) => STORY.test(text)).flatMap(({ to }) => to);

describe("with a list", () => {
  test("a raid is told once, in its own thread", async () => {
    const game = await pirates();
    const raid = await game.mail("Ada", "Avast", "I raid Bo.");
    expect(raid.announcements).toMatchObject([{ subject: "Re: Avast", thread: [raid.messageId] }]);
    expect(readersOf(raid.letters)).toEqual([LIST]);
  });

  test("a raid sent to the bot alone is told without the mail's words, subject or thread", async () => {
    const game = await pirates();
    const { announcements } = await game.whisper("Ada", "I raid Bo.\n\nCy is next.", "My plot");
    expect(announcements).toMatchObject([{ subject: expect.stringMatching(STORY), thread: [] }]);
    expect(JSON.stringify(announcements)).not.toMatch(/plot|is next/);
  });

  test("a secret raid is not told, even beside a move that is", async () => {
    const game = await pirates(["Raiding is secret.", "A player may salute another player."]);
    expect((await game.whisper("Ada", "I raid Bo.")).announcements).toEqual([]);
    const { heard } = await game.whisper("Ada", "I salute Cy. I raid Bo.");
    expect(game.holdings("Ada").shell).toBe(8);
    expect(heard).toMatch(/Ada saluted Cy/);
    expect(heard).not.toMatch(/raid|Bo|shell/);
  });

  test("a move that touches nobody and rolls nothing is not repeated", async () => {
    const game = await pirates(["A player may dig. Whenever a player digs, they gain 1 shell."]);
    expect(await game.say("Ada", "I dig.")).toMatchObject({ outcome: "played", announcements: [] });
  });

  test("what a rule announces of a raid ends its story", async () => {
    const game = await pirates(['Whenever a player raids another player, announce "Sails ahoy".']);
    const { announcements, heard } = await game.mail("Ada", "Avast", "I raid Bo.");
    expect(announcements).toMatchObject([{ subject: "Re: Avast" }]);
    expect(heard).toMatch(STORY);
    expect([heard.match(/Sails ahoy/g).length, heard.match(/4 shells/g).length]).toEqual([1, 1]);
  });
});

describe("with no list", () => {
  test("each of the others hears of a raid once, and of those who want less only its victim", async () => {
    const game = await pirates([], { list: undefined });
    for (const name of ["Bo", "Di"]) await game.say(name, "Send me less mail.");
    const { letters } = await game.say("Ada", "I raid Bo.");
    expect(readersOf(letters)).toEqual(["Bo", "Cy"].map(addressOf));
    expect(letters.flatMap(({ to }) => to).toSorted()).toEqual(["Ada", "Bo", "Cy"].map(addressOf));
  });

  test("a raider who gets no receipts still sees the roll", async () => {
    const game = await pirates([], { list: undefined });
    await game.say("Ada", "Send me less mail.");
    const { letters, answer } = await game.say("Ada", "I raid Bo.");
    expect(answer).toBeUndefined();
    expect(readersOf(letters)).toContain(addressOf("Ada"));
  });

  test("when the budget is low, raids are gathered into one letter", async () => {
    const game = await pirates([], { list: undefined, limits: { recipientsPerDay: 20 } });
    game.keeper.budget.spend(11, game.now);
    for (const victim of ["Bo", "Cy"])
      expect((await game.say("Ada", `I raid ${victim}.`)).announcements).toEqual([]);
    const later = game.keeper.store.outbox.due(game.now + 6 * HOUR, -1);
    expect(later.map(({ content }) => content.text)).toEqual([
      expect.stringMatching(/Ada raided Bo.*Ada raided Cy/s),
    ]);
  });
});

describe("an auction's letter", () => {
  const AUCTION = "Every Wednesday, 1 relic is auctioned for shells, for 2 days.";
  const PAY = "Every day, each player gains 3 biscuits.";
  const FLARE = "Every Wednesday:\n- Roll 1d1.\n- If the roll is 1, each player loses 2 hats.";
  const HORN = 'Every Wednesday, announce "The horn sounds".';

  test.each([
    ["first", [AUCTION, PAY, FLARE]],
    ["last", [FLARE, PAY, AUCTION]],
  ])("leaves out the pay, and gives a flare its own heading, when its rule comes %s", async (_, rules) => {
    const game = await world(rules, { hat: [5, 5, 5, 5] });
    waitFor(game, "Wednesday");
    const [own, flare] = game.letter(/^Auction 1/).text.split(/meanwhile/i);
    expect(own).not.toMatch(/biscuit|hats|roll/);
    expect(flare).toMatch(/rolled a 1.*lost 2 hats/);
    expect(flare).not.toMatch(/biscuit/);
    expect(game.holdings("Bo").biscuit).toBe(3);
  });

  test("gives another rule's announcement its own heading", async () => {
    const game = await world([AUCTION, HORN]);
    waitFor(game, "Wednesday");
    expect(game.letter(/^Auction 1/).text).toMatch(
      /passed over\..*An announcement under rule 5.*The horn sounds/i,
    );
  });
});

test("a result and a deal name the rule behind each effect, as the chronicle does", async () => {
  const game = await world(["Players may make deals."], { shell: [5, 5], hat: [0, 1] });
  const rule = (title, text) => `Create a new rule titled "${title}":\n${text}`;
  await game.adopt(rule("Stamp Duty", "Whenever a player accepts an offer, they lose 1 shell."));
  await game.adopt(rule("Laurels", "Whenever a proposal passes, its proponent gains 2d1 shells."));
  expect(game.letter(/^Accepted/).text).toContain("Ada gains 2 shells (Laurels; rolled 1 + 1), and has 7.");
  await game.say("Ada", "I offer Bo 1 shell for 1 hat.");
  expect((await game.say("Bo", "I accept offer 1.")).heard).toContain("Bo loses 1 shell (Stamp Duty)");
});
