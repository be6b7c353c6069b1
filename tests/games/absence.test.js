import { describe, expect, test } from "vitest";
import { liveBallots } from "../../src/procedure/ballots/ballot.ts";
import { BOT, DAY, HOUR, newGame } from "../support/game.js";
import { classic, each, holder, move, NOGGLE, report } from "./helpers.js";

const FOUR = { Ada: ["Record Keeper"], Bo: ["Banker"], Cy: ["Head of Building Permits"], Di: [] };
const rule = (text) => `Create a new rule with the following text:\n${text}`;
const votesOf = (game) => game.proposal().votes;
const hats = (game) => game.putToVote("Ada", rule("Hats are fine."), "Hats");

async function plays(game, name, text) {
  const mail = await game.say(name, text);
  expect(mail.outcome, mail.reason).toBe("played");
  return mail;
}

describe("resting", () => {
  test.each([
    "I am inactive until 9 January.",
    "I rest until Friday",
    "I'm away until Friday.",
    "I'll be on holiday until 9 January.",
    "I'm taking a break for 2 days.",
  ])("%s ends by itself, with one letter", async (words) => {
    const game = newGame();
    await plays(game, "Cy", words);
    game.wait(DAY);
    expect(game.player("Cy").active).toBe(false);
    const letters = game.wait(2 * DAY).filter(({ subject }) => subject === "Welcome back");
    expect(game.player("Cy").active).toBe(true);
    expect(letters.map(({ to }) => to)).toEqual([["cy@example.org"]]);
  });

  test("being away with no date is talk, and a vote beside a date counts", async () => {
    const game = newGame();
    expect((await game.say("Cy", "I'm away for a bit.")).outcome).toBe("ignored");
    await game.reply("Cy", await hats(game), "I'm away until Friday, so I vote FOR.");
    expect(votesOf(game)).toEqual({ Cy: "for" });
  });

  test("it needs a rule", async () => {
    const { receipt } = await newGame({ ruleset: "classic" }).say("Cy", "I rest until Friday.");
    expect(receipt).toMatch(/No rule lets a player become inactive.*I endorse/);
  });
});

