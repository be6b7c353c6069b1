import { expect, test } from "vitest";
import { smallGame } from "../drafting/helpers.js";
import { newGame, unwrapped } from "../support/game.js";
import { siteOf } from "./games.js";

async function textOf(game, path) {
  const html = await (await siteOf(game, { isOpen: true }).request(path)).text();
  return unwrapped(/<main[^]*/.exec(html)[0].replace(/<[^>]+>/g, " ")).replace(/ ([.,])/g, "$1");
}

const LONG =
  "we meet for lunch at the place by the river, which has a long name and longer queues, at noon sharp";

test.each([
  ["I move to correct the game: Give Bo 2 Nogs.", "Bo gains 2 Nogs"],
  [`I move that ${LONG}.`, LONG],
  [`I accuse Bo of violating rule 7: ${LONG}.`, LONG],
])("the page of %j shows all of it, before and after its vote", async (move, shown) => {
  const game = newGame();
  const { announcements } = await game.say("Ada", move);
  expect(await textOf(game, "/proposals/1")).toContain(shown);
  await game.vote(announcements[0], { Ada: "FOR", Bo: "FOR", Cy: "FOR" });
  expect(await textOf(game, "/proposals/1")).toContain(shown);
});

test("a proposal's page shows its revisions, its endorsers and what its orders did", async () => {
  const game = smallGame();
  const proposal = await game.propose("Ada", "Give Cy 3 Nogs.", "Gift");
  await game.mail("Ada", "Amended Proposal: Gift", "Give Cy 4 Nogs.");
  await game.reply("Ada", proposal, "I start the vote.");
  await game.reply("Bo", proposal, "I endorse Cy.");
  const open = await textOf(game, "/proposals/1");
  expect(open).toMatch(/Endorsing 1 Bo \(following Cy\).*Revised to version 2.*Version 1.*Give Cy 3 Nogs/);
  expect(open).not.toContain("Abstain 1");
  await game.vote(proposal, { Ada: "FOR", Cy: "FOR" });
  expect(await textOf(game, "/proposals/1")).toMatch(/What it did.*Cy gains 4 Nogs/);
});

test("the week's changes are dated, and many currencies are listed where columns would not fit", async () => {
  const game = smallGame();
  await game.adopt("Each player starts with 2 Gems. Each player starts with 3 Furs.");
  expect(await textOf(game, "/")).toMatch(/Tuesday 6 January.*Change 1.*Every change.*Holds.*2 Gems, 3 Furs/);
  expect((await game.whisper("Ada", "status")).receipt).toContain("2 Gems, 3 Furs");
});

test.each([
  ["voting time", "Voting lasts 2 days"],
  ["#3", "called the Nog"],
])("a search for %j finds its rule", async (search, text) => {
  expect(await textOf(smallGame(), `/rules?q=${encodeURIComponent(search)}`)).toMatch(
    new RegExp(`1 found.*${text}`),
  );
});

test("a final slash leads to the page", async () => {
  const response = await siteOf(smallGame(), { isOpen: true }).request("/rules/?q=vote");
  expect(response.headers.get("location")).toBe("../rules?q=vote");
});

test("the judgements page has the deadline", async () => {
  const game = newGame();
  await game.say("Bo", "I ask for a judgement: Is a cap a hat?");
  expect(await textOf(game, "/judgements")).toMatch(/is to rule by \w+ \d+ Jan/);
});

test("judgements can be searched", async () => {
  const game = newGame();
  await game.say("Bo", "I ask for a judgement: Is a cap a hat?");
  await game.say("Cy", "I ask for a judgement: Is that goat mine?");
  const text = await textOf(game, "/judgements?q=Hats");
  expect(text).toMatch(/1 found.*Is a cap a hat/);
  expect(text).not.toContain("goat");
  expect(await textOf(game, "/judgements?q=%3Cb%3E")).toContain("No judgement has all of those words.");
});
