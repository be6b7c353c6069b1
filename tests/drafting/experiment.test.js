import { pino } from "pino";
import { describe, expect, test } from "vitest";
import { experiment } from "../../src/drafting/experiment/experiment.ts";
import { Game } from "../../src/engine/game.ts";
import { ruleChanged } from "../../src/engine/law/rules.ts";
import { on } from "../../src/engine/play.ts";
import { compile } from "../../src/procedure/proposals/compile.ts";
import { asRules } from "../language/world.js";
import { DAY, desk, newGame } from "../support/game.js";
import { drafted, report, smallGame } from "./helpers.js";

const ALL = "would enforce all of this";
const RANK = "Each player has a Rank, which is a number, and starts at 1.";
const SIDE =
  "Each player has a Side, which is one of Loyal or Traitor, and starts as Loyal. A player's Side is secret. A player may choose their Side.";

describe("the headline", () => {
  test("says who would win by the proposal's own reward", async () => {
    const game = newGame({ ruleset: "classic" });
    const { turn } = game.status();
    const proposal = await game.propose(turn, "Whenever a proposal passes, its proponent gains 100 points.");
    expect(proposal.heard).toContain(`adopting this would end the game at once, won by ${turn}.`);
    expect(proposal.heard).not.toContain(ALL);
    await game.vote(proposal, { Ada: "FOR", Bo: "FOR", Cy: "FOR" });
    expect(game.letter(/wins the game/).text).toContain(`${turn} won`);
  });

  test.each([
    ["You can steal a Biscuit from another player once a day.", "the bot would only log it"],
    ["Each player has 1 vote on a proposal for each point they have.", "nobody would have a vote"],
    [
      "There is a position called the Emperor. A vacant position is filled by election.",
      "An election for Emperor would open",
    ],
    [
      "Every day, Bo gains 5 points. The first player to reach 12 points wins.",
      "end the game within 3 days, won by Bo",
    ],
    ["Every day, each player gains Nogs equal to 5 divided by their points.", "Rule 4 would fail"],
  ])("of %j is %j", async (text, headline) => {
    const game = smallGame();
    expect(report(game, text).headline).toContain(headline);
    expect(await drafted(game, text)).not.toContain(ALL);
  });

  test("names an election just when one would open", async () => {
    for (const text of [
      "There is a title called the Emperor. Every Monday, a random player becomes the Emperor.",
      "There is a position called the Gardener.",
    ]) {
      const game = newGame();
      const isForetold = /An election for \w+ would open/.test(await drafted(game, text));
      await game.adopt(text);
      expect(game.letters.some(({ text: said }) => /I run for (Emperor|Gardener)/.test(said))).toBe(
        isForetold,
      );
    }
  });
});

