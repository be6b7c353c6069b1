import { readTexts } from "../dist/engine/law/read-rules.js";
import { readMoves } from "../dist/hearing/reading/read-moves.js";
import { compile } from "../dist/procedure/proposals/compile.js";
import { preview } from "../dist/procedure/proposals/preview.js";
import { HOSTILE_SENTENCES, HOSTILE_TEXTS } from "../tests/phrasebook/hostile-texts.js";
import { BenchGame, figure, inTurns, timed } from "./harness.js";

/** On four times the text, a linear reader takes 4 times as long and a quadratic one 16. The target lies between. */
export async function* readers() {
  const { game } = new BenchGame({ players: 3 }).keeper;
  const read = (text) => () =>
    timed(() => {
      preview(game, compile(game, text, "Player0"), { text, proponent: "" });
      readMoves(game, {
        player: "Player0",
        displayName: "",
        subject: "",
        isReply: true,
        words: text,
        body: text,
        topic: null,
      });
    });
  const results = [];
  for (const [name, build] of Object.entries(HOSTILE_TEXTS))
    results.push([name, ...(await inTurns(11, read(build(100_000)), read(build(25_000))))]);
  const [name, long, short] = results.reduce((worst, next) =>
    next[1] / next[2] > worst[1] / worst[2] ? next : worst,
  );
  yield figure(
    `100,000 characters of the hostile text that scales worst (${name})`,
    long,
    "25,000",
    short,
    "ms",
    8,
  );
  yield* sentences();
}

/** Each shape is tried at every depth up to the limit on a sentence's length, and with a word that spoils it. */
async function* sentences() {
  const { registry, law } = new BenchGame({ players: 3 }).keeper.game;
  const read = (text) => () => timed(() => readTexts(registry, [{ text, before: [] }], law.vocabulary));
  let worst = { time: 0 };
  for (const [name, build] of Object.entries(HOSTILE_SENTENCES))
    for (const depth of [3, 6, 9, 12, 16, 20, 30, 45, 70])
      for (const end of [".", " zzz."]) {
        const [time] = await inTurns(3, read(build(depth) + end));
        if (time > worst.time) worst = { name, time };
      }
  yield figure(`The slowest hostile sentence (${worst.name})`, worst.time, "the limit", 50, "ms", 1);
}
