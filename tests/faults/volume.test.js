import { expect, test } from "vitest";
import { examineVolume } from "../../src/checkup/volume.ts";
import { BOT, DAY, HOUR, MINUTE } from "../support/game.js";
import { liveGame } from "../support/live-game.js";
import { QUOTA_REFUSALS } from "../support/providers.js";

const NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Fay", "Gus", "Hal", "Ivy", "Jo"];
const players = {
  ...Object.fromEntries(NAMES.map((name) => [name, []])),
  Ada: ["Record Keeper"],
  Bo: ["Banker"],
  Cy: ["Head of Building Permits"],
};
const recipientsOf = (mails) => mails.reduce((sum, { to }) => sum + to.length, 0);

/** Three proposals, each voted on by everyone over four hours, with chat all the while. It takes 24 hours. */
async function busyDay(game, day, chats) {
  const end = game.now + DAY;
  const write = (name, subject, text) => game.mail(name, subject, text, { to: BOT });
  const announcedAtOnce = [];
  for (const [index, proponent] of NAMES.slice(0, 3).entries()) {
    const name = `${["Hats", "Boots", "Capes"][index]} ${day}`;
    await write(proponent, `Proposal: ${name}`, `Players admire ${name}.`);
    await write(proponent, `Re: Proposal: ${name}`, "I start the vote.");
    await game.round();
    announcedAtOnce.push(game.sent(new RegExp(`^Vote on .*${name}`)).length);
    for (const [seat, voter] of NAMES.entries()) {
      game.now += 24 * MINUTE;
      await write(voter, `Re: Proposal: ${name}`, "FOR");
      for (let chat = index * 10 + seat; chat < chats; chat += 30)
        await write(voter, "The weather", `It is raining in Town${day}x${chat}.`);
      if (seat % 5 === 4) await game.round();
    }
    announcedAtOnce.push(game.sent(new RegExp(`^Accepted .*${name}`)).length);
  }
  await game.after(6 * HOUR);
  await game.after(end - game.now);
  return announcedAtOnce;
}

test("a busy day of ten players with no list takes at most 350 recipients, as check expects", async ({
  annotate,
}) => {
  const game = await liveGame({ list: undefined, players });
  await game.round();
  const before = game.sent().length;
  expect(await busyDay(game, 1, 20)).toEqual([1, 1, 1, 1, 1, 1]);
  const recipients = recipientsOf(game.sent().slice(before));
  expect(recipients).toBeLessThanOrEqual(350);
  expect(Math.abs(recipients - /about (\d+)/.exec(examineVolume(game.config, 10).message)[1])).toBeLessThan(
    35,
  );
  expect(game.sent(/mail and moves/).flatMap(({ text }) => text.match(/^ +FOR$/gm) ?? [])).toHaveLength(27);
  await annotate(`${recipients} recipients`);
});

test("a week with three times the chat stays under a cap of 500, with every vote announced at once and no talk lost", async ({
  annotate,
}) => {
  const game = await liveGame({ list: undefined, players, limits: { recipientsPerDay: 500 } });
  game.smtp.enforceCap({ most: 500, clock: () => game.now, refusal: QUOTA_REFUSALS.gmail });
  await game.round();
  for (let day = 1; day <= 7; day++) expect(await busyDay(game, day, 60)).toEqual([1, 1, 1, 1, 1, 1]);
  await game.after(DAY);
  expect(game.smtp.capRefusals).toBe(0);
  expect(game.sql("select id from outbox where status <> 'sent'")).toEqual([]);
  expect(new Set(game.sent().flatMap(({ text }) => text.match(/Town\w+/g) ?? [])).size).toBe(7 * 60);
  await annotate(`${recipientsOf(game.sent())} recipients`);
});

test("when the budget is nearly spent, a call to vote passes the answers that are waiting", async () => {
  const game = await liveGame({ limits: { recipientsPerDay: 20 } });
  await game.round();
  for (let count = 0; count < 20; count++) await game.mail("Bo", "help", "", { to: BOT });
  await game.callVote();
  await game.round();
  expect(
    game
      .sent()
      .slice(3, 5)
      .map(({ subject }) => subject),
  ).toEqual(["Tabled #1: Hats", "Vote on #1: Hats"]);
  expect(game.sent(/^How to play/).length).toBeLessThan(20);
  await game.after(DAY + HOUR);
  expect(game.sent(/^How to play/)).toHaveLength(20);
});