describe("a preview warns", () => {
  test("of a wage on top of another, with an amendment that replaces it", async () => {
    const game = newGame();
    const { headline } = report(game, "The Banker gains 1 Nog a day.");
    expect(headline).toMatch(/^This is on top of rule 62, which says: "The Banker gains 2 Nogs/);
    await game.adopt(headline.split("propose instead: ")[1]);
    game.wait(DAY);
    expect(game.rule(62).text).toContain("gains 1 Nog a day");
    expect(game.events().filter(({ rule, type }) => rule === 62 && type === "holding-changed")).toMatchObject(
      [{ data: { player: "Bo", change: 1 } }],
    );
  });

  test("of a fine for silence on that very ballot, and names the silent", async () => {
    const game = smallGame();
    const proposal = await game.putToVote("Ada", "Anyone who does not vote on a proposal loses 1 Nog.");
    expect(game.letter(/^Vote on|Vote on #/).text).toContain(
      "It would apply to its own vote: anyone who did not vote (so far, Ada, Bo and Cy) would lose 1 Nog",
    );
    await game.vote(proposal, { Ada: "FOR", Bo: "FOR" });
    game.wait(1.6 * DAY);
    game.wait(DAY);
    expect(game.holdings("Cy").Nog).toBe(19);
  });

  test("of stranded holdings, with the renaming that carries them across", async () => {
    const game = smallGame();
    await game.adopt(
      "There is a currency called Ore. A player may sell an Ore for 2 Nogs.\n\nGive Bo 4 Ore. Give Cy 1 Ore.",
    );
    const renaming = 'Amend rule 4 by replacing each instance of "Ore" with "Spice".';
    const { headline } = report(game, renaming);
    expect(headline).toMatch(/^Bo's 4 Ores? and Cy's 1 Ore would be stranded/);
    const mended = headline.split("instead: ")[1];
    expect(report(game, mended).cautions).toEqual([]);
    await game.adopt(mended);
    expect(["Ada", "Bo", "Cy"].map((name) => game.holdings(name).Spice)).toEqual([0, 4, 1]);
  });

  test("of pay that gives a secret ballot away", async () => {
    const game = smallGame();
    await game.adopt("Votes on proposals are secret.");
    for (const text of [
      "Whenever a player votes against a proposal, they gain 1 Nog.",
      "Whenever a proposal fails, everyone who voted for it loses 2 Nogs.",
    ])
      expect(report(game, text).cautions.join()).toContain("would give away how players voted");
    expect(report(game, "Voting on a proposal earns 1 Nog.").cautions.join()).not.toContain("give away");
  });

  test("of another proposal that would lapse", async () => {
    const game = smallGame();
    await game.putToVote("Bo", 'Amend rule 2 by replacing "2 days" with "3 days".', "Slow");
    expect(report(game, 'Amend rule 2 by replacing "2 days" with "1 day".').headline).toBe(
      "It would make proposal #1 (Slow) lapse.",
    );
  });
});

describe("a vote with a dissent", () => {
  const triesOf = (game, text) => {
    const real = game.keeper.game;
    return experiment(real, compile(real, text, "Ada"), { text, proponent: "Ada" }).dissents.length;
  };

  test.each([
    ["Whenever a proposal is rejected, the Banker gains 1 Nog.", 0],
    ["A player may dig. Whenever a player digs, they gain 1 Nog.", 0],
    ["Whenever a proposal passes unanimously, each player gains 1 Nog.", 3],
    ["Whenever a player abstains, they lose 1 Nog.", 3],
    ["Whenever a player becomes inactive, they lose 1 Nog.", 3],
  ])("on %j is tried %i times", (text, tries) => {
    expect(triesOf(smallGame(), text)).toBe(tries);
  });

  test("is tried if another proposal could be rejected along with it", async () => {
    const game = smallGame();
    await game.propose("Bo", "Be kind.");
    expect(triesOf(game, "Whenever a proposal is rejected, the Banker gains 1 Nog.")).toBe(3);
  });

  test("is tried if an old fine could set off another sentence of the new rule", async () => {
    const game = smallGame();
    await game.adopt("Whenever a player votes against a proposal, they lose 5 Nogs.");
    const text =
      "A player may dig. Whenever a player digs, they gain 1 Nog. Whenever a player's Nogs fall below 18, they gain 2 points.";
    expect(report(game, text).cautions.join()).toContain("anyone who voted against it would gain 2 points");
  });
});

test("a mere setting is forecast to win the game, if the reward for passing it would", async () => {
  const game = smallGame();
  await game.adopt("Every day, Ada gains 1 point. The first player to reach 12 points wins.", "Bo");
  await game.adopt("Whenever a proposal passes, its proponent gains 8 points.", "Bo");
  expect(report(game, 'Amend rule 2 by replacing "2 days" with "3 days".').headline).toBe(
    "If nobody moved, this would end the game within 4 days, won by Ada.",
  );
});

describe("in a game with a secret", () => {
  test("the forecast is made from all that is public", async () => {
    const game = smallGame();
    await game.adopt(`${asRules([RANK, SIDE])}\n\nSet Bo's Rank to 3.`);
    expect(report(game, "Every day, each player gains Nogs equal to their Rank.").outlook).toEqual([
      "Over a week with no moves, compared with rejecting it, Ada and Cy would each gain 7 Nogs; Bo would gain 21 Nogs.",
    ]);
  });

  test("a draft learns nothing of hidden things or what they hold, and says so", async () => {
    const CARDS =
      "A card is a kind of thing. Cards are secret. Each card has a Power, which is a number, and starts at 1. A player may forge a card. A player may polish a card that they own. Whenever a player polishes a card, its Power goes up by 2 and it gains 3 Nogs.";
    const answers = [];
    for (const moves of [
      ["I forge a card.", "I forge a card.", "I polish card 1.", "I change my Side to Traitor."],
      ["I forge a card.", "status", "status", "status"],
    ]) {
      const game = smallGame();
      await game.adopt(asRules([SIDE, CARDS]));
      for (const move of moves) expect((await game.whisper("Bo", move)).outcome).not.toBe("refused");
      answers.push(
        await drafted(
          game,
          "Every day, each player gains Nogs equal to the total Power of their cards. Every day, each Traitor gains 1 point.\n\nTry:\nI forge a card.\nI polish card 1.\n1 day passes",
        ),
      );
    }
    expect(answers[0]).toContain("A secret could change this.");
    expect(answers[0]).toBe(answers[1]);
  });
});

describe("an offer", () => {
  test("says what it would stop", async () => {
    const game = smallGame();
    await game.adopt("A player may buy a hat for 5 Nogs.");
    expect(await drafted(game, "I think hats should go for 3 nogs each")).toMatch(
      /Amend rule 4 by replacing "5 Nogs" with "3 Nogs"\..*would stop enforcing:.*hat for 5 Nogs/,
    );
  });

  test.each(["I think hats should go for 3 nogs each", "Players can buy Hats for 3 Nogs."])(
    "for %j leaves the players their hats",
    async (wish) => {
      const game = smallGame();
      await game.adopt("A player may buy a hat for 5 Nogs.");
      await game.whisper("Ada", "I buy 2 hats.");
      await game.adopt(report(game, wish).suggestions[0]);
      await game.whisper("Ada", "I buy 1 hat.");
      const { receipt } = await game.whisper("Ada", "status");
      expect(receipt).toMatch(/\b3 hats/i);
      expect(receipt).toMatch(/\b7 Nogs/);
    },
  );

  test.each([
    "You can dig once a day. If you have more than 30 Nogs, you lose 2 Nogs every Monday.",
    "You can dig once a day, and if you have more than 30 Nogs, you lose 2 Nogs every Monday.",
    "You can dig. Once a day. If you have more than 30 Nogs, you lose 2 Nogs every Monday.",
  ])("for %j leaves the condition where it is", (text) => {
    for (const offer of report(smallGame(), text).suggestions) {
      expect(offer).not.toMatch(/dig[^.]*more than 30/);
      expect(offer).toMatch(/more than 30[^.]*lose|lose[^.]*more than 30/);
    }
  });
});

test("a fault in a preview goes to the log and not to the players, and the proposal stands", async () => {
  const lines = [];
  const jam = on(ruleChanged, (_play, { cause }) => {
    if (cause.kind === "proposal") throw new Error("A cog has jammed");
  });
  const game = smallGame({
    mechanics: [{ name: "Jamming", reactions: [jam] }],
    log: pino({}, { write: (line) => lines.push(JSON.parse(line)) }),
  });
  const { heard } = await game.propose("Ada", "Every day, Bo gains 1 Nog.");
  expect(game.proposal().status).toBe("tabled");
  expect(heard).toContain("The bot met a fault while trying it.");
  expect(heard).not.toContain("cog");
  expect(lines).toMatchObject([
    {
      msg: "A preview could not try its draft in full",
      err: { stack: expect.stringContaining("A cog has jammed") },
    },
  ]);
});

test("a fault on the drafts' thread reaches the same log", async () => {
  const { registry, venue, state } = smallGame().keeper.game;
  const faults = [];
  const damaged = new Game(
    registry,
    { ...venue, logFault: (_what, error) => faults.push(error) },
    { ...state, slices: { ...state.slices, timers: {} } },
  );
  const job = { kind: "read", text: "Every day, Bo gains 1 Nog.", author: "Ada", steps: null };
  expect((await desk.do(damaged, job)).headline).toContain("The bot met a fault while trying it.");
  expect(faults).toEqual([expect.any(TypeError)]);
});

test("ranges on the grid are renewed for a trial, and not for a forecast", async () => {
  const game = smallGame();
  await game.adopt("A player may move up to 1 unit a day on the grid.");
  const text = "Every day, each player gains 1 Nog.";
  const real = game.keeper.game;
  const { later } = experiment(real, compile(real, text, "Ada"), { text, proponent: "Ada" });
  expect(later.adopted.events.map(({ type }) => type)).not.toContain("range-set");
  const steps = "I move to (1, 0, 0).\n1 day passes\nI move to (2, 0, 0).";
  expect(await drafted(game, `${text}\n\nTry:\n${steps}`)).toContain("You are at (2, 0, 0)");
});

describe("work is bounded", () => {
  test("a trial says how much of a long wait it covers", async () => {
    expect(await drafted(smallGame(), "Every day, each player gains 1 Nog.\n\nTry:\n60 days pass")).toContain(
      "A trial lasts at most 31 days. This covers only 31 days, and the rest is left untried.",
    );
  });

  test("a heavy draft is stopped, and told what was left untried", async () => {
    const stats = ["Hull", "Rust", "Speed", "Crew"].map(
      (name) =>
        `Each ship has a ${name}, which is a number, and starts at 0. Every hour, each ship's ${name} goes up by 1.`,
    );
    const text = `${asRules([`A ship is a kind of thing. ${stats.join(" ")}`])}\n\nGive Ada 1000 ships. Give Bo 1000 ships.`;
    const receipt = await drafted(smallGame(), text);
    expect(receipt).toMatch(/^Take care\. It is too much work to try in full\. .* left untried\./);
    expect(receipt).toMatch(/the trial stops here.*left untried/);
  });
});

test.each([
  [
    "A player may dance once a turn. Whenever a player dances, they gain 1 hat.",
    "counts turns, and the players do not",
  ],
  ["On 1 March 2020, each player gains 1 hat.", "that time has passed"],
  [
    "A player may dance as many times a day as the number of players whose Side is Traitor.",
    "a price or a count of votes would give away",
  ],
  ["Every day, each player gains 8 shells.", "would stop at the limit of rule 2"],
  ["Every day, each player whose Side is Traitor gains 1 hat.", "the ledger could give away"],
])("the preview of %j says that it %s", async (text, caution) => {
  const rules = `1. A proposal passes if a majority of all players vote for it.\n\n2. Shells are a currency. Hats are a currency. Nobody may gain more than 6 shells a day. ${SIDE}`;
  const { heard, receipt } = await newGame({ rules }).propose("Ada", text);
  expect(receipt).toContain(caution);
  // Why a sentence is unread is for its proponent alone.
  expect(heard).toContain(text.includes("as many times a day") ? "would enforce none of this" : caution);
  expect(`${heard} ${receipt}`).not.toContain(ALL);
});
