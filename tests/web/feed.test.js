import { describe, expect, it } from "vitest";
import { siteKey } from "../../src/reports/asked/secrecy.ts";
import { siteFiles } from "../../src/web/static-site.ts";
import { DAY, newGame } from "../support/game.js";
import { siteOf } from "./games.js";

async function subscribe(game, player) {
  const site = siteOf(game);
  const own = siteKey(game.keeper.game, player);
  const [cookie] = (await site.request(`/?key=${own}`)).headers.get("set-cookie").split(";");
  const page = await (await site.request("/", { headers: { cookie } })).text();
  const [, key] = /<link rel="alternate"[^>]* href="feed\.atom\?key=(\w+)"/.exec(page);
  return { site, own, page, key, url: `/feed.atom?key=${key}` };
}

describe("the feed of a secret game", () => {
  it("opens with no cookie to a key that opens nothing else, until its player leaves", async () => {
    const game = newGame({ web: { url: "https://nomic.example.org" } });
    await game.adopt("Repeal rule 7.");
    const { site, own, page, key, url } = await subscribe(game, "Bo");
    const response = await site.request(url);
    const feed = await response.text();
    expect([response.status, response.headers.get("set-cookie")]).toEqual([200, null]);
    expect(feed).toMatch(/<entry>.*href="https:\/\/nomic\.example\.org\//s);
    expect(page + feed).not.toContain(own);
    expect(feed).not.toContain(key);
    for (const path of ["/feed.atom", "/feed.atom?key=", `/?key=${key}`, `/status.json?key=${key}`])
      expect((await site.request(path)).status, path).toBe(403);
    await game.say("Bo", "I leave the game.");
    expect((await site.request(url)).status).toBe(403);
  });

  it("keeps its entries' ids as the days pass, and is exported with no key", async () => {
    const game = newGame();
    await game.adopt("Repeal rule 7.");
    const { site, url } = await subscribe(game, "Bo");
    const entries = async () => (await (await site.request(url)).text()).match(/(?<=<entry>\s*<id>)[^<]+/g);
    const before = await entries();
    await game.adopt("Repeal rule 6.");
    game.wait(2 * DAY);
    expect((await entries()).slice(-before.length)).toEqual(before);
    const files = new Map([...siteFiles(game.keeper.game)].map(({ path, content }) => [path, content]));
    expect(files.get("feed.atom")).toContain(before[0]);
    expect(files.get("rules/1.html")).toContain('href="../feed.atom"');
  });
});
