import { describe, expect, test } from "vitest";
import { smallGame } from "../drafting/helpers.js";
import { FOUNDING, unwrapped } from "../support/game.js";
import { siteOf } from "./games.js";

function visiting(game, clock = { now: FOUNDING }) {
  const site = siteOf(game, { isOpen: true, now: () => clock.now });
  const post = (path, form) => site.request(path, { method: "POST", body: new URLSearchParams(form) });
  return {
    site,
    post,
    preview: async (form) => unwrapped(await (await post("/draft", { ...form, live: "" })).text()),
    next: async (before) =>
      (await (await post("/draft/next", { before })).json()).options.map(({ word }) => word),
  };
}

describe("the drafting page", () => {
  test("reads text as mail does", async () => {
    const { preview } = visiting(smallGame());
    expect(await preview({ text: "Amend rule 3 by replacing “20 Nogs” with “30 Nogs”." })).toContain(
      "<ins>30</ins>",
    );
    const signed = await preview({
      name: "Pay",
      text: "Every day, each player gains 1 Nog.\n-- \nBo gains 9 Nogs every day.",
    });
    expect(signed).toContain("taken as your signature");
    expect(signed).not.toMatch(/9(%20| )Nogs/);
  });

  test("does not offer to send a name that is taken, or once the game is over", async () => {
    const game = smallGame();
    const { preview } = visiting(game);
    await game.propose("Bo", "Be kind.", "Hats");
    expect(await preview({ name: "Caps", text: "Be brief." })).toContain("mailto:");
    expect(await preview({ name: "hats", text: "Be brief." })).toMatch(/^(?!.*mailto:).*That name is taken/);
    await game.adopt("Declare Bo the winner.");
    expect(await preview({ name: "Caps", text: "Be brief." })).toMatch(/^(?!.*mailto:).*The game is over/);
  });

  test("takes up a suggestion and runs a trial as a plain form", async () => {
    const { post } = visiting(smallGame());
    const form = { text: "old", use: "Every day, each player gains 1 Nog.", steps: "3 days pass", try: "" };
    expect(await (await post("/draft", form)).text()).toMatch(
      /<textarea name="text"[^>]*>Every day[^]*all 3 players would gain 3 Nogs/,
    );
  });

  test("offers the words that can come next, from the game and from the draft itself", async () => {
    const { next } = visiting(smallGame());
    expect((await next("")).slice(0, 12)).toEqual(expect.arrayContaining(["Whenever", "Every"]));
    expect(await next("Every day, the ")).toContain("Banker");
    const currencies = await next("There is a currency called the Acorn. Every day, each player gains 3 ");
    expect(currencies.slice(0, 8)).toEqual(expect.arrayContaining(["Nogs", "Acorns"]));
    expect(currencies).not.toContain("whenever");
    expect(await next("A player may dig. Whenever a player digs:\n- ")).toContain("Roll");
  });

  test("is rate limited, and keeps the text of one who is refused", async () => {
    const clock = { now: FOUNDING };
    const { post } = visiting(smallGame(), clock);
    const statuses = [];
    for (let count = 0; count < 121; count++)
      statuses.push((await post("/draft/next", { before: "A " })).status);
    expect(statuses.slice(-2)).toEqual([200, 429]);
    const refused = await post("/draft", { text: "Be kind." });
    expect([refused.status, await refused.text()]).toEqual([
      429,
      expect.stringContaining("Be kind.</textarea>"),
    ]);
    clock.now += 1000;
    expect((await post("/draft", { text: "Be kind." })).status).toBe(200);
  });

  test("leaves the bot free to play mail while a draft is read", async () => {
    const game = smallGame();
    const order = [];
    const reading = visiting(game)
      .preview({ text: "Every hour, each player gains 1 Nog.", try: "" })
      .then(() => order.push("draft"));
    await game.say("Bo", "I roll 1d6.").then(() => order.push("mail"));
    await reading;
    expect(order).toEqual(["mail", "draft"]);
  });
});

test("the language is served as text, with this game's names", async () => {
  const response = await visiting(smallGame()).site.request("/language.txt");
  expect(response.headers.get("content-type")).toContain("text/plain");
  expect(await response.text()).toMatch(
    /Players: Ada, Bo, Cy\nCurrencies: .*Nog[^]*Positions: Banker[^]*A duel:/,
  );
});
