// Whether the cost of play follows the size of the law.
import { rulesOfGuild, verbOf } from "./guilds.js";
import { BenchGame, figure, inTurns, scratchFolder } from "./harness.js";
import { mail, take, writeConfig } from "./workload.js";

const DAY = 86_400_000;
/** With the shipped rules, these make about 300 and 3,000. */
const [FEW_GUILDS, MANY_GUILDS] = [11, 146];
export const FEW_PLAYERS = 6;
const MANY_PLAYERS = 60;
const MOVES_A_SAMPLE = 20;
const END_OF_MONTH = Date.parse("2026-02-01T00:00:00Z");
/** In milliseconds, which keeps each player within the hourly limit. */
const MAIL_EVERY = 10_000;
const ROUNDS = 11;

/** In milliseconds of the processor, which leaves out waiting for the disk. */
async function spent(work) {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

let written = 0;

/** Times a move, made by several players in turn. */
export function saying(game, words, count = MOVES_A_SAMPLE) {
  return async () => {
    const arrivals = Array.from({ length: count }, (_, seat) => {
      const [id, at] = [`growth-${(written += 1)}`, game.keeper.game.state.time + (seat + 1) * MAIL_EVERY];
      return { receivedAt: at, raw: mail({ seat: seat % FEW_PLAYERS, id, at, subject: "A move", words }) };
    });
    return (await spent(() => game.playThese(arrivals))) / count;
  };
}

export function requireEnforced({ keeper }, sentences) {
  const { law } = keeper.game;
  const enforced = new Set(law.entries.filter((one) => law.enforces(one)).map((one) => one.sentence?.text));
  const idle = sentences.find((sentence) => !enforced.has(sentence));
  if (idle) throw new Error(`Not enforced: ${idle}`);
}

let guildsFounded = 0;

/** No two games share a guild, so that none is founded on what was read for another. */
async function realm(players, guilds) {
  const first = guildsFounded;
  const rules = Array.from({ length: guilds }, (_, index) =>
    rulesOfGuild(guildsFounded++, index < FEW_GUILDS ? "Every day" : "At the end of each month"),
  );
  const options = {
    players,
    everyMs: MAIL_EVERY,
    more: rules.flatMap(({ enforced, prose }) => [...enforced, ...prose]),
  };
  const path = writeConfig(scratchFolder(), options);
  let game;
  const founding = await spent(() => (game = new BenchGame(options, path)));
  requireEnforced(
    game,
    rules.flatMap(({ enforced }) => enforced),
  );
  return { game, players, founding, verb: verbOf(first) };
}

/** Times the first votes of a ballot. The rest close it, which changes the law. */
function voting({ game, players }) {
  return async () => {
    await game.playThese(take(game.mails, 2));
    const votes = take(game.mails, players);
    const early = votes.splice(0, FEW_PLAYERS - 1);
    const elapsed = await spent(() => game.playThese(early));
    await game.playThese(votes);
    return elapsed / early.length;
  };
}

function passingADay({ game: { keeper } }) {
  let horizon = keeper.game.state.time;
  return () => spent(() => keeper.advanceTo((horizon += DAY)));
}

/** What more players cost under the small law is their own work, and is taken off the large game's time. */
function apartFromPlayers(measure, [small, crowded, large]) {
  const perPlayer = Math.max(0, crowded - small);
  const label = `${measure} with 60 players and 3,000 rules, less ${perPlayer.toPrecision(2)} ms for the players`;
  return figure(label, large - perPlayer, "6 and 300", small, "ms", 3);
}

export async function* growth() {
  // The first game of a process pays for building the grammar.
  await realm(FEW_PLAYERS, FEW_GUILDS);
  const realms = [
    await realm(FEW_PLAYERS, FEW_GUILDS),
    await realm(MANY_PLAYERS, FEW_GUILDS),
    await realm(MANY_PLAYERS, MANY_GUILDS),
  ];
  const [small, , large] = realms;
  yield figure(
    "Founding with 60 players and 3,000 rules",
    large.founding,
    "6 and 300",
    small.founding,
    "ms",
    11,
  );
  yield apartFromPlayers("A vote", await inTurns(ROUNDS, ...realms.map(voting)));
  const moves = realms.map(({ game, verb }) => saying(game, `I ${verb}.`));
  yield apartFromPlayers("An invented move", await inTurns(ROUNDS, ...moves));
  yield apartFromPlayers("A day of timers", await inTurns(ROUNDS, ...realms.map(passingADay)));

  const payday = [];
  for (const { game } of realms) {
    game.keeper.advanceTo(END_OF_MONTH - DAY);
    payday.push(await spent(() => game.keeper.advanceTo(END_OF_MONTH)));
  }
  yield apartFromPlayers("A day on which every schedule falls", payday);
}
