// Four weeks of pirates on `nog`, played by mail, to judge what the game is like to read. The script is model-written.
// Ada and Bo move daily, Cy and Di every few days, Ed is away for ten days, and Flo only votes now and then.
import { expect } from "vitest";
import { addressOf, BOT, DAY, FOUNDING, HOUR, LIST, newGame } from "./game.js";

export const DAYS = 28;
const FIRST_MIDNIGHT = FOUNDING - (FOUNDING % DAY);
const ED_LEAVES = 9;
const ED_RETURNS = 19;
const CREW = {
  Ada: ["Record Keeper"],
  Bo: ["Banker"],
  Cy: ["Head of Building Permits"],
  Di: [],
  Ed: [],
  Flo: [],
};

/** By day of the game. A proposal has a `rule` to invent or a `change` to make, and all but Flo are for it unless `votes` differ. */
const PROPOSALS = {
  0: {
    by: "Ada",
    name: "Fair Winds",
    change: 'Amend rule 53 by replacing "48 hours" with "24 hours".',
    votes: { Flo: "FOR" },
  },
  1: {
    by: "Bo",
    name: "Doubloons",
    rule: "There is a currency called the Doubloon. Every day, each active player gains 3 Doubloons.",
    votes: { Flo: "FOR" },
  },
  2: {
    by: "Ada",
    name: "Buried Treasure",
    rule: "A player may dig once a day. Whenever a player digs, they gain 1d6 Doubloons.",
  },
  3: {
    by: "Cy",
    name: "The Chandlery",
    rule: `There is a currency called the Cannon. There is a currency called the Biscuit.
A player may buy a Cannon for 8 Doubloons. A player may buy a Biscuit for 1 Doubloon.`,
  },
  4: {
    by: "Bo",
    name: "Piracy",
    rule: `A player may raid another player once a day.

When a player (the raider) raids another player (the victim):
- Roll 1d6.
- If the roll is 4 or more, the victim pays 4 Doubloons to the raider.
- Otherwise, the raider pays 1 Doubloon to the victim.`,
    votes: { Flo: "AGAINST" },
  },
  5: {
    by: "Ed",
    name: "Ships",
    rule: `A ship is a kind of thing. Each ship has a Hull, which is a number, and starts at 2.
A player may build a ship for 10 Doubloons. Every Friday, each ship pays its owner Doubloons equal to its Hull.`,
  },
  6: {
    by: "Di",
    name: "The Weather",
    rule: `The game has a Weather, which is one of Calm, Breezy or Stormy, and starts as Calm.

Every day:
- Roll 1d6.
- If the roll is 2 or less, the Weather becomes Calm.
- If the roll is 3 or more and the roll is 4 or less, the Weather becomes Breezy.
- If the roll is 5 or more, the Weather becomes Stormy.
- If the roll is 5 or more, each player who owns a ship loses 2 Doubloons.`,
  },
  7: {
    by: "Bo",
    name: "Tribute",
    rule: "Every day, each player pays 1 Doubloon to the Banker.",
    votes: { Ada: "AGAINST", Cy: "AGAINST", Di: "AGAINST", Flo: "AGAINST" },
    outcome: "rejected",
  },
  8: {
    by: "Ada",
    name: "The Sea Chest",
    rule: `There is a fund called the Sea Chest. A player may donate an amount of Doubloons to the Sea Chest.
Whenever a player digs, they pay 1 Doubloon to the Sea Chest.
Every Sunday, the Sea Chest pays all of its Doubloons to a random active player.`,
  },
  9: {
    by: "Cy",
    name: "The Captain",
    rule: "There is a position called the Captain. Every day, the Captain gains 2 Doubloons.",
  },
  11: {
    by: "Ada",
    name: "The Prize Court",
    rule: `There is a currency called the Pearl.
Every Wednesday, 1 Pearl is auctioned for Doubloons, by sealed bids, for 2 days.`,
    votes: { Flo: "FOR" },
  },
  12: { by: "Di", name: "Scurvy", rule: "Every day, each player with no Biscuits loses 1 Doubloon." },
  13: {
    by: "Bo",
    name: "Mutiny",
    rule: `Each player has an Allegiance, which is one of Loyal or Mutinous. A player's Allegiance is secret.
A player may choose their Allegiance.`,
  },
  15: {
    by: "Ada",
    name: "The Black Spot",
    rule: `A player can be Marooned. A player may maroon another player once a week.
Whenever a player maroons another player, the target becomes Marooned for 2 days. Marooned players may not dig.`,
    votes: { Flo: "FOR" },
  },
  17: {
    by: "Cy",
    name: "The Chart",
    rule: `There are places called Tortuga, the Lagoon and the Reef. Every player starts at Tortuga.
Tortuga is next to the Lagoon. The Lagoon is next to the Reef.
A player may travel to a neighbouring place once a day. Every day, each player at the Reef gains 2 Doubloons.`,
  },
  19: { by: "Di", name: "Limes", repeals: "Scurvy" },
  21: {
    by: "Ed",
    name: "Parrots",
    rule: "A parrot is a kind of thing. A player may buy a parrot for 6 Doubloons. Players may give parrots to each other.",
    votes: { Flo: "FOR" },
  },
  23: { by: "Bo", name: "The Sea Wolf", rule: "The player with the most Doubloons is the Sea Wolf." },
  25: { by: "Ada", name: "Parley", rule: "Players may make deals." },
};

