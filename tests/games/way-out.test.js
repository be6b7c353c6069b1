import { describe, expect, test } from "vitest";
import { BEFORE_FOUNDING } from "../../src/engine/state.ts";
import { liveBallots } from "../../src/procedure/ballots/ballot.ts";
import { isWayOut } from "../../src/procedure/ballots/way-out.ts";
import { ruleAtVersion } from "../../src/reports/views/rule-history.ts";
import { DAY, HOUR, MINUTE, newGame } from "../support/game.js";
import {
  classic,
  each,
  HATS,
  heard,
  holder,
  move,
  names,
  nogWith,
  outcomes,
  reminded,
  report,
  undecided,
} from "./helpers.js";

const CORRECT = "I move to correct the game:";
const correct = (game, text, votes) => move(game, "Cy", `${CORRECT} ${text}`, votes);
const tryTo = (game, text) => game.say("Cy", `${CORRECT} ${text}`);
const allHoldings = (game) => names(game).map((name) => game.holdings(name));

async function withHats(game = newGame()) {
  await game.vote(await game.putToVote("Ada", HATS, "Hats"), each(names(game), "FOR"));
  return game;
}

async function rest(game, name) {
  await correct(game, "Create a new rule: A player may declare themselves active or inactive.");
  await game.say(name, "I am inactive.");
  expect(game.player(name).active).toBe(false);
}

/** `classic`, won by Bo with 50 points while it is Di's turn. */
async function wonByBo(orders = "Give Bo 50 points.") {
  const game = classic();
  await correct(game, orders, each(["Ada", "Bo"], "FOR"));
  expect(game.status().winners).toEqual(["Bo"]);
  return game;
}

