import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createProgram } from "../../src/cli/program.ts";
import { scratchFolder } from "../support/game.js";
import { commandIn, gameFolder, liveGame, mistake, PATIENTLY, start } from "./nomicbot.js";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const commandsUnder = (parent, prefix = "") =>
  parent.commands.flatMap((command) => [
    [prefix + command.name(), command],
    ...commandsUnder(command, `${command.name()} `),
  ]);

test("--version is the package's", async () => {
  expect(await commandIn(scratchFolder()).ok("--version")).toBe(
    `${JSON.parse(read("package.json")).version}\n`,
  );
});

test("--help lists the commands and the exit codes", async () => {
  expect(await commandIn(scratchFolder()).ok("--help")).toMatch(/init[^]*admin[^]*Examples:[^]*Exit codes/);
});

test.each(commandsUnder(createProgram()))(
  "%s has examples, and is in the manual with its flags",
  (name, command) => {
    let help = "";
    command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
    expect(help).toContain(`Examples:\n  nomicbot ${name}`);
    for (const words of [`\`${name}`, ...command.options.map(({ long }) => long)])
      expect(read("docs/commands.md")).toContain(words);
  },
);

test.each([
  [["stauts"], "Did you mean status?"],
  [["status", "--jsno"], "unknown option"],
  [["replay"], "missing required argument"],
  [["status", "--health", "--json"], "cannot be used with"],
  [["verify"], "name a saved digest"],
])("%j is a mistake in the command line", async (args, message) => {
  expect(await commandIn(scratchFolder())(...args)).toEqual(mistake(message, 2));
});

test.each(["check", "admin list"])("%s, with no config, says how to get one", async (command) => {
  expect(await commandIn(scratchFolder())(...command.split(" "))).toEqual(
    mistake('"nomicbot init" writes one'),
  );
});

test("a wrong config is reported with its line", async () => {
  const { nomicbot, path } = gameFolder();
  writeFileSync(path("wrong.yaml"), "ruleset: nog\nadress: bot@example.org\n");
  expect(await nomicbot("status", "--config", "wrong.yaml", "--json")).toEqual(
    mistake("wrong.yaml:2: adress is not a setting. Did you mean address?"),
  );
});

test.each(["status", "admin suspend --reason Why"])(
  "%s, before the first run, says so and makes no database",
  async (command) => {
    const { nomicbot, path } = gameFolder();
    expect(await nomicbot(...command.split(" "))).toEqual(mistake("There is no game"));
    expect(existsSync(path("game.sqlite"))).toBe(false);
  },
);

test("a closed pipe is no fault", async () => {
  const { child, finished } = start(scratchFolder(), ["rules", "nog"]);
  child.stdout.destroy();
  expect(await finished).toMatchObject({ code: 0, stderr: "" });
});

test("with no command and a config, it runs the game and logs JSON", async () => {
  const bot = start((await liveGame()).folder, []);
  await expect.poll(() => bot.stderr, PATIENTLY).toContain("Running");
  const { code, stdout, stderr } = await bot.stop();
  expect([code, stdout]).toEqual([0, ""]);
  expect(
    stderr
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).msg),
  ).toContain("Stopped");
});

test("status --health follows the bot's last run", async () => {
  const { nomicbot, imap } = await liveGame();
  expect(await nomicbot.ok("status", "--health")).toContain("with no fault");
  imap.refusePassword();
  await nomicbot("run", "--once");
  expect(await nomicbot("status", "--health")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("IMAP"),
  });
});
