import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { scratchFolder } from "../support/game.js";
import { liveGame } from "../support/live-game.js";
import { crawl, gameFullOf, inventedGame, MARKUP, playedGame, siteOf } from "../web/games.js";
import { HOST, newPage, takePort, visit } from "./browser.js";

const MAIN = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

function nomicbot(...args) {
  return execFileSync(process.execPath, [MAIN, ...args], { encoding: "utf8", stdio: "pipe" });
}

describe("the world page", () => {
  it("shows what the players invented, and the viewer's own secrets, on a phone", async () => {
    const { origin, page, complaints } = await visit(await inventedGame(MARKUP), {
      viewport: { width: 360, height: 700 },
    });
    await page.getByRole("link", { name: "World" }).first().click();
    const text = await page.locator("main").innerText();
    for (const shown of ["Wren", MARKUP, "swordfish", "1 relic", "2 shells for Wren"])
      expect(text).toContain(shown);
    expect(await page.locator("main svg").textContent()).toMatch(/Dunes.*Bo/);
    expect(await page.evaluate(() => document.documentElement.scrollWidth > innerWidth)).toBe(false);
    await page.context().clearCookies();
    await page.goto(`${origin}/world`);
    expect(await page.content()).not.toContain("swordfish");
    expect(complaints.join("\n")).toBe("");
  });
});

describe("a game full of HTML and script", () => {
  it("shows as text on every page and in every letter, and fits a phone", async () => {
    const game = await gameFullOf(MARKUP);
    const { origin, page, complaints } = await visit(game, { viewport: { width: 360, height: 700 } });
    const look = () =>
      page.evaluate(() => ({
        text: document.body.textContent,
        intruders: document.querySelectorAll("img, script:not([src])").length,
        overflows: document.documentElement.scrollWidth > innerWidth,
      }));
    const showing = [];
    for (const path of (await crawl(siteOf(game, { isOpen: true }))).keys()) {
      // The founding rules hold no player's words.
      if (/^\/(assets|status|language|feed)/.test(path) || Number(/^\/rules\/(\d+)/.exec(path)?.[1]) < 78)
        continue;
      await page.goto(origin + path);
      const { text, ...rest } = await look();
      expect(rest, path).toEqual({ intruders: 0, overflows: false });
      if (text.includes(MARKUP)) showing.push(path);
    }
    expect(showing).toEqual(
      expect.arrayContaining([
        "/",
        "/rules",
        "/rules/79",
        "/history",
        "/graveyard",
        "/proposals",
        "/proposals/1",
        "/players",
        "/ledger",
        "/judgements",
      ]),
    );

    await page.goto(`${origin}/rules?q=${encodeURIComponent(`">${MARKUP}`)}`);
    expect(await page.getByRole("searchbox").inputValue()).toBe(`">${MARKUP}`);
    await page.goto(`${origin}/draft`);
    await page.getByLabel("Text").fill(`Write ${MARKUP} on hats.`);
    await page.locator("#preview blockquote", { hasText: MARKUP }).first().waitFor();
    await page.reload();
    expect(await page.getByLabel("Text").textContent()).toBe(`Write ${MARKUP} on hats.`);
    expect((await look()).intruders).toBe(0);

    await page.goto("about:blank");
    const letters = game.letters.filter(({ html, text }) => html && text.includes(MARKUP));
    expect(letters.length).toBeGreaterThan(10);
    for (const { subject, html } of letters) {
      await page.setContent(html);
      const { text, ...rest } = await look();
      expect(rest, subject).toEqual({ intruders: 0, overflows: false });
      expect(text.replace(/\s+/g, " "), subject).toContain(MARKUP);
    }
    expect(complaints.join("\n")).toBe("");
  });
});

describe("the site", () => {
  it("can be searched and drafted on by keyboard, without JavaScript", async () => {
    const { origin, page } = await visit(await playedGame(), { javaScriptEnabled: false });
    expect(page.url()).toBe(`${origin}/`);
    for (const key of ["Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
    await page.getByRole("searchbox").fill("hats");
    await page.keyboard.press("Enter");
    await page.getByText("1 found.").waitFor();
    await page.getByRole("link", { name: "Rule 79" }).press("Enter");
    expect(await page.locator("ins").textContent()).toBe("30");

    await page.getByRole("link", { name: "Draft" }).press("Enter");
    await page.getByLabel("Name").fill("No hats");
    await page.getByLabel("Text").fill("Repeal rule 79.");
    for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
    expect(await page.getByRole("link", { name: "my mail program" }).getAttribute("href")).toBe(
      "mailto:game@lists.example.org?subject=Proposal%3A%20No%20hats&body=Repeal%20rule%2079.",
    );
  });
});

describe("nomicbot export", () => {
  it("writes a site that works from disk, and rules that read back the same", async () => {
    const [game, folder] = [await playedGame({ onDisk: true }), scratchFolder()];
    nomicbot("export", folder, "--config", game.keeper.config.path);
    for (const file of ["ruleset.txt", "graveyard.txt"])
      expect(JSON.parse(nomicbot("rules", join(folder, file), "--json")).rules).toEqual(game.status().rules);

    const { page, complaints } = await newPage();
    await page.goto(pathToFileURL(join(folder, "index.html")).href);
    await page.getByRole("link", { name: "Rule 79" }).first().click();
    await page.getByRole("link", { name: "proposal #2" }).click();
    await page.getByRole("heading", { name: "Better hats" }).waitFor();
    await page.waitForLoadState();
    expect(await page.evaluate(() => getComputedStyle(document.body).fontFamily)).toContain("Source Serif");
    expect(complaints.join("\n")).toBe("");
  });
});

describe("nomicbot run", () => {
  it("says when its port is in use, serves once it is free, and stops on SIGTERM", async () => {
    const { port, release } = await takePort();
    const { configPath: config } = await liveGame({ ruleset: "classic", starts: undefined, web: { port } });
    expect(() => nomicbot("run", "--config", config)).toThrow(/it is in use.*"web\.port"/);

    await release();
    const bot = spawn(process.execPath, [MAIN, "run", "--config", config], { stdio: "ignore" });
    onTestFinished(() => bot.kill("SIGKILL"));
    const get = (path) => fetch(`http://${HOST}:${port}${path}`);
    await vi.waitFor(async () => {
      expect((await get("/health")).status).toBe(200);
      expect((await (await get("/status.json")).json()).players).toHaveLength(3);
    }, 120_000);
    bot.kill("SIGTERM");
    expect(await once(bot, "exit")).toEqual([0, null]);
  });
});
