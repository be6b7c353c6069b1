// A game with the least that is needed to vote, so that every change in it comes from the rules under test.
import { expect } from "vitest";
import { newGame, savedGame } from "../support/game.js";

export const PLAYERS = ["Ada", "Bo", "Cy", "Di"];
export const GROUND = [
  "Any player may make a proposal. A proposal passes if it has more votes for than against. Voting lasts 2 days. A player may declare themselves active or inactive.",
  "There are currencies called shells, hats, biscuits, seals and relics.",
  "There is a position called the Captain. The Captain may adjust holdings. The holder of a position may resign at any time.",
];
export const TRADE = "Each player has a Trade, which is one of Baker, Tinker or Sailor, and starts as Baker.";
export const TIDE = "The game has a Tide, which is a number, and starts at 0.";
export const CURSED = "A player can be Cursed.";
export const OVERDRAWN = "A player is Overdrawn while they have fewer than 0 shells.";
export const POOR_BOX = "There is a fund called the Poor Box.";
export const SHOP = "A player may buy a hat for 2 shells.";
export const ROB = `A player may rob another player once a day, if that player has at least 5 shells.
When a player (the thief) robs another player (the victim):
- Roll 1d6.
- If the roll is 4 or more, the victim pays 5 shells to the thief.
- Otherwise, the thief becomes Cursed for 2 days.`;

export const asRules = (texts) =>
  texts.map((text) => `Create a new rule with the following text:\n${text}`).join("\n\n");

/** Founded on a Tuesday morning. Ada is the Captain. */
export function emptyWorld(options = {}) {
  return newGame({
    rules: GROUND.map((text, index) => `${index + 1}. ${text}`).join("\n"),
    players: { Ada: ["Captain"], Bo: [], Cy: [], Di: [] },
    limits: { mailsPerHour: 1000 },
    ...options,
  });
}

/** Has the Captain set holdings, given as each resource's amounts in the order of PLAYERS. */
export async function deal(game, holdings) {
  for (const [resource, amounts] of Object.entries(holdings))
    for (const [seat, amount] of amounts.entries()) {
      const change = amount - (game.holdings(PLAYERS[seat])[resource] ?? 0);
      if (change !== 0)
        await plays(
          game,
          "Ada",
          `I adjust ${PLAYERS[seat]} by ${change > 0 ? "+" : ""}${change} ${resource}s: a test.`,
        );
    }
}

/** Deals the holdings, then adopts the rules by mail as numbers 4 and on. Every sentence must be enforced. */
async function makeWorld(rules, holdings = {}, options = {}) {
  const game = emptyWorld(options);
  await deal(game, holdings);
  await game.adopt(asRules(rules));
  const sentences = game.status().rules.flatMap((rule) => rule.sentences);
  const idle = sentences.filter(({ status }) => !["enforced", "waiting"].includes(status));
  expect(idle.map(({ text, reason }) => `${text} (${reason})`)).toEqual([]);
  return game;
}

export const world = savedGame(makeWorld);

export const all = (game, resource) => PLAYERS.map((name) => game.holdings(name)[resource] ?? 0);
export const shells = (game) => all(game, "shell");
export const attribute = (game, name) => PLAYERS.map((player) => game.player(player).attributes[name]);

export async function plays(game, name, text) {
  const mail = await game.say(name, text);
  expect(mail.outcome, `${text} ${mail.receipt}`).toBe("played");
  return mail;
}

/** Returns the refusal, having checked that the move changed nothing. */
export async function refusal(game, name, text, subject = "A move") {
  const before = game.events().length;
  const mail = await game.mail(name, subject, text);
  expect(mail.outcome, `${text} ${mail.receipt}`).toBe("refused");
  expect(game.events().slice(before)).toEqual([]);
  return mail.receipt;
}

/** Waits until noon on the next such day. */
export function waitFor(game, weekday) {
  const day = new Date(game.now);
  do day.setUTCDate(day.getUTCDate() + 1);
  while (weekday && day.toLocaleDateString("en", { weekday: "long", timeZone: "UTC" }) !== weekday);
  return game.wait(day.setUTCHours(12, 0, 0, 0) - game.now);
}
