// Whether the cost of a move, or of an outage, follows the size of a world that it does not touch.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { thingsOf } from "../dist/world/state/things.js";
import { BenchGame, figure, inTurns, scratchFolder, timed } from "./harness.js";
import { mail, OLD_AGE, take, writeConfig } from "./workload.js";

const PLAYERS = 20;
const SHIPS_A_LAUNCH = 100;
const WORLD = [
  `A ship is a kind of thing. A player may launch. Whenever a player launches, they gain ${SHIPS_A_LAUNCH} ships.`,
  ...Array.from(
    { length: 220 },
    (_, index) => `Whenever a player is elected, they gain ${index + 1} Noggins.`,
  ),
];
const HISTORY = [
  "A player may boast. Whenever a player boasts, each player who has made a proposal in the last 7 days gains 1 Noggin.",
];
const HOURLY = ["Every hour, each player pays 1 Noggin to each player."];

const run = (script, ...args) =>
  execFileSync(process.execPath, [fileURLToPath(new URL(script, import.meta.url)), ...args], {
    encoding: "utf8",
  });

let written = 0;

/** Times one mail, in which the next player says this. */
const saying = (game, words) => () => {
  const at = game.keeper.game.state.time + 1;
  const id = `move-${(written += 1)}`;
  return game.playThese([
    { receivedAt: at, raw: mail({ seat: written % PLAYERS, id, at, subject: "A move", words }) },
  ]);
};

async function worldOf(things) {
  const game = new BenchGame({ players: PLAYERS, more: WORLD });
  for (let made = 0; made < things; made += SHIPS_A_LAUNCH) await saying(game, "I launch.")();
  if (thingsOf(game.keeper.game, "ship").length !== things) throw new Error("The ships were not made");
  return game;
}

async function withHistory(mails) {
  const game = new BenchGame({ players: PLAYERS, more: HISTORY });
  await game.age(mails);
  await game.playThese(take(game.mails, 1));
  return game;
}

export async function* scale() {
  const [plain, world, crowded] = [
    new BenchGame({ players: PLAYERS }),
    await worldOf(2000),
    await worldOf(20_000),
  ];
  const [inNog, inWorld, inCrowd] = await inTurns(
    201,
    ...[plain, world, crowded].map((game) => saying(game, "I roll 2d6.")),
  );
  yield figure(
    "A move among 300 rules, 20 players and 2,000 things",
    inWorld,
    "in plain `nog`",
    inNog,
    "ms",
    3,
  );
  yield figure("That move among 20,000 things", inCrowd, "among 2,000", inWorld, "ms", 1.5);

  const [late, early] = await inTurns(
    101,
    saying(await withHistory(OLD_AGE), "I boast."),
    saying(await withHistory(1000), "I boast."),
  );
  yield figure(
    `A rule that looks at history, after ${OLD_AGE.toLocaleString("en")} mails`,
    late,
    "after 1,000",
    early,
    "ms",
    1.2,
  );

  const peak = (days) =>
    Number(
      run(
        "process.js",
        "outage",
        writeConfig(scratchFolder(), { players: PLAYERS, more: HOURLY }),
        String(days),
      ).split("\n")[0],
    );
  yield figure(
    "Peak memory, catching up 30 days of hourly triggers",
    peak(30),
    "3 days",
    peak(3),
    "MiB",
    1.3,
  );

  plain.close();
  const [status, packages] = await inTurns(
    7,
    () => timed(() => run("../dist/cli/main.js", "status", "--config", plain.path)),
    () => timed(() => run("process.js", "packages")),
  );
  yield figure("`status`", status, "importing the required packages", packages, "ms", 1.5);
}
