import { describe, expect, test } from "vitest";
import { nogWith } from "../games/helpers.js";
import { DAY, HOUR, newGame } from "../support/game.js";
import { busyGame, fromBo, observe } from "./table.js";

const IN_HATS = { thread: "Hats" };
const ALL_FOR = ["vote 1 FOR", "vote 2 FOR", "vote 3 FOR"];
const SPLIT = ["vote 1 FOR", "vote 2 AGAINST"];

describe("in the thread of Hats", () => {
  test.each([
    ["> * Proposal #2 (Boots), by Ada\n\nAGAINST", ["vote 2 AGAINST"]],
    ["On Boots:\n\nAGAINST", ["vote 2 AGAINST"]],
    ["Boots\n\nAGAINST", ["vote 2 AGAINST"]],
    ["2. AGAINST", ["vote 2 AGAINST"]],
    ["For Boots, I vote AGAINST.", ["vote 2 AGAINST"]],
    ["If Boots passes, then:\n\nFOR", ["vote 1 PRESENT if"]],
    ["I vote FOR #1-3.", ALL_FOR],
    ["FOR, on all three.", ALL_FOR],
    ["FOR on everything that is open", ALL_FOR],
    ["I vote FOR all of the above proposals.", ALL_FOR],
    ["AGAINST Boots, and FOR the rest.", ["vote 2 AGAINST", "vote 1 FOR", "vote 3 FOR"]],
    ["Good idea, FOR", ["vote 1 FOR"]],
    ["Strongly AGAINST", ["vote 1 AGAINST"]],
    ["AGAINST; it only helps Ada", ["vote 1 AGAINST"]],
    ["AGAINST, Boots is better", ["vote 1 AGAINST"]],
    ["Unlike Boots, this is cheap. FOR.", ["vote 1 FOR"]],
    ["FOR. I am still undecided on Boots.", ["vote 1 FOR"]],
    ["PRESENT (no strong view)", ["vote 1 PRESENT"]],
    ["FOR, not AGAINST", ["vote 1 FOR"]],
    ["I'll abstain on this one, don't really mind either way.", ["vote 1 PRESENT"]],
    ["ok fine, I'll vote for it", ["vote 1 FOR"]],
    ["That's a no from me, dawg, if I'm honest", ["vote 1 AGAINST"]],
    ["I've changed my mind, I'm for it now.", ["vote 1 FOR"]],
    ["I am in favour", ["vote 1 FOR"]],
    ["Sounds great, I vote for it.", ["vote 1 FOR"]],
  ])("%j is counted as %j", async (text, moves) => {
    expect(await fromBo(text, IN_HATS)).toMatchObject({ moves, question: undefined });
  });

  test.each([
    "Against: it costs money.\nI am still undecided.",
    "So far we have\n\nFOR: 3",
    "Ada: FOR\nCy: AGAINST",
    "It stands at 2 FOR, 1 AGAINST.",
    "For Boots, we need more time.",
    "There are good arguments for and against.",
    "I'll probably vote FOR tomorrow.",
    "Fix the typo and I'll vote FOR.",
    "Would it help if I vote AGAINST?",
  ])("%j is talk, and gets no mail", async (text) => {
    expect(await fromBo(text, IN_HATS)).toMatchObject({ moves: [], letters: [] });
  });

  test.each([
    ["+1 from me", "FOR on Hats"],
    ["On reflection I oppose this.", "AGAINST on Hats"],
    ["Boots is silly. AGAINST.", "AGAINST on Boots"],
    ["1. I like the colour.\n2. FOR", "FOR on Boots"],
    ["I vote against Bots.", "AGAINST on Boots"],
    ["FOR. Oops, I mean AGAINST.", "AGAINST on Hats"],
    ["I vote FOR if Cy agrees.", "FOR on Hats"],
  ])("%j is asked about, as %s", async (text, question) => {
    expect(await fromBo(text, IN_HATS)).toMatchObject({ moves: [], question });
  });

  test.each([
    ["I'm changing my vote to AGAINST.", { moves: ["vote 1 AGAINST"] }],
    ["Actually Bo has convinced me, switching to AGAINST.", { moves: ["vote 1 AGAINST"] }],
    ["I have changed my mind.", { moves: [], question: undefined, outcome: "unclear" }],
    ["+1", { letters: [] }],
    ["AGAINST the rest", { moves: ["vote 2 AGAINST", "vote 3 AGAINST"] }],
  ])("after a vote FOR, %j", async (text, expected) => {
    expect(await fromBo(text, { ...IN_HATS, earlier: "FOR" })).toMatchObject(expected);
  });

  test("the rest is not counted while a vote beside it is unread", async () => {
    const text = "I vote against any proposal that adds a tax, and for the rest";
    expect(await fromBo(text, IN_HATS)).toMatchObject({ moves: [], outcome: "unclear" });
  });

  test("Outlook's recall of a vote is asked about", async () => {
    const { game } = await fromBo("FOR", IN_HATS);
    const recall = () =>
      game.mail("Bo", "Recall: Proposal: Hats", 'Bo would like to recall the message, "Proposal: Hats".');
    expect(await observe(game, recall)).toMatchObject({ moves: [], question: "ABSTAIN on Hats" });
  });

  test("the receipt says what was played and what was not", async () => {
    const { receipt } = await fromBo(
      "FOR\n\nBoots gets a thumbs down from me. I roll 3 dX.\n\nNice weather.",
      IN_HATS,
    );
    expect(receipt).toMatch(
      /FOR on proposal #1 .* is counted.*Did you mean AGAINST on Boots\?.*taken as talk/,
    );
  });
});

test("a slip in the thread of Boots is asked about as a vote on Boots", async () => {
  expect((await fromBo("FRO", { thread: "Boots" })).question).toBe("FOR on Boots");
});

