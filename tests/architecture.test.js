// Runs the example of docs/architecture.md, as it is written there.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { z } from "zod";
import { asFounded } from "../src/bot/as-founded.ts";
import { defineOccasion, plainly } from "../src/engine/exports.ts";
import { Play } from "../src/engine/play.ts";
import { defineMove, played } from "../src/engine/post/move.ts";
import { playPost } from "../src/engine/post/play-post.ts";
import { Registry } from "../src/engine/registry.ts";
import { defineEvent } from "../src/engine/state.ts";
import { phrase } from "../src/language/phrase.ts";
import { balanceOf } from "../src/mechanics/holdings/ledger.ts";
import { intervene } from "../src/mechanics/organiser/interventions.ts";
import { registry } from "../src/mechanics/registry.ts";
import { FOUNDING } from "./support/game.js";

const page = readFileSync(new URL("../docs/architecture.md", import.meta.url), "utf8");

function exampleMechanic() {
  const tools = { z, defineEvent, defineMove, defineOccasion, phrase, plainly, played };
  const source = `${/```ts\n(.*?)```/s.exec(page)[1]}; return knockingMechanic;`;
  // oxlint-disable-next-line typescript/no-implied-eval -- the page's own code is what is tested
  return new Function(...Object.keys(tools), source)(...Object.values(tools));
}

test("the architecture's example adds a move that a rule can reward", () => {
  const { world, state } = asFounded("classic", FOUNDING);
  const extended = new Registry([...registry.mechanics, exampleMechanic()]);
  const play = new Play(
    { registry: extended, world, state: structuredClone(state) },
    { at: FOUNDING, now: FOUNDING },
  );
  const text = "Whenever a player knocks, they gain 1 point.";
  intervene(play, { kind: "rule", number: 11, text }, "A test");
  play.settle();
  const words = "I knock on the table.";
  const mail = {
    player: "Bo",
    address: "",
    displayName: "Bo",
    subject: "Hello",
    isReply: false,
    words,
    body: words,
  };
  const { outcome } = playPost(play, {
    ...mail,
    isPublic: true,
    topic: null,
    answersLetterOf: null,
    held: null,
  });
  expect([outcome, balanceOf(play, "Bo", "point"), balanceOf(play, "Ada", "point")]).toEqual([
    "played",
    1,
    0,
  ]);
});
