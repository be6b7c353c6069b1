import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { simpleParser } from "mailparser";
import { BenchGame, figure, inTurns, scratchFolder, timed } from "./harness.js";
import { mails, take } from "./workload.js";

const COUNT = 10_000;
const GAME = { players: 20 };
const HAS_MAILMAN = existsSync("/usr/lib/mailman3");

function mailmanRate(size) {
  const script = fileURLToPath(new URL("mailman_commands.py", import.meta.url));
  return Number(
    execFileSync("/usr/bin/python3", [script, scratchFolder(), "1000", String(size)], { encoding: "utf8" }),
  );
}

export async function* backlog() {
  const arrivals = take(mails(GAME), COUNT);
  const size = Math.round(arrivals.reduce((sum, { raw }) => sum + raw.length, 0) / COUNT);
  const [bot, parser, mailman] = await inTurns(
    7,
    async () => {
      const game = new BenchGame(GAME);
      const elapsed = await game.playThese(arrivals);
      game.close();
      return elapsed;
    },
    () =>
      timed(async () => {
        for (const { raw } of arrivals) await simpleParser(raw, { skipTextToHtml: true });
      }),
    () => (HAS_MAILMAN ? mailmanRate(size) : 0),
  );
  const measure = `A backlog of 10,000 mails of ${(size / 1000).toFixed(1)} KB`;
  if (HAS_MAILMAN)
    yield figure(measure, (COUNT * 1000) / bot, "Mailman 3's command runner", mailman, "mails/s", 6, true);
  else yield `| ${measure} | | Mailman 3 is not installed | | not measured |`;
  yield figure("The same", bot / 1000, "mailparser alone", parser / 1000, "s", 2.5);
}
