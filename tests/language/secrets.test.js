// Two games are played that differ only in what Bo and Di keep secret. Nobody else may be able to tell them apart.
// Two seeds set every trap, with a list and without. For a longer hunt: GAMES=50 npx vitest run tests/language/secrets
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pino } from "pino";
import { expect, onTestFinished, test, vi } from "vitest";
import { Intake } from "../../src/keeper/intake/intake.ts";
import { exportGame } from "../../src/cli/commands/export.ts";
import { siteKey } from "../../src/reports/asked/secrecy.ts";
import { desk, addressOf, HOUR, LIST, scratchFolder } from "../support/game.js";
import { crawl, siteOf } from "../web/games.js";
import { drawing } from "./programs.js";
import { asRules, world } from "./world.js";

const GAMES = Number(process.env.GAMES ?? 2);
const RULES = [
  `Each player has a Password, which is text. A player's Password is secret. A player may change their Password.
Each player has a Side, which is one of Loyal or Traitor, and starts as Loyal. A player's Side is secret. A player may change their Side.
A player is Suspect while their Side is Traitor. A player can be Marked. Being Marked is secret.
Each player has a Stash, which is a number. A player's Stash is secret.`,
  `A player may hoard a number. Hoarding is secret. Whenever a player hoards, their Stash goes up by the amount.
Every day, each Suspect player's Stash goes up by 1d6.
A player may mark another player. Marking is secret. Whenever a player marks another player, the target becomes Marked for 1 day.`,
  `A card is a kind of thing. Cards are secret. Each card has a Power, which is a number. Players may give cards to each other.
A player may forge a card. Whenever a player forges a card, its Power becomes their Stash.
A player may burn a card that they own. Whenever a player burns a card, it is destroyed. Burning is secret.`,
  "Every day, 1 relic is auctioned for shells, by sealed bids, for 20 hours.",
  "Players may give shells to each other.",
];

/** Each takes the game and `either`, which picks its first argument in one game and its second in the other. */
const SECRET_MOVES = [
  (game, either) => game.whisper("Bo", `I change my Password to "${either("swordfish", "marmalade")}".`),
  (game, either) => game.whisper("Bo", `I change my Side to ${either("Loyal", "Traitor")}.`),
  (game, either) => game.whisper("Di", `I change my Side to ${either("Traitor", "Loyal")}.`),
  (game, either) => game.whisper("Bo", `I hoard ${either(3, 70)}.`),
  (game, either) => game.whisper(either("Bo", "Di"), `I mark ${either("Di", "Bo")}.`),
  (game, either) => game.whisper("Bo", `I forge a card named ${either("Ember", "Frost")}.`),
  (game, either) => game.whisper("Bo", `I burn ${either("Ember", "Frost")}.`),
  (game, either) => game.whisper("Bo", `I give ${either("Ember", "Frost")} to Di.`),
  async (game, either) => {
    await game.whisper("Bo", `I bid ${either(1, 2)} shells.`);
    await game.whisper("Ada", "I bid 3 shells.");
  },
  async (game, either, turn) => {
    await game.propose("Ada", "Be kind.", `Idea ${turn}`);
    await game.whisper("Bo", `I vote ${either("for", "against")} Idea ${turn}.`);
    await game.whisper("Di", `I vote ${either("against", "for")} Idea ${turn}.`);
  },
  async (game, either) => {
    const { answer } = await game.whisper("Bo", "status", "status");
    await game.reply("Bo", answer, `Good to know that I am ${either("Loyal", "Traitor")}.`, {
      to: game.keeper.config.site.address,
    });
  },
  (game, either) => game.say("Bo", `I change my Password to "${either("tulip", "walrus")}".`),
];

const WHO = ["a Traitor", "a Suspect player", "a Marked player", "a player with at least 5 Stash"];
const AMOUNTS = [
  "Bo's Stash",
  "the number of Traitors",
  "the number of Marked players",
  "the number of cards",
];

/** Rules that would let a move, or a vote, test a secret. Each takes a verb for its move, and a way to pick words. */
const TRAPS = [
  (verb, any) => `A player may ${verb} ${any(WHO)}.`,
  (verb, any) => `A player may ${verb} another player. A player may not ${verb} ${any(WHO)}.`,
  (verb, any) =>
    `A player may ${verb} another player if that player is ${any(["a Traitor", "Suspect", "Marked"])}.`,
  (verb, any) => `A player may ${verb} another player for shells equal to ${any(AMOUNTS)}.`,
  (verb, any) =>
    `A player may ${verb} another player. No player may ${verb} ${any(WHO)} more than once a week.`,
  (verb, any) =>
    `A player may ${verb} another player. Whenever a player ${verb}s another player, Di's Stash goes up by 10 divided by ${any(AMOUNTS)}.`,
  (_, any) => `Every day, Di's Stash goes up by 10 divided by ${any(AMOUNTS)}.`,
  (_, any) => `A player may not give shells to ${any(WHO)}.`,
  (_, any) => `${any(["Traitors", "Suspect players"])} may not hold more than 9 shells.`,
  (_, any) =>
    `${any(["Traitors", "Suspect players"])} ${any(["may not vote", "have an extra vote"])} on proposals.`,
  (_, any) => `While Bo is ${any(["a Traitor", "Marked"])}, voting lasts 1 day.`,
];
const VERBS = ["arrest", "stab", "audit", "follow", "tickle", "haunt"];
const trap = (verb, any) => any(TRAPS)(verb, any);

