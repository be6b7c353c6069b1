import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { DAY, FOUNDING, HOUR } from "../support/game.js";
import { gameFolder, lettersIn, mistake, writeMbox } from "./nomicbot.js";

/** Rolls on four days, of which three have had their digest. */
async function gameOfDice(seed = "fair", options = {}) {
  const game = gameFolder({ ruleset: "classic", ...options });
  const posts = [0, 0, 1, 2, 3].map((day, index) => [
    "Ada",
    `Roll ${index}`,
    "I roll 3d100.",
    FOUNDING + day * DAY + HOUR,
  ]);
  writeMbox(game.path("mail.mbox"), posts);
  await game.nomicbot.ok("replay", "mail.mbox", "--seed", seed, "--db", "game.sqlite", "--outbox", "letters");
  const digests = (await lettersIn(game.path("letters"))).filter(({ subject }) => subject.includes("digest"));
  const save = (text) => {
    writeFileSync(game.path("saved.txt"), text);
    return "saved.txt";
  };
  return { ...game, digests, save };
}

const failing = (message) => ({ code: 1, stdout: expect.stringContaining(message), stderr: "" });

test("a folder of letters chains from the welcome to the last digest", async () => {
  const lines = (await (await gameOfDice()).nomicbot.ok("verify", "letters")).trim().split("\n");
  expect(lines).toEqual([
    expect.stringMatching(/^ok .*2 rolls.*whose hash .*welcome.* announced/),
    expect.stringMatching(/^ok .*1 roll,.*whose hash .*digest.* announced/),
    expect.stringMatching(/^ok .*1 roll,.*whose hash .*digest.* announced/),
  ]);
});

test("digests that came in parts are read whole", async () => {
  const { nomicbot, digests } = await gameOfDice("fair", { limits: { postBytes: 2000 } });
  expect(digests[0].subject).toContain("part 1");
  expect((await nomicbot.ok("verify", "letters")).match(/^ok .*whose hash/gm)).toHaveLength(3);
});

test("a digest can be pasted as quoted text, and a gap in the chain is owned up to", async () => {
  const { nomicbot, digests, save } = await gameOfDice();
  const report = await nomicbot.ok("verify", digests[2].file, save(digests[0].text.replace(/^/gm, "> ")));
  expect(report.match(/^ok .*is not here/gm)).toHaveLength(2);
});

test("a false roll, a false secret and a hidden roll are each found", async () => {
  const { nomicbot, digests, save } = await gameOfDice();
  const [{ text }, second] = digests;
  expect(await nomicbot("verify", save(text.replace(/(3d100 gave )\d+/, "$1101")))).toEqual(
    failing("Roll 1 should have given"),
  );
  expect(await nomicbot("verify", save(text.replace(/(Secret:\s+)\w+/, `$1${"0".repeat(64)}`)))).toEqual(
    failing("does not have the hash"),
  );
  expect(await nomicbot("verify", second.file, save(text.replace(/Roll 2:.*/, "")))).toEqual(
    failing("ends at roll 1"),
  );
});

test("a secret that was swapped between two digests is found", async () => {
  const [honest, other] = [await gameOfDice(), await gameOfDice("loaded")];
  expect(await honest.nomicbot("verify", honest.digests[0].file, other.digests[1].file)).toEqual(
    failing("is not the one whose hash"),
  );
});

test("digests that 0.2.0 sent are still proved, and a false roll in one is found", async () => {
  const { nomicbot, path } = gameFolder();
  const folder = fileURLToPath(new URL("../fixtures/digests/0.2.0", import.meta.url));
  expect(await nomicbot.ok("verify", folder)).toMatch(/^ok .*9 rolls.*\nok .*4 rolls.*whose hash .*day-1/);
  const sent = readFileSync(`${folder}/day-1.eml`, "utf8");
  writeFileSync(path("false.eml"), sent.replace(/(Roll 2: 1d6 gave )\d/, "$17"));
  expect(await nomicbot("verify", "false.eml")).toEqual(failing("Roll 2 should have given"));
});

test("rolls that a digest does not list are proved in their chain, and --rolls lists them", async () => {
  const { nomicbot, digests } = await gameOfDice("fair", { ruleset: "nog" });
  expect(digests[0].text).toContain("All rolls from 1:");
  const report = await nomicbot.ok("verify", "letters", "--rolls");
  expect(report.match(/^ok .*whose hash/gm)).toHaveLength(3);
  const rolls = (text) => text.match(/Roll \d+: .*/g);
  expect(rolls(report)).toHaveLength(20);
  expect(rolls(report)).toEqual(rolls(await nomicbot.ok("verify", "--config", "nomicbot.yaml", "--rolls")));
});

test("--config checks the whole log", async () => {
  const { nomicbot, path } = await gameOfDice();
  const report = await nomicbot.ok("verify", "--config", "nomicbot.yaml");
  expect(report.match(/^ok .*whose hash/gm)).toHaveLength(3);
  expect(report).toContain("Not yet checked: 1 roll,");

  const sqlite = new Database(path("game.sqlite"));
  sqlite.exec("update events set data = json_set(data, '$.faces[0]', 101) where type = 'dice-rolled'");
  sqlite.close();
  expect(await nomicbot("verify", "--config", "nomicbot.yaml")).toEqual(failing("should have given"));
});

test("a file with no dice in it does not pass", async () => {
  const { nomicbot } = gameFolder();
  expect(await nomicbot("verify", "nomicbot.yaml")).toEqual(mistake("No rolls are revealed"));
  expect(await nomicbot("verify", "gone.eml")).toEqual(mistake("no file or folder"));
});
