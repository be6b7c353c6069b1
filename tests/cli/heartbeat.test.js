import { once } from "node:events";
import { createServer } from "node:http";
import { pino } from "pino";
import { expect, onTestFinished, test } from "vitest";
import { Heartbeat } from "../../src/bot/heartbeat.ts";
import { eml, liveGame, PATIENTLY } from "./nomicbot.js";

const PATH = "/api/push/hush?status=up";

/** It answers with `status`, or never if that is null. */
async function startMonitor(status = 200) {
  const monitor = { status, beats: [] };
  const server = createServer((request, response) => {
    monitor.beats.push(`${request.method} ${request.url}`);
    if (monitor.status !== null) response.writeHead(monitor.status).end("hush");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  onTestFinished(close);
  return Object.assign(monitor, { url: `http://127.0.0.1:${server.address().port}${PATH}`, close });
}

function heartbeatTo({ url }, options) {
  const lines = [];
  const log = pino({}, { write: (line) => lines.push(line) });
  return { heartbeat: new Heartbeat(url, { log, ...options }), lines };
}

test("run --once beats after a healthy round, and not after one in which mail was down", async () => {
  const monitor = await startMonitor();
  const { nomicbot, imap } = await liveGame({ heartbeat: monitor.url });
  expect(monitor.beats).toEqual([`GET ${PATH}`]);
  await imap.close();
  expect((await nomicbot("run", "--once")).code).toBe(1);
  expect(monitor.beats).toHaveLength(1);
});

test("run --once does not beat while its letters cannot be sent", async () => {
  const monitor = await startMonitor();
  const { nomicbot, imap, smtp } = await liveGame({ heartbeat: monitor.url });
  await smtp.close();
  await imap.deliver(eml("Ada", "Proposal: Hats", "Hats are worn."));
  await nomicbot("run", "--once");
  await nomicbot("run", "--once");
  expect(monitor.beats).toHaveLength(1);
});

test("a running bot beats, and plays on and stops while the monitor keeps it waiting", async () => {
  const monitor = await startMonitor();
  const { run, imap, smtp } = await liveGame({ heartbeat: monitor.url });
  monitor.status = null;
  const bot = await run();
  await expect.poll(() => monitor.beats.length, PATIENTLY).toBeGreaterThan(1);
  await imap.deliver(eml("Ada", "Proposal: Hats", "Hats are worn."));
  await expect.poll(() => smtp.mails.map(({ raw }) => raw).join(), PATIENTLY).toContain("Hats are worn.");
  const { code, stderr } = await bot.stop();
  expect(code).toBe(0);
  expect(stderr).not.toContain("hush");
});

test("it is silent while the bot is unwell or cannot tell, and then beats again", async () => {
  const monitor = await startMonitor();
  const states = [true, false, new Error("disk I/O error"), true, true];
  const stopping = new AbortController();
  const beatsBefore = [];
  await heartbeatTo(monitor, { everyMs: 1 }).heartbeat.keepUp(() => {
    beatsBefore.push(monitor.beats.length);
    const state = states.shift();
    if (state instanceof Error) throw state;
    if (state === undefined) stopping.abort();
    return state ?? false;
  }, stopping.signal);
  expect(beatsBefore).toEqual([0, 1, 1, 1, 2, 3]);
});

test("each failure is logged once, without the secret", async () => {
  const monitor = await startMonitor();
  const { heartbeat, lines } = heartbeatTo(monitor);
  for (monitor.status of [200, 404, 404, 200]) await heartbeat.beat();
  expect(lines).toEqual([expect.stringContaining("HTTP 404"), expect.stringContaining("through again")]);
  expect(lines.join()).not.toContain("hush");
});

test("a monitor that never answers, or is gone, is only a line in the log", async () => {
  const [silent, gone] = [await startMonitor(null), await startMonitor()];
  gone.close();
  const tries = [heartbeatTo(silent, { timeoutMs: 1 }), heartbeatTo(gone)];
  for (const { heartbeat } of tries) await heartbeat.beat();
  const log = tries.flatMap(({ lines }) => lines).join();
  expect(log).toMatch(/no answer in time[^]*ECONNREFUSED/);
  expect(log).not.toContain("hush");
});
