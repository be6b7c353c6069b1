// Plays a game of each kind with this release's build, and keeps it in tests/fixtures/releases/<version>/,
// where every later release must be able to open it. Run it once for each release, after `npm run build`.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { stringify } from "yaml";
import { addressOf, MINUTE, numbered } from "../tests/releases/records.js";
import { GAMES } from "./release-games.js";

const inRepository = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const { version } = JSON.parse(readFileSync(inRepository("package.json"), "utf8"));
const FOUNDING = Date.parse("2026-01-06T09:00:00Z");

function configOf(ruleset, seats) {
  return stringify({
    ruleset,
    starts: new Date(FOUNDING).toISOString(),
    address: "bot@example.org",
    list: "game@lists.example.org",
    trust: { server: "mx.example.org" },
    players: Object.entries(seats).map(([name, positions]) => ({ name, email: addressOf(name), positions })),
  });
}

/** Writes a file for each mail, and returns the mails and the time of the story's end. */
function writeMail(folder, story) {
  const mails = [];
  let time = FOUNDING;
  mkdirSync(folder);
  for (const step of story) {
    time += step.hours === undefined ? MINUTE : step.hours * 60 * MINUTE;
    if (step.hours !== undefined) continue;
    const number = mails.push(step);
    const lines = [
      `Authentication-Results: mx.example.org; dmarc=${step.outcome === "held" ? "fail" : "pass"} header.from=example.org`,
      `From: ${step.from} <${addressOf(step.from)}>`,
      `To: ${step.isPrivate ? "bot@example.org" : "game@lists.example.org"}`,
      `Subject: ${step.subject}`,
      `Date: ${new Date(time).toUTCString()}`,
      `Message-ID: <${number}@example.org>`,
    ];
    writeFileSync(
      join(folder, `${String(number).padStart(3, "0")}.eml`),
      [...lines, "", step.text, ""].join("\r\n"),
    );
  }
  return { mails, end: new Date(time).toISOString() };
}

function play(ruleset, { seats, rules, story, interventions }, scratch) {
  const nomicbot = (...args) =>
    execFileSync(process.execPath, [inRepository("dist/cli/main.js"), ...args], {
      cwd: scratch,
      encoding: "utf8",
    });
  writeFileSync(join(scratch, "nomicbot.yaml"), configOf(rules ? "rules.txt" : ruleset, seats));
  if (rules) writeFileSync(join(scratch, "rules.txt"), numbered(rules));
  const { mails, end } = writeMail(join(scratch, "mail"), story);
  const replayed = JSON.parse(
    nomicbot("replay", "mail", "--db", "game.sqlite", "--seed", "release", "--until", end, "--json"),
  );
  const surprises = replayed.mail.flatMap(({ outcome, reason }, index) => {
    const { from, text, outcome: expected = "played" } = mails[index];
    return outcome === expected ? [] : [`${from}'s ${JSON.stringify(text)} was ${outcome}: ${reason}`];
  });
  if (surprises.length > 0) throw new Error(`The ${ruleset} game left its story:\n${surprises.join("\n")}`);
  // These come after the snapshot and leave letters unsent, as in a game that was stopped at any moment.
  for (const args of interventions) nomicbot("admin", ...args, "--reason", "For the record");
  nomicbot("backup", "copy.sqlite");
  return nomicbot("status", "--json");
}

for (const [ruleset, game] of Object.entries(GAMES)) {
  const scratch = mkdtempSync(join(tmpdir(), "nomicbot-release-"));
  try {
    const status = play(ruleset, game, scratch);
    const folder = inRepository(`tests/fixtures/releases/${version}/${ruleset}`);
    mkdirSync(folder, { recursive: true });
    copyFileSync(join(scratch, "nomicbot.yaml"), join(folder, "nomicbot.yaml"));
    writeFileSync(join(folder, "game.sqlite.gz"), gzipSync(readFileSync(join(scratch, "copy.sqlite"))));
    writeFileSync(join(folder, "status.json"), status);
    console.log(`Wrote ${folder}`);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
