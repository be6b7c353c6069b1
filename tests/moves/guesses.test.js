import { expect, test } from "vitest";
import { BOT, DAY } from "../support/game.js";
import { fromBo, observe } from "./table.js";

async function asked(text = "On reflection I oppose this.", setting = { thread: "Hats" }) {
  const { game, threads, answer } = await fromBo(text, setting);
  const reply = (words, name = "Bo", letter = answer) =>
    observe(game, () => game.reply(name, letter, words, { to: BOT }));
  const othersVote = () => game.vote(threads.Hats, { Ada: "FOR", Cy: "FOR", Di: "AGAINST", Eve: "AGAINST" });
  return { game, threads, answer, reply, othersVote };
}

test("the question is the letter's subject and its first words", async () => {
  const { answer } = await asked();
  expect(answer.subject).toBe("Did you mean AGAINST on Hats?");
  expect(answer.text).toMatch(/^Did you mean AGAINST on Hats\? Reply yes\./);
});

test.each([
  "yes",
  "Yes!",
  "Y",
  "yep, thanks",
  "Hi,\n\nYes please.\n\nBo",
  "Yes, against.",
  "AGAINST",
  "Yes\n\n> Did you mean",
])("%j plays the guess, and never a vote for", async (words) => {
  expect((await (await asked()).reply(words)).moves).toEqual(["vote 1 AGAINST"]);
});

test.each(["No", "no, I was only thinking", "Yes, but only if Cy agrees", "Yes? I am not sure"])(
  "%j plays nothing, and is answered",
  async (words) => {
    expect(await (await asked()).reply(words)).toMatchObject({ moves: [], receipt: expect.any(String) });
  },
);

test("another vote in the reply stands in place of the guess", async () => {
  expect((await (await asked()).reply("No, FOR")).moves).toEqual(["vote 1 FOR"]);
});

test("a yes is found by its subject where the Message-ID has been replaced", async () => {
  const { answer, reply } = await asked();
  expect((await reply("yes", "Bo", { ...answer, messageId: "<other@example.org>" })).moves).toEqual([
    "vote 1 AGAINST",
  ]);
});

test("a second yes, or another player's, plays nothing", async () => {
  const { reply } = await asked();
  expect(await reply("yes", "Cy")).toMatchObject({ moves: [], outcome: "refused" });
  await reply("yes");
  expect(await reply("yes")).toMatchObject({ moves: [], outcome: "refused" });
});

test("a yes counts as of the first mail", async () => {
  const { game, threads, reply } = await asked();
  await game.reply("Cy", threads.Hats, "FOR");
  await reply("yes");
  expect(Object.keys(game.proposal("Hats").votes)).toEqual(["Bo", "Cy"]);
});

test("a later vote overtakes the question", async () => {
  const { game, threads, reply } = await asked();
  await game.reply("Bo", threads.Hats, "FOR");
  expect((await reply("yes")).receipt).toContain("no longer open");
  expect(game.proposal("Hats").votes.Bo).toBe("for");
});

test.each([
  ["yes", "rejected"],
  ["no", "accepted"],
])("a ballot waits for a voter who may have changed their mind, and on %j is %s", async (word, status) => {
  const { game, reply, othersVote } = await asked("On reflection I oppose this.", {
    thread: "Hats",
    earlier: "FOR",
  });
  await othersVote();
  expect(game.proposal("Hats").status).toBe("voting");
  expect((await game.whisper("Ada", "status")).receipt).toContain("Asked to confirm a vote: Bo.");
  await reply(word);
  expect(game.proposal("Hats").status).toBe(status);
});

test("it waits only until its deadline, and a late yes changes nothing", async () => {
  const { game, reply, othersVote } = await asked("On reflection I oppose this.", {
    thread: "Hats",
    earlier: "FOR",
  });
  await othersVote();
  game.wait(3 * DAY);
  expect(game.proposal("Hats").status).toBe("accepted");
  expect(await reply("yes")).toMatchObject({ moves: [], outcome: "refused" });
});

test("one yes confirms every guess in the letter", async () => {
  const { reply } = await asked("Thumbs up for Hats. Thumbs down for Boots. I biy a Sword.", {});
  expect((await reply("yes")).moves.toSorted()).toEqual(["buy 1 Sword", "vote 1 FOR", "vote 2 AGAINST"]);
});

test("a guess at another kind of move lapses after three days", async () => {
  const { game, reply } = await asked("I biy a Sword.", {});
  game.wait(3 * DAY);
  expect(await reply("yes")).toMatchObject({ moves: [], outcome: "refused" });
});

test("nobody is asked to confirm a move that would be refused", async () => {
  expect((await fromBo("I'm going to buy 99 Swords.")).receipt).toMatch(/^Refused/);
});

test.each([
  ["Yes, and against #3 too", "Hats", ["vote 3 AGAINST"], "FOR on Hats"],
  ["I vote for #1 but not #3", null, ["vote 1 FOR"], undefined],
  ["agaisnt sry on the bus", "Hats", [], "AGAINST on Hats"],
  ["On Cy's advice I withdraw proposal 4.", null, [], '"I withdraw proposal 4"'],
])("no part of %j is passed over", async (words, thread, moves, question) => {
  expect(await fromBo(words, { thread })).toMatchObject({
    moves,
    question,
    receipt: expect.stringContaining("Not counted"),
  });
});

test("a question on a line beside a move is answered", async () => {
  const { moves, receipt, question } = await fromBo("I buy a Sword\nStatus please");
  expect({ moves, question }).toEqual({ moves: ["buy 1 Sword"], question: undefined });
  expect(receipt).toContain("Waiting for you");
});
