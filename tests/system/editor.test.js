import { describe, expect, it, onTestFinished } from "vitest";
import { smallGame } from "../drafting/helpers.js";
import { ALICE, LIST, openSandbox } from "../sandbox/helpers.js";
import { DAY } from "../support/game.js";
import { fenced, startModel } from "../support/model-server.js";
import { crawl, inventedGame, playedGame, siteOf } from "../web/games.js";
import { newPage, seriousFaults, visit } from "./browser.js";

async function drafting(game, options) {
  const visited = await visit(game, options);
  await visited.page.goto(`${visited.origin}/draft`);
  return { ...visited, editor: visited.page.getByLabel("Text") };
}

/** Has the game adopt the mail that the page would send. */
async function adoptFrom(page, game) {
  await page.getByLabel("Name").fill("Idea");
  const link = await page.getByRole("link", { name: "my mail program" }).getAttribute("href");
  await game.adopt(new URL(link).searchParams.get("body"));
}

describe("the editor", () => {
  it("writes a rule through completions, which then runs", async () => {
    const game = smallGame();
    const { page, editor, complaints } = await drafting(game);
    const requests = [];
    page.on("request", (request) => requests.push(new URL(request.url()).hostname));
    await editor.click();
    for (const [typed, word] of [
      ["Eve", "Every"],
      [" d", "day"],
      [", the Ba", "Banker"],
      [" gai", "gains"],
    ]) {
      await page.keyboard.type(typed);
      await page
        .getByRole("option")
        .filter({ has: page.getByText(word, { exact: true }) })
        .click();
    }
    await page.keyboard.type(" 3 No");
    await page.getByRole("option").filter({ hasText: "Nogs" }).waitFor();
    await page.keyboard.press("Tab");
    await page.locator(".cm-content .enforced", { hasText: "Every day, the Banker gains 3 Nogs" }).waitFor();
    await adoptFrom(page, game);
    game.wait(DAY);
    expect(game.holdings("Bo").Nog).toBe(23);
    expect([...new Set(requests)]).toEqual(["127.0.0.1"]);
    expect(complaints).toEqual([]);
  });

  it("underlines what it cannot read, and applies a suggestion, which then runs", async () => {
    const game = smallGame();
    const { page, editor, complaints } = await drafting(game, { viewport: { width: 360, height: 700 } });
    await editor.fill("you can work once a day and it pays 6 nogz");
    await page
      .locator(".cm-lintRange-warning")
      .first()
      .hover({ position: { x: 4, y: 8 } });
    expect(await page.locator(".cm-diagnostic").innerText()).toMatch(/stopped|ends too soon/);
    expect(await seriousFaults(page)).toEqual([]);
    await page.getByRole("button", { name: "Use this wording" }).click();
    await page.getByText("The bot would enforce all of this.").waitFor();
    await page.getByRole("button", { name: "Try it" }).click();
    await page.getByText("By the end, Ada would gain 6 Nogs.").waitFor();
    await adoptFrom(page, game);
    await game.say("Cy", "I work.");
    expect(game.holdings("Cy").Nog).toBe(26);
    expect(complaints).toEqual([]);
  });

  it("asks the drafter only by its button, and keeps the offer through typing until it is taken", async () => {
    const [own, wording] = [
      "Come sunup, 6 Nogs rain down on all and sundry.",
      "Every day, each player gains 6 Nogs.",
    ];
    let answer;
    const answered = new Promise((resolve) => (answer = resolve));
    const model = await startModel([answered]);
    onTestFinished(() => model.close());
    const game = smallGame({ drafter: { url: model.url, model: "small" } });
    const { page, editor, complaints } = await drafting(game, { viewport: { width: 360, height: 700 } });
    await editor.fill(own);
    const ask = page.getByRole("button", { name: "Ask the drafter" });
    await ask.waitFor();
    expect(model.requests).toEqual([]);
    await ask.click();
    await page.getByText("The drafter is looking").waitFor();
    await ask.click();
    await page.getByLabel("Name").fill("Rain");
    answer(fenced(wording, "the rain"));
    await page.getByText("the rain", { exact: true }).waitFor();
    expect(await editor.textContent()).toBe(own);
    // The preview is dimmed while it catches up with the name.
    await page.waitForFunction(() => {
      const preview = document.querySelector("#preview");
      return !preview.hasAttribute("aria-busy") && getComputedStyle(preview).opacity === "1";
    });
    expect(await seriousFaults(page)).toEqual([]);
    await page.getByRole("button", { name: "Use the drafter's wording" }).click();
    await page.getByText("The bot would enforce all of this.").waitFor();
    await adoptFrom(page, game);
    game.wait(DAY);
    expect(game.holdings("Cy").Nog).toBe(26);
    expect([model.requests.length, complaints]).toEqual([1, []]);
  });

  it("keeps the player's own draft through Back, two recipes and a reload, and the work on each recipe", async () => {
    const { page, editor, origin } = await drafting(smallGame());
    const steps = page.getByLabel("A move or a wait");
    await editor.fill("Be kind.");
    await page.getByRole("link", { name: "Rules" }).click();
    await page.goBack();
    for (const title of ["A shop", "A duel"]) {
      await page.getByRole("link", { name: "the cookbook" }).click();
      await page.getByRole("link", { name: title }).click();
      await editor.press("Control+End");
      await page.keyboard.insertText(" Be bold.");
    }
    await page.reload();
    expect(await editor.textContent()).toMatch(/may duel.*Be bold\.$/);
    expect(await steps.inputValue()).toBe("I duel Cy.");
    await page.getByRole("link", { name: "your own draft" }).click();
    await page.waitForURL(`${origin}/draft`);
    expect([await editor.textContent(), await steps.inputValue()]).toEqual(["Be kind.", ""]);
    await page.getByRole("link", { name: "your version of “A shop”" }).click();
    await page.getByRole("button", { name: "Start the recipe afresh" }).click();
    expect(await editor.textContent()).toMatch(/2 Lanterns a day\.$/);
    await page.getByRole("button", { name: "Undo" }).click();
    expect(await editor.textContent()).toMatch(/Lanterns.*Be bold\.$/);
  });

  it("does not try another text with a recipe's steps", async () => {
    const { page, editor, origin } = await drafting(smallGame());
    await page.goto(`${origin}/draft?recipe=A+duel`);
    await editor.fill("A player may nap. Whenever a player naps, they gain 2 Nogs.");
    await page.getByRole("button", { name: "Try it" }).click();
    expect(await page.locator(".trial").innerText()).toMatch(/I nap\./);
  });

  it("shows a suggestion's meaning before it is used, and undoes it even after a reload", async () => {
    const { page, editor } = await drafting(smallGame());
    const own = "you can work once a day and it pays 6 nogz";
    await editor.fill(own);
    expect(await page.locator(".suggestion").innerText()).toMatch(/would take it to mean:.*6 Nogs/s);
    expect(await editor.textContent()).toBe(own);
    await page.getByRole("button", { name: "Use this wording" }).click();
    await page.reload();
    await page.getByText("The bot would enforce all of this.").waitFor();
    expect(await seriousFaults(page)).toEqual([]);
    await page.getByRole("button", { name: "Undo" }).click();
    expect(await editor.textContent()).toBe(own);
    expect(await page.getByRole("button", { name: "Undo" }).count()).toBe(0);
  });
});

