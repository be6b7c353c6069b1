import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { statusJson } from "../../src/reports/views/status.ts";
import { scratchFolder } from "../support/game.js";
import { openGame } from "./stored-game.js";

test.each(["0.1.0", "0.2.0"])(
  "a vote that %s held is released by a yes to the letter that it sent",
  async (version) => {
    const [source, folder] = [
      new URL(`../fixtures/releases/${version}/nog/`, import.meta.url),
      scratchFolder(),
    ];
    copyFileSync(new URL("nomicbot.yaml", source), join(folder, "nomicbot.yaml"));
    writeFileSync(join(folder, "game.sqlite"), gunzipSync(readFileSync(new URL("game.sqlite.gz", source))));
    const game = openGame(folder);
    const { keeper, store } = game;
    onTestFinished(() => store.close());
    const { token } = store.inbox.troubled(10).find(({ outcome }) => outcome === "held");
    const at = new Date(keeper.game.state.time + 60_000).toISOString();

    await game.play({
      at,
      from: "Cy",
      subject: `Re: Did you send this? ${token}`,
      text: "Yes",
      isPrivate: true,
    });
    expect(statusJson(keeper.game).proposals.find(({ name }) => name === "Encore").votes.Cy).toBe("against");
  },
);
