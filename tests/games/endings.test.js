import { describe, expect, test } from "vitest";
import { DAY, newGame } from "../support/game.js";
import { classic, each, HATS, heard, move, names, report } from "./helpers.js";

const STUCK = "I move that play cannot proceed.";

describe("classic, played through", () => {
  test("to a win", async () => {
    const game = classic();
    const best = () => Math.max(...game.status().players.map(({ holdings }) => holdings.point));
    let result;
    for (let turn = 1; best() < 50; turn++) {
      expect(game.status().over).toBe(false);
      const proponent = game.status().turn;
      const voters = names(game).filter((name) => name !== proponent);
      const proposal = await game.propose(proponent, `Hats of size ${turn} are in fashion.`);
      game.wait(DAY / 4);
      result = await game.vote(proposal, each(voters.slice(1), turn % 3 === 0 ? "AGAINST" : "FOR"));
    }
    const winner = game.proposal().proponent;
    expect(game.status()).toMatchObject({ over: true, winners: [winner], turn: null });
    expect(result.announcements.at(-1).subject).toContain(`${winner} wins the game`);
    expect(result.heard).not.toContain("'s turn");

    expect(game.wait(7 * DAY)).toEqual([]);
    expect((await game.say("Bo", "I roll 1d6.")).outcome).toBe("refused");
    expect((await game.whisper("Bo", "rule 11")).outcome).toBe("answered");
  });

  test("to a stalemate, which the last player to have a proposal accepted wins", async () => {
    const game = classic();
    await game.adopt("No proposal may contain a vowel.", "Di");
    await game.adopt("Every proposal must contain a vowel.", "Bo");
    await game.vote(await game.propose("Ada", HATS), each(["Bo", "Cy"], "AGAINST"));
    await move(game, "Cy", STUCK, { ...each(["Cy", "Bo"], "FOR"), ...each(["Ada", "Di"], "AGAINST") });
    expect(game.status().over).toBe(false);
    await move(game, "Cy", STUCK, { ...each(["Cy", "Bo", "Di"], "FOR"), Ada: "AGAINST" });
    expect(game.status()).toMatchObject({ over: true, winners: ["Bo"] });
  });

  test("to a stalemate before any proposal, which nobody wins", async () => {
    const game = classic();
    await move(game, "Cy", STUCK);
    expect(game.status()).toMatchObject({ over: true, winners: [] });
  });
});

