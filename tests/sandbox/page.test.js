import { once } from "node:events";
import { get } from "node:http";
import { expect, test } from "vitest";
import { createSite } from "../../src/web/site.tsx";
import { DAY, FOUNDING, HOUR, newGame } from "../support/game.js";
import { ALICE, BOT, HATTER, LIST, openSandbox } from "./helpers.js";

const VOTE = { from: ALICE, to: LIST, subject: "My vote", text: "FOR" };

test("a mail sent from the page leads to what came of it", async () => {
  const { post } = await openSandbox();
  const page = await (await post("/send", VOTE)).text();
  expect(page.match(/(?<=<summary><h2>)[^<]*/g).toSorted()).toEqual([
    "Accepted #2: More Biscuits",
    "My vote",
    "Re: My vote",
  ]);
});

test("the page says why the bot did not play a mail", async () => {
  const { post } = await openSandbox();
  const page = await (await post("/send", { ...VOTE, text: "Curiouser and curiouser." })).text();
  expect(page).toContain("There is no move in it.");
});

test("one player's private mail is not in another's inbox", async () => {
  const { post, page, mails } = await openSandbox();
  await post("/send", { from: HATTER, to: BOT, subject: "Between ourselves", text: "status" });
  const { id } = mails.find(({ subject }) => subject === "Between ourselves");
  expect(await page(`/inbox/${HATTER}/${id}`)).toContain("Between ourselves");
  expect(await page(`/inbox/${ALICE}/${id}`)).not.toContain("Between ourselves");
});

test("the clock skips an hour, a day, or to the close of the vote", async () => {
  const { sandbox, post, status } = await openSandbox();
  const skip = async (by) => {
    await post("/skip", { by, back: `/inbox/${ALICE}` });
    return sandbox.sample.now - FOUNDING;
  };
  expect([await skip("hour"), await skip("day"), await skip("deadline")]).toEqual([
    HOUR,
    HOUR + DAY,
    2 * DAY,
  ]);
  expect(status().proposals[1].status).toBe("rejected");
});

test("a skip leads back only to the sandbox", async () => {
  const { url } = await openSandbox();
  const body = new URLSearchParams({ by: "hour", back: "//elsewhere.test/" });
  const response = await fetch(`${url}/skip`, { method: "POST", body, redirect: "manual" });
  expect(response.headers.get("location")).toBe("/game");
});

test("new games, even asked for at once, each start from the opening", async () => {
  const { post, status, sandbox } = await openSandbox();
  await post("/skip", { by: "day" });
  await Promise.all([post("/restart", { game: "classic" }), post("/restart", { game: "classic" })]);
  expect(status()).toMatchObject({ name: "Classic Nomic", turn: "Dormouse" });
  expect(status().proposals.map((proposal) => proposal.status)).toEqual(["accepted", "voting"]);
  expect(sandbox.sample.now).toBe(FOUNDING);
});

test.each([
  ["/send", { ...VOTE, to: "queen@example.org" }, "to"],
  ["/send", { ...VOTE, from: "queen@example.org" }, "has no inbox"],
  ["/skip", { by: "century" }, "by"],
  ["/restart", { game: "/etc/hostname" }, "game"],
])("%s refuses %o, and changes nothing", async (path, form, complaint) => {
  const { post, mails } = await openSandbox();
  const before = mails.length;
  const response = await post(path, form);
  expect([response.status, await response.text()]).toEqual([400, expect.stringContaining(complaint)]);
  expect(mails).toHaveLength(before);
});

test.each([
  { origin: "https://elsewhere.test" },
  { origin: "null" },
  { "sec-fetch-site": "cross-site" },
  { "sec-fetch-site": "same-site" },
])("a form posted with %o is refused", async (headers) => {
  const { post, status } = await openSandbox();
  expect((await post("/send", VOTE, headers)).status).toBe(403);
  expect(status().proposals[1].status).toBe("voting");
});

test("a request under another site's name is refused", async () => {
  const { url } = await openSandbox();
  const statusFor = async (host) => {
    const [response] = await once(get(`${url}/inbox/${ALICE}`, { headers: { host } }), "response");
    return response.resume().statusCode;
  };
  expect([await statusFor("elsewhere.test"), await statusFor("localhost:8525")]).toEqual([403, 200]);
});

test("the site is open, has the toolbar, and leads its vote buttons to the compose form", async () => {
  const { page } = await openSandbox();
  const proposal = await page("/game/proposals/2");
  expect(proposal).toContain('action="/skip"');
  expect(proposal).not.toContain("mailto:");
  const [compose] = /\/inbox\/[^"]*against[^"]*/.exec(proposal);
  expect(await page(compose.replaceAll("&amp;", "&"))).toContain("I vote against #2.</textarea>");
});

test("the editor's preview leads to the compose form too", async () => {
  const { post } = await openSandbox();
  const form = { name: "Pay", text: "Every day, each player gains 2 Nogs.", live: "json" };
  const { html } = await (await post("/game/draft", form)).json();
  expect(html).toContain('href="/inbox/alice@sandbox.test/write/game@sandbox.test?subject=Proposal');
});

test("a real game's site has none of the sandbox's controls", async () => {
  const { keeper } = newGame({ ruleset: "classic" });
  const site = createSite({ game: () => keeper.game, health: () => ({ faults: [], warnings: [] }) });
  const front = await site.request("/");
  expect(front.status).toBe(200);
  expect(await front.text()).not.toMatch(/sandbox|\/skip|\/restart|\/inbox/i);
  for (const path of ["/send", "/skip", "/restart"]) {
    const body = new URLSearchParams({ ...VOTE, by: "day", game: "nog" });
    expect((await site.request(path, { method: "POST", body })).status).toBe(404);
  }
  expect((await site.request("/inbox/ada@example.org")).status).toBe(404);
});
