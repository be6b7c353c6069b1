import { describe, expect, it } from "vitest";
import { siteKey } from "../../src/reports/asked/secrecy.ts";
import { maskText } from "../../src/reports/views/masking.ts";
import { siteFiles } from "../../src/web/static-site.ts";
import { BOT, LIST, newGame } from "../support/game.js";
import { crawl, gameFullOf, siteOf } from "./games.js";

describe("a secret game", () => {
  it("shows a stranger nothing but how to get a link", async () => {
    const site = siteOf(newGame());
    for (const path of [
      "/",
      "/rules",
      "/rules/1",
      "/status.json",
      "/draft",
      "/nowhere",
      "/?key=",
      "/?key=é",
    ]) {
      const response = await site.request(path);
      expect(response.status, path).toBe(403);
      expect(await response.text()).toMatch(/^(?!.*Nog).*mail the bot the word &quot;link/s);
    }
    expect((await site.request("/draft", { method: "POST", body: "text=Repeal+rule+1." })).status).toBe(403);
  });

  it("lets a player in by the link that the bot mails, until they leave", async () => {
    const game = newGame({ web: { url: "https://nomic.example.org" } });
    const site = siteOf(game);
    const [link] = /https:\S+/.exec((await game.whisper("Bo", "link", "link")).receipt);
    const arrival = await site.request(link);
    expect(arrival.headers.get("location")).toBe("./");
    expect(arrival.headers.get("set-cookie")).toMatch(/HttpOnly; Secure/);
    const headers = { cookie: arrival.headers.get("set-cookie").split(";")[0] };
    expect((await site.request("/rules", { headers })).status).toBe(200);
    await game.say("Bo", "I leave the game.");
    expect((await site.request("/rules", { headers })).status).toBe(403);
    expect((await site.request(link)).status).toBe(403);
  });

  it("gives the JSON for a key, with no cookie", async () => {
    const game = newGame();
    const response = await siteOf(game).request(`/status.json?key=${siteKey(game.keeper.game, "Cy")}`);
    expect(await response.json()).toEqual(game.status());
  });

  it("opens when the rule is repealed", async () => {
    const game = newGame();
    const site = siteOf(game);
    await game.adopt("Repeal rule 40.");
    expect((await site.request("/rules")).status).toBe(200);
  });
});

describe("health", () => {
  it("is public, and counts faults without naming them", async () => {
    const game = newGame();
    const ill = await siteOf(game, {}, { faults: ["imap.example.org refused bot"], warnings: [] }).request(
      "/health",
    );
    expect([ill.status, await ill.json()]).toEqual([503, { ok: false, faults: 1, warnings: 0 }]);
    expect((await siteOf(game).request("/health")).status).toBe(200);
  });
});

describe("addresses", () => {
  it.each([
    ["Mail <ada+x@mail.example.org>.", "Mail <[address hidden]>."],
    ["zoë@bücher.example or a%40b.org", "[address hidden] or [address hidden]"],
    ["Ask ada@exam...", "Ask [address hidden]..."],
    ["3 hats @ 2.50, and @Bo pays", "3 hats @ 2.50, and @Bo pays"],
  ])("masks %s", (text, masked) => expect(maskText(text)).toBe(masked));

  it("appear on no page and in no file, not even split by a diff or encoded in a link", async () => {
    const game = await gameFullOf("zebedee@example.net");
    const served = [...(await crawl(siteOf(game, { isOpen: true }))).values()].map(({ text }) => text);
    const written = [...siteFiles(game.keeper.game)].map(({ content }) => String(content));
    const all = [...served, ...written]
      .join("\n")
      .replaceAll(`mailto:${LIST}`, "")
      .replaceAll(`mailto:${BOT}`, "");
    expect(all).toContain("[address hidden]");
    expect(all.match(/(zebedee|example\.org).{0,40}/g)).toBeNull();
  });
});

describe("a tie-break", () => {
  it("shows no throw before all are in", async () => {
    const game = newGame({
      players: { Ada: ["Record Keeper"], Bo: ["Banker"], Cy: ["Head of Building Permits"], Di: [] },
    });
    await game.say("Bo", "I resign as Banker.");
    for (const name of ["Bo", "Cy"]) await game.say(name, "I run for Banker.");
    for (const name of ["Ada", "Di"]) await game.say(name, "I do not run for Banker.");
    for (const [name, choice] of Object.entries({ Ada: "Bo", Bo: "Bo", Cy: "Cy", Di: "Cy" }))
      await game.say(name, `I vote for ${choice} as Banker.`);
    expect((await game.whisper("Bo", "I throw scissors.")).outcome).toBe("played");
    const pages = [...(await crawl(siteOf(game, { isOpen: true }))).values()].map(({ text }) => text);
    const all = [...pages, JSON.stringify(game.events())].join("\n");
    expect(all).toContain(">tied<");
    expect(all.replace(/rock,? paper,? (or )?scissors/gi, "").match(/scissors.{0,40}/gi)).toBeNull();
  });
});
