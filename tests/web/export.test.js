import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { exportGame } from "../../src/cli/commands/export.ts";
import { writeExport } from "../../src/cli/export-folder.ts";
import { historyOf } from "../../src/reports/asked/history.ts";
import { move } from "../games/helpers.js";
import { newGame, scratchFolder } from "../support/game.js";
import { gameFullOf, playedGame } from "./games.js";

function exported(game, folder = scratchFolder()) {
  const [, errors] = [process.stdout, process.stderr].map((stream) =>
    vi.spyOn(stream, "write").mockReturnValue(true),
  );
  onTestFinished(() => vi.restoreAllMocks());
  exportGame(folder, { config: game.keeper.config.path });
  return {
    folder,
    warning: errors.mock.calls.join(""),
    read: (file) => readFileSync(join(folder, file), "utf8"),
  };
}

describe("export", () => {
  it("writes pages whose links all lead to files, and warns that the game is secret", async () => {
    const { folder, read, warning } = exported(await playedGame({ onDisk: true }));
    const pages = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".html"));
    const targets = pages.flatMap((page) =>
      [...read(page).matchAll(/(?:href|src|action)="(?!mailto:|#)([^"]+)/g)].map(([, link]) =>
        join(folder, dirname(page), link),
      ),
    );
    expect(pages).toContain(join("rules", "79.html"));
    expect(targets.filter((target) => !existsSync(target))).toEqual([]);
    expect(warning).toContain("secret");
  });

  it("writes a ruleset and a graveyard that found the same game again", async () => {
    const game = await playedGame({ onDisk: true });
    const { read } = exported(game);
    const [fromRuleset, fromGraveyard] = ["ruleset.txt", "graveyard.txt"].map((file) =>
      newGame({ rules: read(file) }),
    );
    expect(fromRuleset.status().rules).toEqual(game.status().rules);
    expect(fromGraveyard.status().rules).toEqual(game.status().rules);
    const life = (one, number) =>
      historyOf(one.keeper.game, number).map(({ change, by, text }) => [change, by, text]);
    for (const number of [1, 7, 79]) expect(life(fromGraveyard, number)).toEqual(life(game, number));
  });

  it("writes a rule whose repeal was voided as in force, in its pages and its graveyard", async () => {
    const game = newGame({ onDisk: true });
    await game.adopt("Repeal rule 7.");
    await move(game, "Cy", "I move to correct the game: Void proposal #1.");
    const { read } = exported(game);
    expect(read("rules/7.html")).toContain("motion #2");
    expect(newGame({ rules: read("graveyard.txt") }).status().rules).toEqual(game.status().rules);
  });

  it("writes every event on a line, with no address", async () => {
    const game = await gameFullOf("zebedee@example.net", { onDisk: true });
    const log = exported(game).read("events.jsonl");
    const events = log
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(events.map(({ type }) => type)).toEqual(game.events().map(({ type }) => type));
    expect(events.find(({ type }) => type === "player-joined").data).toEqual({
      player: "Ada",
      isFounder: true,
    });
    expect(log).not.toMatch(/@|zebedee/);
  });
});

describe("the export's folder", () => {
  const files = (contents) => [Object.entries(contents).map(([path, content]) => ({ path, content }))];

  it("has its own files replaced or removed, and the others kept", () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, "notes.txt"), "mine");
    writeExport(folder, files({ "index.html": "old", "gone.html": "old" }));
    writeExport(folder, files({ "index.html": "new" }));
    expect(readdirSync(folder).toSorted()).toEqual([".nomicbot-export", "index.html", "notes.txt"]);
    expect(readFileSync(join(folder, "index.html"), "utf8")).toBe("new");
  });

  it("is left as it was if someone else's file is in the way", () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, "index.html"), "mine");
    expect(() => writeExport(folder, files({ "a.html": "", "index.html": "" }))).toThrow(
      /index.html is in the way/,
    );
    expect(readdirSync(folder)).toEqual(["index.html"]);
    expect(readFileSync(join(folder, "index.html"), "utf8")).toBe("mine");
  });

  it("cannot be a file", () => {
    const path = join(scratchFolder(), "file");
    writeFileSync(path, "");
    expect(() => writeExport(path, files({}))).toThrow(/Check that it is a folder/);
  });
});
