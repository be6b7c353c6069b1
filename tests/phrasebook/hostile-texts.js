// Texts of a given length that would make a careless reader quadratic. The benchmark times them at two sizes.
const repeated =
  (piece, lead = "") =>
  (length) =>
    lead + piece.repeat((length - lead.length) / piece.length);

export const HOSTILE_TEXTS = {
  "one word": repeated("a"),
  "one sentence": repeated("each player and "),
  spaces: (length) => `a${" ".repeat(length - 2)}b`,
  "blank lines": (length) => `a${" \n".repeat(length / 2 - 1)}b`,
  "short lines": repeated("I vote\n"),
  "full stops": repeated("a. "),
  "unclosed quotes": repeated(' "a.'),
  "open braces": repeated("Create a new rule: {a. "),
  "nested quotes": repeated('Amend rule 5 to read: "a. '),
  "unfinished edits": repeated('Amend rule 5 by replacing "a '),
  "a long repeal": repeated("1, ", "Repeal rules "),
  "many orders": repeated("Give Bo 1 Nog.\n"),
  "many triggers": repeated("Each player gains 1 Nog every day. "),
  "many votes": repeated("FOR. "),
  "many motions": repeated("I move that a. "),
  numbers: repeated("1,000"),
  "near misses": repeated("Each playr gains one hundred and two Florins and three hats on Friday unless. "),
};

const PAYS = "Every day, each player gains Nogs equal to ";

/** Sentences, to a given depth, whose readings multiply if a grammar lets them. */
export const HOSTILE_SENTENCES = {
  arithmetic: (depth) => `${PAYS}${"1 plus 2 times ".repeat(depth)}3`,
  shares: (depth) => `${PAYS}${"half of twice their Nogs minus ".repeat(depth)}1`,
  brackets: (depth) => `${PAYS}${"(".repeat(depth)}1${")".repeat(depth)}`,
  minima: (depth) => `${PAYS}${"the smaller of ".repeat(depth)}1${" and 2 plus 1".repeat(depth)}`,
  counts: (depth) => `${PAYS}${"the number of players with more Nogs than 1 plus ".repeat(depth)}1`,
  relatives: (depth) =>
    `Every day, each player ${"who is a player ".repeat(depth)}${"and is active ".repeat(depth)}gains 1 Nog`,
  exceptions: (depth) =>
    `Every day, each player ${"except the Banker and each player ".repeat(depth)}gains 1 Nog`,
  conditions: (depth) =>
    `Every day, if ${"a player has 1 Nog and 2 Nogs and ".repeat(depth)}it is Monday, the Banker gains 1 Nog`,
  branches: (depth) =>
    `Every day, ${"if it is Monday, ".repeat(depth)}roll 1d6${"; otherwise roll 1d6".repeat(depth)}`,
  effects: (depth) =>
    `Every day, ${"the Banker pays 1 Nog to each player and ".repeat(depth)}the Banker gains 1 Nog`,
  statements: (depth) => `${"a player may dance and ".repeat(depth)}a player may sing`,
  cues: (depth) =>
    `Whenever a player ${"dances or salutes another player or ".repeat(depth)}dances, they gain 1 Nog`,
  endings: (depth) =>
    `Whenever a proposal passes${", fails, is made".repeat(depth)} or lapses, the Banker gains 1 Nog`,
  bans: (depth) => `No player may ${"buy or sell Nogs or give Nogs to the Banker or ".repeat(depth)}dance`,
  "either of many": (depth) =>
    `Every day, each ${"active or inactive or ".repeat(depth)}active player gains 1 Nog`,
  prices: (depth) => `A player may sing for ${"2 Nogs plus 1 and ".repeat(depth)}1 Nog`,
  moments: (depth) =>
    `A player may sing ${"after noon on Friday before the end of March ".repeat(depth)}until May`,
  weekdays: (depth) => `Every ${"Monday, Friday and ".repeat(depth)}Sunday at noon, the Banker gains 1 Nog`,
  quotas: (depth) =>
    `A player may sing ${"as many times a turn as they have Nogs ".repeat(depth)}by rolling 1d6`,
  "random numbers": (depth) =>
    `${PAYS}${"a random number from 1 to 2 plus (".repeat(depth)}3${")".repeat(depth)}`,
  choices: (depth) =>
    `Every day, the Banker chooses ${"Red Wine, Green Tea or ".repeat(depth)}Milk within 1 day`,
  messages: (depth) => `Every day, ${"the bot announces 'a' and ".repeat(depth)}the bot announces 'b'`,
  slots: (depth) =>
    `A player may swap ${"another player with one of Red or Blue and ".repeat(depth)}a number`,
};
