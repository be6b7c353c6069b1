import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { simpleParser } from "mailparser";
import { BenchGame, figure, scratchFolder, timed } from "./harness.js";
import { mails, take } from "./workload.js";

const COUNT = 10_000;
/** The baselines run between stretches of one game, so that a slow spell of the machine falls on all alike. */
const STRETCH = 2500;
const MAILMAN_MAILS = "500";
const GAME = { players: 20 };
const HAS_MAILMAN = existsSync("/usr/lib/mailman3");

function mailmanRate(size) {
  const script = fileURLToPath(new URL("mailman_commands.py", import.meta.url));
  return Number(
    execFileSync("/usr/bin/python3", [script, scratchFolder(), MAILMAN_MAILS, String(size)], {
      encoding: "utf8",
    }),
  );
}

export async function* backlog() {
  const arrivals = take(mails(GAME), COUNT);
  const size = Math.round(arrivals.reduce((sum, { raw }) => sum + raw.length, 0) / COUNT);
  const game = new BenchGame(GAME);
  let [bot, parser, mailman] = [0, 0, 0];
  for (let first = 0; first < COUNT; first += STRETCH) {
    const stretch = arrivals.slice(first, first + STRETCH);
    bot += await game.playThese(stretch);
    parser += await timed(async () => {
      for (const { raw } of stretch) await simpleParser(raw, { skipTextToHtml: true });
    });
    if (HAS_MAILMAN) mailman += (mailmanRate(size) * STRETCH) / COUNT;
  }
  game.close();
  const measure = `A backlog of 10,000 mails of ${(size / 1000).toFixed(1)} KB`;
  if (HAS_MAILMAN)
    yield figure(measure, (COUNT * 1000) / bot, "Mailman 3's command runner", mailman, "mails/s", 6, true);
  else yield `| ${measure} | | Mailman 3 is not installed | | not measured |`;
  yield figure("The same", bot / 1000, "mailparser alone", parser / 1000, "s", 2.5);
}
