// A real browser, and a game's site served to it on loopback.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { pino } from "pino";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { serveSite } from "../../src/bot/site.ts";
import { siteKey } from "../../src/reports/asked/secrecy.ts";

export const HOST = "127.0.0.1";
let browser;

beforeAll(async () => {
  browser = await chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--disable-quic",
      "--no-first-run",
    ],
  });
});
afterAll(() => browser?.close());

export async function takePort() {
  const server = createServer().listen(0, HOST);
  await once(server, "listening");
  return { port: server.address().port, release: () => once(server.close(), "close") };
}

/** A page, and all that it complains of: errors, dialogs and refusals under the content policy. */
export async function newPage(options) {
  const page = await browser.newPage(options);
  onTestFinished(() => page.close());
  page.setDefaultTimeout(120_000);
  const complaints = [];
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("dialog", (dialog) => complaints.push(dialog.message()) && dialog.dismiss());
  return { page, complaints };
}

/** Serves a game, and arrives by Ada's link. */
export async function visit(game, options) {
  const { port, release } = await takePort();
  await release();
  const site = await serveSite(game.keeper, { host: HOST, port }, pino({ level: "silent" }));
  onTestFinished(() => site.close());
  const [origin, { page, complaints }] = [`http://${HOST}:${port}`, await newPage(options)];
  await page.goto(`${origin}/?key=${siteKey(game.keeper.game, "Ada")}`);
  return { origin, page, complaints };
}

export async function seriousFaults(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run()");
  return violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .map(({ id, nodes }) => `${page.url()} ${id} ${nodes[0].html.slice(0, 120)}`);
}
