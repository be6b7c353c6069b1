import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { statusJson } from "../../src/reports/views/status.ts";
import { scratchFolder } from "../support/game.js";
import { RELEASES } from "./records.js";
import { openGame, unpack } from "./stored-game.js";

test.each(readdirSync(RELEASES))(
  "a vote that %s held is released by a yes to the letter that it sent",
  async (version) => {
    const game = openGame(unpack(join(RELEASES, version, "nog"), scratchFolder()));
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
