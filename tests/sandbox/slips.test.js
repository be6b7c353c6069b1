import { expect, test } from "vitest";
import { HOUR } from "../support/game.js";
import { ALICE, HATTER, LIST, openSandbox } from "./helpers.js";

test("a double click sends once", async () => {
  const { post, mails } = await openSandbox();
  const form = { from: ALICE, to: LIST, subject: "Dice", text: "I roll 1d6.", once: "a" };
  await Promise.all([post("/send", form), post("/send", form)]);
  await post("/send", { ...form, once: "b" });
  expect(mails.filter(({ text }) => text === "I roll 1d6.")).toHaveLength(2);
});

test("a mail is marked unread until it has been shown to that person", async () => {
  const { page, mails } = await openSandbox();
  const { id } = mails.find(({ subject }) => subject.startsWith("Accepted"));
  const isUnread = async (who) => new RegExp(`/${id}" class="unread"`).test(await page(`/inbox/${who}`));
  expect(await isUnread(ALICE)).toBe(true);
  await page(`/inbox/${ALICE}/${id}`);
  expect([await isUnread(ALICE), await isUnread(HATTER)]).toEqual([false, true]);
});

test("a day's skip from before the digest's hour ends on the next day's digest", async () => {
  const { post, mails, clock } = await openSandbox();
  clock.now += 21 * HOUR;
  await post("/skip", { by: "day", back: "/" });
  expect(mails.findLast(({ subject }) => subject.includes("digest")).subject).toContain("8 Jan");
});

test("the last turn to be announced says that later ones will not be", async () => {
  const { post, mails } = await openSandbox({ game: "classic" });
  for (let skip = 0; skip < 8; skip++) await post("/skip", { by: "deadline", back: "/" });
  expect(mails.findLast(({ subject }) => /^It is .* turn/.test(subject)).text.replace(/\s+/g, " ")).toContain(
    "turns go on unannounced",
  );
});

test("the opening's rule has dice and steps, which can be played at once", async () => {
  const { mail, mails, status } = await openSandbox();
  expect(
    status()
      .rules.at(-1)
      .sentences.filter(({ enforced }) => !enforced),
  ).toHaveLength(1);
  await mail({ from: ALICE, text: "I raid the pantry." });
  expect(mails.at(-1).text).toMatch(/raided the pantry, rolled a \d, and .*(Biscuits|Sleepy)/);
});
