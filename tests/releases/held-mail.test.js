import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { statusJson } from "../../src/reports/views/status.ts";
import { scratchFolder } from "../support/game.js";
import { openGame, unpack } from "./stored-game.js";

test.each(["0.1.0", "0.2.0"])(
  "a vote that %s held is released by a yes to the letter that it sent",
  async (version) => {
    const source = fileURLToPath(new URL(`../fixtures/releases/${version}/nog`, import.meta.url));
    const game = openGame(unpack(source, scratchFolder()));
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
