import { describe, expect, it } from "vitest";
import { asRules, emptyWorld, plays, world } from "../language/world.js";
import { DAY, newGame } from "../support/game.js";
import { gameFullOf, MARKUP, playedGame } from "../web/games.js";
import { seriousFaults, visit } from "./browser.js";

const PHONE = { viewport: { width: 375, height: 700 } };

const overflows = (page) => page.evaluate(() => document.documentElement.scrollWidth > innerWidth);

describe("the front page", () => {
  it("tells the week by day, with rejections and rulings, beside what is open", async () => {
    const game = await playedGame();
    const { page } = await visit(game, { viewport: { width: 1280, height: 800 } });
    const told = (text) => page.locator(".week li", { hasText: text }).count();
    expect((await page.locator(".week h3").allTextContents()).slice(0, 2)).toEqual([
      "Saturday 10 January",
      "Friday 9 January",
    ]);
    expect(await told(/(?=.*Ada is right)(?=.*rejected)/)).toBe(1);
    expect(await told("worn with conviction")).toBe(1);
    const week = await page.locator(".week").boundingBox();
    const open = await page.locator("article", { hasText: "A thriftier bank" }).boundingBox();
    expect([open.y, open.x > week.x + week.width]).toEqual([week.y, true]);
    expect(await seriousFaults(page)).toEqual([]);
    await page.setViewportSize(PHONE.viewport);
    expect(await overflows(page)).toBe(false);
  });

  it("tells a proposal's five repeals in one entry", async () => {
    const game = emptyWorld();
    const numbers = [4, 5, 6, 7, 8];
    await game.adopt(asRules(numbers.map((number) => `Song ${number} is sung at dawn.`)));
    await game.adopt(numbers.map((number) => `Repeal rule ${number}.`).join("\n\n"));
    expect(game.status().rules).toHaveLength(3);
    const { page } = await visit(game);
    const entries = page.locator(".week li", { hasText: /repeal/i });
    expect(await entries.count()).toBe(1);
    expect(await entries.getByRole("link", { name: "Details" }).getAttribute("href")).toBe("proposals/2");
  });
});

describe("the feed", () => {
  it("is Atom, in which players' text stays text", async () => {
    const game = await gameFullOf(`${MARKUP} ]]> &nbsp; \uFFFF`);
    const { page } = await visit(game);
    const feed = await page.evaluate(async () => {
      const { href } = document.querySelector('head link[type="application/atom+xml"]');
      const text = await (await fetch(href, { credentials: "omit" })).text();
      const root = new DOMParser().parseFromString(text, "application/xml").documentElement;
      const partsOf = ({ children }) =>
        Object.fromEntries([...children].map((one) => [one.localName, one.textContent]));
      const entries = [...root.querySelectorAll("entry")].map(partsOf);
      return {
        namespace: root.namespaceURI,
        head: partsOf(root),
        entries,
        intruders: root.querySelectorAll("parsererror, img, script").length,
      };
    });
    expect(feed).toMatchObject({ namespace: "http://www.w3.org/2005/Atom", intruders: 0 });
    expect(feed.head.author).toBe("nomicbot");
    const parts = [feed.head, ...feed.entries];
    for (const part of parts)
      expect(part).toMatchObject({
        id: expect.stringMatching(/^urn:uuid:[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/),
        title: expect.stringMatching(/\S/),
        updated: expect.stringMatching(/^2026-01-\d\dT[\d:.]+Z$/),
      });
    expect(new Set(parts.map(({ id }) => id)).size).toBe(parts.length);
    expect(feed.entries.map(({ content }) => content).join("\n")).toContain(MARKUP);
  });
});

describe("the world page", () => {
  it("shows a shop's goods, prices, holders and moves", async () => {
    const shop = `A player may buy a Lantern for 5 shells. A player may sell a Lantern for 3 shells.
A player may buy at most 2 Lanterns a day. A player may salute another player once a day.`;
    const game = await world([shop], { shell: [0, 12, 0, 0] });
    await plays(game, "Bo", "I buy 2 Lanterns.");
    const { page } = await visit(game, PHONE);
    await page.getByRole("link", { name: "World" }).click();
    expect(await page.getByRole("row", { name: "Lanterns" }).innerText()).toMatch(
      /Buy for 5 shells\s+Sell for 3 shells\s+Bo\s2/,
    );
    expect(await page.locator(".moves").innerText()).toMatch(
      /(?=.*I buy 1 Lantern\.\s+For 5 shells \(rule 4\)[^\n]*2 Lanterns)(?=.*I salute[^\n]*\s+Once)/s,
    );
    expect(await page.locator("main").innerText()).not.toContain("Nothing yet");
    expect([await overflows(page), await seriousFaults(page)]).toEqual([false, []]);
  });

  it("draws things on the map, but no secret one, and no way through a name", async () => {
    const game = await world([
      `There are places called the Quay, the Dunes, the Lighthouse, the Salt Marsh, the Reef, the Mill and the Cave.
Every player starts at the Quay. The Quay is next to the Dunes, the Lighthouse, the Salt Marsh, the Reef and the Mill.
The Lighthouse is next to the Mill and the Cave. The Dunes are next to the Reef. The Cave is next to the Salt Marsh.`,
      `A ship is a kind of thing. Each ship starts at the Reef. There is a ship called Petrel.
A chest is a kind of thing. Each chest starts at the Cave. There is a chest called Hoard. Chests are secret.`,
    ]);
    game.wait(DAY);
    const { page, origin } = await visit(game, PHONE);
    await page.goto(`${origin}/world`);
    expect(await page.locator(".map g", { hasText: "Reef" }).textContent()).toContain("Petrel");
    expect(await page.locator(".map").textContent()).not.toContain("Hoard");
    const { ways, crossed } = await page.locator(".map").evaluate((map) => {
      const paths = [...map.querySelectorAll("path")];
      const points = paths.flatMap((path) =>
        Array.from({ length: 101 }, (_, step) =>
          path.getPointAtLength((path.getTotalLength() * step) / 100).matrixTransform(path.getScreenCTM()),
        ),
      );
      const names = [...map.querySelectorAll("text")].filter((name) => {
        const { left, right, top, bottom } = name.getBoundingClientRect();
        return points.some(({ x, y }) => x > left && x < right && y > top && y < bottom);
      });
      return { ways: paths.length, crossed: names.map(({ textContent }) => textContent) };
    });
    expect({ ways, crossed }).toEqual({ ways: 9, crossed: [] });
    expect([await overflows(page), await seriousFaults(page)]).toEqual([false, []]);
  });
});

describe("a search of nog's rules", () => {
  it("finds a rule by the other wordings of what it sets", async () => {
    const { page } = await visit(newGame());
    await page.getByRole("link", { name: "Rules", exact: true }).click();
    for (const words of ["deadline", "voting period", "Deadlines", "time limit"]) {
      await page.getByRole("searchbox").fill(words);
      await page.getByRole("button", { name: "Find" }).click();
      await page.waitForURL((url) => url.searchParams.get("q") === words);
      expect(await page.locator("#rule-54").count(), words).toBe(1);
      expect(await page.locator("article").count(), words).toBeLessThan(10);
    }
  });
});