describe("a standing endorsement", () => {
  test.each([
    "While I am away, I endorse Bo.",
    "I endorse Bo while I'm away.",
    "I vote with Bo until 27 January.",
    "Until Friday, I vote with Bo.",
    "I'm away until Friday. While I am away, I endorse Bo.",
    "I'm away until Friday and I vote with Bo until Friday.",
  ])("%s is seen by all, and follows Bo", async (words) => {
    const game = newGame({ players: FOUR });
    await plays(game, "Cy", words);
    expect((await game.whisper("Di", "status")).receipt).toMatch(/Cy: .*votes with Bo/);
    const thread = await hats(game);
    expect(game.letter(/^Vote on/).text).toContain("Unless they vote themselves: Cy with Bo.");
    const { heard } = await game.vote(thread, { Ada: "FOR", Di: "FOR", Bo: "AGAINST" });
    expect(heard).toContain("Cy (following Bo)");
    expect(votesOf(game)).toEqual({ Ada: "for", Bo: "against", Cy: "against", Di: "for" });
  });

  test("the player's own vote prevails, even later in the same mail", async () => {
    const game = newGame({ players: FOUR });
    await plays(game, "Cy", "I vote with Bo until Friday.");
    const thread = await hats(game);
    await game.vote(thread, { Bo: "FOR", Cy: "AGAINST", Ada: "FOR" });
    await game.reply("Di", thread, "I vote with Bo until Friday.\nI vote against Hats.");
    expect(votesOf(game)).toEqual({ Ada: "for", Bo: "for", Cy: "against", Di: "against" });
  });

  test.each(["I withdraw my endorsement.", "I no longer endorse Bo."])(
    "%s takes back its votes, and those that followed them",
    async (words) => {
      const game = newGame({ players: FOUR });
      await game.vote(await hats(game), { Bo: "FOR" });
      await plays(game, "Di", "I vote with Cy until Friday.");
      await plays(game, "Cy", "I vote with Bo until Friday.");
      expect(votesOf(game)).toEqual({ Bo: "for", Cy: "for", Di: "for" });
      await plays(game, "Cy", words);
      expect((await game.whisper("Ada", "status")).receipt).toContain("Yet to vote: Ada, Cy and Di.");
    },
  );

  test("a circle casts nothing until one in it votes", async () => {
    const game = newGame();
    await plays(game, "Cy", "While I am away, I endorse Bo.");
    await plays(game, "Bo", "While I am away, I endorse Cy.");
    const thread = await hats(game);
    await game.vote(thread, { Ada: "FOR" });
    expect(game.proposal()).toMatchObject({ status: "voting", votes: { Ada: "for" } });
    await game.vote(thread, { Bo: "I endorse Cy." });
    expect(game.proposal().status).toBe("voting");
    await game.vote(thread, { Cy: "FOR" });
    expect(votesOf(game)).toEqual({ Ada: "for", Bo: "for", Cy: "for" });
  });

  test.each([
    ["a secret ballot", "Votes on proposals are secret."],
    ["a barred voter", "The Head of Building Permits may not vote."],
    ["a day on which they may not vote", "The Head of Building Permits may not vote on a Tuesday."],
  ])("it casts nothing for %s", async (_case, text) => {
    const game = newGame({ players: FOUR });
    await game.adopt(rule(text));
    await plays(game, "Cy", "While I am away, I endorse Bo.");
    await hats(game);
    expect((await game.whisper("Bo", "I vote for Hats.")).outcome).toBe("played");
    expect((await game.whisper("Ada", "status")).receipt).toMatch(/So far: Bo (FOR|in secret)\./);
  });

  test("it gives a resting player no vote, and says so", async () => {
    const game = newGame({ players: FOUR });
    const { receipt } = await plays(game, "Cy", "I am inactive. While I am away, I endorse Bo.");
    expect(receipt).toContain("an endorsement cannot vote where you cannot");
    await game.vote(await hats(game), { Bo: "FOR" });
    expect(votesOf(game)).toEqual({ Bo: "for" });
    game.wait(4 * DAY);
    await plays(game, "Cy", "I am active. I vote with Bo while I am away.");
    await game.vote(await game.putToVote("Di", rule("Caps are fine.")), { Bo: "FOR" });
    expect(votesOf(game)).toEqual({ Bo: "for", Cy: "for" });
  });

  const [AWAY, ENDORSE] = ["I'm away for 2 weeks.", "While I am away, I endorse Bo."];

  async function afterMails(mails, rules) {
    const game = newGame({ players: FOUR });
    if (rules) await game.adopt(rule(rules));
    for (const words of mails) await plays(game, "Cy", words);
    return game;
  }

  test.each([[[`${AWAY} ${ENDORSE}`]], [[AWAY, ENDORSE]], [[ENDORSE, AWAY]], [[AWAY, AWAY, ENDORSE]]])(
    "the mails %j keep a voter until the absence ends",
    async (mails) => {
      const game = await afterMails(mails);
      expect(await report(game)).toMatch(/Cy: .*away until Tue 20 Jan.*votes with Bo while away/);
      await game.vote(await hats(game), { Bo: "FOR" });
      expect(votesOf(game)).toEqual({ Bo: "for", Cy: "for" });
      game.wait(15 * DAY);
      expect(game.letter(/^Welcome back/).text).toContain("and so is your standing endorsement");
    },
  );

  test.each([
    [["I rest until Friday."]],
    [["I am inactive.", AWAY]],
    [[AWAY, "I am inactive until Friday."]],
    [[AWAY], "Nobody may go active."],
    [[AWAY, "I am active.", AWAY], "A player may go active at most once a week."],
  ])("it does not end a rest that was chosen, or that a rule holds: %j %s", async (mails, rules) => {
    const game = await afterMails(mails, rules);
    const { receipt } = await plays(game, "Cy", ENDORSE);
    expect(game.player("Cy").active).toBe(false);
    expect(/You stay inactive\..*\(rule \d+/i.test(receipt)).toBe(rules !== undefined);
  });

  test("one whom it makes active pays what the rules ask for that", async () => {
    const game = await afterMails([AWAY], "A player who becomes active loses 2 Nogs.");
    expect((await plays(game, "Cy", ENDORSE)).receipt).toMatch(/Cy (loses|lost) 2 Nogs/);
  });

  test.each([
    ["its date", "I vote with Bo until Wednesday.", () => {}],
    ["the same date as the absence", "I'm away until Wednesday. I vote with Bo until Wednesday.", () => {}],
    ["the end of the absence", "I'm away until Wednesday. I endorse Bo while I am away.", () => {}],
    ["a return", "I endorse Bo while I am away.", (game) => plays(game, "Cy", "I am active.")],
  ])("it ends with %s, and one letter", async (_case, words, comeBack) => {
    const game = newGame();
    await plays(game, "Cy", words);
    game.wait(DAY);
    await comeBack(game);
    expect(game.inbox("Cy").filter(({ text }) => /missed (since|nothing)/.test(text))).toHaveLength(1);
    await game.vote(await hats(game), { Bo: "FOR" });
    expect(votesOf(game)).toEqual({ Bo: "for" });
  });

  test("it ends when its leader leaves", async () => {
    const game = newGame({ players: FOUR });
    await plays(game, "Cy", "While I am away, I endorse Di.");
    await game.vote(await hats(game), { Di: "FOR" });
    await plays(game, "Di", "I leave the game.");
    expect(game.letter(/endorsement has ended/).to).toEqual(["cy@example.org"]);
    expect((await game.whisper("Ada", "status")).receipt).toContain("Yet to vote: Ada, Bo and Cy.");
  });
});

describe("a standing endorsement beyond proposals", () => {
  const result = (game) => game.events().findLast(({ type }) => type === "ballot-closed")?.data;
  const waitingIn = async (game) => /Yet to vote: (.*?)\./.exec(await report(game))?.[1];

  async function withCyAway(rules) {
    const game = newGame({ players: FOUR });
    if (rules) await game.adopt(rule(rules));
    await plays(game, "Cy", "While I am away, I endorse Bo.");
    return game;
  }

  async function election(game, runners) {
    await plays(game, "Bo", "I resign as Banker.");
    for (const name of runners) await plays(game, name, "I run for Banker.");
    game.wait(NOGGLE);
  }

  async function elect(game, votes) {
    for (const [voter, name] of Object.entries(votes))
      await plays(game, voter, `I vote for ${name} as Banker.`);
  }

  test("it follows its leader's last word in an election", async () => {
    const game = await withCyAway();
    await election(game, ["Ada", "Di"]);
    expect(game.letter(/^Election/).text).toContain("Cy with Bo");
    await elect(game, { Bo: "Ada", Ada: "Ada" });
    await elect(game, { Bo: "Di", Di: "Di" });
    expect(result(game).votes).toContainEqual({
      player: "Cy",
      choice: "candidate",
      candidate: "Di",
      endorsed: "Bo",
    });
    expect(holder(game, "Banker")).toBe("Di");
  });

  test("it waits for its leader again when their candidate leaves", async () => {
    const game = await withCyAway();
    await election(game, ["Ada", "Bo", "Di"]);
    await elect(game, { Bo: "Di" });
    expect((await plays(game, "Di", "I leave the game.")).heard).toMatch(/Yet to vote.*: Ada, Bo and Cy\./);
    await elect(game, { Ada: "Ada", Bo: "Bo" });
    expect(holder(game, "Banker")).toBe("Bo");
  });

  test.each([
    ["its giver runs", null, ["Cy", "Di"]],
    ["a rule bars its giver", "The Head of Building Permits may not vote in elections.", ["Ada", "Di"]],
  ])("it casts nothing in an election where %s", async (_case, rules, runners) => {
    const game = await withCyAway(rules);
    await election(game, runners);
    await elect(game, { Bo: "Di" });
    expect(await waitingIn(game)).toBe("Ada, Cy and Di");
  });

  test.each([
    "I move that we meet.",
    "I move to correct the game: Give Di 4 Nogs.",
    "I move to correct the game: Repeal rule 53.",
  ])("it follows on %j", async (motion) => {
    const game = await withCyAway();
    await move(game, "Ada", motion, each(["Ada", "Bo", "Di"], "FOR"));
    expect(result(game)).toMatchObject({ outcome: "passed", timedOut: false });
    expect(result(game).votes).toContainEqual({ player: "Cy", choice: "for", endorsed: "Bo" });
  });

  test.each([
    ["of its giver's", "Cy", "I move that we meet."],
    ["about its giver", "Ada", "I move to remove Cy as Head of Building Permits."],
  ])("it casts nothing on a motion %s", async (_case, mover, motion) => {
    const game = await withCyAway("An officer may be removed by a vote of more than half of the players.");
    await move(game, mover, motion, { Bo: "FOR" });
    expect(await waitingIn(game)).toBe("Ada, Cy and Di");
  });

  test("it ends on its date though the game is over, and so casts nothing on a way out", async () => {
    const game = classic();
    await plays(game, "Cy", "I vote with Bo until Friday.");
    await move(game, "Ada", "I move to correct the game: Give Bo 50 points.", each(["Bo"], "FOR"));
    expect(game.status().winners).toEqual(["Bo"]);
    game.wait(4 * DAY);
    await move(game, "Ada", "I move to correct the game: Void the win.", { Bo: "AGAINST" });
    expect(liveBallots(game.keeper.game).map(({ votes }) => [...votes.keys()])).toEqual([["Bo"]]);
  });
});

describe("catching up", () => {
  async function eventful(farewell) {
    const game = newGame();
    await game.adopt(rule("Coats are fine."), "Bo");
    await game.say("Cy", farewell);
    await game.vote(await hats(game), { Ada: "FOR", Bo: "FOR" });
    game.wait(4 * DAY);
    await game.vote(await game.putToVote("Bo", rule("Boots are fine."), "Boots"), {
      Ada: "AGAINST",
      Bo: "AGAINST",
    });
    game.wait(4 * DAY);
    await plays(game, "Bo", "I adjust Cy by 3 Nogs: rule 1.");
    return game;
  }

  test.each([
    "What did I miss?",
    "What happened while I was away?",
    "catch up",
    "I am active.",
    "I am active. What did I miss?",
  ])("%s brings one letter", async (words) => {
    const game = await eventful("I am inactive.");
    const { letters, receipt } = await game.whisper("Cy", words);
    expect(letters.filter(({ to }) => to.includes("cy@example.org"))).toHaveLength(1);
    expect(receipt).toMatch(
      /Rules changed.*Hats.*Results.*Boots.*What happened to you.*3 Nogs.*Waiting for you/i,
    );
    expect(receipt.match(/what you missed since/g)).toHaveLength(1);
    expect(receipt).not.toContain("Change 1");
  });

  test.each([
    ["I am inactive.", (game) => plays(game, "Cy", "I am active.")],
    ["I rest until Wednesday.", (game) => game.wait(DAY)],
  ])("after %j, the welcome and status agree on what is waiting", async (farewell, comeBack) => {
    const game = newGame({ players: FOUR });
    await plays(game, "Cy", farewell);
    await plays(game, "Bo", "I resign as Banker.");
    await comeBack(game);
    const duty = /Waiting for you\W+Say whether you run for Banker/;
    expect(game.inbox("Cy").findLast(({ text }) => text.includes("missed")).text).toMatch(duty);
    expect((await game.whisper("Cy", "status")).receipt).toMatch(duty);
  });

  test("for an active player it runs from their last mail before this sitting", async () => {
    const game = await eventful("See you all.");
    await game.putToVote("Bo", rule("Caps are fine."), "Caps");
    await game.say("Cy", "Hello again.");
    const { receipt } = await game.whisper("Cy", "What did I miss?");
    expect(receipt).toMatch(/Hats.*Vote on proposal #4 \(Caps\)/);
    expect(receipt).not.toContain("Change 1");
  });
});

test("judgements are listed and searched by mail", async () => {
  const game = newGame();
  await plays(game, "Cy", "I ask for a judgement: Is a cap a hat?");
  await plays(game, "Bo", "I ask for a judgement: Is that goat mine?");
  const ask = async (words) => (await game.whisper("Cy", words)).receipt;
  expect(await ask("list all judgements")).toMatch(/2 judgements.*goat.*cap/);
  for (const words of ["judgements about hats", "Are there any rulings on hats?"])
    expect(await ask(words)).toMatch(/^There is 1 judgement about "hats".*Is a cap a hat\?/);
  expect(await ask("judgements about rule 11")).toContain('no judgements about "rule 11"');
});

test("a game with no list gives the bot's address", async () => {
  const game = newGame({ ruleset: "classic", list: undefined });
  for (const words of ["help", "status", "I pass."]) await game.whisper("Bo", words);
  const text = game.letters.map((letter) => letter.text).join(" ");
  expect(text).toContain(`Cy, mail ${BOT}`);
  expect(text).not.toMatch(/(mail|to) the list|list will/i);
});

test.each(["I give Bo 1 Nog.", "I ask to join as Eve.", "help", "status"])(
  "an admitted newcomer who writes %s is told when they arrive",
  async (words) => {
    const game = newGame();
    await game.whisper("Eve", "I ask to join as Eve.");
    await game.vote(game.letter(/Admit Eve/), { Ada: "FOR", Bo: "FOR", Cy: "FOR" });
    game.wait(HOUR);
    expect((await game.whisper("Eve", words)).receipt).toContain("join on Wed 7 Jan, 08:00");
  },
);
