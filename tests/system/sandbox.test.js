import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { ALICE, HATTER, spawnSandbox } from "../sandbox/helpers.js";

const QUIET = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
];
const PHONE = { width: 360, height: 740 };

let browser;
beforeAll(async () => {
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  browser = await chromium.launch({ executablePath, args: QUIET });
});
afterAll(() => browser?.close());

/** Opens the built command's page. `complaints` gathers errors, dialogs and requests for anything elsewhere. */
async function visit(options = {}) {
  const { url } = await spawnSandbox(["sandbox"]);
  const context = await browser.newContext(options);
  onTestFinished(() => context.close());
  context.setDefaultTimeout(120_000);
  const page = await context.newPage();
  const complaints = [];
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  page.on("dialog", (dialog) => complaints.push(dialog.message()) && dialog.dismiss());
  page.on("request", (request) => request.url().startsWith(url) || complaints.push(request.url()));
  await page.goto(url);

  const andLoad = (act) => Promise.all([page.waitForEvent("load"), act()]);
  const press = (name) => andLoad(() => page.getByRole("button", { name }).click());
  const follow = (name) => andLoad(() => page.getByRole("link", { name, exact: true }).first().click());
  const write = async (subject, text) => {
    await follow("Write your own mail");
    await page.getByLabel("Subject").fill(subject);
    await page.getByLabel("Message").fill(text);
    await press("Send");
  };
  return {
    url,
    page,
    complaints,
    andLoad,
    press,
    follow,
    write,
    main: () => page.locator("main").innerText(),
  };
}

test.each([true, false])(
  "a proposal is played to adoption and found in the rule's history (JavaScript: %s)",
  async (javaScriptEnabled) => {
    const { url, page, complaints, press, follow, write, main } = await visit({ javaScriptEnabled });
    await press("Vote against “More Biscuits”");
    expect(await main()).toContain("Rejected #2: More Biscuits");

    await write("Proposal: Long Lunch", 'Amend rule 53 by replacing "48 hours" with "72 hours".');
    await press("Start the vote on “Long Lunch”");
    await follow("For");
    await press("Send");
    await follow("Hatter");
    await follow("Reply as Hatter");
    await page.getByLabel("Message").fill("Aye");
    await press("Send");
    await press("Next deadline");
    expect(await main()).toContain("Accepted #3: Long Lunch");

    await page.goto(`${url}/game/rules/53`);
    expect(await main()).toMatch(/Amended by Alice's proposal #3 \(Long Lunch\)/);
    expect(await page.locator("del").allInnerTexts()).toEqual(["48"]);
    expect(await page.locator("ins").allInnerTexts()).toEqual(["72"]);

    await press("+1 day");
    expect(page.url()).toBe(`${url}/game/rules/53`);
    await page.getByText("New game").click();
    await press("classic");
    expect(await page.getByRole("heading", { level: 1 }).innerText()).toBe("Classic Nomic");
    expect(complaints).toEqual([]);
  },
);

test("a vote can be cast with the keyboard alone", async () => {
  const { page, andLoad, main } = await visit();
  const tabTo = async (text) => {
    for (let presses = 0; presses < 40; presses++) {
      await page.keyboard.press("Tab");
      if ((await page.evaluate("document.activeElement.textContent")) === text) break;
    }
    await andLoad(() => page.keyboard.press("Enter"));
  };
  await tabTo("For");
  await tabTo("Send");
  expect(await main()).toContain("Accepted #2: More Biscuits");
});

test("a proposal full of HTML and script shows as text everywhere, and fits a phone", async () => {
  const { url, page, complaints, press, write } = await visit({ viewport: PHONE });
  const name = '"><img id=planted src=x onerror=alert(1)>';
  const text = `</textarea></title><script id="planted">alert(2)</script><a id="planted" href="mailto:x">${"W".repeat(90)}</a>`;
  await press("Vote for “More Biscuits”");
  await write(`Proposal: ${name}`, text);
  await press("Start the vote");
  for (let votes = 0; votes < 3; votes++) await press("Vote for");
  await press("+1 day");

  const read = async (path) => {
    await page.goto(url + path);
    expect(await page.locator("#planted").count(), path).toBe(0);
    expect(await page.evaluate("document.documentElement.scrollWidth"), path).toBe(PHONE.width);
    return (await page.locator("body").textContent()).replace(/\s+/g, " ");
  };
  await page.goto(`${url}/inbox/${ALICE}`);
  const links = await page.locator(".sandbox-inbox a", { hasText: /planted|digest/ }).all();
  const mails = await Promise.all(links.map((link) => link.getAttribute("href")));
  expect(mails.length).toBeGreaterThan(8);
  const reply = `/inbox/${HATTER}/write/game@sandbox.test?${new URLSearchParams({ subject: name, body: text })}`;
  for (const path of [...mails, "/game/proposals", "/game/history"])
    expect(await read(path), path).toContain(name);
  for (const path of [
    `/inbox/${ALICE}?after=0`,
    reply,
    "/game/rules",
    "/game/rules/80",
    "/game/proposals/3",
  ]) {
    expect(await read(path), path).toContain(text);
  }
  expect(complaints).toEqual([]);
});

test("a double click on +1 day skips one day", async () => {
  const { page, url } = await visit();
  const now = async () => Date.parse(await page.locator(".sandbox-bar time").getAttribute("datetime"));
  const before = await now();
  // A browser may or may not send the second click, so both are sent for certain.
  const form = await page.evaluate(
    `Object.fromEntries(new FormData(document.querySelector("[action='/skip']")))`,
  );
  await Promise.all([1, 2].map(() => page.request.post(`${url}/skip`, { form: { ...form, by: "day" } })));
  await page.reload();
  const hours = ((await now()) - before) / 3_600_000;
  expect(hours).toBeGreaterThanOrEqual(24);
  expect(hours).toBeLessThan(32.1);
});

test("the editor's mail button and a player's own link lead somewhere", async () => {
  const { page, url, follow, press, write, main, complaints } = await visit();
  await press("Vote for “More Biscuits”");
  await page.goto(`${url}/game/draft`);
  await page.getByLabel("Name").fill("Hush");
  await page
    .getByLabel("Text", { exact: true })
    .fill("Each player has a Stash, which is a number, and starts at 4711. A player's Stash is secret.");
  await page.getByText("The bot would enforce all of this.").waitFor();
  await follow("Open it in my mail program");
  await press("Send");
  await press("Start the vote on “Hush”");
  for (let votes = 0; votes < 3; votes++) await press("Vote for");

  await page.goto(url);
  await write("link", "link");
  await follow("Your own link to the game's website");
  expect(await main()).toMatch(/4,?711/);
  expect(complaints).toEqual([]);
});

test("on a phone, the letter starts on the first screen", async () => {
  const { page } = await visit({ viewport: PHONE });
  expect((await page.locator(".sandbox-mail").first().boundingBox()).y).toBeLessThan(PHONE.height * 0.7);
  await page.getByRole("link", { name: "Try next" }).click();
  expect((await page.locator("#next").boundingBox()).y).toBeLessThan(PHONE.height / 2);
});
