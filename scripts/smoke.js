// Plays two short games with an installed nomicbot, and fails unless both end as they should:
//   node scripts/smoke.js PATH/bin/nomicbot
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { createTransport } from "nodemailer";

/** Ends a command that hangs. */
const PATIENCE = { timeout: 120_000, killSignal: "SIGKILL" };

const CONFIG = `
ruleset: classic
starts: 2026-01-06T09:00:00Z
address: bot@game.test
list: list@game.test
trust: { strict: false }
players:
  - { name: Ada, email: ada@game.test }
  - { name: Bo, email: bo@game.test }
  - { name: Cy, email: cy@game.test }
`;

/** An accepted proposal earns 2d6 points, so this one wins whatever the dice say. */
const MAILS = [
  ["cy", "Proposal: Sprint", 'Amend rule 11 by replacing "50 points" with "2 points".'],
  ["ada", "Re: Vote on #1: Sprint", "FOR"],
  ["bo", "Re: Vote on #1: Sprint", "FOR"],
];

async function castDecidingVote(program, cwd) {
  const sandbox = spawn(process.execPath, [program, "sandbox"], {
    cwd,
    stdio: ["ignore", "pipe", "inherit"],
    ...PATIENCE,
  });
  const exited = once(sandbox, "exit");
  const lines = createInterface({ input: sandbox.stdout })[Symbol.asyncIterator]();

  async function printed(pattern) {
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      const match = pattern.exec(line.value);
      if (match) return match;
    }
    throw new Error(`The sandbox ended, or ran out of time, before it printed ${pattern}.`);
  }

  try {
    const [url] = await printed(/(?<=In a browser +)http:\S+/);
    const [, port] = await printed(/SMTP at 127\.0\.0\.1:(\d+)/);
    await createTransport({ host: "127.0.0.1", port: Number(port) }).sendMail({
      from: "alice@sandbox.test",
      to: "game@sandbox.test",
      subject: "Re: Vote on #2: More Biscuits",
      text: "FOR",
    });
    assert.match(await (await fetch(url)).text(), /Accepted #2: More Biscuits/, "The page shows no result.");
    await printed(/Subject: Accepted #2: More Biscuits/);
  } finally {
    sandbox.kill();
    await exited;
  }
  assert.equal(sandbox.exitCode, 0, "The sandbox did not stop cleanly.");
}

function replayToVictory(program, cwd) {
  writeFileSync(join(cwd, "nomicbot.yaml"), CONFIG);
  const files = MAILS.map(([sender, subject, text], index) => {
    const file = join(cwd, `${index}.eml`);
    const headers = [
      `From: ${sender}@game.test`,
      "To: list@game.test",
      `Subject: ${subject}`,
      `Date: Tue, 6 Jan 2026 10:0${index}:00 +0000`,
      `Message-ID: <${index}@game.test>`,
    ];
    writeFileSync(file, [...headers, "", text, ""].join("\r\n"));
    return file;
  });
  const nomicbot = (...args) =>
    execFileSync(process.execPath, [program, ...args], { cwd, encoding: "utf8", ...PATIENCE });

  nomicbot("replay", ...files, "--db", "game.sqlite");
  const { over, winners, rules } = JSON.parse(nomicbot("status", "--json"));
  assert.deepEqual({ over, winners }, { over: true, winners: ["Cy"] });
  assert.match(rules.find(({ number }) => number === 11).text, /has 2 points or more/);
}

if (process.argv.length !== 3) {
  console.error("Name the program to try: node scripts/smoke.js PATH/bin/nomicbot");
  process.exit(2);
}
const program = resolve(process.argv[2]);
const folder = mkdtempSync(join(tmpdir(), "nomicbot-smoke-"));
try {
  await castDecidingVote(program, folder);
  replayToVictory(program, folder);
  console.log(`Under Node ${process.version}, the sandbox counted a vote and a replayed game was won.`);
} finally {
  rmSync(folder, { recursive: true });
}