describe("in a new mail", () => {
  test.each([
    ["1: FOR\n2: AGAINST", SPLIT],
    ["Hats FOR\nBoots AGAINST", SPLIT],
    ["I vote as follows:\nHats: FOR", ["vote 1 FOR"]],
    ["I vote for 2 and 3.", ALL_FOR.slice(1)],
    ["FOR:\n- Hats\n\nAGAINST:\n- Boots", SPLIT],
    ["> * Proposal #1 (Hats), by Ada\nFOR\n\n> * Proposal #2 (Boots), by Ada\nno", SPLIT],
    ["My moves:\nI buy a Sword.\nI roll 1d6.", ["buy 1 Sword", "roll 1d6"]],
    ["I'll buy a Sword.", ["buy 1 Sword"]],
    ["Buy 1 Sword", ["buy 1 Sword"]],
    ["I buy a Sword and a Shield.", ["buy 1 Sword", "buy 1 Shield"]],
    ["I give Cy 3 Nogs and Di 2 Nogs.", ["give Cy 3", "give Di 2"]],
    ["I judge TRUE.", ["judge"]],
  ])("%j plays %j", async (text, moves) => {
    expect(await fromBo(text)).toMatchObject({ moves, question: undefined });
  });

  test.each(["I buy a Sword and something for Cy.", "I buy a Sword or a Shield.", "I give Cy 3 Nogs, Di 2."])(
    "%j is not played in part",
    async (text) => {
      expect(await fromBo(text)).toMatchObject({
        moves: [],
        receipt: expect.stringContaining("no move in part"),
      });
    },
  );

  test("each move under a heading is played or refused", async () => {
    const { receipt } = await nogWith().say("Bo", "My moves:\nI move to (1, 0, 0).\nI roll 1d6.");
    expect(receipt).toMatch(/\(1, 0, 0\).*You rolled/);
  });

  test("an adjustment of two things is refused, and neither is made", async () => {
    const game = newGame({
      rules: `1. Any player may make a proposal. There is a currency called the Nog. There is a currency called the shield point.
2. There is a position called the Clerk. The Clerk may adjust holdings.`,
      players: { Ada: ["Clerk"], Bo: [] },
    });
    const { receipt } = await game.say("Ada", "I adjust Bo by -7 Nogs and +1 shield point: rule 6.");
    expect(receipt).toContain("An adjustment changes one thing");
    expect(game.holdings("Bo").Nog).toBe(0);
  });
});

describe("a judgement", () => {
  const WHOLE = "No.\n\nExcept baseball caps, which are hats.";

  test("keeps every paragraph of its ruling, and no signature", async () => {
    const { events } = await fromBo(`I judge: ${WHOLE}\n\nThanks,\nBo`);
    expect(events.find(({ type }) => type === "ruling-given").data.ruling).toBe(WHOLE);
  });

  test.each(["CFJ:", "I ask for a judgement:"])(
    "keeps every paragraph of a question after %j",
    async (lead) => {
      const { game } = await busyGame();
      const { events } = await observe(game, () => game.say("Di", `${lead} A fez is a hat.\n\nSee rule 5.`));
      expect(events[0].data.question).toBe("A fez is a hat.\n\nSee rule 5.");
    },
  );

  test("takes the judge's plain answer on a yes", async () => {
    const { game, answer } = await fromBo("A fez is a hat.\n\nIt sits on a head.", { thread: "judgement" });
    expect((await game.reply("Bo", answer, "Yes", { to: "bot@example.org" })).heard).toContain(
      "A fez is a hat. It sits on a head.",
    );
  });
});

test.each([
  ["How many Nogs do I have?", "Standings"],
  ["Hi bot, what does rule 8 say again?", "The sky is green."],
  ["ledger", "Bo"],
  ["judgement 1", "Is a fez a hat?"],
])("%j, to the bot, is answered", async (text, answer) => {
  expect(await fromBo(text, { to: "bot" })).toMatchObject({
    outcome: "answered",
    receipt: expect.stringContaining(answer),
  });
});

test("a rule's text sent to the bot is proposed on a yes", async () => {
  const { game, answer, question } = await fromBo("Each player gains 2 Nogs every Friday.", {
    to: "bot",
    subject: "Payday",
  });
  expect(question).toBe('to send it as "Proposal: Payday"');
  await game.reply("Bo", answer, "yes", { to: "bot@example.org" });
  expect(game.proposal("Payday")).toMatchObject({
    proponent: "Bo",
    text: "Each player gains 2 Nogs every Friday.",
  });
});

describe("a stranger", () => {
  test("who would like to join hears back", async () => {
    expect((await newGame().say("Kim", "Hi, I'd like to join.")).receipt).toContain("admit you as Kim");
  });

  test("is not named for their manners", async () => {
    expect((await newGame().say("Zed", "I would like to join as Kim please.")).receipt).toContain(
      "admit you as Kim.",
    );
  });
});

test("votes missed side by side leave time to answer the warning", async () => {
  const game = newGame({
    rules: `1. Any player may make a proposal. A proposal goes straight to the vote. Voting lasts 3 days.
2. A player who misses 3 proposal votes in a row becomes inactive until their next move.`,
  });
  for (const name of ["Hats", "Boots", "Capes"]) await game.propose("Ada", "Be kind.", name);
  game.wait(3 * DAY + HOUR);
  expect(game.inbox("Cy").at(-1).subject).toBe("One more missed vote makes you inactive");
  expect(game.player("Cy").active).toBe(true);
  await game.reply("Ada", await game.propose("Ada", "Be kind.", "Gloves"), "FOR");
  game.wait(3 * DAY + HOUR);
  expect(game.player("Cy").active).toBe(false);
});