function expectPlayed({ outcome, receipt }, move) {
  expect(outcome, `${move}\n${receipt}`).toBe("played");
}

function expectOutcome(game, name, outcome) {
  expect(game.proposal(name)).toMatchObject({ name, status: outcome });
}

function expectRepealed(game, number) {
  expect(game.status().rules.map((rule) => rule.number)).not.toContain(number);
}

/** The rule with this title, of which the bot must enforce every sentence. */
function enforcedRule(game, title) {
  const rule = game.status().rules.find((candidate) => candidate.title === title);
  expect(new Set(rule?.sentences.map(({ status }) => status)), `Rule: ${title}`).toEqual(
    new Set(["enforced"]),
  );
  return rule;
}

/** Plays the script, and keeps every letter with its time. */
class Voyage {
  /** In order: { at, from, to, kind, subject, plain }. A player's own mail is of the kind "post". */
  post = [];
  #ruleNumbers = new Map();
  #pending = null;

  constructor(game) {
    this.game = game;
    this.#keep(game.letters);
  }

  #keep(letters) {
    this.post.push(...letters.map((letter) => ({ ...letter, at: this.game.now, from: BOT })));
  }

  /** Goes by the hour, so that each letter is dated to the hour by which it was sent. */
  waitUntil(moment) {
    const { game } = this;
    while (game.now < moment) this.#keep(game.wait(Math.min(moment - game.now, HOUR - (game.now % HOUR))));
  }

  at(day, hour) {
    this.waitUntil(FIRST_MIDNIGHT + day * DAY + hour * HOUR);
  }

  /** Sends a mail, of which every move must be played. */
  async send(name, subject, text, { to = LIST, ...fields } = {}) {
    const mail = await this.game.mail(name, subject, text, { to, ...fields });
    this.post.push({
      at: this.game.now,
      from: addressOf(name),
      to: [to],
      kind: "post",
      subject,
      plain: text,
    });
    this.#keep(mail.letters);
    expectPlayed(mail, `${name}: ${text}`);
    return mail;
  }

  reply(name, { subject, messageId }, text) {
    return this.send(name, `Re: ${subject}`, text, { inReplyTo: messageId, references: messageId });
  }

  /** One move a mail, since a mail counts as played if any of its moves is. */
  move(name, text, subject = "Ahoy") {
    return this.send(name, subject, text);
  }

  whisper(name, text) {
    return this.send(name, "For the bot alone", text, { to: BOT });
  }

  async propose({ by, name, rule, change, repeals, votes, outcome = "accepted" }, voters) {
    const invention = rule && `Create a new rule titled "${name}":\n${rule}`;
    const text = invention ?? change ?? `Repeal rule ${this.#ruleNumbers.get(repeals)}.`;
    const thread = await this.send(by, `Proposal: ${name}`, text);
    await this.reply(by, thread, "I start the vote.");
    const cast = { ...Object.fromEntries(voters.map((voter) => [voter, "FOR"])), ...votes };
    for (const [voter, vote] of Object.entries(cast)) await this.reply(voter, thread, vote);
    this.#pending = { name, rule, repeals, outcome };
  }

  /** Lets the open vote close, and checks what came of it. */
  settle() {
    if (this.#pending === null) return;
    const { game } = this;
    const { name, rule, repeals, outcome } = this.#pending;
    this.#pending = null;
    const { closesAt } = game.proposal(name);
    if (closesAt !== null) this.waitUntil(Date.parse(closesAt));
    expectOutcome(game, name, outcome);
    if (repeals) expectRepealed(game, this.#ruleNumbers.get(repeals));
    if (rule && outcome === "accepted") this.#ruleNumbers.set(name, enforcedRule(game, name).number);
  }
}

/** What happens only once, by day. */
const EVENINGS = {
  4: (voyage) => voyage.move("Cy", "I buy 2 Biscuits.", "Stores"),
  6: (voyage) => voyage.move("Ada", "I build a ship named Petrel.", "A launch"),
  7: (voyage) => voyage.move("Ed", "I build a ship named Wren.", "Another launch"),
  8: (voyage) => voyage.move("Bo", "I buy a Cannon.", "Stores"),
  [ED_LEAVES]: (voyage) => voyage.move("Ed", "I am inactive until 25 January.", "Shore leave"),
  async 10(voyage) {
    for (const name of ["Ada", "Bo"]) await voyage.move(name, "I run for Captain.", "The Captaincy");
    for (const name of ["Cy", "Di"]) await voyage.move(name, "I do not run for Captain.", "The Captaincy");
  },
  async 11(voyage) {
    const votes = { Ada: "Ada", Bo: "Bo", Cy: "Ada", Di: "Ada" };
    for (const [name, choice] of Object.entries(votes)) {
      await voyage.move(name, `I vote for ${choice} as Captain.`, "The Captaincy");
    }
  },
  async 13(voyage) {
    expect(voyage.game.player("Ada").positions).toContain("Captain");
    for (const name of ["Ada", "Bo"]) await voyage.move(name, "I buy a Biscuit.", "Stores");
  },
  async 14(voyage) {
    await voyage.whisper("Bo", "I change my Allegiance to Mutinous.");
    await voyage.whisper("Cy", "I change my Allegiance to Loyal.");
    await voyage.move("Di", "I donate 3 Doubloons to the Sea Chest.", "For luck");
  },
  async 15(voyage) {
    for (const [name, bid] of Object.entries({ Ada: 9, Bo: 12, Di: 7 }))
      await voyage.whisper(name, `I bid ${bid} Doubloons.`);
  },
  async 16(voyage) {
    await voyage.move("Ada", "I maroon Di.", "The Black Spot");
    const judge = voyage.game.status().players.find(({ positions }) => positions.includes("Rule Judge")).name;
    const asker = judge === "Di" ? "Cy" : "Di";
    const question = await voyage.move(
      asker,
      "I ask for a judgement: May a Marooned player still be raided?",
      "A question",
    );
    await voyage.reply(
      judge,
      question.announcements[0],
      "I judge: Yes. The Black Spot stops digging, and nothing else.",
    );
  },
  async 18(voyage) {
    expect(voyage.game.holdings("Bo").Pearl).toBe(1);
    for (const name of ["Ada", "Cy"]) await voyage.move(name, "I travel to the Lagoon.", "Under sail");
  },
  19: (voyage) => voyage.move("Ada", "I travel to the Reef.", "Under sail"),
  async 22(voyage) {
    for (const [name, bid] of Object.entries({ Ada: 15, Cy: 11, Ed: 8 }))
      await voyage.whisper(name, `I bid ${bid} Doubloons.`);
    await voyage.move("Cy", "I buy a parrot named Polly.", "A new shipmate");
  },
  24: (voyage) => voyage.move("Cy", "I give Polly to Flo.", "A present"),
  async 26(voyage) {
    await voyage.move("Ada", "I offer Bo 20 Doubloons for 1 Pearl.", "Parley");
    await voyage.move("Bo", "I accept offer 1.", "Re: Parley");
    expect(voyage.game.holdings("Ada").Pearl).toBe(2);
  },
};

const VICTIMS = { Ada: ["Bo", "Cy", "Flo", "Bo", "Ed"], Bo: ["Flo", "Ada", "Di", "Ada"] };
const isEdAway = (day) => day > ED_LEAVES && day < ED_RETURNS;

async function dailyMoves(voyage, day) {
  const isDigging = {
    Ada: true,
    Bo: true,
    Cy: day % 3 === 0,
    Di: day % 4 === 0,
    Ed: day % 3 === 1 && !isEdAway(day),
  };
  if (day >= 3) {
    for (const name of Object.keys(CREW).filter((digger) => isDigging[digger]))
      await voyage.move(name, "I dig.", "Digging");
  }
  if (day >= 5) {
    for (const [name, victims] of Object.entries(VICTIMS)) {
      await voyage.move(name, `I raid ${victims[day % victims.length]}.`, "A raid");
    }
  }
}

/** Plays the four weeks. Returns the game, and all its `post` in order. */
export async function playThemedGame() {
  const voyage = new Voyage(newGame({ players: CREW, seed: "pirates" }));
  for (let day = 0; day < DAYS; day++) {
    voyage.at(day, 10);
    voyage.settle();
    expect(voyage.game.player("Ed").active, `Ed on day ${day}`).toBe(!isEdAway(day));
    const voters = ["Ada", "Bo", "Cy", "Di", ...(isEdAway(day) ? [] : ["Ed"])];
    if (day in PROPOSALS) await voyage.propose(PROPOSALS[day], voters);
    voyage.at(day, 18);
    await dailyMoves(voyage, day);
    await EVENINGS[day]?.(voyage);
  }
  voyage.at(DAYS, 8);
  return { game: voyage.game, post: voyage.post };
}

/** What reaches a player from the others and the bot, by the list or directly. */
export function receivedBy(name, post) {
  const address = addressOf(name);
  return post.filter(({ from, to }) => from !== address && (to.includes(LIST) || to.includes(address)));
}
