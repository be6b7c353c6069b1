import { describe, expect, test } from "vitest";
import { DAY, HOUR, newGame } from "../support/game.js";

const NAMES = ["Ada", "Bo", "Cy"];
const all = (game, resource) => NAMES.map((name) => game.holdings(name)[resource] ?? 0);

describe("rules that neither game has run with no code written for them", () => {
  test("a currency, its rate, and dice paid on a weekday", async () => {
    const game = newGame();
    await game.adopt(
      "There is a currency called the Doubloon. One Doubloon is worth 12 Nogs. Each active player receives 1d6 Doubloons every Friday.",
    );
    await game.say("Cy", "I am inactive.");
    game.wait(2 * DAY);
    expect(all(game, "Doubloon")).toEqual([0, 0, 0]);
    game.wait(DAY);
    expect(all(game, "Doubloon").map((count) => count >= 1 && count <= 6)).toEqual([true, true, false]);
    await game.say("Ada", "I convert 1 Doubloon to Nogs.");
    expect(game.holdings("Ada").Nog).toBe(1 + 12);
  });

  test("a reward for the losing side, which follows the new rules at once", async () => {
    const game = newGame();
    const rule =
      "There is a currency called the point. Whenever a proposal passes, everyone who voted against it gains 2 points.";
    await game.vote(await game.putToVote("Ada", rule), { Ada: "FOR", Bo: "FOR", Cy: "AGAINST" });
    expect(all(game, "point")).toEqual([0, 0, 2]);
  });

  test("alms for the poorest", async () => {
    const game = newGame();
    await game.adopt("At the start of each day, the player with the fewest Nogs gains 3 Nogs.");
    game.wait(DAY);
    expect(all(game, "Nog")).toEqual([1, 2, 3]);
  });

  test("an elected position, even in a game with no elections", async () => {
    const game = newGame({ ruleset: "classic" });
    expect((await game.adopt("There is an elected position called the Harbour Master.")).heard).toContain(
      "nominations are open",
    );
    await game.say("Bo", "I run for Harbour Master.");
    game.wait(48 * HOUR);
    expect(game.player("Bo").positions).toEqual(["Harbour Master"]);
  });

  test("a shop and gifts, both of which need the funds", async () => {
    const game = newGame();
    await game.adopt("A player may buy a hat for 30 Noggins. Players may give Nogs to each other.");
    expect((await game.say("Cy", "I buy a hat.")).receipt).toContain(
      "That takes 30 Noggins, and you have 0 Noggins.",
    );
    expect((await game.say("Ada", "I give Cy 2 Nogs.")).outcome).toBe("refused");
    await game.say("Ada", "I give Cy 1 Nog.");
    await game.say("Cy", "I buy 2 hats.");
    expect(game.holdings("Cy")).toEqual({ Nog: 0, Noggin: 40, hat: 2 });
    expect((await game.say("Cy", "I give Bo 1 hat.")).receipt).toContain("No rule lets a player give hats.");
  });

  test("an invented action is limited, logged, and can be hung with a trigger", async () => {
    const game = newGame();
    await game.adopt(
      "A player may salute another player once a day. Whenever a player is saluted, they gain 10 Noggins.",
    );
    expect((await game.say("Ada", "I salute Cy.")).outcome).toBe("played");
    expect((await game.say("Ada", "I salute Bo.")).receipt).toContain("only once a day (rule 79)");
    expect((await game.say("Bo", "I salute Bo.")).outcome).toBe("refused");
    expect(game.wait(DAY)[0].text).toContain("Ada saluted Cy, who gained 10 Noggins");
    await game.say("Ada", "I salute Cy.");
    expect(game.holdings("Cy").Noggin).toBe(20);
  });

  test("a rule repeals itself, and an amendment elsewhere in it does not restart the count", async () => {
    const game = newGame();
    await game.adopt("Be kind. This rule repeals itself after 7 days.");
    game.wait(6 * DAY);
    await game.adopt('Amend rule 79 by replacing "kind" with "brief".');
    expect(game.wait(DAY).map(({ subject }) => subject)).toContain("Rule 79 has repealed itself");
    expect(game.rule(79)).toBeUndefined();
  });
});

describe("where an older rule says otherwise, the preview offers the amendment that clears the way", () => {
  const remedyIn = ({ receipt }) =>
    /To clear the way, add: (Repeal rule \d+\.|Amend rule \d+ by deleting ".*?")/.exec(receipt)[1];

  test("for a way to win", async () => {
    const game = newGame();
    const rule = "Create a new rule: The first player to reach 4 Nogs wins.";
    const remedy = remedyIn(await game.propose("Cy", rule));
    await game.adopt(rule);
    game.wait(2 * DAY);
    expect(game.rule(79).sentences).toMatchObject([{ enforced: false, status: "overridden" }]);
    expect(game.status().over).toBe(false);
    await game.adopt(remedy);
    expect(game.status()).toMatchObject({ over: true, winners: ["Bo"] });
  });

  test("for an early close", async () => {
    const game = newGame();
    const rule = "Create a new rule: Voting ends as soon as the result is certain.";
    await game.adopt(`${rule}\n\n${remedyIn(await game.propose("Cy", rule))}`);
    const proposal = await game.putToVote("Ada", "Be kind.");
    await game.vote(proposal, { Ada: "FOR", Bo: "AGAINST" });
    expect(game.proposal().status).toBe("voting");
    await game.vote(proposal, { Bo: "FOR" });
    expect(game.proposal().status).toBe("accepted");
  });

  test.each([
    'Amend rule 9 by replacing "older" with "newer".',
    "Create a new rule: A Noggle is 1 hour. This rule takes precedence over rule 53.",
  ])("and precedence is itself a rule: %j", async (change) => {
    const game = newGame();
    await game.adopt("A Noggle is 1 hour.");
    expect(game.rule(53).sentences[0].enforced).toBe(true);
    await game.adopt(change);
    await game.putToVote("Ada", "Be kind.");
    expect(Date.parse(game.proposal().closesAt) - game.now).toBe(HOUR);
  });
});