describe("a game escapes", () => {
  test("a rule that no proposal can obey, thirteen days on", async () => {
    const game = newGame();
    await game.adopt('Every proposal must begin with the words "Sent from my iPhone".');
    game.wait(13 * DAY);
    expect((await game.propose("Bo", `Sent from my iPhone\n\n${HATS}`)).outcome).toBe("refused");
    await correct(game, "Void proposal #1.", { Ada: "AGAINST", Bo: "FOR", Cy: "FOR" });
    await game.adopt(HATS);
    expect(game.status().rules.at(-1).text).toBe("Everyone wears a hat.");
  });

  test("a Noggle of one minute, in a vote that still lasts 48 hours", async () => {
    const game = newGame();
    const { rules } = game.status();
    await game.adopt("Amend rule 53 to read as follows: A Noggle is 1 minute.");
    const motion = await tryTo(game, "Undo proposal 1.");
    game.wait(30 * HOUR);
    await game.vote(motion.announcements[0], each(["Bo", "Cy"], "FOR"));
    expect(reminded(game.wait(18 * HOUR - 3 * MINUTE))).toEqual(["ada@example.org"]);
    expect(game.rule(53).text).toBe("A Noggle is 1 minute.");
    expect(heard(game.wait(MINUTE))).toContain("The adoption of proposal #1 is void.");
    expect(game.status().rules).toEqual(rules);
    await game.putToVote("Bo", HATS);
    expect(Date.parse(game.proposal().closesAt)).toBe(game.now + 48 * HOUR);
  });

  test("a setting that replaced one that no rule stated", async () => {
    const game = newGame({ rules: "1. Be kind." });
    await game.adopt("Voting lasts 1 minute.");
    await correct(game, "Void the last proposal.");
    await game.putToVote("Bo", HATS);
    expect(Date.parse(game.proposal().closesAt)).toBe(game.now + 72 * HOUR);
  });

  test("by the way that help gives", async () => {
    expect((await newGame().whisper("Ada", "help")).receipt).toMatch(/stuck game.*Void proposal #3/);
  });
});

describe("the vote on a void", () => {
  test.each([
    [
      "three of five, with the proponent against",
      { ...each(["Bo", "Cy", "Di"], "FOR"), Ada: "AGAINST" },
      "is carried",
    ],
    [
      "four of five, with another against",
      { ...each(["Ada", "Bo", "Cy", "Di"], "FOR"), Ed: "AGAINST" },
      "nobody against but Ada, and Ed voted against",
    ],
    ["two of five", each(["Bo", "Cy"], "FOR"), "is rejected"],
  ])("of %s", async (_, votes, result) => {
    const game = await withHats(nogWith("Di", "Ed"));
    const last = await correct(game, "Void Hats.", votes);
    expect(last.heard + heard(game.wait(48 * HOUR))).toContain(result);
    expect(game.rule(79) === undefined).toBe(result === "is carried");
  });

  test("is not shortened, paused or tie-broken by any rule", async () => {
    const game = await withHats(nogWith("Di"));
    await game.adopt(
      "Voting on a motion lasts 1 hour. Voting ends as soon as the result is certain. Any player may pause a vote.",
    );
    const [thread] = (await tryTo(game, "Void Hats.")).announcements;
    expect((await game.reply("Ada", thread, "Pause!")).reason).toContain("No rule can pause");
    await game.vote(thread, { Ada: "AGAINST", Bo: "AGAINST", Cy: "FOR" });
    game.wait(DAY);
    expect(liveBallots(game.keeper.game).map(isWayOut)).toEqual([true]);
    expect((await game.reply("Di", thread, "FOR")).heard).toContain("is rejected");
  });

  test("cannot have an objector silenced by voiding their proposal too", async () => {
    const game = await withHats();
    await game.adopt("Boots are worn.", "Bo");
    const last = await correct(game, "Void proposals 1 and 2.", { Ada: "FOR", Cy: "FOR", Bo: "AGAINST" });
    expect(game.rule(80).text).toBe("Boots are worn.");
    expect(last.heard).toContain("is rejected");
  });

  test("is held once, and a rival motion lapses when it is carried", async () => {
    const game = await withHats();
    const [thread] = (await tryTo(game, "Void Hats.")).announcements;
    expect((await tryTo(game, "Void #1.")).reason).toContain("already in voting");
    await tryTo(game, "Void Hats. Give Cy 9 Nogs.");
    expect((await game.vote(thread, each(names(game), "FOR"))).heard).toContain("#3 (Void Hats) has lapsed");
    expect((await tryTo(game, "Void Hats.")).reason).toContain("already void");
    expect(outcomes(game)).toEqual(["passed", "passed", "lapsed"]);
    expect(game.holdings("Cy").Nog).toBe(0);
  });
});

describe("voiding an adoption", () => {
  const THREE_CHANGES = `Repeal rule 8.\nAmend rule 53 by replacing "48" with "24".\nGive Ada 7 Nogs.\n${HATS}`;

  test("puts back the rules in their places, and neither takes back nor pays anything", async () => {
    const game = newGame();
    const { rules } = game.status();
    await game.adopt(THREE_CHANGES);
    const holdings = allHoldings(game);
    expect((await correct(game, "Void proposal #1.")).heard).toContain("is back in force");
    expect([game.status().rules, allHoldings(game)]).toEqual([rules, holdings]);
    expect((await game.whisper("Bo", "history of rule 8")).receipt).toContain("by motion #2");

    await game.adopt('Amend rule 8 by appending "Really."');
    expect(ruleAtVersion(game.keeper.game, 8, 4).text).toContain("Really.");
    const folded = game.keeper.store.events.catchUp({ state: BEFORE_FOUNDING, seq: 0 });
    expect(folded.state).toEqual(game.keeper.game.state);
  });

  test("needs a later change to the same rule voided too", async () => {
    const game = newGame();
    await game.adopt('Amend rule 53 by replacing "48" with "24".');
    await game.adopt('Amend rule 53 by replacing "24" with "12".', "Bo");
    expect((await tryTo(game, "Void #1.")).reason).toMatch(
      /Rule 53 has been changed since.*Bo's proposal #2/,
    );
    await correct(game, "Void #1.\nVoid #2.");
    expect(game.rule(53).text).toBe("A Noggle is 48 hours.");
  });

  test("cannot be dodged by changing the rule during the vote", async () => {
    const game = newGame();
    await game.adopt('Amend rule 53 by replacing "48" with "24".');
    const [thread] = (await tryTo(game, "Void #1.")).announcements;
    await game.adopt('Amend rule 53 by replacing "24" with "12".');
    await game.vote(thread, each(names(game), "FOR"));
    expect(game.rule(53).text).toBe("A Noggle is 48 hours.");
  });

  test("is refused after 14 days, or if it would change no rule", async () => {
    const game = await withHats();
    game.wait(14 * DAY);
    expect((await tryTo(game, "Void Hats.")).reason).toContain("in the last 14 days");
    await game.adopt("Give Ada 5 Nogs.");
    expect((await tryTo(game, "Void #2.")).reason).toContain("would change no rule");
    expect(undecided(game)).toEqual([]);
  });
});

describe("the wording", () => {
  test.each([
    "Void proposal #1.",
    "void proposal 1",
    "Void the adoption of Hats.",
    "Void the adoption of\nHats.",
    "Void the adoption of proposal #1 (Hats).",
    'Annul the "Hats" proposal, because it is silly.',
    "Undo Ada’s proposal #1.",
    "\n\n- Void Hats\n- Give Bo 1 Nog\n\nThanks,\nCy",
    "Give Bo 1 Nog.\n\nVoid Hats.",
  ])("%j voids Hats", async (text) => {
    const { announcements } = await tryTo(await withHats(), text);
    expect(announcements.map(({ subject }) => subject)).toEqual(["Vote on #2: Void Hats"]);
    expect(announcements[0].text.includes("Bo gains 1 Nog")).toBe(text.includes("Give"));
  });

  test.each([
    ["Void Hatz.", "cannot tell what"],
    ["Void proposal #1 if Bo agrees.", "cannot tell what"],
    ["Void Hats. Void rule 8.", "cannot tell what"],
    ["Void proposal #9.", "You could void proposal #1 (Hats)."],
    ["Void Bo's proposal #1.", "that is not one"],
    ["Void the win.", "not over"],
    ["Void Hats.\n\nGive Bo 4 Quatloos.", "cannot follow the order"],
    ["Void Hats.\n\nJust kidding!", "take it back"],
    ["Repeal rule 999.", "no rule 999"],
    ["Amend the preamble by deleting it.", "preamble"],
  ])("%j opens no vote", async (text, reason) => {
    const mail = await tryTo(await withHats(), text);
    expect([mail.reason, mail.announcements]).toEqual([expect.stringContaining(reason), []]);
  });

  test("may follow another move, and its comment is named and is no rule", async () => {
    const game = await withHats();
    const mail = await game.say("Cy", `I roll 1d6.\n\n${CORRECT} Void Hats.\n\nThey itch.\n\nI vote for it.`);
    expect(mail.receipt).toMatch(/rolled.*taken as comment, and not as a move: "They itch. I vote for it."/);
    await game.vote(game.letter(/^Vote on #2/), each(names(game), "FOR"));
    expect(game.status().rules).toEqual(newGame().status().rules);
  });

  test("of a new rule may speak of voiding", async () => {
    const game = await withHats();
    await correct(game, "Create a new rule:\nThe Banker may ask the players to\nundo the last proposal.");
    expect(
      game
        .status()
        .rules.slice(-2)
        .map(({ text }) => text),
    ).toEqual(["Everyone wears a hat.", "The Banker may ask the players to undo the last proposal."]);
  });
});

describe("any other change to the rules", () => {
  const CHANGES = `Repeal rule 8.\n\nCreate a new rule titled "Caps":\n\nThere is a currency called the Cap.\n\nCaps are red.\n\nGive Bo 2 Caps.`;

  test("needs every active player, may run to several paragraphs, and earns nothing", async () => {
    const game = nogWith("Di");
    await correct(game, CHANGES, { ...each(["Ada", "Bo", "Cy"], "FOR"), Di: "ABSTAIN" });
    expect(game.rule(8)).toBeDefined();
    const [ada, bo, ...others] = allHoldings(game).map((holdings) => ({ ...holdings, Cap: 0 }));
    await correct(game, CHANGES);
    expect(game.rule(8)).toBeUndefined();
    expect(game.status().rules.at(-1).text).toBe("There is a currency called the Cap.\n\nCaps are red.");
    expect(allHoldings(game)).toEqual([ada, { ...bo, Cap: 2 }, ...others]);
  });

  test("does not wait for the inactive, or for a turn", async () => {
    const game = classic();
    await rest(game, "Ada");
    await correct(game, 'Amend rule 11 by replacing "50" with "60".', each(["Bo", "Cy", "Di"], "FOR"));
    expect([game.rule(11).text, game.status().turn]).toEqual([expect.stringContaining("60"), "Di"]);
  });

  test("needs everyone even beside a void", async () => {
    const game = await withHats();
    const last = await correct(game, "Void Hats. Repeal rule 8.", { Ada: "AGAINST", Bo: "FOR", Cy: "FOR" });
    expect(outcomes(game)).toEqual(["passed", "failed"]);
    expect(last.heard).toContain("Passing takes 3");
  });
});

describe("voiding a win", () => {
  const ALL_BUT_BO = { ...each(["Ada", "Cy", "Di"], "FOR"), Bo: "AGAINST" };

  test("resumes the game at its deadline, with the turn's time given back", async () => {
    const game = await wonByBo();
    game.wait(10 * DAY);
    await correct(game, "Void Bo's win. Take 40 points from Bo.", each(["Ada", "Cy", "Di"], "FOR"));
    expect(await report(game)).toMatch(/The game is over.*Void the win.*Yet to vote: Bo/);
    expect((await game.say("Bo", "I roll 1d6.")).outcome).toBe("refused");
    expect(heard(game.wait(48 * HOUR))).toContain("the game goes on");
    game.wait(HOUR);
    expect(game.status()).toMatchObject({ over: false, winners: [], turn: "Di" });
    expect(game.holdings("Bo").point).toBe(10);
    await game.adopt(HATS);
    expect(game.status().turn).toBe("Bo");
  });

  test("fails if a loser is against, and the game stays over", async () => {
    const game = await wonByBo();
    await correct(game, "Void the win.", { ...ALL_BUT_BO, Bo: "FOR", Di: "AGAINST" });
    expect([game.status().winners, game.wait(7 * DAY)]).toEqual([["Bo"], []]);
  });

  test("bars all who still meet the goal, until they reach it anew", async () => {
    const game = await wonByBo("Give Bo 60 points. Give Ada 50 points.");
    expect((await correct(game, "Void the win.", ALL_BUT_BO)).heard).toContain("still met by Ada and Bo");
    const order = (text) => correct(game, text, each(["Ada", "Bo"], "FOR"));
    await order("Give Bo 5 points. Take 1 point from Ada.");
    expect(game.status().over).toBe(false);
    await order("Give Ada 1 point.");
    expect(game.status().winners).toEqual(["Ada"]);
  });

  test("goes with voiding the adoption that made it, and the next turn begins", async () => {
    const game = classic();
    await game.adopt("Declare Bo the winner.");
    await correct(game, "Void proposal #1.", ALL_BUT_BO);
    expect(game.status()).toMatchObject({ over: false, turn: "Bo" });
  });

  test("starts afresh an election that the end cut short", async () => {
    const game = newGame();
    await game.say("Bo", "I resign as Banker.");
    await game.vote(game.letter(/^Nominations/), each(names(game), "I run for Banker."));
    await correct(game, "Declare Bo the winner.");
    expect((await correct(game, "Void the win.")).heard).toContain("nominations are open");
    await game.say("Cy", "I run for Banker.");
    game.wait(48 * HOUR);
    expect(holder(game, "Banker")).toBe("Cy");
  });

  test("can be voted on by a player who was resting", async () => {
    const game = classic();
    await rest(game, "Di");
    await correct(game, "Give Bo 50 points.", each(["Ada", "Bo"], "FOR"));
    expect(game.status().over).toBe(true);
    await game.say("Di", "I am active.");
    expect((await correct(game, "Void the win.", ALL_BUT_BO)).heard).toContain("3 of 4 in favour");
  });

  test("is refused for the wrong winner or after 14 days, as is all else in a finished game", async () => {
    const game = await wonByBo();
    for (const text of ["Void Ada's win.", "Repeal rule 11.", "Give Ada 5 points."])
      expect((await tryTo(game, text)).reason).toContain("The game is over: Bo won.");
    game.wait(14 * DAY);
    expect((await tryTo(game, "Void the win.")).reason).toContain("in the last 14 days");
    expect([undecided(game), game.status().winners]).toEqual([[], ["Bo"]]);
  });

  test("is not needed to finish a vote on a void that was open at the end", async () => {
    const game = await withHats();
    const [thread] = (await tryTo(game, "Void Hats.")).announcements;
    await correct(game, "Declare Ada the winner.");
    await game.vote(thread, each(names(game), "FOR"));
    expect(game.status()).toMatchObject({ over: true, rules: newGame().status().rules });
  });
});
