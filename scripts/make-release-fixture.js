// Plays a game of each kind with this release's build, and keeps it in tests/fixtures/releases/<version>/,
// where every later release must be able to open it. Run it once for each release, after `npm run build`.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { mimeOf } from "../tests/releases/records.js";
import { GAMES } from "./release-games.js";
import { checkOutcomes, FOUNDING, setUp, timed } from "./release-staging.js";

const inRepository = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const { version } = JSON.parse(readFileSync(inRepository("package.json"), "utf8"));

function writeMail(folder, mails) {
  mkdirSync(folder);
  for (const [index, mail] of mails.entries())
    writeFileSync(join(folder, `${String(index).padStart(3, "0")}.eml`), mimeOf(mail));
}

function play(name, game, scratch) {
  const nomicbot = (...args) =>
    execFileSync(process.execPath, [inRepository("dist/cli/main.js"), ...args], {
      cwd: scratch,
      encoding: "utf8",
    });
  const steps = timed(game.story, FOUNDING);
  const [mails, end] = [steps.filter(({ from }) => from), steps.at(-1).at];
  setUp(scratch, name, game);
  writeMail(join(scratch, "mail"), mails);
  const replayed = JSON.parse(
    nomicbot("replay", "mail", "--db", "game.sqlite", "--seed", "release", "--until", end, "--json"),
  );
  checkOutcomes(name, mails, replayed.mail);
  // These come after the snapshot and leave letters unsent, as in a game that was stopped at any moment.
  for (const args of game.interventions) nomicbot("admin", ...args, "--reason", "For the record");
  nomicbot("backup", "copy.sqlite");
  return nomicbot("status", "--json");
}

for (const [name, game] of Object.entries(GAMES)) {
  const scratch = mkdtempSync(join(tmpdir(), "nomicbot-release-"));
  try {
    const status = play(name, game, scratch);
    const folder = inRepository(`tests/fixtures/releases/${version}/${name}`);
    mkdirSync(folder, { recursive: true });
    copyFileSync(join(scratch, "nomicbot.yaml"), join(folder, "nomicbot.yaml"));
    writeFileSync(join(folder, "game.sqlite.gz"), gzipSync(readFileSync(join(scratch, "copy.sqlite"))));
    writeFileSync(join(folder, "status.json"), status);
    console.log(`Wrote ${folder}`);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