describe("no rule text bricks a game, and the preview says what happens instead", () => {
  test.each([
    [
      'Amend rule 53 by replacing "48 hours" with "0 hours".',
      /Impossible, since a unit of time lasts from a minute.*carry on.*One Noggle lasts 48 hours/,
    ],
    [
      'Amend rule 53 by replacing "48 hours" with "200 days".',
      /a time limit is from a minute to 90 days.*carry on.*up to 48 hours/,
    ],
    [
      "Amend rule 53 to read: A Noggle is 2 Blinks. A Blink is 3 Noggles.",
      /in a circle.*carry on.*One Noggle lasts 48 hours/,
    ],
    ["Repeal rule 53.", /carry on.*One Noggle lasts 48 hours/],
    ["Repeal rules 1, 11, 43, 53 and 54.", /carry on.*may propose.*at least two thirds.*up to 48 hours/],
    [
      'Amend rule 1 by replacing "two thirds" with "150%".',
      /no vote can win more than 100%.*carry on.*at least two thirds/,
    ],
    [
      'Amend rule 43 by replacing "Only one proposal" with "At most 0 proposals".',
      /needs room for at least one proposal/,
    ],
    ['Amend rule 75 by replacing "two votes" with "900 votes".', /every player's, if there are fewer/],
    ["One Noggin is worth 3 Nogs.", /exchange rates run in a circle/],
    ["Each player gains 99999999999999999999999 Nogs every day.", /an amount is at most 1,000,000,000/],
    ["Each player gains 5000d9999 Nogs every day.", /a roll has from 1 to 100 dice/],
    ["Each player gains 1 Nog every minute.", /nothing repeats more often than hourly/],
    ["Repeal rule 2.", /stop enforcing.*Dormant, since no rule defines "Nog"/],
  ])("%s", async (change, outcome) => {
    const game = newGame();
    expect((await game.whisper("Ada", change, "Draft: Trouble")).receipt).toMatch(outcome);
    await game.adopt(change);
    game.wait(DAY);
    await game.putToVote("Bo", "Be kind.");
    expect(Date.parse(game.proposal().closesAt) - game.now).toBe(48 * HOUR);
    game.wait(48 * HOUR);
    expect(game.proposal().status).toBe("rejected");
    expect((await game.adopt("Be brief.")).outcome).toBe("played");
  });

  test("a silent proponent cannot keep a limited table full", async () => {
    const game = newGame();
    await game.adopt("At most 1 proposal may be on the table at once.");
    await game.propose("Cy", "Be kind.", "Squatter");
    expect((await game.propose("Ada", "Be brief.")).outcome).toBe("refused");
    game.wait(48 * HOUR);
    expect((await game.propose("Ada", "Be brief.")).outcome).toBe("played");
    expect(game.proposal("Squatter").status).toBe("lapsed");
  });

  test("nothing passes without a vote in favour", async () => {
    const game = newGame();
    await game.adopt('Amend rule 1 by replacing "two thirds" with "0%".\n\nRepeal rule 75.');
    await game.putToVote("Ada", "Be kind.");
    game.wait(48 * HOUR);
    expect(game.proposal().status).toBe("rejected");
  });

  test("holdings stop at 10^15", async () => {
    const game = newGame();
    await game.adopt(
      "Create a new rule: Every hour, Cy gains 10000% of their Nogs.\n\nGive Cy 1000000000 Nogs.",
    );
    game.wait(DAY);
    expect(game.holdings("Cy").Nog).toBe(1e15);
  });

  test("a repealed currency's holdings are kept, and its clauses wake when it returns", async () => {
    const game = newGame();
    game.wait(DAY);
    await game.adopt("Repeal rule 2.");
    game.wait(DAY);
    expect(game.holdings("Bo").Nog).toBe(2);
    await game.adopt("There is a currency called the Nog.");
    game.wait(DAY);
    expect(game.holdings("Bo").Nog).toBe(4);
  });
});

describe("prose", () => {
  test("never wakes without a vote on it", async () => {
    const game = newGame();
    await game.adopt("Each player gains 1 Florin every day.");
    await game.adopt("There is a currency called the Florin.");
    game.wait(DAY);
    expect(all(game, "Florin")).toEqual([0, 0, 0]);
  });

  test.each([
    ["Each player gains 1 Florin every day.", "would run == There is a currency called the Florin. Each"],
    ["Each player recieves 1 Nog every day.", "would run == Each player receives 1 Nog every day."],
  ])("is offered the nearest readable wording: %s", async (rule, advice) => {
    expect((await newGame().whisper("Ada", rule, "Draft: Try")).receipt).toContain(advice);
  });

  test("is offered nothing that drops its condition", async () => {
    const { receipt } = await newGame().whisper(
      "Ada",
      "The Banker gains 2 Nogs every day unless it rains.",
      "Draft: Try",
    );
    expect(receipt).toContain('stopped at "rains"');
    expect(receipt).not.toContain("would run");
  });

  test("is never offered its opposite", async () => {
    const { receipt } = await newGame().whisper(
      "Ada",
      "Players may not ever really give Nogs to each other.",
      "Draft: Try",
    );
    expect(receipt).toContain("Left to the players");
    expect(receipt).not.toMatch(/could enforce.*Players may (ever |really )*give/);
  });
});