describe("a win by adjustment", () => {
  const GIFT = "I adjust Bo by 50 points: he is nice.";

  test("stands if a majority confirms it", async () => {
    const game = classic();
    const { announcements } = await game.say("Ada", GIFT);
    expect(game.status().over).toBe(false);
    await game.vote(announcements.at(-1), { ...each(["Ada", "Bo", "Cy"], "FOR"), Di: "AGAINST" });
    expect(game.status().winners).toEqual(["Bo"]);
  });

  test("is undone if they do not, and cannot be topped up meanwhile", async () => {
    const game = classic();
    await game.say("Ada", GIFT);
    expect((await game.say("Ada", GIFT)).outcome).toBe("refused");
    expect(heard(game.wait(2 * DAY))).toContain("adjustment undone");
    expect([game.status().over, game.holdings("Bo").point]).toEqual([false, 0]);
  });

  test("is an ordinary adjustment once it would no longer win", async () => {
    const game = classic();
    await game.say("Ada", GIFT);
    expect((await game.adopt('Amend rule 11 by replacing "50" with "100".')).heard).toContain("has lapsed");
    game.wait(2 * DAY);
    expect(game.holdings("Bo").point).toBe(50);
  });

  test("is in doubt again when it comes to matter again", async () => {
    const game = classic();
    await game.say("Ada", GIFT);
    await game.adopt('Amend rule 11 by replacing "50" with "100".');
    await move(game, "Cy", "I move to correct the game: Give Bo 50 points.", each(["Ada", "Bo"], "FOR"));
    expect([game.status().over, game.letter(/Confirm/).subject]).toEqual([
      false,
      expect.stringMatching(/^Vote on #4: Confirm Bo's win/),
    ]);
  });
});

describe("the Banker, with 100 Nogs to win", () => {
  const confirmation = (game) => game.letter(/^Vote on .*Confirm/);

  async function race(more = "") {
    const game = newGame();
    await game.adopt("Repeal rule 8.");
    await game.adopt(`The first player to reach 100 Nogs wins. ${more}`);
    await move(game, "Ada", "I move to correct the game: Set each player's Nogs to 0.");
    return game;
  }

  test.each([
    ["one adjustment", ["99 Nogs"]],
    ["several", ["60 Nogs", "-1 Nog", "40 Nogs"]],
    ["Noggins that became Nogs", ["9900 Noggins"]],
  ])("needs the vote when midnight's pay tops up %s, and keeps only the pay if it fails", async (_, sums) => {
    const game = await race();
    for (const sum of sums) await game.say("Bo", `I adjust Bo by ${sum}: expenses.`);
    game.wait(DAY);
    expect([game.status().over, game.holdings("Bo").Nog]).toEqual([false, 101]);
    await game.vote(confirmation(game), { Bo: "FOR", Ada: "AGAINST", Cy: "AGAINST" });
    expect([game.status().over, game.holdings("Bo")]).toMatchObject([false, { Nog: 2, Noggin: 0 }]);
  });

  test("wins weeks after a small adjustment only if the players confirm it", async () => {
    const game = await race();
    await game.say("Bo", "I adjust Bo by 10 Nogs: expenses.");
    game.wait(45 * DAY);
    expect(confirmation(game).text).toContain("Bo by +10 Nogs");
    await game.vote(confirmation(game), each(names(game), "FOR"));
    expect(game.status().winners).toEqual(["Bo"]);
  });

  test("wins with no vote if he would have anyway", async () => {
    const game = await race();
    await game.say("Bo", "I adjust Bo by 1 Nog: expenses.");
    await move(game, "Ada", "I move to correct the game: Give Bo 100 Nogs.");
    expect([game.status().winners, confirmation(game)]).toEqual([["Bo"], undefined]);
  });

  test("cannot hide a gift behind a cut that took nothing", async () => {
    const game = await race("Nogs cannot go below zero.");
    await game.say("Bo", "I adjust Bo by -500 Nogs: a fine. I adjust Bo by 100 Nogs: expenses.");
    expect([game.status().over, game.holdings("Bo").Nog]).toEqual([false, 100]);
    expect(confirmation(game).text).toContain("Bo by +100 Nogs");
  });

  test("needs the vote if he wins only because he cut a rival down", async () => {
    const game = await race();
    await game.say("Bo", "I adjust Cy by -10 Nogs: a fine. I adjust Ada by 3 Nogs: a prize.");
    await move(game, "Ada", "I move to correct the game: Give Bo 100 Nogs. Give Cy 105 Nogs.");
    await game.vote(confirmation(game), each(names(game), "AGAINST"));
    expect([game.status().winners, game.holdings("Ada").Nog]).toEqual([["Cy"], 3]);
  });
});

describe("nog never ends", () => {
  test("by a stalemate or a newer rule's goal, until rule 8 goes", async () => {
    const game = newGame();
    expect((await game.say("Ada", STUCK)).reason).toContain("(rule 8)");
    await game.adopt("The first player to reach 4 Nogs wins.");
    game.wait(2 * DAY);
    expect(game.status().over).toBe(false);
    await game.adopt("Repeal rule 8.");
    expect(game.status().winners).toEqual(["Bo"]);
  });

  test("and when it does, all that is open lapses with no penalty and nothing new begins", async () => {
    const game = newGame();
    await game.say("Bo", "I resign as Banker.");
    await game.vote(game.letter(/^Nominations/), each(names(game), "I run for Banker."));
    await game.say("Cy", "I resign as Head of Building Permits.");
    await game.say("Eve", "I ask to join as Eve.");
    await game.putToVote("Cy", HATS);
    const end = await move(game, "Ada", "I move to correct the game: Declare Ada and Bo the winners.");
    expect(game.status()).toMatchObject({ winners: ["Ada", "Bo"], proposals: [{ status: "lapsed" }] });
    expect(game.holdings("Cy").Nog).toBe(0);
    expect(end.heard).not.toContain("nominations are open");
    expect(game.inbox("Eve").at(-1).text).toContain("The game ended");
    expect(await report(game)).not.toContain("Nominations");
  });
});