/** Each takes the game, a way to pick, and the turn. */
const PRYING = [
  ...VERBS.map((verb) => (game) => game.whisper("Cy", `I ${verb} Bo. I ${verb} Di. I ${verb} Bo.`)),
  (game) => game.whisper("Cy", "I give Bo 1 shell. I give Di 1 shell."),
  (game, any) => game.whisper("Cy", trap("poke", any), "Draft: A trap"),
  (game, any, turn) => game.propose("Cy", trap("poke", any), `Trap ${turn}`),
  (game, any, turn) => game.propose("Cy", `Give Cy shells equal to ${any(AMOUNTS)}.`, `Look ${turn}`),
  (game, any) =>
    game.whisper("Cy", `The first player to have at least ${any([1, 5])} Stash wins.`, "Draft: A race"),
  ...["status", "help", "rules", "history"].map((word) => (game) => game.whisper("Cy", word, word)),
  ...[
    "I burn Ember.",
    "I burn a card.",
    "I give Frost to Ada.",
    "I forge a card named Ember.",
    "I bid 1 shell.",
  ].map((words) => (game) => game.whisper("Cy", words)),
  ...[
    "Give each Suspect player 1 hat.",
    "Give Cy shells equal to Bo's Stash.",
    "Every day, each Marked player gains 1 hat.",
    "Repeal rules 4, 5 and 6.",
    "The first player to have at least 50 Stash wins.",
    "Suspect players may not vote on proposals.",
  ].map((text) => (game) => game.whisper("Cy", text, "Draft: A look")),
  (game) => game.wait(9 * HOUR),
  (game) => game.wait(25 * HOUR),
];

async function pagesFor(game, name, isFollowed) {
  const site = siteOf(game);
  const arrival = name && (await site.request(`/?key=${siteKey(game.keeper.game, name)}`));
  const headers = arrival ? { cookie: arrival.headers.get("set-cookie").split(";")[0] } : {};
  const pages = await crawl({ request: (url) => site.request(url, { headers }) }, "/", isFollowed);
  return Object.fromEntries([...pages].map(([path, { text }]) => [path, text]));
}

function exported(game) {
  const folder = scratchFolder();
  vi.spyOn(process.stdout, "write").mockReturnValue(true);
  onTestFinished(() => vi.restoreAllMocks());
  exportGame(folder, { config: game.keeper.config.path });
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((file) => file.isFile());
  return Object.fromEntries(
    files.map(({ parentPath, name }) => [
      join(parentPath, name).slice(folder.length),
      readFileSync(join(parentPath, name), "utf8"),
    ]),
  );
}

function shuffled(items, draw) {
  const left = [...items];
  return items.map(() => left.splice(draw(left.length), 1)[0]);
}

async function played(seed, side) {
  const draw = drawing(seed);
  const game = await world(
    RULES,
    { shell: [90, 9, 9, 9] },
    { onDisk: true, ...(seed % 2 && { list: undefined }) },
  );
  const any = (all) => all[draw(all.length)];
  const traps = VERBS.map((verb, at) => TRAPS[(seed + 2 * at) % TRAPS.length](verb, any));
  await game.adopt(asRules(["Votes on proposals are secret.", ...traps]));
  const log = [];
  game.intake = new Intake(
    game.keeper,
    pino({ base: null, timestamp: false }, { write: (line) => log.push(line) }),
    desk,
  );
  const either = (...both) => both[side];
  for (const move of SECRET_MOVES.slice(1, 6)) await move(game, either);
  const secrets = shuffled(SECRET_MOVES, draw);
  for (const [turn, pry] of shuffled(PRYING, draw).entries()) {
    await secrets[turn % secrets.length](game, either, turn);
    await pry(game, any, turn);
  }
  for (const probe of PRYING.slice(0, VERBS.length + 1)) await probe(game);
  const lettersTo = (...addresses) =>
    game.letters
      .filter(({ to }) => addresses.some((one) => to.includes(one)))
      .map(({ kind, subject, plain, html }) => ({ kind, subject, plain, html }));
  return {
    others: {
      letters: lettersTo(LIST, addressOf("Cy")),
      json: game.status(),
      publicPages: await pagesFor(game),
      ownPages: await pagesFor(game, "Cy"),
      files: exported(game),
      // The organiser's log says whether each mail was played, which a refusal of a secret move changes.
      log: log.map((line) => line.replace(/"outcome":"(played|refused)"/, "")),
    },
    // Bo's need only differ somewhere, so the dear ones are left out.
    bo: {
      letters: lettersTo(addressOf("Bo")),
      pages: await pagesFor(game, "Bo", (link) => !/draft|cookbook/.test(link)),
    },
  };
}

test.each(Array.from({ length: GAMES }, (_, index) => index))(
  "no letter, page, export or log line depends on another's secrets (seed %i)",
  async (seed) => {
    const [one, other] = [await played(seed, 0), await played(seed, 1)];
    for (const [where, shown] of Object.entries(one.others))
      expect(shown, where).toEqual(other.others[where]);
    expect(one.bo.letters).not.toEqual(other.bo.letters);
    expect(one.bo.pages).not.toEqual(other.bo.pages);
  },
);
