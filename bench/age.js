import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { createSite } from "../dist/web/site.js";
import { BenchGame, figure, inTurns, timed } from "./harness.js";
import { LARGE_GAME, OLD_AGE, take } from "./workload.js";

const PAGES_A_SAMPLE = 10;
const MAILS_A_DAY = 288;
// Nothing listens there, and nothing connects: the bot is only started.
const SERVER = { host: "127.0.0.1", port: 1, tls: "none", user: "bot", password: "unused" };

const startUp = (game) => () =>
  timed(() =>
    execFileSync(process.execPath, [
      fileURLToPath(new URL("process.js", import.meta.url)),
      "start",
      game.path,
    ]),
  );

async function agedGame(count) {
  const game = new BenchGame({ ...LARGE_GAME, keys: { imap: SERVER, smtp: SERVER } });
  await game.age(count);
  return game;
}

const oneVote = (game) => async () => {
  for (;;) {
    const [mail] = take(game.mails, 1);
    const elapsed = await game.playThese([mail]);
    if (mail.kind === "vote") return elapsed;
  }
};

/** Plays up to the digest's hour, so that it has a day's news, and times the digest alone. */
const digest = (game) => async () => {
  const { keeper } = game;
  for (let played = 0; played <= MAILS_A_DAY; played++) {
    const [mail] = take(game.mails, 1);
    const isDue = new Date(mail.receivedAt).toISOString().includes("T08:00");
    const letters = keeper.store.outbox.nextId();
    const elapsed = isDue && (await timed(() => keeper.advanceTo(mail.receivedAt)));
    await game.playThese([mail]);
    if (isDue && keeper.store.outbox.get(letters).kind === "digest") return elapsed;
  }
  throw new Error("No digest went out");
};

function rulesPage({ keeper }) {
  const site = createSite(
    { game: () => keeper.game, health: () => ({ faults: [], warnings: [] }) },
    { isOpen: true },
  );
  const request = async () => {
    const page = await (await site.request("/rules")).text();
    if (!page.includes("of the realm")) throw new Error("The rules page has no rules");
  };
  // Every few pages there is a collection, which single samples would share unevenly.
  return async () => {
    let elapsed = 0;
    for (let page = 0; page < PAGES_A_SAMPLE; page++) elapsed += await timed(request);
    return elapsed / PAGES_A_SAMPLE;
  };
}

export async function* age() {
  const [old, young, fresh] = [await agedGame(OLD_AGE), await agedGame(1000), await agedGame(0)];
  const after = `after ${OLD_AGE.toLocaleString("en")} mails`;
  for (const { measure, rounds, time } of [
    { measure: "One vote, with its two commits,", rounds: 401, time: oneVote },
    { measure: "The digest", rounds: 21, time: digest },
    { measure: "The rules page", rounds: 51, time: rulesPage },
  ]) {
    const [late, early] = await inTurns(rounds, time(old), time(young));
    yield figure(`${measure} ${after}`, late, "after 1,000", early, "ms", 1.2);
  }
  for (const game of [old, young, fresh]) game.close();

  const [slow, quick] = await inTurns(9, startUp(old), startUp(fresh));
  yield figure(`Start-up ${after}`, slow, "a new game", quick, "ms", 1.2);
}