describe.each(["light", "dark"])("axe-core, in the %s scheme,", (colorScheme) => {
  it("finds nothing serious on any page of the site", async () => {
    const faults = [];
    for (const game of [await playedGame(), await inventedGame("Onward")]) {
      const { page, origin } = await visit(game, { colorScheme });
      const paths = [...(await crawl(siteOf(game, { isOpen: true }))).keys()].filter(
        (path) => !/\.\w+$/.test(path),
      );
      // One page of each shape stands for its fellows.
      for (const path of new Map(
        paths.map((one) => [one.replace(/(?<=rules\/)\d+|(?<=players\/).*|\?.*/, ""), one]),
      ).values()) {
        await page.goto(origin + path);
        faults.push(...(await seriousFaults(page)));
      }
    }
    expect(faults).toEqual([]);
  });

  it("finds nothing serious in the sandbox", async () => {
    const [{ url }, { page }] = [await openSandbox(), await newPage({ colorScheme })];
    for (const path of ["/", `/inbox/${ALICE}/write/${LIST}`, `/inbox/${ALICE}?after=0`]) {
      await page.goto(url + path);
      expect(await seriousFaults(page)).toEqual([]);
    }
  });
});

it("in the sandbox, Enter in the subject sends nothing, New game asks first, and tally bars have width", async () => {
  const [{ url, mails }, { page }] = [await openSandbox(), await newPage()];
  const sent = mails.length;
  await page.goto(`${url}/inbox/${ALICE}/write/${LIST}`);
  await page.getByLabel("Subject").fill("Proposal: Hats");
  await page.keyboard.press("Enter");
  await page.getByText("New game").click();
  await page.getByText("Throw this game away").waitFor();
  expect(mails).toHaveLength(sent);
  await page.goto(`${url}/inbox/${ALICE}/${mails.find(({ subject }) => subject.startsWith("Accepted")).id}`);
  expect((await page.locator(".bar").first().boundingBox()).width).toBe(60);
});
